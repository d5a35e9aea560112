"""`python -m benchmarks.collection`: measures the bot's garbage collection pauses with many tables."""

import argparse
import asyncio
import re
import signal
import sys
import tempfile
from pathlib import Path
from statistics import median

from testkit.benchmark_helpers import check_run_is_clean, read_resident_kb
from testkit.loopback.model import Channel
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.saved_tables import save_tables, time_hand_request

_MAX_PAUSE_MS = 100
_WORKER_COUNT = 20


async def _measure_pauses(directory: Path, table_count: int) -> bool:
    async with Loopback() as discord:
        saved_tables = await save_tables(discord, directory, table_count)
        recovered_channels: set[Channel] = set()
        discord.message_listeners.append(
            lambda message: recovered_channels.add(message.channel) if message.pinged_ids else None
        )
        async with BotProcess(discord, directory, TIME_COLLECTIONS="1") as bot:
            await bot.wait_until_connected()
            output_offset = len(bot.output)
            await wait_until(lambda: len(recovered_channels) == table_count, 600)
            loading_pause_ms = _report_pauses(bot, output_offset, f"Loading {table_count} tables")
            output_offset = len(bot.output)
            pending = iter(saved_tables)

            async def open_hands() -> None:
                for table in pending:
                    for seat in range(len(table.users)):
                        await time_hand_request(table, seat)

            await asyncio.gather(*(open_hands() for _ in range(_WORKER_COUNT)))
            hands_pause_ms = _report_pauses(bot, output_offset, "Opening every hand")
            output_offset = len(bot.output)
            bot.process.send_signal(signal.SIGUSR1)
            await asyncio.sleep(3)
            _report_pauses(bot, output_offset, "The daily thaw")
            return check_run_is_clean(discord, bot) and max(loading_pause_ms, hands_pause_ms) < _MAX_PAUSE_MS


def _report_pauses(bot: BotProcess, output_offset: int, stage: str) -> int:
    pauses_ms = [int(digits) for digits in re.findall(r"collection took (\d+) ms", bot.output[output_offset:])]
    print(
        f"{stage}: {len(pauses_ms)} collections, p50 {median(pauses_ms):.0f} ms, worst {max(pauses_ms)} ms, "
        f"in {read_resident_kb(bot) / 1024:.0f} MB"
    )
    return max(pauses_ms)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.collection", description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    table_count = parser.parse_args().tables
    with tempfile.TemporaryDirectory(prefix="cardtable-collection-") as directory:
        return 0 if asyncio.run(_measure_pauses(Path(directory), table_count)) else 1


if __name__ == "__main__":
    sys.exit(main())
