"""`cardtable run` and `doctor` with the token of an application that the database does not belong to."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.cli import main
from testkit.loopback import payloads
from testkit.loopback.model import BOT_ID, BOT_TOKEN
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

OTHER_ID = 100_000_000_000_000_002
FIXTURES = Path(__file__).parents[1] / "promises/fixtures"
FIXTURE_APPLICATION_ID = 1456074443980800000


def get_settings(location):
    return {} if isinstance(location, Path) else {"DATABASE_URL": location.secret}


def get_recorded_ids(location):
    return [row[0] for row in execute_sql(location, "SELECT application_id FROM synced_commands ORDER BY 1")]


def get_stage(location, channel):
    return execute_sql(location, "SELECT stage FROM tables WHERE channel_id = ?", channel.id)[0][0]


@pytest.fixture
def switch_application(monkeypatch):
    """Return a function that makes the loopback's token belong to OTHER_ID."""
    application = payloads.build_application() | {"id": str(OTHER_ID)}
    return lambda: monkeypatch.setattr(payloads, "build_application", lambda: application)


@pytest.fixture
async def channels(loopback, location, tmp_path, switch_application):
    """Open a lobby in two servers as BOT_ID, then switch to OTHER_ID, which is only in the first server."""
    channels = [await loopback.add_channel(), await loopback.add_channel(await loopback.add_guild())]
    async with BotProcess(loopback, tmp_path, **get_settings(location)) as bot:
        await bot.wait_until_connected()
        for name, channel in zip(("Ana", "Binh"), channels, strict=True):
            await loopback.add_user(name).slash(channel, "uno start")
        await wait_until(lambda: all(channel.find_message("Join") for channel in channels))
        assert await bot.stop() == 0
    await loopback.remove_bot(channels[1].guild)
    switch_application()
    return channels


async def run_until_refused(bot):
    await wait_until(lambda: bot.process.returncode is not None or "Connected as" in bot.output, timeout_seconds=60)
    assert "Connected as" not in bot.output
    assert await bot.wait_for_exit() == 1 and "Traceback" not in bot.output


async def test_run_with_other_application_is_refused(loopback, location, tmp_path, channels):
    async with BotProcess(loopback, tmp_path, **get_settings(location)) as bot:
        await run_until_refused(bot)
    assert f"belongs to application {BOT_ID}" in bot.output
    assert f"--change-application {OTHER_ID}" in bot.output
    assert [str(channel.id) in bot.output for channel in channels] == [False, True]
    assert [get_stage(location, channel) for channel in channels] == ["lobby", "lobby"]
    assert get_recorded_ids(location) == [BOT_ID]


@pytest.mark.parametrize("version", [6, 17])
@pytest.mark.parametrize("has_several_ids", [False, True])
async def test_run_with_older_database_is_refused_before_backup_and_migration(
    loopback, tmp_path, version, has_several_ids
):
    path = tmp_path / "cardtable.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(next(FIXTURES.glob(f"schema-{version}-*/database.sql")).read_text("utf-8"))
        connection.execute("PRAGMA journal_mode = WAL")
    if has_several_ids:
        execute_sql(path, "INSERT INTO synced_commands VALUES (?, 'digest')", BOT_ID)
    original_bytes = path.read_bytes()
    async with BotProcess(loopback, tmp_path, BACKUP_FOLDER="backups") as bot:
        await run_until_refused(bot)
    assert str(FIXTURE_APPLICATION_ID) in bot.output and "  uno: https://" in bot.output
    assert path.read_bytes() == original_bytes
    assert not (tmp_path / "backups").exists()


async def test_doctor_with_other_application_reports_broken(
    loopback, location, tmp_path, channels, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)
    for name, value in {"DISCORD_TOKEN": BOT_TOKEN, **get_settings(location)}.items():
        monkeypatch.setenv(name, value)
    assert await asyncio.to_thread(main, ["doctor"]) == 1
    assert f"broken   The database belongs to application {BOT_ID}" in capsys.readouterr().out


async def test_standby_with_replaced_application_id_is_refused(loopback, tmp_path, postgres):
    url = postgres.create_database()
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as owner:
        await owner.wait_until_connected()
        async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as standby:
            await wait_until(lambda: "standing by" in standby.output.lower(), timeout_seconds=60)
            execute_sql(url, "UPDATE synced_commands SET application_id = ?", OTHER_ID)
            await owner.stop()
            await run_until_refused(standby)
    assert get_recorded_ids(url) == [OTHER_ID]


async def test_change_application_with_matching_id_closes_only_listed_games(loopback, location, tmp_path, channels):
    bot = BotProcess(loopback, tmp_path, **get_settings(location))
    try:
        await bot.start("--change-application", str(OTHER_ID + 1))
        await run_until_refused(bot)
        assert get_recorded_ids(location) == [BOT_ID]
        await bot.start("--change-application", str(OTHER_ID))
        await bot.wait_until_connected()
        await wait_until(lambda: get_stage(location, channels[1]) == "closed", timeout_seconds=60)
        assert await bot.stop() == 0
        assert [str(channel.id) in bot.output for channel in channels] == [False, True]
        assert get_stage(location, channels[0]) == "lobby"
        assert get_recorded_ids(location) == [OTHER_ID]
        await bot.start()
        await bot.wait_until_connected()
    finally:
        await bot.kill()
