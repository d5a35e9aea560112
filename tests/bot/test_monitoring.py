"""`/health` and `/metrics`."""

import asyncio
import re
import socket
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from testkit.game_driver import GameDriver
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe_socket:
        return str(probe_socket.getsockname()[1])


async def fetch_path(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def test_health_while_writes_fail_returns_503(loopback, tmp_path, port):
    async with BotProcess(loopback, tmp_path, HEALTH_PORT=port) as bot:
        await bot.wait_until_connected()
        with closing(sqlite3.connect(tmp_path / "cardtable.db")) as blocking_connection:
            blocking_connection.execute("BEGIN IMMEDIATE")
            assert await fetch_path(port, "health") == (503, '{"gateway": true, "database": false}')
        assert (await fetch_path(port, "health"))[0] == 200


async def test_health_on_standby_returns_200(loopback, tmp_path, port, postgres):
    url = postgres.create_database().secret
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url) as owner:
        await owner.wait_until_connected()
        async with BotProcess(loopback, tmp_path, DATABASE_URL=url, HEALTH_PORT=port) as standby:
            await wait_until(lambda: "Standing by" in standby.output, 60)
            assert await fetch_path(port, "health") == (200, '{"gateway": false, "database": true, "standby": true}')
            assert (await fetch_path(port, "metrics"))[0] == 200 and await standby.stop() == 0


async def scrape_metrics(port):
    _, page = await fetch_path(port, "metrics")
    return [sample for family in text_string_to_metric_families(page) for sample in family.samples]


def sum_samples(samples, name, **labels):
    return sum(
        sample.value
        for sample in samples
        if sample.name == f"cardtable_{name}" and labels.items() <= sample.labels.items()
    )


async def test_metrics_match_discord_calls_and_contain_no_ids(loopback, tmp_path, port):
    users = [loopback.add_user(name) for name in ("Ana", "Binh")]
    game_driver = GameDriver(loopback, await loopback.add_channel(), users, Random(1))
    loopback.faults.add(Fault("edit", status=429))
    loopback.faults.add(Fault("edit_by_token", status=503))

    def get_metric_counts(samples):
        return (
            sum_samples(samples, "taps_total"),
            sum_samples(samples, "calls_total", token="bot"),
            sum_samples(samples, "calls_total", token="interaction"),
        )

    def get_loopback_counts():
        kinds = Counter(call.kind for call in loopback.calls)
        return len(loopback.interactions), kinds["bot token"], kinds["token"]

    def has_had_both_faults():
        return {429, 503} <= {call.status for call in loopback.calls}

    async with BotProcess(loopback, tmp_path, HEALTH_PORT=port) as bot:
        await bot.wait_until_connected()
        await game_driver.play("uno", {}, lambda: len(game_driver.accepted_moves) > 5 and has_had_both_faults())
        # The metrics and the loopback agree only while no request is in flight.
        for _ in range(300):
            samples = await scrape_metrics(port)
            if get_metric_counts(samples) == get_loopback_counts():
                break
            await asyncio.sleep(0.05)
        assert get_metric_counts(samples) == get_loopback_counts()
    assert all(
        sample.name.startswith("cardtable_") and not re.search(r"\d{8}", str(sample.labels)) for sample in samples
    )
    assert sum_samples(samples, "tables", stage="playing") == 1
    assert sum_samples(samples, "call_failures_total", token="bot", status="429") == 1
    assert sum_samples(samples, "call_failures_total", token="interaction") == 1
    assert all(sum_samples(samples, f"{name}_seconds_count") for name in ("answer", "queue", "commit", "loop_lag"))
