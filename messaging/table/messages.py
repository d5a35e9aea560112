"""Coordinates all messages of one table, until it ends or its pause outlasts the retention time."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from messaging.errors import ErrorKind, SendError
from messaging.mentions import MentionLimiter
from messaging.post_tracker import PostTracker
from messaging.private_messages import PrivateMessageRegistry
from messaging.rate_limiter import RateLimiter
from messaging.request import Request
from messaging.senders import BotSender, TokenSender
from messaging.table.hand_renderer import HandRenderer
from messaging.table.hands import HandManager
from messaging.table.highlights import HighlightPublisher
from messaging.table.notice_publisher import NoticePublisher
from messaging.table.notices import NoticePlanner
from messaging.table.post_owner import TablePostOwner
from messaging.table.public_table import PublicTable
from messaging.table.thread_preview import ThreadPreview
from messaging.transport import MessageHandle, Transport
from messaging.updater import UpdaterGroup
from sessions.scheduler import Scheduler
from sessions.session import TableSession
from sessions.state.seats import Attendance, HumanSeat, Seat
from sessions.state.stages import Playing
from sessions.state.table import Table
from sessions.tasks import BackgroundTasks
from sessions.transitions.reports import ChannelFailure, Unreachable
from storage import posts
from storage.database import Database
from storage.errors import StorageError
from storage.settings import PreferenceStore
from ui.table.hand import create_notice
from ui.table.renderer import RendererFactory

_log = logging.getLogger(__name__)

_PAUSED_RETENTION_SECONDS = 15 * 60
_FLUSH_TIMEOUT_SECONDS = 10
_MINOR_UPDATE_DELAY_SECONDS = 15


def _get_seats_without_attendance(table: Table) -> list[Seat]:
    """Return the seats with `attendance` reset, because it changes without affecting any message."""
    return [replace(seat, attendance=Attendance()) if isinstance(seat, HumanSeat) else seat for seat in table.seats]


class TableMessages:
    def __init__(
        self,
        session: TableSession,
        on_closed: Callable[["TableMessages"], None],
        *,
        database: Database,
        scheduler: Scheduler,
        preferences: PreferenceStore,
        mentions: MentionLimiter,
        renderers: RendererFactory,
        hand_renderer: HandRenderer,
        private_messages: PrivateMessageRegistry,
        transport: Transport,
        rate_limiter: RateLimiter,
        tasks: BackgroundTasks,
        through_token: bool,
    ) -> None:
        self.session = session
        self._database = database
        self._presenter = renderers.presenters[session.table.game]
        self._on_closed = on_closed
        self.send_report = partial(scheduler.handle_report, session)
        owner = TablePostOwner(session, database)
        self._sender = sender = (
            BotSender(owner, transport, rate_limiter, prefer_tokens=through_token)
            if session.table.channel.has_bot
            else TokenSender(owner, transport)
        )
        self._updaters = updaters = UpdaterGroup(
            f"table {session.id}", tasks, self._on_send_failed, self._on_updaters_idle
        )
        self._notice_updater = updater = updaters.create_updater(self._update_notices)
        self.tracker = PostTracker(owner, sender, updaters)
        self.hands = HandManager(session, hand_renderer, private_messages, updaters, updater.mark_dirty)
        self.public_table = PublicTable(session, renderers, updaters, self.tracker, self.hands.move_below)
        self._preview = ThreadPreview(session, renderers, updaters, self.tracker)
        planner = NoticePlanner(session, self.hands, preferences, updater.mark_dirty)
        self._notice_publisher = NoticePublisher(
            session, planner, renderers, mentions, updater, self.tracker, self.send_report
        )
        self._highlights = HighlightPublisher(session, renderers, updaters, sender)
        self._is_closed = False
        self._last_seen_table = session.table
        self._expiry_timer: asyncio.TimerHandle | None = None
        self._minor_update_timer: asyncio.TimerHandle | None = None
        self._flushed: asyncio.Event | None = None

    @property
    def is_idle(self) -> bool:
        return self._updaters.is_idle and not self.hands.has_active_interaction

    def refresh(self) -> None:
        previous_table, self._last_seen_table = self._last_seen_table, self.session.table
        self._notice_updater.mark_dirty()
        self.hands.refresh_prompts()
        self._highlights.refresh()
        if self._is_ping_only_change(previous_table):
            return
        presenter, events = self._presenter, self._find_mid_turn_events(previous_table)
        visible_events = [event for event in events or () if not isinstance(event, presenter.silent_events)]
        if events is None or not all(isinstance(event, presenter.minor_events) for event in visible_events):
            self._refresh_views()
        elif visible_events and self._minor_update_timer is None:
            loop = asyncio.get_running_loop()
            self._minor_update_timer = loop.call_later(_MINOR_UPDATE_DELAY_SECONDS, self._refresh_views)

    def _refresh_views(self) -> None:
        self._cancel_minor_update()
        self.hands.refresh_hands()
        self.public_table.refresh()
        self._preview.refresh()

    def _cancel_minor_update(self) -> None:
        if self._minor_update_timer is not None:
            self._minor_update_timer.cancel()
            self._minor_update_timer = None

    async def flush_updates(self) -> None:
        """Wait for pending updates, with a timeout so that one failing channel cannot block the caller."""
        self._flushed = asyncio.Event()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._flushed.wait(), _FLUSH_TIMEOUT_SECONDS)
        self._flushed = None

    @contextmanager
    def track_interaction(self, request: Request) -> Iterator[None]:
        """Wrap an interaction with this table. Its user is not pinged while it is in progress."""
        responder, previous_hand_token = request.responder, self.hands.find_token(request.user_id)
        self.public_table.set_attach_permission(can_attach_files=responder.can_attach_files)
        request.on_refused = partial(self._track_refusal, request.user_id)
        try:
            with self.hands.track_interaction(request.user_id):
                yield
        except Exception as error:
            error.add_note(f"At table {self.session.id}")
            raise
        finally:
            self._notice_updater.mark_dirty()
            is_used_by_hand = self.hands.find_token(request.user_id) is responder.token
            spare_token = previous_hand_token if is_used_by_hand else responder.token
            if self._sender.add_token(responder.token if responder.can_follow_up else None, spare_token):
                self.public_table.refresh()

    def _track_refusal(self, user_id: int, handle: MessageHandle) -> None:
        if self._is_closed:
            return
        self.hands.track_refusal(user_id, handle)
        if self._sender.add_refusal_token(handle.token):
            self._notice_updater.mark_dirty()
            self.public_table.refresh()

    async def _update_notices(self) -> None:
        await self._notice_publisher.update_notices()

    async def _on_send_failed(self, error: SendError) -> None:
        if error.kind is ErrorKind.NO_USABLE_TOKEN:
            await self.send_report(Unreachable(has_recovered=self._has_token))
        elif error.kind is ErrorKind.FORCED_EPHEMERAL:
            is_saved = await self.send_report(Unreachable(self.tracker.posts.table is None, self._has_token))
            if is_saved and self.session.table.progress is not None:
                self.hands.set_notice(create_notice("turned-private"))
        else:
            _log.warning("Table %s could not be shown: %s", self.session.id, error)
            if error.kind is ErrorKind.CHANNEL_NOT_FOUND:
                await self.send_report(ChannelFailure.DELETED)
            elif error.kind is ErrorKind.FORBIDDEN:
                await self.send_report(ChannelFailure.FORBIDDEN)

    def _has_token(self) -> bool:
        return self.hands.has_active_interaction or self._sender.can_post

    async def _on_updaters_idle(self) -> None:
        table = self.session.table
        if self._flushed is not None and self._updaters.is_idle:
            self._flushed.set()
        if not self._is_inactive():
            return
        if self._expiry_timer is not None:
            self._expiry_timer.cancel()
        if table.has_ended:
            await self._finalize_posts()
            return
        self._expiry_timer = asyncio.get_running_loop().call_later(_PAUSED_RETENTION_SECONDS, self._close_if_inactive)
        await self.tracker.save_posts(shown_stage=table.stage.name)

    async def _finalize_posts(self) -> None:
        table = self.session.table
        if table.is_bot_absent and self.public_table.is_stale:
            # Keep the posts, so that the next tap on any of them publishes the final state.
            await self.tracker.save_posts(shown_stage=table.stage.name)
        elif not self.tracker.is_finalized:
            with suppress(StorageError):
                await posts.delete_posts(self._database, table.id)
        self._close_if_inactive()

    def _close_if_inactive(self) -> None:
        if self._is_inactive():
            self.close()

    def close(self) -> None:
        self._is_closed = True
        self._on_closed(self)
        self._cancel_minor_update()
        self.hands.close()
        self._updaters.close()
        self._expiry_timer = None

    def _is_inactive(self) -> bool:
        return not self.session.table.is_live and self.is_idle

    def _is_ping_only_change(self, previous_table: Table) -> bool:
        old_stage, new_stage = previous_table.stage, self.session.table.stage
        return (
            isinstance(old_stage, Playing)
            and isinstance(new_stage, Playing)
            and new_stage.pinged_turn != old_stage.pinged_turn
        )

    def _find_mid_turn_events(self, previous_table: Table) -> list[object] | None:
        """Return the new events if an interaction only advanced the current turn, and otherwise None.

        The interaction's response already shows these events to the acting player.
        """
        session, table = self.session, self.session.table
        old_stage, new_stage = previous_table.stage, table.stage
        if not (isinstance(old_stage, Playing) and isinstance(new_stage, Playing)):
            return None
        old_progress, new_progress = old_stage.progress, new_stage.progress
        if not (
            self.hands.has_active_interaction
            and _get_seats_without_attendance(table) == _get_seats_without_attendance(previous_table)
            and (new_stage.vote, new_stage.deadline) == (old_stage.vote, old_stage.deadline)
            and new_progress.step_count > old_progress.step_count
            and old_progress.log
            and session.game.get_status(old_progress.state) == session.status
        ):
            return None
        new_entries = takewhile(lambda entry: entry is not old_progress.log[-1], reversed(new_progress.log))
        return [entry.event for entry in new_entries]
