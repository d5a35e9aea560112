"""Creates threads for tables, and archives those that have no unfinished table."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from messaging.errors import ErrorKind, SendError, retry_on_transient_error
from messaging.http_trace import raise_on_rate_limit
from messaging.rate_limiter import Priority, RateLimiter
from messaging.request import Request
from messaging.transport import MessageHandle, Transport, get_time
from sessions.committer import TableCommitter
from sessions.session import TableSession
from sessions.state.stages import ThreadRefusal
from sessions.state.table import Table, TableThread
from sessions.tasks import BackgroundTasks, retry_on_storage_error
from storage import snapshots, threads
from storage.database import Database
from storage.errors import StorageError
from storage.shards import ShardSet
from ui.table.thread_preview import format_placeholder_id, render_placeholder_preview
from ui.translator import Translator

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

_REMATCH_WINDOW_SECONDS = 10 * 60


def find_thread_refusal(request: Request, table: Table | None = None) -> ThreadRefusal | None:
    """Return why `request` cannot create a thread, or None if it can.

    A `table` that is in one of the bot's threads can create sibling threads.
    """
    if not request.channel.has_bot or (table and table.is_bot_absent):
        return ThreadRefusal.NO_BOT
    if not isinstance(request.interaction.channel, discord.TextChannel) and not (table and table.channel.thread):
        return ThreadRefusal.CHANNEL_TYPE
    permissions = request.interaction.app_permissions
    can_use_threads = permissions.create_public_threads and permissions.send_messages_in_threads
    return None if can_use_threads else ThreadRefusal.PERMISSION


class ThreadRateLimitError(Exception):
    """Discord's thread creation limit applies until `retry_at`."""

    def __init__(self, retry_at: float) -> None:
        self.retry_at = retry_at


class ThreadManager:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        committer: TableCommitter,
        transport: Transport,
        rate_limiter: RateLimiter,
        tasks: BackgroundTasks,
    ) -> None:
        self._client = client
        self._database = database
        self._transport = transport
        self._rate_limiter = rate_limiter
        self._tasks = tasks
        self._archive_timers: dict[int, asyncio.TimerHandle] = {}
        self._retry_at_by_channel: dict[int, float] = {}
        """The time at which each rate-limited channel can create a thread again."""
        self._opening_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """A lock for each table id, so that no preview is deleted while its thread is being opened."""
        committer.table_changed.subscribe(self._on_table_changed)

    def find_blocker(self, channel_id: int) -> ThreadRefusal | None:
        return self._transport.find_thread_refusal(channel_id)

    async def is_accessible(self, thread: TableThread) -> bool:
        if self._client.get_channel(thread.id) is not None:
            return True
        fetch = partial(self._client.fetch_channel, thread.id)
        return not await self._call_rate_limited(partial(self._transport.is_inaccessible, fetch))

    async def create_thread(self, table: Table, parent_id: int, name: str, *, is_retry: bool = False) -> TableThread:
        """Post a preview and create a thread from it. Raise `ThreadRateLimitError` or `SendError`.

        With `is_retry`, reuse any preview and thread from an earlier attempt.
        """
        self._retry_at_by_channel = {
            channel_id: retry_at for channel_id, retry_at in self._retry_at_by_channel.items() if retry_at > get_time()
        }
        if parent_id in self._retry_at_by_channel:
            raise ThreadRateLimitError(self._retry_at_by_channel[parent_id])
        preview = await self._post_preview(table, parent_id, is_retry)
        thread = TableThread(preview.message_id, parent_id, starts_at_preview=True)
        create = partial(self._transport.create_thread, preview, name)
        try:
            with raise_on_rate_limit():
                await retry_on_transient_error(lambda: self._call_rate_limited(create))
        except SendError as error:
            self._tasks.spawn(self.delete_preview(thread))
            if error.kind is not ErrorKind.RATE_LIMITED:
                raise
            self._retry_at_by_channel[parent_id] = retry_at = get_time() + error.retry_after
            raise ThreadRateLimitError(retry_at) from None
        # Schedule archiving now, in case no table is ever saved in this thread.
        await self._save_archive_deadline(table.channel.guild_id, thread.id, _REMATCH_WINDOW_SECONDS)
        return thread

    @asynccontextmanager
    async def create_with_rollback(self, table: Table, parent_id: int, name: str) -> AsyncIterator[TableThread]:
        """Create a thread for a caller that does not retry after a crash. The block must save `table`.

        If the block raises, or the process crashes, before that save, the preview is deleted.
        """
        opening = threads.ThreadOpening(secrets.token_hex(8), table.channel.guild_id, parent_id, table.id)
        async with self._opening_locks.setdefault(table.id, asyncio.Lock()):
            await threads.insert_opening(self._database, opening)
            try:
                yield await self.create_thread(table, parent_id, name)
            except Exception:
                self._tasks.spawn(self._roll_back_opening(opening))
                raise
            with suppress(StorageError):
                await threads.delete_opening(self._database, opening.id)

    async def recover_threads(self, shards: ShardSet) -> None:
        load_threads = partial(threads.list_threads, self._database)
        for guild_id, thread_id, archive_at in await retry_on_storage_error("Loading the threads", load_threads):
            if shards.contains_guild(guild_id):
                self._schedule_archive(guild_id, thread_id, max(archive_at - get_time(), _REMATCH_WINDOW_SECONDS))
        load_openings = partial(threads.load_openings, self._database)
        for opening in await retry_on_storage_error("Loading the thread openings", load_openings):
            if shards.contains_guild(opening.guild_id):
                await self._roll_back_opening(opening)

    async def _roll_back_opening(self, opening: threads.ThreadOpening) -> None:
        """Delete each preview of `opening` whose thread has no table, and archive that thread."""
        find_previews = partial(self._find_previews, opening.table_id, opening.parent_id)
        try:
            async with self._opening_locks.setdefault(opening.table_id, asyncio.Lock()):
                for preview_id in await retry_on_transient_error(find_previews):
                    if not await snapshots.list_in_channel(self._database, opening.guild_id, preview_id):
                        await self._archive_if_empty(opening.guild_id, preview_id)
                        await self._delete_message(MessageHandle(opening.parent_id, preview_id))
        except (SendError, StorageError) as error:
            _log.warning("The preview of table %s could not be deleted: %s", opening.table_id, error)
            if isinstance(error, StorageError) or error.kind is ErrorKind.TRANSIENT:
                # The row is kept, so the next `recover_threads` retries.
                return
        with suppress(StorageError):
            await threads.delete_opening(self._database, opening.id)

    async def _find_previews(self, table_id: str, parent_id: int) -> list[int]:
        marker_ids = (format_placeholder_id(table_id),)
        return await self._call_rate_limited(partial(self._transport.find_recent_message_ids, marker_ids, parent_id))

    async def _post_preview(self, table: Table, parent_id: int, is_retry: bool) -> MessageHandle:
        preview = render_placeholder_preview(table.id, Translator(table.language))
        post_preview = partial(self._transport.post_message, parent_id, preview)

        async def find_or_post() -> MessageHandle:
            nonlocal is_retry
            if is_retry and (preview_ids := await self._find_previews(table.id, parent_id)):
                return MessageHandle(parent_id, preview_ids[0])
            is_retry = True
            return await self._call_rate_limited(post_preview)

        return await retry_on_transient_error(find_or_post)

    async def delete_preview(self, thread: TableThread) -> None:
        """Delete the preview of a thread that no table will use."""
        with suppress(SendError):
            await self._delete_message(MessageHandle(thread.parent_id, thread.id))

    async def _delete_message(self, handle: MessageHandle) -> None:
        delete = partial(self._transport.delete_message, handle)
        try:
            await retry_on_transient_error(lambda: self._call_rate_limited(delete))
        except SendError as error:
            if error.kind is not ErrorKind.MESSAGE_NOT_FOUND:
                raise

    async def _call_rate_limited(self, operation: Callable[[], Awaitable[_Result]]) -> _Result:
        async with self._rate_limiter.acquire(Priority.NOTICE, object()):
            return await operation()

    def _on_table_changed(self, session: TableSession) -> None:
        """Delay archiving an ended game's thread, because interactions can fail in an archived one."""
        if session.table.has_ended and (thread := session.table.channel.thread) is not None:
            turn_seconds = 0 if session.table.progress is None else session.table.options.turn_seconds or 0
            delay_seconds = max(turn_seconds, _REMATCH_WINDOW_SECONDS)
            self._tasks.spawn(self._save_archive_deadline(session.table.channel.guild_id, thread.id, delay_seconds))

    async def _save_archive_deadline(self, guild_id: int, thread_id: int, delay_seconds: float) -> None:
        self._schedule_archive(guild_id, thread_id, delay_seconds)
        # If this write fails, Discord still auto-archives the thread within a week.
        with suppress(StorageError):
            await threads.set_archive_time(self._database, guild_id, thread_id, get_time() + delay_seconds)

    def _schedule_archive(self, guild_id: int, thread_id: int, delay_seconds: float) -> None:
        if (timer := self._archive_timers.get(thread_id)) is not None:
            timer.cancel()
        self._archive_timers[thread_id] = asyncio.get_running_loop().call_later(
            delay_seconds, lambda: self._tasks.spawn(self._archive_if_empty(guild_id, thread_id))
        )

    async def _archive_if_empty(self, guild_id: int, thread_id: int) -> None:
        self._archive_timers.pop(thread_id, None)
        with suppress(SendError, StorageError):
            if not await snapshots.list_in_channel(self._database, guild_id, thread_id):
                await threads.delete_thread(self._database, thread_id)
                async with self._rate_limiter.acquire(Priority.BACKGROUND, object()):
                    await retry_on_transient_error(lambda: self._transport.archive_thread(thread_id))
