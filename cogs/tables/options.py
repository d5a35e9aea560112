"""The handlers of the lobby's `Options`: the host's panel and its pages, and a guest's view of the rules."""

from collections.abc import Mapping
from functools import partial

from discord.ext import commands

from cogs.router import on_table_button
from cogs.rules_editor import RulesEdit, RulesEditor
from cogs.table_context import ChannelContext
from sessions.draft import Draft, TableChange
from sessions.errors import RefusedError
from sessions.state.seats import LEVELS
from sessions.state.table import Table
from sessions.transitions import deadlines, lobby
from ui.ids import ButtonId
from ui.presenter import AnyPresenter
from ui.rule_option import CUSTOM_MODE, find_mode_name
from ui.table.hand import HandRequest, create_notice
from ui.table.host_panel import HOST_SCREEN
from ui.table.lobby import render_table_rules
from ui.table.options import (
    SCREEN_PREFIX,
    TABLE_PAGE,
    TIMEOUT_BY_VALUE,
    TOGGLE_VALUES,
    TURN_TIMEOUT,
    create_lobby_id_builder,
)


class OptionsCog(commands.Cog):
    def __init__(self, presenters: Mapping[str, AnyPresenter]) -> None:
        self._presenters = presenters

    @on_table_button("options")
    async def handle_open(self, ctx: ChannelContext, button: ButtonId) -> None:
        if ctx.request.actor.is_moderator or ctx.session.find_player_id(ctx.user_id) == ctx.session.table.host_id:
            await _show_host_screen(ctx, HOST_SCREEN)
        else:
            await ctx.show_prompt(lambda renderer: render_table_rules(renderer, 0))

    @on_table_button("terms")
    async def handle_rules_page(self, ctx: ChannelContext, button: ButtonId) -> None:
        page_index = button.int_argument
        await ctx.show_prompt(lambda renderer: render_table_rules(renderer, page_index))

    @on_table_button("mode")
    async def handle_mode(self, ctx: ChannelContext, button: ButtonId) -> None:
        """Set the selected mode. Custom rules are replaced only by the confirmation button, whose id names the mode."""
        table, mode_name = ctx.session.table, button.argument or ctx.request.selected_value or ""
        modes = self._presenters[table.game].modes
        if mode_name == CUSTOM_MODE:
            await _show_host_screen(ctx, HOST_SCREEN)
        elif mode_name not in modes:
            raise RefusedError("refused-malformed")
        elif not button.argument and find_mode_name(modes, table.options.rules) == CUSTOM_MODE:
            await _show_host_screen(ctx, HOST_SCREEN + mode_name)
        else:
            await _edit_lobby(ctx, lambda draft: lobby.set_rules(draft, ctx.request.actor, modes[mode_name].rules))

    @on_table_button("add-computer")
    async def handle_add_computer(self, ctx: ChannelContext, button: ButtonId) -> None:
        await _edit_lobby(ctx, lambda draft: lobby.add_computer(draft, ctx.request.actor))

    @on_table_button("remove-computer")
    async def handle_remove_computer(self, ctx: ChannelContext, button: ButtonId) -> None:
        await _edit_lobby(ctx, lambda draft: lobby.remove_computer(draft, ctx.request.actor))

    @on_table_button("level")
    async def handle_level(self, ctx: ChannelContext, button: ButtonId) -> None:
        level = next((candidate for candidate in LEVELS if candidate == ctx.request.selected_value), None)
        if level is None:
            raise RefusedError("refused-malformed")
        await _edit_lobby(ctx, lambda draft: lobby.set_computer_level(draft, ctx.request.actor, level))

    @on_table_button("no-seat")
    async def handle_host_without_seat(self, ctx: ChannelContext, button: ButtonId) -> None:
        await ctx.commit(lambda draft: lobby.remove_host_seat(draft, ctx.request.actor))
        await ctx.show_hand(HandRequest(HOST_SCREEN, create_notice("seat-running")))

    @on_table_button("set")
    async def handle_set(self, ctx: ChannelContext, button: ButtonId) -> None:
        option, actor = button.argument, ctx.request.actor
        if option in (TURN_TIMEOUT, "locked", "rated", "hints", "moments"):
            value = ctx.request.selected_value
            await ctx.commit(lambda draft: _set_table_option(lobby.begin_edit(draft, actor), option, value))
            await _show_options(ctx, TURN_TIMEOUT if option == TURN_TIMEOUT else TABLE_PAGE)
            return

        async def save_edit(edit: RulesEdit) -> None:
            def apply_edit(draft: Draft) -> None:
                options = lobby.begin_edit(draft, actor).options
                options.rules = edit(options.rules)

            await ctx.commit(apply_edit)

        await ctx.commit(lambda draft: lobby.require_host(draft, actor))
        table = ctx.session.table
        presenter, build_id = self._presenters[table.game], create_lobby_id_builder(table.id)
        editor = RulesEditor(
            ctx.request, presenter, table.options.rules, build_id, save_edit, partial(_show_options, ctx)
        )
        await editor.handle_argument(option)


def _set_table_option(table: Table, option: str, value: str | None) -> None:
    if value is None or value not in (TIMEOUT_BY_VALUE if option == TURN_TIMEOUT else TOGGLE_VALUES):
        raise RefusedError("refused-malformed")
    if option == TURN_TIMEOUT:
        table.options.turn_seconds, table.options.clock_asked_for = TIMEOUT_BY_VALUE[value], True
        deadlines.require_allowed_timeout(table)
    elif option == "locked":
        table.locked = TOGGLE_VALUES[value]
    elif option == "rated":
        table.options.rated = TOGGLE_VALUES[value]
    elif option == "moments":
        table.options.moments = TOGGLE_VALUES[value]
    else:
        table.options.hints = TOGGLE_VALUES[value]


async def _show_options(ctx: ChannelContext, page: str) -> None:
    await _show_host_screen(ctx, SCREEN_PREFIX + page)


async def _show_host_screen(ctx: ChannelContext, screen: str) -> None:
    await ctx.commit(lambda draft: lobby.require_host(draft, ctx.request.actor))
    await ctx.show_hand(HandRequest(screen))


async def _edit_lobby(ctx: ChannelContext, change: TableChange) -> None:
    await ctx.commit(change)
    await ctx.show_hand(HandRequest(HOST_SCREEN))
