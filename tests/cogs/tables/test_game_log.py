"""The game log, score sheets and standings in table and hand messages."""

import re

import pytest
from msgspec.structs import replace

from games.phase10.rules import HOUSE_RULES
from games.uno.cards import CARD_INFO
from testkit.limits import assert_within_limits, walk_components
from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from tests.games.phase10.builders import build_state
from tests.games.uno.support import UnoTable, build_filler_hand
from tests.past_games import record_guild_result
from ui.components import count_components

ONE_PHASE_RULES = replace(HOUSE_RULES, phases=HOUSE_RULES.phases[:1])


async def test_log_names_player_once_per_turn(sim):
    await sim.start_game("uno")
    await sim.set_game_state(UnoTable("R1 B1", "G1 G2 G3").state)
    await sim.tap_in_hand(sim.ana, "UNO!", "Red 1")
    assert "Ana called **UNO**, played Red 1." in get_text(sim.get_hand(sim.binh))


async def test_hand_log_covers_events_since_own_last_turn(sim):
    await sim.start_game("uno", user_count=3)
    await sim.set_game_state(UnoTable("R1 B1 B2", "R2 G2 G3", "R3 Y1 Y2").state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    assert "Ana played" in get_text(sim.get_hand(sim.ana))
    await sim.tap_in_hand(sim.binh, "Red 2")
    await sim.tap_in_hand(sim.citra, "Red 3")
    hand = get_text(sim.get_hand(sim.ana))
    assert "Binh played Red 2" in hand and "Citra played Red 3" in hand and "Ana played" not in hand


async def test_phase10_hand_omits_log_after_draw(sim):
    await sim.start_game("phase10")
    await sim.play_turn()
    user = sim.get_current_user()
    assert " discarded " in get_text(sim.get_hand(user))
    await sim.tap_in_hand(user, "Draw from deck")
    assert " discarded " not in get_text(sim.get_hand(user))
    assert " discarded " in get_text(sim.find_public("My hand"))


async def test_standings_list_only_nonzero_records(sim):
    await sim.start_game("uno")
    await sim.set_game_state(UnoTable("R+2 B1 B2", build_filler_hand(23)).state)
    await sim.tap_in_hand(sim.ana, "Red +2")
    await sim.tap_in_hand(sim.binh, "Take 2")
    standings = get_text(sim.find_public("Rematch"))
    assert "Most knock-outs: **Ana** (1)" in standings
    assert "catches" not in standings and "survived" not in standings


async def test_largest_hand_leaves_capacity_for_one_more_row(sim):
    red_cards = " ".join(card for card in CARD_INFO if card[0] == "R")
    hand_cards = f"{red_cards} B7 G7 Y7 Wroulette Wrev+4 W+6 W+10 B1"
    table = UnoTable(hand_cards, "G1", "G2", "G3", "G4", "G5", top="R7", preset="official", free_draw=True)
    await sim.start_game("uno", user_count=6)
    await sim.set_game_state(table.set(exposed=5, fresh=table.hands).state)
    hand = sim.get_hand(sim.ana)
    assert "**You**\xa0(24)" in get_text(hand)
    assert_within_limits(hand.components)
    assert count_components(hand.components) <= 37


async def start_with_state(sim, game, state, **options):
    await sim.start_game(game, user_count=len(state.hands), **options)
    await sim.set_game_state(state)


async def test_log_announces_early_win_and_shows_final_move(sim):
    await start_with_state(sim, "uno", UnoTable("R1", "R2 R3", "R4 G1 G2").state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    assert all("Ana has won" in get_text(message) for message in (sim.get_hand(sim.citra), sim.find_public("My hand")))
    await sim.restart()
    for member in sim.seated_users:
        await sim.slash(member, "hand")
    standings = await sim.play_to_end()
    assert all("Ana played Red 1" in get_text(message) for message in (standings, sim.get_hand(sim.ana)))
    assert "Binh played Red" in get_text(sim.get_hand(sim.binh))


async def test_last_score_sheet_shows_remaining_cards_without_retry_note(sim):
    state = build_state("R8", "B11 W", down={0: "S8: G8 B8 W, S3: B3 R3 W"}, phase_numbers=(10, 1))
    await start_with_state(sim, "phase10", state)
    await sim.tap_in_hand(sim.ana, "Go out")
    sheet, standings = map(get_text, sim.get_messages())
    assert re.search(r"missed phase 1 · <:B11_\w+:\d+><:W_", sheet) and "again" not in sheet
    assert "went out" in standings


async def test_score_now_posts_score_sheet(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    sheet = get_text(sim.get_messages()[0])
    assert "Hand 1 scores" in sheet and sheet.count("<:") == 20 and "again" not in sheet


async def test_standings_with_stand_in_first_explain_missing_winner(sim):
    await sim.start_game("uno")
    await sim.play_until_all_moved()
    await sim.set_game_state(UnoTable("R+2 B1 B2", build_filler_hand(23)).state)
    await sim.apply_change(lambda draft: setattr(draft.table.seats[0].attendance, "stand_in_turns", 10))
    await sim.expire_turn()
    assert "Ana ran out of time, so a stand-in plays. Ana played Red +2." in get_text(sim.find_public("My hand"))
    await sim.tap_in_hand(sim.binh, "Take 2")
    standings = get_text(sim.find_public("Rematch"))
    assert "**1**. **Ana**" in standings and "A stand-in played most turns for Ana" in standings
    assert "No winner" in standings and "wins" not in standings


async def test_log_reports_draw_stopped_by_card_limit(sim):
    await start_with_state(sim, "uno", UnoTable("W+10 B1 B2", build_filler_hand(20), "Y1 Y2").play("W+10", "G").state)
    await sim.tap_in_hand(sim.binh, "Take 10")
    assert "took 5 cards. 💀 The card limit stopped the draw" in get_text(sim.find_public("My hand"))


@pytest.mark.parametrize(
    ("game", "options", "is_offered"), [("uno", {}, False), ("phase10", {"phases": 1}, False), ("phase10", {}, True)]
)
async def test_finish_after_hand_is_offered_only_if_more_hands_remain(sim, game, options, is_offered):
    await sim.start_game(game, **options)
    assert ("Finish after this hand" in get_labels((await sim.slash(sim.ana, "table end")).response)) == is_offered


async def test_history_uses_computer_name_from_table(sim):
    await sim.start_game("uno", user_count=1, computers=2)
    await sim.tap_public(sim.binh, "My hand")
    await sim.tap_in_hand(sim.binh, "Take over from Chip")
    await sim.run_and_confirm(sim.add_user("Mod", manage_messages=True), "table end", "Score it now")
    listing = get_response_text(await sim.slash(sim.ana, "history"))
    assert "🤖\xa0Dial" in listing and "normal" not in listing


async def test_kicked_player_is_shown_reason(sim):
    await sim.open_lobby("uno", user_count=4)
    await sim.slash(sim.ana, "table kick", player=sim.seated_users.pop())
    assert "removed you from this lobby" in get_text(sim.get_messages(sim.users[3])[-1])
    await sim.tap_public(sim.ana, "Start")
    kicked = sim.get_current_user()
    await sim.expire_turn()
    await sim.slash(sim.add_user("Mod", manage_messages=True), "table kick", player=kicked)
    assert "A moderator removed you" in get_text(sim.get_messages(kicked)[-1])
    await sim.restart()
    assert "A moderator removed you" in get_response_text(await sim.slash(kicked, "table leave"))


async def test_hint_keeps_picker_selection_and_highlights_button(sim):
    await start_with_state(sim, "uno", UnoTable("W B1 B2 B3", "G1 G2 G3").state)
    await sim.set_options(hints=True)
    await sim.tap_in_hand(sim.ana, "Wild", "Hint")
    assert [button["label"] for button in get_buttons(sim.get_hand(sim.ana)) if button["style"] != 2] == ["Blue"]

    sim.channel = sim.guild.create_text_channel("more")
    await start_with_state(sim, "phase10", build_state("R9 B9 G9 R4 B4 G4 Y1 Y2", "R1 R2"))
    await sim.set_options(hints=True)
    await sim.tap_in_hand(sim.ana, "Other ways")
    hand = sim.get_hand(sim.ana)
    [menu] = [component for component in walk_components(hand.components) if "options" in component]
    nines = [option["value"] for option in menu["options"] if option["label"].endswith("9")]
    await sim.ana.select(sim.to_response_message(hand), nines, custom_id=menu["custom_id"])
    await sim.tap_in_hand(sim.ana, "Hint")
    assert "↳ 9s" in get_text(hand) and "💡" in get_text(hand)


async def test_leaderboard_lists_game_without_results_last(sim):
    await record_guild_result(sim, "uno", sim.ana, "easy")
    board = get_text((await sim.slash(sim.ana, "leaderboard")).response)
    assert board.index("UNO No Mercy") < board.index("Phase 10")
