"""`/games`, which lists a user's unfinished games, and the list for `/table resume`."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from cogs.table_context import PrivateTables
from messaging.commands import get_locale_str
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.stages import Lobby, Paused, PauseReason
from storage import player_store, snapshots
from storage.database import Database
from ui.components import (
    TABLE_ACCENT,
    Component,
    Style,
    build_container,
    build_link_button,
    build_rows,
    build_section,
    build_text,
    format_subtext,
    truncate_text,
)
from ui.ids import ButtonId
from ui.message import Message, format_countdown
from ui.names import escape_markdown
from ui.pager import Page
from ui.table.renderer import RendererFactory, TableRenderer
from ui.translator import Translator

PAGE_SIZE = 4
_GAMES_VERB, _PAUSED_PREFIX = "games", "paused:"
_MAX_NAMES_LENGTH = 26


@dataclass(eq=False, kw_only=True)
class GameListCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    tables: TableRepository
    private_tables: PrivateTables
    renderers: RendererFactory

    @app_commands.command(description=get_locale_str("command-games"), extras=ANYONE_ACCESS)
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await self.show_games(request, 0, only_paused=False)

    @on_button(_GAMES_VERB, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        page_index = button._replace(argument=button.argument.removeprefix(_PAUSED_PREFIX)).int_argument
        await self.show_games(request, page_index, only_paused=button.argument.startswith(_PAUSED_PREFIX))

    async def show_games(self, request: Request, page_index: int, *, only_paused: bool) -> None:
        """Show one page, loading only its paused games. In the bot's DM, include every guild."""
        include_all_guilds = request.is_bot_dm and not only_paused
        identities = await player_store.load_player_ids(self.database, request.user_id)
        player_ids = [
            player_id for guild_id, player_id in identities if include_all_guilds or guild_id == request.guild_id
        ]

        def get_sort_key(session: TableSession) -> tuple[bool, bool, float]:
            seat = session.find_seat(request.user_id)
            is_user_turn = seat is not None and session.status.current_seat == seat
            return not is_user_turn, session.table.progress is None, session.table.deadline or session.table.saved_at

        table_ids: list[str] = []
        entries: dict[str, Component] = {}
        if not only_paused:
            live_ids = []
            for player_id in player_ids:
                live_ids += await snapshots.list_live(self.database, player_id)
            live_sessions = await self.tables.load_readable(live_ids)
            entries = await self.private_tables.list_unfinished(request)
            table_ids = [*(session.id for session in sorted(live_sessions, key=get_sort_key)), *entries]
        for player_id in player_ids:
            table_ids += await snapshots.list_paused(self.database, player_id, include_waiting=not only_paused)
        if not table_ids:
            raise RefusedError("refused-nothing-paused" if only_paused else "refused-no-games")
        page = Page.from_request(len(table_ids), page_index, PAGE_SIZE)
        page_ids = page.get_items(table_ids)
        for session in await self.tables.load_readable(table_id for table_id in page_ids if table_id not in entries):
            renderer = self.renderers.create_for_user(session, request.user_id, request.preference, request.locale)
            is_unseen_here = session.table.channel.is_ephemeral_only and session.table.channel.id == request.channel_id
            entries[session.id] = render_game_entry(renderer, offer_resume=only_paused or is_unseen_here)
        page_entries = [entries[table_id] for table_id in page_ids if table_id in entries]
        await request.respond_privately(
            render_game_list(page_entries, page, request.translate, only_paused=only_paused)
        )


def render_game_list(entries: Sequence[Component], page: Page, translate: Translator, *, only_paused: bool) -> Message:
    page_buttons = page.build_buttons(
        lambda page_index: ButtonId("", _GAMES_VERB, f"{_PAUSED_PREFIX * only_paused}{page_index}"), translate
    )
    title = build_text(translate("resume-question" if only_paused else "games-title"))
    return Message([build_container([title, *entries, *build_rows(page_buttons)], TABLE_ACCENT)])


def render_game_entry(renderer: TableRenderer, *, offer_resume: bool) -> Component:
    stage, channel, translate = renderer.table.stage, renderer.table.channel, renderer.translate
    if isinstance(stage, Paused) and stage.reason is not PauseReason.UNREACHABLE:
        status_text = translate("games-paused", when=format_countdown(stage.paused_at))
    else:
        status_text = translate("games-lobby") if isinstance(stage, Lobby) else renderer.format_turn_line()
    if offer_resume:
        action_button = renderer.build_button("button-resume", "resume", style=Style.SUCCESS)
    else:
        action_button = build_link_button(translate("history-open"), channel.url)
    opponent_names = ", ".join(label for seat, label in enumerate(renderer.context.labels) if seat != renderer.seat)
    location = translate("games-in-a-dm") if channel.is_dm else f"<#{channel.id}>"
    details = f"{renderer.game_name} · {location}\n{escape_markdown(truncate_text(opponent_names, _MAX_NAMES_LENGTH))}"
    return build_section(build_text(status_text, format_subtext(details)), action_button)
