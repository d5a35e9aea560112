"""`python -m benchmarks.restart`: starts the bot on many saved games, and taps while it recovers them."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from testkit.benchmark_helpers import check_run_is_clean, read_resident_kb
from testkit.loopback.model import Channel
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.saved_tables import save_tables, time_hand_request

_MAX_FIRST_TAP_SECONDS = 5
_SECONDS_BETWEEN_TAPS = 0.2


async def _measure_restart(directory: Path, table_count: int, timeout_seconds: float) -> bool:
    async with Loopback(rate_limits=True) as discord:
        saved_tables = await save_tables(discord, directory, table_count)
        recovered_channels: set[Channel] = set()
        discord.message_listeners.append(
            lambda message: None if message.recipient_id else recovered_channels.add(message.channel)
        )
        random = Random(1)
        started = time.monotonic()
        async with BotProcess(discord, directory) as bot:
            await wait_until(lambda: discord.gateway.identify_count, 60)
            await time_hand_request(saved_tables[-1])
            first_tap_seconds = time.monotonic() - started
            latencies: list[float] = []
            while not latencies or (
                len(recovered_channels) < table_count and time.monotonic() - started < timeout_seconds
            ):
                await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
                latencies.append(await time_hand_request(random.choice(saved_tables)))
            elapsed = time.monotonic() - started
            call_count = sum(call.kind == "bot token" for call in discord.calls)
            rate_limited_count = sum(call.status == 429 for call in discord.calls)
            print(
                f"{table_count} tables: first tap at {first_tap_seconds:.1f} s; "
                f"{len(recovered_channels)} shown again by {elapsed:.0f} s, "
                f"with {call_count} bot-token calls and {rate_limited_count} 429s, "
                f"in {read_resident_kb(bot) / 1024:.0f} MB; {len(latencies)} taps "
                f"took {median(latencies) * 1000:.0f} ms at p50 and {max(latencies) * 1000:.0f} ms at worst",
                flush=True,
            )
            return (
                check_run_is_clean(discord, bot)
                and first_tap_seconds < _MAX_FIRST_TAP_SECONDS
                and len(recovered_channels) == table_count
            )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.restart", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[2500, 5000, 10_000])
    parser.add_argument("--seconds", type=float, default=900, help="the longest that each recovery may take")
    options = parser.parse_args()
    passed = True
    for table_count in options.tables:
        with tempfile.TemporaryDirectory(prefix="cardtable-restart-") as directory:
            passed &= asyncio.run(_measure_restart(Path(directory), table_count, options.seconds))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
