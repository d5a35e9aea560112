"""An erased name is removed from the database files despite readers, without blocking writes."""

import asyncio
import shutil
from contextlib import contextmanager

import pytest

from storage import player_store
from storage.factory import open_database
from storage.sqlite.connection import open_read_only

NAME = "Zebediah"


@pytest.fixture
def location(tmp_path):
    return tmp_path / "cardtable.db"


async def insert_player(database):
    await database.write("INSERT INTO players VALUES (1, 1, 7, ?)", NAME)


def is_stored(path):
    return any(NAME.encode() in file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


@contextmanager
def open_read_transaction(path):
    with open_read_only(path) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        yield


async def wait_until_erased(path):
    for _ in range(400):
        if not is_stored(path):
            return True
        await asyncio.sleep(0.025)
    return False


async def test_scrub_completes_after_blocking_read_ends(database):
    await insert_player(database)
    with open_read_transaction(database.path):
        await player_store.erase_user(database, 7)
        await database.write("UPDATE heartbeats SET at = 1")
        assert is_stored(database.path)
    assert await wait_until_erased(database.path)


async def test_scrub_checkpoint_runs_on_writer_without_busy_wait(database):
    statements = []
    await database.run_transaction(lambda writer: writer.set_trace_callback(statements.append))
    await player_store.erase_user(database, 7)
    index = statements.index("PRAGMA wal_checkpoint(TRUNCATE)")
    assert statements[index - 1] == "PRAGMA busy_timeout = 0"
    assert await database.run_transaction(lambda writer: writer.execute("PRAGMA busy_timeout").fetchone()) == (1000,)


async def test_scrub_completes_when_erase_is_cancelled(database):
    await insert_player(database)
    erase_task = asyncio.create_task(player_store.erase_user(database, 7))
    await asyncio.sleep(0)
    erase_task.cancel()
    await asyncio.wait([erase_task])
    assert await wait_until_erased(database.path)


async def test_scrub_after_crash_runs_at_next_start(database, tmp_path):
    await insert_player(database)
    await database.write("UPDATE players SET name = NULL")
    for suffix in ("", "-wal"):
        shutil.copy(f"{database.path}{suffix}", tmp_path / f"crashed.db{suffix}")
    crashed_path = tmp_path / "crashed.db"
    assert is_stored(crashed_path)
    restarted = await open_database(crashed_path)
    try:
        assert not is_stored(crashed_path)
    finally:
        await restarted.close()


async def test_close_cancels_scrub_retries(tmp_path):
    before = asyncio.all_tasks()
    database = await open_database(tmp_path / "cardtable.db")
    await insert_player(database)
    with open_read_transaction(database.path):
        await player_store.erase_user(database, 7)
        await database.close()
    await asyncio.sleep(0)
    assert asyncio.all_tasks() == before
