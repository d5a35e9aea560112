"""Edge cases that commonly break card bots. Ana is always the first to act."""

import pytest

from games.uno.cards import CARD_INFO
from testkit.simulated_guild import get_buttons, get_labels, get_moves
from tests.cogs.support import start_with_state
from tests.games.phase10 import support as phase10
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.games.uno import support as uno
from tests.games.uno.support import UnoTable, build_filler_hand

OTHER_HANDS = ("G1 G2 G3", "Y1 Y2 Y3")
ALL_CARDS = {"uno": uno.list_all_cards, "phase10": phase10.list_all_cards}
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"

# Each value is (game, state, labels to tap to reach the prompt, label expected at the prompt).
PROMPTS = {
    "colour": ("uno", UnoTable("W B1 B2", *OTHER_HANDS).state, ["Wild"], "Back"),
    "swap": ("uno", UnoTable("R7 B1 B2", *OTHER_HANDS, preset="official").state, ["Red 7"], "Back"),
    "roulette": (
        "uno",
        UnoTable("B1 B2", *OTHER_HANDS, top="Wroulette", colour="R", preset="official").set(roulette_by=2).state,
        [],
        "Green",
    ),
    "drawn card": ("uno", UnoTable("B1 B2", *OTHER_HANDS, deck="R9").state, ["Draw"], "Keep"),
    "skip target": ("phase10", build_state("S R1", FILLER_HAND, FILLER_HAND), ["Skip"], "Skip Citra"),
    "lay-down": (
        "phase10",
        build_state("R9 B9 G9 R4 B5 G6 Y7 Y1 R12 B11 W", FILLER_HAND, "R2 B2", phase_numbers=(2, 1, 1)),
        ["Other ways"],
        "Back",
    ),
}


async def remove_player(sim, member, exit_kind):
    if exit_kind == "times out":
        await sim.expire_turn()
    elif exit_kind == "leaves":
        await sim.run_and_confirm(member, "table leave", "Yes, leave")
    else:
        if (await sim.get_session()).status.current_seat is not None:
            await sim.env.advance_time(30)
        await sim.slash(sim.add_user("Mod", manage_messages=True), "table kick", player=member)
    sim.seated_users.remove(member)


@pytest.mark.parametrize("exit_kind", ["times out", "leaves", "is kicked"])
@pytest.mark.parametrize("prompt", PROMPTS)
async def test_play_continues_when_player_exits_at_prompt(sim, prompt, exit_kind):
    game, state, presses, expected_label = PROMPTS[prompt]
    session = await start_with_state(sim, game, state)
    await sim.tap_in_hand(sim.ana, *presses)
    assert expected_label in get_labels(sim.get_hand(sim.ana))
    # With one earlier miss, a timeout marks Ana as away.
    await sim.apply_change(lambda draft: setattr(draft.table.seats[0].attendance, "consecutive_misses", 1))
    await remove_player(sim, sim.ana, exit_kind)
    assert not session.table.is_attended(0)
    assert not get_moves(sim.get_hand(sim.ana)) if exit_kind == "times out" else session.find_seat(sim.ana.id) is None
    step = session.table.progress.step_count
    await sim.play_turn()
    assert session.table.progress.step_count > step
    assert sorted(ALL_CARDS[game](session.table.progress.state)) == sorted(ALL_CARDS[game](state))


@pytest.mark.parametrize("computer_delay", [10])
@pytest.mark.parametrize("exit_kind", ["leaves", "is kicked"])
@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_next_hand_is_dealt_when_player_exits_between_hands(sim, game, exit_kind):
    if game == "uno":
        session = await start_with_state(sim, game, UnoTable("R1", *OTHER_HANDS, ending=500).state)
    else:
        session = await start_with_state(
            sim, game, build_state("R1", FILLER_HAND, "R2", down={0: SET_AND_RUN}, phase_numbers=(2, 1, 1))
        )
    await sim.apply_change(lambda draft: setattr(draft.table.seats[1], "away_since", draft.now - 600))
    await sim.tap_in_hand(sim.ana, get_moves(sim.get_hand(sim.ana))[0]["label"])
    assert (session.status.current_seat, session.table.deadline) == (None, None)
    await remove_player(sim, sim.binh, exit_kind)
    await sim.env.advance_time(9)
    assert (session.status.hand_number, session.status.remaining_seats) == (2, (0, 2))
    assert get_moves(sim.get_hand(sim.get_current_user()))


async def test_timeout_on_draw_six_with_one_card_in_deck_draws_six(sim):
    table = UnoTable("W+6 B1 B2", *OTHER_HANDS).play("W+6", "G").truncate_deck(1)
    session = await start_with_state(sim, "uno", table.state)
    await sim.expire_turn()
    assert len(session.table.progress.state.hands[1]) == 9
    assert sim.get_current_user() is sim.citra


async def test_timeout_on_draw_ten_with_20_cards_knocks_player_out(sim):
    session = await start_with_state(
        sim, "uno", UnoTable("W+10 B1 B2", build_filler_hand(20), "B3").play("W+10", "G").state
    )
    await sim.expire_turn()
    assert (session.table.progress.state.knocked_out, session.table.progress.state.stack) == ((1,), None)
    assert sim.get_current_user() is sim.citra


async def fetch_winning_seats(sim):
    return await sim.bot.database.read("SELECT seat FROM result_seats WHERE place = 1")


async def test_uno_win_on_each_card_type_records_one_result(sim):
    card_by_face = {facts.face: card for card, facts in CARD_INFO.items() if facts.colour in ("R", None)}
    last_cards = [card for face, card in card_by_face.items() if face not in set("2345689")]
    for win_count, card in enumerate(last_cards, 1):
        preset = "house" if card in ("W", "W+4") else "official"
        await start_with_state(sim, "uno", UnoTable(card, "G1 G2", preset=preset).state)
        await sim.make_move()
        assert await fetch_winning_seats(sim) == [(0,)] * win_count


@pytest.mark.parametrize("card", ["R1", "W", "S"])
async def test_phase10_win_on_any_card_records_one_result(sim, card):
    down = {0: "S8: R8 B8 G8 Y8 W, S3: R3 G3 W"}
    await start_with_state(sim, "phase10", build_state(card, "R2 B2", down=down, phase_numbers=(10, 1)))
    await sim.make_move()
    assert await fetch_winning_seats(sim) == [(0,)]


async def test_win_by_knock_out_records_one_result(sim):
    await start_with_state(sim, "uno", UnoTable("R+2 B1 B2", build_filler_hand(24)).play("R+2").state)
    await sim.tap_in_hand(sim.binh, "Take")
    assert await fetch_winning_seats(sim) == [(0,)]


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_win_by_walkover_records_one_result(sim, game):
    await sim.start_game(game, user_count=3)
    for member in (sim.ana, sim.citra):
        await remove_player(sim, member, "leaves")
    assert await fetch_winning_seats(sim) == [(1,)]


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_ping_at_half_turn_restores_dismissed_hand(sim, game):
    await sim.start_game(game)
    session, member = await sim.get_session(), sim.get_current_user()
    await sim.env.advance_time(30.1)
    await sim.env.advance_time(29)
    await sim.tap(member, sim.get_pings(member)[0], "My hand")
    assert get_moves(sim.get_hand(member))
    assert not any(seat.attendance.stand_in_turn_numbers for seat in session.table.seats)


async def test_repeated_catch_taps_apply_one_penalty(sim):
    session = await start_with_state(sim, "uno", UnoTable("R1 B2", *OTHER_HANDS).state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    table = sim.find_public("Catch")
    catch = next(button for button in get_buttons(table) if button["label"] == "Catch")
    for _ in range(10):
        await sim.send_tap(sim.citra, table, catch["custom_id"])
    assert len(session.table.progress.state.hands[0]) == 3
