"""Finishing places follow the game state, and a seat played mostly by a stand-in earns no win."""

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import trigger_binh_knock_out
from tests.games.phase10.builders import build_state
from tests.games.uno.support import UnoTable, build_filler_hand

DAY_SECONDS = 24 * 3600


async def start_three_player_game(sim):
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    return await sim.get_session()


async def test_knocked_out_player_stays_last_after_others_time_out(sim):
    session = await start_three_player_game(sim)
    await trigger_binh_knock_out(sim)
    for _ in range(2):
        await sim.expire_turn()
    assert session.table.stage.name == "playing"
    await sim.env.advance_time(600)
    assert "Every player is away" in get_text(sim.find_public("Resume"))
    for verb in ("resume", "continue-without"):
        response = await sim.send_tap(sim.binh, sim.find_public("Resume"), f"1:{session.id}::{verb}:")
        assert "still in" in get_response_text(response)
        await sim.env.advance_time(2 * DAY_SECONDS + 60)
    await sim.env.advance_time(30 * DAY_SECONDS)
    assert session.table.result.seats[1].place == 3 and session.table.result.seats[1].rating_change <= 0


async def test_finish_now_after_stand_in_goes_out_keeps_win(sim):
    await sim.start_game("uno", computers=1)
    await sim.play_until_all_moved()
    session = await sim.get_session()
    await sim.set_game_state(UnoTable(build_filler_hand(13) + " R9", "B1 B2 B3 B4 B6", "R1").set(to_act=2).state)
    await sim.expire_turn()
    assert "You won" in get_text(sim.get_hand(sim.binh))
    await sim.tap_in_hand(sim.ana, "Finish now")
    assert "Binh wins" in get_text(sim.find_public("Rematch"))
    assert [seat.rating_change for seat in session.table.result.seats] == [-50, None, 50]


async def test_first_place_by_mostly_stand_in_has_no_winner_or_rating_change(sim):
    await sim.start_game("uno")
    await sim.play_until_all_moved()
    session = await sim.get_session()
    await sim.apply_change(lambda draft: setattr(draft.table.seats[0].attendance, "stand_in_turns", 9))
    await sim.set_game_state(UnoTable("R1", "B1 B2 B3").state)
    await sim.expire_turn()
    assert [(seat.place, seat.rating_change) for seat in session.table.result.seats] == [(1, 0), (2, 0)]
    standings = get_text(sim.find_public("Rematch"))
    assert "No winner" in standings and "A stand-in played most turns for Ana" in standings
    for screen in (standings, get_text(sim.get_hand(sim.ana)), get_response_text(await sim.slash(sim.ana, "history"))):
        assert "🏆" not in screen and "🥇" not in screen and "🥈" not in screen
    assert await sim.bot.database.read("SELECT DISTINCT wins, games, beaten FROM tallies") == [(0, 1, 0)]
    assert await sim.bot.database.read("SELECT DISTINCT wins FROM player_runs") == [(0,)]


async def test_mid_game_finish_by_mostly_stand_in_is_not_announced_as_win(sim):
    await start_three_player_game(sim)
    await sim.apply_change(lambda draft: setattr(draft.table.seats[0].attendance, "stand_in_turns", 9))
    await sim.set_game_state(UnoTable("R1", "B1 B2 B3", "G1 G2 G3").state)
    await sim.expire_turn()
    assert "place 1 of 3" in get_text(sim.get_hand(sim.ana)) and "I'm back" not in get_labels(sim.get_hand(sim.ana))
    assert "A stand-in went out first for Ana" in get_text(sim.find_public("My hand"))
    assert not any("🏆" in get_text(message) for message in sim.get_messages())


async def test_scoring_before_anyone_moves_names_no_winner(sim, moderator):
    await sim.start_game("phase10")
    await sim.run_and_confirm(moderator, "table end", "Score it now")
    standings = get_text(sim.find_public("Rematch"))
    assert "No winner" in standings and "🥇" not in standings and standings.count("did not play") == 2


async def test_expired_pause_gives_rated_result(sim, moderator):
    await sim.start_game("uno")
    await sim.play_until_all_moved()
    await sim.set_game_state(UnoTable("R1 R2", "B1 B2 B3").state)
    await sim.slash(moderator, "table pause")
    session = await sim.get_session()
    await sim.tap_public(sim.ana, "Resume")
    await sim.env.advance_time(30 * DAY_SECONDS - 60)
    assert session.table.stage.name == "paused"
    await sim.env.advance_time(61)
    assert "after 30 days" in get_text(sim.find_public("Rematch")) and not sim.find_public("Resume")
    assert [seat.rating_change for seat in session.table.result.seats] == [50, -50]


async def test_player_absent_from_resume_keeps_place_and_rating(sim, moderator):
    await sim.start_game("phase10", user_count=3)
    await sim.play_until_all_moved()
    down = {0: "S3: R3 B3 G3, S4: R4 B4 G4", 2: "S1: R1 B1 G1 Y1 R1, S2: R2 B2 G2"}
    await sim.set_game_state(build_state("R12", "B5 B6", "G7", down=down, phase_numbers=(1, 1, 10), totals=(90, 90, 0)))
    await sim.slash(moderator, "table pause")
    session = await sim.get_session()
    for member in (sim.ana, sim.binh):
        await sim.tap_public(member, "Resume")
    await sim.play_to_end()
    assert session.table.result.seats[2].place == 1 and session.table.result.seats[2].rating_change > 0


async def test_leave_after_opponent_missed_turn_gives_opponent_win(sim):
    await start_three_player_game(sim)
    await trigger_binh_knock_out(sim)
    slow_player = sim.get_current_user()
    await sim.expire_turn()
    await sim.run_and_confirm(sim.citra if slow_player is sim.ana else sim.ana, "table leave", "Yes, leave")
    assert f"{slow_player.name} wins" in get_text(sim.find_public("Rematch"))


async def test_last_remaining_player_wins_after_timeout_mid_turn(sim):
    await sim.start_game("phase10")
    await sim.play_turn()
    slow_player, opponent, session = sim.get_current_user(), sim.get_waiting_user(), await sim.get_session()
    await sim.tap_in_hand(slow_player, "Draw")
    await sim.expire_turn()
    await sim.run_and_confirm(opponent, "table leave", "Yes, leave")
    assert session.table.result.seats[session.find_seat(slow_player.id)].rating_change == 50
