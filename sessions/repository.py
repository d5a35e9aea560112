"""Looks up table sessions in memory, and loads them from the database on a miss."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from games.interface import AnyGame
from sessions import loader
from sessions.committer import TableCommitter
from sessions.draft import TableChange
from sessions.errors import RefusedError
from sessions.outages import OutageTracker
from sessions.session import TableSession
from sessions.signals import ListenerOrder
from sessions.state.table import Table
from storage import snapshots
from storage.database import Database
from storage.errors import StorageError, VersionConflictError
from storage.player_store import Player
from storage.shards import ShardSet

_log = logging.getLogger(__name__)


class TableRepository:
    def __init__(
        self,
        database: Database,
        games: Iterable[AnyGame],
        committer: TableCommitter,
        outages: OutageTracker,
        shards: ShardSet,
        generate_seed: Callable[[], bytes],
    ) -> None:
        self.games = {game.name: game for game in games}
        self._database = database
        self._committer = committer
        self._outages = outages
        self.shards = shards
        self._generate_seed = generate_seed
        # Weak references free an unused ended or paused table, while keeping one session per table.
        self._loaded_sessions: WeakValueDictionary[str, TableSession] = WeakValueDictionary()
        self._live_sessions: dict[str, TableSession] = {}
        committer.table_changed.subscribe(self._on_table_changed, ListenerOrder.REPOSITORY)

    async def create_table(
        self, table: Table, players: Iterable[Player], initial_change: TableChange | None = None
    ) -> TableSession:
        """Save a new `table` with its `players`. Raise `ChannelTakenError` if its channel is in use."""
        players_by_id = {player.player_id: player for player in players}
        session = TableSession(self.games[table.game], table, self._generate_seed(), players_by_id)
        participants = [players_by_id[player_id] for player_id in table.participant_ids]
        await self._committer.create_table(session, participants, initial_change)
        return session

    def list_live(self) -> list[TableSession]:
        """Return the lobbies and running games."""
        return list(self._live_sessions.values())

    def list_loaded(self) -> list[TableSession]:
        return list(self._loaded_sessions.values())

    async def get_session(self, table_id: str, *, for_interaction: bool = False) -> TableSession:
        """Return the session. One on another process's shard is remote, unless `for_interaction`."""
        if (session := self._loaded_sessions.get(table_id)) is None:
            return await self._load_session(table_id, for_interaction)
        # Another process's `TABLE_TAKEN` notification may not have arrived yet.
        if (
            for_interaction
            and self._committer.can_change_owner(session.table)
            and await snapshots.load_version(self._database, table_id) > session.version
        ):
            async with session.lock:
                await self._committer.reload_table(session)
        return session

    async def reload_table(self, table_id: str) -> None:
        """Reload `table_id` after another process has changed it."""
        with suppress(RefusedError):
            session = await self.get_session(table_id)
            async with session.lock:
                await self._committer.reload_table(session)

    async def reload_stale_tables(self) -> None:
        """Reload each table whose stored version differs, as after a lost commit response."""
        versions = await snapshots.load_versions(self._database)
        for session in self.list_loaded():
            if not session.table.has_ended and versions.get(session.id) != session.version:
                await self.reload_table(session.id)

    def release_table(self, table_id: str) -> None:
        """Evict `table_id`, which another process now owns."""
        self._live_sessions.pop(table_id, None)
        if (session := self._loaded_sessions.pop(table_id, None)) is not None:
            session.is_remote = True

    async def load_finished(self, table_id: str) -> TableSession:
        """Load a finished table uncached, because a recount may have changed its ratings."""
        _, session = await loader.load_session(self._database, self.games, table_id)
        return session

    async def find_in_channel(self, guild_id: int, channel_id: int) -> TableSession | None:
        """Return the channel's live table, or else the one last paused there."""
        for table_id in await snapshots.list_in_channel(self._database, guild_id, channel_id):
            with suppress(RefusedError):
                return await self.get_session(table_id, for_interaction=True)
        return None

    async def load_readable(self, table_ids: Iterable[str]) -> list[TableSession]:
        """Return the sessions of `table_ids`, skipping any that is missing or unreadable."""
        sessions = []
        for table_id in table_ids:
            with suppress(RefusedError):
                sessions.append(await self.get_session(table_id))
        return sessions

    def _on_table_changed(self, session: TableSession) -> None:
        self._loaded_sessions[session.id] = session
        if session.table.is_live:
            self._live_sessions[session.id] = session
        else:
            self._live_sessions.pop(session.id, None)

    async def _load_session(self, table_id: str, for_interaction: bool) -> TableSession:
        row, session = await loader.load_session(self._database, self.games, table_id)
        if not (for_interaction or self.shards.contains_guild(row.gateway_id)):
            session.is_remote = True
            return session
        if session.table.is_live:
            # A live table is loaded only after a restart, so its downtime lasts until now.
            session.table = self._outages.create_corrected_draft(session, self._outages.started_at).table
        if (cached := self._loaded_sessions.setdefault(table_id, session)) is not session:
            return cached
        if row.stage == snapshots.UNREADABLE_STAGE:
            try:
                await self._committer.restore_unreadable(session)
            except StorageError:
                del self._loaded_sessions[session.id]
                raise
            except VersionConflictError:
                return session
            _log.info("Table %s can be read again, and is back", session.id)
        if row.stage == snapshots.UNREADABLE_STAGE or session.table.is_live:
            self._committer.notify_listeners(session)
        return session
