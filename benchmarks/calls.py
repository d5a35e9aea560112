"""Counts the real bot's Discord API calls per turn, on a virtual clock. Fails if a target is missed."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import msgspec
import simcord

from bot.client import Cardtable
from bot.settings import Settings
from testkit.simulated_guild import SimulatedGuild
from ui.message import Upload

_MAX_BOT_TOKEN_CALLS, _MAX_TOTAL_CALLS = 0.5, 3.5
_GAME_SECONDS = 40 * 60
_FAST_TURN_SECONDS, _PINGED_TURN_SECONDS = 8, 35
_TWO_PLAYER_GAME_COUNT = _FOUR_PLAYER_GAME_COUNT = 10
_TURN_DURATIONS_SECONDS = (3, 18)


class _TurnCost(NamedTuple):
    bot_token_calls: float
    total_calls: float
    kilobytes: float


_MAX_FOUR_PLAYER_COST = _TurnCost(bot_token_calls=1.1, total_calls=5.5, kilobytes=10)


def _is_bot_token_call(path: str) -> bool:
    return not path.startswith(("/webhooks/", "/interactions/"))


@asynccontextmanager
async def _start_game(
    name: str, user_count: int, seed: int, *, through_token: bool = False
) -> AsyncIterator[SimulatedGuild]:
    """Start a game, and clear the log of calls so that it begins at the first turn."""
    with TemporaryDirectory() as directory:
        path = Path(directory, "calls.db")
        settings = Settings(database_path=path, computer_delay_seconds=0, table_through_token=through_token)
        async with (bot := Cardtable(settings, Random(seed), double_tap_seconds=0)), simcord.run(bot) as env:
            sim = SimulatedGuild(env, path)
            await sim.start_game(name, user_count)
            env.http_requests.clear()
            yield sim


async def _measure_long_game(*, through_token: bool) -> float:
    async with _start_game("phase10", user_count=4, seed=0, through_token=through_token) as sim:
        session, random, started = await sim.get_session(), Random(0), sim.env.now()
        turns = pinged_count = 0
        while (sim.env.now() - started).total_seconds() < _GAME_SECONDS:
            turns += 1
            turn = session.status.turn_number
            await sim.env.advance_time(_FAST_TURN_SECONDS if turns % 10 else _PINGED_TURN_SECONDS)
            pinged_count += bool(any(map(sim.get_pings, sim.seated_users)))
            while session.status.turn_number == turn:
                await sim.make_computer_move(random)
        paths = [call.path for call in sim.env.http_requests]
    bot_calls = sum(map(_is_bot_token_call, paths))
    if pinged_count < turns // 10:
        raise RuntimeError(f"Only {pinged_count} of {turns} turns were pinged")
    setting = " with TABLE_THROUGH_TOKEN=true" if through_token else ""
    print(
        f"Bot-token calls{setting}: {bot_calls / turns:.2f} a turn "
        f"({bot_calls} of {len(paths)} calls, {turns} turns, "
        f"{pinged_count} pinged, 40 minutes of Phase 10 for four)"
    )
    return bot_calls / turns


async def _measure_two_player_games() -> float:
    """Return the calls per turn. The clock does not advance, so there are no pings or reposts."""
    calls = turns = 0
    for seed in range(_TWO_PLAYER_GAME_COUNT):
        async with _start_game("uno", user_count=2, seed=seed) as sim:
            session, random = await sim.get_session(), Random(seed)
            while not session.table.has_ended:
                taps = await sim.make_computer_move(random)
                calls += 0 if taps[-1].decision is None else len(sim.env.http_requests)
                sim.env.http_requests.clear()
            turns += sum(seat.attendance.own_turns for seat in session.table.human_seats.values())
    print(
        f"All calls: {calls / turns:.2f} a turn ({calls} calls, {turns} turns, "
        f"{_TWO_PLAYER_GAME_COUNT} games of No Mercy for two)"
    )
    return calls / turns


async def _measure_four_player_games(turn_seconds: int) -> _TurnCost:
    """Return the cost per turn of No Mercy, counting every call from the first turn to the standings."""
    bot_calls = total_calls = json_bytes = turns = 0
    upload_sizes, original_read = [], Upload.read

    def read_and_record_size(upload: Upload) -> bytes:
        upload_sizes.append(len(content := original_read(upload)))
        return content

    for seed in range(_FOUR_PLAYER_GAME_COUNT):
        async with _start_game("uno", user_count=4, seed=seed) as sim:
            session, random = await sim.get_session(), Random(seed)
            # simcord's request log omits uploaded files.
            with patch.object(Upload, "read", read_and_record_size):
                while not session.table.has_ended:
                    turns += 1
                    turn = session.status.turn_number
                    await sim.env.advance_time(turn_seconds)
                    while session.status.turn_number == turn and not session.table.has_ended:
                        await sim.make_computer_move(random)
            calls = sim.env.http_requests
            bot_calls += sum(_is_bot_token_call(call.path) for call in calls)
            total_calls += len(calls)
            json_bytes += sum(len(msgspec.json.encode(call.json)) for call in calls if call.json)
    cost = _TurnCost(bot_calls / turns, total_calls / turns, (json_bytes + sum(upload_sizes)) / turns / 1000)
    print(
        f"No Mercy for four at {turn_seconds} s a turn: {cost.bot_token_calls:.2f} bot-token calls, "
        f"{cost.total_calls:.2f} calls in all and {cost.kilobytes:.1f} kB a turn, "
        f"of which {sum(upload_sizes) / turns / 1000:.1f} kB is pictures "
        f"({turns} turns, {_FOUR_PLAYER_GAME_COUNT} games)"
    )
    return cost


async def main() -> int:
    bot_calls = await _measure_long_game(through_token=True)
    await _measure_long_game(through_token=False)
    total_calls = await _measure_two_player_games()
    four_player_costs = [await _measure_four_player_games(seconds) for seconds in _TURN_DURATIONS_SECONDS]
    is_within_budget = all(
        actual <= maximum
        for cost in four_player_costs
        for actual, maximum in zip(cost, _MAX_FOUR_PLAYER_COST, strict=True)
    )
    return 0 if bot_calls <= _MAX_BOT_TOKEN_CALLS and total_calls <= _MAX_TOTAL_CALLS and is_within_budget else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
