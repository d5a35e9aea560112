import pytest

from testkit.simulated_guild import get_labels, get_moves, get_response_text, get_text
from tests.cogs.support import select_option, use_threadless_channel
from tests.games.phase10.builders import build_state
from tests.games.uno.support import UnoTable

DAY_SECONDS = 24 * 3600
parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


async def pause_as_moderator(sim):
    await sim.slash(sim.add_user("Mod", manage_messages=True), "table pause")
    return await sim.get_session()


@parametrize_games
async def test_game_with_all_players_away_pauses_until_they_tap(sim, game):
    await sim.start_game(game)
    session = await sim.get_session()
    while not all(seat.is_away for seat in session.table.seats):
        assert session.table.stage.name == "playing"
        await sim.expire_turn()
    assert "Every player is away" in get_text(sim.find_public("Resume"))
    assert min(seat.attendance.stand_in_turns for seat in session.table.seats) == 2

    await sim.tap(sim.ana, sim.get_pings(sim.ana)[0], "I'm back")
    assert session.table.stage.name == "paused"
    await sim.read_details(sim.binh)
    assert session.table.stage.name == "playing" and not any(seat.is_away for seat in session.table.seats)


async def test_two_misses_mark_player_away_only_if_consecutive(sim):
    await sim.start_game("phase10")
    await sim.set_game_state(build_state("R1 R3 R5 R7 R9", "B2 B4 B6 B8 B10", stage="draw"))
    session, slow_player, away_states = await sim.get_session(), sim.get_current_user(), []
    for should_miss in (True, False, True, True):
        await (sim.expire_turn() if should_miss else sim.play_turn())
        away_states.append(session.is_away(slow_player.id))
        while sim.get_current_user() is not slow_player and not away_states[-1]:
            await sim.make_move()
    assert away_states == [False, False, False, True]


async def test_hand_command_in_moderator_pause_does_not_resume(sim):
    await sim.start_game("uno", clock="none")
    session = await pause_as_moderator(sim)
    await sim.slash(sim.ana, "hand")
    assert "A moderator paused" in get_text(sim.find_public("Resume"))
    await sim.tap_public(sim.ana, "Resume")
    assert session.table.stage.name == "playing"


@pytest.mark.parametrize(
    ("clock", "delay", "stage"),
    [
        ("60", 290, "playing"),
        ("60", 310, "paused"),
        ("60", 14 * 3600, "paused"),
        ("3600", 3500, "playing"),
        ("3600", 3700, "paused"),
    ],
)
async def test_resume_request_expires_after_five_minutes_or_one_turn(sim, clock, delay, stage):
    await sim.start_game("uno", clock=clock)
    session = await pause_as_moderator(sim)
    await sim.tap_public(sim.binh, "Resume")
    await sim.env.advance_time(delay)
    await sim.tap_public(sim.ana, "Resume")
    assert session.table.stage.name == stage
    if stage == "paused":
        assert [ping.ping_user_ids for ping in sim.get_pings(sim.binh)] == [[sim.binh.id]]
        await sim.env.advance_time(7 * DAY_SECONDS)
        assert session.table.stage.name == "paused"


async def test_continue_without_them_needs_48_hours_since_own_request(sim):
    await sim.start_game("phase10")
    session = await pause_as_moderator(sim)
    await sim.tap_public(sim.ana, "Resume")
    await sim.env.advance_time(DAY_SECONDS)
    await sim.tap_public(sim.binh, "Resume")
    await sim.env.advance_time(DAY_SECONDS + 60)
    for member in sim.seated_users:
        await sim.env.advance_time(600)
        await sim.send_tap(member, sim.find_public("Resume"), f"1:{session.id}::continue-without:")
        assert session.table.stage.name == "paused" and get_labels(sim.get_hand(member)) == ["Resume"]

    await sim.env.advance_time(2 * DAY_SECONDS - 60)
    await sim.tap_public(sim.binh, "Resume")
    assert get_labels(sim.get_hand(sim.binh)) == ["Resume"]
    await sim.env.advance_time(120)
    await sim.tap_in_hand(sim.binh, "Resume")
    assert "No answer in 48 hours from Ana" in get_text(sim.get_hand(sim.binh))
    await sim.tap_in_hand(sim.binh, "Continue without them")
    assert session.table.stage.name == "playing" and [seat.is_away for seat in session.table.seats] == [True, False]


async def test_repeated_resume_notifies_hourly_and_names_missing_players(sim):
    await sim.start_game("uno")
    await pause_as_moderator(sim)
    ping_ids = set()
    for _ in range(13):
        await sim.tap_public(sim.ana, "Resume")
        ping_ids.update(ping.id for ping in sim.get_pings(sim.binh))
        await sim.env.advance_time(301)
    assert len(ping_ids) == 2 and "Waiting for: Binh" in get_text(sim.get_hand(sim.ana))


async def test_winner_can_continue_without_losers_who_paused(sim):
    await sim.start_game("uno", user_count=3)
    await sim.play_until_all_moved()
    await sim.set_game_state(UnoTable("R1", "B1 B2 B3", "G1 G2 G3").state)
    await sim.tap_in_hand(sim.ana, "Red 1")
    await sim.slash(sim.binh, "table pause")
    await sim.tap_public(sim.citra, "Agree")
    for _ in range(2):
        await sim.env.advance_time(3 * DAY_SECONDS)
        await sim.tap_public(sim.ana, "Resume")
    await sim.tap_in_hand(sim.ana, "Continue without them")
    assert "Ana wins" in get_text(sim.find_public("Rematch"))


@pytest.mark.parametrize(("away_seconds", "stage"), [(290, "paused"), (301, "playing")])
async def test_resume_waits_for_away_player_for_five_minutes_of_play(sim, away_seconds, stage):
    await sim.start_game("phase10")
    await sim.apply_change(lambda draft: setattr(draft.table.seats[1], "away_since", draft.now - away_seconds))
    session = await pause_as_moderator(sim)
    await sim.env.advance_time(DAY_SECONDS)
    await sim.tap_public(sim.ana, "Resume")
    assert session.table.stage.name == stage


@pytest.mark.parametrize("has_threads", [True, False])
async def test_resume_with_participant_lobby_in_channel_succeeds(sim, has_threads):
    if not has_threads:
        use_threadless_channel(sim)
    await sim.start_game("phase10")
    session = await pause_as_moderator(sim)
    await sim.tap_public(sim.ana, "Resume")
    await sim.slash(sim.binh, "uno start")
    await sim.tap_public(sim.citra, "Join")
    await sim.tap(sim.binh, sim.get_pings(sim.binh)[0], "Resume")
    assert session.table.stage.name == "playing"


async def test_commands_with_unrelated_lobby_in_channel_reach_paused_game(sim):
    await sim.start_game("phase10", user_count=3)
    session = await pause_as_moderator(sim)
    await sim.slash(sim.users[3], "uno start")
    assert "Paused" in get_response_text(await sim.slash(sim.ana, "hand"))
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    for member in (sim.ana, sim.binh):
        await sim.run_and_confirm(member, "table end", "Abandon")
    assert session.table.has_ended and len(session.table.occupied_seats) == 2 and sim.find_public("Start")


async def test_stale_move_on_paused_table_reports_pause(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    move = get_moves(sim.get_hand(sim.ana))[0]["custom_id"]
    await pause_as_moderator(sim)
    await sim.send_tap(sim.ana, sim.get_hand(sim.ana), move)
    assert "The game is paused" in get_text(sim.get_hand(sim.ana))


async def test_untimed_turn_expires_after_two_days_across_restart(sim):
    await sim.open_lobby("uno")
    await sim.set_options(turn_seconds=None)
    await sim.tap_public(sim.ana, "Start")
    await sim.env.advance_time(DAY_SECONDS)
    await sim.restart()
    await sim.env.advance_time(DAY_SECONDS - 60)
    assert "ran out of time" not in get_text(sim.find_public("Details"))
    await sim.env.advance_time(61)
    assert "ran out of time" in get_text(sim.find_public("Details"))


@parametrize_games
async def test_paused_game_is_frozen_and_scored_after_30_days(sim, game):
    await sim.start_game(game)
    state = (await pause_as_moderator(sim)).table.progress.state
    await sim.env.advance_time(29 * DAY_SECONDS)
    assert (await sim.get_session()).table.progress.state == state
    await sim.env.advance_time(DAY_SECONDS + 1)
    assert "after 30 days" in get_text(sim.find_public("Rematch"))
    assert not sim.find_public("Resume")


async def test_resume_by_majority_restarts_play_and_pings_current_player(sim):
    await sim.start_game("phase10", user_count=3)
    member, other_member = sim.get_current_user(), sim.get_waiting_user()
    await pause_as_moderator(sim)
    assert "no seat" in get_response_text(await sim.tap_public(sim.users[5], "Resume"))
    for _ in range(2):
        await sim.tap_public(member, "Resume")
    assert "You are ready" in get_text(sim.get_hand(member)) and sim.get_pings(other_member)
    await sim.tap_public(other_member, "Resume")
    assert sim.get_current_user() is member
    await sim.env.advance_time(31)
    assert sim.get_pings(member)


async def test_resume_majority_excludes_leavers(sim):
    await sim.start_game("uno", user_count=5)
    session = await pause_as_moderator(sim)
    for member in sim.seated_users[:2]:
        await sim.tap_public(member, "Resume")
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    await sim.tap_public(sim.citra, "Resume")
    assert session.table.stage.name == "paused"
    await sim.run_and_confirm(sim.users[4], "table leave", "Yes, leave")
    assert session.table.stage.name == "playing"


async def test_resume_by_one_player_cannot_move_game_to_hidden_channel(sim):
    await sim.start_game("phase10")
    session, hidden_channel = await pause_as_moderator(sim), sim.guild.create_text_channel("hidden")
    await sim.tap(sim.ana, (await sim.ana.slash(hidden_channel, "table resume")).response, "Resume")
    await sim.tap(sim.binh, sim.get_pings(sim.binh)[0], "Resume")
    assert (session.table.stage.name, session.table.channel.id) == ("playing", sim.channel.id)


async def test_solo_game_has_no_timeout_and_pauses_silently_when_idle(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    session, hand = await sim.get_session(), sim.get_hand(sim.ana)
    step = session.table.progress.step_count
    await sim.env.advance_time(14 * 60)
    assert session.table.progress.step_count == step and len(sim.get_messages()) == 1
    await sim.env.advance_time(61)
    assert session.table.stage.name == "paused" and not any(message.ping_user_ids for message in sim.get_messages())
    await sim.tap(sim.ana, hand, "Draw from deck")
    assert session.table.stage.name == "playing" and session.table.progress.step_count == step + 1


async def test_solo_game_with_explicit_timeout_misses_turns(sim):
    await sim.open_lobby("phase10", user_count=1, computers=1)
    assert "No turn limit" in get_text(sim.find_public("Join"))
    await select_option(sim, (await sim.tap_public(sim.ana, "Options")).response, "60 seconds a turn")
    await sim.tap_public(sim.ana, "Start")
    await sim.expire_turn()
    assert (await sim.get_session()).table.seats[0].attendance.stand_in_turns == 1


@parametrize_games
async def test_pause_frees_channel_and_game_resumes_in_other_channel(sim, game):
    await sim.start_game(game)
    session = await pause_as_moderator(sim)
    state = session.table.progress.state
    await sim.slash(sim.citra, "uno start")
    other_channel = sim.guild.create_text_channel("quiet")
    assert "no paused game" in get_response_text(await sim.citra.slash(other_channel, "table resume"))
    offer = (await sim.ana.slash(other_channel, "table resume")).response
    assert "Binh" in get_text(offer)
    await sim.tap(sim.ana, offer, "Resume")
    assert other_channel.mention in get_text(sim.get_pings(sim.binh)[0]) and not sim.get_messages(channel=other_channel)
    await sim.tap(sim.binh, (await sim.binh.slash(other_channel, "table resume")).response, "Resume")
    assert (session.table.stage.name, session.table.progress.state) == ("playing", state)
    assert sim.find_public("My hand", other_channel)
    assert not sim.find_public("Resume")


async def test_resume_in_busy_channel_opens_thread(sim):
    await sim.start_game("phase10")
    session = await pause_as_moderator(sim)
    await sim.tap_public(sim.ana, "Resume")
    await sim.slash(sim.citra, "uno start")
    response = get_response_text(await sim.tap(sim.binh, sim.get_pings(sim.binh)[0], "Resume"))
    [thread] = sim.get_threads()
    assert thread.mention in response and sim.find_public("My hand", thread) and sim.find_public("Start")
    assert "Playing" in get_text(sim.find_public("Play next")) and session.table.stage.name == "playing"


async def test_solo_move_in_busy_channel_resumes_in_thread(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    hand = sim.get_hand(sim.ana)
    await sim.env.advance_time(16 * 60)
    await sim.slash(sim.citra, "uno start")
    await sim.tap(sim.ana, hand, "Draw from deck")
    [thread] = sim.get_threads()
    assert thread.mention in get_text(hand) and sim.find_public("My hand", thread)


async def test_resume_blocked_by_other_table_still_marks_player_ready(sim):
    use_threadless_channel(sim)
    await sim.start_game("phase10")
    session, other_channel = await pause_as_moderator(sim), sim.guild.create_text_channel("other")
    await sim.tap_public(sim.ana, "Resume")
    await sim.slash(sim.citra, "uno start", clock="86400")
    assert "Another table is in the way" in get_response_text(
        await sim.tap(sim.binh, sim.get_pings(sim.binh)[0], "Resume")
    )
    assert sim.find_public("Start") and not sim.get_pings(sim.binh)
    for member in sim.seated_users:
        await sim.tap(member, (await member.slash(other_channel, "table resume")).response, "Resume")
    assert (session.table.stage.name, session.table.channel.id) == ("playing", other_channel.id)


async def resume_without_citra(sim):
    session = await pause_as_moderator(sim)
    for member in (sim.ana, sim.binh):
        await sim.tap_public(member, "Resume")
    return session


async def test_leave_after_resume_without_player_counts_as_loss(sim):
    await sim.start_game("phase10", user_count=3)
    await sim.play_until_all_moved()
    session = await resume_without_citra(sim)
    for member in (sim.citra, sim.binh):
        await sim.run_and_confirm(member, "table leave", "Yes, leave")
    assert session.table.result.seats[2].rating_change < 0


async def test_absent_player_wins_when_others_leave_after_resume(sim):
    await sim.start_game("phase10", user_count=3)
    await sim.play_until_all_moved()
    session = await resume_without_citra(sim)
    for member in (sim.ana, sim.binh):
        await sim.run_and_confirm(member, "table leave", "Yes, leave")
    first, second, absent_seat = session.table.result.seats
    assert absent_seat.place == 1 and absent_seat.rating_change > 0 > first.rating_change + second.rating_change
