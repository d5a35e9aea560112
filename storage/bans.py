"""Users banned by moderators. Bans use the Discord id, so that `/forget-me` cannot remove them."""

import asyncio

from storage.connection import Topic
from storage.database import Database


class BanStore:
    """A write-through cache of all bans, because every interaction is checked against them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bans: set[tuple[int, int]] = set()
        self._lock = asyncio.Lock()

    async def load(self) -> None:
        async with self._lock:
            self._bans = set(await self._database.read("SELECT guild_id, user_id FROM bars"))

    def is_banned(self, guild_id: int | None, user_id: int | None) -> bool:
        return (guild_id, user_id) in self._bans

    async def add_ban(self, guild_id: int, user_id: int) -> None:
        async with self._lock:
            sql = "INSERT INTO bars VALUES (?, ?) ON CONFLICT DO NOTHING"
            await self._database.write_and_notify(Topic.BANS, sql, guild_id, user_id)
            self._bans.add((guild_id, user_id))

    async def remove_ban(self, guild_id: int, user_id: int) -> None:
        async with self._lock:
            sql = "DELETE FROM bars WHERE guild_id = ? AND user_id = ?"
            await self._database.write_and_notify(Topic.BANS, sql, guild_id, user_id)
            self._bans.discard((guild_id, user_id))
