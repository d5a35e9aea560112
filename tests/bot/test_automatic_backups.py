"""Automatic backups to `BACKUP_FOLDER`."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot import backups
from bot.cli import main
from storage.factory import open_database
from testkit.loopback.model import BOT_ID
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql
from tests.promises.released import FIXTURES

DAY_SECONDS = 24 * 3600


@pytest.fixture
def released_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardtable.db")) as connection:
        connection.executescript((FIXTURES / "schema-12-snapshot-1-record-1/database.sql").read_text("utf-8"))
        connection.executescript(f"UPDATE synced_commands SET application_id = {BOT_ID}")


async def test_run_backs_up_before_migration_and_status_shows_age(
    loopback, tmp_path, released_database, monkeypatch, capsys
):
    async with BotProcess(loopback, tmp_path, BACKUP_FOLDER="copies/games") as bot:
        await bot.wait_until_connected()
    [copy] = (tmp_path / "copies/games").iterdir()
    assert execute_sql(copy, "PRAGMA user_version") == [(12,)] and execute_sql(copy, "SELECT 1 FROM moves")
    os.utime(copy, (time.time() - 3 * 3600,) * 2)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BACKUP_FOLDER", "copies/games")
    assert main(["status"]) == 0 and "3.0 hours old" in capsys.readouterr().out


async def test_run_with_failing_backup_skips_migration(loopback, tmp_path, released_database):
    (tmp_path / "copies").write_text("This is a file.")
    async with BotProcess(loopback, tmp_path, BACKUP_FOLDER="copies") as bot:
        assert await bot.wait_for_exit() == 1 and "Check BACKUP_FOLDER" in bot.output
    assert execute_sql(tmp_path / "cardtable.db", "PRAGMA user_version") == [(12,)]


@pytest.mark.parametrize(("setting", "backup_count"), [("", 1), ("off", 0)])
async def test_run_backs_up_before_migration_unless_off(loopback, tmp_path, released_database, setting, backup_count):
    async with BotProcess(loopback, tmp_path, BACKUP_FOLDER=setting) as bot:
        await bot.wait_until_connected()
    versions = [execute_sql(file, "PRAGMA user_version") for file in tmp_path.glob("*/*.db")]
    assert versions == [[(12,)]] * backup_count and (tmp_path / "backups").exists() == bool(backup_count)


async def test_run_with_default_settings_makes_private_daily_backup(loopback, tmp_path):
    async with BotProcess(loopback, tmp_path) as bot:
        await wait_until(lambda: "Backed up" in bot.output, timeout_seconds=60)
    [backup] = (tmp_path / "backups").iterdir()
    assert backup.stat().st_mode & 0o777 == 0o600 and execute_sql(backup, "SELECT 1 FROM installation")


async def test_run_with_failing_daily_backup_logs_and_connects(loopback, tmp_path):
    (tmp_path / "backups").write_text("This is a file.")
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await wait_until(lambda: "No backup was made" in bot.output)
        assert bot.process.returncode is None


@pytest.mark.parametrize("is_truncated", [False, True])
async def test_run_with_lost_database_refuses_and_keeps_backups(loopback, tmp_path, is_truncated):
    (tmp_path / "backups").mkdir()
    existing = create_backups(tmp_path / "backups", [8])
    if is_truncated:
        (tmp_path / "cardtable.db").touch()
    async with BotProcess(loopback, tmp_path) as bot:
        assert await bot.wait_for_exit() == 1 and "cardtable restore" in bot.output
    assert list((tmp_path / "backups").iterdir()) == existing


@pytest.fixture
async def database_path(tmp_path):
    await (await open_database(database_path := tmp_path / "cardtable.db")).close()
    return database_path


def create_backups(directory, ages_in_days, stem="cardtable"):
    """Their modification times are all the same, as after a copy to another directory."""
    dates = (time.strftime("%Y-%m-%d-%H%M%S", time.gmtime(time.time() - age * DAY_SECONDS)) for age in ages_in_days)
    files = [directory / f"{stem}-{date}.db" for date in dates]
    for file in files:
        file.touch()
    return files


@pytest.fixture
def run_hourly_checks(monkeypatch):
    """Return a function that runs `make_daily` for `check_count` checks, with no wait between them."""

    async def run_checks(database_path, check_count=1):
        sleep = AsyncMock(side_effect=[None] * (check_count - 1) + [asyncio.CancelledError])
        monkeypatch.setattr("sessions.tasks.asyncio", SimpleNamespace(sleep=sleep))
        with pytest.raises(asyncio.CancelledError):
            await backups.run_daily_backups(database_path, database_path.parent)

    return run_checks


@pytest.mark.parametrize(
    ("ages_in_days", "kept_count", "new_count"),
    [
        pytest.param([1.1, 2, 3, 4, 5, 6, 6.9, 7.1, 9], 7, 1, id="daily runs"),
        pytest.param([7, 14, 21, 28, 35, 42], 0, 1, id="weekly runs"),
        pytest.param([days - 9 / 24 for days in range(7)], 7, 0, id="clock 9 hours back"),
        pytest.param([days - 30.5 for days in range(7)], 7, 1, id="clock 30 days back"),
        pytest.param([0.9], 1, 0, id="not due"),
    ],
)
async def test_make_daily_expires_by_age(database_path, run_hourly_checks, caplog, ages_in_days, kept_count, new_count):
    caplog.set_level("INFO", "bot.backups")
    existing = create_backups(database_path.parent, ages_in_days)
    [unrelated] = create_backups(database_path.parent, [50], stem="cardtable-test")
    await run_hourly_checks(database_path, check_count=9)
    assert [file for file in existing if file.exists()] == existing[:kept_count] and unrelated.exists()
    created = set(database_path.parent.glob("cardtable-2*")) - set(existing)
    assert len(created) == caplog.text.count("Backed up") == new_count
    assert all(execute_sql(file, "SELECT 1 FROM installation") for file in created)


async def test_make_daily_with_damaged_database_expires_nothing(database_path, run_hourly_checks, caplog):
    existing = create_backups(database_path.parent, [30, 60])
    database_path.write_bytes(database_path.read_bytes()[:4096].ljust(database_path.stat().st_size, b"\xff"))
    await run_hourly_checks(database_path)
    assert "No backup was made" in caplog.text and set(database_path.parent.glob("cardtable-2*")) == set(existing)


async def test_make_daily_on_nearly_full_disk_logs_and_skips(database_path, run_hourly_checks, caplog, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=database_path.stat().st_size + 1_000_000))
    await run_hourly_checks(database_path)
    assert "Free some space" in caplog.text and not list(database_path.parent.glob("*cardtable-2*"))


def test_backup_directory_is_used_by_rebuild_and_checked_by_doctor(tmp_path, released_database, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BACKUP_FOLDER", "copies")
    assert main(["rebuild-ratings"]) == 0 and (tmp_path / "copies/cardtable-schema-12.db").exists()
    monkeypatch.setenv("BACKUP_FOLDER", "cardtable.db/copies")
    assert main(["doctor"]) == 1 and "No backup can be made" in capsys.readouterr().out
