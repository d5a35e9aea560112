"""PostgreSQL's advisory locks on a guild's rows and on shards."""

import asyncio
from contextlib import closing

from storage import events
from storage.factory import create_database, open_database
from storage.postgresql.connection import PostgresConnection
from storage.shards import ShardSet
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

_BLOCKED_COUNT_QUERY = """SELECT COUNT(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


async def test_guild_lock_concurrent_event_starts_refuse_duplicate_name(postgres):
    url = postgres.create_database()
    databases = [await open_database(url, ShardSet(2, (shard,))) for shard in (0, 1)]
    event = events.Event(0, 1, 1, "en", "Game night", None, 0.0, None)
    try:
        for database in databases:
            await database.write("SET lock_timeout = 0")
        with closing(PostgresConnection(url)) as blocker, blocker.transaction():
            # This allows SELECT and blocks INSERT, so without the guild lock both would find the name free.
            blocker.execute("LOCK TABLE events IN SHARE MODE")
            starts = asyncio.gather(*(events.create_event(database, event) for database in databases))
            await wait_until(lambda: execute_sql(url, _BLOCKED_COUNT_QUERY) == [(2,)])
        assert (await starts).count("event-name-taken") == 1
        assert execute_sql(url, "SELECT name FROM events") == [("Game night",)]
    finally:
        for database in databases:
            await database.close()


async def test_claim_with_one_shard_owned_releases_other_shards(postgres):
    url = postgres.create_database()
    owner, standby = await open_database(url, ShardSet(2, (1,))), create_database(url, ShardSet(2, (0, 1)))
    start_task = asyncio.create_task(standby.start(allow_standby=True))
    third_process = create_database(url, ShardSet(2, (0,)))
    try:
        await wait_until(lambda: standby.is_standing_by)
        await third_process.start()
        await third_process.check_health()
        assert standby.is_standing_by
    finally:
        start_task.cancel()
        for database in (standby, third_process, owner):
            await database.close()
