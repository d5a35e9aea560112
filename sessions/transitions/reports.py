"""What can be reported about a table's messages, and the transition that each report causes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sessions.draft import Draft
from sessions.state.stages import CloseReason, Lobby, PauseReason
from sessions.transitions import deadlines, game_end, pauses


class PingStatus(Enum):
    """Whether a turn's ping is being sent. It is not stored."""

    PENDING = auto()
    IDLE = auto()


class ChannelFailure(Enum):
    DELETED = auto()
    FORBIDDEN = auto()


class PingDelivered(NamedTuple):
    turn: int


class Unreachable(NamedTuple):
    """No interaction token can post in the channel."""

    is_hidden: bool = False
    """True if Discord made the message ephemeral, and the table has no public message."""
    has_recovered: Callable[[], bool] = lambda: False
    """Called under the table's lock, because a new token can arrive while the report waits for it."""


Report = PingStatus | ChannelFailure | PingDelivered | Unreachable


def apply_report(draft: Draft, report: Report) -> None:
    match report:
        case PingDelivered(turn):
            deadlines.extend_after_ping(draft, turn)
        case ChannelFailure.DELETED:
            game_end.handle_channel_deleted(draft)
        case ChannelFailure.FORBIDDEN:
            pauses.suspend_table(draft, PauseReason.PERMISSIONS)
        case Unreachable(is_hidden=True) if isinstance(draft.table.stage, Lobby):
            game_end.close_table(draft, CloseReason.EPHEMERAL)
        case Unreachable() if not report.has_recovered():
            pauses.pause_game(draft, PauseReason.UNREACHABLE)
