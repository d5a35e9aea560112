"""Turn timeouts, pings and the stand-in."""

import pytest

from testkit.simulated_guild import get_labels, get_moves, get_text

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


async def get_remaining_seconds(sim):
    return round((await sim.get_session()).table.deadline - sim.env.now().timestamp())


@pytest.mark.parametrize(("elapsed_seconds", "expected_seconds"), [(5, 55), (60, 30)])
async def test_turn_action_leaves_at_least_30_seconds(sim, elapsed_seconds, expected_seconds):
    await sim.start_game("phase10")
    assert await get_remaining_seconds(sim) == 60
    await sim.env.advance_time(elapsed_seconds)
    await sim.tap_in_hand(sim.get_current_user(), "Draw")
    assert await get_remaining_seconds(sim) == expected_seconds


@parametrize_games
async def test_ping_at_half_turn_keeps_deadline_and_is_deleted_after_turn(sim, game):
    await sim.start_game(game)
    member = sim.get_current_user()
    await sim.env.advance_time(24)
    assert not sim.get_pings(member)
    await sim.env.advance_time(6.1)
    (ping,) = sim.get_pings(member)
    assert get_labels(ping) == ["My hand"]
    assert not sim.get_pings(sim.get_waiting_user())
    assert await get_remaining_seconds(sim) == 30
    await sim.play_turn()
    assert not sim.get_pings(member)


async def test_ping_is_skipped_for_player_mid_turn(sim):
    await sim.start_game("phase10")
    await sim.tap_in_hand(sim.get_current_user(), "Draw")
    await sim.env.advance_time(40)
    assert not sim.get_pings(sim.get_current_user())


async def test_ping_with_expired_hand_token_is_immediate(sim):
    await sim.open_lobby("phase10")
    await sim.set_options(turn_seconds=3600)
    await sim.tap_public(sim.ana, "Start")
    first, second = sim.get_current_user(), sim.get_waiting_user()
    await sim.env.advance_time(16 * 60)
    await sim.play_turn()
    assert (len(sim.get_pings(first)), len(sim.get_pings(second))) == (0, 1)


@parametrize_games
async def test_away_player_gets_stand_in_and_one_ping(sim, game):
    await sim.start_game(game)
    absent, present = sim.get_current_user(), sim.get_waiting_user()
    await sim.time_out_until_away()
    (ping,) = sim.get_pings(absent)
    assert "Away" in get_text(sim.find_public("My hand"))
    for _ in range(4):
        assert sim.get_current_user() is present
        await sim.make_move()
    assert sim.get_pings(absent) == [ping]

    await sim.tap(absent, ping, "I'm back")
    assert not sim.get_pings(absent)
    assert "💤" not in get_text(sim.find_public("My hand"))


@pytest.mark.parametrize("verb", ["old move", "hand", "resume"])
async def test_any_tap_by_away_player_reclaims_seat_without_moving(sim, verb):
    await sim.start_game("phase10")
    session, absent = await sim.get_session(), sim.get_current_user()
    custom_id = get_moves(sim.get_hand(absent))[0]["custom_id"] if verb == "old move" else f"1:{session.id}::{verb}:"
    await sim.time_out_until_away()
    state = session.table.progress.state
    await sim.send_tap(absent, sim.get_hand(absent), custom_id)
    assert not any(seat.is_away for seat in session.table.seats)
    assert session.table.progress.state == state


async def test_player_who_leaves_guild_becomes_away(sim):
    await sim.start_game("phase10")
    departed, remaining = sim.get_current_user(), sim.get_waiting_user()
    sim.guild.remove_member(departed)
    await sim.time_out_until_away()
    assert "Your turn" in get_text(sim.get_hand(remaining))
    assert "💤" in get_text(sim.find_public("My hand"))


async def test_result_with_away_player_ranks_by_score_and_forfeits_win(sim):
    await sim.start_game("phase10")
    session, absent = await sim.get_session(), sim.get_current_user()
    await sim.time_out_until_away()
    await sim.run_and_confirm(sim.add_user("Mod", manage_messages=True), "table end", "Score it now")
    seat_index = session.find_seat(absent.id)
    seat, other_seat = session.table.result.seats[seat_index], session.table.result.seats[1 - seat_index]
    assert seat.score < other_seat.score
    assert (seat.place, seat.exit, seat.has_won) == (1, "away", False)
