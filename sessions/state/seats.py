"""Human and computer seats, and each human's attendance."""

from enum import StrEnum
from typing import Literal, get_args

from msgspec import field

from games.interface import FrozenStruct
from sessions.state.mutable_struct import MutableStruct

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
STAND_IN_LEVEL: Level = "normal"


class Departure(StrEnum):
    LEFT = "left"
    KICKED = "kicked"


class Attendance(MutableStruct):
    """Counts of the turns played by a human and by their stand-in, which affect their result."""

    has_moved: bool = False
    """The game does not count for the player until this is True."""
    own_turns: int = 0
    stand_in_turns: int = 0
    stand_in_turn_numbers: tuple[int, ...] = ()
    """The turns in which the stand-in moved."""
    consecutive_misses: int = 0

    @property
    def is_mostly_absent(self) -> bool:
        """Whether the stand-in played most turns. Any move counts as one turn, so one miss is free."""
        return self.stand_in_turns > max(self.own_turns, self.has_moved)


class Takeover(FrozenStruct, frozen=True):
    """A late joiner's takeover of a computer's seat."""

    level: Level
    first_turn: int
    """The late joiner's first full turn, or 0 if an earlier release did not store it."""


class ComputerSeat(FrozenStruct, frozen=True, tag="computer"):
    level: Level


class HumanSeat(MutableStruct, tag="person"):
    player_id: int
    away_since: float | None = None
    """When the player missed a second consecutive turn. A stand-in plays until they return."""
    exit: Departure | None = None
    takeover: Takeover | None = None
    arrangement: str = ""
    """The player's card order, as a presenter-defined value. Empty selects the default."""
    last_turn: int = 0
    attendance: Attendance = field(default_factory=Attendance)
    joined_late: bool = False
    """True if the seat was added after the first deal."""

    @property
    def is_away(self) -> bool:
        return self.away_since is not None

    @property
    def is_original_player(self) -> bool:
        return self.takeover is None and not self.joined_late


Seat = HumanSeat | ComputerSeat
