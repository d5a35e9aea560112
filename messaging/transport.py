"""Wraps the Discord API calls for messages and threads, and raises their failures as `SendError`."""

import asyncio
import io
import logging
import math
import weakref
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, Final, NamedTuple, TypeVar

import aiohttp
import discord

from messaging.errors import ErrorKind, SendError
from messaging.http_trace import LockUnconfirmedError, limit_request
from sessions.state.stages import ThreadRefusal
from ui.components import Component
from ui.emojis import EmojiRegistry
from ui.ids import find_table_id
from ui.message import MAX_INPUT_LENGTH, Form, Message, without_custom_emoji

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

_TOKEN_LIFETIME_SECONDS = 14.5 * 60
_MAX_FOLLOW_UPS_WITHOUT_BOT = 5
_REQUEST_TIMEOUT_SECONDS = 45
_THREAD_EXISTS_CODE = 160004
_AUTO_ARCHIVE_MINUTES: Final = 10080


def get_time() -> float:
    """Return the Unix time from discord.py's clock, which a simulated Discord can override."""
    return discord.utils.utcnow().timestamp()


class ResponseType(Enum):
    NEW_MESSAGE = auto()
    THINKING = auto()
    ACKNOWLEDGE = auto()
    UPDATE = auto()
    MODAL = auto()


def is_bot_in_guild(interaction: discord.Interaction) -> bool:
    """Return whether `interaction` comes from a guild that has the bot as a member.

    Both checks are needed. The cache retains a guild that removed the bot while it was disconnected, and
    `is_guild_integration` is also true for a guild that installed only the commands.
    """
    return interaction.is_guild_integration() and bool(interaction.client.get_guild(interaction.guild_id or 0))


class InteractionToken:
    """An interaction, retained for the requests that its token authorises. Never stored or logged."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.channel_id = interaction.channel_id or 0
        self.has_bot = is_bot_in_guild(interaction)
        self.follow_ups_left = math.inf if self.has_bot else _MAX_FOLLOW_UPS_WITHOUT_BOT
        self._issued_at = get_time()
        handler_task = asyncio.current_task()
        assert handler_task is not None
        self._handler_task = weakref.ref(handler_task)

    @property
    def age_seconds(self) -> float:
        return get_time() - self._issued_at

    @property
    def is_valid(self) -> bool:
        return self.age_seconds < _TOKEN_LIFETIME_SECONDS

    @property
    def is_in_handler(self) -> bool:
        """Return whether the current task is the interaction's handler, not a background updater."""
        return self._handler_task() is asyncio.current_task()


class MessageHandle(NamedTuple):
    """Identifies a message, and the `token` that can edit it. None means the bot token."""

    channel_id: int
    message_id: int
    token: InteractionToken | None = None
    is_original: bool = False
    is_ephemeral: bool = False
    """True if Discord flagged the message as ephemeral when it was created."""

    @property
    def is_response(self) -> bool:
        return self.token is not None and self.token.is_in_handler


class Transport:
    """Sends API requests. While the shard lock is unconfirmed, the only writes are interaction responses."""

    def __init__(self, client: discord.Client, emojis: EmojiRegistry | None) -> None:
        """`emojis` enables resending a rejected message without custom emoji."""
        self._client = client
        self._emojis = emojis

    async def send_response(
        self, token: InteractionToken, response_type: ResponseType, message: Message | None, *, ephemeral: bool
    ) -> MessageHandle | None:
        """Send the initial response. Return the new message's handle, or None if none was created."""
        response = _create_response(token)
        if message is None:
            is_thinking = response_type is ResponseType.THINKING
            await _execute_request(response.defer(ephemeral=True, thinking=is_thinking), is_response=True)
        elif response_type is ResponseType.UPDATE:
            await self._send_with_emoji_fallback(
                message, lambda payload: response.edit_message(**_build_edit_kwargs(payload)), is_response=True
            )
        else:
            result = await self._send_with_emoji_fallback(
                message,
                lambda payload: response.send_message(**_build_send_kwargs(payload), ephemeral=ephemeral),
                is_response=True,
            )
            return MessageHandle(token.channel_id, result.message_id or 0, token, True, result.is_ephemeral())
        return None

    async def send_modal(self, token: InteractionToken, form: Form) -> None:
        await _execute_request(_create_response(token).send_modal(_build_modal(form)), is_response=True)

    async def fetch_original(self, token: InteractionToken) -> MessageHandle:
        """Fetch the message that the response created or updated. Raise `SendError` if there is none."""
        original = await _execute_request(token.interaction.original_response())
        return MessageHandle(token.channel_id, original.id, token, True, original.flags.ephemeral)

    async def send_follow_up(self, token: InteractionToken, message: Message, *, ephemeral: bool) -> MessageHandle:
        async def send_request(payload: Message) -> discord.Message:
            if token.follow_ups_left < 1:
                raise SendError(ErrorKind.NO_USABLE_TOKEN)
            # A failed request may still have been delivered, so decrement first.
            token.follow_ups_left -= 1
            try:
                return await token.interaction.followup.send(
                    **_build_send_kwargs(payload), ephemeral=ephemeral, wait=True
                )
            except LockUnconfirmedError:
                token.follow_ups_left += 1
                raise

        result = await self._send_with_emoji_fallback(message, send_request, is_response=token.is_in_handler)
        return MessageHandle(token.channel_id, result.id, token, is_ephemeral=result.flags.ephemeral)

    async def post_message(self, channel_id: int, message: Message) -> MessageHandle:
        """Post with the bot token. discord.py adds a nonce, so its retries cannot post twice."""
        channel = self._client.get_partial_messageable(channel_id)
        result: discord.Message = await self._send_with_emoji_fallback(
            message, lambda payload: channel.send(**_build_send_kwargs(payload))
        )
        return MessageHandle(channel_id, result.id)

    async def edit_message(self, handle: MessageHandle, message: Message) -> None:
        def send_edit(payload: Message) -> Awaitable[object]:
            if handle.token is None:
                return self._get_partial_message(handle).edit(**_build_edit_kwargs(payload))
            if handle.is_original:
                return handle.token.interaction.edit_original_response(**_build_edit_kwargs(payload))
            return handle.token.interaction.followup.edit_message(handle.message_id, **_build_edit_kwargs(payload))

        await self._send_with_emoji_fallback(message, send_edit, is_response=handle.is_response)

    async def delete_message(self, handle: MessageHandle) -> None:
        if handle.token is None:
            deletion = self._get_partial_message(handle).delete()
        elif handle.is_original:
            deletion = handle.token.interaction.delete_original_response()
        else:
            deletion = handle.token.interaction.followup.delete_message(handle.message_id)
        await _execute_request(deletion, is_response=handle.is_response)

    async def find_recent_message_ids(self, marker_ids: tuple[str, ...], channel_id: int) -> list[int]:
        """Return the ids of the bot's recent messages in `channel_id` that have one of `marker_ids`."""

        async def scan_history() -> list[int]:
            history = self._client.get_partial_messageable(channel_id).history(limit=50)
            return [message.id async for message in history if self.find_marker_id(message) in marker_ids]

        return await _execute_request(scan_history())

    def find_thread_refusal(self, channel_id: int) -> ThreadRefusal | None:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return ThreadRefusal.CHANNEL_TYPE
        permissions = channel.permissions_for(channel.guild.me)
        can_create = permissions.create_public_threads and permissions.send_messages_in_threads
        return None if can_create else ThreadRefusal.PERMISSION

    async def create_thread(self, starter: MessageHandle, name: str) -> None:
        """Create a thread from `starter`, unless it has one. The thread's id equals the message's."""

        async def create_if_missing() -> None:
            channel_id = starter.channel_id
            channel = self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
            assert isinstance(channel, discord.TextChannel)
            try:
                message = channel.get_partial_message(starter.message_id)
                await message.create_thread(name=name, auto_archive_duration=_AUTO_ARCHIVE_MINUTES)
            except discord.HTTPException as error:
                if error.code != _THREAD_EXISTS_CODE:
                    raise

        await _execute_request(create_if_missing())

    async def archive_thread(self, thread_id: int) -> None:
        async def set_archived() -> None:
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await thread.edit(archived=True)

        await _execute_request(set_archived())

    async def is_inaccessible(self, fetch: Callable[[], Awaitable[object]]) -> bool:
        """Await `fetch`, and return True only if Discord responds with not found or forbidden."""
        try:
            await _execute_request(fetch())
        except SendError as error:
            return error.kind in (ErrorKind.FORBIDDEN, ErrorKind.CHANNEL_NOT_FOUND)
        return False

    def find_marker_id(self, message: discord.Message) -> str | None:
        """Return the table id or other marker in the buttons of `message`, if the bot sent it."""
        if message.author != self._client.user:
            return None
        return find_table_id(component.to_dict() for component in message.components)

    def _get_partial_message(self, handle: MessageHandle) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(handle.channel_id)
        return channel.get_partial_message(handle.message_id)

    async def _send_with_emoji_fallback(
        self, message: Message, send: Callable[[Message], Awaitable[_Result]], *, is_response: bool = False
    ) -> _Result:
        try:
            return await _execute_request(send(message), is_response=is_response)
        except SendError as error:
            if error.kind is not ErrorKind.REJECTED or self._emojis is None:
                raise
            if (fallback := without_custom_emoji(message, self._emojis)) == message:
                # With an upload this is only a warning, because the caller can fall back to text.
                level = logging.ERROR if message.upload is None else logging.WARNING
                _log.log(level, "Discord rejected a message: %s", error)
                raise
            _log.warning("Discord rejected a message, retrying without custom emoji: %s", error)
        return await self._send_with_emoji_fallback(fallback, send, is_response=is_response)


class _RawComponentView(discord.ui.LayoutView):
    """Passes component payloads through unchanged, which is much faster than building view items."""

    def __init__(self, components: list[Component], *, is_layout: bool) -> None:
        super().__init__(timeout=None)
        self._raw_components = components
        self._has_layout_flag = is_layout
        # discord.py retains every view that is not stopped, and the router uses none.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._raw_components

    def has_components_v2(self) -> bool:
        return self._has_layout_flag


def _create_response(token: InteractionToken) -> discord.InteractionResponse:
    """Avoid `interaction.response`, whose reference cycle would delay freeing a long-lived token."""
    return discord.InteractionResponse(token.interaction)


def _build_send_kwargs(message: Message) -> dict[str, Any]:
    return _build_content_kwargs(message) | ({"files": _build_files(message)} if message.upload else {})


def _build_edit_kwargs(message: Message) -> dict[str, Any]:
    return _build_content_kwargs(message) | {"attachments": _build_files(message)}


def _build_content_kwargs(message: Message) -> dict[str, Any]:
    users = [discord.Object(user_id) for user_id in message.ping_user_ids]
    first_component, *buttons = message.components
    return ({"content": first_component["content"]} if message.is_plain else {}) | {
        "view": _RawComponentView(buttons if message.is_plain else message.components, is_layout=not message.is_plain),
        "allowed_mentions": discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False),
    }


def _build_files(message: Message) -> list[discord.File]:
    upload = message.upload
    return [] if upload is None else [discord.File(io.BytesIO(upload.read()), upload.name)]


def _build_modal(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=form.custom_id)
    text_input = discord.ui.TextInput[discord.ui.Modal](
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=form.placeholder,
        default=form.value or None,
        max_length=MAX_INPUT_LENGTH,
    )
    modal.add_item(discord.ui.Label(text=form.label, description=form.help, component=text_input))
    modal.stop()
    return modal


async def _execute_request(request: Awaitable[_Result], *, is_response: bool = False) -> _Result:
    try:
        async with limit_request(_REQUEST_TIMEOUT_SECONDS, needs_lock=not is_response):
            return await request
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        # Raise outside the handler to avoid chaining, because a connection error can contain the token.
        send_error = SendError(error)
    raise send_error
