"""One public message that is posted, edited when its content changes, and replaced when it is lost."""

from collections.abc import Callable

from messaging.errors import ErrorKind, SendError
from messaging.post_tracker import PostTracker
from messaging.rate_limiter import Priority
from messaging.responder import Responder
from messaging.transport import MessageHandle
from storage.posts import Post
from ui.message import Message

TABLE_KEY, PREVIEW_KEY = "table", "preview"
_Callback = Callable[[], object] | None


def _compute_digest(message: Message) -> int:
    """Hash `message` without its `ping_user_ids`, which matter only when it is first posted."""
    return message._replace(ping_user_ids=()).compute_digest()


class ManagedMessage:
    """`key` selects its entry in `Posts`: `TABLE_KEY`, `PREVIEW_KEY`, or else a key of `Posts.notices`."""

    def __init__(self, key: str, tracker: PostTracker, priority: Priority) -> None:
        self._key = key
        self._tracker = tracker
        self._priority = priority
        self._digest: int | None = None

    @property
    def post(self) -> Post | None:
        posts = self._tracker.posts
        return {**posts.notices, TABLE_KEY: posts.table, PREVIEW_KEY: posts.preview}.get(self._key)

    async def send_new(
        self, render: Callable[[], Message | None], channel_id: int | None = None, on_sent: _Callback = None
    ) -> None:
        """Replace `post` with a new message, unless `render` returns None. `on_sent` precedes the save."""
        message = None

        def render_message() -> Message | None:
            nonlocal message
            return (message := render())

        async def send_message() -> MessageHandle | None:
            await self._tracker.save_posts()
            return await self._tracker.sender.post_message(render_message, self._priority, channel_id)

        await self._tracker.send_and_track(send_message, lambda post: self.replace_post(post, message, on_sent))

    async def send_response(self, responder: Responder, message: Message, on_sent: _Callback = None) -> None:
        """Like `send_new`, but as the response to an interaction."""
        await self._tracker.send_and_track(
            lambda: responder.send_public(message), lambda post: self.replace_post(post, message, on_sent)
        )

    async def edit_if_changed(self, render: Callable[[], Message]) -> bool:
        """Edit `post` if its content has changed. Return False if it is missing or cannot be edited."""
        if (post := self.post) is None:
            return False
        if _compute_digest(render()) == self._digest:
            return True
        self.clear_digest()
        try:
            self._digest = _compute_digest(await self._tracker.sender.edit_message(post, render, self._priority))
        except SendError as error:
            if error.kind is ErrorKind.MESSAGE_NOT_FOUND:
                self.release_post()
            elif error.kind not in (ErrorKind.MESSAGE_NOT_EDITABLE, ErrorKind.NO_USABLE_TOKEN):
                raise
            return False
        return True

    def clear_digest(self) -> None:
        """Make the next `edit_if_changed` call Discord even if the content is unchanged."""
        self._digest = None

    def replace_post(self, post: Post | None, message: Message | None = None, on_sent: _Callback = None) -> None:
        """Record `post`, whose content is `message` if known, and queue the previous one for deletion."""
        if self.post is not None:
            self._tracker.queue_deletion(self.post)
        self._set_post(post)
        self._digest = None if message is None else _compute_digest(message)
        if on_sent is not None:
            on_sent()

    def release_post(self) -> None:
        """Stop tracking `post` without deleting it."""
        if self.post is not None:
            self._tracker.untrack_post(self.post)
            self._set_post(None)

    def _set_post(self, post: Post | None) -> None:
        posts = self._tracker.posts
        if self._key == TABLE_KEY:
            posts.table = post
        elif self._key == PREVIEW_KEY:
            posts.preview = post
        elif post is None:
            posts.notices.pop(self._key, None)
        else:
            posts.notices[self._key] = post
