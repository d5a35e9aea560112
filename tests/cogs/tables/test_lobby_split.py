"""Lobby splitting, waiting lists and tables in threads."""

import pytest

from sessions.transitions.lobby_split import compute_table_sizes
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import select_option, use_threadless_channel
from tests.past_games import play_quick_win


async def open_large_lobby(sim, player_count, game="uno"):
    sim.users += [sim.add_user(f"Guest {index}") for index in range(player_count - len(sim.users))]
    await sim.open_lobby(game, user_count=player_count)
    return await sim.get_session()


async def test_start_in_busy_channel_opens_thread_with_updating_preview(sim):
    await sim.start_game("phase10")
    dewi, parent_channel = sim.users[3], sim.channel
    response = get_response_text(await sim.slash(sim.citra, "uno start"))
    [thread], preview = sim.get_threads(), sim.find_public("Join")
    assert thread.mention in response and thread.mention in get_text(preview)
    assert thread.mention in get_response_text(await sim.tap(dewi, preview, "Join"))
    assert "Citra, Dewi" in get_text(preview)

    sim.channel, sim.seated_users = thread, [sim.citra, dewi]
    await sim.tap_public(sim.citra, "Start")
    assert "Playing" in get_text(preview) and get_labels(preview) == ["Play next"]
    await sim.tap(dewi, sim.get_pings(dewi)[0], "My hand")
    await play_quick_win(sim)
    assert "wins!" in get_text(preview) and len(sim.get_messages(channel=parent_channel)) == 2

    await sim.env.advance_time(9 * 60)
    await sim.tap_public(dewi, "Rematch")
    await sim.env.advance_time(5 * 60)
    assert not sim.env.backend.channels[thread.id].thread_metadata.archived
    await sim.tap_public(dewi, "Leave")
    await sim.restart()
    await sim.env.advance_time(11 * 60)
    assert sim.env.backend.channels[thread.id].thread_metadata.archived


async def test_deleted_thread_preview_does_not_affect_game(sim):
    await sim.open_lobby("phase10")
    await sim.slash(sim.citra, "uno start", computers=1)
    sim.env.backend.delete_message(sim.channel.id, sim.get_messages()[-1].id)
    await sim.tap_public(sim.citra, "Start", sim.get_threads()[0])
    assert sim.find_public("My hand", sim.get_threads()[0]) and len(sim.get_messages()) == 1


@pytest.mark.parametrize(("player_count", "expected_sizes"), [(7, [4, 3]), (14, [5, 5, 4]), (60, [6] * 10)])
async def test_table_sizes_are_balanced(sim, player_count, expected_sizes):
    assert compute_table_sizes(sim.bot.services.tables.games["uno"], player_count) == expected_sizes


async def test_unseated_host_splits_14_players_and_mentions_each_once(sim):
    lobby = await open_large_lobby(sim, 15)
    for label in ("More options", "Table", "Host without a seat"):
        await sim.tap_in_hand(sim.ana, label)
    assert "People: 14" in get_text(sim.find_public("Join")) and "Ana taps Start to deal 3 tables" in get_text(
        sim.find_public("Join")
    )
    assert "Only the host" in get_response_text(await sim.tap_public(sim.binh, "Start"))
    await sim.tap_public(sim.ana, "Start")
    pings = [
        item
        for thread in sim.get_threads()
        for item in sim.get_messages(channel=thread)
        if "your table" in get_text(item)
    ]
    assert [len(item.ping_user_ids) for item in pings] == [5, 5, 4] and get_labels(pings[0]) == ["My hand"]
    assert sorted(user_id for item in pings for user_id in item.ping_user_ids) == [item.id for item in sim.users[1:]]
    assert lobby.table.stage.name == "closed" and len(sim.get_messages()) == 4


async def test_overflow_without_threads_waits_and_is_invited_to_rematch(sim):
    use_threadless_channel(sim)
    await open_large_lobby(sim, 7)
    latecomer = sim.seated_users.pop()
    assert "this kind of channel has none" in get_text(sim.get_messages(latecomer)[-1]) and "In line" in get_text(
        sim.find_public("Join")
    )
    assert "this kind of channel has none" in get_response_text(await sim.slash(latecomer, "phase10 start"))
    await sim.tap_public(sim.ana, "Start")
    spectator = sim.add_user("Watcher")
    await sim.tap_public(spectator, "Details")
    await sim.tap_in_hand(spectator, "Play next")
    await play_quick_win(sim)
    await sim.tap_public(sim.binh, "Rematch")
    [invitation] = sim.get_pings(latecomer)
    assert set(invitation.ping_user_ids) == {member.id for member in (*sim.users, spectator)} - {sim.binh.id}
    await sim.tap(latecomer, invitation, "Join")
    assert "Series wins, after game 1" in get_text(sim.find_public("Start")) and not sim.get_pings(latecomer)


async def test_lobby_split_on_thread_failure_plays_in_channel(sim):
    lobby = await open_large_lobby(sim, 14)
    sim.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    await sim.tap_public(sim.ana, "Start")
    assert (lobby.table.stage.name, len(lobby.table.occupied_seats), len(lobby.table.waitlist)) == ("playing", 5, 9)


async def test_vacated_seat_goes_to_first_waiting_player(sim):
    lobby = await open_large_lobby(sim, 7)
    await sim.tap_public(sim.binh, "Leave")
    assert lobby.find_seat(sim.users[6].id) == 5 and not lobby.table.waitlist


async def test_rematch_seats_waiting_player_first(sim):
    use_threadless_channel(sim)
    await open_large_lobby(sim, 7)
    latecomer = sim.seated_users.pop()
    await sim.tap_public(sim.ana, "Start")
    await play_quick_win(sim)
    await sim.tap_public(sim.ana, "Rematch")
    for member in (*sim.seated_users[1:], latecomer):
        await sim.tap_public(member, "Join")
    session = await sim.get_session()
    assert session.find_seat(latecomer.id) is not None and session.is_waiting(sim.seated_users[-1].id)


async def test_rematch_does_not_invite_banned_player(sim):
    await sim.start_game("uno", user_count=3)
    await play_quick_win(sim)
    await sim.slash(sim.add_user("Mod", manage_messages=True), "mod bar", player=sim.citra)
    await sim.tap_public(sim.ana, "Rematch")
    assert sim.get_pings(sim.binh) and not sim.get_pings(sim.citra)


async def test_start_with_unseated_host_needs_one_human(sim):
    await sim.open_lobby("uno", user_count=1, computers=2)
    panel = (await sim.tap_public(sim.ana, "Options")).response
    for label in ("More options", "Table", "Host without a seat"):
        await sim.tap(sim.ana, panel, label)
    assert "at least one person" in get_response_text(await sim.tap_public(sim.ana, "Start"))
    for member in (sim.binh, sim.citra):
        await sim.tap_public(member, "Join")
    await sim.tap_public(sim.ana, "Start")
    assert sim.find_public("My hand") and "Open" in get_labels((await sim.slash(sim.ana, "games")).response)


async def test_locked_large_lobby_shows_locked(sim):
    await open_large_lobby(sim, 8)
    await sim.apply_change(lambda draft: setattr(draft.table, "locked", True))
    assert "Locked" in get_text(sim.find_public("Join"))


async def test_quick_uno_for_six_halves_estimated_duration(sim):
    await sim.open_lobby("uno", user_count=6)
    assert "About 25 min" in get_text(sim.find_public("Join"))
    await select_option(sim, sim.get_hand(sim.ana), "First out wins")
    assert "About 9 min" in get_text(sim.find_public("Join"))
