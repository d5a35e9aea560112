"""Shards, the daily identify quota, final close codes and `/health`, with the bot as a subprocess."""

import asyncio
import re
import socket
import sys
import textwrap
from pathlib import Path

import aiohttp
import pytest

from bot.identify_limits import compute_start_delay
from testkit.loopback.faults import Fault
from testkit.loopback.model import Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

DAY_SECONDS = 86_400
COMPOSE_YAML = Path(__file__).parents[2].joinpath("compose.yaml").read_text()


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def fetch_health(port):
    async with aiohttp.ClientSession() as http_session, http_session.get(f"http://127.0.0.1:{port}/health") as reply:
        return reply.status, await reply.json()


async def run_compose_health_check(port):
    """Run the health check script of compose.yaml against `port`, and return its exit code."""
    script = textwrap.dedent(re.search(r"- \|\n((?: {10}.*\n)+)", COMPOSE_YAML)[1]).replace("8080", str(port))
    return await (await asyncio.create_subprocess_exec(sys.executable, "-c", script)).wait()


async def test_run_uses_recommended_shards_and_health_requires_all(loopback, tmp_path):
    loopback.gateway.shard_count, port = 2, find_free_port()
    loopback.guilds = [Guild(id=(1 << 50) + (shard << 22)) for shard in range(2)]
    channels = [await loopback.add_channel(guild) for guild in loopback.guilds]
    async with BotProcess(loopback, tmp_path, HEALTH_PORT=str(port)) as bot:
        await bot.wait_until_connected()
        assert await fetch_health(port) == (503, {"gateway": False, "database": True})
        await wait_until(lambda: loopback.gateway.identify_count == 2, timeout_seconds=60)
        for channel in channels:
            await loopback.add_user("Ana").slash(channel, "uno start")
            await wait_until(lambda channel=channel: channel.find_message("Join"))
        assert await fetch_health(port) == (200, {"gateway": True, "database": True})
        assert await run_compose_health_check(port) == 0

        execute_sql(tmp_path / "cardtable.db", "ALTER TABLE tables RENAME TO lost")
        assert await fetch_health(port) == (503, {"gateway": True, "database": False})
        assert await run_compose_health_check(port) == 1
        loopback.gateway.is_down = True
        await loopback.gateway.drop_connections()
        await wait_until(lambda: "Attempting a reconnect" in bot.output)
        assert not (await fetch_health(port))[1]["gateway"]
        assert await bot.stop() == 0


async def test_run_health_port_in_use_prints_one_message(loopback, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as bound_socket:
        async with BotProcess(loopback, tmp_path, HEALTH_PORT=str(bound_socket.getsockname()[1])) as bot:
            assert await bot.wait_for_exit() == 1
    [message] = bot.output.splitlines()
    assert "HEALTH_PORT" in message


@pytest.mark.parametrize("shard_count", [1, 3, 16, 300])
def test_identify_throttle_in_crash_loop_preserves_daily_quota(shard_count):
    remaining, seconds_left = 1000, DAY_SECONDS
    while (seconds_left := seconds_left - compute_start_delay(remaining, seconds_left, shard_count) - 1) > 0:
        remaining -= shard_count
    assert 10 <= remaining < 10 + 2 * shard_count


def test_identify_throttle_delay_is_zero_or_minutes_near_threshold():
    assert compute_start_delay(200, DAY_SECONDS, 1) == 0
    assert 0 < compute_start_delay(199, DAY_SECONDS, 1) < 600


async def test_run_low_identify_quota_logs_wait_and_can_stop(loopback, tmp_path):
    loopback.gateway.identify_count = 995
    async with BotProcess(loopback, tmp_path) as bot:
        await wait_until(lambda: "only 5 of today's gateway sessions" in bot.output, timeout_seconds=60)
        assert await bot.stop() == 0
    assert loopback.gateway.identify_count == 995 and "Traceback" not in bot.output


async def test_run_low_identify_quota_delays_each_new_session(loopback, tmp_path):
    loopback.gateway.identify_count, loopback.gateway.reset_after_ms = 995, 100
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        loopback.gateway.reset_after_ms = DAY_SECONDS * 1000
        await loopback.gateway.drop_connections(resumable=False)
        await wait_until(lambda: "only 4 of" in bot.output, timeout_seconds=60)
    assert loopback.gateway.identify_count == 996


@pytest.mark.parametrize(("close_code", "expected_text"), [(4011, "shards"), (4013, "intents"), (4014, "intents")])
async def test_run_final_close_code_exits_with_message(loopback, tmp_path, close_code, expected_text):
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await loopback.gateway.drop_connections(close_code)
        assert await bot.wait_for_exit() == 1
    last_line = bot.output.splitlines()[-1]
    assert f"code {close_code}" in last_line and expected_text in last_line and "Traceback" not in bot.output


async def test_run_gateway_route_outage_exits_with_message(loopback, tmp_path):
    loopback.faults.add(Fault("get_gateway", times=None, status=503))
    async with BotProcess(loopback, tmp_path) as bot:
        assert await bot.wait_for_exit() == 1
    assert bot.output.splitlines()[-1].startswith("Discord answered 503")
