"""`python -m benchmarks.seating`: times splitting a lobby of 60 into tables, under Discord's rate limits."""

import asyncio
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from bot.client import list_card_faces
from sessions.transitions.lobby import MAX_PARTICIPANTS
from testkit.benchmark_helpers import check_run_is_clean
from testkit.game_driver import GameDriver
from testkit.large_lobby import fill_lobby, get_user_ids_by_thread
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until

_MAX_SEATING_SECONDS = 30
_BACKGROUND_TABLE_COUNT = 10


async def _measure_seating(directory: Path) -> bool:
    async with Loopback(rate_limits=True) as discord, BotProcess(discord, directory) as bot:
        await bot.wait_until_connected()
        await wait_until(lambda: len(discord.emojis) == len(list_card_faces()), 60)
        channel = await discord.add_channel()
        users = [discord.add_user(f"Guest {index}") for index in range(MAX_PARTICIPANTS)]
        await fill_lobby(channel, users, "phase10 start")
        game_drivers = [
            GameDriver(
                discord, await discord.add_channel(), [discord.add_user(name) for name in ("Ana", "Binh")], Random(seed)
            )
            for seed in range(_BACKGROUND_TABLE_COUNT)
        ]
        background_games = asyncio.gather(*(game_driver.play("phase10", {}) for game_driver in game_drivers))
        await wait_until(lambda: all(game_driver.accepted_moves for game_driver in game_drivers), 60)
        initial_interaction_count, started = len(discord.interactions), time.monotonic()
        await users[0].tap(await wait_until(lambda: channel.find_message("Start")), "Start")
        await wait_until(
            lambda: sum(map(len, get_user_ids_by_thread(discord, channel).values())) == len(users),
            4 * _MAX_SEATING_SECONDS,
        )
        seconds, taps = time.monotonic() - started, list(discord.interactions.values())[initial_interaction_count:]
        background_games.cancel()
        with suppress(asyncio.CancelledError):
            await background_games
        max_latency = max(tap.response_seconds or tap.age_seconds for tap in taps)
        print(f"{len(get_user_ids_by_thread(discord, channel))} tables ready in {seconds:.1f} s")
        print(
            f"Meanwhile {len(taps)} taps at {_BACKGROUND_TABLE_COUNT} other tables, answered within {max_latency:.2f} s"
        )
        return check_run_is_clean(discord, bot) and seconds <= _MAX_SEATING_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="cardtable-seating-") as temporary_directory:
        sys.exit(0 if asyncio.run(_measure_seating(Path(temporary_directory))) else 1)
