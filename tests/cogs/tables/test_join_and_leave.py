"""Players joining and leaving, and deletion of a table's channel or guild."""

import pytest

from testkit.simulated_guild import get_labels, get_response_text, get_text

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


@parametrize_games
async def test_idle_lobby_closes_and_frees_channel(sim, game):
    await sim.open_lobby(game, user_count=1)
    await sim.env.advance_time(14 * 60)
    await sim.tap_public(sim.binh, "Join")
    await sim.env.advance_time(59 * 60)
    assert sim.find_public("Join")
    await sim.env.advance_time(61)
    assert "The lobby closed" in get_text(sim.get_messages()[-1])
    await sim.start_game(game)
    assert sim.get_current_user()


async def test_host_leave_transfers_host_to_next_player(sim):
    await sim.open_lobby("uno", user_count=3, computers=1)
    await sim.slash(sim.ana, "table leave")
    assert "**Binh** · host" in get_text(sim.find_public("Join"))
    assert "Only the host" in get_response_text(await sim.slash(sim.citra, "table kick", player=sim.binh))
    await sim.slash(sim.binh, "table kick", player=sim.citra)
    await sim.tap_public(sim.binh, "Leave")
    assert "Everyone left" in get_text(sim.get_messages()[-1])


async def test_table_leave_needs_confirmation_and_blocks_rejoin(sim):
    await sim.start_game("phase10", computers=1)
    await sim.run_and_confirm(sim.binh, "table leave", "Cancel")
    assert len((await sim.get_session()).table.occupied_seats) == 2
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    spectator_view = (await sim.tap_public(sim.binh, "My hand")).response
    session = await sim.get_session()
    assert "Take over from Chip" not in get_labels(spectator_view)
    stale_custom_id = f"1:{session.id}::take-over:{min(session.table.computer_seats)}"
    assert "already had" in get_response_text(await sim.send_tap(sim.binh, spectator_view, stale_custom_id))


@parametrize_games
async def test_take_over_of_computer_seat_is_unrated(sim, game):
    await sim.start_game(game, computers=1)
    session, second_requester = await sim.get_session(), sim.users[3]
    offers = [(await sim.tap_public(member, "My hand")).response for member in (sim.citra, second_requester)]
    await sim.tap(sim.citra, offers[0], "Take over from Chip")
    for member in sim.seated_users:
        await sim.tap_public(member, "Agree")
    assert "no longer" in get_response_text(await sim.tap(second_requester, offers[1], "Take over from Chip"))
    sim.seated_users.append(sim.citra)
    while sim.get_current_user() is not sim.citra:
        await sim.make_move()
    assert get_labels(sim.get_hand(sim.citra))
    await sim.run_and_confirm(sim.add_user("Mod", manage_messages=True), "table end", "Score it now")
    assert [seat.contested for seat in session.table.result.seats] == [True, False, True]


async def test_game_after_last_human_leaves_is_finished_by_computers(sim):
    await sim.start_game("uno", user_count=1, computers=2)
    await sim.run_and_confirm(sim.ana, "table leave", "Yes, leave")
    assert "**3**. **Ana** · left the game" in get_text(sim.find_public("Rematch"))


@pytest.mark.parametrize("deleted_resource", ["channel", "thread", "thread's channel", "server"])
async def test_table_closes_when_channel_or_guild_is_deleted(sim, deleted_resource):
    backend, parent = sim.env.backend, sim.channel
    if deleted_resource.startswith("thread"):
        backend.create_thread(parent.id, "game", sim.ana.id)
        await sim.env.settle()
        (sim.channel,) = parent.threads
    await sim.start_game("uno")
    session = await sim.get_session()
    if deleted_resource == "server":
        backend.remove_guild(sim.guild.id)
    else:
        backend.delete_channel(sim.channel.id if deleted_resource == "thread" else parent.id)
    await sim.env.settle()
    assert (session.table.stage.name, session.table.stage.reason, session.table.result) == ("closed", "gone", None)
