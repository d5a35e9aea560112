"""The short strings that stand for actions in button ids."""

from games.uno.actions import Action, Call, Catch, Draw, Keep, Play, Spin, Take
from games.uno.cards import CARD_INFO, COLOURS
from games.uno.rules import MAX_SEATS
from games.uno.view import View

_MOVE_BY_ACTION: dict[Action, str] = {
    Draw(): "draw",
    Keep(): "keep",
    Take(): "take",
    Call(): "uno",
    Catch(): "catch",
    **{Spin(colour): f"spin:{colour}" for colour in COLOURS},
    **{Play(card): f"play:{card}" for card in CARD_INFO},
    **{Play(card, colour): f"play:{card}:{colour}" for card in CARD_INFO if card[0] == "W" for colour in COLOURS},
    **{
        Play(card, target=seat): f"play:{card}:{seat}"
        for card in CARD_INFO
        if CARD_INFO[card].face == "7"
        for seat in range(MAX_SEATS)
    },
}
_ACTION_BY_MOVE = {move: action for action, move in _MOVE_BY_ACTION.items()}


def encode_move(action: Action) -> str:
    return _MOVE_BY_ACTION[action]


def parse_move(view: View, move: str) -> list[Action]:
    return [_ACTION_BY_MOVE[move]] if move in _ACTION_BY_MOVE else []
