"""`/daily`, and the buttons of its menu and its result."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.daily import messages
from cogs.daily.attempt import PLAYER_SEAT, format_daily_id
from cogs.daily.tables import DailyContext, DailyTables
from cogs.middleware import InteractionMiddleware
from cogs.router import on_button
from messaging.commands import build_game_choices, get_locale_str
from messaging.request import Request
from messaging.transport import Transport, get_time
from sessions.errors import RefusedError
from storage import dailies
from storage.dailies import AttemptKey
from storage.database import Database
from storage.results.periods import to_day_number
from ui.ids import DAILY_MENU, ButtonId
from ui.message import build_text_message
from ui.table.hand import HandRequest
from ui.table.renderer import RendererFactory


@dataclass(eq=False, kw_only=True)
class DailyCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    tables: DailyTables
    renderers: RendererFactory
    transport: Transport

    def __post_init__(self) -> None:
        app_commands.choices(game=build_game_choices(self.tables.games))(self.daily)

    @app_commands.command(description=get_locale_str("command-daily"))
    @app_commands.describe(game=get_locale_str("option-daily-game"))
    async def daily(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            if game is None:
                await self._show_menu(request)
            else:
                table_id = format_daily_id(to_day_number(get_time()), game)
                ctx = await self.tables.enter_attempt(request, table_id, can_begin=True)
                await ctx.show_hand()

    @on_button(messages.DAILY_VERB)
    async def handle_daily(self, request: Request, button: ButtonId) -> None:
        can_begin = button.argument == messages.BEGIN_ACTION
        ctx = await self.tables.enter_attempt(request, button.table_id, can_begin=can_begin)
        if ctx.attempt.standing is None:
            await ctx.show_hand()
        elif button.argument == messages.SHARE_ACTION:
            await self._share_result(ctx)
        else:
            await ctx.show_hand(HandRequest(button.argument))

    @on_button(DAILY_MENU)
    async def handle_menu(self, request: Request, button: ButtonId) -> None:
        await self._show_menu(request)

    async def _show_menu(self, request: Request) -> None:
        today = to_day_number(get_time())
        rows_by_day_and_game = {
            (day, game): await dailies.load_attempt(self.database, AttemptKey(request.user_id, day, game))
            for day in (today, today - 1)
            for game in self.tables.games
        }
        streak = await dailies.count_streak(self.database, request.user_id, today)
        await request.respond_privately(messages.render_menu(rows_by_day_and_game, today, streak, request.translate))

    async def _share_result(self, ctx: DailyContext) -> None:
        request = ctx.request
        if not await dailies.claim_share(self.database, ctx.attempt.key, request.guild_id):
            raise RefusedError("refused-daily-shared")
        today = to_day_number(get_time())
        streak = await dailies.count_streak(self.database, ctx.user_id, today)
        renderer = self.renderers.create_for_seat(ctx.session, PLAYER_SEAT, request.translate_public)
        message = messages.render_shared_result(renderer, ctx.attempt, streak, today)
        responder = request.responder
        handle = await responder.send_public(message) or await self.transport.send_follow_up(
            responder.token, message, ephemeral=False
        )
        if handle.is_ephemeral:
            await dailies.release_share(self.database, ctx.attempt.key, request.guild_id)
            await self.transport.edit_message(handle, build_text_message(request.translate("turned-private")))
