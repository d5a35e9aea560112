"""The fixed strategy that the difficulty levels are benchmarked against. Never tune it."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from games.uno.actions import Action, Call, Draw, Play, Spin, Take, TurnAction
from games.uno.cards import CARD_INFO, COLOURS, Card, Colour
from games.uno.legality import list_card_plays, list_playable_cards, should_call
from games.uno.view import View

_Item = TypeVar("_Item")


def choose_baseline_action(view: View, random: Random) -> Action | None:
    move = _choose_move(view, random) if view.is_own_turn else None
    return Call() if should_call(view, move) else move


def _choose_move(view: View, random: Random) -> TurnAction:
    if view.roulette_by is not None:
        return Spin(_choose_most_held_colour(view, random))
    distinct_playable = list_playable_cards(view)
    playable = [card for card in view.hand if card in distinct_playable]
    if not playable:
        return Take() if view.stack else Draw()
    if view.stack:
        card = _pick_minimum(playable, lambda card: CARD_INFO[card].penalty, random)
    else:
        card = random.choice([card for card in playable if CARD_INFO[card].colour] or playable)
    return _choose_play(view, card, random)


def _choose_play(view: View, card: Card, random: Random) -> Play:
    plays = list_card_plays(view, card)
    if plays[0].colour:
        return Play(card, _choose_most_held_colour(view, random))
    return _pick_minimum(plays, lambda play: 0 if play.target is None else view.hand_sizes[play.target], random)


def _choose_most_held_colour(view: View, random: Random) -> Colour:
    colour_counts = Counter(CARD_INFO[card].colour for card in view.hand)
    return _pick_minimum(COLOURS, lambda colour: -colour_counts[colour], random)


def _pick_minimum(items: Sequence[_Item], key: Callable[[_Item], int], random: Random) -> _Item:
    """Return the item with the lowest `key`, breaking ties at random."""
    minimum = min(map(key, items))
    return random.choice([item for item in items if key(item) == minimum])
