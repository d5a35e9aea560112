"""Tracks periods when interactions could not arrive, so that deadlines can be extended."""

import logging
from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Self

from sessions.draft import Draft
from sessions.session import TableSession
from sessions.tasks import run_periodically
from sessions.transitions import deadlines
from sessions.transitions.deadlines import Downtime
from storage import guild_store
from storage.database import Database
from storage.errors import StorageError
from storage.guild_store import Outage, OutageScope

_log = logging.getLogger(__name__)

_MIN_OUTAGE_SECONDS = 5
_HEARTBEAT_SECONDS = 30
_RETENTION_SECONDS = 31 * 24 * 3600


class OutageTracker:
    def __init__(
        self, database: Database, history: list[Outage], heartbeat_at: float, shard_id: int, now: Callable[[], float]
    ) -> None:
        self.started_at = now()
        self._database = database
        self._history = history
        self._shard_id = shard_id
        self._now = now
        self._unsaved: list[Outage] = []
        # Until its shard connects, every guild is in an outage that began at the last heartbeat.
        self._start_by_scope: dict[OutageScope, float] = {OutageScope(): heartbeat_at}

    @classmethod
    async def load(cls, database: Database, now: Callable[[], float], shard_id: int = 0) -> Self:
        """`shard_id` is this process's first shard, which keys its heartbeat."""
        return cls(database, *await guild_store.load_outages(database, shard_id), shard_id, now)

    def split_by_shard(self, shard_ids: Iterable[int], shard_count: int) -> None:
        """Split the startup outage into one for each of `shard_ids`, once `shard_count` is known."""
        started_at = self._start_by_scope.pop(OutageScope())
        self._start_by_scope.update({OutageScope(None, shard_id, shard_count): started_at for shard_id in shard_ids})

    def begin_outage(self, scope: OutageScope) -> None:
        self._start_by_scope.setdefault(scope, self._now())

    def end_outage(self, scope: OutageScope) -> bool:
        """End the outage of `scope`, and return whether there was one."""
        started_at, now = self._start_by_scope.pop(scope, None), self._now()
        if started_at is not None and now - started_at > _MIN_OUTAGE_SECONDS:
            self._history.append(Outage(scope, started_at, now))
            self._unsaved.append(self._history[-1])
        return started_at is not None

    def is_affected(self, guild_id: int) -> bool:
        return any(scope.contains_guild(guild_id) for scope in self._start_by_scope)

    def needs_time_correction(self, session: TableSession) -> bool:
        """Return whether the table's next change must correct for downtime or clock skew."""
        if session.table.has_ended:
            return False
        has_clock_skew = deadlines.has_clock_skew(session.table, self._now())
        return has_clock_skew or self._compute_downtime(session, session.stalled_at) is not None

    def create_corrected_draft(self, session: TableSession, stalled_at: float | None = None) -> Draft:
        """Return a draft whose timestamps are corrected for downtime or clock skew."""
        draft = Draft(session, self._now())
        if session.table.has_ended:
            return draft
        if deadlines.has_clock_skew(session.table, draft.now):
            deadlines.correct_clock_skew(draft)
            draft.is_time_corrected = True
        elif (downtime := self._compute_downtime(session, stalled_at or session.stalled_at)) is not None:
            deadlines.extend_deadlines(draft, downtime)
            draft.is_time_corrected = True
        return draft

    def _compute_downtime(self, session: TableSession, stalled_at: float | None) -> Downtime | None:
        """Sum the outages since the last save, including one from `stalled_at` until now."""
        now, gateway_id, saved_at = self._now(), session.table.channel.gateway_id, session.table.saved_at
        recent = takewhile(lambda outage: outage.ended_at > saved_at, reversed(self._history))
        outages = [outage for outage in recent if outage.ended_at <= now]
        outages += [Outage(scope, started_at, now) for scope, started_at in self._start_by_scope.items()]
        spans = [(started_at, ended_at) for scope, started_at, ended_at in outages if scope.contains_guild(gateway_id)]
        spans += [] if stalled_at is None else [(stalled_at, now)]
        seconds, counted_until = 0.0, saved_at
        for started_at, ended_at in sorted(spans):
            seconds += max(0.0, ended_at - max(started_at, counted_until))
            counted_until = max(counted_until, ended_at)
        return Downtime(seconds, counted_until) if spans else None

    async def save_heartbeat(self) -> None:
        now, unsaved = self._now(), self._unsaved
        cutoff = now - _RETENTION_SECONDS
        reachable_at = min(
            (started_at for scope, started_at in self._start_by_scope.items() if scope.guild_id is None), default=now
        )
        self._history = [outage for outage in self._history if outage.ended_at >= cutoff]
        self._unsaved = []
        try:
            await guild_store.save_outages(self._database, unsaved, self._shard_id, reachable_at, cutoff)
        except StorageError as error:
            self._unsaved += unsaved
            _log.warning("The heartbeat could not be saved: %s", error)

    async def run_heartbeat_loop(self) -> None:
        """Save a heartbeat periodically, so that the next start can measure downtime after a crash."""
        await run_periodically(_HEARTBEAT_SECONDS, self.save_heartbeat)
