"""`/hand` and the handlers of a hand message's buttons."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware, convert_to_refusal
from cogs.router import on_hand_button, on_table_button
from cogs.table_context import ChannelContext, PrivateTables, TableContext, TableFinder
from cogs.tables.resumer import GameResumer
from messaging.commands import get_locale_str
from messaging.request import Request
from sessions.draft import Draft
from sessions.errors import IllegalMoveError, RefusedError
from sessions.state.stages import Paused, Playing
from sessions.transitions import gameplay, pauses, seating
from storage.errors import StorageError
from ui.ids import ARRANGE, DETAILS, MOVE, SCREEN, ButtonId
from ui.message import build_text_message
from ui.names import escape_markdown
from ui.table import details
from ui.table.hand import HandRequest, NoticeFormatter, create_notice, render_hand
from ui.table.renderer import RendererFactory

DOUBLE_TAP_SECONDS = 0.7
"""A move this soon after the tap that rendered the hand is treated as a double tap."""


@dataclass(eq=False, kw_only=True)
class HandCog(commands.Cog):
    middleware: InteractionMiddleware
    finder: TableFinder
    private_tables: PrivateTables
    resumer: GameResumer
    renderers: RendererFactory
    double_tap_seconds: float

    @app_commands.command(description=get_locale_str("command-hand"), extras=ANYONE_ACCESS)
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            if (session := await self.finder.find_in_channel(request)) is not None:
                with self.finder.enter_table(request, session) as ctx:
                    await self._open_hand(ctx)
            elif unfinished_tables := await self.private_tables.list_unfinished(request):
                self.middleware.check_access(interaction, Access.PLAYERS)
                await self._open_hand(await self.private_tables.open_context(request, next(iter(unfinished_tables))))
            else:
                raise RefusedError("refused-no-table")

    @on_hand_button(MOVE)
    async def handle_move(self, ctx: TableContext, button: ButtonId) -> None:
        presenter = self.renderers.presenters[ctx.session.table.game]
        # An UNO call or catch has no `decision`, and is exempt from the double-tap check.
        is_turn_move = button.decision is not None
        if is_turn_move and await ctx.refuse_double_tap(self.double_tap_seconds):
            return

        def apply_move(draft: Draft) -> None:
            gameplay.play_move(
                draft, ctx.user_id, button.decision, lambda view: presenter.parse_move(view, button.argument)
            )

        try:
            await self.resumer.resume_implicitly(ctx)
            # The move is durable once this returns. Other messages are updated in the background.
            await ctx.commit(apply_move)
        except IllegalMoveError as move_error:
            violation = move_error.refusal
            await self._show_refusal(ctx, lambda renderer: presenter.format_refusal(violation, renderer.context))
        except (RefusedError, StorageError) as error:
            # The first tap of a double tap may have been committed while this one waited for the lock.
            if is_turn_move and await ctx.refuse_double_tap(self.double_tap_seconds):
                return
            refusal = convert_to_refusal(error)
            await self._show_refusal(ctx, lambda renderer: self.middleware.format_refusal(refusal, renderer.translate))
        else:
            await ctx.respond_after_change(HandRequest(played_label=_format_tapped_label(ctx.request)))

    @on_hand_button("hand", access=Access.ANYONE)
    async def handle_open_hand(self, ctx: TableContext, button: ButtonId) -> None:
        await self._open_hand(ctx)

    @on_hand_button(SCREEN)
    async def handle_screen(self, ctx: TableContext, button: ButtonId) -> None:
        seat = ctx.session.require_seat(ctx.user_id)
        if button.decision == ctx.session.get_decision_id(seat):
            # For a select menu, the selected values are appended to the screen name.
            await self._open_hand(ctx, button.argument + ",".join(ctx.request.data.get("values", ())))
        elif not await ctx.refuse_double_tap(self.double_tap_seconds):
            await self._show_refusal(ctx, create_notice(gameplay.get_stale_refusal(ctx.session.status, seat)))

    @on_hand_button(DETAILS, access=Access.ANYONE)
    async def handle_details(self, ctx: TableContext, button: ButtonId) -> None:
        await self.resumer.resume_implicitly(ctx, can_take_channel=False)
        screen = "" if button.argument == details.CLOSE else button.argument or details.POSITION
        await ctx.show_hand(HandRequest(screen))

    @on_hand_button("hint")
    async def handle_hint(self, ctx: TableContext, button: ButtonId) -> None:
        if not ctx.session.table.offers_hints:
            raise RefusedError("refused-no-hints")
        await self.resumer.resume_implicitly(ctx)
        await ctx.commit(lambda draft: gameplay.request_hint(draft, ctx.user_id))
        if ctx.session.status.current_seat == ctx.session.find_seat(ctx.user_id):
            await ctx.show_hand(HandRequest(button.argument, wants_hint=True))
        else:
            await self._show_refusal(ctx, create_notice("refused-stale-off-turn"))

    @on_hand_button(ARRANGE)
    async def handle_arrange(self, ctx: TableContext, button: ButtonId) -> None:
        await self.resumer.resume_implicitly(ctx, can_take_channel=False)
        await ctx.commit(lambda draft: seating.set_arrangement(draft, ctx.user_id, button.argument))
        await ctx.show_hand()

    @on_table_button("resume", "continue-without")
    async def handle_resume(self, ctx: ChannelContext, button: ButtonId) -> None:
        await self.resumer.resume_game(ctx, pauses.mark_ready if button.verb == "resume" else pauses.skip_unanswered)
        table = ctx.session.table
        if table.channel.id == ctx.request.channel_id:
            await ctx.show_hand()
        elif isinstance(table.stage, Paused):
            await ctx.show_prompt(render_hand)
        else:
            await ctx.request.respond_with_text("preview-go-there", channel=f"<#{table.channel.id}>")

    async def _open_hand(self, ctx: TableContext, screen: str = "") -> None:
        """Show the hand, and clear the player's away status."""
        await self.resumer.resume_implicitly(ctx)
        if ctx.session.is_away(ctx.user_id):
            await ctx.commit(lambda draft: gameplay.mark_present(draft, ctx.user_id))
        await ctx.show_hand(HandRequest(screen))

    async def _show_refusal(self, ctx: TableContext, reason: NoticeFormatter) -> None:
        """Show `reason` on the current hand. A refused tap also clears the player's away status."""
        session, request = ctx.session, ctx.request
        if session.is_away(ctx.user_id) and isinstance(session.table.stage, Playing) and session.stalled_at is None:
            await ctx.commit(lambda draft: gameplay.mark_present(draft, ctx.user_id))
            reason = create_notice("hand-welcome-back")
        if request.responder.is_source_ephemeral and session.find_seat(ctx.user_id) is not None:
            await ctx.show_hand(HandRequest(notice=lambda renderer: f"⚠️ {reason(renderer)}"))
        else:
            renderer = self.renderers.create_for_user(session, ctx.user_id, request.preference, request.locale)
            await request.responder.send_private(build_text_message(reason(renderer)))


def _format_tapped_label(request: Request) -> str:
    """Return the tapped button's emoji and label as Markdown, or "" if its message no longer has it."""
    message = request.interaction.message
    components: list[discord.Component] = [*message.components] if message else []
    while components:
        component = components.pop()
        if isinstance(component, discord.Container | discord.ActionRow):
            components += component.children
        elif isinstance(component, discord.Button) and component.custom_id == request.data["custom_id"]:
            return f"{component.emoji or ''} {escape_markdown(component.label or '')}".strip()
    return ""
