"""Splits a large lobby into tables in threads. The saved groups let this resume after a crash."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cogs.table_context import ChannelContext
from cogs.threads import ThreadManager, ThreadRateLimitError
from messaging.errors import ErrorKind, SendError
from messaging.table.publisher import TablePublisher
from messaging.transport import get_time
from sessions.committer import TableCommitter
from sessions.limits import UsageLimits
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.seats import HumanSeat
from sessions.state.stages import Lobby, SeatingGroup
from sessions.state.table import Table, TableChannel
from sessions.tasks import BackgroundTasks
from sessions.transitions import lobby_split
from storage import events, snapshots
from storage.database import Database
from storage.errors import StorageError
from ui.translator import Translator

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 3


@dataclass(eq=False, kw_only=True)
class LobbySplitter:
    database: Database
    tables: TableRepository
    committer: TableCommitter
    publisher: TablePublisher
    threads: ThreadManager
    limits: UsageLimits
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._creating_ids: set[str] = set()
        self._splitting_ids: set[str] = set()
        """The lobbies whose `Start` handler is running. Any other was split before a restart."""
        self.committer.table_changed.subscribe(self._on_table_changed)

    async def split_lobby(self, ctx: ChannelContext) -> None:
        """Save the groups. Their tables are then created in the background."""
        table, points_by_player = ctx.session.table, await self._load_event_points(ctx.session.table)
        table_count = len(lobby_split.compute_table_sizes(ctx.session.game, len(table.participant_ids)))
        with self.limits.reserve_guild_slot(table.channel.guild_id, extra_count=table_count - 2):
            self._splitting_ids.add(table.id)
            try:
                await ctx.commit(lambda draft: lobby_split.assign_groups(draft, ctx.request.actor, points_by_player))
            finally:
                self._splitting_ids.discard(table.id)

    async def _load_event_points(self, table: Table) -> dict[int, int]:
        """Return each player's points in the newest event that this game would count for."""
        for event in await events.list_guild_events(self.database, table.channel.guild_id, get_time()):
            if event.is_running(get_time()) and event.tournament is None and event.game in (None, table.game):
                entrants = await events.load_entrants(self.database, event.id)
                return {entrant.player_id: entrant.points for entrant in entrants}
        return {}

    def _on_table_changed(self, session: TableSession) -> None:
        stage = session.table.stage
        if isinstance(stage, Lobby) and stage.groups and session.id not in self._creating_ids:
            self._creating_ids.add(session.id)
            self.tasks.spawn(self._create_tables_with_retry(session, is_retry=session.id not in self._splitting_ids))

    async def _create_tables_with_retry(self, lobby: TableSession, *, is_retry: bool) -> None:
        while isinstance(stage := lobby.table.stage, Lobby):
            try:
                await self._create_tables(lobby, stage.groups, is_retry)
            except ThreadRateLimitError as rate_limit_error:
                change = partial(lobby_split.set_thread_retry_time, retry_at=rate_limit_error.retry_at)
                with suppress(StorageError):
                    await self.committer.apply_change(lobby, change)
                await asyncio.sleep(rate_limit_error.retry_at - get_time())
            except (SendError, StorageError) as error:
                _log.warning("Table %s failed to split, retrying: %s", lobby.id, error)
                await asyncio.sleep(_RETRY_SECONDS)
            is_retry = True
        self._creating_ids.remove(lobby.id)

    async def _create_tables(self, lobby: TableSession, groups: tuple[SeatingGroup, ...], is_retry: bool) -> None:
        unseated_groups: tuple[SeatingGroup, ...] = ()
        for index, group in enumerate(groups):
            try:
                await self._create_table(lobby, group, index + 1, is_retry)
            except SendError as error:
                if error.kind is ErrorKind.TRANSIENT:
                    raise
                _log.warning("Table %s failed to create a thread: %s", lobby.id, error)
                unseated_groups = groups[index:]
                break
        if isinstance(lobby.table.stage, Lobby):
            change = partial(lobby_split.finish_split, unseated_groups=unseated_groups)
            await self.committer.apply_change(lobby, change)

    async def _create_table(self, lobby: TableSession, group: SeatingGroup, table_number: int, is_retry: bool) -> None:
        table, translate = lobby.table, Translator(lobby.table.language)
        if not lobby_split.get_remaining_ids(table, group) or await snapshots.load_row(self.database, group.table_id):
            return
        parent_id = table.channel.thread.parent_id if table.channel.thread else table.channel.id
        channel, now = TableChannel(table.channel.guild_id, parent_id), get_time()
        new_table = Table(
            group.table_id, table.game, channel, table.language, table.options.copy(), [], Lobby(now), now
        )
        name = translate("thread-numbered", game=translate(f"{table.game}-name"), number=table_number)
        channel.thread = await self.threads.create_thread(new_table, parent_id, name, is_retry=is_retry)
        channel.id = channel.thread.id
        if not (player_ids := lobby_split.get_remaining_ids(lobby.table, group)):
            await self.threads.delete_preview(channel.thread)
            return
        new_table.seats += map(HumanSeat, player_ids)
        players = [lobby.players[player_id] for player_id in player_ids]
        session = await self.tables.create_table(new_table, players, lobby_split.start_group_game)
        self.publisher.on_table_created(session)
