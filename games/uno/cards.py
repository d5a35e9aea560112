"""The cards and decks. A card is a colour letter, or W for a wild, and a face: `R0`, `Gskip`, `W+6`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, NewType

Card = NewType("Card", str)
Cards = tuple[Card, ...]
Colour = Literal["R", "B", "G", "Y"]

COLOURS: tuple[Colour, ...] = ("R", "B", "G", "Y")

_NUMBER_COUNTS = dict.fromkeys("0123456789", 2)
_ACTION_COUNTS = dict.fromkeys(("skip", "rev", "+2", "all"), 3)
_OFFICIAL_ACTION_COUNTS = {"+4": 2, "skipall": 2}


class CardInfo(NamedTuple):
    colour: Colour | None
    """The card's colour, or None for a wild."""
    face: str
    penalty: int
    """The number of cards that this card adds to a stack."""
    points: int
    """The card's point value in a match."""


def _build_card_info(colour: Colour | None, face: str) -> CardInfo:
    points = 50 if colour is None else int(face) if face in _NUMBER_COUNTS else 20
    return CardInfo(colour, face, int(face.partition("+")[2] or 0), points)


def _build_deck(coloured_counts: dict[str, int], wild_counts: dict[str, int]) -> Cards:
    counts = {colour + face: count for colour in COLOURS for face, count in coloured_counts.items()}
    counts |= {"W" + face: count for face, count in wild_counts.items()}
    return tuple(Card(card) for card, count in counts.items() for _ in range(count))


CARD_INFO: dict[Card, CardInfo] = {
    Card(colour + face): _build_card_info(colour, face)
    for colour in COLOURS
    for face in (*_NUMBER_COUNTS, "skip", "skipall", "rev", "all", "+2", "+4")
} | {Card("W" + face): _build_card_info(None, face) for face in ("", "roulette", "+4", "rev+4", "+6", "+10")}
"""The attributes of every distinct card, in sort order."""

DECKS = {
    "house": _build_deck(_NUMBER_COUNTS | _ACTION_COUNTS, {"": 8, "+4": 8, "+6": 4, "+10": 4}),
    "official": _build_deck(
        _NUMBER_COUNTS | _ACTION_COUNTS | _OFFICIAL_ACTION_COUNTS, {"rev+4": 8, "roulette": 8, "+6": 4, "+10": 4}
    ),
}

_SORT_KEY_BY_CARD = {card: position for position, card in enumerate(CARD_INFO)}


def sort_cards(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_SORT_KEY_BY_CARD.__getitem__))


def remove_cards(cards: Cards, removed: Iterable[Card]) -> Cards:
    """Return `cards` with one copy of each of `removed` taken out. Absent cards are ignored."""
    remaining = list(cards)
    for card in removed:
        if card in remaining:
            remaining.remove(card)
    return tuple(remaining)


def is_number(card: Card) -> bool:
    return CARD_INFO[card].face in _NUMBER_COUNTS


def matches_top(card: Card, top: Card, colour: Colour) -> bool:
    """Return whether `card` can be played on `top` outside a stack. A wild `top` matches by `colour`."""
    card_info, top_info = CARD_INFO[card], CARD_INFO[top]
    return card_info.colour in (None, colour) or (card_info.face == top_info.face and top_info.colour is not None)


def get_extra_discards(card: Card, hand: Cards) -> Cards:
    """Return the other cards of `hand` that are discarded with `card`. Only Discard All has any."""
    info = CARD_INFO[card]
    if info.face != "all":
        return ()
    return remove_cards(tuple(held_card for held_card in hand if CARD_INFO[held_card].colour == info.colour), (card,))
