"""Computes which notices (pings and ballots) are due in a table's channel."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from messaging.table.hands import HandManager
from messaging.table.prompts import RenderFunction
from messaging.transport import get_time
from sessions.session import TableSession
from sessions.state.stages import InProgress, Lobby, Over, Paused, Playing
from sessions.tasks import schedule_callback
from storage.settings import PreferenceStore
from ui.table import notices

_MAX_PING_DELAY_SECONDS = 60
_IMMEDIATE_PING_TURNS = 3


class NoticeKind(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    AWAY = "away"
    SEATS = "seats"
    END = "end"
    RESUME = "resume"
    INVITATION = "invitation"
    BALLOT = "ballot"

    @property
    def is_essential(self) -> bool:
        """Return whether the game must pause if this notice cannot be posted."""
        return self in (NoticeKind.TURN, NoticeKind.BALLOT)

    @property
    def needs_updates(self) -> bool:
        return self in (NoticeKind.RESUME, NoticeKind.INVITATION, NoticeKind.BALLOT)


class Notice(NamedTuple):
    kind: NoticeKind
    render: RenderFunction
    key_parts: tuple[int, ...] = ()
    """The turn, seat index, vote number or count that distinguishes notices of one `kind`."""
    actor_id: int | None = None
    """The id of the user whose action caused the notice, if any."""

    @property
    def key(self) -> str:
        """Return this notice's key in `Posts.notices`."""
        return " ".join(map(str, (self.kind, *self.key_parts)))


class NoticePlanner:
    def __init__(
        self, session: TableSession, hands: HandManager, preferences: PreferenceStore, on_notice_due: Callable[[], None]
    ) -> None:
        """`on_notice_due` is called when the delay of a pending notice elapses."""
        self._session = session
        self._hands = hands
        self._preferences = preferences
        self._on_notice_due = on_notice_due
        self._turn_start: tuple[str, float] | None = None
        """The key of this turn's ping, and the event loop time at which the turn began."""
        self._immediate_pings_by_user = Counter[int]()
        """For each user who needed a delayed ping, the number of further turns pinged without delay."""
        self._should_ping_immediately = False
        self._timers: list[asyncio.TimerHandle] = []

    def get_due_notices(self, is_posted: Callable[[str], bool]) -> dict[str, Notice]:
        while self._timers:
            self._timers.pop().cancel()
        if not isinstance(self._session.table.stage, Playing):
            self._turn_start = None
        return {notice.key: notice for notice in (*self._iter_seat_notices(is_posted), *self._iter_table_notices())}

    def _iter_seat_notices(self, is_posted: Callable[[str], bool]) -> Iterator[Notice]:
        session = self._session
        table, status = session.table, session.status
        for seat_index, seat in table.get_active_seats(status).items() if isinstance(table.stage, InProgress) else ():
            user_id = session.players[seat.player_id].user_id
            if user_id is None:
                continue
            if seat.is_away:
                # This notice is kept during a pause, so that resuming does not repeat the ping.
                yield Notice(NoticeKind.AWAY, partial(notices.render_away_ping, user_id=user_id), (seat_index,))
            elif isinstance(table.stage, Playing) and seat_index == status.current_seat:
                render = partial(notices.render_turn_ping, user_id=user_id, now=get_time())
                ping = Notice(NoticeKind.TURN, render, (status.turn_number, seat_index))
                if self._needs_reminder(user_id):
                    yield Notice(NoticeKind.REMINDER, partial(notices.render_reminder, user_id=user_id), ping.key_parts)
                elif is_posted(ping.key) or self._needs_ping(ping.key, user_id):
                    yield ping

    def _iter_table_notices(self) -> Iterator[Notice]:
        session, table = self._session, self._session.table
        match stage := table.stage:
            case Lobby():
                excluded_ids = (*table.participant_ids, *table.kicked_ids)
                absent_ids = (player_id for player_id in stage.invited_ids if player_id not in excluded_ids)
                if user_ids := [user_id for player_id in absent_ids if (user_id := session.players[player_id].user_id)]:
                    host_user_id = None if table.host_id is None else session.players[table.host_id].user_id
                    render = partial(notices.render_invitation, user_ids=user_ids)
                    yield Notice(NoticeKind.INVITATION, render, (len(stage.invited_ids),), host_user_id)
            case Playing() if table.needs_seat_notice and self._has_player_without_hand():
                yield Notice(NoticeKind.SEATS, notices.render_seats_ping)
            case Paused() if self._has_pending_resume_call(stage):
                render = partial(notices.render_resume_request, stage=stage)
                yield Notice(NoticeKind.RESUME, render, (int(stage.pinged_at),))
            case Over() if table.options.is_slow and not table.is_solo:
                yield Notice(NoticeKind.END, notices.render_end_ping)
        if (vote := table.vote) is not None:
            proposer_user_id = session.players[vote.proposer_id].user_id
            yield Notice(NoticeKind.BALLOT, partial(notices.render_ballot, vote=vote), (vote.id,), proposer_user_id)

    def _has_pending_resume_call(self, stage: Paused) -> bool:
        table, status = self._session.table, self._session.status
        callees = {call.callee for call in stage.calls if call.caller in table.occupied_seats}
        is_unanswered = not callees.isdisjoint(table.get_active_seats(status))
        return is_unanswered and not self._session.is_ready_to_restart

    def _has_player_without_hand(self) -> bool:
        """Return whether a player has no hand message, as after joining from the thread's preview."""
        session = self._session
        user_ids = (
            session.players[seat.player_id].user_id
            for seat in session.table.occupied_seats.values()
            if not (seat.attendance.has_moved or seat.is_away or seat.last_turn or seat.takeover)
        )
        return any(user_id and self._hands.find_token(user_id) is None for user_id in user_ids)

    def _needs_reminder(self, user_id: int) -> bool:
        """Return whether a slow game's reminder is due, at a quarter of the turn timeout remaining."""
        table, ping_setting = self._session.table, self._preferences.get_preferences(user_id).pings
        if not (table.options.is_slow and table.turn_timeout_seconds and table.deadline) or ping_setting == "never":
            return False
        return self._check_delay_elapsed(table.deadline - table.turn_timeout_seconds / 4 - get_time())

    def _needs_ping(self, notice_key: str, user_id: int) -> bool:
        loop_time = asyncio.get_running_loop().time()
        if self._turn_start is None or self._turn_start[0] != notice_key:
            self._turn_start = notice_key, loop_time
            # A turn caused by the user's own interaction needs no ping, and does not decrement the count.
            is_active = self._hands.is_interacting(user_id) or self._hands.has_tapped_this_turn(user_id)
            self._should_ping_immediately = self._immediate_pings_by_user[user_id] > 0 and not is_active
            self._immediate_pings_by_user[user_id] -= self._should_ping_immediately
        ping_setting, table = self._preferences.get_preferences(user_id).pings, self._session.table
        is_untimed_solo = table.is_solo and table.turn_timeout_seconds is None
        is_ping_disabled = ping_setting == "never" or (is_untimed_solo and ping_setting != "always")
        if is_ping_disabled or self._hands.is_interacting(user_id):
            return False
        if not self._hands.has_editable_hand(user_id):
            return True
        if self._hands.has_moved_this_turn(user_id):
            return False
        is_immediate = ping_setting == "always" or self._should_ping_immediately
        if is_immediate and not self._hands.has_tapped_this_turn(user_id):
            return True
        delay_seconds = min((table.turn_timeout_seconds or math.inf) / 2, _MAX_PING_DELAY_SECONDS)
        if is_late := self._check_delay_elapsed(self._turn_start[1] + delay_seconds - loop_time):
            self._immediate_pings_by_user[user_id] = _IMMEDIATE_PING_TURNS
        return is_late

    def _check_delay_elapsed(self, remaining_seconds: float) -> bool:
        """Return whether `remaining_seconds` is at most 0. Otherwise schedule `_on_notice_due`."""
        if remaining_seconds > 0:
            self._timers.append(schedule_callback(remaining_seconds, self._on_notice_due))
        return remaining_seconds <= 0
