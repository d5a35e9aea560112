"""The public events of a No Mercy game."""

from games.interface import TaggedStruct
from games.uno.cards import Card, Cards, Colour


class Dealt(TaggedStruct, frozen=True):
    dealer: int
    top: Card


class Played(TaggedStruct, frozen=True):
    seat: int
    card: Card
    colour: Colour | None = None
    """The colour named for a wild."""
    drawn: bool = False
    """Whether the player had just drawn the card."""
    stack: int = 0
    """The stack's total including this card, or 0 if the card did not answer a stack."""


class Shed(TaggedStruct, frozen=True):  # The extra cards discarded by a Discard All.
    seat: int
    cards: Cards


class Skipped(TaggedStruct, frozen=True):
    seat: int


class Reversed(TaggedStruct, frozen=True):
    pass


class TurnRepeated(TaggedStruct, frozen=True, tag="WentAgain"):
    seat: int


class Swapped(TaggedStruct, frozen=True):
    seat: int
    target: int


class Passed(TaggedStruct, frozen=True):
    """Every hand rotated by one seat."""


class Drew(TaggedStruct, frozen=True):
    seat: int
    count: int


class Took(TaggedStruct, frozen=True):
    seat: int
    count: int
    """The number of cards drawn. Less than the stack's total if the hand reached `rules.limit` first."""


class Revealed(TaggedStruct, frozen=True):
    seat: int
    colour: Colour
    cards: Cards


class Reshuffled(TaggedStruct, frozen=True):
    pass


class Called(TaggedStruct, frozen=True):
    seat: int


class Caught(TaggedStruct, frozen=True):
    seat: int
    by: int


class KnockedOut(TaggedStruct, frozen=True):
    seat: int


class Cancelled(TaggedStruct, frozen=True):
    """The stack or Roulette that targeted a player who left was cancelled."""

    seat: int


class Finished(TaggedStruct, frozen=True, tag="WentOut"):
    """A player went out after the winner, and took a lower place."""

    seat: int
    place: int


class Won(TaggedStruct, frozen=True):
    seat: int
    survived: bool
    """Whether the seat won as the last one remaining, rather than by going out."""
    points: int | None = None
    """The points scored for winning a hand of a match, or None outside a match."""


Event = (
    Dealt
    | Played
    | Shed
    | Skipped
    | Reversed
    | TurnRepeated
    | Swapped
    | Passed
    | Drew
    | Took
    | Revealed
    | Reshuffled
    | Called
    | Caught
    | KnockedOut
    | Cancelled
    | Finished
    | Won
)
