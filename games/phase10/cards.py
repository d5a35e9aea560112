"""The 108 cards. A card is a string such as `R1`, `Y12`, `W` (Wild) or `S` (Skip)."""

from collections.abc import Iterable
from typing import NewType

__all__ = ["parse_cards"]

Card = NewType("Card", str)
Cards = tuple[Card, ...]

WILD = Card("W")
SKIP = Card("S")
COLOURS = "RBGY"
MAX_NUMBER = 12
NUMBERS = range(1, MAX_NUMBER + 1)

# Only natural cards (not Wilds or Skips) have a number and a colour. A colour is an index into COLOURS.
NUMBER_BY_CARD = {Card(f"{letter}{number}"): number for number in NUMBERS for letter in COLOURS}
COLOUR_BY_CARD = {card: COLOURS.index(card[0]) for card in NUMBER_BY_CARD}
SORT_KEY_BY_CARD = {card: rank for rank, card in enumerate((*NUMBER_BY_CARD, WILD, SKIP))}
DECK = (*NUMBER_BY_CARD, *NUMBER_BY_CARD, *[WILD] * 8, *[SKIP] * 4)

_WILD_POINTS = 25


def parse_cards(notation: str) -> Cards:
    """Parse notation such as `"R1 B1 W S"`, keeping its order. Raise ValueError for an unknown card."""
    cards = tuple(map(Card, notation.split()))
    for card in cards:
        if card not in SORT_KEY_BY_CARD:
            raise ValueError(f"{card!r} is not a Phase 10 card: expected R, B, G or Y with 1 to 12, W or S")
    return cards


def sort_cards(cards: Iterable[Card]) -> Cards:
    """Sort cards by number and then colour, with Wilds and Skips last."""
    return tuple(sorted(cards, key=SORT_KEY_BY_CARD.__getitem__))


def filter_naturals(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card in NUMBER_BY_CARD])


def contains_cards(hand: Cards, cards: Cards) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)


def remove_cards(hand: Cards, cards: Iterable[Card]) -> Cards:
    """Return `hand` with one copy of each of `cards` removed. Cards not in `hand` are ignored."""
    remaining = list(hand)
    for card in cards:
        if card in remaining:
            remaining.remove(card)
    return tuple(remaining)


def score_number(number: int) -> int:
    return 5 if number < 10 else 10


def score_cards(cards: Iterable[Card], skip_points: int) -> int:
    return sum(
        _WILD_POINTS if card == WILD else skip_points if card == SKIP else score_number(NUMBER_BY_CARD[card])
        for card in cards
    )
