"""`python -m benchmarks.memory live|finished`: the bot's resident memory as tables open, or as games end."""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from statistics import linear_regression

from storage.factory import open_database
from testkit.benchmark_helpers import add_channels, check_run_is_clean, read_resident_kb
from testkit.game_driver import GameDriver
from testkit.loopback.model import Channel
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.users import SimulatedUser

_GAMES = ("uno", "phase10")
_WORKER_COUNT = 20
_SAMPLE_COUNT = 5
_MOVES_TO_MID_GAME = 12
_MAX_KB_PER_ACTIVE_TABLE = 100
_MAX_KB_PER_FINISHED_GAME = 1
_TABLES_TO_WARM_UP = 200
_GAMES_TO_WARM_UP = 6000
"""Each warm-up count is about enough to fill the caches."""
_TIMEOUT_SECONDS = 1500


async def _measure_active_tables(directory: Path, count: int) -> bool:
    """Check memory per active table. Each has four distinct users with open hands."""
    async with _run_bot(directory, _TABLES_TO_WARM_UP + count) as (discord, bot, channels):

        async def open_table(index: int, _: int) -> None:
            users = [discord.add_user(f"{name} {index}.") for name in ("Ana", "Binh", "Citra", "Dewi")]
            game_driver = GameDriver(discord, channels[index], users, Random(index))
            await game_driver.play(_GAMES[index % 2], {}, lambda: len(game_driver.accepted_moves) >= _MOVES_TO_MID_GAME)

        slope = await _measure_growth_kb(bot, _TABLES_TO_WARM_UP, count, "live table", open_table)
        playing_count = _count_rows(directory, "tables WHERE stage = 'playing'")
        print(f"{playing_count} tables are in play")
        return check_run_is_clean(discord, bot) and playing_count == len(channels) and slope < _MAX_KB_PER_ACTIVE_TABLE


async def _measure_finished_games(directory: Path, count: int) -> bool:
    """Check memory per finished game. In each, a user makes one move and then votes to score it."""
    async with _run_bot(directory, _WORKER_COUNT) as (discord, bot, channels):
        users = [discord.add_user(f"Regular {index}") for index in range(100)]

        async def play_game(index: int, worker_index: int) -> None:
            await _play_one_move_game(discord, channels[worker_index], users[index % len(users)], index)

        slope = await _measure_growth_kb(bot, _GAMES_TO_WARM_UP, count, "finished game", play_game)
        result_count = _count_rows(directory, "results")
        print(f"{result_count} games have a result")
        return (
            check_run_is_clean(discord, bot)
            and result_count == _GAMES_TO_WARM_UP + count
            and slope < _MAX_KB_PER_FINISHED_GAME
        )


async def _play_one_move_game(discord: Loopback, channel: Channel, user: SimulatedUser, index: int) -> None:
    channel.messages.clear()
    await user.slash(channel, f"{_GAMES[index % 2]} start", computers=1)
    game_driver = GameDriver(discord, channel, [user], Random(index))
    await wait_until(lambda: game_driver.get_hand(user.id))
    await user.tap(await wait_until(lambda: channel.find_message("Start")), "Start")
    await game_driver.play(_GAMES[index % 2], {}, lambda: game_driver.accepted_moves)
    await user.slash(channel, "table end")
    await user.tap(await wait_until(lambda: channel.find_message("Score it now", user.id)), "Score it now")
    await wait_until(lambda: channel.find_message("Rematch"))


async def _measure_growth_kb(
    bot: BotProcess, warm_up_count: int, count: int, unit: str, run_item: Callable[[int, int], Awaitable[None]]
) -> float:
    """Return the KB per table or game, by linear regression over the samples after the warm-up."""
    totals, sizes_kb, completed_count = range(warm_up_count, warm_up_count + count + 1, count // _SAMPLE_COUNT), [], 0
    print(f"{0:>6} {unit}s: {read_resident_kb(bot) / 1024:6.1f} MB")
    for total in totals:
        await _run_concurrently(range(completed_count, total), run_item)
        completed_count = total
        await asyncio.sleep(1)
        sizes_kb.append(read_resident_kb(bot))
        print(f"{total:>6} {unit}s: {sizes_kb[-1] / 1024:6.1f} MB", flush=True)
    slope = linear_regression(totals, sizes_kb).slope
    print(f"{slope:.1f} KB a {unit}")
    return slope


async def _run_concurrently(indexes: Sequence[int], run_item: Callable[[int, int], Awaitable[None]]) -> None:
    pending = iter(indexes)

    async def run_worker(worker_index: int) -> None:
        for index in pending:
            await run_item(index, worker_index)

    await asyncio.gather(*map(run_worker, range(_WORKER_COUNT)))


@asynccontextmanager
async def _run_bot(directory: Path, table_count: int) -> AsyncIterator[tuple[Loopback, BotProcess, list[Channel]]]:
    async with asyncio.timeout(_TIMEOUT_SECONDS), Loopback() as discord:
        database = await open_database(directory / "cardtable.db")
        try:
            channels = await add_channels(discord, database, table_count)
        finally:
            await database.close()
        async with BotProcess(discord, directory) as bot:
            await bot.wait_until_connected()
            yield discord, bot, channels


def _count_rows(directory: Path, from_clause: str) -> int:
    with closing(sqlite3.connect(directory / "cardtable.db")) as database:
        return int(database.execute(f"SELECT COUNT(*) FROM {from_clause}").fetchone()[0])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument("what", choices=("live", "finished"))
    parser.add_argument("--count", type=int, help="after the warm-up; 800 tables or 2,000 games unless given")
    options = parser.parse_args()
    measure, count = (_measure_active_tables, 800) if options.what == "live" else (_measure_finished_games, 2000)
    count = options.count or count
    if count <= 0 or count % _SAMPLE_COUNT:
        parser.error(f"--count must be a positive multiple of {_SAMPLE_COUNT}")
    with tempfile.TemporaryDirectory(prefix="cardtable-memory-") as directory:
        return 0 if asyncio.run(measure(Path(directory), count)) else 1


if __name__ == "__main__":
    sys.exit(main())
