"""Encodes a `View` as integers, in a form that the trainer can also compile with numba.

A card's kind is its index in `CARD_INFO`, which has sixteen faces for each colour and then the wilds.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.uno.actions import Play, Spin, TurnAction
from games.uno.cards import CARD_INFO, COLOURS, DECKS, Cards, Colour
from games.uno.state import Clue
from games.uno.view import View

KIND_BY_CARD = {card: kind for kind, card in enumerate(CARD_INFO)}
KIND_COUNT = len(KIND_BY_CARD)
FACE_COUNT = 16
SKIP, SKIP_ALL, REVERSE, DISCARD_ALL, DRAW_2, DRAW_4 = range(10, FACE_COUNT)
WILD, ROULETTE, WILD_4, REVERSE_4, WILD_6, WILD_10 = range(len(COLOURS) * FACE_COUNT, KIND_COUNT)
DECLINE, SPIN = KIND_COUNT, KIND_COUNT + 1
"""The kinds of the moves that play no card. `DECLINE` takes a stack or keeps a drawn card."""
NONE = -1

HAND_COUNT, LACKED, GAINED, NAMED, SINCE_STACK, ATTACKS, KNOWN = range(7)
"""The columns of `Position.opponents`: the hand's size, its `Clue` fields, and its known card count."""

_KIND_COUNTS_BY_DECK = {name: [deck.count(card) for card in CARD_INFO] for name, deck in DECKS.items()}


class RuleOptions(NamedTuple):
    official_deck: bool
    until_fit: bool
    stacking: bool
    rising: bool
    swaps: bool
    limit: int


class Position(NamedTuple):
    options: RuleOptions
    colour: int
    top: int
    stack: int
    hand: Sequence[int]
    """The kinds of the cards in hand, in ascending order."""
    unseen: Sequence[int]
    """The number of unseen copies of each kind of card."""
    unseen_colours: Sequence[int]
    """The number of unseen cards of each colour, and then the number of unseen wilds."""
    opponents: Sequence[Sequence[int]]
    """One row for each opponent still in the hand, in order of play."""
    known_cards: Sequence[Sequence[int]]
    """The kinds known to be in each opponent's hand. The `KNOWN` column gives each row's valid length."""


class Move(NamedTuple):
    kind: int
    colour: int
    """The index of the chosen colour, or NONE."""
    opponent: int
    """The index in `Position.opponents` of the target of a 7, or NONE."""


def get_face(kind: int) -> int:
    """Return `kind` without its colour. Each wild kind is its own face."""
    return kind % FACE_COUNT if kind < WILD else kind


def get_penalty(kind: int) -> int:
    if kind < WILD:
        return 2 if kind % FACE_COUNT == DRAW_2 else 4 if kind % FACE_COUNT == DRAW_4 else 0
    return 6 if kind == WILD_6 else 10 if kind == WILD_10 else 4 if WILD_4 <= kind <= REVERSE_4 else 0


def is_playable(kind: int, top: int, colour: int) -> bool:
    return kind >= WILD or kind // FACE_COUNT == colour or (top < WILD and kind % FACE_COUNT == top % FACE_COUNT)


def get_min_stack_penalty(top: int, options: RuleOptions) -> int:
    """Return the lowest penalty that can be stacked on `top`."""
    if not options.stacking:
        return get_penalty(WILD_10) + 1
    return max(2, get_penalty(top)) if options.rising else 2


def encode_position(view: View) -> Position:
    rules, opponents = view.rules, _list_opponents(view)
    unseen = _KIND_COUNTS_BY_DECK[rules.deck].copy()
    for card in sum((view.known_cards[seat] for seat in opponents), view.hand + view.discards):
        unseen[KIND_BY_CARD[card]] -= 1
    return Position(
        RuleOptions(
            rules.deck == "official",
            rules.drawing == "until-fit",
            rules.stacking != "off",
            rules.stacking == "rising",
            rules.swaps,
            rules.limit,
        ),
        _encode_colour(view.colour),
        KIND_BY_CARD[view.top_card],
        view.stack.total if view.stack else 0,
        _encode_cards(view.hand),
        unseen,
        [sum(unseen[start : start + FACE_COUNT]) for start in range(0, KIND_COUNT, FACE_COUNT)],
        [[view.hand_sizes[seat], *_encode_clue(view.clues[seat]), len(view.known_cards[seat])] for seat in opponents],
        [_encode_cards(view.known_cards[seat]) for seat in opponents],
    )


def encode_move(view: View, action: TurnAction) -> Move:
    if isinstance(action, Play):
        opponent = NONE if action.target is None else _list_opponents(view).index(action.target)
        return Move(KIND_BY_CARD[action.card], _encode_colour(action.colour), opponent)
    return Move(SPIN, _encode_colour(action.colour), NONE) if isinstance(action, Spin) else Move(DECLINE, NONE, NONE)


def _list_opponents(view: View) -> list[int]:
    own_seat = view.seat
    assert own_seat is not None
    other_seats = (seat for seat in view.still_in if seat != own_seat)
    return sorted(other_seats, key=lambda seat: (seat - own_seat) * view.direction % len(view.hand_sizes))


def _encode_clue(clue: Clue) -> list[int]:
    lacked = _encode_colour(clue.lacked[1] if clue.lacked else None)
    since_stack = NONE if clue.since_stack is None else clue.since_stack
    return [lacked, clue.gained, _encode_colour(clue.named), since_stack, clue.attacks]


def _encode_colour(colour: Colour | None) -> int:
    return NONE if colour is None else COLOURS.index(colour)


def _encode_cards(cards: Cards) -> list[int]:
    return [KIND_BY_CARD[card] for card in cards]
