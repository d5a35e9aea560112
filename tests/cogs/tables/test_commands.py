import pytest

from testkit.simulated_guild import get_labels, get_response_text, get_text

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


async def end_table(sim, member, ending_label):
    await sim.slash(member, "table end")
    return await sim.tap(member, sim.get_messages(member)[-1], ending_label)


@parametrize_games
async def test_lobby_shows_seats_and_estimated_duration(sim, game):
    await sim.open_lobby(game, computers=1)
    lobby = get_text(sim.find_public("Join"))
    assert all(expected in lobby for expected in ("About", "**Ana** · host", "Binh", "🤖 normal"))


async def test_lobby_buttons_add_and_remove_players_and_computers(sim):
    await sim.open_lobby("uno")
    await sim.tap_in_host_panel(sim.ana, "Add computer")
    assert "3 of 6" in get_text(sim.find_public("Join"))
    await sim.tap_in_host_panel(sim.ana, "Remove computer")
    await sim.tap_public(sim.binh, "Leave")
    assert "1 of 6" in get_text(sim.find_public("Join"))
    assert "no seat" in get_text(sim.get_messages(sim.binh)[-1])


@parametrize_games
async def test_join_reply_becomes_hand_on_start(sim, game):
    await sim.open_lobby(game)
    join_replies = [sim.get_hand(member) for member in sim.seated_users]
    await sim.tap_public(sim.ana, "Start")
    assert [sim.get_messages(member) for member in sim.seated_users] == [[reply] for reply in join_replies]
    assert sim.get_current_user()
    assert get_labels(sim.get_hand(sim.get_waiting_user())) == ["More"]


@parametrize_games
async def test_rules_command_uses_rules_of_channel_table(sim, game):
    house = await sim.read_response(sim.ana, f"{game} rules")
    await sim.open_lobby(game, rules="official")
    official = await sim.read_response(sim.ana, f"{game} rules")
    differences = {"uno": "Roulette", "phase10": "15"}
    assert differences[game] in official
    assert differences[game] not in house
    assert "Official" in await sim.read_response(sim.ana, "help")


async def test_start_options_set_phases_and_winner_rule(sim):
    await sim.start_game("phase10", phases=3, winner="lowest-total")
    rules = (await sim.get_session()).table.options.rules
    assert (len(rules.phases), rules.winner) == (3, "lowest-total")


async def test_table_show_reposts_table_above_hands(sim):
    await sim.start_game("uno")
    old_message = sim.find_public("My hand")
    await sim.slash(sim.citra, "table show")
    (table,) = sim.get_messages()
    assert table.id > old_message.id
    assert all(sim.get_hand(member).id > table.id for member in sim.seated_users)
    assert all(len(sim.get_messages(member)) == 1 for member in sim.seated_users)


@parametrize_games
async def test_score_now_with_agreement_records_result(sim, game):
    await sim.start_game(game)
    await end_table(sim, sim.ana, "Score it now")
    assert not sim.find_public("Rematch")
    await sim.tap_public(sim.binh, "Agree")
    assert "Scored as it stood" in get_text(sim.find_public("Rematch"))
    assert "cut short" in get_response_text(await sim.slash(sim.ana, "history"))


@parametrize_games
async def test_abandon_records_nothing_and_frees_channel(sim, game):
    await sim.start_game(game, user_count=1, computers=1)
    await end_table(sim, sim.ana, "Abandon")
    assert "Ana" not in get_text((await sim.slash(sim.ana, "leaderboard")).response)
    await sim.open_lobby(game)
    assert sim.find_public("Join")


async def test_finish_after_hand_deals_no_further_hand(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    await end_table(sim, sim.ana, "Finish after this hand")
    assert "last hand" in get_text(sim.find_public("My hand"))
    await sim.play_to_end()
    sheet, standings = sim.get_messages()
    assert "Hand 1" in get_text(sheet)
    assert "Rematch" in get_labels(standings)


@parametrize_games
async def test_table_after_restart_is_restored_with_working_buttons(sim, game):
    await sim.start_game(game, **({"phases": 1} if game == "phase10" else {}))
    for _ in range(3):
        await sim.make_move()
    state = (await sim.get_session()).table.progress.state
    await sim.restart()

    assert (await sim.get_session()).table.progress.state == state
    await sim.make_move()
    for member in sim.seated_users:
        await sim.tap_public(member, "My hand")
    assert await sim.play_to_end()
    assert get_text((await sim.slash(sim.ana, "leaderboard")).response).count("1 game") == 2
