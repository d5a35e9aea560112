"""Sends public messages with the bot token, or with interaction tokens where the bot is absent."""

import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TypeVar

from messaging.errors import ErrorKind, SendError
from messaging.http_trace import raise_on_rate_limit
from messaging.post_owner import PostOwner
from messaging.rate_limiter import Priority, RateLimiter, TableWriteLimiter
from messaging.responder import Responder
from messaging.transport import InteractionToken, MessageHandle, Transport, get_time
from storage.posts import Post
from ui.message import Message

_Result = TypeVar("_Result")

_FRESH_TOKEN_SECONDS = 5 * 60
_USABLE_TOKEN_SECONDS = 12 * 60
_LAST_EDIT_SECONDS = 13.5 * 60
_MAX_TOKENS_PER_USER = 2


class MessageSender(ABC):
    def __init__(self, owner: PostOwner, transport: Transport) -> None:
        self._owner = owner
        self._transport = transport
        self._handles_by_id: dict[int, MessageHandle] = {}

    @abstractmethod
    def add_token(self, token: InteractionToken | None, spare_token: InteractionToken | None) -> bool:
        """Keep the newest `token`, and a `spare_token` that no hand uses. Return whether to refresh the table."""

    @abstractmethod
    def find_fresh_token(self) -> InteractionToken | None: ...

    @abstractmethod
    def get_editable_seconds(self, post: Post) -> float:
        """Return the seconds until `post` must be replaced or receive its last edit."""

    @abstractmethod
    async def post_message(
        self, render: Callable[[], Message | None], priority: Priority, other_channel_id: int | None = None
    ) -> MessageHandle | None:
        """Post in `other_channel_id`, by default the owner's channel, unless `render` returns None."""

    @abstractmethod
    async def find_message_ids(self, channel_id: int) -> list[int]:
        """Return the ids of the owner's recent messages in `channel_id`."""

    @abstractmethod
    async def _call_with_handle(
        self, post: Post, operation: Callable[[MessageHandle], Awaitable[_Result]], priority: Priority
    ) -> _Result: ...

    @property
    def can_post(self) -> bool:
        return True

    def add_refusal_token(self, token: InteractionToken | None) -> bool:
        """Like `add_token`, for the `token` of a refused interaction."""
        return False

    async def acknowledge_public_tap(self, responder: Responder) -> MessageHandle | None:
        """Return the tapped public message, if this sender needs the interaction's token to edit it."""
        return None

    def store_handle(self, handle: MessageHandle) -> None:
        self._handles_by_id[handle.message_id] = handle

    def drop_handle(self, post: Post) -> None:
        self._handles_by_id.pop(post.message_id, None)

    def get_age_seconds(self, post: Post) -> float:
        handle = self._handles_by_id.get(post.message_id)
        return handle.token.age_seconds if handle and handle.token else get_time() - post.posted_at

    async def edit_message(self, post: Post, render: Callable[[], Message], priority: Priority) -> Message:
        """Edit `post` with the result of `render`, and return that message."""

        async def send_edit(handle: MessageHandle) -> Message:
            await self._transport.edit_message(handle, message := render())
            return message

        return await self._call_with_handle(post, send_edit, priority)

    async def delete_message(self, post: Post) -> None:
        await self._call_with_handle(post, self._transport.delete_message, Priority.BACKGROUND)

    @property
    def _channel_id(self) -> int:
        return self._owner.channel_ids[0]

    def _find_valid_handle(self, post: Post) -> MessageHandle | None:
        handle = self._handles_by_id.get(post.message_id)
        return handle if handle and handle.token and handle.token.is_valid else None


class BotSender(MessageSender):
    """Sends with the bot token, and renders each message only after acquiring a `RateLimiter` slot.

    Interaction tokens are exempt from the bot's global rate limit, so `prefer_tokens` tries them first.
    """

    def __init__(
        self, owner: PostOwner, transport: Transport, rate_limiter: RateLimiter, *, prefer_tokens: bool
    ) -> None:
        super().__init__(owner, transport)
        self._rate_limiter = rate_limiter
        self._prefer_tokens = prefer_tokens
        self._table_limiter = TableWriteLimiter(rate_limiter)
        self._was_tapped = False
        self._newest_token: InteractionToken | None = None
        self._spare_token: InteractionToken | None = None

    def add_token(self, token: InteractionToken | None, spare_token: InteractionToken | None) -> bool:
        # discord.py serialises the requests of each token, so a slow table edit would delay a hand that
        # shares it. `spare_token` is therefore preferred.
        if token and self._prefer_tokens:
            self._newest_token, self._spare_token = token, spare_token or self._spare_token
        if token and not self._was_tapped:
            self._was_tapped = True
            self._rate_limiter.raise_priority(self)
        return False

    def store_handle(self, handle: MessageHandle) -> None:
        if self._prefer_tokens:
            super().store_handle(handle)

    def find_fresh_token(self) -> InteractionToken | None:
        for token in (self._spare_token, self._newest_token):
            if token and token.channel_id == self._channel_id and token.age_seconds < _FRESH_TOKEN_SECONDS:
                return token
        return None

    def get_editable_seconds(self, post: Post) -> float:
        return math.inf

    async def post_message(
        self, render: Callable[[], Message | None], priority: Priority, other_channel_id: int | None = None
    ) -> MessageHandle | None:
        if other_channel_id is None and (token := self.find_fresh_token()) is not None:
            try:
                message = render()
                with raise_on_rate_limit():
                    return message and await self._transport.send_follow_up(token, message, ephemeral=False)
            except SendError as error:
                if error.kind is ErrorKind.TRANSIENT:
                    raise
                self._newest_token = self._spare_token = None
        channel_id = other_channel_id or self._channel_id
        async with self._acquire_slot(priority):
            message = render()
            return message and await self._transport.post_message(channel_id, message)

    async def find_message_ids(self, channel_id: int) -> list[int]:
        async with self._acquire_slot(Priority.BACKGROUND):
            return await self._transport.find_recent_message_ids(self._owner.marker_ids, channel_id)

    async def _call_with_handle(
        self, post: Post, operation: Callable[[MessageHandle], Awaitable[_Result]], priority: Priority
    ) -> _Result:
        if handle := self._find_valid_handle(post):
            try:
                with raise_on_rate_limit():
                    return await operation(handle)
            except SendError as error:
                if error.kind not in (ErrorKind.TOKEN_EXPIRED, ErrorKind.RATE_LIMITED):
                    raise
                self.drop_handle(post)
        async with self._acquire_slot(priority):
            return await operation(MessageHandle(post.channel_id, post.message_id))

    @asynccontextmanager
    async def _acquire_slot(self, priority: Priority) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            if priority is Priority.TABLE:
                await stack.enter_async_context(self._table_limiter.acquire())
                priority = priority if self._was_tapped else Priority.IDLE_TABLE
            await stack.enter_async_context(self._rate_limiter.acquire(priority, self))
            yield


class TokenSender(MessageSender):
    """Sends with the tokens of recent interactions, because the bot is not in the channel."""

    def __init__(self, owner: PostOwner, transport: Transport) -> None:
        super().__init__(owner, transport)
        self._tokens_by_user: dict[int, list[InteractionToken]] = {}
        self._ephemeral_only_user_ids: set[int] = set()
        """The users whose public follow-ups Discord made ephemeral. Their tokens are tried last."""

    def add_token(self, token: InteractionToken | None, spare_token: InteractionToken | None) -> bool:
        if token is not None:
            user_id = token.interaction.user.id
            older_tokens = [older for older in self._tokens_by_user.get(user_id, ()) if older is not token]
            self._tokens_by_user[user_id] = [*older_tokens, token][-_MAX_TOKENS_PER_USER:]
        # This interaction may be the first in a while that can reach the table.
        return True

    def add_refusal_token(self, token: InteractionToken | None) -> bool:
        return token is not None and self.add_token(token, None)

    async def acknowledge_public_tap(self, responder: Responder) -> MessageHandle | None:
        # Once acknowledged, the token can edit the tapped message, and responses are follow-ups.
        return await responder.acknowledge()

    def find_fresh_token(self) -> InteractionToken | None:
        usable_tokens = (
            token
            for tokens in self._tokens_by_user.values()
            for token in tokens
            if token.follow_ups_left
            and token.channel_id == self._channel_id
            and token.age_seconds < _USABLE_TOKEN_SECONDS
        )
        return min(
            usable_tokens,
            key=lambda token: (token.interaction.user.id in self._ephemeral_only_user_ids, token.age_seconds),
            default=None,
        )

    @property
    def can_post(self) -> bool:
        return self.find_fresh_token() is not None

    def get_editable_seconds(self, post: Post) -> float:
        return _LAST_EDIT_SECONDS - self.get_age_seconds(post) if self._find_valid_handle(post) else 0

    async def post_message(
        self, render: Callable[[], Message | None], priority: Priority, other_channel_id: int | None = None
    ) -> MessageHandle | None:
        error_kind = ErrorKind.NO_USABLE_TOKEN
        while (message := render()) is not None:
            if (token := self.find_fresh_token()) is None:
                raise SendError(error_kind)
            try:
                handle = await self._transport.send_follow_up(token, message, ephemeral=False)
            except SendError as error:
                if error.kind in (ErrorKind.TRANSIENT, ErrorKind.REJECTED, ErrorKind.CHANNEL_NOT_FOUND):
                    raise
                token.follow_ups_left = 0
                continue
            if not handle.is_ephemeral:
                return handle
            error_kind = ErrorKind.FORCED_EPHEMERAL
            self._ephemeral_only_user_ids.add(token.interaction.user.id)
            self._tokens_by_user.pop(token.interaction.user.id, None)
            with suppress(SendError):
                await self._transport.delete_message(handle)
        return None

    async def find_message_ids(self, channel_id: int) -> list[int]:
        """Return nothing: tokens cannot read history, so a duplicate is detected only when tapped."""
        return []

    async def _call_with_handle(
        self, post: Post, operation: Callable[[MessageHandle], Awaitable[_Result]], priority: Priority
    ) -> _Result:
        while handle := self._find_valid_handle(post):
            try:
                return await operation(handle)
            except SendError as error:
                if error.kind is not ErrorKind.TOKEN_EXPIRED:
                    raise
                # An interaction during the request may have stored a newer handle.
                if self._handles_by_id.get(post.message_id) is handle:
                    self.drop_handle(post)
        raise SendError(ErrorKind.NO_USABLE_TOKEN)
