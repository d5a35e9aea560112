"""`python launch.py URL` runs the real `cardtable run`, with discord.py pointed at a loopback Discord.

It imports nothing from the tests, so it also runs a Cardtable that is installed outside the checkout.
TIME_COLLECTIONS prints each garbage collection's duration, and makes SIGUSR1 run a full collection.
TABLE_SEED is an integer seed for every table.
SECONDS_SKIPPED offsets the bot's clock, and makes each SIGUSR2 advance it by 30 seconds.
"""

import asyncio
import gc
import os
import signal
import sys
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

import discord.gateway
import discord.http
import yarl

from bot.cli import main, run
from bot.client import Cardtable


class _FixedSeedRandom(Random):
    """Gives every table the same seed, so that neither a restart nor the order of tables changes a deal."""

    def randbytes(self, n: int) -> bytes:
        return int(os.environ["TABLE_SEED"]).to_bytes(n)


class _OffsetClockLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._offset_seconds = int(os.environ["SECONDS_SKIPPED"])
        super().__init__()
        discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=self._offset_seconds)
        self.add_signal_handler(signal.SIGUSR2, self._advance_clock)

    def time(self) -> float:
        return super().time() + self._offset_seconds

    def _advance_clock(self) -> None:
        self._offset_seconds += 30
        print(f"Skipped {self._offset_seconds} seconds", flush=True)


def _time_collections() -> None:
    started = 0.0

    def report_collection(phase: str, info: dict[str, int]) -> None:
        nonlocal started
        if phase == "start":
            started = time.perf_counter()
        else:
            print(f"A collection took {1000 * (time.perf_counter() - started):.0f} ms", flush=True)

    gc.callbacks.append(report_collection)


def _run_full_collection(*_: object) -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()


if __name__ == "__main__":
    if os.environ.get("TIME_COLLECTIONS"):
        _time_collections()
        signal.signal(signal.SIGUSR1, _run_full_collection)
    if os.environ.get("SECONDS_SKIPPED"):
        run.create_event_loop = _OffsetClockLoop  # type: ignore[attr-defined]
    random = _FixedSeedRandom(0) if os.environ.get("TABLE_SEED") else None
    # Scripted users tap fast enough to trigger double-tap detection, so it is disabled.
    run.Cardtable = partial(Cardtable, random=random, double_tap_seconds=0)  # type: ignore[attr-defined, assignment]
    url = yarl.URL(sys.argv[1])
    if url.host != "127.0.0.1":
        sys.exit("The URL must be on 127.0.0.1.")
    discord.http.Route.BASE = str(url / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("wss" if url.scheme == "https" else "ws")
    sys.exit(main(["run", *sys.argv[2:]]))
