"""Tracks the public messages of a table or event, saving before and after each post for recovery."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from messaging.errors import ErrorKind, SendError
from messaging.post_owner import PostOwner
from messaging.senders import MessageSender
from messaging.transport import MessageHandle, get_time
from messaging.updater import UpdaterGroup
from storage.errors import StorageError
from storage.posts import Post, Posts

_log = logging.getLogger(__name__)

_MAX_KNOWN_IDS = 32


class PostTracker:
    def __init__(self, owner: PostOwner, sender: MessageSender, updaters: UpdaterGroup) -> None:
        self.posts = Posts()
        self.is_finalized = False
        """True if the owner's final state was published, and its stored posts deleted, before loading."""
        self._unconfirmed_count = 0
        """The number of posts since the last channel search that may have arrived unconfirmed."""
        self._owner = owner
        self.sender = sender
        self._cleanup_updater = updaters.create_updater(self._delete_stale_messages)
        self._load_lock = asyncio.Lock()
        self._is_loaded = False
        self._in_flight_count = 0
        self._duplicates: dict[int, Post] = {}
        self._known_ids: tuple[int, ...] = ()

    def skip_loading(self) -> None:
        """Mark `posts` as loaded, for a new owner that has none stored."""
        self._is_loaded = True

    async def ensure_loaded(self) -> None:
        async with self._load_lock:
            if not self._is_loaded:
                stored_posts = await self._owner.load_posts()
                self.posts, self.is_finalized = stored_posts or Posts(), stored_posts is None
                self._unconfirmed_count = int(self.posts.has_unconfirmed_send)
                self._is_loaded = True
                self._cleanup_updater.mark_dirty()

    async def save_posts(self, shown_stage: str | None = None) -> None:
        if self.is_finalized:
            return
        self.posts.has_unconfirmed_send = (
            self._unconfirmed_count > 0 or self._in_flight_count > 0 or bool(self._duplicates)
        )
        try:
            await self._owner.save_posts(self.posts, shown_stage)
        except StorageError as error:
            # The table must still be published while the disk is full.
            _log.warning("%s failed to save its message ids: %s", self._owner.log_name, error)

    async def send_and_track(
        self, send: Callable[[], Awaitable[MessageHandle | None]], on_posted: Callable[[Post], None]
    ) -> None:
        """Post a message with `send`. `on_posted` must add the new `Post` to `posts`."""
        self._in_flight_count += 1
        try:
            handle = await send()
            if handle is not None:
                self.sender.store_handle(handle)
                self._add_known_id(handle.message_id)
                on_posted(Post(handle.channel_id, handle.message_id, get_time()))
        except SendError as error:
            self._unconfirmed_count += error.kind is ErrorKind.TRANSIENT
            raise
        finally:
            self._in_flight_count -= 1
            self._cleanup_updater.mark_dirty()
        await self.save_posts()

    def update_handle(self, handle: MessageHandle) -> None:
        """Store a newer `handle` for a message that is already tracked."""
        if self._is_tracked(handle.message_id):
            self.sender.store_handle(handle)

    def on_message_tapped(self, handle: MessageHandle) -> None:
        """Store the tapped message's `handle`, which may have the only valid token for it."""
        self.sender.store_handle(handle)
        self.on_message_seen(handle.channel_id, handle.message_id)
        self._cleanup_updater.mark_dirty()

    def queue_deletion(self, post: Post) -> None:
        self.posts.to_delete.append(post)
        self._cleanup_updater.mark_dirty()

    def untrack_post(self, post: Post) -> None:
        """Stop tracking `post`, without editing or deleting its message."""
        self._add_known_id(post.message_id)
        self.sender.drop_handle(post)

    def on_message_seen(self, channel_id: int, message_id: int) -> None:
        """Queue `message_id`, one of the owner's messages, as a duplicate if it is not tracked."""
        if self._is_duplicate(message_id):
            self._duplicates[message_id] = Post(channel_id, message_id, get_time())
            self._cleanup_updater.mark_dirty()

    async def _delete_stale_messages(self) -> None:
        """Delete the messages in `posts.to_delete`, and any duplicates."""
        await self.ensure_loaded()
        if unconfirmed_count := self._unconfirmed_count:
            await self._find_duplicates()
            self._unconfirmed_count -= unconfirmed_count
        # While a post is in flight, an untracked message may be that post.
        if not self._in_flight_count:
            duplicates, self._duplicates = self._duplicates, {}
            self.posts.to_delete += [post for post in duplicates.values() if self._is_duplicate(post.message_id)]
        has_changed = bool(unconfirmed_count)
        for post in list(self.posts.to_delete):
            try:
                await self.sender.delete_message(post)
            except SendError as error:
                if error.kind is ErrorKind.TRANSIENT:
                    raise
                if error.kind is ErrorKind.NO_USABLE_TOKEN:
                    continue
                if error.kind is ErrorKind.MESSAGE_NOT_EDITABLE:
                    # The thread is archived. The next post unarchives it, and the deletion is retried.
                    has_changed = True
                    break
            self.posts.to_delete.remove(post)
            self.untrack_post(post)
            has_changed = True
        if has_changed:
            await self.save_posts()

    async def _find_duplicates(self) -> None:
        for channel_id in self._owner.channel_ids:
            try:
                for message_id in await self.sender.find_message_ids(channel_id):
                    self.on_message_seen(channel_id, message_id)
            except SendError as error:
                if error.kind is ErrorKind.TRANSIENT:
                    raise

    def _add_known_id(self, message_id: int) -> None:
        self._known_ids = (*self._known_ids, message_id)[-_MAX_KNOWN_IDS:]

    def _is_duplicate(self, message_id: int) -> bool:
        return message_id not in self._known_ids and not self._is_tracked(message_id)

    def _is_tracked(self, message_id: int) -> bool:
        tracked_posts = (self.posts.table, self.posts.preview, *self.posts.notices.values(), *self.posts.to_delete)
        return any(post is not None and post.message_id == message_id for post in tracked_posts)
