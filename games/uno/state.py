"""The complete state of a No Mercy game, including hidden information."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from games.interface import FrozenStruct, replace_item
from games.rng import Rng
from games.uno.cards import Card, Cards, Colour
from games.uno.events import Event
from games.uno.rules import Rules

EndReason = Literal["went-out", "survived", "others-left", "points"]


class Stack(FrozenStruct, frozen=True):
    total: int
    by: int
    """The seat that last added to the stack."""


class Clue(FrozenStruct, frozen=True, omit_defaults=True):
    """The public information about one hand. It moves with the hand in swaps and rotations."""

    lacked: tuple[Card, Colour] | None = None
    """The top card and the colour when the hand last had no playable card."""
    gained: int = 0
    """The number of cards that the hand has gained since `lacked` was set."""
    revealed: Cards = ()
    """The cards that a Roulette revealed and that the hand still holds."""
    named: Colour | None = None
    """The colour chosen for the last wild played from the hand. Cleared when `lacked` is set."""
    since_stack: int | None = None
    """The cards gained since the hand last took a stack, including that stack, or None if it took none."""
    attacks: int = 0
    """The number of draw cards played from the hand since it last took a stack, or since the deal."""


class HandMemory(FrozenStruct, frozen=True, omit_defaults=True):
    """The seat that last gave this hand away, and the cards it knows remain. It moves with the hand."""

    seat: int | None = None
    cards: Cards = ()


class SeatTotals(FrozenStruct, frozen=True, omit_defaults=True):
    """One seat's totals over the whole game."""

    points: int = 0
    knock_outs: int = 0
    knocked_out: int = 0
    biggest_stack: int = 0
    catches: int = 0


class ScoreSheet(FrozenStruct, frozen=True):
    """One scored hand of a match."""

    winner: int
    given: tuple[int, ...]
    """The points that the winner scored from each seat."""
    knocked_out: tuple[int, ...]
    totals: tuple[int, ...]
    cards: tuple[Cards, ...] = ()
    """The cards that each seat held when the hand ended."""


class State(FrozenStruct, frozen=True, kw_only=True):
    rules: Rules
    tallies: tuple[SeatTotals, ...]
    sheets: tuple[ScoreSheet, ...] = ()
    left: tuple[int, ...] = ()  # The seats whose players have left the game.
    ended: EndReason | None = None
    turn: int = 0
    decisions: tuple[int, ...]  # The counter for each seat behind `get_decision_number`.

    hand_number: int = 1
    dealer: int
    hands: tuple[Cards, ...]
    fresh: tuple[Cards, ...]
    """The cards that each seat has drawn since it last acted."""
    clues: tuple[Clue, ...]
    memories: tuple[HandMemory, ...]
    deck: Cards
    """The deck, with its top card first. It is refilled as its last card is drawn, so it is never empty."""
    discards: Cards
    """The discard pile, with its top card last."""
    aside: Cards = ()  # The cards of withdrawn seats, until the next reshuffle.
    colour: Colour
    direction: Literal[1, -1] = 1
    still_in: tuple[int, ...]  # The seats still playing this hand.
    out: tuple[int, ...] = ()  # The seats that have gone out, in finishing order.
    knocked_out: tuple[int, ...] = ()

    to_act: int | None = None  # The seat whose turn it is, or None when no hand is in play.
    stack: Stack | None = None
    roulette_by: int | None = None  # The seat that played the pending Roulette.
    choosing: bool = False
    """Whether the player is deciding on a playable drawn card. It stays in `deck`, to hide this."""
    called: bool = False
    """Whether the current player has called UNO before playing."""
    exposed: int | None = None  # The seat that can be caught for not calling UNO.


class StepContext(NamedTuple):
    """The random number generator of one step, and the list that collects its events."""

    rng: Rng
    events: list[Event]


def update_totals(state: State, seat: int, **totals: int) -> State:
    return replace(state, tallies=replace_item(state.tallies, seat, replace(state.tallies[seat], **totals)))


def get_next_seat(seats: tuple[int, ...], seat: int, direction: int) -> int:
    """Return the next of the sorted `seats` after `seat` in `direction`. `seat` need not be in `seats`."""
    ordered = seats[::direction]
    for candidate in ordered:
        if (candidate - seat) * direction > 0:
            return candidate
    return ordered[0]
