"""Gateway listeners for new messages, deletions, and guild membership and availability."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from messaging.rate_limiter import Priority, RateLimiter
from messaging.table.publisher import TablePublisher
from messaging.transport import Transport, get_time
from sessions.committer import TableCommitter
from sessions.repository import TableRepository
from sessions.scheduler import Scheduler
from sessions.tasks import retry_on_storage_error
from sessions.transitions import game_end
from storage import guild_store, snapshots
from storage.database import Database
from storage.guild_store import OutageScope


@dataclass(eq=False, kw_only=True)
class GatewayEvents(commands.Cog):
    client: discord.Client
    database: Database
    tables: TableRepository
    committer: TableCommitter
    scheduler: Scheduler
    publisher: TablePublisher
    transport: Transport
    rate_limiter: RateLimiter

    def __post_init__(self) -> None:
        self._seen_guild_ids: set[int] = set()
        """The guilds seen in their shard's current session. discord.py's cache also retains removed ones."""

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None or message.flags.ephemeral:
            return
        table_id = self.transport.find_marker_id(message)
        self.publisher.on_message_created(message.channel.id, message.id, table_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.publisher.on_messages_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.publisher.on_messages_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # discord.py reports each of the channel's threads as deleted too.
        await self._close_tables(partial(snapshots.list_in_channel, self.database, channel.guild.id, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(partial(snapshots.list_in_channel, self.database, event.guild_id, event.thread_id))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        shard = self._get_shard_scope(shard_id)
        self._seen_guild_ids = {guild_id for guild_id in self._seen_guild_ids if not shard.contains_guild(guild_id)}

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        shard = self._get_shard_scope(shard_id)
        unavailable_ids = {
            guild.id for guild in self.client.guilds if guild.unavailable and shard.contains_guild(guild.id)
        }
        for guild_id in unavailable_ids:
            self.scheduler.begin_outage(OutageScope(guild_id))
        load_ids = partial(guild_store.load_joined_ids, self.database)
        stored_ids = set(filter(shard.contains_guild, await retry_on_storage_error("Listing the guilds", load_ids)))
        present_ids = unavailable_ids.union(filter(shard.contains_guild, self._seen_guild_ids))
        await self._save_membership(present_ids - stored_ids)
        removed_ids = [guild_id for guild_id in stored_ids - present_ids if await self._is_bot_removed(guild_id)]
        await self._handle_guilds_removed(removed_ids)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.scheduler.begin_outage(OutageScope(guild.id))

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._seen_guild_ids.add(guild.id)
        self.scheduler.end_outage(OutageScope(guild.id))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await self._save_membership([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._handle_guilds_removed([guild.id])

    async def _is_bot_removed(self, guild_id: int) -> bool:
        """Confirm with the API, because closing games is irreversible and a missing event is no proof."""
        async with self.rate_limiter.acquire(Priority.BACKGROUND, guild_id):
            return await self.transport.is_inaccessible(partial(self.client.fetch_guild, guild_id))

    async def _handle_guilds_removed(self, guild_ids: Collection[int]) -> None:
        for guild_id in guild_ids:
            await self._close_tables(partial(snapshots.list_in_guild, self.database, guild_id))
            self.scheduler.end_outage(OutageScope(guild_id))
        await self._save_membership(guild_ids, left_at=get_time())

    async def _save_membership(self, guild_ids: Collection[int], left_at: float | None = None) -> None:
        save = partial(guild_store.save_membership, self.database, guild_ids, left_at)
        await retry_on_storage_error("Saving guild membership", save)

    def _get_shard_scope(self, shard_id: int) -> OutageScope:
        return OutageScope(None, shard_id, self.client.shard_count or 1)

    async def _close_tables(self, find_table_ids: Callable[[], Awaitable[list[str]]]) -> None:
        async def close_all() -> None:
            for session in await self.tables.load_readable(await find_table_ids()):
                await self.committer.apply_change(session, game_end.handle_channel_deleted)

        await retry_on_storage_error("Closing a table", close_all)
