"""Runs the bot in a subprocess, which a test can stop, kill and restart on the same database."""

import asyncio
import os
import signal
import sys
from functools import partial
from pathlib import Path
from typing import Self

from testkit.loopback.model import BOT_TOKEN
from testkit.loopback.server import Loopback, wait_until

_LAUNCHER = Path(__file__).with_name("launch.py")
_QUIET_SECONDS = 0.05
NON_INHERITED_SETTINGS = ("DATABASE_PATH", "DATABASE_URL", "BACKUP_FOLDER", "SHARD_COUNT", "SHARD_IDS")
"""A test must never inherit these environment variables, which could point it at a real database."""


class BotProcess:
    """Runs the bot in `directory`, which holds its database. `settings` are environment variables."""

    def __init__(self, discord: Loopback, directory: Path, python: str = sys.executable, **settings: str) -> None:
        self.output = ""  # Holds stdout and stderr since the latest start.
        self._command = [python, "-P", str(_LAUNCHER), discord.url]
        self._discord = discord
        self._directory = directory
        defaults = {"DISCORD_TOKEN": BOT_TOKEN, "COMPUTER_DELAY": "0"}
        self._environment = os.environ | dict.fromkeys(NON_INHERITED_SETTINGS, "") | defaults | settings

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def start(self, *arguments: str) -> None:
        """Start `cardtable run` with these command-line arguments."""
        self.output = ""
        self.process = await asyncio.create_subprocess_exec(
            *self._command,
            *arguments,
            cwd=self._directory,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read_output())

    async def wait_until_connected(self) -> None:
        await wait_until(lambda: "Connected as" in self.output or self._reader.done(), timeout_seconds=60)
        assert not self._reader.done(), f"The bot exited:\n{self.output}"

    async def advance_time(self, seconds: int) -> None:
        """Advance the bot's clock and its tokens' age by `seconds`. Requires SECONDS_SKIPPED to be set."""
        for _ in range(seconds // 30):
            skipped = self._environment["SECONDS_SKIPPED"] = str(int(self._environment["SECONDS_SKIPPED"]) + 30)
            call_count = -1
            self._discord.advance_token_age(30)
            self.process.send_signal(signal.SIGUSR2)
            await wait_until(partial(self._has_printed, f"Skipped {skipped} seconds"))
            await self._discord.gateway.send_heartbeat_acks()
            while call_count != (call_count := len(self._discord.calls)):  # noqa: ASYNC110 (it waits for silence)
                await asyncio.sleep(_QUIET_SECONDS)

    def _has_printed(self, text: str) -> bool:
        return text in self.output

    async def wait_for_exit(self) -> int:
        """Wait for the process to exit and its output to be read, and return its exit code."""
        async with asyncio.timeout(60):
            await asyncio.shield(self._reader)
            return await self.process.wait()

    async def stop(self, stop_signal: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(stop_signal)
        return await self.wait_for_exit()

    async def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
        await self.wait_for_exit()

    async def _read_output(self) -> None:
        assert self.process.stdout is not None
        async for line in self.process.stdout:
            self.output += line.decode(errors="replace")
