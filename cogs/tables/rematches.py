"""`Rematch`, `Play again` and `Play against computers`, which reuse an earlier table's options."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from discord.ext import commands
from msgspec.structs import replace

from cogs.middleware import InteractionMiddleware
from cogs.router import on_table_button
from cogs.table_context import ChannelContext, TableFinder
from cogs.tables.lobby import join_lobby
from cogs.tables.lobby_creator import LobbyCreator, build_lobby
from sessions.committer import TableCommitter
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.seats import ComputerSeat
from sessions.state.stages import Closed, CloseReason, Lobby
from sessions.tasks import BackgroundTasks
from sessions.transitions import lobby, lobby_split
from storage.bans import BanStore
from storage.errors import StorageError
from ui.ids import ButtonId


@dataclass(eq=False, kw_only=True)
class RematchCog(commands.Cog):
    middleware: InteractionMiddleware
    finder: TableFinder
    lobby_creator: LobbyCreator
    tables: TableRepository
    committer: TableCommitter
    bans: BanStore
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self.committer.table_changed.subscribe(self._on_table_changed)
        self._locks_by_table: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @on_table_button("rematch")
    async def handle_rematch(self, ctx: ChannelContext, button: ButtonId) -> None:
        session = ctx.session
        if session.table.event_id is not None:
            raise RefusedError("refused-tournament-table")
        if not (session.table.has_ended or session.has_seat_finished(session.find_seat(ctx.user_id))):
            raise RefusedError("refused-not-over")
        is_participant = session.has_played(ctx.user_id) or session.is_waiting(ctx.user_id)
        if not is_participant or session.find_kick_refusal(ctx.user_id):
            raise RefusedError("refused-did-not-play")
        # Concurrent taps on `Rematch` must all join one lobby.
        async with self._locks_by_table.setdefault(session.id, asyncio.Lock()):
            if (rematch := self._find_rematch(session)) is None:
                await self.lobby_creator.show_lobby(ctx.request, await self._create_rematch(ctx))
                return
        with self.finder.enter_table(ctx.request, rematch) as rematch_ctx:
            await join_lobby(self.middleware, rematch_ctx)

    @on_table_button("play-alone")
    async def handle_play_alone(self, ctx: ChannelContext, button: ButtonId) -> None:
        """Start a game against computers, replacing a lobby whose message Discord made ephemeral."""
        request, closed_table = ctx.request, ctx.session.table
        if not (isinstance(closed_table.stage, Closed) and closed_table.stage.reason is CloseReason.EPHEMERAL):
            raise RefusedError("refused-malformed")
        default_computers = [ComputerSeat(closed_table.options.level)] * lobby.DEFAULT_COMPUTER_COUNT
        computers = list(closed_table.computer_seats.values()) or default_computers
        table = build_lobby(request, ctx.session.game, replace(closed_table.options, clock_asked_for=False), computers)
        table.channel.is_ephemeral_only = True
        async with self._locks_by_table.setdefault(closed_table.id, asyncio.Lock()):
            session = await self.finder.find_unseen(request)
            if session is None or not session.table.is_live:
                session = await self.lobby_creator.create_lobby(request, table)
            with self.finder.enter_table(request, session) as new_ctx:
                if isinstance(session.table.stage, Lobby):
                    await new_ctx.commit(lambda draft: lobby.start_game(draft, request.actor))
                await new_ctx.show_hand()

    def _on_table_changed(self, session: TableSession) -> None:
        if session.table.has_ended and session.table.progress is not None and (rematch := self._find_rematch(session)):
            self.tasks.spawn(self._update_rematch(rematch, session))

    async def _update_rematch(self, rematch: TableSession, finished_session: TableSession) -> None:
        known_ids = rematch.table.referenced_ids
        invitee_ids = [
            player_id for player_id in self._list_invitee_ids(finished_session) if player_id not in known_ids
        ]
        with suppress(RefusedError, StorageError):
            await self.committer.apply_change(
                rematch, lambda draft: lobby_split.sync_rematch_lobby(draft, finished_session, invitee_ids)
            )

    def _list_rematches(self, session: TableSession) -> list[TableSession]:
        return [
            candidate
            for candidate in self.tables.list_live()
            if candidate.table.series and candidate.table.series.previous_table_id == session.id
        ]

    def _find_rematch(self, session: TableSession) -> TableSession | None:
        """Return the rematch, ignoring a game that eliminated players have started in another channel."""
        for candidate in self._list_rematches(session):
            if candidate.table.progress is None or candidate.table.channel.id == session.table.channel.id:
                return candidate
        return None

    def _list_invitee_ids(self, session: TableSession) -> list[int]:
        """Return the ids of the table's participants, except those who are banned or still playing."""
        table, active_seats = session.table, () if session.table.has_ended else session.status.remaining_seats
        busy_ids = [seat.player_id for seat_index, seat in table.occupied_seats.items() if seat_index in active_seats]
        for rematch in self._list_rematches(session):
            busy_ids += rematch.table.participant_ids
        return [
            player_id
            for player_id in table.participant_ids
            if player_id not in busy_ids
            and not self.bans.is_banned(table.channel.guild_id, session.players[player_id].user_id)
        ]

    async def _create_rematch(self, ctx: ChannelContext) -> TableSession:
        request, table, players = ctx.request, ctx.session.table, ctx.session.players
        free_seat_count = max(0, ctx.session.game.seat_range[-1] - len(table.participant_ids))
        computers = list(table.computer_seats.values())[:free_seat_count]
        rematch = build_lobby(request, ctx.session.game, table.options.copy(), computers)
        rematch.stage = Lobby(rematch.saved_at, invited_ids=tuple(self._list_invitee_ids(ctx.session)))
        rematch.series = lobby_split.advance_series(table)
        if (thread := table.channel.thread) is not None and thread.id == request.channel_id:
            rematch.channel.thread = replace(thread, has_preview=False)
        return await self.lobby_creator.create_lobby(request, rematch, players.values())
