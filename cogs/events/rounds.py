"""Edits a tournament, creates each round's tables, and detects when they have all ended.

The remaining work is derived from stored state, so `schedule_advance` can resume after a crash.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import chain, repeat
from weakref import WeakValueDictionary

import msgspec
from tenacity import wait_fixed

from cogs.events.standings import StandingsReader
from cogs.events.tournament import Tournament
from cogs.events.tournament_messages import format_round_name
from cogs.threads import ThreadManager, ThreadRateLimitError
from messaging.errors import ErrorKind, SendError
from messaging.table.publisher import TablePublisher
from messaging.transport import get_time
from sessions.committer import TableCommitter
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.seats import HumanSeat
from sessions.state.stages import Closed, CloseReason, Lobby, SeatingGroup
from sessions.state.table import Table, TableChannel, TableThread
from sessions.tasks import STORAGE_RETRY_SECONDS, BackgroundTasks, retry, retry_on_storage_error
from sessions.transitions import lobby_split
from storage import events, player_store, snapshots
from storage.database import Database
from storage.errors import ChannelTakenError, StorageError
from storage.events import Event
from storage.player_store import Player
from ui.translator import Translator

_log = logging.getLogger(__name__)

_CHANNEL_RETRY_SECONDS = 60


class RoundManager:
    def __init__(
        self,
        database: Database,
        reader: StandingsReader,
        tables: TableRepository,
        committer: TableCommitter,
        publisher: TablePublisher,
        threads: ThreadManager,
        tasks: BackgroundTasks,
    ) -> None:
        self.listeners: list[Callable[[int], None]] = []
        """Each is called with the id of the guild whose tournament has changed."""
        self._database = database
        self._reader = reader
        self._tables = tables
        self._committer = committer
        self._publisher = publisher
        self._threads = threads
        self._tasks = tasks
        self._edit_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._advance_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._departure_counts: dict[str, int] = {}
        """By the id of a table in play, the number of vacated seats at its last change."""
        committer.table_changed.subscribe(self._on_table_changed)

    @asynccontextmanager
    async def edit_tournament(
        self, event_id: int, new_player: Player | None = None
    ) -> AsyncIterator[tuple[Event, Tournament]]:
        """Yield a running tournament to edit, and then save it. If anything raises, nothing is saved.

        Departures from the round's tables are applied first, so that none can undo a later `Join`.
        """
        async with self._edit_locks.setdefault(event_id, asyncio.Lock()):
            event, tournament = await self._load_running(event_id)
            if not tournament.is_between_rounds:
                for session in await self._tables.load_readable(group.table_id for group in tournament.current_groups):
                    tournament.apply_departures(session.table)
            yield event, tournament
            if (encoded := msgspec.json.encode(tournament)) != event.tournament:
                await events.save_tournament(self._database, event._replace(tournament=encoded), new_player)
        self._notify_listeners(event)

    def schedule_advance(self, event_id: int, *, is_retry: bool = False) -> None:
        """In a background task, create any missing tables, and finish the round if it is over."""
        self._tasks.spawn(self._advance_with_retry(event_id, is_retry))

    def on_event_ended(self, event: Event) -> None:
        """Detach the unfinished tables of `event`, so that they continue as ordinary games."""
        if (tournament := self._reader.decode_tournament(event)) is not None:
            self._tasks.spawn(
                retry_on_storage_error("Ending an event", partial(self._detach_tables, tournament.current_groups))
            )

    def _notify_listeners(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event.guild_id)

    def _on_table_changed(self, session: TableSession) -> None:
        table = session.table
        if table.event_id is None or table.has_ended:
            self._departure_counts.pop(table.id, None)
            if table.event_id is not None:
                self.schedule_advance(table.event_id)
            return
        departure_count = len(table.human_seats) - len(table.occupied_seats)
        if departure_count > self._departure_counts.get(table.id, 0):
            self._departure_counts[table.id] = departure_count
            self._tasks.spawn(
                retry_on_storage_error("Withdrawing an entrant", partial(self._save_departures, table.event_id))
            )

    async def _save_departures(self, event_id: int) -> None:
        """Save the departures that `edit_tournament` applies, unless the event has ended."""
        with suppress(RefusedError):
            async with self.edit_tournament(event_id):
                pass

    async def _load_running(self, event_id: int) -> tuple[Event, Tournament]:
        event = await events.find_event(self._database, event_id)
        if event is None or (tournament := self._reader.decode_tournament(event)) is None:
            raise RefusedError("refused-no-such-event")
        if not event.is_running(get_time()):
            raise RefusedError("refused-event-over")
        return event, tournament

    async def _advance_with_retry(self, event_id: int, is_retry: bool) -> None:
        retry_flags = chain([is_retry], repeat(True))

        async def advance_round() -> None:
            while (retry_at := await self._create_tables(event_id, next(retry_flags))) is not None:
                async with self.edit_tournament(event_id) as (_, tournament):
                    tournament.waits_until = retry_at
                await asyncio.sleep(retry_at - get_time())
            await self._finish_round_if_over(event_id)

        async with self._advance_locks.setdefault(event_id, asyncio.Lock()):
            with suppress(RefusedError):  # The event has ended.
                await retry(
                    f"Advancing event {event_id}",
                    advance_round,
                    lambda error: isinstance(error, SendError | StorageError),
                    wait_fixed(STORAGE_RETRY_SECONDS),
                )

    async def _create_tables(self, event_id: int, is_retry: bool) -> float | None:
        """Create the round's missing tables. Return the retry time if one has no available channel."""
        _, tournament = await self._load_running(event_id)
        if tournament.seated == len(tournament.dealt):
            return None
        try:
            for table_index, group in enumerate(tournament.current_groups):
                if not await self._ensure_table(event_id, table_index, group, is_retry):
                    return get_time() + _CHANNEL_RETRY_SECONDS
        except ThreadRateLimitError as error:
            return error.retry_at
        async with self.edit_tournament(event_id) as (_, tournament):
            tournament.seated, tournament.waits_until = len(tournament.dealt), None
        return None

    async def _ensure_table(self, event_id: int, table_index: int, group: SeatingGroup, is_retry: bool) -> bool:
        """Create the table of `group`, unless it exists. Return False if no channel is available."""
        if await snapshots.load_row(self._database, group.table_id):
            return True
        event, tournament = await self._load_running(event_id)
        if len(tournament.current_groups) == 1 and await self._start_table(event, tournament, group, None):
            return True
        for old_thread in tournament.threads[table_index : table_index + 1]:
            is_accessible = await self._threads.is_accessible(old_thread)
            if is_accessible and await self._start_table(event, tournament, group, old_thread):
                return True
        if (thread := await self._create_thread(event, tournament, table_index, group, is_retry)) is None:
            return False
        async with self.edit_tournament(event_id) as (_, tournament):
            tournament.threads = (*tournament.threads[:table_index], thread, *tournament.threads[table_index + 1 :])
        return await self._start_table(event, tournament, group, thread)

    async def _create_thread(
        self, event: Event, tournament: Tournament, table_index: int, group: SeatingGroup, is_retry: bool
    ) -> TableThread | None:
        if self._threads.find_blocker(event.channel_id):
            return None
        name = Translator(event.language)("thread-numbered", game=event.name, number=table_index + 1)
        table = _build_table(event, tournament, group, None)
        try:
            return await self._threads.create_thread(table, event.channel_id, name, is_retry=is_retry)
        except SendError as error:
            if error.kind is ErrorKind.TRANSIENT:
                raise
            _log.warning("Event %d failed to create a thread: %s", event.id, error)
            return None

    async def _start_table(
        self, event: Event, tournament: Tournament, group: SeatingGroup, thread: TableThread | None
    ) -> bool:
        """Start the game of `group` in `thread` or the event's channel. Return False if that is in use."""
        players_by_id = await player_store.load_players(self._database, group.players)
        entered_players = [players_by_id[player_id] for player_id in group.players if player_id in tournament.entered]
        if eligible_players := [player for player in entered_players if self._reader.can_play(event, player)]:
            table = _build_table(event, tournament, group, thread)
            table.seats += [HumanSeat(player.player_id) for player in eligible_players]
            try:
                session = await self._tables.create_table(table, eligible_players, lobby_split.start_group_game)
                self._publisher.on_table_created(session)
            except ChannelTakenError:
                return False
            self._notify_listeners(event)
        return True

    async def _finish_round_if_over(self, event_id: int) -> None:
        async with self.edit_tournament(event_id) as (_, tournament):
            table_ids = [group.table_id for group in tournament.current_groups]
            if tournament.finished == tournament.seated:
                return
            tables = [session.table for session in await self._tables.load_readable(table_ids)]
            if lost_table_ids := [table.id for table in tables if _is_thread_deleted(table)]:
                tournament.reset_tables(lost_table_ids)
                self.schedule_advance(event_id)
            elif all(table.has_ended for table in tables):
                await self._finish_round(event_id, tournament, tables)

    async def _finish_round(self, event_id: int, tournament: Tournament, tables: list[Table]) -> None:
        if tournament.has_reached_final and any(map(_has_human_winner, tables)):
            await events.end_event(self._database, event_id, get_time())
        elif tournament.has_reached_final:
            tournament.dealt, tournament.seated = tournament.dealt[:-1], tournament.rounds
            tournament.final_was_void = True
        # A departure may have ended a table since `edit_tournament` read it.
        for table in tables:
            tournament.apply_departures(table)
        absent_ids = {
            seat.player_id
            for table in tables
            for seat in table.human_seats.values()
            if seat.attendance.stand_in_turns and not seat.attendance.has_moved
        }
        tournament.withdraw_players(absent_ids.difference(tournament.rejoined))
        tournament.finished, tournament.rejoined = tournament.seated, ()

    async def _detach_tables(self, groups: Iterable[SeatingGroup]) -> None:
        for session in await self._tables.load_readable(group.table_id for group in groups):
            with suppress(RefusedError):  # The game has ended.
                await self._committer.apply_change(session, _clear_event_id)


def _has_human_winner(table: Table) -> bool:
    """Return whether a human player is in first place and did not forfeit."""
    seats = () if table.result is None else table.result.seats
    return any(seat.place == 1 and seat.player_id is not None and not seat.forfeited for seat in seats)


def _is_thread_deleted(table: Table) -> bool:
    is_gone = isinstance(table.stage, Closed) and table.stage.reason is CloseReason.CHANNEL_DELETED
    return is_gone and table.channel.thread is not None


def _clear_event_id(draft: Draft) -> None:
    draft.table.event_id = None


def _build_table(event: Event, tournament: Tournament, group: SeatingGroup, thread: TableThread | None) -> Table:
    assert event.game is not None
    channel = TableChannel(event.guild_id, event.channel_id if thread is None else thread.id, thread)
    options = tournament.terms.copy()
    return Table(
        group.table_id,
        event.game,
        channel,
        event.language,
        options,
        [],
        Lobby(get_time()),
        get_time(),
        locked=True,
        event_id=event.id,
        event_label=f"{event.name} · {format_round_name(tournament, Translator(event.language))}",
    )
