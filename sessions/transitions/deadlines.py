"""Stored turn deadlines, and their adjustment for outages and clock skew."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.state.stages import InProgress, Lobby, Paused, Playing
from sessions.state.table import DEFAULT_TURN_SECONDS, Table
from storage.settings import GuildSettings

TURN_SECONDS_CHOICES = (30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600, None)
AWAY_AFTER_SECONDS = 48 * 3600
"""The effective timeout of a turn that has no time limit."""

PING_GRACE_SECONDS = 15

_ACTION_GRACE_SECONDS = 30
_OUTAGE_GRACE_SECONDS = 60
_MIN_VOTE_SECONDS = 120


class Downtime(NamedTuple):
    """The total time for which a table was unreachable, and the end of its last outage."""

    seconds: float
    ended_at: float


def reset_deadline(draft: Draft) -> None:
    """Restart the turn timer. A deadline is set only if a present human is on turn."""
    table, seat = draft.table, draft.status.current_seat
    if isinstance(table.stage, Playing):
        timeout_seconds = table.turn_timeout_seconds if seat is not None and table.is_attended(seat) else None
        table.stage.moved_at = draft.now
        table.stage.deadline = draft.now + timeout_seconds if timeout_seconds else None


def require_allowed_timeout(table: Table) -> None:
    if not table.channel.allows_timeout(table.options.turn_seconds):
        raise RefusedError("refused-slow-clock")


def get_vote_seconds(table: Table) -> int:
    return max(table.turn_timeout_seconds or AWAY_AFTER_SECONDS, _MIN_VOTE_SECONDS)


def extend_after_action(draft: Draft) -> None:
    playing = draft.require_playing()
    playing.moved_at = draft.now
    if playing.deadline is not None:
        playing.deadline = max(playing.deadline, draft.now + _ACTION_GRACE_SECONDS)


def extend_after_ping(draft: Draft, turn: int) -> None:
    """Leave at least `PING_GRACE_SECONDS` after a late ping for `turn`, at most once per turn."""
    stage, min_deadline = draft.table.stage, draft.now + PING_GRACE_SECONDS
    if not isinstance(stage, Playing) or draft.status.turn_number != turn or stage.pinged_turn == turn:
        return
    if stage.deadline is not None and stage.deadline < min_deadline:
        stage.pinged_turn, stage.deadline = turn, min_deadline


def extend_deadlines(draft: Draft, downtime: Downtime) -> None:
    """Shift every timestamp by `downtime`, leaving `_OUTAGE_GRACE_SECONDS` before each deadline."""

    def extend(timestamp: float, wait_seconds: int | None) -> float:
        if wait_seconds is None:
            return max(timestamp, min(timestamp + downtime.seconds, downtime.ended_at))
        deadline = max(timestamp + downtime.seconds, downtime.ended_at + _OUTAGE_GRACE_SECONDS)
        return max(timestamp, min(deadline, downtime.ended_at + wait_seconds))

    _map_timestamps(draft, extend)
    if isinstance(stage := draft.table.stage, InProgress) and stage.progress.exposed_at is not None:
        stage.progress.exposed_at = downtime.ended_at


def has_clock_skew(table: Table, now: float) -> bool:
    """Return whether the system clock has been set back since `table` was saved."""
    return table.saved_at > now + 1


def correct_clock_skew(draft: Draft) -> None:
    """Shift every timestamp in the table back by the amount that the system clock was set back."""
    skew_seconds = draft.table.saved_at - draft.now
    _map_timestamps(draft, lambda timestamp, _: timestamp - skew_seconds)


def _map_timestamps(draft: Draft, shift: Callable[[float, int | None], float]) -> None:
    """Apply `shift` to every timestamp of an unfinished table. `pinged_at` keys a posted ping, so it stays.

    Its second argument is None for a past event, and for a deadline the longest wait that an outage restores.
    """
    table, stage = draft.table, draft.table.stage
    table.saved_at = draft.now
    for seat in table.occupied_seats.values():
        seat.away_since = seat.away_since and shift(seat.away_since, None)
    if isinstance(stage, Lobby):
        stage.changed_at = shift(stage.changed_at, None)
        stage.thread_retry_at = stage.thread_retry_at and shift(stage.thread_retry_at, 0)
    if isinstance(stage, Playing):
        stage.moved_at = shift(stage.moved_at, None)
        stage.deadline = stage.deadline and shift(stage.deadline, table.turn_timeout_seconds or 0)
    if isinstance(stage, Paused):
        stage.paused_at = shift(stage.paused_at, None)
        stage.moved_at = stage.moved_at and shift(stage.moved_at, None)
        stage.calls = tuple(replace(call, created_at=shift(call.created_at, None)) for call in stage.calls)
        stage.ready_by_seat = {
            seat_index: replace(readiness, expires_at=shift(readiness.expires_at, 0))
            for seat_index, readiness in stage.ready_by_seat.items()
        }
    if isinstance(stage, InProgress):
        stage.progress.exposed_at = stage.progress.exposed_at and shift(stage.progress.exposed_at, None)
        stage.vote = stage.vote and replace(stage.vote, closes_at=shift(stage.vote.closes_at, get_vote_seconds(table)))


def get_default_turn_seconds(guild_settings: GuildSettings) -> int | None:
    return DEFAULT_TURN_SECONDS if guild_settings.turn_seconds is msgspec.UNSET else guild_settings.turn_seconds
