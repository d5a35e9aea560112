"""The public events of a Phase 10 game."""

from typing import ClassVar, Literal

from msgspec import field

from games.interface import TaggedStruct
from games.phase10.cards import Card, Cards
from games.phase10.groups import Groups

Ending = Literal["out", "blocked", "deck-spent", "stalled", "stopped"]


class Dealt(TaggedStruct, frozen=True):
    hand: int
    dealer: int
    top: Card
    playoff: bool


class Chose(TaggedStruct, frozen=True):
    seat: int
    phase: int
    """The phase's number. The first phase is 1."""


class Drew(TaggedStruct, frozen=True):
    seat: int


class Took(TaggedStruct, frozen=True):
    seat: int
    card: Card


class Reshuffled(TaggedStruct, frozen=True):
    pass


class LaidDown(TaggedStruct, frozen=True):
    seat: int
    phase: int
    """The phase's number. The first phase is 1."""
    groups: Groups


class CardsHit(TaggedStruct, frozen=True):
    seat: int
    cards: Cards
    onto: Groups = ()
    """The group that each card was added to, as it was before the hit."""

    optional_fields: ClassVar[tuple[str, ...]] = ("onto",)


class Discarded(TaggedStruct, frozen=True):
    seat: int
    card: Card
    target: int | None


class LostTurn(TaggedStruct, frozen=True):
    seat: int


class HandReturned(TaggedStruct, frozen=True):
    """The cards of a player who left were put at the bottom of the deck."""

    seat: int


class HandEnded(TaggedStruct, frozen=True):
    ending: Ending
    out_seat: int | None = field(name="went_out")


Event = Dealt | Chose | Drew | Took | Reshuffled | LaidDown | CardsHit | Discarded | LostTurn | HandReturned | HandEnded
