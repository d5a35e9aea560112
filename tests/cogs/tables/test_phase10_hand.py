"""A Phase 10 hand, through the bot."""

import re

import pytest

from games.phase10.cards import DECK
from storage.settings import UserPreferences
from testkit.limits import walk_components
from testkit.simulated_guild import get_buttons, get_labels, get_moves, get_text
from testkit.worst_case import LONG_NAMES
from tests.games.phase10.builders import FILLER_HAND, build_state
from ui.emojis import draw_emoji
from ui.phase10.cards import get_face, get_wild_face

UNSORTED_HAND = "R9 B1 R2 B5"
BY_NUMBER = ["B1", "R2", "B5", "R9"]
BY_COLOUR = ["R2", "R9", "B1", "B5"]
SPARES_FIRST = ["B5", "R9", "B1", "R2"]


def get_displayed_cards(sim, member):
    """Return the displayed cards, from the buttons on turn and from the emoji line otherwise."""
    hand = sim.get_hand(member)
    line = max(get_text(hand).splitlines(), key=lambda line: line.startswith("<:"))
    button_emoji_names = [button["emoji"]["name"] for button in get_buttons(hand) if button["label"][0] in "123456789W"]
    card_by_emoji_name = {draw_emoji(get_face(card)).name: card for card in set(DECK)}
    return [card_by_emoji_name[name] for name in button_emoji_names or re.findall(r"<:(\w+):", line)]


async def test_sort_order_applies_per_player_and_survives_restart(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, UNSORTED_HAND))
    assert get_displayed_cards(sim, sim.ana) == SPARES_FIRST
    await sim.tap_in_hand(sim.ana, "More", "Sort by colour")
    assert get_labels(sim.get_hand(sim.ana)) == ["2", "9", "1", "5", "More"]
    assert get_displayed_cards(sim, sim.ana) == BY_COLOUR
    assert "Spare: " in get_text(sim.get_hand(sim.binh))
    await sim.restart()
    await sim.slash(sim.ana, "hand")
    assert get_displayed_cards(sim, sim.ana) == BY_COLOUR


async def test_sort_off_turn_keeps_opponent_buttons_valid(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, UNSORTED_HAND))
    assert get_labels(sim.get_hand(sim.binh)) == ["More"]
    await sim.tap_in_hand(sim.binh, "More", "Sort by colour")
    await sim.tap_in_hand(sim.ana, "Red 9")
    assert (sim.get_current_user(), get_displayed_cards(sim, sim.binh)) == (sim.binh, BY_COLOUR)


async def test_group_by_phase_after_sort_restores_grouping(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, FILLER_HAND))
    await sim.tap_in_hand(sim.ana, "More", "Sort by number")
    assert get_displayed_cards(sim, sim.ana) == BY_NUMBER
    assert "🔒" not in get_text(sim.get_hand(sim.ana))
    await sim.tap_in_hand(sim.ana, "More", "Group by phase")
    assert get_labels(sim.get_hand(sim.ana)) == ["5", "9", "1🔒", "2🔒", "More"]


async def test_grouping_with_tie_survives_discard_and_restart(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state("R9 B9 R7 B7 R2 Y12", FILLER_HAND, stage="draw", discards="B2"))
    await sim.tap_in_hand(sim.ana, "Take", "Yellow 12")
    await sim.restart()
    await sim.slash(sim.ana, "hand")
    assert re.search(r"Spare: <:R2_\w+:\d+> <:B2_\w+:\d+>$", get_text(sim.get_hand(sim.ana)), re.MULTILINE)


async def select_cards(sim, *names):
    hand = sim.get_hand(sim.ana)
    [menu] = [component for component in walk_components(hand.components) if "options" in component]
    values = [option["value"] for option in menu["options"] if option["label"] in names]
    await sim.ana.select(sim.to_response_message(hand), values, custom_id=menu["custom_id"])


async def test_card_picker_lays_down_selected_cards(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state("R9 B9 G9 R4 B5 G6 Y7 Y1 R12 B11 W", FILLER_HAND, phase_numbers=(2, 1)))
    await sim.tap_in_hand(sim.ana, "Other ways", "Pick cards")
    await select_cards(sim, "Red 9", "Blue 9", "Green 9")
    await select_cards(sim, "Wild", "Red 4", "Blue 5", "Green 6")
    await sim.tap_in_hand(sim.ana, "3-6", "Lay down 9 9 9 + W 4 5 6")
    assert get_displayed_cards(sim, sim.ana) == ["Y1", "Y7", "B11", "R12"]
    assert "Hit Yellow 7 on your run 3-6" in get_labels(sim.get_hand(sim.ana))
    assert f"<:{draw_emoji(get_wild_face(3)).name}:" in get_text(sim.get_hand(sim.binh))


async def test_deck_draw_edits_nothing_until_discard(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, FILLER_HAND, stage="draw"))
    before = get_text(sim.get_hand(sim.binh)), get_text(sim.find_public("My hand"))
    await sim.tap_in_hand(sim.ana, "Draw")
    assert len(get_moves(sim.get_hand(sim.ana))) == 5
    assert (get_text(sim.get_hand(sim.binh)), get_text(sim.find_public("My hand"))) == before
    await sim.tap_in_hand(sim.ana, "Red 9")
    assert "Your turn" in get_text(sim.get_hand(sim.binh))
    assert "**Binh** to play" in get_text(sim.find_public("My hand"))


async def test_discard_take_edits_nothing_and_is_shown_with_discard(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, FILLER_HAND, stage="draw"))
    sim.env.http_requests.clear()
    await sim.tap_in_hand(sim.ana, "Take")
    assert len(sim.env.http_requests) == 1
    await sim.tap_in_hand(sim.ana, "Red 9")
    assert "Ana took" in get_text(sim.get_hand(sim.binh))
    assert "Ana took" in get_text(sim.find_public("My hand"))


async def test_discard_take_in_unfinished_turn_is_shown_after_15_seconds(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, FILLER_HAND, stage="draw"))
    await sim.tap_in_hand(sim.ana, "Take")
    await sim.env.advance_time(14)
    assert "Ana took" not in get_text(sim.find_public("My hand"))
    await sim.env.advance_time(1.5)
    assert "Ana took" in get_text(sim.get_hand(sim.binh))
    assert "Ana took" in get_text(sim.find_public("My hand"))


async def test_discard_take_extending_deadline_is_shown_immediately(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state(UNSORTED_HAND, FILLER_HAND, stage="draw"))
    await sim.env.advance_time(40)
    await sim.tap_in_hand(sim.ana, "Take")
    deadline = f"<t:{int((await sim.get_session()).table.deadline)}:R>"
    assert deadline in get_text(sim.get_hand(sim.binh))
    assert deadline in get_text(sim.find_public("My hand"))


async def test_first_draw_costs_one_request(sim):
    await sim.start_game("phase10")
    sim.env.http_requests.clear()
    await sim.tap_in_hand(sim.get_current_user(), "Draw")
    assert len(sim.env.http_requests) == 1


@pytest.mark.parametrize("players_down", range(1, 6))
async def test_paginated_hand_includes_every_card(sim, players_down):
    sim.users[:6] = [sim.add_user(name) for name in LONG_NAMES]
    sim.ana = sim.users[0]
    await sim.bot.services.preferences.set_preferences(sim.ana.id, UserPreferences(card_names=True))
    await sim.start_game("phase10", user_count=6)
    down = dict.fromkeys(range(1, players_down + 1), "S1: R1 B1 G1, R7: R7 B8 G9 Y10")
    await sim.set_game_state(
        build_state("Y1 Y2 G3 Y4 G5 Y7 G8 Y10 G11 Y12", *[FILLER_HAND] * 5, stage="draw", down=down)
    )
    await sim.tap_in_hand(sim.ana, "Draw")
    seen_custom_ids = set()
    for _ in range(5):
        seen_custom_ids |= {button["custom_id"] for button in get_moves(sim.get_hand(sim.ana))}
        if any(label.startswith("Next") for label in get_labels(sim.get_hand(sim.ana))):
            await sim.tap_in_hand(sim.ana, "Next")
    assert len(seen_custom_ids) == 11
