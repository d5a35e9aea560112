"""The guilds that have the bot, and the history of outages and heartbeats."""

from collections.abc import Collection
from typing import NamedTuple

from storage.connection import Connection
from storage.database import Database


class OutageScope(NamedTuple):
    """The guilds affected by an outage: one guild, or every guild of one shard."""

    guild_id: int | None = None
    shard_id: int = 0
    shard_count: int = 1

    def contains_guild(self, guild_id: int) -> bool:
        return self.guild_id in (None, guild_id) and (guild_id >> 22) % self.shard_count == self.shard_id


class Outage(NamedTuple):
    scope: OutageScope
    started_at: float
    ended_at: float


async def load_outages(database: Database, shard_id: int) -> tuple[list[Outage], float]:
    """Return the outages ordered by end time, and the time of `shard_id`'s last heartbeat."""
    rows = await database.read("SELECT guild_id, shard, shards, began, ended FROM outages ORDER BY ended")
    ((heartbeat_at,),) = await database.read("SELECT COALESCE(MAX(at), 0) FROM heartbeats WHERE shard = ?", shard_id)
    return [Outage(OutageScope(*scope), started_at, ended_at) for *scope, started_at, ended_at in rows], heartbeat_at


async def save_outages(
    database: Database, outages: list[Outage], shard_id: int, heartbeat_at: float, retention_cutoff: float
) -> None:
    def write(connection: Connection) -> None:
        rows = [(*scope, started_at, ended_at) for scope, started_at, ended_at in outages]
        connection.executemany("INSERT INTO outages VALUES (?, ?, ?, ?, ?)", rows)
        connection.execute("DELETE FROM outages WHERE ended < ?", (retention_cutoff,))
        connection.execute(
            "INSERT INTO heartbeats VALUES (?1, ?2) ON CONFLICT (shard) DO UPDATE SET at = ?2", (shard_id, heartbeat_at)
        )

    await database.run_transaction(write)


async def load_joined_ids(database: Database) -> set[int]:
    return {guild_id for (guild_id,) in await database.read("SELECT guild_id FROM servers WHERE left_at IS NULL")}


async def save_membership(database: Database, guild_ids: Collection[int], left_at: float | None = None) -> None:
    await database.run_transaction(lambda connection: upsert_guilds(connection, guild_ids, left_at))


def upsert_guilds(connection: Connection, guild_ids: Collection[int], left_at: float | None = None) -> None:
    connection.executemany(
        "INSERT INTO servers VALUES (?, ?) ON CONFLICT (guild_id) DO UPDATE SET left_at = excluded.left_at",
        [(guild_id, left_at) for guild_id in guild_ids],
    )
