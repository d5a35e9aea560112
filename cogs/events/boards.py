"""Updates each running event's public board, and posts its podium once."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, product

import discord

from cogs.events import messages
from cogs.events.rounds import RoundManager
from cogs.events.standings import Standings, StandingsReader
from cogs.events.tournament import Tournament, get_entry_deadline
from cogs.events.tournament_messages import get_board_marker
from messaging.errors import ErrorKind, SendError
from messaging.managed_message import ManagedMessage
from messaging.mentions import MentionLimiter
from messaging.post_tracker import PostTracker
from messaging.rate_limiter import Priority, RateLimiter
from messaging.responder import Responder
from messaging.senders import BotSender
from messaging.transport import Transport, get_time
from messaging.updater import UpdaterGroup
from sessions.committer import TableCommitter
from sessions.session import TableSession
from sessions.tasks import BackgroundTasks, retry_on_storage_error, schedule_callback
from storage import events
from storage.database import Database
from storage.errors import StorageError
from storage.events import Event
from storage.posts import Posts
from storage.results import recount
from storage.shards import ShardSet
from ui.message import Message
from ui.presenter import AnyPresenter
from ui.translator import Translator

_log = logging.getLogger(__name__)

_BOARD_KEY, _PODIUM_KEY, _ROUND_OVER_KEY = "board", "podium", "call"
"""The keys of an event's messages in `Posts.notices`."""


class _EventPostOwner:
    def __init__(self, event: Event, database: Database) -> None:
        self.log_name = f"Event {event.id}"
        self.marker_ids = get_board_marker(event), messages.get_podium_marker(event)
        self.channel_ids = (event.channel_id,)
        self._event_id = event.id
        self._database = database

    async def load_posts(self) -> Posts:
        return await events.load_posts(self._database, self._event_id)

    async def save_posts(self, posts: Posts, shown_stage: str | None) -> None:
        await events.save_posts(self._database, self._event_id, posts)


class EventMessages:
    """The board and the podium of one event."""

    def __init__(
        self,
        event: Event,
        on_closed: Callable[[], object],
        *,
        database: Database,
        reader: StandingsReader,
        rounds: RoundManager,
        presenters: Mapping[str, AnyPresenter],
        mentions: MentionLimiter,
        transport: Transport,
        rate_limiter: RateLimiter,
        tasks: BackgroundTasks,
    ) -> None:
        self.guild_id = event.guild_id
        self._reader, self._rounds, self._presenters, self._mentions = reader, rounds, presenters, mentions
        self.owner = _EventPostOwner(event, database)
        self._event_id = event.id
        self._is_tournament = event.tournament is not None
        self._database = database
        self._on_closed = on_closed
        sender = BotSender(self.owner, transport, rate_limiter, prefer_tokens=False)
        self._updaters = UpdaterGroup(f"event {event.id}", tasks, self._on_send_failed, self._on_updaters_idle)
        self.tracker = PostTracker(self.owner, sender, self._updaters)
        self.updater = self._updaters.create_updater(self._update_messages)
        self._end_timer: asyncio.TimerHandle | None = None
        self._board_message = ManagedMessage(_BOARD_KEY, self.tracker, Priority.BOARD)
        self._thread_count_at_post: int | None = None
        self._is_responding = False
        self._is_finalized = False

    async def respond_with_board(self, event: Event, responder: Responder) -> bool:
        self._is_responding = True
        self.tracker.skip_loading()
        try:
            board = self._render_board(await self._reader.load_standings(event))
            await self._board_message.send_response(responder, board)
        finally:
            self._is_responding = False
            self.updater.mark_dirty()
        return self._board_message.post is not None

    def on_message_deleted(self, message_id: int) -> None:
        """Repost a tournament's board if it is deleted, because its buttons are needed to continue."""
        board = self._board_message.post
        if board is not None and board.message_id == message_id:
            self.verify_board()

    def verify_board(self) -> None:
        if self._is_tournament:
            self._board_message.clear_digest()
            self.updater.mark_dirty()

    async def _update_messages(self) -> None:
        if self._is_responding or self._is_finalized:
            return
        await self.tracker.ensure_loaded()
        event = await events.find_event(self._database, self._event_id)
        if self._end_timer is not None:
            self._end_timer.cancel()
        if event is None or _PODIUM_KEY in self.tracker.posts.notices:
            self._is_finalized = True
        elif not event.is_running(get_time()):
            await self._post_podium(event)
        else:
            await self._update_running_event(await self._reader.load_standings(event))

    async def _update_running_event(self, standings: Standings) -> None:
        event, progress = standings.event, standings.progress
        end_timestamp = get_entry_deadline(event) if progress and not progress.tournament.dealt else event.ends
        if end_timestamp is not None and end_timestamp <= get_time():
            await events.end_event(self._database, event.id, end_timestamp)
            self.updater.mark_dirty()
            return
        if end_timestamp is not None:
            self._end_timer = schedule_callback(end_timestamp - get_time(), self.updater.mark_dirty)
        if progress and self._should_repost(progress.tournament):
            await self._board_message.send_new(partial(self._render_board, standings))
            self._thread_count_at_post = len(progress.tournament.threads)
        board = self._render_board(standings)
        if not await self._board_message.edit_if_changed(lambda: board):
            await self._board_message.send_new(lambda: board)
        await self._update_round_over_notice(standings)

    def _should_repost(self, tournament: Tournament) -> bool:
        """Return whether new thread previews have been posted below the board."""
        if self._thread_count_at_post is None:
            self._thread_count_at_post = len(tournament.threads)
        return tournament.seated == len(tournament.dealt) and len(tournament.threads) > self._thread_count_at_post

    def _render_board(self, standings: Standings) -> Message:
        translate = Translator(standings.event.language)
        return messages.render_public_board(standings, self._presenters, get_time(), translate)

    async def _update_round_over_notice(self, standings: Standings) -> None:
        """Post one notice for the round that has just finished, and delete any other."""
        notice = messages.render_round_over(standings, Translator(standings.event.language))
        posts_by_key = self.tracker.posts.notices
        key = f"{_ROUND_OVER_KEY} {standings.progress.tournament.finished}" if notice and standings.progress else None
        self._delete_posts(*(posted_key for posted_key in posts_by_key if posted_key not in (_BOARD_KEY, key)))
        if notice is not None and key is not None and key not in posts_by_key:
            user_ids = self._mentions.claim_mentions(notice.ping_user_ids, None, is_forced=False)
            notice = notice._replace(ping_user_ids=user_ids)
            await ManagedMessage(key, self.tracker, Priority.NOTICE).send_new(lambda: notice)

    async def _post_podium(self, event: Event) -> None:
        self._rounds.on_event_ended(event)
        # This write is queued after the result writes of all games that ended before the deadline.
        await self.tracker.save_posts()
        if event.guild_id in await recount.list_pending_guilds(self._database):
            # A struck game is not yet reflected in the points. The recount triggers another update.
            return
        standings = await self._reader.load_standings(event)
        self._delete_posts(*(key for key in self.tracker.posts.notices if key != _BOARD_KEY))
        podium = messages.render_podium(standings, Translator(event.language))
        try:
            await ManagedMessage(_PODIUM_KEY, self.tracker, Priority.BOARD).send_new(
                lambda: podium, on_sent=partial(self._delete_posts, _BOARD_KEY)
            )
        except SendError as error:
            if error.kind is ErrorKind.TRANSIENT:
                raise
            await self._on_send_failed(error)
            self._delete_posts(_BOARD_KEY)
        self._is_finalized = True

    def _delete_posts(self, *keys: str) -> None:
        for key in keys:
            if (post := self.tracker.posts.notices.pop(key, None)) is not None:
                self.tracker.queue_deletion(post)

    async def _on_send_failed(self, error: SendError) -> None:
        _log.warning("Event %d could not be shown in its channel: %s", self._event_id, error)
        if self._is_tournament and error.kind is ErrorKind.CHANNEL_NOT_FOUND:
            with suppress(StorageError):
                await events.end_event(self._database, self._event_id, get_time())
                self.updater.mark_dirty()

    async def _on_updaters_idle(self) -> None:
        if self._is_finalized and self._updaters.is_idle:
            self._updaters.close()
            # If this write fails, the next startup finds the podium in `Posts` and repeats it.
            with suppress(StorageError):
                await events.mark_podium_posted(self._database, self._event_id)
            self._on_closed()


class EventPublisher:
    def __init__(
        self,
        *,
        database: Database,
        committer: TableCommitter,
        rounds: RoundManager,
        transport: Transport,
        create_messages: Callable[[Event, Callable[[], object]], EventMessages],
    ) -> None:
        self._database = database
        self._rounds = rounds
        self._transport = transport
        self._create_messages = create_messages
        self._messages_by_channel: dict[int, dict[int, EventMessages]] = {}
        """The messages of each event without a podium, by channel id and then event id."""
        committer.table_changed.subscribe(self._on_table_changed)
        rounds.listeners.append(self.refresh_boards)

    async def recover_events(self, shards: ShardSet) -> None:
        load_events = partial(events.list_without_podium, self._database)
        for event in await retry_on_storage_error("Loading the events", load_events):
            if shards.contains_guild(event.guild_id):
                self._ensure_messages(event).updater.mark_dirty()
                if event.tournament is not None:
                    self._rounds.schedule_advance(event.id, is_retry=True)

    async def respond_with_board(self, event: Event, responder: Responder) -> bool:
        """Send the board as the interaction response. Return False if the response was already sent."""
        return await self._ensure_messages(event).respond_with_board(event, responder)

    def refresh_boards(self, guild_id: int | None = None) -> None:
        """Update the boards of `guild_id`, or of every guild if it is None."""
        for event_messages in chain.from_iterable(map(dict.values, self._messages_by_channel.values())):
            if guild_id in (None, event_messages.guild_id):
                event_messages.updater.mark_dirty()

    def on_message_created(self, message: discord.Message) -> None:
        """Check whether `message` is a duplicate of a board or podium."""
        for event_messages in self._messages_by_channel.get(message.channel.id, {}).values():
            if self._transport.find_marker_id(message) in event_messages.owner.marker_ids:
                event_messages.tracker.on_message_seen(message.channel.id, message.id)

    def on_messages_deleted(self, channel_id: int, message_ids: Iterable[int]) -> None:
        for event_messages, message_id in product(self._messages_by_channel.get(channel_id, {}).values(), message_ids):
            event_messages.on_message_deleted(message_id)

    def on_channel_deleted(self, channel_id: int) -> None:
        """Force a board update, which ends a tournament if it fails with `CHANNEL_NOT_FOUND`."""
        for event_messages in self._messages_by_channel.get(channel_id, {}).values():
            event_messages.verify_board()

    def _on_table_changed(self, session: TableSession) -> None:
        if session.table.result is not None:
            self.refresh_boards(session.table.channel.guild_id)

    def _ensure_messages(self, event: Event) -> EventMessages:
        messages_by_event = self._messages_by_channel.setdefault(event.channel_id, {})
        if event.id not in messages_by_event:
            messages_by_event[event.id] = self._create_messages(event, partial(messages_by_event.pop, event.id))
        return messages_by_event[event.id]
