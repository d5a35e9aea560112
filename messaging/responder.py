"""Responds to an interaction exactly once, within Discord's deadline."""

import asyncio
from contextlib import suppress

import discord

from messaging import metrics
from messaging.errors import ErrorKind, SendError, retry_on_transient_error
from messaging.transport import InteractionToken, MessageHandle, ResponseType, Transport
from sessions.tasks import BackgroundTasks
from ui.message import Form, Message

_ACKNOWLEDGE_AFTER_SECONDS = 1.5


class Responder:
    def __init__(self, interaction: discord.Interaction, transport: Transport, tasks: BackgroundTasks) -> None:
        self.token = InteractionToken(interaction)
        source_message = interaction.message
        self.source_message_id = None if source_message is None else source_message.id
        self.is_source_ephemeral = source_message is not None and source_message.flags.ephemeral
        self.can_attach_files = interaction.app_permissions.attach_files
        self.response_type: ResponseType | None = None
        self.was_forced_ephemeral = False
        """True if Discord made a public response ephemeral."""
        self._transport = transport
        self._lock = asyncio.Lock()
        self._acknowledge_timer = asyncio.get_running_loop().call_later(
            _ACKNOWLEDGE_AFTER_SECONDS, lambda: tasks.spawn(self._acknowledge_if_late())
        )

    async def acknowledge(self) -> MessageHandle:
        """Defer the response, and return a handle with which the token can edit the source message."""
        async with self._lock:
            if self.response_type is None:
                await self._send_response(ResponseType.ACKNOWLEDGE)
            return self._build_original_handle()

    async def send_private(self, message: Message, *, replace_source: bool = False) -> MessageHandle:
        """Respond ephemerally. `replace_source` edits the source message if that is ephemeral too."""
        async with self._lock:
            # After a `NEW_MESSAGE` response, the token's original is that message, which may be public.
            if replace_source and self.is_source_ephemeral and self.response_type is not ResponseType.NEW_MESSAGE:
                try:
                    return await self._replace_source(message)
                except SendError as error:
                    if error.kind is not ErrorKind.MESSAGE_NOT_FOUND:
                        raise
            if self.response_type is None:
                return await self._send_response(ResponseType.NEW_MESSAGE, message)
            if self.response_type is ResponseType.THINKING:
                handle = await self._fetch_original()
                await retry_on_transient_error(lambda: self._transport.edit_message(handle, message))
                self.response_type = ResponseType.NEW_MESSAGE
                return handle
            # A retry after a lost HTTP response can send a duplicate, which is preferable to no message.
            return await retry_on_transient_error(
                lambda: self._transport.send_follow_up(self.token, message, ephemeral=True)
            )

    async def send_public(self, message: Message) -> MessageHandle | None:
        """Respond publicly. Return None, sending nothing, if an earlier response prevents that."""
        async with self._lock:
            if self.response_type is None:
                handle = await self._send_response(ResponseType.NEW_MESSAGE, message, ephemeral=False)
            elif self.response_type is ResponseType.ACKNOWLEDGE and not self.token.has_bot:
                handle = await self._transport.send_follow_up(self.token, message, ephemeral=False)
            else:
                return None
            self.was_forced_ephemeral = handle.is_ephemeral
            return handle

    async def dismiss_message(self) -> None:
        """Respond without a message, and delete the source message if it is ephemeral."""
        async with self._lock:
            await self._defer_if_unanswered()
            if self.source_message_id is None or self.is_source_ephemeral:
                await retry_on_transient_error(lambda: self._transport.delete_message(self._build_original_handle()))

    async def send_modal(self, form: Form) -> bool:
        """Send `form` as a modal. Return False if there was a response already, as Discord forbids that."""
        async with self._lock:
            if self.response_type is not None:
                return False
            self._acknowledge_timer.cancel()
            await self._transport.send_modal(self.token, form)
            self.response_type = ResponseType.MODAL
            return True

    @property
    def can_follow_up(self) -> bool:
        return self.response_type not in (None, ResponseType.THINKING)

    def close(self) -> None:
        self._acknowledge_timer.cancel()
        # The token may be retained for 15 minutes, and the source message is most of its memory.
        self.token.interaction.message = self.token.interaction.data = None

    async def _replace_source(self, message: Message) -> MessageHandle:
        handle = self._build_original_handle()
        if self.response_type is None:
            await self._send_response(ResponseType.UPDATE, message)
        else:
            await retry_on_transient_error(lambda: self._transport.edit_message(handle, message))
        return handle

    async def _acknowledge_if_late(self) -> None:
        async with self._lock:
            with suppress(SendError):
                await self._defer_if_unanswered()

    async def _defer_if_unanswered(self) -> None:
        if self.response_type is None:
            is_command = self.source_message_id is None
            await self._send_response(ResponseType.THINKING if is_command else ResponseType.ACKNOWLEDGE)

    async def _send_response(
        self, response_type: ResponseType, message: Message | None = None, *, ephemeral: bool = True
    ) -> MessageHandle:
        async def send_response() -> MessageHandle | None:
            try:
                return await self._transport.send_response(self.token, response_type, message, ephemeral=ephemeral)
            except SendError as error:
                if error.kind in (ErrorKind.TRANSIENT, ErrorKind.ALREADY_RESPONDED):
                    # The response may have been delivered despite the error, and Discord rejects a second one.
                    was_delivered, handle = await self._find_response()
                    if was_delivered:
                        return handle
                raise

        self._acknowledge_timer.cancel()
        handle = await retry_on_transient_error(send_response, first_delay_seconds=0)
        self.response_type = response_type
        metrics.RESPONSE_SECONDS.observe(self.token.age_seconds)
        return handle or self._build_original_handle()

    async def _find_response(self) -> tuple[bool, MessageHandle | None]:
        try:
            return True, await self._fetch_original()
        except SendError as error:
            # `MESSAGE_NOT_FOUND` occurs only for a token that has had a response.
            return error.kind is ErrorKind.MESSAGE_NOT_FOUND, None

    async def _fetch_original(self) -> MessageHandle:
        return await retry_on_transient_error(lambda: self._transport.fetch_original(self.token))

    def _build_original_handle(self) -> MessageHandle:
        return MessageHandle(self.token.channel_id, self.source_message_id or 0, self.token, is_original=True)
