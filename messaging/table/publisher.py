"""Keeps every table's messages current."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from messaging.private_messages import PrivateMessageRegistry
from messaging.request import Request
from messaging.table.hand_renderer import HandContext, HandRenderer
from messaging.table.messages import TableMessages
from messaging.table.prompts import RenderFunction
from sessions.committer import TableCommitter
from sessions.session import TableSession
from sessions.signals import ListenerOrder
from sessions.state.stages import Playing
from sessions.transitions.reports import Unreachable
from ui.ids import parse_id
from ui.message import build_text_message
from ui.table.hand import HandRequest
from ui.table.public import ENDED_TABLE_VERBS


class TablePublisher:
    def __init__(
        self,
        *,
        committer: TableCommitter,
        hand_renderer: HandRenderer,
        private_messages: PrivateMessageRegistry,
        create_messages: Callable[[TableSession, Callable[[TableMessages], None]], TableMessages],
    ) -> None:
        self._hand_renderer = hand_renderer
        self._private_messages = private_messages
        self._create_messages = create_messages
        self._messages_by_table: dict[str, TableMessages] = {}
        self._messages_by_channel: dict[int, TableMessages] = {}
        committer.table_changed.subscribe(self._on_table_changed, ListenerOrder.PUBLISHER)

    def track_interaction(self, session: TableSession, request: Request) -> AbstractContextManager[None]:
        """Track `request`, so that its token can be reused and its user is not pinged meanwhile."""
        has_ended_with_bot = session.table.has_ended and session.table.channel.has_bot
        return nullcontext() if has_ended_with_bot else self._ensure_messages(session).track_interaction(request)

    async def on_public_tap(self, session: TableSession, request: Request, verb: str) -> None:
        """Record a tap on a public message, inside `track_interaction`. A leftover message is deleted."""
        if session.id not in self._messages_by_table:
            return
        tracker = self._ensure_messages(session).tracker
        if handle := await tracker.sender.acknowledge_public_tap(request.responder):
            await tracker.ensure_loaded()
            if not (tracker.is_finalized and verb in ENDED_TABLE_VERBS):
                tracker.on_message_tapped(handle)
        elif not session.table.has_ended:
            self.on_message_created(request.channel_id, request.responder.source_message_id or 0, session.id)

    def on_table_created(self, session: TableSession) -> None:
        """Call immediately after creating a table, to skip the search for its existing messages."""
        self._ensure_messages(session).tracker.skip_loading()

    async def show_lobby(self, session: TableSession, request: Request) -> None:
        """Send a new lobby's message as the response to `request`."""
        await self._ensure_messages(session).public_table.respond_with_lobby(request.responder)

    async def show_hand(self, session: TableSession, request: Request, hand_request: HandRequest) -> None:
        """Respond with the user's hand, or a spectator view if unseated, and keep it up to date."""
        channel = session.table.channel
        is_in_thread = channel.thread is not None and channel.thread.id == channel.id
        if is_in_thread and request.channel_id != channel.id and not session.table.has_ended:
            # The interaction is outside the table's thread, so link to the thread instead.
            redirect_message = build_text_message(request.translate("preview-go-there", channel=f"<#{channel.id}>"))
            button_id = parse_id(request.data.get("custom_id", ""))
            # Do not replace another table's hand, such as the one with `Play again`.
            if button_id and button_id.table_id == session.id:
                await request.respond_privately(redirect_message)
            else:
                await request.responder.send_private(redirect_message)
        elif session.table.has_ended:
            context = HandContext.capture(session, request, hand_request)
            await request.respond_privately(await self._hand_renderer.render_hand(session, context))
        else:
            await self._ensure_messages(session).hands.show_hand(request, hand_request)

    async def refuse_double_tap(self, session: TableSession, request: Request, within_seconds: float) -> bool:
        messages = self._messages_by_table.get(session.id)
        return messages is not None and await messages.hands.refuse_double_tap(request, within_seconds)

    async def show_prompt(self, session: TableSession, request: Request, render: RenderFunction) -> None:
        """Respond with an ephemeral prompt, which is deleted when the stage or vote changes."""
        if session.table.has_ended:
            renderer = self._hand_renderer.create_renderer(session, request.user_id, request.locale)
            await request.respond_privately(render(renderer))
        else:
            await self._ensure_messages(session).hands.show_prompt(request, render)

    async def acknowledge_tap(self, session: TableSession, request: Request) -> None:
        """Acknowledge a tap without a message. The source message's updater shows the result."""
        tracker = None if session.table.has_ended else self._ensure_messages(session).tracker
        handle = await request.responder.acknowledge()
        if tracker is not None:
            tracker.update_handle(handle)

    async def show_closed(self, session: TableSession, request: Request) -> None:
        if session.id in self._messages_by_table:
            self._messages_by_table[session.id].public_table.request_repost()
        self._private_messages.release_message(request.user_id, request.responder.source_message_id)
        await request.responder.dismiss_message()

    def repost_table(self, session: TableSession) -> None:
        """Repost the table at the bottom of its channel."""
        self._ensure_messages(session).public_table.request_repost()

    def has_editable_hand(self, session: TableSession, user_id: int) -> bool:
        messages = self._messages_by_table.get(session.id)
        return messages is not None and messages.hands.has_editable_hand(user_id)

    async def restore_messages(self, session: TableSession) -> None:
        self._on_table_changed(session)
        await self._ensure_messages(session).flush_updates()

    async def pause_tables_without_bot(self) -> None:
        """Pause the games that rely on interaction tokens before shutdown, which loses those tokens."""

        async def pause_table(messages: TableMessages) -> None:
            if await messages.send_report(Unreachable()):
                await messages.flush_updates()

        pauses = [
            pause_table(messages)
            for messages in self._messages_by_table.values()
            if isinstance(messages.session.table.stage, Playing) and messages.session.table.is_bot_absent
        ]
        await asyncio.gather(*pauses)

    def release_table(self, table_id: str) -> None:
        """Stop updating the messages of `table_id`, which another process now owns."""
        if (messages := self._messages_by_table.get(table_id)) is not None:
            messages.close()

    def on_message_created(self, channel_id: int, message_id: int, table_id: str | None) -> None:
        """Record a new message in `channel_id`. `table_id` is set if the message belongs to a table."""
        if table_id in self._messages_by_table:
            self._messages_by_table[table_id].tracker.on_message_seen(channel_id, message_id)
        if channel_id in self._messages_by_channel and self._messages_by_channel[channel_id].session.id != table_id:
            self._messages_by_channel[channel_id].public_table.count_chat_message()

    def on_messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if channel_id in self._messages_by_channel:
            self._messages_by_channel[channel_id].public_table.on_messages_deleted(message_ids)

    def _on_table_changed(self, session: TableSession) -> None:
        messages, channel_id = self._ensure_messages(session), session.table.channel.id
        if session.table.is_live and session.table.channel.has_bot:
            self._messages_by_channel[channel_id] = messages
        elif self._messages_by_channel.get(channel_id) is messages:
            del self._messages_by_channel[channel_id]
        messages.refresh()

    def _ensure_messages(self, session: TableSession) -> TableMessages:
        existing = self._messages_by_table.get(session.id)
        if existing is not None and existing.session.is_remote and existing.session is not session:
            existing.close()
        if session.id not in self._messages_by_table:
            self._messages_by_table[session.id] = self._create_messages(session, self._remove_messages)
        return self._messages_by_table[session.id]

    def _remove_messages(self, messages: TableMessages) -> None:
        if self._messages_by_table.get(messages.session.id) is messages:
            del self._messages_by_table[messages.session.id]
