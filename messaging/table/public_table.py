"""Updates a table's public message, and reposts it to keep it near the bottom of the channel."""

import asyncio
import math
from collections.abc import Callable

from messaging.errors import ErrorKind, SendError
from messaging.managed_message import TABLE_KEY, ManagedMessage
from messaging.post_tracker import PostTracker
from messaging.rate_limiter import Priority
from messaging.responder import Responder
from messaging.transport import get_time
from messaging.updater import UpdaterGroup
from sessions.session import TableSession
from sessions.state.stages import Closed, CloseReason
from sessions.tasks import schedule_callback
from storage.posts import Post
from ui.message import Message
from ui.table.public import render_moved, render_score_sheet, render_table
from ui.table.renderer import RendererFactory, TableRenderer

_REPOST_AFTER_MESSAGES = 8
_RENEW_TOKEN_AFTER_SECONDS = 12 * 60
_EDITABLE_SECONDS = 55 * 60
_IMAGE_RETRY_SECONDS = 3600
_STANDINGS_PAGE = -1


def _get_page_number(renderer: TableRenderer) -> int:
    return _STANDINGS_PAGE if renderer.table.result else max(renderer.status.hand_number, 1)


class _LazyTableMessage:
    """Re-renders on call if the table has changed, unless its channel or page number has too."""

    def __init__(
        self, session: TableSession, renderers: RendererFactory, renderer: TableRenderer, *, with_image: bool
    ) -> None:
        self.message = render_table(renderer, with_picture=with_image)
        self._session = session
        self._renderers = renderers
        self._with_image = with_image
        self._table = session.table
        self._channel_and_page = renderer.table.channel.id, _get_page_number(renderer)

    def __call__(self) -> Message:
        if self._table is not self._session.table:
            self._table, renderer = self._session.table, self._renderers.create_public(self._session)
            if (renderer.table.channel.id, _get_page_number(renderer)) == self._channel_and_page:
                self.message = render_table(renderer, with_picture=self._with_image)
        return self.message


class PublicTable:
    def __init__(
        self,
        session: TableSession,
        renderers: RendererFactory,
        updaters: UpdaterGroup,
        tracker: PostTracker,
        on_reposted: Callable[[int], None],
    ) -> None:
        self.is_stale = False
        """True if the last update failed to publish the current state."""
        self._updaters = updaters
        self._updater = updaters.create_updater(self._update_table)
        self._renewal_timer: asyncio.TimerHandle | None = None
        self._chat_message_count = 0
        """The number of other messages in the channel since the table was posted."""
        self._can_attach_files = True
        self._image_rejected_at = -math.inf
        self._session = session
        self._renderers = renderers
        self._tracker = tracker
        self._sender = tracker.sender
        self._on_reposted = on_reposted
        self._message = ManagedMessage(TABLE_KEY, tracker, Priority.TABLE)
        self._sent_turn: int | None = None
        self._is_repost_requested = False
        self._is_responding = False

    async def respond_with_lobby(self, responder: Responder) -> None:
        """Send a new lobby's message as the interaction response."""
        self._is_responding = True
        message = render_table(self._renderers.create_public(self._session))
        try:
            await self._message.send_response(responder, message, on_sent=lambda: self._record_page(1))
            if responder.was_forced_ephemeral and self._message.post is not None:
                self._message.replace_post(None)
                await self._updaters.on_send_failed(SendError(ErrorKind.FORCED_EPHEMERAL))
        finally:
            self._is_responding = False
            self._updater.mark_dirty()

    def refresh(self) -> None:
        self._updater.mark_dirty()

    def set_attach_permission(self, *, can_attach_files: bool) -> None:
        if can_attach_files != self._can_attach_files:
            self._can_attach_files, self._image_rejected_at = can_attach_files, -math.inf

    def count_chat_message(self) -> None:
        self._chat_message_count += 1

    def request_repost(self) -> None:
        self._is_repost_requested = True
        self._updater.mark_dirty()

    def on_messages_deleted(self, message_ids: set[int]) -> None:
        post = self._message.post
        if post is not None and post.message_id in message_ids:
            self._message.release_post()
            self._updater.mark_dirty()

    async def _update_table(self) -> None:
        if self._is_responding or not self._session.table.has_public_messages:
            return
        await self._tracker.ensure_loaded()
        if self._tracker.is_finalized:
            return
        renderer = self._renderers.create_public(self._session)
        with_image = self._can_attach_files and get_time() - self._image_rejected_at > _IMAGE_RETRY_SECONDS
        render = _LazyTableMessage(self._session, self._renderers, renderer, with_image=with_image)
        self.is_stale = True
        try:
            self.is_stale = not await self._edit_or_repost(renderer, _get_page_number(renderer), render)
            self._schedule_renewal()
        except SendError as error:
            if error.kind not in (ErrorKind.FORBIDDEN, ErrorKind.REJECTED):
                raise
            if render.message.upload is None:
                if error.kind is ErrorKind.FORBIDDEN:
                    # The image was not the cause, so allow it again once the permission is restored.
                    self._image_rejected_at = -math.inf
                raise
            # Fall back to text, which has the same information as the image.
            self._image_rejected_at = get_time()
            self._updater.mark_dirty()

    async def _edit_or_repost(self, renderer: TableRenderer, page: int, render: _LazyTableMessage) -> bool:
        """Return False if a closed table's message could not be edited."""
        post = self._message.post
        if isinstance(stage := renderer.table.stage, Closed):
            if post is not None and stage.reason is CloseReason.CLEARED:
                self._message.replace_post(None)
            elif self._is_repost_requested and self._chat_message_count:
                await self._repost_table(renderer, self._tracker.posts.page, render)
            elif post is not None and stage.reason is not CloseReason.CHANNEL_DELETED:
                return await self._try_edit(post, render)
        else:
            can_edit = post and page == self._tracker.posts.page and not self._should_repost(renderer, post)
            if not (post and can_edit and await self._try_edit(post, render)):
                await self._repost_table(renderer, page, render)
        self._sent_turn = renderer.status.turn_number
        return True

    def _schedule_renewal(self) -> None:
        """Schedule an update just before the message's token expires and it becomes uneditable."""
        if self._renewal_timer is not None:
            self._renewal_timer.cancel()
        post = self._message.post
        is_live = self._session.table.is_live
        if post and is_live and (editable_seconds := self._sender.get_editable_seconds(post)) < math.inf:
            self._renewal_timer = schedule_callback(editable_seconds, self._updater.mark_dirty)

    def _should_repost(self, renderer: TableRenderer, post: Post) -> bool:
        if self._is_repost_requested or post.channel_id != renderer.table.channel.id:
            return True
        if not renderer.table.is_live:
            return False
        if get_time() - post.posted_at > _EDITABLE_SECONDS or self._sender.get_editable_seconds(post) <= 0:
            return True
        is_between_turns = renderer.table.progress is None or renderer.status.turn_number != self._sent_turn
        is_expiring = self._sender.get_age_seconds(post) > _RENEW_TOKEN_AFTER_SECONDS
        is_renewable = is_expiring and self._sender.find_fresh_token() is not None
        return is_between_turns and (self._chat_message_count >= _REPOST_AFTER_MESSAGES or is_renewable)

    async def _try_edit(self, post: Post, render: Callable[[], Message]) -> bool:
        """Edit `post` if its content has changed. Return False if it is missing or uneditable."""
        try:
            if await self._message.edit_if_changed(render):
                return True
        except SendError as error:
            if error.kind is ErrorKind.TRANSIENT or post.channel_id == self._session.table.channel.id:
                raise
        # A failure in a channel that the game has left must not pause or close the game.
        if post.channel_id != self._session.table.channel.id:
            self._message.release_post()
        return False

    async def _repost_table(self, renderer: TableRenderer, page: int, render: _LazyTableMessage) -> None:
        old_post = self._message.post
        final_message = None if old_post is None else self._render_replaced_message(renderer, old_post, page)
        # If reposting is impossible, keep the old message's buttons, because a tap supplies a new token.
        can_post = self._sender.can_post
        if old_post and final_message and can_post and await self._try_edit(old_post, lambda: final_message):
            self._message.release_post()
        await self._message.send_new(render, on_sent=lambda: self._record_page(page))
        if (new_post := self._message.post) is not None:
            self._on_reposted(new_post.message_id)

    def _render_replaced_message(self, renderer: TableRenderer, old_post: Post, page: int) -> Message | None:
        """Return the final content of `old_post`, or None if it should be deleted."""
        if old_post.channel_id != renderer.table.channel.id:
            return render_moved(renderer)
        old_page = self._tracker.posts.page
        return None if old_page in (page, _STANDINGS_PAGE) else render_score_sheet(renderer, old_page)

    def _record_page(self, page: int) -> None:
        self._tracker.posts.page, self._is_repost_requested, self._chat_message_count = page, False, 0
