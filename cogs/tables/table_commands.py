"""`/table`, the equivalent `Menu` button, and the buttons of their prompts and ballots."""

from dataclasses import dataclass
from typing import cast, get_args

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, SEATED_ACCESS, Access, InteractionMiddleware, require_permissions
from cogs.router import on_button, on_table_button
from cogs.table_context import ChannelContext, TableFinder
from cogs.tables.game_list import GameListCog
from messaging.commands import get_locale_str
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.state.stages import Lobby, Motion
from sessions.transitions import lobby, seating, votes
from ui.components import Style
from ui.ids import MENU, ButtonId
from ui.message import Message, build_text_message
from ui.table.deadline import format_deadline_lines
from ui.table.hand import HandRequest, create_notice
from ui.table.menu import render_menu
from ui.table.renderer import RendererFactory, TableRenderer


@dataclass(eq=False, kw_only=True)
class TableCog(commands.GroupCog, group_name="table", group_description=get_locale_str("command-table")):
    middleware: InteractionMiddleware
    finder: TableFinder
    game_list: GameListCog
    renderers: RendererFactory

    @app_commands.command(description=get_locale_str("command-table-show"), extras=SEATED_ACCESS)
    async def show(self, interaction: discord.Interaction) -> None:
        async with (
            self.middleware.handle_interaction(interaction) as request,
            self.finder.enter_channel_table(request) as ctx,
        ):
            await _show_table(ctx)

    @app_commands.command(description=get_locale_str("command-table-leave"), extras=SEATED_ACCESS)
    async def leave(self, interaction: discord.Interaction) -> None:
        async with (
            self.middleware.handle_interaction(interaction) as request,
            self.finder.enter_channel_table(request, prefer_user_table=True) as ctx,
        ):
            await _prompt_leave(ctx)

    @app_commands.command(description=get_locale_str("command-table-kick"), extras=SEATED_ACCESS)
    @app_commands.describe(player=get_locale_str("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with (
            self.middleware.handle_interaction(interaction) as request,
            self.finder.enter_channel_table(request) as ctx,
        ):
            kick_player = lobby.kick_player if isinstance(ctx.session.table.stage, Lobby) else votes.kick_player
            await ctx.commit(lambda draft: kick_player(draft, request.actor, player.id))
            await request.respond_with_text("done-kick")

    @app_commands.command(description=get_locale_str("command-table-pause"), extras=SEATED_ACCESS)
    async def pause(self, interaction: discord.Interaction) -> None:
        async with (
            self.middleware.handle_interaction(interaction) as request,
            self.finder.enter_channel_table(request) as ctx,
        ):
            await _propose_motion(ctx, "pause")

    @app_commands.command(description=get_locale_str("command-table-resume"), extras=ANYONE_ACCESS)
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            self.middleware.require_allowed_channel(request)
            await self.game_list.show_games(request, 0, only_paused=True)

    @app_commands.command(description=get_locale_str("command-table-end"), extras=SEATED_ACCESS)
    async def end(self, interaction: discord.Interaction) -> None:
        async with (
            self.middleware.handle_interaction(interaction) as request,
            self.finder.enter_channel_table(request, prefer_user_table=True) as ctx,
        ):
            await _prompt_end(ctx)

    @on_table_button(MENU, access=Access.ANYONE)
    async def handle_menu(self, ctx: ChannelContext, button: ButtonId) -> None:
        """Respond with a new message, so that the hand is not replaced."""
        request = ctx.request
        renderer = self.renderers.create_for_user(ctx.session, ctx.user_id, request.preference, request.locale)
        renderer.install_link = request.install_url
        handle = await request.responder.send_private(render_menu(renderer))
        request.private_messages.notify_response(ctx.user_id, handle)

    @on_table_button("show-table", "ask-leave", "ask-end")
    async def handle_menu_action(self, ctx: ChannelContext, button: ButtonId) -> None:
        if ctx.session.table.has_ended:
            raise RefusedError("refused-ended")
        await {"show-table": _show_table, "ask-leave": _prompt_leave, "ask-end": _prompt_end}[button.verb](ctx)

    @on_table_button("quit")
    async def handle_quit(self, ctx: ChannelContext, button: ButtonId) -> None:
        await _leave_table(ctx)

    @on_button("cancel", access=Access.ANYONE)
    async def handle_cancel(self, request: Request, button: ButtonId) -> None:
        await request.respond_with_text("done-cancelled")

    @on_table_button("propose")
    async def handle_propose(self, ctx: ChannelContext, button: ButtonId) -> None:
        if button.argument not in get_args(Motion):
            raise RefusedError("refused-malformed")
        await _propose_motion(ctx, cast(Motion, button.argument))

    @on_table_button("agree", "object")
    async def handle_vote(self, ctx: ChannelContext, button: ButtonId) -> None:
        vote_number, agree = button.int_argument, button.verb == "agree"
        await ctx.commit(lambda draft: votes.cast_vote(draft, ctx.user_id, vote_number, is_yes=agree))
        await ctx.acknowledge()

    @on_table_button("take-over", "deal-in")
    async def handle_seat_request(self, ctx: ChannelContext, button: ButtonId) -> None:
        seat = button.int_argument if button.verb == "take-over" else None
        async with self.middleware.lock_player(ctx.request) as player:
            await ctx.commit(lambda draft: votes.request_seat(draft, player, seat))
        await ctx.show_hand(HandRequest(notice=create_notice("vote-opened") if ctx.session.table.vote else None))


async def _show_table(ctx: ChannelContext) -> None:
    require_permissions(ctx.request)
    if not ctx.session.table.has_public_messages:
        await ctx.show_hand()
        return
    await ctx.request.respond_with_text("done-shown")
    ctx.repost_table()


async def _prompt_leave(ctx: ChannelContext) -> None:
    if isinstance(ctx.session.table.stage, Lobby) or ctx.session.is_waiting(ctx.user_id):
        await _leave_table(ctx)
    else:
        ctx.session.require_seat(ctx.user_id)
        await ctx.show_prompt(_render_leave_prompt)


async def _prompt_end(ctx: ChannelContext) -> None:
    session, actor = ctx.session, ctx.request.actor
    if isinstance(session.table.stage, Lobby):
        await ctx.commit(lambda draft: lobby.cancel_lobby(draft, actor))
        await ctx.show_closed()
        return
    needs_vote = not actor.is_moderator or session.can_have_played(ctx.user_id)
    if needs_vote and session.has_seat_finished(session.require_seat(ctx.user_id)):
        raise RefusedError("refused-not-still-in")
    has_more_hands = session.has_more_hands
    await ctx.show_prompt(lambda renderer: _render_end_prompt(renderer, has_more_hands=has_more_hands))


async def _leave_table(ctx: ChannelContext) -> None:
    await ctx.commit(lambda draft: seating.leave_table(draft, ctx.user_id))
    await ctx.request.respond_with_text("done-left")


async def _propose_motion(ctx: ChannelContext, motion: Motion) -> None:
    await ctx.commit(lambda draft: votes.propose_motion(draft, ctx.request.actor, motion))
    vote = ctx.session.table.vote
    if motion == "finish":
        # This button is on the hand message, which must not be replaced by a prompt.
        await ctx.show_hand(HandRequest(notice=create_notice("vote-opened") if vote else None))
    elif vote is not None and vote.motion == motion:
        await ctx.show_text("vote-opened")
    elif motion == "abandon":
        await ctx.show_closed()
    elif motion == "pause" and ctx.session.find_seat(ctx.user_id) is not None:
        await ctx.show_hand()
    else:
        await ctx.show_text(f"done-{motion}")


def _render_end_prompt(renderer: TableRenderer, *, has_more_hands: bool) -> Message:
    buttons = [
        renderer.build_button("button-score", "propose", "score", Style.PRIMARY),
        renderer.build_button("button-abandon", "propose", "abandon", Style.DANGER),
        renderer.build_button("button-cancel", "cancel"),
    ]
    if renderer.table.event_id is not None or renderer.status.is_decided:
        del buttons[1]
    if has_more_hands:
        buttons.insert(0, renderer.build_button("button-after-hand", "propose", "after-hand", Style.PRIMARY))
    message_id = "end-question" if renderer.table.event_id is None else "end-question-in-tournament"
    lines = [renderer.translate(message_id), *format_deadline_lines(renderer.view, renderer.translate)]
    return build_text_message("\n".join(lines), *buttons)


def _render_leave_prompt(renderer: TableRenderer) -> Message:
    message_ids = ["leave-question", "leave-withdraws"] if renderer.table.event_id else ["leave-question"]
    return build_text_message(
        "\n".join([*map(renderer.translate, message_ids), *format_deadline_lines(renderer.view, renderer.translate)]),
        renderer.build_button("button-yes-leave", "quit", style=Style.DANGER),
        renderer.build_button("button-cancel", "cancel"),
    )
