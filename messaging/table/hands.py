"""The ephemeral messages of one table: each user's hand, latest prompt and latest refusal."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from messaging.errors import retry_on_transient_error
from messaging.http_trace import raise_on_rate_limit
from messaging.private_messages import PrivateMessage, PrivateMessageRegistry, SentMessage
from messaging.request import Request
from messaging.table.hand_renderer import HandContext, HandRenderer
from messaging.table.prompts import Prompt, RefusalMessage, RenderFunction
from messaging.transport import InteractionToken, MessageHandle, get_time
from messaging.updater import UpdaterGroup
from sessions.session import TableSession
from sessions.state.stages import Closed, CloseReason
from ui.message import Message
from ui.table.hand import HandRequest, NoticeFormatter, create_extra_tap_notice
from ui.tips import TipHistory

_RESERVED_FOLLOW_UPS = 3
"""The follow-ups per token that reposting a hand must leave for the table and its pings."""
_PUBLIC_CLOSE_REASONS = (CloseReason.CANCELLED, CloseReason.ABANDONED, CloseReason.IDLE, CloseReason.EMPTY)


class HandMessage(PrivateMessage):
    """The ephemeral message with a player's cards or a spectator's view."""

    _context: HandContext

    def __init__(
        self,
        session: TableSession,
        owner_id: int,
        hand_renderer: HandRenderer,
        registry: PrivateMessageRegistry,
        updaters: UpdaterGroup,
        on_untracked: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(owner_id, registry, updaters)
        self._session = session
        self._hand_renderer = hand_renderer
        self._on_untracked = on_untracked
        self._was_requested = False
        self._last_move_turn: int | None = None
        """The turn number just after the owner's latest move."""
        self._is_beginner: bool | None = None
        self._tip_history = TipHistory()
        self._table_message_id = 0
        self._covering_message_id = 0
        """The id of a later ephemeral message, such as the rules. At the deal, the hand moves below it."""
        self._tap_rendered_at = -math.inf
        self._seating_status = session.get_join_time(owner_id)

    @property
    def has_tapped_this_turn(self) -> bool:
        """Return whether the owner has tapped this turn. A tap from before a pause does not count."""
        session = self._session
        is_this_turn = self._was_requested and self._context.turn_number == session.status.turn_number
        return is_this_turn and not (session.table.progress and session.table.progress.just_resumed)

    @property
    def has_moved_this_turn(self) -> bool:
        return self.has_tapped_this_turn and self._last_move_turn == self._context.turn_number

    async def respond(self, request: Request, hand_request: HandRequest) -> None:
        self._context, self._was_requested = HandContext.capture(self._session, request, hand_request), True
        if hand_request.played_label is not None:
            self._last_move_turn = self._context.turn_number
        replaces_source = request.responder.is_source_ephemeral
        # The new buttons can be tapped before this request returns.
        self._tap_rendered_at = get_time() if replaces_source else -math.inf
        await self._respond(request.responder)
        self._tap_rendered_at = get_time() if replaces_source else -math.inf

    async def refuse_double_tap(self, request: Request, within_seconds: float) -> bool:
        """Refuse a tap that is `within_seconds` of the previous tap's render. Return whether it did.

        The refusal is itself a render, so every further tap of a burst is refused too.
        """
        if not 0 <= get_time() - self._tap_rendered_at < within_seconds:
            return False
        previous = self._context.hand_request
        notice = previous.notice or create_extra_tap_notice(previous.played_label)
        await self.respond(request, previous._replace(notice=notice, wants_hint=False))
        return True

    def on_private_response(self, handle: MessageHandle) -> None:
        if self._session.table.progress is None and handle.channel_id == self._session.table.channel.id:
            self._covering_message_id = handle.message_id

    def refresh(self) -> None:
        """Update after a table change. A spectator's view is skipped, to save one request each."""
        context = self._context
        if self._session.table.progress is not None:
            self._table_message_id = max(self._table_message_id, self._covering_message_id)
            self._covering_message_id = 0
        is_notice_stale = context.hand_request.notice is not None and self._session.table.vote_id != context.vote_id
        if is_notice_stale:
            self._context = context._replace(hand_request=context.hand_request._replace(notice=None))
        previous_seating_status, self._seating_status = self._seating_status, self._session.get_join_time(self.owner_id)
        if is_notice_stale or self._seating_status != previous_seating_status or not self._is_spectator():
            self._version += 1
        self._updater.mark_dirty()

    def set_notice(self, notice: NoticeFormatter) -> None:
        """Show `notice` on the hand until its owner's next tap or the next change."""
        hand_request = self._context.hand_request._replace(notice=notice)
        self._context = self._context._replace(hand_request=hand_request, stage_type=type(self._session.table.stage))
        self.invalidate()

    def move_below(self, message_id: int) -> None:
        self._table_message_id = message_id
        self._updater.mark_dirty()

    async def _render(self) -> Message:
        if self._is_beginner is None:
            self._is_beginner = await self._hand_renderer.is_beginner(self._session.table.game, self.owner_id)
        tip_history = self._tip_history if self._is_beginner else None
        return await self._hand_renderer.render_hand(self._session, self._context, tip_history)

    def _is_spectator(self) -> bool:
        return self._context.seat is None and self._session.find_seat(self.owner_id) is None

    def _is_outdated(self) -> bool:
        stage = self._session.table.stage
        # The public message announces the closure, unless the bot cannot post there.
        is_announced = isinstance(stage, Closed) and stage.reason in _PUBLIC_CLOSE_REASONS
        return (is_announced or self._is_spectator()) and not isinstance(stage, self._context.stage_type)

    async def _edit_if_changed(self, sent: SentMessage) -> None:
        table_has_moved = self._context.has_table_moved(self._session)
        if sent.handle.message_id < self._table_message_id and not table_has_moved and self._can_repost():
            await self._repost_hand(sent)
        else:
            await super()._edit_if_changed(sent)
        if table_has_moved:
            self._untrack_message(sent)

    def _untrack_message(self, sent: SentMessage) -> None:
        super()._untrack_message(sent)
        self._on_untracked()

    def _can_repost(self) -> bool:
        seat = self._session.find_seat(self.owner_id)
        is_mid_turn = self._session.status.current_seat == seat and self.has_tapped_this_turn
        has_spare_follow_ups = self.token is not None and self.token.follow_ups_left > _RESERVED_FOLLOW_UPS
        return self._session.table.is_live and seat is not None and not is_mid_turn and has_spare_follow_ups

    async def _repost_hand(self, sent: SentMessage) -> None:
        """Resend the hand below the table. On a long rate limit, keep the existing message."""
        old_handle, initial_context, version, token = sent.handle, self._context, self._version, sent.handle.token
        assert token is not None
        # A failed send may leave an orphaned duplicate. Retrying puts the tracked message below it, and the
        # retries are limited to bound the number of duplicates.
        self._table_message_id = 0
        message = await self._render()
        with raise_on_rate_limit():
            new_handle = await retry_on_transient_error(
                lambda: self._transport.send_follow_up(token, message, ephemeral=True)
            )
        if self._context is initial_context:
            sent.handle, sent.digest, sent.version = new_handle, message.compute_digest(), version
            self._replaced_id = old_handle.message_id
            self._queue_deletion(old_handle)
        else:
            # The user tapped the old message during the request, so keep that one.
            self._sent = self._sent and SentMessage(self._sent.handle)
            self._queue_deletion(new_handle)
            self._updater.mark_dirty()


class HandManager:
    """Holds one table's hands, prompts and refusals, and the users with an interaction in progress."""

    def __init__(
        self,
        session: TableSession,
        hand_renderer: HandRenderer,
        registry: PrivateMessageRegistry,
        updaters: UpdaterGroup,
        on_untracked: Callable[[], None],
    ) -> None:
        self._session = session
        self._message_args = hand_renderer, registry, updaters
        self._on_untracked = on_untracked
        self._hands_by_user: dict[int, HandMessage] = {}
        self._prompts_by_user: dict[int, Prompt] = {}
        self._refusals_by_user: dict[int, RefusalMessage] = {}
        self._interacting_user_ids: list[int] = []

    async def show_hand(self, request: Request, hand_request: HandRequest) -> None:
        if (user_id := request.user_id) not in self._hands_by_user:
            self._hands_by_user[user_id] = HandMessage(self._session, user_id, *self._message_args, self._on_untracked)
        await self._hands_by_user[user_id].respond(request, hand_request)

    async def show_prompt(self, request: Request, render: RenderFunction) -> None:
        if (user_id := request.user_id) not in self._prompts_by_user:
            self._prompts_by_user[user_id] = Prompt(self._session, user_id, *self._message_args)
        await self._prompts_by_user[user_id].respond(request, render)

    async def refuse_double_tap(self, request: Request, within_seconds: float) -> bool:
        hand = self._hands_by_user.get(request.user_id)
        return hand is not None and await hand.refuse_double_tap(request, within_seconds)

    def track_refusal(self, user_id: int, handle: MessageHandle) -> None:
        if user_id not in self._refusals_by_user:
            self._refusals_by_user[user_id] = RefusalMessage(self._session, user_id, *self._message_args[1:])
        self._refusals_by_user[user_id].track_refusal(handle)

    def has_editable_hand(self, user_id: int) -> bool:
        return user_id in self._hands_by_user and self._hands_by_user[user_id].is_editable

    def has_tapped_this_turn(self, user_id: int) -> bool:
        return user_id in self._hands_by_user and self._hands_by_user[user_id].has_tapped_this_turn

    def has_moved_this_turn(self, user_id: int) -> bool:
        return user_id in self._hands_by_user and self._hands_by_user[user_id].has_moved_this_turn

    def find_token(self, user_id: int) -> InteractionToken | None:
        return self._hands_by_user[user_id].token if user_id in self._hands_by_user else None

    def refresh_hands(self) -> None:
        for hand in self._hands_by_user.values():
            hand.refresh()

    def set_notice(self, notice: NoticeFormatter) -> None:
        for hand in self._hands_by_user.values():
            hand.set_notice(notice)

    def refresh_prompts(self) -> None:
        for prompt in self._prompts_by_user.values():
            prompt.refresh()
        for refusal in self._refusals_by_user.values():
            refusal.refresh()

    def move_below(self, message_id: int) -> None:
        for hand in self._hands_by_user.values():
            hand.move_below(message_id)

    def close(self) -> None:
        for messages_by_user in (self._hands_by_user, self._prompts_by_user, self._refusals_by_user):
            for message in messages_by_user.values():
                message.close()

    @contextmanager
    def track_interaction(self, user_id: int) -> Iterator[None]:
        self._interacting_user_ids.append(user_id)
        try:
            yield
        finally:
            self._interacting_user_ids.remove(user_id)

    def is_interacting(self, user_id: int) -> bool:
        return user_id in self._interacting_user_ids

    @property
    def has_active_interaction(self) -> bool:
        return bool(self._interacting_user_ids)
