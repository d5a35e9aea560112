"""An open-loop load generator: sends taps on a schedule, and measures latency and CPU time."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.load.usage import Usage, read_cpu_seconds
from testkit.loopback import BotProcess, Interaction

_DRAIN_SECONDS = 0.5


@dataclass
class TapStats:
    latencies: list[float] = field(default_factory=list)
    """Measured from each tap's scheduled time, so any delay in the harness counts against the bot."""
    lost_count: int = 0
    unsent_count: int = 0
    """The number of scheduled taps for which no user had a move."""
    cpu_seconds: float = 0
    harness_cpu_seconds: float = 0
    database_usage: Usage = field(default_factory=Usage)

    @property
    def cpu_per_tap(self) -> float:
        return self.cpu_seconds / self.tap_count

    @property
    def tap_count(self) -> int:
        return max(len(self.latencies) + self.lost_count, 1)


async def generate_load(
    seconds: float,
    rate: float,
    bot: BotProcess,
    create_next_tap: Callable[[], Awaitable[Interaction] | None],
    read_database_usage: Callable[[], Usage] = Usage,
) -> TapStats:
    """Send `rate` taps per second for `seconds`, at uniformly random times."""
    stats, random = TapStats(), Random(0)

    async def time_tap(scheduled_at: float, tap: Awaitable[Interaction]) -> None:
        interaction = await tap
        if interaction.response_seconds is None:
            stats.lost_count += 1
        else:
            stats.latencies.append(interaction.sent_at + interaction.response_seconds - scheduled_at)
        # The loopback retains every interaction, and this field uses most of its memory.
        interaction.source_message = None

    offsets = sorted(random.uniform(0, seconds) for _ in range(round(seconds * rate)))
    database_before = read_database_usage()
    bot_before, harness_before, start = read_cpu_seconds(bot.process.pid), time.process_time(), time.monotonic()
    async with asyncio.TaskGroup() as task_group:
        for offset in offsets:
            if (delay := start + offset - time.monotonic()) > 0:
                await asyncio.sleep(delay)
            if (tap := create_next_tap()) is None:
                stats.unsent_count += 1
            else:
                task_group.create_task(time_tap(start + offset, tap))
    await asyncio.sleep(_DRAIN_SECONDS)
    stats.cpu_seconds = read_cpu_seconds(bot.process.pid) - bot_before
    stats.harness_cpu_seconds = time.process_time() - harness_before
    stats.database_usage = read_database_usage().compute_delta(database_before)
    return stats
