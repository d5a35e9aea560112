"""Posts the pings and ballots that are due, and deletes the obsolete ones."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from messaging.errors import ErrorKind, SendError
from messaging.managed_message import ManagedMessage
from messaging.mentions import MentionLimiter
from messaging.post_tracker import PostTracker
from messaging.rate_limiter import Priority
from messaging.table.notices import Notice, NoticeKind, NoticePlanner
from messaging.updater import MessageUpdater
from sessions.session import TableSession
from sessions.transitions.reports import PingDelivered, PingStatus, Report
from ui.message import Message
from ui.table.renderer import RendererFactory


@dataclass(eq=False)
class NoticePublisher:
    session: TableSession
    planner: NoticePlanner
    renderers: RendererFactory
    mention_limiter: MentionLimiter
    updater: MessageUpdater
    tracker: PostTracker
    send_report: Callable[[Report], Awaitable[object]]
    _messages: dict[str, ManagedMessage] = field(default_factory=dict, init=False)
    _mention_ids_by_key: dict[str, tuple[int, ...]] = field(default_factory=dict, init=False)
    """The claimed mentions of each notice being posted, so that a retry does not claim them again."""

    async def update_notices(self) -> None:
        await self.tracker.ensure_loaded()
        if self.tracker.is_finalized or not self.session.table.has_public_messages:
            return
        posts_by_key, due_notices = self.tracker.posts.notices, self._get_due_notices()
        await self.send_report(PingStatus.IDLE)
        unposted_keys = due_notices.keys() - posts_by_key
        self._mention_ids_by_key = {key: ids for key, ids in self._mention_ids_by_key.items() if key in unposted_keys}
        self._messages = {
            key: self._messages.get(key) or ManagedMessage(key, self.tracker, Priority.NOTICE)
            for key in (*posts_by_key, *due_notices)
        }
        for key in posts_by_key.keys() - due_notices.keys():
            self._messages[key].replace_post(None)
        for key, notice in due_notices.items():
            if key in posts_by_key:
                if notice.kind.needs_updates:
                    await self._edit_notice(key)
            elif self.tracker.sender.can_post or notice.kind.is_essential:
                await self._post_notice(notice)
                # The table may have changed during the request.
                self.updater.mark_dirty()
                return

    def _get_due_notices(self) -> dict[str, Notice]:
        return self.planner.get_due_notices(self.tracker.posts.notices.__contains__)

    def _render_notice(self, key: str) -> Message | None:
        """Render notice `key` from the current table, or return None if it is no longer due."""
        notice = self._get_due_notices().get(key)
        return None if notice is None else notice.render(self.renderers.create_public(self.session))

    async def _post_notice(self, notice: Notice) -> None:
        key, turn = notice.key, self.session.status.turn_number

        def render_with_mentions() -> Message | None:
            if (message := self._render_notice(key)) is None:
                return None
            if key not in self._mention_ids_by_key:
                # A resume notice overrides "never", because play can continue without a user who misses it.
                is_forced = notice.kind is NoticeKind.RESUME
                self._mention_ids_by_key[key] = self.mention_limiter.claim_mentions(
                    message.ping_user_ids, notice.actor_id, is_forced=is_forced
                )
            return message._replace(ping_user_ids=self._mention_ids_by_key[key])

        if notice.kind is NoticeKind.TURN:
            await self.send_report(PingStatus.PENDING)
        try:
            await self._messages[key].send_new(render_with_mentions)
        except SendError as error:
            if error.kind not in (ErrorKind.TRANSIENT, ErrorKind.NO_USABLE_TOKEN, ErrorKind.FORCED_EPHEMERAL):
                await self.send_report(PingStatus.IDLE)
            raise
        if notice.kind is NoticeKind.TURN and self._messages[key].post is not None:
            await self.send_report(PingDelivered(turn))

    async def _edit_notice(self, key: str) -> None:
        if (message := self._render_notice(key)) is None:
            return
        if not await self._messages[key].edit_if_changed(lambda: message._replace(ping_user_ids=())):
            self._messages[key].replace_post(None)
            self.updater.mark_dirty()
