"""Limits new gateway sessions, because Discord resets the token of a bot that opens too many in a day."""

import asyncio
import logging
import time
from datetime import timedelta
from functools import partial

import discord

from bot.undocumented import fetch_session_limit
from sessions.tasks import retry_on_storage_error
from storage import installation
from storage.database import Database

_log = logging.getLogger(__name__)

LOW_SESSION_COUNT = 200
_RESERVED_SESSIONS = 10
_IDENTIFY_INTERVAL_SECONDS = 5.2


def compute_start_delay(remaining: int, reset_seconds: float, shard_count: int) -> float:
    """Spread the `remaining` sessions over `reset_seconds`, so that a crash loop cannot exhaust them."""
    start_count = (remaining - _RESERVED_SESSIONS) // shard_count
    return 0 if remaining >= LOW_SESSION_COUNT and start_count > 0 else reset_seconds / max(start_count, 1)


async def wait_to_start(client: discord.Client) -> None:
    limit = await fetch_session_limit(client)
    if seconds := compute_start_delay(limit.remaining, limit.reset_seconds, limit.shard_count):
        await _warn_and_sleep(limit.remaining, seconds)


async def wait_to_reconnect(client: discord.Client) -> None:
    """Wait only at `_RESERVED_SESSIONS` or fewer, since discord.py aborts a long wait and reconnects."""
    limit = await fetch_session_limit(client)
    if limit.remaining <= _RESERVED_SESSIONS:
        await _warn_and_sleep(limit.remaining, limit.reset_seconds)


async def wait_for_identify_slot(database: Database) -> None:
    """Wait for this process's IDENTIFY slot, because the rate limit is shared by all processes."""
    reserve_slot = partial(installation.reserve_identify_slot, database, interval_seconds=_IDENTIFY_INTERVAL_SECONDS)
    identify_at = await retry_on_storage_error("Connecting a shard", lambda: reserve_slot(time.time()))
    await asyncio.sleep(identify_at - time.time())


async def _warn_and_sleep(remaining: int, seconds: float) -> None:
    _log.warning(
        "Waiting %s before connecting: only %d of today's gateway sessions are left, and Discord resets the "
        "token when they run out. The bot has been restarting or reconnecting; the log above may say why.",
        timedelta(seconds=round(seconds)),
        remaining,
    )
    await asyncio.sleep(seconds)
