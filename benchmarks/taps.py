"""Counts taps per turn over full `house` games on the real bot, excluding UNO calls and catches."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord

from cogs.tables.hand import DOUBLE_TAP_SECONDS
from testkit.simulated_guild import SimulatedGuild, create_bot

_SECONDS_PER_TAP = 1
_USER_COUNTS_BY_GAME = {"uno": (2, 2, 2, 2, 3, 3, 4, 4, 5, 6), "phase10": (2, 4)}


async def _count_taps_and_turns(game: str, user_count: int, seed: int) -> tuple[int, int]:
    """Play a game, and return its number of taps and of turns played by humans."""
    with TemporaryDirectory() as directory:
        path = Path(directory, "taps.db")
        async with (bot := create_bot(path, seed, double_tap_seconds=DOUBLE_TAP_SECONDS)), simcord.run(bot) as env:
            sim, random, tap_count = SimulatedGuild(env, path), Random(seed), 0
            await sim.start_game(game, user_count)
            session = await sim.get_session()
            while not session.table.has_ended:
                tapped_ids = await sim.make_computer_move(random, _SECONDS_PER_TAP)
                tap_count += 0 if tapped_ids[-1].decision is None else len(tapped_ids)
            return tap_count, sum(seat.attendance.own_turns for seat in session.table.human_seats.values())


async def main() -> None:
    for game, user_counts in _USER_COUNTS_BY_GAME.items():
        counts = [await _count_taps_and_turns(game, user_count, seed) for seed, user_count in enumerate(user_counts)]
        tap_count, turn_count = map(sum, zip(*counts, strict=True))
        totals = f"{tap_count} taps, {turn_count} turns, {len(user_counts)} games"
        print(f"{game}: {tap_count / turn_count:.2f} taps a turn ({totals})")


if __name__ == "__main__":
    asyncio.run(main())
