"""Highlight messages: permanent channel posts for knock-outs, large stacks and wins."""

import pytest

from games.uno.state import Stack
from testkit.simulated_guild import get_labels, get_text
from tests.cogs.support import select_option, trigger_binh_knock_out
from tests.games.uno.support import UnoTable, build_filler_hand

KNOCK_OUT_TEXT = "💀 **Ana** knocked out **Binh** with **+2**."


def get_highlights(sim):
    highlights = [
        message for message in sim.get_messages() if not get_labels(message) and get_text(message)[0] in "💀💥🏆"
    ]
    assert not any(message.ping_user_ids or "<@" in get_text(message) for message in highlights)
    return [get_text(message) for message in highlights]


async def take_stack(sim, total):
    state = UnoTable("R+2 R1 R2", "B1 B2", "G1 G2 G3").set(stack=Stack(total - 2, 2)).state
    await sim.set_game_state(state)
    await sim.tap_in_hand(sim.ana, "Red +2")
    if "Your turn" in get_text(sim.get_hand(sim.binh)):
        await sim.tap_in_hand(sim.binh, "Take")


async def test_knock_out_highlight_persists_after_game_and_restart(sim):
    await sim.start_game("uno", user_count=3)
    await trigger_binh_knock_out(sim)
    assert get_highlights(sim) == [KNOCK_OUT_TEXT]
    await sim.restart()
    await sim.run_and_confirm(sim.ana, "table leave", "Yes, leave")
    assert sim.find_public("Rematch") and get_highlights(sim) == [KNOCK_OUT_TEXT]


@pytest.mark.parametrize(("total", "expected"), [(18, []), (20, ["💥 **Ana** hit **Binh** with a stack of **20**."])])
async def test_stack_highlight_needs_20_cards(sim, total, expected):
    await sim.start_game("uno", user_count=3)
    await take_stack(sim, total)
    assert get_highlights(sim) == expected


async def test_roulette_highlight_names_its_player(sim):
    await sim.start_game("uno", user_count=3)
    await sim.set_game_state(UnoTable("Wroulette R1 R2", build_filler_hand(23), "G1 G2", deck="B1 B2 B3 R9").state)
    await sim.tap_in_hand(sim.ana, "Wild")
    await sim.tap_in_hand(sim.binh, "Red")
    assert get_highlights(sim) == ["💀 **Ana** knocked out **Binh** with a Roulette that turned up **2**."]


@pytest.mark.parametrize("player_count", [2, 3])
async def test_win_highlight_is_posted_only_if_play_continues(sim, player_count):
    await sim.start_game("uno", user_count=player_count)
    await sim.set_game_state(UnoTable("R1", *["B1 B2", "G1 G2"][: player_count - 1]).state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    assert get_highlights(sim) == ["🏆 **Ana** went out first and won. The rest play for places."] * (player_count - 2)


@pytest.mark.parametrize(("gap_seconds", "message_count"), [(25, 1), (31, 2)])
async def test_highlights_within_30_seconds_share_message(sim, gap_seconds, message_count):
    await sim.start_game("uno", user_count=3)
    await take_stack(sim, 20)
    await sim.env.advance_time(gap_seconds)
    await trigger_binh_knock_out(sim)
    assert len(get_highlights(sim)) == message_count and len("\n".join(get_highlights(sim)).splitlines()) == 2


async def test_highlights_disabled_by_host_are_not_posted(sim):
    await sim.open_lobby("uno", user_count=3)
    await select_option(sim, (await sim.tap_public(sim.ana, "Options")).response, "Do not post big moments")
    await sim.tap_public(sim.ana, "Start")
    await trigger_binh_knock_out(sim)
    assert not get_highlights(sim)


async def test_highlights_in_solo_game_are_not_posted(sim):
    await sim.start_game("uno", user_count=1, computers=2)
    await sim.set_game_state(UnoTable("R+2 R1 R2 B5", build_filler_hand(24), "G1 G2 G3 R8").state)
    await sim.tap_in_hand(sim.ana, "Red +2")
    assert 1 not in (await sim.get_session()).status.remaining_seats and not get_highlights(sim)


async def test_highlight_after_previous_is_deleted_gets_new_message(sim):
    moderator = sim.add_user("Mod", manage_messages=True)
    await sim.start_game("uno", user_count=3)
    await take_stack(sim, 20)
    await moderator.delete(
        sim.to_response_message(
            next(message for message in sim.get_messages() if get_text(message) in get_highlights(sim))
        )
    )
    await trigger_binh_knock_out(sim)
    assert len(get_highlights(sim)) == 1
