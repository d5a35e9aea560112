"""Following a hint, through the bot."""

import pytest
from msgspec.structs import replace

from games.phase10.rules import HOUSE_RULES
from games.uno.state import Stack
from tests.cogs.support import follow_hint
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.games.uno.support import UnoTable, build_filler_hand

ONLY_SEAT_0_DOWN = {0: "S9: R9 B9 G9, R1: R1 B2 G3 Y4"}


async def start_with_hints(sim, game, state):
    await sim.start_game(game)
    await sim.set_options(hints=True)
    await sim.set_game_state(state)


async def test_hint_hits_card_taken_for_hitting(sim):
    await start_with_hints(
        sim, "phase10", build_state("R11 B11 W", FILLER_HAND, down=ONLY_SEAT_0_DOWN, discards="R6", stage="draw")
    )
    assert "you can hit it this turn" in await follow_hint(sim)
    await follow_hint(sim)
    assert (await sim.get_session()).table.progress.state.hands[0] == ("R11", "B11")


async def test_hint_keeping_wild_mentions_it_without_prompt(sim):
    await start_with_hints(sim, "phase10", build_state("R11 B12 G8 W", FILLER_HAND, down=ONLY_SEAT_0_DOWN))
    assert "keep your Wild" in await follow_hint(sim)


async def test_hint_lay_down_is_visible_on_screen(sim):
    await start_with_hints(
        sim, "phase10", build_state("R3 B3 G4 Y5 R8 B8 R9 B9 G9 W W", FILLER_HAND, phase_numbers=(3, 1))
    )
    assert "Lay down" in await follow_hint(sim)


async def test_hint_gives_points_as_reason_when_decisive(sim):
    await start_with_hints(sim, "phase10", build_state("R2 B12", "B1 B2", down={0: "S8: R8 B8 G8", 1: "S5: R5 B5 G5"}))
    assert "more points than Red 2" in await follow_hint(sim)


@pytest.mark.parametrize(("total", "is_down"), [(49, True), (50, False)])
async def test_hint_avoids_ending_game_lost_on_points(sim, total, is_down):
    rules = replace(HOUSE_RULES, winner="lowest-total")
    hand = "R5 B5 G5 Y5 R5 R8 B8 G8 R1 B2 G12"
    await start_with_hints(
        sim, "phase10", build_state(hand, FILLER_HAND, rules=rules, phase_numbers=(10, 4), totals=(total, 0))
    )
    await follow_hint(sim)
    assert (await sim.get_session()).table.progress.state.seats[0].down == is_down


async def test_hint_stacks_instead_of_taking_fatal_penalty(sim):
    table = UnoTable(f"W+10 {build_filler_hand(14)}", "B1 B2", top="W+6", colour="R")
    await start_with_hints(sim, "uno", table.set(stack=Stack(12, 1)).state)
    await follow_hint(sim)
    assert (await sim.get_session()).table.progress.state.stack.total == 22


async def test_hint_draws_instead_of_swapping_for_larger_hand(sim):
    await start_with_hints(sim, "uno", UnoTable("R7 B1", build_filler_hand(23), swaps=True, free_draw=True).state)
    assert "Draw" in await follow_hint(sim)
