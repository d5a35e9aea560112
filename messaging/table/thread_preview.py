"""Updates the parent channel's preview of a table that is in a thread."""

from messaging.errors import ErrorKind, SendError
from messaging.managed_message import PREVIEW_KEY, ManagedMessage
from messaging.post_tracker import PostTracker
from messaging.rate_limiter import Priority
from messaging.transport import get_time
from messaging.updater import UpdaterGroup
from sessions.session import TableSession
from sessions.state.stages import Closed, CloseReason
from storage.posts import Post
from ui.table.renderer import RendererFactory
from ui.table.thread_preview import render_thread_preview


class ThreadPreview:
    def __init__(
        self, session: TableSession, renderers: RendererFactory, updaters: UpdaterGroup, tracker: PostTracker
    ) -> None:
        self._updater = updaters.create_updater(self._update_preview)
        self._session = session
        self._renderers = renderers
        self._tracker = tracker
        self._message = ManagedMessage(PREVIEW_KEY, tracker, Priority.BOARD)

    def refresh(self) -> None:
        if (thread := self._session.table.channel.thread) is not None and thread.has_preview:
            self._updater.mark_dirty()

    async def _update_preview(self) -> None:
        await self._tracker.ensure_loaded()
        if self._tracker.is_finalized:
            return
        await self._use_starter_message()
        if self._tracker.posts.preview_is_lost:
            return
        try:
            await self._post_or_edit()
        except SendError as error:
            if error.kind is ErrorKind.TRANSIENT:
                raise
            # The bot cannot post there. The game continues in its thread.
            self._tracker.posts.preview_is_lost = True

    async def _use_starter_message(self) -> None:
        """Use a new thread's starter message as the preview, and delete any previous preview."""
        posts, thread = self._tracker.posts, self._session.table.channel.thread
        if thread is not None and thread.starts_at_preview and posts.previewed_thread != thread.id:
            self._message.replace_post(Post(thread.parent_id, thread.id, get_time()))
            posts.previewed_thread, posts.preview_is_lost = thread.id, False
            await self._tracker.save_posts()

    async def _post_or_edit(self) -> None:
        thread, stage = self._session.table.channel.thread, self._session.table.stage
        assert thread is not None
        message = render_thread_preview(self._renderers.create_public(self._session))
        if isinstance(stage, Closed) and not (stage.progress or stage.reason is CloseReason.SPLIT):
            # Delete the preview of a lobby that closed without a game.
            self._message.replace_post(None)
        elif self._message.post is None:
            await self._message.send_new(lambda: message, thread.parent_id)
        elif not await self._message.edit_if_changed(lambda: message):
            # A preview that a moderator deleted stays deleted. One that cannot be edited is posted again.
            self._tracker.posts.preview_is_lost = self._message.post is None
            self._message.replace_post(None)
            self._updater.mark_dirty()
