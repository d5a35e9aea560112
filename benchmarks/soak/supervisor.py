"""Runs the soak test's bots and database, and restarts any bot that exits, like a service manager."""

import asyncio
import sqlite3
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Self

from storage.postgresql.connection import PostgresConnection
from storage.sqlite.connection import SqliteConnection
from testkit.loopback.model import Channel
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.postgres import PostgresServer


class Supervisor:
    def __init__(self, discord: Loopback, directory: Path, environment: Mapping[str, str], *, postgres: bool) -> None:
        self.counts: Counter[str] = Counter()
        self.log = ""
        self._discord = discord
        self._directory = directory
        self._environment = environment
        self._server = PostgresServer(durable=True) if postgres else None
        self._shard_by_bot: dict[BotProcess, int] = {}
        self._shard_up_events = [asyncio.Event() for _ in range(2 if postgres else 1)]
        self._killed: set[BotProcess] = set()
        self._standby_needed_at: float | None = None

    async def __aenter__(self) -> Self:
        if self._server is None:
            self._shard_by_bot[BotProcess(self._discord, self._directory, **self._environment)] = 0
        else:
            self._url = self._server.__enter__().create_database()
            shared_environment = {**self._environment, "DATABASE_URL": self._url.secret, "SHARD_COUNT": "2"}
            for shard in (0, 1, 0):
                self._shard_by_bot[
                    BotProcess(self._discord, self._directory, SHARD_IDS=str(shard), **shared_environment)
                ] = shard
        for bot in self._shard_by_bot:
            await bot.start()
        self._supervise_task = asyncio.create_task(self._restart_exited_bots())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop_bots()
        (self._directory / "bot.log").write_text(self.log, encoding="utf-8")
        if self._server is not None:
            self._server.__exit__()

    def connect(self) -> SqliteConnection | PostgresConnection:
        if self._server is None:
            return sqlite3.connect(self._directory / "cardtable.db", factory=SqliteConnection)
        return PostgresConnection(self._url)

    def get_up_event(self, channel: Channel) -> asyncio.Event:
        guild = channel.guild
        return self._shard_up_events[
            0 if guild is None or guild.routes_to_shard_0 else (guild.id >> 22) % len(self._shard_up_events)
        ]

    async def wait_until_all_up(self) -> None:
        await wait_until(lambda: all(event.is_set() for event in self._shard_up_events), 120)

    async def kill_random_bot(self, random: Random) -> None:
        running = await wait_until(lambda: [bot for bot in self._shard_by_bot if self._is_running(bot)], 60)
        bot = random.choice(running)
        if _is_serving(bot):
            self._shard_up_events[self._shard_by_bot[bot]].clear()
            if self._shard_by_bot[bot] == 0 and any(
                _is_standing_by(other_bot) for other_bot in running if self._shard_by_bot[other_bot] == 0
            ):
                self._standby_needed_at = time.monotonic()
        elif self._shard_by_bot[bot] == 0:
            self._standby_needed_at = None
        self._killed.add(bot)
        bot.process.kill()

    async def kill_database(self, outage_seconds: float) -> None:
        assert self._server is not None
        self.counts["kills of the database"] += 1
        self._standby_needed_at = None
        self._server.kill()
        await asyncio.sleep(outage_seconds)
        await asyncio.to_thread(self._server.start)

    async def stop_bots(self) -> None:
        self._supervise_task.cancel()
        await asyncio.wait([self._supervise_task])
        for bot in self._shard_by_bot:
            await bot.kill()
            self.log, bot.output = self.log + bot.output, ""

    def _is_running(self, bot: BotProcess) -> bool:
        return bot.process.returncode is None and bot not in self._killed

    async def _restart_exited_bots(self) -> None:
        while True:
            for bot in [bot for bot in self._shard_by_bot if not self._is_running(bot)]:
                await bot.wait_for_exit()
                if bot not in self._killed:
                    self.counts["starts that Discord or the database failed"] += 1
                    self._standby_needed_at = None
                self.log += bot.output
                await bot.start()
                self._killed.discard(bot)
            for shard, is_up in enumerate(self._shard_up_events):
                shard_bots = (bot for bot, bot_shard in self._shard_by_bot.items() if bot_shard == shard)
                (is_up.set if any(self._is_running(bot) and _is_serving(bot) for bot in shard_bots) else is_up.clear)()
            if self._standby_needed_at is not None and self._shard_up_events[0].is_set():
                self._record_failover(time.monotonic() - self._standby_needed_at)
            await asyncio.sleep(0.02)

    def _record_failover(self, seconds: float) -> None:
        counter_name = "milliseconds for the slowest take-over"
        self.counts["take-overs by a standby"] += 1
        self.counts[counter_name] = max(self.counts[counter_name], round(1000 * seconds))
        self._standby_needed_at = None


def _is_serving(bot: BotProcess) -> bool:
    return bot.output.rfind("Connected as") > bot.output.rfind("lost its shards")


def _is_standing_by(bot: BotProcess) -> bool:
    return bot.output.rfind("Standing by") > bot.output.rfind("Taking over")
