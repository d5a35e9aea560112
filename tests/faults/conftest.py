import asyncio
import logging

import discord
import pytest
import yarl

from bot.client import list_card_faces
from testkit.loopback.fixtures import loopback  # noqa: F401
from testkit.loopback.model import BOT_TOKEN
from testkit.loopback.server import wait_until
from testkit.simulated_guild import create_bot, seed_daily_deals
from tests.faults.drivers import LoopbackHarness


@pytest.fixture
async def harness(loopback, location, monkeypatch, caplog, through_token):  # noqa: F811
    """Run the bot in-process against `loopback`. Fail the test if it logs an error or a token."""
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway.url))
    async with create_bot(location, table_through_token=through_token) as bot:
        await bot.login(BOT_TOKEN)
        await seed_daily_deals(bot)
        connected = bot.wait_for("guild_available", timeout=15)
        bot._connection.guild_ready_timeout = 0.01
        connection = asyncio.create_task(bot.connect())
        await connected
        await wait_until(lambda: len(bot.services.renderers.emojis) == len(list_card_faces()))
        yield LoopbackHarness(loopback, bot)
    await connection
    records = caplog.get_records("call")
    log_text = "\n".join(map(logging.Formatter().format, records))
    assert not [record for record in records if record.levelno >= logging.ERROR], log_text
    assert not any(token in log_text for token in (BOT_TOKEN, *loopback.interactions))


@pytest.fixture(autouse=True)
def no_minor_update_delay(monkeypatch):
    """Remove the delay on minor updates: these real-time tests take a discard to trigger edits."""
    monkeypatch.setattr("messaging.table.messages._MINOR_UPDATE_DELAY_SECONDS", 0)
