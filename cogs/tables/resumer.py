"""Resumes a paused game, and relocates it if its channel has another live table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

from cogs.middleware import InteractionMiddleware
from cogs.table_context import ChannelContext, TableContext
from cogs.threads import ThreadManager, ThreadRateLimitError
from messaging.errors import SendError
from messaging.transport import get_time
from sessions.committer import TableCommitter
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.limits import UsageLimits
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.stages import Paused
from sessions.tasks import BackgroundTasks
from sessions.transitions import pauses
from storage.errors import StorageError
from ui.translator import Translator

_log = logging.getLogger(__name__)


@dataclass(eq=False, kw_only=True)
class GameResumer:
    middleware: InteractionMiddleware
    tables: TableRepository
    committer: TableCommitter
    threads: ThreadManager
    limits: UsageLimits
    tasks: BackgroundTasks

    def __post_init__(self) -> None:
        self._relocations_by_table: dict[str, asyncio.Event] = {}
        """An event for each table being relocated, which is set when the attempt finishes."""
        self.committer.table_changed.subscribe(self._on_table_changed)

    async def resume_game(
        self, ctx: ChannelContext, transition: Callable[[Draft, int, int], None] = pauses.mark_ready
    ) -> None:
        """Apply `transition` for the user and channel, and wait for any resulting relocation."""
        request, session, stage = ctx.request, ctx.session, ctx.session.table.stage
        is_table_channel = request.channel_id == session.table.channel.id
        with ExitStack() as reservations:
            # Skip these checks for a user who responds to a resume notice, whose 48-hour deadline is running.
            if isinstance(stage, Paused) and not (stage.calls and is_table_channel):
                await self.middleware.require_bot_can_post(request)
                self.middleware.require_allowed_channel(request)
                reservations.enter_context(self.limits.reserve_guild_slot(request.guild_id))
                if session.table.is_solo:
                    host_slot = self.limits.reserve_host_slot(request.guild_id, ctx.user_id, is_lobby=False)
                    reservations.enter_context(host_slot)
            await ctx.commit(lambda draft: transition(draft, ctx.user_id, request.channel_id))
            if (relocation := self._relocations_by_table.get(session.id)) is not None:
                await relocation.wait()
        # Without the bot, follow-ups are limited, so the existing message is edited instead.
        if session.table.is_live and session.table.channel.id == request.channel_id and not session.table.is_bot_absent:
            ctx.repost_table()

    async def resume_implicitly(self, ctx: TableContext, *, can_take_channel: bool = True) -> None:
        """Treat a tap on a hand as `Resume`, unless the pause was deliberate."""
        session = ctx.session
        if session.table.is_bot_absent:
            # Wait for any commit in progress, which may be pausing the game for lack of a token.
            async with session.lock:
                pass
        stage = session.table.stage
        if not (isinstance(ctx, ChannelContext) and isinstance(stage, Paused)) or stage.reason.is_deliberate:
            return
        is_taken = any(
            other_session.table.channel.id == session.table.channel.id for other_session in self.tables.list_live()
        )
        can_resume = pauses.can_resume(session.table, session.status, session.find_seat(ctx.user_id))
        if can_resume and (can_take_channel or not is_taken):
            await self.resume_game(ctx)

    def _on_table_changed(self, session: TableSession) -> None:
        """Relocate a table that has enough ready players but is still paused, as its channel is in use."""
        if not isinstance(session.table.stage, Paused) or session.id in self._relocations_by_table:
            return
        if channel_id := pauses.find_restart_channel(session.table, session.status, get_time()):
            self._relocations_by_table[session.id] = asyncio.Event()
            self.tasks.spawn(self._move_table(session, channel_id))

    async def _move_table(self, session: TableSession, channel_id: int) -> None:
        try:
            # The next tap on `Resume` retries.
            with suppress(StorageError, RefusedError):
                if not await self._move_to_thread(session, channel_id):
                    await self._evict_table(session, channel_id)
        finally:
            self._relocations_by_table.pop(session.id).set()

    async def _move_to_thread(self, session: TableSession, channel_id: int) -> bool:
        table, old_thread = session.table, session.table.channel.thread
        parent_id = old_thread.parent_id if old_thread is not None and old_thread.id == channel_id else channel_id
        if table.is_bot_absent or self.threads.find_blocker(parent_id):
            return False
        name = Translator(table.language)(f"{table.game}-name")
        try:
            async with self.threads.create_with_rollback(table, parent_id, name) as thread:
                await self.committer.apply_change(session, partial(pauses.move_to_thread, thread=thread))
                if session.table.channel.thread != thread:
                    await self.threads.delete_preview(thread)
        except (SendError, ThreadRateLimitError) as error:
            _log.warning("Table %s failed to create a thread to resume in: %r", session.id, error)
            return False
        return True

    async def _evict_table(self, session: TableSession, channel_id: int) -> None:
        """Free `channel_id` if it has a lobby or solo game of one of this game's players, and resume."""
        other_session = await self.tables.find_in_channel(session.table.channel.guild_id, channel_id)
        if other_session is not None and other_session is not session:
            change = partial(pauses.release_channel, player_ids=session.table.participant_ids)
            await self.committer.apply_change(other_session, change)
        await self.committer.apply_change(session, pauses.restart_if_ready)
