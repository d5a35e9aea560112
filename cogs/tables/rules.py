"""Shows a game's rules, paginated."""

from dataclasses import dataclass
from typing import Any

import discord
from discord.ext import commands

from cogs.middleware import Access, InteractionMiddleware
from cogs.router import on_button
from cogs.table_context import TableFinder
from messaging.request import Request
from sessions.errors import RefusedError
from storage.settings import GuildSettingsStore
from ui.components import TABLE_ACCENT, build_container, build_divider, build_rows, build_text, format_subtext
from ui.context import RenderContext
from ui.ids import NUMBER_PATTERN, ButtonId
from ui.message import Message
from ui.pager import paginate_text
from ui.presenter import AnyPresenter
from ui.sizes import MAX_HEIGHT_PIXELS, ROW_HEIGHT, estimate_height
from ui.table.deadline import format_deadline_lines
from ui.table.renderer import RendererFactory

_RULES_VERB = "rules"


@dataclass(eq=False, kw_only=True)
class RulesCog(commands.Cog):
    middleware: InteractionMiddleware
    finder: TableFinder
    guild_settings: GuildSettingsStore
    renderers: RendererFactory

    async def handle_rules_command(self, interaction: discord.Interaction, game: str, preset: str | None) -> None:
        """Show the rules of `preset`, or else of the channel's table, or else the guild's defaults."""
        async with self.middleware.handle_interaction(interaction) as request:
            await self._show_rules(request, self.renderers.presenters[game], preset or "", 0)

    @on_button(_RULES_VERB, access=Access.ANYONE)
    async def handle_page(self, request: Request, button: ButtonId) -> None:
        game, preset, page_index = button.parse_argument(r"\w+", r"[\w-]*", NUMBER_PATTERN)
        presenter = self.renderers.presenters.get(game)
        if presenter is None or (preset and preset not in presenter.game.presets):
            raise RefusedError("refused-malformed")
        await self._show_rules(request, presenter, preset, int(page_index))

    async def _show_rules(self, request: Request, presenter: AnyPresenter, preset: str, page_index: int) -> None:
        game, translate, session = presenter.game, request.translate, await self.finder.find_in_channel(request)
        if preset:
            rules, source_label = game.presets[preset], translate(f"{game.name}-rules-of-{preset}")
        elif session is not None and session.game is game:
            rules, source_label = session.table.options.rules, translate("rules-of-this-table")
        else:
            rules = self.guild_settings.get_settings(request.guild_id).get_rules(game)
            source_label = translate("rules-of-this-server")
        if session is not None:
            view = session.build_view(session.find_seat(request.user_id))
            source_label = "\n".join([source_label, *format_deadline_lines(view, translate)])
        context = RenderContext(translate, (), emojis=self.renderers.get_emojis(request.preference.card_names))
        await request.respond_privately(render_rules(presenter, rules, source_label, context, preset, page_index))


def render_rules(
    presenter: AnyPresenter,
    rules: Any,
    source_label: str,
    context: RenderContext,
    preset: str = "",
    page_index: int = 0,
) -> Message:
    game, translate = presenter.game.name, context.translate
    header = [
        build_text(f"## {translate('rules-title', game=translate(f'{game}-name'))}", format_subtext(source_label)),
        build_divider(),
    ]
    available_height = MAX_HEIGHT_PIXELS - estimate_height([build_container(header)]) - ROW_HEIGHT
    lines = presenter.format_rules_page(rules, context).splitlines()
    page_text, page = paginate_text(lines, available_height, page_index)
    page_buttons = page.build_buttons(lambda index: ButtonId("", _RULES_VERB, f"{game}:{preset}:{index}"), translate)
    return Message([build_container([*header, build_text(page_text), *build_rows(page_buttons)], TABLE_ACCENT)])
