"""State builders for the tests of the expert computer player and its hints."""

from msgspec.structs import replace

from games.interface import replace_item
from games.phase10.cards import parse_cards

SETS = "S8: R8 B8 G8, S4: R4 B4 G4"


def with_taken_cards(state, seat, cards):
    player = replace(state.seats[seat], taken=parse_cards(cards))
    return replace(state, seats=replace_item(state.seats, seat, player))
