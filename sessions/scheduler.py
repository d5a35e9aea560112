"""Runs each table's `ScheduledAction` when it is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import TypeVar
from weakref import WeakSet

from sessions.committer import TableCommitter, log_fault
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.outages import OutageTracker
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.signals import ListenerOrder
from sessions.state.stages import CloseReason, Paused, PauseReason, Playing
from sessions.tasks import STORAGE_RETRY_SECONDS, BackgroundTasks, retry_on_storage_error, schedule_callback
from sessions.transitions import deadlines, game_end, pauses
from sessions.transitions.reports import PingStatus, Report, apply_report
from sessions.transitions.scheduled_actions import DelayConfig, ScheduledAction, apply_side_effects, find_next_action
from storage import snapshots
from storage.database import Database
from storage.errors import StorageError
from storage.guild_store import OutageScope

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

_MAX_CONSECUTIVE_COMMITS = 2000
_RECOVERY_CONCURRENCY = 4
_PING_RECHECK_SECONDS = 6.0


class Scheduler:
    def __init__(
        self,
        database: Database,
        tables: TableRepository,
        committer: TableCommitter,
        outages: OutageTracker,
        delays: DelayConfig,
        now: Callable[[], float],
        tasks: BackgroundTasks,
        random: Random,
    ) -> None:
        self._database = database
        self._tables = tables
        self._committer = committer
        self._outages = outages
        self._delays = delays
        self._now = now
        self._tasks = tasks
        self._random = random
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._running_ids: set[str] = set()
        self._gateway_by_deferred_id: dict[str, int] = {}
        self._awaiting_ping = WeakSet[TableSession]()
        """The tables whose turn does not time out, because its ping has not reached Discord."""
        # Computer players must not block the event loop. A second thread would only contend for the GIL.
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="computers")
        committer.table_changed.subscribe(self._schedule_table, ListenerOrder.SCHEDULER)

    async def recover_tables(self, publish: Callable[[TableSession], Awaitable[None]]) -> None:
        """Load the unfinished tables, awaiting `publish` for each to limit the rate.

        A table's deadlines are frozen until it is loaded. An interaction loads it immediately.
        """
        unfinished = await retry_on_storage_error("Loading the tables", lambda: snapshots.list_pending(self._database))
        unfinished = [table for table in unfinished if self._tables.shards.contains_guild(table.gateway_id)]
        for table_id, _, needs_loading, wake_at in unfinished:
            if not needs_loading and wake_at is not None and table_id not in self._timers:
                self._set_timer(table_id, wake_at)
        pending_ids = (table.id for table in unfinished if table.needs_loading)

        async def run_worker() -> None:
            for table_id in pending_ids:
                load_table = partial(self._tables.load_readable, [table_id])
                for session in await retry_on_storage_error("Loading the tables", load_table):
                    self._schedule_table(session)
                    await publish(session)

        await asyncio.gather(*(run_worker() for _ in range(_RECOVERY_CONCURRENCY)))

    def begin_outage(self, scope: OutageScope) -> None:
        """Defer the scheduled actions of the tables in `scope` until `end_outage`."""
        self._outages.begin_outage(scope)

    def end_outage(self, scope: OutageScope) -> None:
        if not self._outages.end_outage(scope):
            return
        for table_id, gateway_id in list(self._gateway_by_deferred_id.items()):
            if scope.contains_guild(gateway_id):
                del self._gateway_by_deferred_id[table_id]
                self._start_table_task(table_id)

    def release_table(self, table_id: str) -> None:
        self._set_timer(table_id, None)
        self._gateway_by_deferred_id.pop(table_id, None)

    async def handle_report(self, session: TableSession, report: Report) -> bool:
        """Decide what a `report` about the table's messages changes. Return False if the save failed."""
        if report is PingStatus.PENDING:
            self._awaiting_ping.add(session)
        elif report is PingStatus.IDLE:
            self._awaiting_ping.discard(session)
        else:
            try:
                await self._committer.apply_change(session, lambda draft: apply_report(draft, report))
            except StorageError:
                return False
        return True

    async def run_in_executor(self, function: Callable[[Random], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, function, self._random)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _schedule_table(self, session: TableSession) -> None:
        action = find_next_action(session.game, session.table, self._delays)
        self._set_timer(session.id, None if action is None else action.due_at)

    def _set_timer(self, table_id: str, wake_at: float | None) -> None:
        if (timer := self._timers.pop(table_id, None)) is not None:
            timer.cancel()
        if wake_at is None:
            return
        delay = wake_at - self._now()
        if delay > 0:
            self._timers[table_id] = schedule_callback(delay, partial(self._start_table_task, table_id))
        else:
            self._start_table_task(table_id)

    def _start_table_task(self, table_id: str) -> None:
        if table_id not in self._running_ids:
            self._running_ids.add(table_id)
            self._tasks.spawn(self._run_due_actions(table_id))

    async def _run_due_actions(self, table_id: str) -> None:
        try:
            session = await self._tables.get_session(table_id)
            commit_count = 0
            while (
                (action := find_next_action(session.game, session.table, self._delays))
                and not session.is_remote
                and (action.due_at <= self._now() or deadlines.has_clock_skew(session.table, self._now()))
            ):
                if action.due_at == session.table.deadline and session in self._awaiting_ping:
                    action = ScheduledAction(self._now() + _PING_RECHECK_SECONDS, action.callback)
                    break
                if self._outages.is_affected(session.table.channel.gateway_id):
                    self._gateway_by_deferred_id[table_id] = session.table.channel.gateway_id
                    return
                commit_count += 1
                if commit_count > _MAX_CONSECUTIVE_COMMITS:
                    action = ScheduledAction(action.due_at, _raise_runaway_error)
                await self._run_action(session, action)
            wake_at = None if action is None or session.is_remote else action.due_at
        except StorageError as error:
            _log.warning("Table %s waits for the database: %s", table_id, error)
            wake_at = self._now() + STORAGE_RETRY_SECONDS
        except RefusedError:
            wake_at = None
        finally:
            self._running_ids.discard(table_id)
        self._set_timer(table_id, wake_at)

    async def _run_action(self, session: TableSession, action: ScheduledAction) -> None:
        if self._outages.needs_time_correction(session):
            # An empty change saves the corrected timestamps, and proves that the database is available.
            await self._committer.apply_change(session, lambda _: None)
            return
        base_table = session.table
        draft = Draft(session, self._now())
        try:
            await self.run_in_executor(lambda random: action.callback(draft, random))
            apply_side_effects(draft)
            await self._committer.commit_if_unchanged(session, base_table, draft)
        except StorageError:
            raise
        except Exception:
            log_fault(draft)
            draft = Draft(session, self._now())
            _stop_after_fault(draft)
            await self._committer.commit_if_unchanged(session, base_table, draft)


def _raise_runaway_error(draft: Draft, random: Random) -> None:
    raise RuntimeError("Table exceeded _MAX_CONSECUTIVE_COMMITS without ending or waiting")


def _stop_after_fault(draft: Draft) -> None:
    """After a failed action, pause the game, or else drop its vote, or else close the table."""
    stage = draft.table.stage
    if isinstance(stage, Playing):
        pauses.pause_game(draft, PauseReason.FAULT)
    elif isinstance(stage, Paused) and stage.vote is not None:
        stage.vote = None
    else:
        game_end.close_table(draft, CloseReason.FAULT)
