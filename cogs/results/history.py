"""`/history`, and striking a game from the results. All responses are ephemeral."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.results import history_messages as messages
from cogs.results.history_messages import CONFIRM_STEP, PROMPT_STEP, UNDO_STEP
from cogs.results.recounts import RecountRunner
from cogs.router import on_button
from messaging.commands import get_locale_str
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.session import TableSession
from storage.database import Database
from storage.results import history, recount
from storage.results.history import FinishedGame
from ui.ids import NUMBER_PATTERN, ButtonId
from ui.pager import Page
from ui.table.renderer import RendererFactory, TableRenderer

_TABLE_ID_PATTERN = "[0-9a-z]{1,16}"


@dataclass(eq=False, kw_only=True)
class HistoryCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    tables: TableRepository
    renderers: RendererFactory
    recounts: RecountRunner

    @app_commands.command(description=get_locale_str("command-history"), extras=ANYONE_ACCESS)
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await self._show_list(request, 0)

    @on_button(messages.LIST_VERB, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        await self._show_list(request, button.int_argument)

    @on_button(messages.GAME_VERB, access=Access.ANYONE)
    async def handle_game(self, request: Request, button: ButtonId) -> None:
        list_page, table_id = button.parse_argument(NUMBER_PATTERN, _TABLE_ID_PATTERN)
        await self._show_game(request, int(list_page), table_id)

    @on_button(messages.SEED_VERB, access=Access.ANYONE)
    async def handle_seed(self, request: Request, button: ButtonId) -> None:
        list_page, table_id = button.parse_argument(NUMBER_PATTERN, _TABLE_ID_PATTERN)
        renderer = self._create_renderer(request, await self._load_session(request, table_id))
        await request.respond_privately(messages.render_seed_page(renderer, int(list_page)))

    @on_button(messages.SHEETS_VERB, access=Access.ANYONE)
    async def handle_sheets(self, request: Request, button: ButtonId) -> None:
        list_page, table_id, page_index = button.parse_argument(NUMBER_PATTERN, _TABLE_ID_PATTERN, NUMBER_PATTERN)
        renderer = self._create_renderer(request, await self._load_session(request, table_id))
        await request.respond_privately(messages.render_score_sheets(renderer, int(list_page), int(page_index)))

    @on_button(messages.STRIKE_VERB)
    async def handle_strike(self, request: Request, button: ButtonId) -> None:
        list_page, table_id, step = button.parse_argument(
            NUMBER_PATTERN, _TABLE_ID_PATTERN, f"{PROMPT_STEP}|{CONFIRM_STEP}|{UNDO_STEP}"
        )
        if not request.can_manage_guild:
            raise RefusedError("refused-cannot-strike")
        game = await self._load_summary(request, table_id)
        if step == PROMPT_STEP:
            await request.respond_privately(messages.render_strike_prompt(game, int(list_page), request.translate))
            return
        await recount.set_struck(self.database, request.guild_id, table_id, struck=step == CONFIRM_STEP)
        await self.recounts.run_pending()
        await self._show_game(request, int(list_page), table_id)

    async def _show_list(self, request: Request, page_index: int) -> None:
        game_count = await history.count_games(self.database, request.guild_id)
        page = Page.from_request(game_count, page_index, messages.PAGE_SIZE)
        past_games = await history.list_games(self.database, request.guild_id, page.start, page.size)
        message = messages.render_game_list(past_games, page, self.tables.games, request.translate)
        await request.respond_privately(message)

    async def _show_game(self, request: Request, list_page: int, table_id: str) -> None:
        game, translate = await self._load_summary(request, table_id), request.translate
        extra_buttons = [messages.build_strike_button(game, list_page, translate)] if request.can_manage_guild else []
        if not game.has_record:
            await request.respond_privately(messages.render_pruned_game(game, list_page, extra_buttons, translate))
            return
        session = await self._load_session(request, table_id)
        renderer = self._create_renderer(request, session)
        review_buttons = renderer.build_review_buttons() if session.has_played(request.user_id) else []
        await request.respond_privately(messages.render_game(renderer, list_page, [*review_buttons, *extra_buttons]))

    async def _load_summary(self, request: Request, table_id: str) -> FinishedGame:
        if (game := await history.find_game(self.database, request.guild_id, table_id)) is None:
            raise RefusedError("history-no-such-game")
        return game

    async def _load_session(self, request: Request, table_id: str) -> TableSession:
        # Check the guild's history first, so that `table_id` cannot load a foreign or unfinished game.
        if not (await self._load_summary(request, table_id)).has_record:
            raise RefusedError("history-pruned")
        return await self.tables.load_finished(table_id)

    def _create_renderer(self, request: Request, session: TableSession) -> TableRenderer:
        return self.renderers.create_for_user(session, request.user_id, request.preference, request.locale)
