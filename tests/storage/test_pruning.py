"""`prune` as a second writer: it uses short batches, and shares the write lock with the bot."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from storage import player_store
from storage.admin import pruning
from storage.errors import StorageError
from storage.factory import open_database
from storage.sqlite.backup import backup_database
from storage.sqlite.connection import SqliteConnection
from tests.process.database_access import execute_sql

REMOVED_GUILD_ID, ACTIVE_GUILD_ID, ROW_COUNT = 1, 2, 6_000
POPULATE_SQL = f"""
INSERT INTO servers VALUES ({REMOVED_GUILD_ID}, 5), ({ACTIVE_GUILD_ID}, NULL);
CREATE TEMP TABLE numbers AS
WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {ROW_COUNT + 1})
SELECT n, CASE WHEN n > {ROW_COUNT} THEN {ACTIVE_GUILD_ID} ELSE {REMOVED_GUILD_ID} END AS server FROM up;
INSERT INTO players SELECT n, server, n, 'Player' FROM numbers;
INSERT INTO ratings SELECT n, 'uno', 1000, 60, 1 FROM numbers;
INSERT INTO daily_entrants SELECT server, n / 100, 'uno', n, 'Player', 0 FROM numbers;
INSERT INTO results (id, table_id, guild_id, game, ended_at, reason, cut_short)
SELECT n, CAST(n AS TEXT), server, 'uno', 1, 'scored', 0 FROM numbers;
INSERT INTO result_seats (result_id, seat, player, place, score, contested, counters, forfeited)
SELECT n, 0, n, 1, 0, 1, '{{}}', 0 FROM numbers;
"""
only_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)
POPULATED_TABLES = ("players", "ratings", "daily_entrants", "results", "result_seats")


@pytest.fixture
async def populated_location(database, location):
    await database.run_transaction(
        lambda connection: [connection.execute(statement) for statement in POPULATE_SQL.split(";")[:-1]]
    )
    await database.write("ANALYZE")
    return location


def count_rows(populated_location):
    return sum(execute_sql(populated_location, f"SELECT COUNT(*) FROM {name}")[0][0] for name in POPULATED_TABLES)


@pytest.fixture
def run_prune(populated_location, monkeypatch):
    def prune_in_batches(between_batches=lambda: None):
        monkeypatch.setattr(pruning, "time", SimpleNamespace(sleep=lambda _: between_batches()))
        pruning.prune_database(populated_location, pruning.plan_prune(populated_location, 10))

    return prune_in_batches


def test_prune_large_guild_uses_small_batches_without_orphan_rows(populated_location, run_prune):
    counts = [count_rows(populated_location)]

    def record_row_count():
        counts.append(count_rows(populated_location))
        # PostgreSQL always enforces foreign keys.
        assert not (
            isinstance(populated_location, Path) and execute_sql(populated_location, "PRAGMA foreign_key_check")
        )

    run_prune(record_row_count)
    record_row_count()
    assert max(before - after for before, after in pairwise(counts)) < 5200
    assert counts[-1] == len(POPULATED_TABLES)
    assert execute_sql(populated_location, "SELECT guild_id FROM servers") == [(ACTIVE_GUILD_ID,)]


def test_prune_stops_when_guild_adds_bot_again(populated_location, run_prune):
    counts = []

    def restore_guild():
        execute_sql(populated_location, "UPDATE servers SET left_at = NULL")
        counts.append(count_rows(populated_location))

    run_prune(restore_guild)
    assert counts == [count_rows(populated_location)] and counts[0] > 4 * ROW_COUNT


@only_sqlite
async def test_write_lock_is_held_through_commit_and_checkpoint(populated_location, run_prune, monkeypatch):
    """A commit's automatic checkpoint ends only when the commit returns, so probe the lock then."""
    connect, observed = sqlite3.connect, set()

    def record_lock_state(operation):
        with closing(connect(f"{populated_location}-write-lock", timeout=0)) as lock_connection:
            try:
                lock_connection.execute("BEGIN EXCLUSIVE")
                observed.add(f"unlocked {operation}")
            except sqlite3.OperationalError:
                observed.add(operation)

    class SpyConnection(SqliteConnection):
        def __exit__(self, *error):
            super().__exit__(*error)
            record_lock_state("commit")

        def execute(self, statement, *parameters):
            cursor = super().execute(statement, *parameters)
            if "wal_checkpoint" in statement:
                record_lock_state("checkpoint")
            return cursor

        def executescript(self, script):
            super().executescript(script)
            if "COMMIT" in script:
                record_lock_state("migration")

    monkeypatch.setattr(
        sqlite3, "connect", lambda *args, **kwargs: connect(*args, **kwargs | {"factory": SpyConnection})
    )
    run_prune()
    assert observed == {"commit"}
    (link := populated_location.with_name("link.db")).symlink_to(populated_location)
    bot_database = await open_database(link)
    await player_store.erase_user(bot_database, 7)
    await bot_database.close()
    assert observed == {"commit", "checkpoint", "migration"}


async def test_bot_writes_and_erases_succeed_during_prune(database, populated_location):
    prune_task = asyncio.create_task(
        asyncio.to_thread(pruning.prune_database, populated_location, pruning.plan_prune(populated_location, 10))
    )
    write_count = 0
    while not prune_task.done():
        await database.write("UPDATE installation SET checks = checks + 1")
        await player_store.erase_user(database, 0)
        write_count += 1
        await asyncio.sleep(0.01)
    await prune_task
    assert execute_sql(populated_location, "SELECT checks FROM installation") == [(write_count,)]
    assert count_rows(populated_location) == len(POPULATED_TABLES)
    assert not isinstance(populated_location, Path) or execute_sql(populated_location, "PRAGMA integrity_check") == [
        ("ok",)
    ]


@only_sqlite
def test_backup_to_write_lock_path_is_refused(database):
    with pytest.raises(StorageError, match="live database"):
        backup_database(database.path, database.path.with_name("cardtable.db-write-lock"), overwrite=True)
