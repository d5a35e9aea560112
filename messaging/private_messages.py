"""Ephemeral messages that the bot keeps up to date: hands, table prompts and daily deals."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from messaging.errors import ErrorKind, SendError, retry_on_transient_error
from messaging.responder import Responder
from messaging.transport import InteractionToken, MessageHandle, Transport
from messaging.updater import UpdaterGroup
from ui.message import Message


@dataclass
class SentMessage:
    """A message's handle, with the digest and version of its content, if known."""

    handle: MessageHandle
    digest: int | None = None
    version: int | None = None


class PrivateMessageRegistry:
    """Indexes the open `PrivateMessage` objects by user id."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self._messages_by_owner: dict[int, list[PrivateMessage]] = {}

    def get_messages(self, user_id: int) -> list["PrivateMessage"]:
        return list(self._messages_by_owner.get(user_id, ()))

    def refresh_messages(self, user_id: int) -> None:
        """Re-render all messages of `user_id`, for example after a preference change."""
        for message in self.get_messages(user_id):
            message.invalidate()

    def release_message(self, user_id: int, message_id: int | None) -> None:
        for message in self.get_messages(user_id):
            message.release_message(message_id)

    def notify_response(self, user_id: int, handle: MessageHandle) -> None:
        for message in self.get_messages(user_id):
            message.on_private_response(handle)

    def add(self, message: "PrivateMessage") -> None:
        self._messages_by_owner.setdefault(message.owner_id, []).append(message)

    def remove(self, message: "PrivateMessage") -> None:
        if remaining := [candidate for candidate in self.get_messages(message.owner_id) if candidate is not message]:
            self._messages_by_owner[message.owner_id] = remaining
        else:
            self._messages_by_owner.pop(message.owner_id, None)


class PrivateMessage(ABC):
    """An ephemeral message that is kept up to date. Each new response replaces the previous one."""

    def __init__(self, owner_id: int, registry: PrivateMessageRegistry, updaters: UpdaterGroup) -> None:
        self.owner_id = owner_id
        self._registry = registry
        self._transport = registry.transport
        self._updater = updaters.create_updater(self._sync_message)
        self._cleanup_updater = updaters.create_updater(self._delete_stale_messages)
        self._sent: SentMessage | None = None
        self._version = 0
        self._in_flight_ids: list[int | None] = []
        self._replaced_id: int | None = None
        self._pending_deletions: list[MessageHandle] = []
        registry.add(self)

    @property
    def handle(self) -> MessageHandle | None:
        return None if self._sent is None else self._sent.handle

    @property
    def token(self) -> InteractionToken | None:
        return None if self._sent is None else self._sent.handle.token

    @property
    def is_editable(self) -> bool:
        return self.token is not None and self.token.is_valid

    def invalidate(self) -> None:
        self._version += 1
        self._updater.mark_dirty()

    def release_message(self, message_id: int | None) -> None:
        """Stop updating `message_id`, because other content is replacing it."""
        if self._sent is not None and self._sent.handle.message_id == message_id:
            self._sent = None

    def on_private_response(self, handle: MessageHandle) -> None:  # noqa: B027 (optional hook)
        """Handle another ephemeral response to the owner, which may appear below this message."""

    def delete(self) -> None:
        if self._sent is not None:
            self._queue_deletion(self._sent.handle)
            self._sent = None

    def close(self) -> None:
        self._registry.remove(self)

    @abstractmethod
    async def _render(self) -> Message: ...

    @abstractmethod
    def _is_outdated(self) -> bool:
        """Return whether the message is obsolete and should be deleted."""

    async def _respond(self, responder: Responder) -> None:
        self._version += 1
        try:
            if self.is_editable and responder.is_source_ephemeral and responder.source_message_id == self._replaced_id:
                self._queue_deletion(await responder.acknowledge())
            elif responder.is_source_ephemeral and responder.source_message_id in self._in_flight_ids:
                # An in-flight edit could overwrite the response, so acknowledge now and edit afterwards.
                self._track_message(SentMessage(await responder.acknowledge()))
            else:
                version = self._version
                with self._mark_in_flight(responder.source_message_id):
                    message = await self._render()
                    handle = await responder.send_private(message, replace_source=True)
                self._track_message(SentMessage(handle, message.compute_digest(), version))
        except SendError:
            self._sent = self._sent and SentMessage(self._sent.handle)
            raise
        finally:
            self._updater.mark_dirty()

    def _track_message(self, sent: SentMessage) -> None:
        previous = self._sent
        self._registry.release_message(self.owner_id, sent.handle.message_id)
        if previous is not None and previous.handle.message_id != sent.handle.message_id:
            self._replaced_id = previous.handle.message_id if self.is_editable else None
            self._queue_deletion(previous.handle)
        self._sent = sent

    async def _sync_message(self) -> None:
        sent = self._sent
        if sent is None or not self.is_editable or sent.handle.message_id in self._in_flight_ids:
            return
        if self._is_outdated():
            self.delete()
            return
        try:
            await self._edit_if_changed(sent)
        except SendError as error:
            if error.kind is ErrorKind.TRANSIENT:
                raise
            if error.kind in (ErrorKind.RATE_LIMITED, ErrorKind.NO_USABLE_TOKEN):
                self._updater.mark_dirty()
            else:
                self._untrack_message(sent)

    async def _edit_if_changed(self, sent: SentMessage) -> None:
        if (version := self._version) == sent.version:
            return
        with self._mark_in_flight(sent.handle.message_id):
            message = await self._render()
            if (digest := message.compute_digest()) != sent.digest:
                sent.digest = None
                await self._transport.edit_message(sent.handle, message)
        sent.digest, sent.version = digest, version

    def _untrack_message(self, sent: SentMessage) -> None:
        if self._sent is sent:
            self._sent = None

    def _queue_deletion(self, handle: MessageHandle) -> None:
        self._pending_deletions.append(handle)
        self._cleanup_updater.mark_dirty()

    async def _delete_stale_messages(self) -> None:
        while self._pending_deletions:
            handle = self._pending_deletions.pop()
            if handle.token is not None and handle.token.is_valid:
                with suppress(SendError):
                    await retry_on_transient_error(partial(self._transport.delete_message, handle))

    @contextmanager
    def _mark_in_flight(self, message_id: int | None) -> Iterator[None]:
        self._in_flight_ids.append(message_id)
        try:
            yield
        finally:
            self._in_flight_ids.remove(message_id)
