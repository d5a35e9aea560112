"""Tables in a group DM, where the bot can send messages only through interaction tokens."""

from copy import copy

import pytest

from sessions.state.stages import PauseReason
from testkit.simulated_guild import get_buttons, get_labels, get_moves, get_response_text, get_text
from tests.cogs.support import trigger_binh_knock_out
from tests.process.database_access import execute_sql

MINUTE_SECONDS = 60


def get_table_messages(sim):
    return [message for message in sim.get_messages() if "My hand" in get_labels(message) and not message.content]


async def advance_minutes(sim, minutes):
    await sim.env.advance_time(minutes * MINUTE_SECONDS)


async def open_menu(sim, member):
    await sim.read_details(member)
    await sim.tap(member, sim.get_messages(member)[-1], "Menu")
    return sim.get_messages(member)[-1]


async def start_three_player_game(sim, game, **options):
    await sim.start_game(game, user_count=3, **options)


@pytest.mark.parametrize(("game", "options"), [("uno", {}), ("phase10", {"phases": 2})])
async def test_dm_game_and_rematch_count_only_in_that_dm(dm_sim, game, options):
    await start_three_player_game(dm_sim, game, computers=1, **options)
    assert get_table_messages(dm_sim)[0].attachments
    assert "wins" in get_text(await dm_sim.play_to_end()) and not get_table_messages(dm_sim)
    assert "Binh" in get_text((await dm_sim.slash(dm_sim.ana, "leaderboard")).response)
    guild_result = await dm_sim.ana.slash(dm_sim.guild.channels["cards"], "leaderboard")
    assert "Binh" not in get_text(guild_result.response)
    assert execute_sql(dm_sim.database_path, "SELECT guild_id FROM results") == [(dm_sim.channel.id,)]
    assert not execute_sql(dm_sim.database_path, "SELECT 1 FROM servers WHERE guild_id = ?", dm_sim.channel.id)
    await dm_sim.tap_public(dm_sim.binh, "Rematch")
    await dm_sim.tap_public(dm_sim.citra, "Join")
    await dm_sim.tap_public(dm_sim.binh, "Start")
    assert len(get_table_messages(dm_sim)) == 1 and dm_sim.find_public("Rematch")


async def test_dm_table_stays_current_through_one_hour_of_hand_taps(dm_sim):
    await start_three_player_game(dm_sim, "phase10", clock="none")
    session = await dm_sim.get_session()
    for _ in range(20):
        await advance_minutes(dm_sim, 3)
        member = dm_sim.users[session.status.current_seat]
        if not get_moves(dm_sim.get_hand(member)):
            await dm_sim.tap(member, dm_sim.get_pings(member)[-1], "My hand")
        turn = session.status.turn_number
        while session.status.turn_number == turn:
            await dm_sim.make_computer_move(dm_sim.random)
        [table] = get_table_messages(dm_sim)
        assert f"**{dm_sim.users[session.status.current_seat].name}** to play" in get_text(table)


@pytest.mark.parametrize("tap_target", ["table", "hand", "command"])
async def test_idle_dm_table_pauses_and_any_tap_resumes(dm_sim, tap_target):
    await start_three_player_game(dm_sim, "uno", clock="none")
    session, member = await dm_sim.get_session(), dm_sim.get_current_user()
    await advance_minutes(dm_sim, 20)
    assert not get_table_messages(dm_sim) and "the game waits for you" in get_text(dm_sim.find_public("Resume"))
    step = session.table.progress.step_count
    if tap_target == "table":
        await dm_sim.tap_public(member, "Resume")
        assert not dm_sim.find_public("Resume")
    elif tap_target == "hand":
        await dm_sim.make_move()
        assert session.table.progress.step_count > step
    else:
        await dm_sim.slash(dm_sim.ana, "hand")
    assert len(get_table_messages(dm_sim)) == 1 and session.table.is_live


async def test_spectator_tap_does_not_resume_dm_game(dm_sim):
    await start_three_player_game(dm_sim, "uno")
    await dm_sim.restart()
    await dm_sim.read_details(dm_sim.users[3])
    assert dm_sim.find_public("Resume") and not get_table_messages(dm_sim)


async def test_timed_dm_game_after_crash_resumes_on_majority_without_timeouts(dm_sim):
    await start_three_player_game(dm_sim, "uno")
    [table] = get_table_messages(dm_sim)
    await dm_sim.restart()
    await advance_minutes(dm_sim, 50)
    await dm_sim.tap(dm_sim.citra, table, "My hand")
    session = await dm_sim.get_session()
    assert not session.table.is_live
    await dm_sim.tap_public(dm_sim.ana, "Resume")
    assert len(get_table_messages(dm_sim)) == 1 and session.table.is_live
    assert not any(seat.attendance.stand_in_turn_numbers for seat in session.table.seats)
    assert session.table.deadline == pytest.approx(dm_sim.env.now().timestamp() + MINUTE_SECONDS, abs=2)


async def test_stale_dm_table_after_crash_is_deleted_on_first_tap(dm_sim):
    await start_three_player_game(dm_sim, "uno")
    [old_message] = get_table_messages(dm_sim)
    await dm_sim.restart()
    await dm_sim.make_move()
    await dm_sim.tap(dm_sim.binh, old_message, "My hand")
    [table] = get_table_messages(dm_sim)
    assert table.id != old_message.id and "More" in get_labels(dm_sim.get_hand(dm_sim.binh))


async def test_notified_dm_player_times_out_normally(dm_sim):
    await start_three_player_game(dm_sim, "uno")
    member = dm_sim.get_current_user()
    await dm_sim.env.advance_time(31)
    assert dm_sim.get_pings(member)
    await dm_sim.env.advance_time(30)
    session = await dm_sim.get_session()
    assert session.table.seats[session.find_seat(member.id)].attendance.consecutive_misses == 1


async def test_expired_dm_lobby_shows_closed_at_once_or_on_next_tap(dm_sim):
    await dm_sim.open_lobby("uno", user_count=1)
    await advance_minutes(dm_sim, 14)
    assert not dm_sim.find_public("Join")
    await dm_sim.open_lobby("uno", user_count=2)
    await advance_minutes(dm_sim, 61)
    await dm_sim.restart()
    assert "is over" in get_response_text(await dm_sim.tap_public(dm_sim.citra, "Join")) and not dm_sim.find_public(
        "Join"
    )
    assert not execute_sql(dm_sim.database_path, "SELECT 1 FROM posts")


async def test_undelivered_dm_result_is_shown_on_next_tap(dm_sim):
    await start_three_player_game(dm_sim, "uno", clock="none")
    await advance_minutes(dm_sim, 31 * 24 * 60)
    await dm_sim.restart()
    await dm_sim.tap_public(dm_sim.binh, "Resume")
    assert dm_sim.find_public("Rematch") and not dm_sim.find_public("Resume")
    await dm_sim.read_details(dm_sim.binh)
    assert sum("Rematch" in get_labels(message) for message in dm_sim.get_messages()) == 1


async def test_dm_menu_replaces_slash_commands(dm_sim):
    await start_three_player_game(dm_sim, "uno")
    await dm_sim.play_until_all_moved()
    binh = dm_sim.binh
    for label, expected in (
        ("Rules", "rules"),
        ("🏆 Leaderboard", "No Mercy"),
        ("Settings", "Your settings"),
        ("📅 Daily deal", "No Mercy"),
    ):
        menu_message = await open_menu(dm_sim, binh)
        await dm_sim.tap(binh, menu_message, label)
        assert expected in get_text(menu_message)
    [old_message] = get_table_messages(dm_sim)
    await dm_sim.tap(binh, await open_menu(dm_sim, binh), "Show the table")
    assert [message.id > old_message.id for message in get_table_messages(dm_sim)] == [True]
    await dm_sim.tap(binh, await open_menu(dm_sim, binh), "Pause")
    await dm_sim.tap_public(dm_sim.citra, "Agree")
    await dm_sim.tap(binh, menu_message := await open_menu(dm_sim, binh), "End")
    assert "Abandon" in get_labels(menu_message)
    await dm_sim.tap(binh, menu_message := await open_menu(dm_sim, binh), "Leave")
    await dm_sim.tap(binh, menu_message, "Yes, leave")
    assert (await dm_sim.get_session()).find_seat(binh.id) is None
    await dm_sim.tap(binh, menu_message := await open_menu(dm_sim, binh), "Forget me")
    await dm_sim.tap(binh, menu_message, "Yes, forget me")
    assert not execute_sql(dm_sim.database_path, "SELECT 1 FROM players WHERE user_id = ?", binh.id)


async def test_more_screen_offers_install_link_only_without_app(dm_sim):
    await start_three_player_game(dm_sim, "phase10")
    links = []
    for member in (dm_sim.ana, dm_sim.binh):
        await dm_sim.tap_in_hand(member, "More")
        links.append([button["url"] for button in get_buttons(dm_sim.get_hand(member)) if "url" in button])
    assert not links[0] and "integration_type=1" in links[1][0] and "scope=applications.commands" in links[1][0]


async def test_more_screen_in_guild_with_bot_has_no_menu(sim):
    await sim.start_game("uno")
    await sim.tap_in_hand(sim.binh, "More")
    assert not {"Menu", "Get the app"}.intersection(get_labels(sim.get_hand(sim.binh)))


async def test_dm_refuses_long_timeouts_threads_and_events(dm_sim):
    ana = dm_sim.ana
    assert "5 minutes at most" in get_response_text(await dm_sim.slash(ana, "uno start", clock="900"))
    assert "server that has added me" in get_response_text(await dm_sim.slash(ana, "event start", name="Cup"))
    assert "/event" not in await dm_sim.read_response(ana, "help")
    await dm_sim.open_lobby("uno", user_count=3)
    assert "server that has added me" in get_response_text(await dm_sim.slash(ana, "phase10 start"))
    await dm_sim.tap_in_host_panel(ana, "More options")
    await dm_sim.tap_in_hand(ana, "Clock")
    assert "'300'" in str(dm_sim.get_hand(ana).components) and "3600" not in str(dm_sim.get_hand(ana).components)
    session = await dm_sim.get_session()
    assert "5 minutes" in get_response_text(
        await dm_sim.send_tap(ana, dm_sim.get_hand(ana), f"1:{session.id}::set:clock", "3600")
    )
    await dm_sim.tap_public(ana, "Start")
    await dm_sim.slash(ana, "hand")
    await trigger_binh_knock_out(dm_sim)
    assert "place 3" in get_text(dm_sim.get_hand(dm_sim.binh)) and "Play again" not in get_labels(
        dm_sim.get_hand(dm_sim.binh)
    )


async def test_dm_daily_can_be_played_and_shared(dm_sim):
    await dm_sim.slash(dm_sim.ana, "daily", game="uno")
    dm_sim.seated_users = [dm_sim.ana]
    while dm_sim.get_current_user():
        await dm_sim.make_move()
    await dm_sim.tap_in_hand(dm_sim.ana, "Share")
    shared = dm_sim.get_messages()[-1]
    assert "daily" in get_text(shared)
    [label] = get_labels(shared)
    await dm_sim.tap(dm_sim.binh, shared, label)
    await dm_sim.tap_in_hand(dm_sim.binh, "Play")
    assert get_moves(dm_sim.get_hand(dm_sim.binh)) and "daily" in get_text(dm_sim.get_messages()[-1])


async def test_bot_dm_plays_computers_and_lists_all_games(dm_sim):
    await start_three_player_game(dm_sim, "phase10")
    await dm_sim.ana.slash(dm_sim.guild.channels["cards"], "uno start")
    ana = dm_sim.ana.user
    bot_dm_sim = copy(dm_sim)
    bot_dm_sim.channel, bot_dm_sim.seated_users = ana.dm_channel, [ana]
    await ana.slash("uno start")
    await bot_dm_sim.tap_public(ana, "Start")
    listing_text = str((await ana.slash("games")).response.components)
    for link_path in (f"@me/{dm_sim.channel.id}", f"{dm_sim.guild.id}/", f"@me/{ana.dm_channel.id}"):
        assert link_path in listing_text
    assert "in a DM" not in get_response_text(await dm_sim.ana.slash(dm_sim.guild.channels["cards"], "games"))
    await ana.slash("hand")
    assert await bot_dm_sim.play_to_end()
    assert "Review" in get_response_text(await bot_dm_sim.tap(ana, bot_dm_sim.get_hand(ana), "Review"))
    for command, expected in (("stats", "of 1"), ("history", "No Mercy"), ("help", "Cardtable"), ("daily", "aily")):
        assert expected in get_text((await ana.slash(command)).response)
    assert "Server settings" not in get_labels((await ana.slash("settings")).response)
    await bot_dm_sim.tap(ana, (await ana.slash("forget-me")).response, "Yes, forget me")
    assert not execute_sql(dm_sim.database_path, "SELECT 1 FROM players WHERE user_id = ?", ana.id)


@pytest.mark.parametrize("seat_indexes", [(0, 1, 2), (4, 3, 2)])
async def test_dm_game_out_of_follow_ups_resumes_when_majority_taps(dm_sim, seat_indexes):
    await dm_sim.start_game("uno", user_count=5)
    await dm_sim.restart()
    await dm_sim.tap(dm_sim.citra, get_table_messages(dm_sim)[0], "My hand")
    for member in (dm_sim.ana, dm_sim.binh):
        await dm_sim.tap_public(member, "Resume")
    session = await dm_sim.get_session()
    assert session.table.is_live
    await advance_minutes(dm_sim, 30)
    assert any(seat.attendance.stand_in_turn_numbers for seat in session.table.seats)
    for seat_index in seat_indexes:
        assert session.table.is_paused_for(PauseReason.UNREACHABLE)
        await dm_sim.tap_public(dm_sim.seated_users[seat_index], "Resume")
    assert session.table.is_live and len(get_table_messages(dm_sim)) == 1


async def test_details_of_paused_dm_game_keep_newer_lobby(dm_sim):
    await start_three_player_game(dm_sim, "uno", clock="none")
    await advance_minutes(dm_sim, 20)
    await dm_sim.open_lobby("phase10")
    await dm_sim.read_details(dm_sim.citra)
    assert dm_sim.find_public("Join") and dm_sim.find_public("Resume")


async def test_resume_in_busy_dm_is_refused_with_advice(dm_sim):
    await start_three_player_game(dm_sim, "uno", clock="none")
    await advance_minutes(dm_sim, 20)
    await dm_sim.slash(dm_sim.users[4], "phase10 start")
    assert "Tap **Resume** once it has ended" in get_response_text(await dm_sim.tap_public(dm_sim.binh, "Resume"))
