"""Renders a user's hand with their preferences, on the last requested screen if still valid."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from messaging.request import Request
from messaging.transport import Transport
from sessions.scheduler import Scheduler
from sessions.session import TableSession
from sessions.state.stages import Stage
from storage.bans import BanStore
from storage.database import Database
from storage.errors import StorageError
from storage.results import stats
from storage.settings import PreferenceStore
from ui.message import Message, build_text_message
from ui.table import details
from ui.table.hand import HandRequest, create_notice, render_hand
from ui.table.public import render_moved
from ui.table.renderer import RendererFactory, TableRenderer
from ui.tips import TipHistory


class HandContext(NamedTuple):
    """A `HandRequest`, with a snapshot of the table's state at the time of the request."""

    hand_request: HandRequest
    user_id: int
    guild_id: int
    locale: str
    stage_type: type[Stage]
    channel_id: int | None
    seat: int | None
    decision_id: int | None
    turn_number: int
    vote_id: int | None
    install_url: str | None

    @classmethod
    def capture(cls, session: TableSession, request: Request, hand_request: HandRequest) -> Self:
        table, seat = session.table, session.find_seat(request.user_id)
        return cls(
            hand_request,
            request.user_id,
            request.guild_id,
            request.locale,
            type(table.stage),
            None if table.is_private else table.channel.id,
            seat,
            session.get_decision_id(seat),
            session.status.turn_number,
            table.vote_id,
            request.install_url,
        )

    def has_table_moved(self, session: TableSession) -> bool:
        """Return whether the table has since moved to another channel."""
        return self.channel_id is not None and self.channel_id != session.table.channel.id


@dataclass(eq=False)
class HandRenderer:
    renderers: RendererFactory
    preferences: PreferenceStore
    bans: BanStore
    database: Database
    scheduler: Scheduler
    transport: Transport

    def create_renderer(self, session: TableSession, user_id: int, locale: str) -> TableRenderer:
        return self.renderers.create_for_user(session, user_id, self.preferences.get_preferences(user_id), locale)

    async def is_beginner(self, game: str, user_id: int) -> bool:
        with suppress(StorageError):
            return not await stats.has_finished(self.database, user_id, game)
        return False

    async def render_hand(
        self, session: TableSession, context: HandContext, tip_history: TipHistory | None = None
    ) -> Message:
        renderer, no_seat_reason = self.create_renderer(session, context.user_id, context.locale), None
        renderer.install_link = context.install_url
        renderer.can_open_lobby = renderer.view.place is not None and self._can_open_lobby(session, context)
        if renderer.seat is None:
            is_banned = self.bans.is_banned(context.guild_id, context.user_id)
            no_seat_reason = "refused-barred" if is_banned else session.find_kick_refusal(context.user_id)
            if context.seat is not None:
                return build_text_message(renderer.translate(no_seat_reason or "seat-none"))
        if context.has_table_moved(session):
            return render_moved(renderer)
        hand_request = _drop_stale_fields(session, context, renderer.seat)
        if no_seat_reason and not session.table.has_ended:
            hand_request = hand_request._replace(notice=create_notice(no_seat_reason))
        hint = None
        if hand_request.wants_hint:
            hint = await self.scheduler.run_in_executor(lambda _: renderer.build_hint())
        decision = renderer.status.turn_number, renderer.decision
        select_tip = None if tip_history is None else partial(tip_history.select_tip, decision=decision)
        return render_hand(renderer, hand_request, hint=hint, select_tip=select_tip)

    def _can_open_lobby(self, session: TableSession, context: HandContext) -> bool:
        """Return whether the user can open a lobby in a new thread, since `session` occupies its channel."""
        channel = session.table.channel
        if session.table.is_bot_absent or self.bans.is_banned(context.guild_id, context.user_id):
            return False
        parent_id = channel.thread.parent_id if channel.thread and channel.thread.id == channel.id else channel.id
        return self.transport.find_thread_refusal(parent_id) is None


def _drop_stale_fields(session: TableSession, context: HandContext, seat: int | None) -> HandRequest:
    stage, status, hand_request = session.table.stage, session.status, context.hand_request
    is_same_stage, is_same_turn = isinstance(stage, context.stage_type), status.turn_number == context.turn_number
    is_same_decision = is_same_stage and session.get_decision_id(seat) == context.decision_id
    is_viewing_details = (
        is_same_stage and details.is_details_screen(hand_request.screen) and status.current_seat != seat
    )
    is_current = is_same_decision and is_same_turn and session.table.vote_id == context.vote_id
    return HandRequest(
        hand_request.screen if is_same_decision or is_viewing_details else "",
        hand_request.notice if is_current else None,
        hand_request.wants_hint and is_current,
    )
