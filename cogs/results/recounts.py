"""Runs the pending recounts of this process's guilds, one at a time."""

import asyncio
from collections.abc import Callable
from functools import partial

from sessions.tasks import retry_on_storage_error
from storage.database import Database
from storage.results import recount
from storage.shards import ShardSet


class RecountRunner:
    def __init__(self, database: Database, shards: ShardSet, on_recounted: Callable[[int], None]) -> None:
        """`on_recounted` is called with the guild id after each recount."""
        self._on_recounted = on_recounted
        self._database = database
        self._shards = shards
        self._lock = asyncio.Lock()

    async def run_pending(self) -> None:
        async with self._lock:
            list_guilds = partial(recount.list_pending_guilds, self._database)
            pending_guild_ids = await retry_on_storage_error("Listing the pending recounts", list_guilds)
            for guild_id in filter(self._shards.contains_guild, pending_guild_ids):
                recount_guild = partial(recount.recount_guild, self._database, guild_id)
                await retry_on_storage_error("Recounting a guild", recount_guild)
                self._on_recounted(guild_id)
