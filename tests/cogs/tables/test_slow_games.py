import re

from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from tests.games.uno.support import UnoTable

HOUR_SECONDS = 3600


async def test_slow_lobby_stays_open_one_turn_and_estimates_days(sim):
    await sim.open_lobby("phase10", user_count=4, clock="86400")
    assert re.search(r"About \d\d days\n-# 24 hours a turn", get_text(sim.find_public("Join")))
    await sim.env.advance_time(23 * HOUR_SECONDS)
    assert sim.find_public("Join")
    await sim.env.advance_time(HOUR_SECONDS + 1)
    assert not sim.find_public("Join")


async def test_slow_turn_sends_one_reminder(sim):
    await sim.start_game("uno", clock="28800")
    member, reminder_ids = sim.get_current_user(), set()
    for hour in range(1, 8):
        await (sim.restart() if hour == 7 else sim.env.settle())
        await sim.env.advance_time(HOUR_SECONDS + 10)
        reminder_ids |= {message.id for message in sim.get_pings(member) if "runs out" in get_text(message)}
        assert len(reminder_ids) == (hour >= 6)


async def test_slow_game_in_repeatedly_archived_thread_finishes(sim):
    await sim.slash(sim.users[6], "phase10 start")
    await sim.slash(sim.ana, "uno start", clock="86400", rules="official")
    [sim.channel], sim.seated_users = sim.get_threads(), sim.users[:5]
    for member in sim.seated_users[1:]:
        await sim.tap_public(member, "Join")
    await sim.tap_public(sim.ana, "Start")
    session, thread_metadata = await sim.get_session(), sim.env.backend.channels[sim.channel.id].thread_metadata
    await sim.set_game_state(
        UnoTable("R1 R2 R3", "R4 R6 R8 B1", "R4 R6 R8 B2", "R9 R9 R0 B3", "R1 R2 R3 B4", ending="first-out").state
    )
    while not session.table.has_ended:
        await sim.env.advance_time(2 * HOUR_SECONDS)
        member = sim.seated_users[session.status.current_seat]
        await sim.tap(
            member, sim.get_pings(member)[-1] if sim.get_pings(member) else sim.find_public("My hand"), "My hand"
        )
        thread_metadata.archived = True
        sim.env.inject_error("PATCH", f"/channels/{sim.channel.id}/messages/*", status=400, code=50083)
        turn = session.status.turn_number
        while session.status.turn_number == turn and not session.table.has_ended:
            await sim.make_computer_move(sim.random)
        sim.env.backend.faults.clear()
    assert not any(seat.forfeited for seat in session.table.result.seats)
    assert sorted(len(message.ping_user_ids) for message in sim.get_messages()) == [0, 5]


async def test_games_command_lists_links_and_paginates_paused_games(sim):
    moderator, channels = sim.add_user("Mod", manage_messages=True), []
    for index in range(9):
        channels.append(sim.guild.create_text_channel(f"table-{index}"))
        sim.channel = channels[-1]
        await (sim.open_lobby if index == 6 else sim.start_game)("uno")
        if index < 6:
            await sim.slash(moderator, "table pause")
        while index > 6 and (sim.get_current_user() is sim.ana) != (index == 8):
            await sim.make_move()
    await sim.restart()
    sim.channel = sim.guild.create_text_channel("chat")
    assert "/games" in get_response_text(await sim.slash(sim.ana, "hand"))
    assert "no unfinished game" in get_response_text(await sim.slash(sim.citra, "games"))
    listing = (await sim.slash(sim.ana, "games")).response
    assert [button["url"].rpartition("/")[2] for button in get_buttons(listing)[:3]] == [
        str(channels[channel_index].id) for channel_index in (8, 7, 6)
    ]
    assert get_text(listing).splitlines()[1].startswith("**▶ Your turn") and get_labels(listing)[-1] == "Next (1/3)"

    paused_listing = (await sim.slash(sim.ana, "table resume")).response
    await sim.tap(sim.ana, paused_listing, "Next (1/2)")
    assert get_labels(paused_listing).count("Resume") == 2


async def test_finished_slow_game_thread_archives_after_one_turn(sim):
    await sim.open_lobby("phase10")
    await sim.slash(sim.citra, "uno start", clock="86400", computers=1)
    [thread] = sim.get_threads()
    await sim.tap_public(sim.citra, "Start", thread)
    sim.channel = thread
    await sim.run_and_confirm(sim.citra, "table end", "Score it now")
    thread_metadata = sim.env.backend.channels[thread.id].thread_metadata
    await sim.env.advance_time(12 * 3600)
    await sim.restart()
    await sim.env.advance_time(12 * 3600 - 60)
    assert not thread_metadata.archived
    await sim.env.advance_time(120)
    assert thread_metadata.archived
