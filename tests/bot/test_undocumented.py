"""The undocumented discord.py APIs that `bot/undocumented.py` depends on."""

import asyncio
import ssl

import aiohttp
import discord
import pytest
import yarl

from bot import undocumented
from testkit.loopback.model import BOT_TOKEN, Guild
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.tls import create_tls_context


@pytest.fixture
async def client(loopback, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    async with discord.Client(intents=discord.Intents.none(), connector=aiohttp.TCPConnector()) as client:
        await client.login(BOT_TOKEN)
        yield client


async def test_gateway_sessions_returns_shard_count_and_quota(client, loopback):
    loopback.gateway.shard_count, loopback.gateway.identify_count = 3, 10
    assert await undocumented.fetch_session_limit(client) == (3, 990, 1000, 86_400)


async def test_guild_listing_returns_permissions_for_every_guild(client, loopback):
    loopback.guilds += [Guild() for _ in range(250)]
    permissions_by_guild = {
        guild_summary.id: guild_summary.permissions async for guild_summary in undocumented.fetch_guilds(client)
    }
    assert permissions_by_guild == {guild.id: guild.permissions for guild in loopback.guilds}


async def test_drop_connections_closes_connector(client):
    await undocumented.close_http_session(client)
    assert client.http.connector.closed


@pytest.fixture
def patched_library(monkeypatch):
    """Apply the patch for one test. `getattr` raises if discord.py has dropped either name."""
    for module, name in ((discord.http, "DiscordClientWebSocketResponse"), (discord.shard, "ExponentialBackoff")):
        monkeypatch.setattr(module, name, getattr(module, name))
    undocumented.patch_gateway_reconnection()


def create_sharded_client(loopback, monkeypatch, **options):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{loopback.url}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway.url))
    return discord.AutoShardedClient(intents=discord.Intents.none(), **options)


async def test_patch_immediate_tls_close_keeps_close_code(patched_library, tmp_path, monkeypatch):
    certificate_path = tmp_path / "certificate.pem"
    async with Loopback(tls_context=create_tls_context(certificate_path)) as loopback:
        loopback.gateway.rejection_code = 4004
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=certificate_path))
        async with create_sharded_client(loopback, monkeypatch, connector=connector) as client:
            connection = asyncio.create_task(client.start(BOT_TOKEN))
            await wait_until(lambda: connection.done() or loopback.gateway.connection_count > 1)
    assert loopback.gateway.connection_count == 1
    with pytest.raises(discord.ConnectionClosed, match="4004"):
        await connection


async def test_patch_repeated_failures_keep_shard_backoff_bounded(patched_library, loopback, monkeypatch):
    async with create_sharded_client(loopback, monkeypatch) as client:
        connection = asyncio.create_task(client.start(BOT_TOKEN))
        await client.wait_for("shard_connect", timeout=15)
        delays = [client.get_shard(0)._parent._backoff.delay() for _ in range(100)]
    await connection
    assert 10 < max(delays) < 20
