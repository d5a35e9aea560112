"""A first-time player sees a tip when it applies, and at most twice."""

from collections import Counter

import pytest

from testkit.simulated_guild import get_text
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.games.uno.support import UnoTable

SKIP_TIP = "Discard a Skip to cost someone a turn."
PHASE10_TIPS = ["Set: the same number", "A Wild stands for", SKIP_TIP, "Hit: add a card", "Now get rid of"]
UNO_TIPS = ["Match the colour", "Get rid of all", "Nothing fits", "Pass it on", "draws that many", "you play again"]


@pytest.mark.parametrize(("game", "options", "tips"), [("phase10", {"phases": 3}, PHASE10_TIPS), ("uno", {}, UNO_TIPS)])
async def test_tips_in_whole_game_show_at_most_twice(sim, game, options, tips):
    await sim.start_game(game, **options)
    session, counts, previous_text = await sim.get_session(), Counter(), ""
    while not session.table.has_ended:
        if (text := get_text(sim.get_hand(sim.ana))) != previous_text:
            counts.update(tip for tip in tips if tip in text)
        previous_text = text
        await sim.make_computer_move(sim.random)
    assert counts[tips[0]] == max(counts.values()) == 2 and len(counts) > 2


async def test_uno_tip_on_first_move_is_matching_rule(sim):
    await sim.start_game("uno")
    await sim.set_game_state(UnoTable("R1 G1 G2 G3", "Rskip R+2 B3 B4").play("R1").state)
    assert "Match the colour" in get_text(sim.get_hand(sim.binh))


async def test_skip_tip_shows_after_draw_and_survives_rerender(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state("S R1 R3 B5 G7 Y9 R11 B12 G2 Y4", FILLER_HAND, stage="draw"))
    assert SKIP_TIP not in get_text(sim.get_hand(sim.ana))
    await sim.tap_in_hand(sim.ana, "Draw")
    for _ in range(3):
        await sim.tap_in_hand(sim.ana, "More", "Back")
        assert SKIP_TIP in get_text(sim.get_hand(sim.ana))
