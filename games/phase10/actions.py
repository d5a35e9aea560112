"""The actions that a Phase 10 player can take."""

from games.interface import TaggedStruct
from games.phase10.cards import Card
from games.phase10.groups import Groups, Placement


class Choose(TaggedStruct, frozen=True):
    """Choose the index of the phase to attempt in this hand, as the seat's first action."""

    phase: int


class Draw(TaggedStruct, frozen=True):
    """Draw the top card of the deck."""


class Take(TaggedStruct, frozen=True):
    """Take the top discard."""


class LayDown(TaggedStruct, frozen=True):
    groups: Groups
    """The groups to lay, in the order that the phase lists them."""


class Hit(TaggedStruct, frozen=True):
    placements: tuple[Placement, ...]
    """The placements, in order. If any is illegal, none is applied."""


class Discard(TaggedStruct, frozen=True):
    card: Card
    target: int | None = None
    """The seat that a Skip targets. Required if any seat can be skipped."""


Action = Choose | Draw | Take | LayDown | Hit | Discard
