import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from storage.errors import ConstraintError, StorageError
from storage.factory import open_database
from storage.sqlite import schema
from storage.sqlite.instance_lock import acquire_instance_lock

INSERT_PLAYER = "INSERT INTO players VALUES (?, 1, NULL, NULL)"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my games #1.db"


@pytest.fixture
async def database(path):
    database = await open_database(path)
    yield database
    await database.close()


@pytest.mark.parametrize("has_crashed", [False, True])
async def test_open_database_newer_schema_is_refused_unchanged(path, tmp_path, has_crashed):
    original = tmp_path / "original.db"
    with closing(sqlite3.connect(original)) as connection:
        schema.migrate_schema(connection)
        connection.executescript("CREATE TABLE future (x); PRAGMA user_version = 999")
        if has_crashed:
            shutil.copy(original, path)
            shutil.copy(f"{original}-wal", f"{path}-wal")
    if not has_crashed:
        shutil.copy(original, path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}

    with pytest.raises(StorageError, match=r"a newer Cardtable wrote it \(schema 999"):
        await open_database(path)
    assert {file: file.read_bytes() for file in before} == before


async def test_migration_failure_rolls_back_and_can_be_retried(path, monkeypatch):
    existing_migrations = schema.load_migrations()
    database = await open_database(path)
    await database.write(INSERT_PLAYER, 7)
    await database.close()

    monkeypatch.setattr(
        schema, "load_migrations", lambda: [*existing_migrations, "CREATE TABLE new (x); DELETE FROM players; OOPS;"]
    )
    with pytest.raises(StorageError, match=f"upgrade to schema {len(existing_migrations) + 1} failed and was undone"):
        await open_database(path)

    monkeypatch.setattr(schema, "load_migrations", lambda: [*existing_migrations, "CREATE TABLE new (x);"])
    database = await open_database(path)
    try:
        assert await database.read("SELECT key FROM players") == [(7,)]
        assert await database.read("PRAGMA user_version") == [(len(existing_migrations) + 1,)]
    finally:
        await database.close()


async def test_open_database_non_database_file_is_refused_unchanged(path):
    path.write_text(content := "Dear diary. " * 100)
    with pytest.raises(StorageError, match="not a database"):
        await open_database(path)
    assert path.read_text() == content


async def test_batch_with_failing_write_commits_other_writes(database):
    outcomes = await asyncio.gather(
        *(database.write(INSERT_PLAYER, player_id) for player_id in (1, 1, 2)), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [int, ConstraintError, int]
    assert await database.read("SELECT key FROM players ORDER BY key") == [(1,), (2,)]


async def test_write_cancelled_in_flight_still_returns_after_commit(database):
    committed_rows = []

    async def write_then_sleep():
        await database.write(INSERT_PLAYER, 1)
        committed_rows.append((1,))
        await asyncio.sleep(60)

    task = asyncio.create_task(write_then_sleep())
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()
    assert await database.read("SELECT key FROM players") == committed_rows == [(1,)]


def test_instance_lock_covers_symlinks_until_released(path, tmp_path):
    (link := tmp_path / "link.db").symlink_to(path)
    with acquire_instance_lock(path), pytest.raises(StorageError, match="already running"), acquire_instance_lock(link):
        pass
    with acquire_instance_lock(link):
        pass


async def test_batch_transactions_keep_order_and_fail_atomically(database):
    results = await asyncio.gather(
        database.write(INSERT_PLAYER, 1),
        database.write("UPDATE players SET key = key + 10"),
        database.run_transaction(lambda connection: connection.executemany(INSERT_PLAYER, [[2], [11]]).rowcount),
        database.run_transaction(lambda connection: connection.execute(INSERT_PLAYER, [3]).rowcount),
        return_exceptions=True,
    )
    assert isinstance(results[2], ConstraintError) and results[3] == 1
    assert await database.read("SELECT key FROM players ORDER BY key") == [(3,), (11,)]


async def test_writer_connection_uses_synchronous_full(database):
    """Checks the pragma, because only a power failure, not a kill, loses an unsynced commit."""
    synchronous_full = 2
    assert await database.run_transaction(lambda writer: writer.execute("PRAGMA synchronous").fetchone()) == (
        synchronous_full,
    )


def test_migrations_with_macos_metadata_files_ignores_them(tmp_path, monkeypatch):
    (directory := tmp_path / "migrations").mkdir()
    (directory / "001_tables.sql").write_text("SELECT 1;")
    for name in (".DS_Store", "._001_tables.sql"):
        (directory / name).write_bytes(b"\x00\x05\x16\x07\xff")
    monkeypatch.setattr(schema, "files", lambda _: tmp_path)
    assert schema.load_migrations() == ["SELECT 1;"]


@pytest.fixture
def permissive_umask():
    previous = os.umask(0o022)
    yield
    os.umask(previous)


@pytest.mark.parametrize("has_existing_files", [False, True])
async def test_open_database_with_umask_022_makes_all_files_0600(path, permissive_umask, has_existing_files):
    suffixes = ("", "-wal", "-shm", ".lock", "-write-lock")
    with closing(sqlite3.connect(path if has_existing_files else ":memory:")) as earlier_connection:
        schema.migrate_schema(earlier_connection)
        for suffix in suffixes * has_existing_files:
            path.with_name(path.name + suffix).touch()
        with acquire_instance_lock(path):
            database = await open_database(path)
            modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
            await database.close()
    assert modes == {path.name + suffix: 0o600 for suffix in suffixes}
