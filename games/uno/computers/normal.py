"""The `normal` computer. It uses simple heuristics, and does not count cards."""

from collections import Counter
from random import Random

from games.uno.actions import Action, Call, Catch, Play, Spin
from games.uno.cards import CARD_INFO, Colour
from games.uno.legality import can_catch, count_cards_after, list_turn_actions, should_call
from games.uno.state import get_next_seat
from games.uno.view import View

_CALL_CHANCE = 0.95
_CATCH_CHANCE = 0.5
_THREAT_HAND_SIZE = 2


def choose_normal_action(view: View, random: Random) -> Action | None:
    if can_catch(view) and random.random() < _CATCH_CHANCE:
        return Catch()
    colour_counts = Counter(CARD_INFO[card].colour for card in view.hand)
    moves = list_turn_actions(view)
    best_move = max(moves, key=lambda move: _score_move(view, move, colour_counts) + random.random() / 2, default=None)
    return Call() if should_call(view, best_move) and random.random() < _CALL_CHANCE else best_move


def _score_move(view: View, move: Action, colour_counts: Counter[Colour | None]) -> float:
    if isinstance(move, Spin):
        # The least-held colour is the most likely to be drawn soon.
        return -colour_counts[move.colour]
    if not isinstance(move, Play):
        return -100
    remaining_count = count_cards_after(view, move.card)
    if remaining_count == 0:
        return 100
    colour = move.colour or CARD_INFO[move.card].colour
    return (colour_counts[colour] if colour else 0) + _score_play(view, move, remaining_count)


def _score_play(view: View, play: Play, remaining_count: int) -> float:
    assert view.seat is not None
    info = CARD_INFO[play.card]
    is_two_player = len(view.still_in) == 2
    if info.face == "rev+4" and is_two_player:
        # With two players, the +4 targets the seat that played it.
        return -60
    if view.stack:
        return -3 * info.penalty
    if play.target is not None:
        return 4 * (remaining_count - view.hand_sizes[play.target])
    if info.face == "0" and view.rules.swaps:
        return 4 * (remaining_count - view.hand_sizes[get_next_seat(view.still_in, view.seat, -view.direction)])
    if info.face == "all":
        return 3 * (len(view.hand) - remaining_count) - 5
    if info.penalty or info.face == "roulette":
        next_hand_size = view.hand_sizes[get_next_seat(view.still_in, view.seat, view.direction)]
        if next_hand_size <= _THREAT_HAND_SIZE or next_hand_size + info.penalty >= view.rules.limit:
            return 10 - info.penalty / 2
        # Otherwise a draw card is more valuable for stacking on an opponent's.
        return -5 if info.colour else -25 - info.penalty
    if info.colour is None:
        return -20
    return 3 if info.face == "skipall" or (is_two_player and info.face in ("skip", "rev")) else 0
