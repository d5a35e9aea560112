"""`/help` and `/about`."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from cogs.services import ServicesBot
from cogs.table_context import TableFinder
from messaging.commands import get_locale_str
from messaging.request import Request
from ui.components import TABLE_ACCENT, Component, Style, build_button, build_container, build_rows, build_text
from ui.ids import ButtonId
from ui.lesson import LESSON_VERB
from ui.message import Message
from ui.pager import paginate_text
from ui.presenter import AnyPresenter
from ui.sizes import (
    MAX_HEIGHT_PIXELS,
    ROW_HEIGHT,
    SMALL_LINE_HEIGHT,
    estimate_height,
    pack_button_rows,
    truncate_to_height,
)
from ui.table.renderer import RendererFactory, TableRenderer
from ui.translator import Translator, format_start_commands

_HELP_VERB = "help"
_MAX_RULES_HEIGHT_PIXELS = 8 * SMALL_LINE_HEIGHT


@dataclass(eq=False, kw_only=True)
class HelpCog(commands.Cog):
    middleware: InteractionMiddleware
    finder: TableFinder
    renderers: RendererFactory
    version: str
    support_url: str | None

    @app_commands.command(description=get_locale_str("command-help"), extras=ANYONE_ACCESS)
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await self._show_help(request, 0)

    @app_commands.command(description=get_locale_str("command-about"), extras=ANYONE_ACCESS)
    async def about(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await request.respond_privately(render_about(self.version, self.support_url, request.translate))

    @on_button(_HELP_VERB, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        await self._show_help(request, button.int_argument)

    async def _show_help(self, request: Request, page_index: int) -> None:
        session = await self.finder.find_in_channel(request)
        renderer = None if session is None else self.renderers.create_for_seat(session, None, request.translate)
        presenters, has_events = self.renderers.presenters, request.channel.has_bot
        message = render_help(presenters, renderer, request.translate, page_index, has_events=has_events)
        await request.respond_privately(message)


def render_help(
    presenters: Mapping[str, AnyPresenter],
    renderer: TableRenderer | None,
    translate: Translator,
    page_index: int = 0,
    *,
    has_events: bool = True,
) -> Message:
    translate = translate if renderer is None else renderer.translate
    rules_commands = ", ".join(f"`/{game} rules`" for game in presenters)
    lines = translate("help", starts=format_start_commands(presenters, translate), rules=rules_commands).splitlines()
    lines = [line for line in lines if has_events or "`/event" not in line]
    if renderer is not None:
        summary = renderer.presenter.format_rules_summary(renderer.table.options.rules, translate)
        rules = truncate_to_height(summary, _MAX_RULES_HEIGHT_PIXELS)
        lines += translate("help-here", game=renderer.game_name, rules=rules).splitlines()
    lesson_menu = _build_lesson_menu(presenters, translate)
    available_height = MAX_HEIGHT_PIXELS - estimate_height([build_container(lesson_menu)]) - ROW_HEIGHT
    page_text, page = paginate_text(lines, available_height, page_index)
    page_buttons = page.build_buttons(lambda index: ButtonId("", _HELP_VERB, str(index)), translate)
    return Message([build_container([build_text(page_text), *lesson_menu, *build_rows(page_buttons)], TABLE_ACCENT)])


def _build_lesson_menu(presenters: Mapping[str, AnyPresenter], translate: Translator) -> list[Component]:
    buttons = [
        build_button(translate(f"{game}-name"), str(ButtonId("", LESSON_VERB, f"{game}:0")), Style.SUCCESS)
        for game, presenter in presenters.items()
        if presenter.lesson is not None
    ]
    heading = build_text(f"### {translate('button-how-to-play')}")
    return [heading, *pack_button_rows(buttons)] if buttons else []


def render_about(version: str, support_url: str | None, translate: Translator) -> Message:
    support = support_url and translate("about-support", link=f"<{support_url}>")
    text = build_text(f"## Cardtable {version}", translate("about-privacy"), support)
    return Message([build_container([text], TABLE_ACCENT)])


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    cog = HelpCog(
        middleware=services.middleware,
        finder=services.finder,
        renderers=services.renderers,
        version=services.version,
        support_url=services.support_url,
    )
    await bot.add_cog(cog)
