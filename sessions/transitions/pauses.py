"""Pausing and resuming a game. Play restarts only while enough players are ready, and never on a timer."""

from collections.abc import Collection

from msgspec.structs import replace

from games.interface import Status
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.state.stages import CloseReason, Lobby, Note, Paused, PauseReason, Playing, Readiness, ResumeCall
from sessions.state.table import Table, TableThread
from sessions.transitions import deadlines, game_end, gameplay, late_join

EXPIRY_SECONDS = 30 * 24 * 3600
_CALL_TIMEOUT_SECONDS = 48 * 3600
_AWAY_GRACE_SECONDS = 5 * 60
_MIN_READY_SECONDS = 5 * 60
_PING_INTERVAL_SECONDS = 3600
_MIN_TURN_SECONDS_AFTER_RESTART = 10 * 60
_TURN_PING_SENT_SECONDS = 90
"""A turn that has run this long has been pinged, because pings are due within 60 seconds."""


def pause_if_all_away(draft: Draft) -> None:
    """Pause if every active player is away, unless the game has a winner or belongs to a tournament."""
    status = draft.status
    active_seats = draft.table.get_active_seats(status).values()
    if active_seats and all(seat.is_away for seat in active_seats) and not (status.is_decided or draft.table.event_id):
        pause_game(draft, PauseReason.AWAY)


def pause_game(draft: Draft, reason: PauseReason) -> None:
    """Pause a running game, or make an automatic pause deliberate. Cancel any seat request."""
    if isinstance(stage := draft.table.stage, Playing):
        late_join.cancel_seat_request(stage)
        moved_at = stage.moved_at if draft.now - stage.moved_at >= _TURN_PING_SENT_SECONDS else None
        draft.table.stage = Paused(stage.progress, stage.vote, reason, draft.now, moved_at)
    elif isinstance(stage, Paused) and reason.is_deliberate:
        draft.table.stage = Paused(stage.progress, stage.vote, reason, stage.paused_at)


def suspend_table(draft: Draft, reason: PauseReason) -> None:
    """Pause a game that cannot continue in its channel, or close a lobby."""
    if isinstance(draft.table.stage, Lobby):
        game_end.close_table(draft, CloseReason(reason.value))
    else:
        pause_game(draft, reason)


def get_awaited_seats(table: Table, status: Status, now: float) -> list[int]:
    """Return the active seats, except those that have been away for five minutes of play."""
    cutoff = (table.stage.paused_at if isinstance(table.stage, Paused) else now) - _AWAY_GRACE_SECONDS
    active_seats = table.get_active_seats(status).items()
    return [seat_index for seat_index, seat in active_seats if seat.away_since is None or seat.away_since > cutoff]


def get_ready_seats(table: Table, now: float) -> dict[int, Readiness]:
    """Return the occupied seats whose `Resume` has not expired at `now`."""
    ready = table.stage.ready_by_seat.items() if isinstance(table.stage, Paused) else ()
    return {seat: readiness for seat, readiness in ready if seat in table.occupied_seats and now < readiness.expires_at}


def get_unanswered_calls(table: Table, status: Status, caller: int | None) -> dict[int, float]:
    """Return each awaited seat that has not answered `caller`, with the time when that call times out."""
    if not isinstance(stage := table.stage, Paused):
        return {}
    awaited = get_awaited_seats(table, status, stage.paused_at)
    calls = (call for call in stage.calls if call.caller == caller and call.callee in awaited)
    return {call.callee: call.created_at + _CALL_TIMEOUT_SECONDS for call in calls}


def can_resume(table: Table, status: Status, seat_index: int | None) -> bool:
    """Return whether `seat_index` may tap `Resume`. An inactive seat may if no winner depends on it."""
    active_seats = table.get_active_seats(status)
    return seat_index in (table.occupied_seats if status.is_decided or not active_seats else active_seats)


def mark_ready(draft: Draft, user_id: int, channel_id: int) -> None:
    """Mark `user_id` ready in `channel_id`, clear the calls to them, and call the other players."""
    table, seat_index = draft.table, draft.require_seat(user_id)
    if table.has_ended:
        raise RefusedError("refused-ended")
    gameplay.mark_present(draft, user_id)
    if not isinstance(stage := table.stage, Paused):
        return
    if not can_resume(table, draft.status, seat_index):
        raise RefusedError("refused-not-still-in")
    ready = get_ready_seats(table, draft.now)
    callees = table.get_active_seats(draft.status).keys() - {seat_index, *ready}
    is_ping_due = not ready and draft.now - stage.pinged_at >= _PING_INTERVAL_SECONDS
    if is_ping_due or callees - {call.callee for call in stage.calls}:
        stage.pinged_at = draft.now
    calls = [call for call in stage.calls if call.callee != seat_index]
    new_callees = callees - {call.callee for call in calls if call.caller == seat_index}
    stage.calls = (*calls, *(ResumeCall(seat_index, callee, draft.now) for callee in sorted(new_callees)))
    ready_seconds = max(table.turn_timeout_seconds or deadlines.AWAY_AFTER_SECONDS, _MIN_READY_SECONDS)
    stage.ready_by_seat = {**ready, seat_index: Readiness(channel_id, draft.now + ready_seconds)}


def skip_unanswered(draft: Draft, user_id: int, channel_id: int) -> None:
    """Mark `user_id` ready, and stop waiting for each player who has let their call time out."""
    mark_ready(draft, user_id, channel_id)
    if isinstance(stage := draft.table.stage, Paused):
        for callee, timeout_at in get_unanswered_calls(draft.table, draft.status, draft.find_seat(user_id)).items():
            if draft.now >= timeout_at:
                draft.table.occupied_seats[callee].away_since = stage.paused_at - _AWAY_GRACE_SECONDS


def find_restart_channel(table: Table, status: Status, now: float) -> int | None:
    """Return the id of the channel that has a quorum, or None. A new channel needs every player."""
    if not (ready := get_ready_seats(table, now)):
        return None
    awaited = get_awaited_seats(table, status, now)
    missing_count = sum(seat_index not in ready for seat_index in awaited)
    channel_ids = {readiness.channel_id for readiness in ready.values()}
    if not missing_count and len(channel_ids) == 1:
        return channel_ids.pop()
    has_quorum = table.turn_timeout_seconds is None or not missing_count or 2 * missing_count < len(awaited)
    return table.channel.id if has_quorum and table.channel.id in channel_ids else None


def restart_if_ready(draft: Draft) -> None:
    table, stage = draft.table, draft.table.stage
    if not isinstance(stage, Paused) or not (channel_id := find_restart_channel(table, draft.status, draft.now)):
        return
    draft.fallback_table = table.copy()
    for seat in table.occupied_seats.values():
        seat.away_since = seat.away_since and seat.away_since + draft.now - stage.paused_at
    table.channel.id = channel_id
    table.stage = playing = Playing(stage.progress, stage.vote, draft.now)
    draft.add_note(Note.RESUMED)
    deadlines.reset_deadline(draft)
    is_unlimited = table.turn_timeout_seconds is None and not table.is_solo
    if is_unlimited and stage.reason is PauseReason.UNREACHABLE and stage.moved_at is not None:
        # Such a game pauses after nearly every turn, so a turn's 48 hours must include the pause.
        earliest_start = draft.now + _MIN_TURN_SECONDS_AFTER_RESTART - deadlines.AWAY_AFTER_SECONDS
        playing.moved_at = max(stage.moved_at, earliest_start)


def move_to_thread(draft: Draft, thread: TableThread) -> None:
    """Move a game that is ready to restart, but whose channel is taken, into `thread`."""
    if isinstance(stage := draft.table.stage, Paused) and find_restart_channel(draft.table, draft.status, draft.now):
        draft.table.channel.id, draft.table.channel.thread = thread.id, thread
        stage.ready_by_seat = {
            seat: replace(readiness, channel_id=thread.id) for seat, readiness in stage.ready_by_seat.items()
        }


def release_channel(draft: Draft, player_ids: Collection[int]) -> None:
    """Suspend a lobby or solo game whose host is in `player_ids`, to free its channel for them."""
    table = draft.table
    if table.host_id in player_ids and (table.progress is None or table.is_solo):
        suspend_table(draft, PauseReason.DISPLACED)
