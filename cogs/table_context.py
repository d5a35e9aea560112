"""The context of an interaction with one table, and the lookup of that table."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Protocol

from cogs.middleware import Access, InteractionMiddleware, require_permissions
from messaging.request import Request
from messaging.table.prompts import RenderFunction
from messaging.table.publisher import TablePublisher
from sessions import records
from sessions.committer import TableCommitter
from sessions.draft import TableChange
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.stages import Closed, CloseReason, Paused, PauseReason
from sessions.state.table import Move
from storage import player_store, snapshots
from storage.database import Database
from ui.components import Component
from ui.ids import ButtonId
from ui.message import build_text_message
from ui.table.hand import HandRequest


class TableContext(ABC):
    """An interaction with a channel's table or a daily deal. Hand buttons need only this interface."""

    def __init__(self, request: Request, session: TableSession) -> None:
        self.request = request
        self.user_id = request.user_id
        self.session = session

    @abstractmethod
    async def commit(self, change: TableChange) -> None:
        """Apply and save `change` atomically."""

    @abstractmethod
    async def show_hand(self, hand_request: HandRequest = HandRequest()) -> None: ...

    @abstractmethod
    async def refuse_double_tap(self, within_seconds: float) -> bool:
        """Respond and return True if the user's previous tap rendered the hand less than `within_seconds` ago."""

    @abstractmethod
    async def load_moves(self) -> Sequence[Move]: ...

    @abstractmethod
    async def export_record(self, player_names: Sequence[str]) -> bytes:
        """Return the finished game's record file, which includes its seed."""

    async def respond_after_change(self, hand_request: HandRequest = HandRequest()) -> None:
        """Respond to an interaction that has changed the game."""
        await self.show_hand(hand_request)


class ChannelContext(TableContext):
    """An interaction with a table in a channel."""

    def __init__(
        self,
        request: Request,
        session: TableSession,
        committer: TableCommitter,
        publisher: TablePublisher,
        database: Database,
    ) -> None:
        super().__init__(request, session)
        self._committer = committer
        self._publisher = publisher
        self._database = database

    async def commit(self, change: TableChange) -> None:
        await self._committer.apply_change(self.session, change)

    async def show_hand(self, hand_request: HandRequest = HandRequest()) -> None:
        await self._publisher.show_hand(self.session, self.request, hand_request)

    async def refuse_double_tap(self, within_seconds: float) -> bool:
        return await self._publisher.refuse_double_tap(self.session, self.request, within_seconds)

    async def load_moves(self) -> Sequence[Move]:
        return await records.load_moves(self._database, self.session.id)

    async def export_record(self, player_names: Sequence[str]) -> bytes:
        return records.export_record(self.session, await self.load_moves(), player_names)

    async def respond_after_change(self, hand_request: HandRequest = HandRequest()) -> None:
        """Only acknowledge a tap on a public message if the user's hand message is still editable."""
        is_source_ephemeral = self.request.responder.is_source_ephemeral
        if is_source_ephemeral or not self._publisher.has_editable_hand(self.session, self.user_id):
            await self.show_hand(hand_request)
        else:
            await self.acknowledge()

    async def acknowledge(self) -> None:
        await self._publisher.acknowledge_tap(self.session, self.request)

    async def show_prompt(self, render: RenderFunction) -> None:
        await self._publisher.show_prompt(self.session, self.request, render)

    async def show_text(self, *message_ids: str) -> None:
        """Respond with the translated `message_ids`, as a prompt that is deleted once obsolete."""
        await self.show_prompt(lambda renderer: build_text_message(" ".join(map(renderer.translate, message_ids))))

    async def show_lobby(self) -> None:
        await self._publisher.show_lobby(self.session, self.request)

    async def show_closed(self) -> None:
        """Respond without a message, because the table's public message announces the closure."""
        await self._publisher.show_closed(self.session, self.request)

    def repost_table(self) -> None:
        self._publisher.repost_table(self.session)


class PrivateTables(Protocol):
    """Single-player tables that have no channel or public message."""

    def has_table(self, table_id: str) -> bool: ...

    async def open_context(self, request: Request, table_id: str) -> TableContext: ...

    async def list_unfinished(self, request: Request) -> dict[str, Component]:
        """Return the `/games` row of each of the user's unfinished tables, by id, newest first."""


class PrivateTableRegistry:
    """Combines the `PrivateTables` that features add to `providers`."""

    def __init__(self) -> None:
        self.providers: list[PrivateTables] = []

    def has_table(self, table_id: str) -> bool:
        return any(provider.has_table(table_id) for provider in self.providers)

    async def open_context(self, request: Request, table_id: str) -> TableContext:
        owner = next(provider for provider in self.providers if provider.has_table(table_id))
        return await owner.open_context(request, table_id)

    async def list_unfinished(self, request: Request) -> dict[str, Component]:
        return dict(
            [entry for provider in self.providers for entry in (await provider.list_unfinished(request)).items()]
        )


class TableFinder:
    def __init__(
        self,
        middleware: InteractionMiddleware,
        database: Database,
        tables: TableRepository,
        committer: TableCommitter,
        publisher: TablePublisher,
    ) -> None:
        self._middleware = middleware
        self._database = database
        self._tables = tables
        self._committer = committer
        self._publisher = publisher

    async def find_in_channel(self, request: Request, *, prefer_user_table: bool = True) -> TableSession | None:
        """Return the table that a command in the request's channel refers to.

        With `prefer_user_table`, the user's paused game takes precedence over other users' live table.
        """
        channel_session = await self._tables.find_in_channel(request.guild_id, request.channel_id)
        is_live = channel_session is not None and channel_session.table.is_live
        if channel_session and is_live:
            table = channel_session.table
            if channel_session.find_player_id(request.user_id) in (*table.participant_ids, table.host_id):
                return channel_session
        for session in await self._load_user_tables(request):
            if session.table.channel.is_ephemeral_only or prefer_user_table or not is_live:
                return await self._tables.get_session(session.id, for_interaction=True)
        return channel_session

    async def find_unseen(self, request: Request) -> TableSession | None:
        """Return the user's unfinished game in this channel that has no public message."""
        if request.channel.has_bot or request.channel.is_dm:
            return None
        for session in await self._load_user_tables(request):
            if session.table.channel.is_ephemeral_only:
                return await self._tables.get_session(session.id, for_interaction=True)
        return None

    async def _load_user_tables(self, request: Request) -> list[TableSession]:
        """Return the user's unfinished tables in this channel, paused ones last."""
        database = self._database
        player = await player_store.resolve_player(database, request.guild_id, request.user_id, request.display_name)
        live_ids = await snapshots.list_live(database, player.player_id)
        paused_ids = await snapshots.list_paused(database, player.player_id)
        sessions = await self._tables.load_readable([*live_ids, *paused_ids])
        return [session for session in sessions if session.table.channel.id == request.channel_id]

    @contextmanager
    def enter_table(self, request: Request, session: TableSession) -> Iterator[ChannelContext]:
        request.table_language = session.table.language
        with self._publisher.track_interaction(session, request):
            yield ChannelContext(request, session, self._committer, self._publisher, self._database)

    @asynccontextmanager
    async def enter_channel_table(
        self, request: Request, *, prefer_user_table: bool = False
    ) -> AsyncIterator[ChannelContext]:
        """Check access, and yield the context of the table in the request's channel."""
        session = await self.find_in_channel(request, prefer_user_table=prefer_user_table)
        self._middleware.check_access(request.interaction, Access.SEATED, session)
        if session is None:
            raise RefusedError("refused-no-table")
        with self.enter_table(request, session) as ctx:
            yield ctx

    @asynccontextmanager
    async def enter_button_table(self, request: Request, button: ButtonId) -> AsyncIterator[ChannelContext]:
        """Yield the context of the table whose id is in `button`."""
        session, responder = await self._tables.get_session(button.table_id, for_interaction=True), request.responder
        if session.table.channel.guild_id != request.guild_id:
            raise RefusedError("refused-no-such-table")
        stage = session.table.stage
        if isinstance(stage, Paused | Closed) and stage.reason in (PauseReason.PERMISSIONS, CloseReason.PERMISSIONS):
            require_permissions(request)
        with self.enter_table(request, session) as ctx:
            if responder.source_message_id is not None and not responder.is_source_ephemeral:
                await self._publisher.on_public_tap(session, request, button.verb)
            yield ctx
