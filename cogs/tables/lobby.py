"""The lobby's buttons, and `Play next`, which queues a spectator for the next lobby."""

from discord.ext import commands

from cogs.middleware import InteractionMiddleware
from cogs.router import on_table_button
from cogs.table_context import ChannelContext
from cogs.tables.lobby_splitter import LobbySplitter
from cogs.threads import find_thread_refusal
from sessions.state.stages import Lobby, Playing
from sessions.transitions import lobby
from ui.ids import ButtonId
from ui.table.hand import HandRequest
from ui.table.host_panel import TOO_FEW_SCREEN


class LobbyCog(commands.Cog):
    def __init__(self, middleware: InteractionMiddleware, splitter: LobbySplitter) -> None:
        self._middleware = middleware
        self._splitter = splitter

    @on_table_button("join")
    async def handle_join(self, ctx: ChannelContext, button: ButtonId) -> None:
        await join_lobby(self._middleware, ctx)

    @on_table_button("leave")
    async def handle_leave(self, ctx: ChannelContext, button: ButtonId) -> None:
        await ctx.commit(lambda draft: lobby.leave_lobby(draft, ctx.user_id))
        await ctx.acknowledge()

    @on_table_button("start")
    async def handle_start(self, ctx: ChannelContext, button: ButtonId) -> None:
        session = ctx.session
        if session.table.occupied_seats and len(session.table.seats) < session.game.seat_range[0]:
            await ctx.commit(lambda draft: lobby.require_host(draft, ctx.request.actor))
            await ctx.show_hand(HandRequest(TOO_FEW_SCREEN))
            return
        fits_one_table = len(session.table.participant_ids) <= session.game.seat_range[-1]
        if fits_one_table or find_thread_refusal(ctx.request, session.table):
            await ctx.commit(lambda draft: lobby.start_game(draft, ctx.request.actor))
        else:
            await self._splitter.split_lobby(ctx)
        if isinstance(session.table.stage, Playing) and session.find_seat(ctx.user_id) is not None:
            await ctx.respond_after_change()
        else:
            await ctx.acknowledge()

    @on_table_button("start-computers")
    async def handle_start_with_computers(self, ctx: ChannelContext, button: ButtonId) -> None:
        await ctx.commit(lambda draft: lobby.start_with_computers(draft, ctx.request.actor))
        await ctx.show_hand()

    @on_table_button("play-next")
    async def handle_play_next(self, ctx: ChannelContext, button: ButtonId) -> None:
        if isinstance(ctx.session.table.stage, Lobby):
            await join_lobby(self._middleware, ctx)
        elif ctx.session.find_seat(ctx.user_id) is not None:
            await ctx.show_hand()
        else:
            async with self._middleware.lock_player(ctx.request) as player:
                await ctx.commit(lambda draft: lobby.join_waitlist(draft, player))
            await ctx.show_text("seat-next-game")


async def join_lobby(middleware: InteractionMiddleware, ctx: ChannelContext) -> None:
    thread_refusal = find_thread_refusal(ctx.request, ctx.session.table)
    async with middleware.lock_player(ctx.request) as player:
        await ctx.commit(lambda draft: lobby.join_lobby(draft, player, thread_refusal))
    if not ctx.session.is_waiting(ctx.user_id):
        await ctx.show_hand()
    elif thread_refusal is not None:
        await ctx.show_text("seat-next-game", thread_refusal)
    else:
        needs_split = len(ctx.session.table.participant_ids) > ctx.session.game.seat_range[-1]
        await ctx.show_text("seat-in-the-crowd" if needs_split else "seat-next-game")
