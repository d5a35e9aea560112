"""Plays games while killing the bot, and counts the lost moves and results."""

import asyncio
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.soak.audit import FAILURE_COUNTERS, audit_game
from benchmarks.soak.supervisor import Supervisor
from testkit.game_driver import GameDriver
from testkit.loopback.faults import Fault
from testkit.loopback.model import Channel, Guild
from testkit.loopback.server import Loopback, wait_until

_NAMES = ("Ana", "Binh", "Citra")
_MAX_CONCURRENT_TABLES = 30
_MAX_KILL_DELAY_SECONDS = 0.8
_STARTUP_KILL_FRACTION = 0.1
_MAX_DATABASE_OUTAGE_SECONDS = 3
_CALL_FAILURE_RATE = 0.05


@dataclass(frozen=True)
class SoakConfig:
    games: int
    kills: int
    seed: int
    seconds: float
    """The timeout. A game that has not ended by then counts as stuck."""
    postgres: bool = False
    """If true, run two processes and a standby on PostgreSQL, which receives a tenth of the kills."""


async def run_soak(config: SoakConfig, directory: Path, **environment: str) -> Counter[str]:
    """Run the soak test and return its counters. The database and `bot.log` remain in `directory`."""
    async with (
        Loopback(config.seed) as discord,
        Supervisor(discord, directory, environment, postgres=config.postgres) as supervisor,
    ):
        _add_faults(discord)
        run = _SoakRun(config, discord, supervisor)
        with suppress(TimeoutError):
            await asyncio.wait_for(run.play_all_games(), config.seconds)
        await supervisor.stop_bots()
        counts = run.counts + supervisor.counts
        with closing(supervisor.connect()) as database:
            for game_driver in run.game_drivers:
                counts.update(audit_counts := audit_game(database, game_driver))
                if faults := [name for name in FAILURE_COUNTERS if audit_counts[name]]:
                    supervisor.log += f"The audit found {faults} in {game_driver.channel}\n"
    counts["Discord calls"] = len(discord.calls)
    counts["Discord calls failed"] = sum(call.status in (None, 429, 500, 503) for call in discord.calls)
    counts["calls that an absent bot may not make"] = len(
        discord.pop_violations("absent bot") + discord.pop_violations("sixth follow-up")
    )
    counts["tracebacks logged"] = supervisor.log.count("Traceback (most recent call last)")
    counts["games never begun"] = config.games - len(run.game_drivers)
    return counts


def _add_faults(discord: Loopback) -> None:
    faults = [
        Fault(status=429),
        Fault(status=500),
        Fault(status=503),
        Fault(drop=True),
        Fault(drop=True, after_effect=True),
    ]
    for fault in faults:
        fault.times, fault.rate = None, 1 - (1 - _CALL_FAILURE_RATE) ** (1 / len(faults))
        discord.faults.add(fault)


class _SoakRun:
    def __init__(self, config: SoakConfig, discord: Loopback, supervisor: Supervisor) -> None:
        self.game_drivers: list[GameDriver] = []
        self.counts: Counter[str] = Counter()
        self._config = config
        self._discord = discord
        self._supervisor = supervisor
        self._random = Random(config.seed)
        self._guilds = [Guild.create_on_shard(shard) for shard in (0, 1)]

    async def play_all_games(self) -> None:
        """Play every game. Kills are distributed randomly, so that they affect both early and late games."""
        kill_count_by_game = Counter(self._random.choices(range(self._config.games), k=self._config.kills))
        table_slots = asyncio.Semaphore(_MAX_CONCURRENT_TABLES)
        for guild in self._guilds:
            await self._discord.add_bot(guild)
        # Only the process with shard 0 syncs the commands, and another may connect before it.
        await wait_until(lambda: self._discord.commands, 60)
        async with asyncio.TaskGroup() as task_group:
            for game_index in range(self._config.games):
                await table_slots.acquire()
                task_group.create_task(self._play_game(game_index)).add_done_callback(lambda _: table_slots.release())
                for _ in range(kill_count_by_game[game_index]):
                    await self._kill_at_random()

    async def _play_game(self, game_index: int) -> None:
        random = Random(f"{self._config.seed}/{game_index}")
        game = ("uno", "phase10")[game_index % 2]
        users = [self._discord.add_user(name) for name in _NAMES[: random.randint(1, len(_NAMES))]]
        options: dict[str, str | int] = {
            "rules": ("house", "official")[game_index // 2 % 2],
            "computers": random.randint(1, 2),
        }
        if game == "phase10":
            options["phases"] = random.choice((1, 1, 2))
        users[0].has_installed = True
        channel = await self._create_channel(game_index, random)
        # If the host repeats `start` after a kill, it must not open a second table in a thread.
        channel.app_permissions.create_public_threads = False
        game_driver = GameDriver(self._discord, channel, users, random, self._supervisor.get_up_event(channel))
        self.game_drivers.append(game_driver)
        await game_driver.play(game, options)
        self.counts["games finished"] += 1

    async def _create_channel(self, game_index: int, random: Random) -> Channel:
        """Create the game's channel. One in five is a group DM, and one in five is in a guild without the bot."""
        if game_index % 5 == 1:
            return self._discord.add_dm()
        guild_without_bot = Guild.create_on_shard(1, has_bot=False, routes_to_shard_0=random.random() < 0.5)
        return await self._discord.add_channel(
            guild_without_bot if game_index % 5 == 3 else random.choice(self._guilds)
        )

    async def _kill_at_random(self) -> None:
        if self._random.random() >= _STARTUP_KILL_FRACTION:
            await self._supervisor.wait_until_all_up()
        await asyncio.sleep(self._random.uniform(0, _MAX_KILL_DELAY_SECONDS))
        self.counts["kills"] += 1
        if self._config.postgres and self.counts["kills"] % 10 == 1:
            await self._supervisor.kill_database(self._random.uniform(0, _MAX_DATABASE_OUTAGE_SECONDS))
        else:
            await self._supervisor.kill_random_bot(self._random)
