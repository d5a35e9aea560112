"""Uses of discord.py's undocumented API: `Client.http`, and patches to the library.

`tests/bot/test_undocumented.py` fails if the library changes anything that this module relies on.
"""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordClientWebSocketResponse  # noqa: TID251

_PAGE_SIZE = 200
_MAX_RECONNECT_DELAY_SECONDS = 20


class SessionLimit(NamedTuple):
    shard_count: int
    remaining: int
    total: int
    reset_seconds: float


class GuildInfo(NamedTuple):
    id: int
    name: str
    permissions: discord.Permissions


async def fetch_session_limit(client: discord.Client) -> SessionLimit:
    """Return the day's session limit and the shard count, which `fetch_session_start_limits` omits."""
    shard_count, _, limit = await client.http.get_bot_gateway()
    return SessionLimit(shard_count, limit["remaining"], limit["total"], limit["reset_after"] / 1000)


async def fetch_guilds(client: discord.Client) -> AsyncIterator[GuildInfo]:
    """Yield each guild with the bot's permissions in it, which `Client.fetch_guilds` omits."""
    after = None
    while page := await client.http.get_guilds(_PAGE_SIZE, after=after, with_counts=False):
        for guild in page:
            yield GuildInfo(int(guild["id"]), guild["name"], discord.Permissions(int(guild["permissions"])))
        if len(page) < _PAGE_SIZE:
            return
        after = page[-1]["id"]


async def close_http_session(client: discord.Client) -> None:
    """Close the HTTP session. `Client.close` first waits for the gateway, which may never answer."""
    await client.http.close()


class _CloseCodeWebSocket(DiscordClientWebSocketResponse):
    """Keeps the server's close code, which aiohttp replaces with 1006 if it cannot send its own close frame.

    discord.py 2.7.1 reconnects after 1006 with no delay, so it would loop on a final code such as 4004.
    """

    _received_close_code: int | None = None

    async def receive(self, timeout: float | None = None) -> Any:  # noqa: ASYNC109 (aiohttp's signature)
        message = await super().receive(timeout)
        if message.type is aiohttp.WSMsgType.CLOSE:
            self._received_close_code = message.data
        return message

    @property
    def close_code(self) -> int | None:
        return self._received_close_code or super().close_code


class _BoundedBackoff(ExponentialBackoff[Any]):
    """Bounds a reconnect delay that discord.py lets grow to 1,024 seconds. The modulo keeps its jitter."""

    def delay(self) -> Any:
        return super().delay() % _MAX_RECONNECT_DELAY_SECONDS


def patch_gateway_reconnection() -> None:
    """Replace two of discord.py's classes, for each client that logs in later in this process."""
    discord.http.DiscordClientWebSocketResponse = _CloseCodeWebSocket  # type: ignore[attr-defined]  # noqa: TID251
    discord.shard.ExponentialBackoff = _BoundedBackoff  # type: ignore[attr-defined]
