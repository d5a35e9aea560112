"""`python -m benchmarks.heights`: measures the bot's message heights in Chromium, 390 pixels wide."""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord
from simcord.backend.models import Message

from storage.settings import UserPreferences
from testkit.phone import copy_message, open_phone_preview
from testkit.simulated_guild import SimulatedGuild, create_bot, get_text
from testkit.worst_case import WorstCaseCollector
from ui.translator import LANGUAGES

_MAX_HAND_PIXELS, _MAX_TABLE_PIXELS, _MAX_MESSAGE_PIXELS = 450, 480, 640
_SEEDS = {"phase10": range(1), "uno": range(4)}
_WORST_CASE_MOVE_COUNT = 110


@asynccontextmanager
async def _open_simulated_guild(seed: int) -> AsyncIterator[SimulatedGuild]:
    with TemporaryDirectory() as directory:
        path = Path(directory, "heights.db")
        async with (bot := create_bot(path, seed)), simcord.run(bot) as env:
            yield SimulatedGuild(env, path)


async def _measure_heights(sim: SimulatedGuild, messages: Sequence[Message]) -> list[float]:
    async with open_phone_preview(sim) as phone:
        return await phone.measure_heights(messages)


async def _check_four_seat_games(game: str, language: str) -> bool:
    """Measure full `house` games with the hands in `language`. Every player is new, so every tip is shown."""
    hand_heights: list[float] = []
    table_heights: list[float] = []
    for seed in _SEEDS[game]:
        async with _open_simulated_guild(seed) as sim:
            await sim.open_lobby(game, user_count=4)
            for member in sim.seated_users:
                await sim.bot.services.preferences.set_preferences(member.id, UserPreferences(language=language))
            await sim.tap_public(sim.ana, "Start")
            session, random = await sim.get_session(), Random(seed)
            hand_messages, table_by_turn = [], {}
            user_by_seat = {session.find_seat(user.id): user for user in sim.seated_users}
            while (user := user_by_seat.get(session.status.current_seat)) and (table := sim.find_public("My hand")):
                hand_messages.append(copy_message(sim.get_hand(user)))
                table_by_turn[session.status.turn_number] = copy_message(table)
                await sim.make_computer_move(random)
            heights = await _measure_heights(sim, [*hand_messages, *table_by_turn.values()])
        hand_heights += heights[: len(hand_messages)]
        table_heights += heights[len(hand_messages) :]
    return _report_heights(f"{game}, {language}, hand on turn", hand_heights, 0.9, _MAX_HAND_PIXELS) & _report_heights(
        f"{game}, table", table_heights, 1, _MAX_TABLE_PIXELS
    )


async def _check_worst_case(language: str, *, card_names: bool, longest_rules: bool = False) -> bool:
    async with _open_simulated_guild(0) as sim:
        messages = await WorstCaseCollector(
            sim, language, card_names=card_names, longest_rules=longest_rules
        ).collect_messages(_WORST_CASE_MOVE_COUNT)
        heights = await _measure_heights(sim, messages)
    for message, height in zip(messages, heights, strict=True):
        if height > _MAX_MESSAGE_PIXELS:
            print(f"{height:.0f}: {get_text(message)[:200]!r}")
    return _report_heights(
        f"Six long names, {language}{', card names' * card_names}{', five groups' * longest_rules}",
        heights,
        1,
        _MAX_MESSAGE_PIXELS,
    )


def _report_heights(name: str, heights: list[float], quantile: float, max_pixels: int) -> bool:
    def get_percentile(quantile: float) -> float:
        return sorted(heights)[min(int(quantile * len(heights)), len(heights) - 1)]

    summary = f"p50 {get_percentile(0.5):.0f}, p90 {get_percentile(0.9):.0f}, tallest {get_percentile(1):.0f}"
    print(f"{name}: {summary}, of {len(heights)}", flush=True)
    return get_percentile(quantile) <= max_pixels


async def main() -> int:
    results = [await _check_four_seat_games(game, language) for game in _SEEDS for language in LANGUAGES]
    results += [
        await _check_worst_case(language, card_names=card_names)
        for language in LANGUAGES
        for card_names in (False, True)
    ]
    results += [
        await _check_worst_case(language, card_names=language == "id", longest_rules=True) for language in LANGUAGES
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
