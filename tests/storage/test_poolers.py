"""PostgreSQL behind PgBouncer, in each of its pool modes."""

import asyncio
import os
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import discord.http
import psycopg
import pytest

from bot.cli import main
from storage.connection import Topic
from storage.errors import StorageError
from storage.factory import create_database, open_database
from storage.shards import ShardSet
from testkit.game_driver import GameDriver
from testkit.loopback.fixtures import loopback  # noqa: F401
from testkit.loopback.model import BOT_TOKEN, Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from testkit.pgbouncer import PGBOUNCER, run_pgbouncer


@pytest.fixture
def start_pooler(postgres):
    """Return a function that starts PgBouncer for a new database, with `idle_count` idle backends."""
    if PGBOUNCER is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PgBouncer")
    with ExitStack() as poolers:

        def start(pool_mode, idle_count=1, **settings):
            pooler = run_pgbouncer(postgres, postgres.create_database(), pool_mode=pool_mode, **settings)
            url = poolers.enter_context(pooler)
            with ExitStack() as connections:
                for _ in range(idle_count):
                    connection = psycopg.connect(url.secret, autocommit=pool_mode == "statement")
                    connections.enter_context(connection).execute("SELECT 1")
            return url

        yield start


@pytest.fixture(
    params=[
        {"pool_mode": "transaction", "default_pool_size": 1},
        {"pool_mode": "transaction", "idle_count": 3},
        {"pool_mode": "transaction", "idle_count": 2, "server_round_robin": 1},
        {"pool_mode": "statement"},
    ],
    ids=["one backend", "three backends", "round robin", "statement mode"],
)
def transaction_pooler_url(request, start_pooler):
    return start_pooler(**request.param)


@pytest.fixture
def run_doctor(loopback, tmp_path, monkeypatch, capsys, postgres):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)
    monkeypatch.setenv("DISCORD_TOKEN", BOT_TOKEN)

    async def run_with_url(url):
        monkeypatch.setenv("DATABASE_URL", url.secret)
        exit_code, output = await asyncio.to_thread(main, ["doctor"]), "".join(capsys.readouterr())
        assert postgres.password not in output
        return exit_code, output

    return run_with_url


async def test_doctor_with_transaction_pooler_names_it(run_doctor, transaction_pooler_url):
    exit_code, output = await run_doctor(transaction_pooler_url)
    assert exit_code == 1 and "transaction pooler" in output


async def test_run_with_transaction_pooler_exits_and_names_it(loopback, start_pooler, postgres, tmp_path):  # noqa: F811
    url = start_pooler("transaction", default_pool_size=1)
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as bot:
        await wait_until(lambda: "Connected as" in bot.output or bot.process.returncode is not None, 60)
        assert "Connected as" not in bot.output
        assert await bot.wait_for_exit() == 1
    assert "transaction pooler" in bot.output
    assert "Traceback" not in bot.output and postgres.password not in bot.output


async def test_doctor_with_session_pooler_passes(run_doctor, start_pooler):
    url = start_pooler("session")
    await (await open_database(url)).close()
    exit_code, output = await run_doctor(url)
    assert exit_code == 0 and "sound and up to date" in output


async def test_shard_lock_with_session_pooler_is_exclusive_until_closed(start_pooler):
    url = start_pooler("session")
    owner = await open_database(url)
    try:
        with pytest.raises(StorageError, match="a bot is running"):
            await open_database(url)
    finally:
        await owner.close()
    successor = create_database(url)
    await successor.start(allow_standby=True)
    await successor.check_health()
    await successor.close()


async def test_notification_with_session_pooler_reaches_only_other_process(start_pooler):
    url = start_pooler("session")
    first, second = [await open_database(url, ShardSet(2, (shard,))) for shard in (0, 1)]
    first_subjects, second_subjects = [], []
    first.listener = SimpleNamespace(on_notification=lambda _, subject: first_subjects.append(subject))
    second.listener = SimpleNamespace(on_notification=lambda _, subject: second_subjects.append(subject))
    try:
        await first.run_transaction(lambda connection: connection.notify(Topic.TABLE_TAKEN, "from first"))
        await second.run_transaction(lambda connection: connection.notify(Topic.TABLE_TAKEN, "from second"))
        await wait_until(lambda: "from second" in first_subjects and "from first" in second_subjects)
        assert (first_subjects, second_subjects) == (["from second"], ["from first"])
    finally:
        await first.close()
        await second.close()


async def test_game_with_session_pooler_continues(loopback, start_pooler, tmp_path):  # noqa: F811
    """Each save of a table in a guild without the bot sends TABLE_TAKEN, which its sender must ignore."""
    settings = {"DATABASE_URL": start_pooler("session").secret, "SHARD_COUNT": "2", "SHARD_IDS": "0"}
    channel = await loopback.add_channel(Guild.create_on_shard(0, has_bot=False))
    game_driver = GameDriver(loopback, channel, [loopback.add_user("Ana", has_installed=True)], Random(1))
    async with BotProcess(loopback, tmp_path, **settings) as bot, asyncio.timeout(60):
        await bot.wait_until_connected()
        await game_driver.play("phase10", {"phases": 1, "computers": 1}, lambda: len(game_driver.accepted_moves) >= 6)
    assert len(game_driver.accepted_moves) >= 6 and "Traceback" not in bot.output
