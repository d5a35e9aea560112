"""A move within 0.7 s of the tap that rerendered the hand is refused as a double tap."""

import asyncio

import pytest

from testkit.simulated_guild import create_bot, get_labels, get_moves, get_text
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.games.uno.support import UnoTable

NEARLY_OUT_HAND = "R9 B9 G9 R4 B4 G4 Y4 G7 B11 R12 W"
DOUBLE_TAP_TEXT = "extra tap was ignored"


@pytest.fixture
def simcord_bot(tmp_path):
    return create_bot(tmp_path / "cardtable.db", double_tap_seconds=0.7)


def get_last_move_id(hand):
    return [button["custom_id"] for button in get_moves(hand) if ":m:" in button["custom_id"]][-1]


@pytest.mark.parametrize(
    ("game", "state", "first_label"),
    [
        ("phase10", build_state(NEARLY_OUT_HAND[:-2], FILLER_HAND, stage="draw"), "Draw"),
        ("phase10", build_state(NEARLY_OUT_HAND, FILLER_HAND), "Other ways"),
        ("phase10", build_state(NEARLY_OUT_HAND, FILLER_HAND), "Lay down"),
        ("uno", UnoTable("B1 B2 B3", "G1 G2", deck="R9", free_draw=True).state, "Draw"),
        ("uno", UnoTable("W+6 B2 B3", "G1 G2").state, "Wild"),
    ],
)
async def test_tap_burst_is_ignored_and_later_tap_is_accepted(sim, game, state, first_label):
    await sim.start_game(game)
    await sim.set_game_state(state)
    await sim.tap_in_hand(sim.ana, first_label)
    session, hand = await sim.get_session(), sim.get_hand(sim.ana)
    step_count, labels = session.table.progress.step_count, get_labels(hand)
    for _ in range(6):
        await sim.env.advance_time(0.3)
        await sim.tap(sim.ana, hand, custom_id=get_last_move_id(hand))
        assert DOUBLE_TAP_TEXT in get_text(hand) and get_labels(hand) == labels
        assert session.table.progress.step_count == step_count
        assert ("Played: **" in get_text(hand)) == (first_label in ("Draw", "Lay down"))
    await sim.env.advance_time(0.71)
    await sim.tap(sim.ana, hand, custom_id=get_last_move_id(hand))
    assert session.table.progress.step_count > step_count


@pytest.mark.parametrize("is_concurrent", [False, True])
async def test_repeated_tap_on_same_button_names_played_move(sim, is_concurrent):
    await sim.start_game("phase10")
    user = sim.get_current_user()
    hand = sim.get_hand(user)
    draw_id = next(button["custom_id"] for button in get_moves(hand) if button["label"] == "Draw from deck")
    taps = [sim.send_tap(user, hand, draw_id) for _ in range(3)]
    if is_concurrent:
        await asyncio.gather(*taps)
    else:
        for tap in taps:
            await tap
    assert "Played: **Draw from deck**. The extra tap was ignored." in get_text(sim.get_hand(user))


async def test_normal_pace_and_uno_call_are_not_double_taps(sim):
    await sim.start_game("uno")
    await sim.set_game_state(UnoTable("R1 R2", "G1 G2 G3").state)
    await sim.tap_in_hand(sim.ana, "Red 1", "UNO")
    assert "called **UNO**" in get_text(sim.find_public("My hand"))
    await sim.set_game_state(UnoTable("B1 B2 B3", "G1 G2", deck="R9", free_draw=True).state)
    for label in ("Draw", "Red 9"):
        await sim.env.advance_time(0.71)
        await sim.tap_in_hand(sim.ana, label)
    assert sim.get_current_user() is sim.binh


async def test_daily_double_tap_is_refused(sim):
    hand = (await sim.slash(sim.ana, "daily", game="phase10")).response
    await sim.tap(sim.ana, hand, "Draw from deck")
    await sim.tap(
        sim.ana, hand, custom_id=next(button["custom_id"] for button in get_moves(hand) if ":m:" in button["custom_id"])
    )
    assert DOUBLE_TAP_TEXT in get_text(hand)
