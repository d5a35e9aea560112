"""Opens the tables and generates load: first with humans only, then with expert computers too."""

import asyncio
import gc
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.load.lag import Delays
from benchmarks.load.load_generator import TapStats, generate_load
from benchmarks.load.scheduled_driver import ScheduledGameDriver
from benchmarks.load.usage import Usage
from bot.client import list_card_faces
from testkit.loopback.model import ApiCall, Interaction, Message
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until

_NAMES = ("Ana", "Binh", "Citra", "Dewi")
_TABLES_PER_GUILD = 20
_SETUP_CONCURRENCY = 12
_MAX_ATTEMPTS_PER_TAP = 50
_QUIET_SECONDS = 1
_DRAIN_SECONDS = 2.5


@dataclass(frozen=True)
class LoadConfig:
    tables: int
    experts: int
    rate: float
    seconds: float
    rate_limits: bool
    through_token: bool

    @property
    def sample_seconds(self) -> float:
        """The measurement duration for the baseline, and for the bot without experts."""
        return min(self.seconds / 2, 30)


@dataclass
class LoadResults:
    setup_seconds: float = 0
    humans_only: TapStats = field(default_factory=TapStats)
    with_experts: TapStats = field(default_factory=TapStats)
    delays: Delays = field(default_factory=Delays)
    calls: list[ApiCall] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


async def measure_bot(
    config: LoadConfig, directory: Path, read_database_usage: Callable[[], Usage] = Usage, **environment: str
) -> LoadResults:
    """Run the load test. `bot.log` and any SQLite database remain in `directory`."""
    async with Loopback(rate_limits=config.rate_limits) as discord, asyncio.TaskGroup() as task_group:
        harness = _LoadHarness(config, discord, task_group)
        await harness.open_tables()
        settings = {"COMPUTER_DELAY": "", "TABLE_THROUGH_TOKEN": str(config.through_token), **environment}
        async with BotProcess(discord, directory, **settings) as bot:
            try:
                await bot.wait_until_connected()
                await harness.measure(bot, read_database_usage)
            finally:
                (directory / "bot.log").write_text(bot.output, encoding="utf-8")
    harness.results.counts["tracebacks logged"] = bot.output.count("Traceback (most recent call last)")
    harness.results.counts["rules of Discord broken"] = len(discord.violations)
    return harness.results


class _LoadHarness:
    def __init__(self, config: LoadConfig, discord: Loopback, task_group: asyncio.TaskGroup) -> None:
        self.results = LoadResults()
        self._config, self._discord, self._task_group = config, discord, task_group
        self._replacement_tasks: list[asyncio.Task[None]] = []
        self._random = Random(0)
        self._game_drivers: list[ScheduledGameDriver] = []
        self._driver_by_channel_id: dict[int, ScheduledGameDriver] = {}
        discord.message_listeners.append(self._on_message)

    async def open_tables(self) -> None:
        """Create a channel and driver per table. An expert table has one human and three experts."""
        discord = self._discord
        for index in range(self._config.tables):
            if index % _TABLES_PER_GUILD == 0:
                await discord.add_guild()
            channel = await discord.add_channel(discord.guilds[-1])
            has_experts = index < self._config.experts
            users = [discord.add_user(name) for name in _NAMES[: 1 if has_experts else None]]
            options: dict[str, str | int] = {"computers": 3, "level": "expert"} if has_experts else {}
            command = ("uno start", "phase10 start")[index % 2]
            game_driver = ScheduledGameDriver(discord, channel, users, command, options, self.results.delays)
            self._game_drivers.append(game_driver)
            self._driver_by_channel_id[channel.id] = game_driver

    async def measure(self, bot: BotProcess, read_database_usage: Callable[[], Usage]) -> None:
        config, results, started = self._config, self.results, time.monotonic()
        await self._wait_for_emojis()
        # Full garbage collections in the harness would be measured as the bot's latency.
        gc.set_threshold(20_000, 10, 1 << 30)
        await _run_concurrently(self._game_drivers, ScheduledGameDriver.open_lobby)
        await _run_concurrently(self._game_drivers[config.experts :], ScheduledGameDriver.start_game)
        results.setup_seconds = time.monotonic() - started
        await asyncio.sleep(_QUIET_SECONDS)
        first_call = len(self._discord.calls)
        results.counts.clear()
        results.humans_only = await generate_load(
            config.sample_seconds, config.rate, bot, self._create_next_tap, read_database_usage
        )
        await _run_concurrently(self._game_drivers[: config.experts], ScheduledGameDriver.start_game)
        results.with_experts = await generate_load(
            config.seconds, config.rate, bot, self._create_next_tap, read_database_usage
        )
        await asyncio.sleep(_DRAIN_SECONDS)
        for game_driver in self._game_drivers:
            game_driver.is_playing = False
            game_driver.lag_tracker.close(time.monotonic())
        for replacement in self._replacement_tasks:
            # A task that is still running would wait for a bot that has stopped.
            replacement.cancel()
        results.calls = self._discord.calls[first_call:]

    async def _wait_for_emojis(self) -> None:
        await wait_until(lambda: len(self._discord.emojis) >= len(list_card_faces()), 120)

    def _create_next_tap(self) -> Awaitable[Interaction] | None:
        """Prefer the expert tables, to keep the experts busy. Otherwise tap at a random table."""
        random_drivers = (self._random.choice(self._game_drivers) for _ in range(_MAX_ATTEMPTS_PER_TAP))
        for game_drivers in (self._game_drivers[: self._config.experts], random_drivers):
            for game_driver in game_drivers:
                if (tap := game_driver.create_next_tap()) is not None:
                    return tap
        return None

    def _on_message(self, message: Message) -> None:
        game_driver = self._driver_by_channel_id[message.channel.id]
        game_driver.on_message(message)
        self.results.counts["pings"] += bool(message.pinged_ids)
        if game_driver.is_playing and message.recipient_id is None and message.find_button("Rematch"):
            game_driver.is_playing = False
            self.results.counts["games finished and replaced"] += 1
            self._replacement_tasks.append(self._task_group.create_task(_restart_game(game_driver)))


async def _restart_game(game_driver: ScheduledGameDriver) -> None:
    await game_driver.open_lobby()
    game_driver.lag_tracker.close(time.monotonic())
    await game_driver.start_game()


async def _run_concurrently(
    game_drivers: Iterable[ScheduledGameDriver], operation: Callable[[ScheduledGameDriver], Awaitable[None]]
) -> None:
    pending = iter(game_drivers)

    async def run_worker() -> None:
        for game_driver in pending:
            await operation(game_driver)

    await asyncio.gather(*(run_worker() for _ in range(_SETUP_CONCURRENCY)))
