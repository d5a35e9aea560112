"""The `easy` computer. It plays its wilds early and sometimes does not call UNO."""

from random import Random

from games.uno.actions import Action, Call, Catch, Play
from games.uno.cards import CARD_INFO
from games.uno.legality import can_catch, list_turn_actions, should_call
from games.uno.view import View

_CALL_CHANCE = 0.6
_CATCH_CHANCE = 0.15


def choose_easy_action(view: View, random: Random) -> Action | None:
    if can_catch(view) and random.random() < _CATCH_CHANCE:
        return Catch()
    moves = list_turn_actions(view)
    if not moves:
        return None
    plays = [move for move in moves if isinstance(move, Play)]
    held_colours = {CARD_INFO[card].colour for card in view.hand}
    # A wild appears once per colour held, so it is chosen more often than other cards.
    preferred_plays = [play for play in plays if play.colour is None or play.colour in held_colours]
    move = random.choice(preferred_plays or plays or moves)
    return Call() if should_call(view, move) and random.random() < _CALL_CHANCE else move
