"""A table's lifecycle stages. Each holds only the fields that are valid at that stage."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar, Literal

from msgspec import field

from games.interface import FrozenStruct
from sessions.state.mutable_struct import MutableStruct
from storage.results.recording import GameResult

Motion = Literal["pause", "after-hand", "score", "abandon", "finish", "take-over", "deal-in"]
SEAT_MOTIONS: tuple[Motion, ...] = ("take-over", "deal-in")
"""The motions by which a spectator requests a seat."""


class PauseReason(StrEnum):
    VOTED = "voted"
    MODERATOR = "moderator"
    AWAY = "away"
    SOLO_IDLE = "quiet"
    FAULT = "fault"
    PERMISSIONS = "permissions"
    DISPLACED = "displaced"
    UNREACHABLE = "out-of-reach"
    """The bot is not in the channel, and has no unexpired interaction token for it."""

    @property
    def is_deliberate(self) -> bool:
        """If False, any tap on a hand counts as `Resume`."""
        return self in (PauseReason.VOTED, PauseReason.MODERATOR)


class StopReason(StrEnum):
    """Why a game was scored before its rules ended it."""

    SCORED = "scored"
    EXPIRED = "expired"


class CloseReason(StrEnum):
    IDLE = "idle"
    EMPTY = "empty"
    CANCELLED = "cancelled"
    CLEARED = "cleared"
    """The lobby's only player was banned, so its messages are deleted."""
    SPLIT = "split"
    EPHEMERAL = "unseen"
    """Discord made the lobby's message ephemeral."""
    ABANDONED = "abandoned"
    CHANNEL_DELETED = "gone"
    FAULT = "fault"
    PERMISSIONS = "permissions"
    DISPLACED = "displaced"


class ThreadRefusal(StrEnum):
    """Why threads cannot be created for additional tables. Each value is a message id."""

    CHANNEL_TYPE = "no-threads-here"
    PERMISSION = "no-threads-permission"
    REFUSED = "no-threads-refused"
    NO_BOT = "no-threads-without-bot"


class Note(StrEnum):
    """A table-level log event, as opposed to an event of the game's rules."""

    AWAY = "away"
    BACK = "back"
    LEFT = "left"
    KICKED = "kicked"
    HANDED_BACK = "handed-back"
    DEALT_IN = "dealt-in"
    TOOK_OVER = "took-over"
    RESUMED = "resumed"
    LAST_HAND = "last-hand"
    VOTE_FAILED = "vote-failed"
    FAULT = "fault"


class LogEntry(FrozenStruct, frozen=True):
    """One entry of the table's log: either a game `event` or a table `note`."""

    turn: int
    event: Any = None
    note: Note | None = None
    seat: int | None = None
    player_id: int | None = None
    """For `Note.HANDED_BACK`, the player who had the seat."""


class Vote(FrozenStruct, frozen=True):
    id: int
    motion: Motion
    target_seat: int | None
    proposer_id: int
    """A spectator's id if `motion` is in `SEAT_MOTIONS`, or else a seated player's."""
    closes_at: float
    yes_votes: tuple[int, ...] = ()


class Readiness(FrozenStruct, frozen=True):
    """A tap on `Resume`: the player is ready to play in `channel_id` until `expires_at`."""

    channel_id: int
    expires_at: float


class ResumeCall(FrozenStruct, frozen=True):
    """The earliest `Resume` of seat `caller` that seat `callee` has not answered with its own."""

    caller: int
    callee: int
    created_at: float


class SeatingGroup(FrozenStruct, frozen=True):
    """The player ids from a split lobby that will share table `table_id`."""

    table_id: str
    players: tuple[int, ...]


class GameProgress(MutableStruct):
    """The game's state and its bookkeeping, from the first deal onwards."""

    state: Any
    revision: int
    dealt_at: float | None
    """None only for a game dealt by an earlier release."""
    step_count: int = 0
    log: tuple[LogEntry, ...] = ()
    winning_turn: tuple[LogEntry, ...] = ()
    """The log entries of the turn that decided the winner."""
    exposed_at: float | None = None
    """When a player missed an UNO call. Computers may catch them four seconds later."""
    is_last_hand: bool = False
    applicant_ids: tuple[int, ...] = ()
    """Everyone who has requested a seat. Each may have seen its cards, so none may request twice."""
    vote_count: int = 0
    end_voters: tuple[int, ...] | None = None
    """The seats that voted to end the game. Empty if a moderator ended it, and None if nobody did."""
    final_turn_by_seat: Mapping[int, tuple[LogEntry, ...]] = field(default_factory=dict)
    """The log entries of the last turn of each human who has finished."""
    pending_ids: tuple[int, ...] = ()
    """The late joiners to seat at the next deal. They are also on the table's waitlist."""

    @property
    def just_resumed(self) -> bool:
        return any(entry.note is Note.RESUMED for entry in self.log[-1:])


class Lobby(MutableStruct, tag=True):
    name: ClassVar[str] = "lobby"

    changed_at: float
    invited_ids: tuple[int, ...] = ()
    thread_refusal: ThreadRefusal | None = None
    groups: tuple[SeatingGroup, ...] = ()
    """Saved before any group's table is created, so that a crash cannot change the assignment."""
    thread_retry_at: float | None = None
    """When the next group's thread can be created, if Discord has rate-limited that."""


class InProgress(MutableStruct):
    """A game that has been dealt and has not ended."""

    progress: GameProgress
    vote: Vote | None


class Playing(InProgress, tag=True):
    name: ClassVar[str] = "playing"

    moved_at: float
    """When the turn began, or its player last acted."""
    deadline: float | None = None
    pinged_turn: int | None = None


class Paused(InProgress, tag=True):
    name: ClassVar[str] = "paused"

    reason: PauseReason
    paused_at: float
    moved_at: float | None = None
    """When the turn began or its player last acted, or None if the turn had not been pinged."""
    ready_by_seat: Mapping[int, Readiness] = field(default_factory=dict)
    calls: tuple[ResumeCall, ...] = ()
    pinged_at: float = 0
    """When the players were last pinged to resume."""


class Over(MutableStruct, tag=True):
    name: ClassVar[str] = "over"

    progress: GameProgress
    result: GameResult
    stop_reason: StopReason | None


class Closed(MutableStruct, tag=True):
    """The table ended with no result."""

    name: ClassVar[str] = "closed"

    progress: GameProgress | None
    reason: CloseReason


Stage = Lobby | Playing | Paused | Over | Closed
