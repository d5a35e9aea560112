"""Handles a lesson's buttons. Their argument is `<game>:<step>`, and then `:<verb>:<argument>` of a hand button."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.lesson.messages import render_lesson
from cogs.lesson.position import LessonPosition
from cogs.middleware import Access
from cogs.router import on_button
from cogs.services import ServicesBot
from cogs.table_context import TableFinder
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.state.stages import Playing
from ui.ids import NUMBER_PATTERN, ButtonId
from ui.lesson import LESSON_VERB
from ui.table.renderer import RendererFactory


@dataclass(eq=False, kw_only=True)
class LessonCog(commands.Cog):
    finder: TableFinder
    renderers: RendererFactory

    @on_button(LESSON_VERB, access=Access.ANYONE)
    async def handle_tap(self, request: Request, button: ButtonId) -> None:
        game_name, remainder = button.parse_argument(r"\w+", f"{NUMBER_PATTERN}(?::[a-z-]+:.*)?")
        step_index, *hand_id_fields = remainder.split(":", 2)
        presenter = self.renderers.presenters.get(game_name)
        if presenter is None or presenter.lesson is None or int(step_index) >= len(presenter.lesson.steps):
            raise RefusedError("refused-malformed")
        position = LessonPosition.replay_steps(presenter, presenter.lesson, int(step_index))
        next_index = position.find_next_index(*hand_id_fields) if hand_id_fields else position.step_index
        message = render_lesson(
            position if next_index is None else LessonPosition.replay_steps(presenter, presenter.lesson, next_index),
            request.display_name,
            request.translate,
            self.renderers.get_emojis(request.preference.card_names),
            is_wrong_tap=next_index is None,
            dealt_table_id=await self._find_dealt_table_id(request),
        )
        if hand_id_fields:
            await request.respond_privately(message)
        else:
            # A new message, so that the lesson never replaces an ephemeral lobby or hand.
            request.private_messages.notify_response(request.user_id, await request.responder.send_private(message))

    async def _find_dealt_table_id(self, request: Request) -> str | None:
        session = await self.finder.find_in_channel(request)
        if session is None or session.find_seat(request.user_id) is None:
            return None
        return session.id if isinstance(session.table.stage, Playing) else None


async def setup(bot: ServicesBot) -> None:
    await bot.add_cog(LessonCog(finder=bot.services.finder, renderers=bot.services.renderers))
