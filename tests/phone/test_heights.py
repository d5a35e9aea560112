from msgspec.structs import replace

from games.phase10.rules import HOUSE_RULES
from storage.settings import UserPreferences
from testkit.limits import assert_within_limits
from testkit.phone import open_phone_preview
from testkit.simulated_guild import get_labels
from testkit.worst_case import LONG_NAMES, WorstCaseCollector
from tests.games.phase10.builders import FILLER_HAND, build_state, parse_phase
from tests.games.uno.support import UnoTable
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height


async def measure_hand_height(sim):
    async with open_phone_preview(sim) as phone:
        [height] = await phone.measure_heights([sim.get_hand(sim.ana)])
    return height


async def test_messages_with_six_long_names_and_card_names_fit_screen(sim):
    """A small sample of `benchmarks.heights`."""
    messages = await WorstCaseCollector(sim, "id", card_names=True).collect_messages(move_count=11)
    for message in messages:
        assert_within_limits(message.components)
    async with open_phone_preview(sim) as phone:
        heights = await phone.measure_heights(messages)
    assert len(heights) > 40 and max(heights) <= 640


async def test_six_way_tie_and_full_score_sheet_fit_screen_in_german(sim):
    messages = await WorstCaseCollector(sim, "de", card_names=False).collect_messages(move_count=60)
    assert max(estimate_height(message.components) for message in messages) <= MAX_HEIGHT_PIXELS


async def test_buttons_with_three_line_labels_are_paged_to_fit(sim):
    await sim.bot.services.preferences.set_preferences(sim.ana.id, UserPreferences(language="id"))
    await sim.start_game("phase10")
    rules = replace(HOUSE_RULES, phases=(parse_phase("F2+K2+F2+E2+R2"),) * 30, order="any")
    await sim.set_game_state(build_state("R3 B4 B6 B8 B11 G1 G1 G6 Y6 W", FILLER_HAND, rules=rules, stage="choose"))
    assert await measure_hand_height(sim) <= 640


async def test_hand_of_twenty_named_cards_fits_screen(sim):
    sim.users = [sim.add_user(name) for name in LONG_NAMES]
    sim.ana = sim.users[0]
    await sim.bot.services.preferences.set_preferences(sim.ana.id, UserPreferences(language="id", card_names=True))
    await sim.start_game("uno", user_count=6)
    await sim.set_options(hints=True)
    hand_cards = "R0 R8 Rall B6 Bskip Ball G2 G7 G7 G8 Gskip Grev G+2 Y0 Y3 Y4 Y6 Yskipall Wroulette"
    other_hands = ("G1 G3", "G1 G3", "Y1 Y2", "Y1 Y2", "B1 B2")
    table = UnoTable(hand_cards, *other_hands, top="Rskip", deck="B1 Y1 R7", preset="official", free_draw=True)
    await sim.set_game_state(table.state)
    await sim.tap_in_hand(sim.ana, "Ambil")
    assert "Merah 7" in get_labels(sim.get_hand(sim.ana)) and await measure_hand_height(sim) <= 640
