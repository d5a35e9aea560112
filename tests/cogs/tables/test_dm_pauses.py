"""Pauses in a group DM, where a game pauses whenever no interaction token is usable."""

from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import deal_in
from tests.games.uno.support import UnoTable, build_filler_hand

MINUTE_SECONDS, DAY_SECONDS = 60, 24 * 3600


def count_missed_turns(session, member):
    return session.table.seats[session.find_seat(member.id)].attendance.stand_in_turns


async def test_dm_tap_after_pause_pings_opponent_and_starts_no_timer(dm_sim):
    await dm_sim.start_game("uno")
    await dm_sim.play_until_all_moved()
    await dm_sim.restart()
    await dm_sim.slash(dm_sim.ana, "hand")
    assert "You are ready" in get_text(dm_sim.get_hand(dm_sim.ana))
    await dm_sim.env.advance_time(4 * MINUTE_SECONDS)
    session = await dm_sim.get_session()
    assert not session.table.is_live
    await dm_sim.tap(dm_sim.binh, dm_sim.get_pings(dm_sim.binh)[-1], "Resume")
    assert session.table.is_live and not any(count_missed_turns(session, member) for member in dm_sim.seated_users)


async def test_continue_without_them_after_48_hours_resumes_game(dm_sim):
    await dm_sim.start_game("uno")
    await dm_sim.play_until_all_moved()
    await dm_sim.restart()
    for _ in range(2):
        await dm_sim.env.advance_time(3 * DAY_SECONDS)
        await dm_sim.slash(dm_sim.ana, "hand")
    await dm_sim.tap_in_hand(dm_sim.ana, "Continue without them")
    dm_sim.seated_users = [dm_sim.ana]
    await dm_sim.play_to_end()
    assert await dm_sim.bot.database.read("SELECT counts FROM result_seats") == [(1,), (1,)]


async def test_pause_vote_passing_during_token_pause_makes_pause_explicit(dm_sim):
    await dm_sim.start_game("uno", clock="none")
    await dm_sim.slash(dm_sim.binh, "table pause")
    await dm_sim.env.advance_time(3600)
    await dm_sim.tap_public(dm_sim.ana, "Agree")
    await dm_sim.slash(dm_sim.ana, "hand")
    assert "The players paused" in get_text(
        [post for post in dm_sim.get_messages() if "Resume" in get_labels(post)][-1]
    )
    assert not (await dm_sim.get_session()).table.is_live


async def test_untimed_dm_48_hour_limit_runs_through_token_pauses(dm_sim):
    await dm_sim.start_game("uno", clock="none")
    if dm_sim.get_current_user() is dm_sim.ana:
        await dm_sim.play_turn()
    miss_counts = []
    for _ in range(2):
        await dm_sim.env.advance_time(1.1 * DAY_SECONDS)
        await dm_sim.slash(dm_sim.ana, "hand")
        session = await dm_sim.get_session()
        assert dm_sim.get_pings(dm_sim.binh) and not count_missed_turns(session, dm_sim.binh)
        await dm_sim.env.advance_time(11 * MINUTE_SECONDS)
        miss_counts.append(count_missed_turns(session, dm_sim.binh))
    assert miss_counts == [0, 1]


async def test_paused_dm_game_shows_current_player(dm_sim):
    await dm_sim.start_game("uno", user_count=3, clock="none")
    member = dm_sim.get_current_user()
    await dm_sim.env.advance_time(20 * MINUTE_SECONDS)
    assert f"▶ **{member.name}**" in get_text(dm_sim.find_public("Resume"))
    assert "Your turn" in get_response_text(await dm_sim.slash(member, "games"))


async def test_late_joiner_move_resumes_paused_dm_game(dm_sim):
    await dm_sim.start_game("uno", clock="none")
    await dm_sim.play_until_all_moved()
    await deal_in(dm_sim, dm_sim.citra)
    await dm_sim.set_game_state(UnoTable("R1 R2 R3", "B1 B2 B3", "R4 G2 G3").set(to_act=2).state)
    await dm_sim.env.advance_time(20 * MINUTE_SECONDS)
    await dm_sim.tap_in_hand(dm_sim.citra, "Red 4")
    assert list((await dm_sim.get_session()).table.progress.state.hands[2]) == ["G2", "G3"]


async def test_ignored_resume_request_after_long_pause_keeps_loss(dm_sim):
    await dm_sim.start_game("uno", user_count=3)
    await dm_sim.play_until_all_moved()
    await dm_sim.set_game_state(UnoTable("R1", "B1 B2", build_filler_hand(20)).state)
    await dm_sim.restart()
    await dm_sim.env.advance_time(2 * 3600)
    await dm_sim.slash(dm_sim.ana, "hand")
    await dm_sim.tap(dm_sim.binh, dm_sim.get_pings(dm_sim.binh)[-1], "Resume")
    await dm_sim.slash(dm_sim.ana, "hand")
    session, dm_sim.seated_users = await dm_sim.get_session(), [dm_sim.ana, dm_sim.binh]
    while not session.table.has_ended:
        await (dm_sim.make_computer_move(dm_sim.random) if dm_sim.get_current_user() else dm_sim.expire_turn())
    assert session.table.result.seats[2].eligible


async def test_untimed_dm_48_hour_limit_skips_unnotified_player(dm_sim):
    await dm_sim.start_game("uno", clock="none")
    await dm_sim.play_until_all_moved()
    await dm_sim.set_game_state(UnoTable("R1 R2 B5", "R3 B6 B7").state)
    await dm_sim.tap_in_hand(dm_sim.ana, "Red 1")
    await dm_sim.env.advance_time(20)
    await dm_sim.restart()
    await dm_sim.env.advance_time(3 * DAY_SECONDS)
    assert not dm_sim.get_pings(dm_sim.binh)
    await dm_sim.slash(dm_sim.ana, "hand")
    await dm_sim.env.advance_time(11 * MINUTE_SECONDS)
    assert dm_sim.get_pings(dm_sim.binh) and not count_missed_turns(await dm_sim.get_session(), dm_sim.binh)


async def test_untimed_dm_48_hour_limit_applies_to_notified_player(dm_sim):
    await dm_sim.start_game("uno", clock="none")
    await dm_sim.play_until_all_moved()
    await dm_sim.set_game_state(UnoTable("R1 R2 B5", "R3 B6 B7").state)
    await dm_sim.tap_in_hand(dm_sim.ana, "Red 1")
    await dm_sim.env.advance_time(2 * MINUTE_SECONDS)
    assert dm_sim.get_pings(dm_sim.binh)
    await dm_sim.restart()
    await dm_sim.env.advance_time(3 * DAY_SECONDS)
    await dm_sim.slash(dm_sim.ana, "hand")
    await dm_sim.env.advance_time(11 * MINUTE_SECONDS)
    assert count_missed_turns(await dm_sim.get_session(), dm_sim.binh)
