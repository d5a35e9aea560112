import asyncio

import discord
import pytest
import yarl

from testkit.loopback.fixtures import loopback  # noqa: F401
from testkit.loopback.model import BOT_TOKEN


@pytest.fixture
async def client(loopback, monkeypatch):  # noqa: F811
    """A connected discord.py client with no commands or listeners."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway.url))
    intents = discord.Intents(guilds=True, guild_messages=True)
    async with discord.AutoShardedClient(intents=intents, guild_ready_timeout=0.01) as client:
        await client.login(BOT_TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
    await connection
