"""`/leaderboard`."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, cast

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from messaging.commands import build_game_choices, get_locale_str
from messaging.request import Request
from messaging.transport import get_time
from sessions.errors import RefusedError
from storage.database import Database
from storage.results.leaderboard import LeaderboardEntrant, LeaderboardKey, load_entrants
from storage.results.periods import PERIODS, Period
from storage.results.ratings import PROVISIONAL_GAME_COUNT
from ui.boards import Board, build_board_page
from ui.components import (
    FINISHED_ACCENT,
    Component,
    build_button,
    build_container,
    build_divider,
    build_rows,
    build_text,
    format_subtext,
)
from ui.ids import NUMBER_PATTERN, ButtonId
from ui.message import Message
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.translator import Translator

PAGE_SIZE = 10
_SUMMARY_ROW_COUNT = 3
_PAGE_VERB = "board"


class BoardSection(NamedTuple):
    query: LeaderboardKey
    board: Board[LeaderboardEntrant]
    solo_board: Board[LeaderboardEntrant] | None = None
    """The top rows for uncontested games, shown below the first page of `board`."""

    @property
    def has_rows(self) -> bool:
        return bool(self.board.rows or (self.solo_board and self.solo_board.rows))


class LeaderboardCog(commands.Cog):
    def __init__(self, middleware: InteractionMiddleware, database: Database, game_names: Collection[str]) -> None:
        self._middleware = middleware
        self._database = database
        self._game_names = game_names
        period_choices = [
            app_commands.Choice[str](name=get_locale_str(f"board-{name}"), value=name) for name in PERIODS
        ]
        app_commands.choices(game=build_game_choices(game_names), period=period_choices)(self.leaderboard)

    @app_commands.command(description=get_locale_str("command-leaderboard"), extras=ANYONE_ACCESS)
    @app_commands.describe(game=get_locale_str("option-game"), period=get_locale_str("option-period"))
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: Period = "all"
    ) -> None:
        async with self._middleware.handle_interaction(interaction) as request:
            await self._middleware.update_stored_name(request)
            translate = request.translate_public
            sections = [
                await self._load_section(request, LeaderboardKey(request.guild_id, name, period, True), 0, translate)
                for name in ([game] if game else self._game_names)
            ]
            await request.respond_publicly(render_leaderboard(sections, translate))

    @on_button(_PAGE_VERB, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        """Respond ephemerally, so that the public message does not change for other readers."""
        game, period, contested, page_index = button.parse_argument(r"\w+", "|".join(PERIODS), "[01]", NUMBER_PATTERN)
        if game not in self._game_names:
            raise RefusedError("refused-malformed")
        await self._middleware.update_stored_name(request)
        query = LeaderboardKey(request.guild_id, game, cast(Period, period), contested == "1")
        section = await self._load_section(request, query, int(page_index), request.translate)
        await request.respond_privately(render_leaderboard([section], request.translate))

    async def _load_section(
        self, request: Request, query: LeaderboardKey, page_index: int, translate: Translator
    ) -> BoardSection:
        board = await load_board(self._database, query, get_time(), page_index, PAGE_SIZE, request.user_id, translate)
        if not query.contested or board.page.page_index:
            return BoardSection(query, board)
        solo_query = query._replace(contested=False)
        solo_board = await load_board(
            self._database, solo_query, get_time(), 0, _SUMMARY_ROW_COUNT, request.user_id, translate
        )
        return BoardSection(query, board, solo_board)


async def load_board(
    database: Database,
    query: LeaderboardKey,
    timestamp: float,
    page_index: int,
    page_size: int,
    viewer_id: int,
    translate: Translator,
) -> Board[LeaderboardEntrant]:
    all_entrants = await load_entrants(database, query, timestamp)
    # A large guild's board takes too long to sort on the event loop.
    return await asyncio.to_thread(
        build_board_page, all_entrants, partial(_get_rank_key, query), page_index, page_size, viewer_id, translate
    )


def _get_rank_key(query: LeaderboardKey, entrant: LeaderboardEntrant) -> tuple[int, ...]:
    if query.period != "all":
        return -entrant.wins, -entrant.opponents_beaten, entrant.games
    return entrant.mu is None, -round(entrant.mu or 0), -entrant.wins, entrant.games


def render_leaderboard(sections: Sequence[BoardSection], translate: Translator) -> Message:
    """Render `sections`. If several exceed the maximum height, render only the top rows of each."""
    full_message = _render_sections(sections, _render_section, translate)
    if len(sections) == 1 or estimate_height(full_message.components) <= MAX_HEIGHT_PIXELS:
        return full_message
    return _render_sections(sections, _render_section_summary, translate)


def _render_sections(
    sections: Sequence[BoardSection],
    render_section: Callable[[BoardSection, Translator], list[Component]],
    translate: Translator,
) -> Message:
    query = sections[0].query
    subtitle = translate(f"board-{query.period}-order" if query.contested else f"board-{query.period}")
    components = [build_text(f"## {translate('board-title')}", format_subtext(subtitle))]
    for section in sorted(sections, key=lambda candidate: (not candidate.board.rows, not candidate.has_rows)):
        components += [build_divider(), *render_section(section, translate)]
    ratings = (row.entrant.rating for section in sections for row in section.board.rows)
    if any(rating and rating.is_provisional for rating in ratings):
        note = format_subtext(translate("board-provisional", games=PROVISIONAL_GAME_COUNT))
        components += [build_divider(), build_text(note)]
    return Message([build_container(components, FINISHED_ACCENT)])


def _render_section_summary(section: BoardSection, translate: Translator) -> list[Component]:
    query, board, _ = section
    if not board.rows:
        return _render_section(section, translate)
    lines = board.take_top(_SUMMARY_ROW_COUNT).format_lines(
        lambda entrant: (_format_details(query, translate, entrant)[0], None)
    )
    show_all_button = build_button(translate("board-more"), _build_page_id(query, 0))
    return [build_text(f"### {translate(f'{query.game}-name')}", *lines), *build_rows([show_all_button])]


def _render_section(section: BoardSection, translate: Translator) -> list[Component]:
    query, board, solo_board = section
    lines = [f"### {translate(f'{query.game}-name')}", *_format_rows(query, board, translate)]
    if not section.has_rows:
        lines.append(format_subtext(translate("board-empty", command=query.game, period=query.period)))
    buttons = board.page.build_buttons(partial(_build_page_id, query), translate)
    if not query.contested:
        buttons.append(build_button(translate("board-back"), _build_page_id(query._replace(contested=True), 0)))
    components = [build_text(*lines), *build_rows(buttons)]
    if solo_board and solo_board.rows:
        solo_query = query._replace(contested=False)
        components.append(build_text(*_format_rows(solo_query, solo_board, translate)))
        if solo_board.page.page_count > 1:
            components += build_rows([build_button(translate("board-more"), _build_page_id(solo_query, 0))])
    return components


def _format_rows(query: LeaderboardKey, board: Board[LeaderboardEntrant], translate: Translator) -> list[str]:
    heading = [] if query.contested else [format_subtext(f"**{translate('board-solo')}**")]
    return [*heading, *board.format_lines(partial(_format_details, query, translate))]


def _format_details(
    query: LeaderboardKey, translate: Translator, entrant: LeaderboardEntrant
) -> tuple[str | None, str]:
    """Return the ranking value, shown next to the name, and the detail line shown below it."""
    rating = None if entrant.rating is None else f"{entrant.rating.value}{'?' * entrant.rating.is_provisional}"
    if query.period == "all":
        record = translate("board-record", wins=entrant.wins, games=entrant.games)
        return rating, f"{record} · {entrant.wins / entrant.games:.0%}"
    details = [translate("board-games", games=entrant.games)]
    details += [translate("board-beaten", people=entrant.opponents_beaten)] if query.contested else []
    details += [translate("board-rating", rating=rating)] if rating else []
    return translate("board-wins", wins=entrant.wins), " · ".join(details)


def _build_page_id(query: LeaderboardKey, page_index: int) -> str:
    return str(ButtonId("", _PAGE_VERB, f"{query.game}:{query.period}:{int(query.contested)}:{page_index}"))
