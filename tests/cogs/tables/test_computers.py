import re

import pytest

from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from tests.cogs.support import select_option

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


@parametrize_games
async def test_game_with_mixed_computer_levels_finishes(sim, game):
    await sim.open_lobby(
        game, user_count=1, computers=1, level="expert", **({"phases": 1} if game == "phase10" else {})
    )
    await sim.tap_in_host_panel(sim.ana, "Add computer")
    await select_option(sim, sim.get_hand(sim.ana), "🤖 Dial: easy")
    await sim.tap_in_host_panel(sim.ana, "Add computer")
    assert re.findall(r"\*\*(\w+)\*\* 🤖 (\w+)", get_text(sim.find_public("Join"))) == [
        ("Chip", "expert"),
        ("Dial", "easy"),
        ("Fuse", "easy"),
    ]
    await sim.tap_public(sim.ana, "Start")
    assert await sim.play_to_end()
    levels = await sim.bot.database.read("SELECT level FROM result_seats ORDER BY seat")
    assert levels == [(None,), ("expert",), ("easy",), ("easy",)]


@parametrize_games
async def test_hint_against_computers_marks_move_without_changing_state(sim, game):
    await sim.start_game(game, user_count=1, computers=1)
    table, offered_moves = (await sim.get_session()).table, get_labels(sim.get_hand(sim.ana))
    await sim.tap_in_hand(sim.ana, "Hint")

    hint = get_text(sim.get_hand(sim.ana)).split("\n")[-1]
    assert hint.startswith("💡")
    [highlighted_button] = [move for move in get_buttons(sim.get_hand(sim.ana)) if move["style"] != 2]
    assert highlighted_button["label"] in hint
    assert (await sim.get_session()).table is table
    assert get_labels(sim.get_hand(sim.ana)) == offered_moves


async def test_hints_between_humans_are_off_unless_enabled(sim):
    await sim.start_game("uno", computers=1)
    member = sim.get_current_user()
    assert "Hint" not in get_labels(sim.get_hand(member))
    hint_custom_id = f"1:{(await sim.get_session()).id}::hint:"
    assert "Hints are off" in get_response_text(await sim.send_tap(member, sim.get_hand(member), hint_custom_id))

    sim.channel = sim.guild.create_text_channel("learners")
    await sim.open_lobby("uno")
    await select_option(sim, (await sim.tap_public(sim.ana, "Options")).response, "Hints for everyone")
    await sim.tap_public(sim.ana, "Start")
    await sim.slash(sim.ana, "hand")
    assert "Hint" in get_labels(sim.get_hand(sim.get_current_user()))
    assert "Hint" not in get_labels(sim.get_hand(sim.get_waiting_user()))
