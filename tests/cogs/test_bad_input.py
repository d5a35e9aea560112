import re

import pytest
from discord import PermissionOverwrite

from testkit import scripted_player
from testkit.simulated_guild import disable_turn_timeout, get_buttons, get_moves, get_response_text, get_text

parametrize_games = pytest.mark.parametrize("game", ["uno", "phase10"])


@pytest.fixture
def run_without_changes(sim):
    """Return a function that awaits `action`, asserts no table row changed, and returns the reply."""

    async def run_action(action):
        database = sim.bot.database
        before = await database.read("SELECT * FROM tables")
        result = await action
        assert await database.read("SELECT * FROM tables") == before
        return get_response_text(result)

    return run_action


@parametrize_games
async def test_move_out_of_turn_is_refused(sim, run_without_changes, game):
    await sim.start_game(game)
    move, waiting_player = get_moves(sim.get_hand(sim.get_current_user()))[0], sim.get_waiting_user()
    reply = await run_without_changes(sim.send_tap(waiting_player, sim.get_hand(waiting_player), move["custom_id"]))
    assert re.search(r"⚠️.*turn", reply)


@parametrize_games
async def test_move_by_unseated_user_is_refused(sim, run_without_changes, game):
    await sim.start_game(game)
    move = get_moves(sim.get_hand(sim.get_current_user()))[0]
    assert "no seat" in await run_without_changes(
        sim.send_tap(sim.citra, sim.find_public("My hand"), move["custom_id"])
    )


@parametrize_games
async def test_tap_on_stale_hand_refreshes_it(sim, run_without_changes, game):
    await sim.start_game(game)
    member = sim.get_current_user()
    old_message = sim.get_hand(member)
    # Expire the hand's token, so that the bot cannot delete the message.
    await sim.apply_change(disable_turn_timeout)
    await sim.env.advance_time(16 * 60)
    await sim.slash(member, "hand")
    step = (await sim.get_session()).table.progress.step_count
    while (await sim.get_session()).table.progress.step_count == step:
        await sim.make_move()
    newer = sim.get_hand(member)

    assert "old hand" in await run_without_changes(
        sim.tap(member, old_message, custom_id=get_moves(old_message)[0]["custom_id"])
    )
    assert scripted_player.list_moves(old_message.components) == scripted_player.list_moves(newer.components)
    assert sim.get_messages(member) == [old_message]


@parametrize_games
@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "nonsense",
        "2:{table}::hand:",
        "1:{table}::dance:",
        "1:{table}::m:?",
        "1:{table}::agree:²",
        "1:{table}::propose:x",
    ],
)
async def test_malformed_custom_id_is_refused(sim, run_without_changes, game, custom_id):
    await sim.start_game(game)
    member, custom_id = sim.get_current_user(), custom_id.format(table=(await sim.get_session()).id)
    assert "not one that I understand" in await run_without_changes(
        sim.send_tap(member, sim.get_hand(member), custom_id)
    )


async def test_button_from_other_guild_finds_no_table(sim, run_without_changes):
    await sim.open_lobby("uno")
    join_custom_id = get_buttons(sim.find_public("Join"))[0]["custom_id"]
    other_guild = sim.env.create_guild("Elsewhere")
    stranger = other_guild.add_member(sim.env.create_user("Stranger"))
    message = (await stranger.slash(other_guild.create_text_channel("general"), "help")).response
    assert "no longer exists" in await run_without_changes(sim.send_tap(stranger, message, join_custom_id))


async def test_start_in_busy_channel_names_missing_thread_permission(sim, run_without_changes):
    overwrites = {sim.guild.default_role: PermissionOverwrite(create_public_threads=False)}
    sim.channel = sim.guild.create_text_channel("plain", overwrites=overwrites)
    await sim.open_lobby("uno")
    assert "Create Public Threads" in await run_without_changes(sim.slash(sim.citra, "phase10 start"))


async def test_add_computer_to_full_lobby_is_refused(sim, run_without_changes):
    await sim.open_lobby("uno", user_count=6)
    custom_id = f"1:{(await sim.get_session()).id}::add-computer:"
    assert "full" in await run_without_changes(sim.send_tap(sim.ana, sim.find_public("Join"), custom_id))


async def test_start_by_non_host_is_refused(sim, run_without_changes):
    await sim.open_lobby("uno")
    assert "Only the host" in await run_without_changes(sim.tap_public(sim.binh, "Start"))


@pytest.mark.parametrize("command", ["hand", "table show", "table end", "table leave", "table pause"])
async def test_table_command_without_table_is_refused(sim, run_without_changes, command):
    assert "no table in this channel" in await run_without_changes(sim.slash(sim.ana, command))


@parametrize_games
async def test_name_with_mentions_and_markdown_is_escaped(sim, game):
    sim.users[0] = sim.ana = sim.add_user("@everyone **x")
    await sim.start_game(game)
    await sim.play_until_all_moved()
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    await sim.slash(sim.ana, "leaderboard")

    bodies = [str(request.json) for request in sim.env.http_requests if "components" in str(request.json)]
    assert all("'parse': []" in body for body in bodies)
    contents = [content for body in bodies for content in re.findall(r"'content': '(.*?)'[,}]", body)]
    assert contents and not any("@everyone" in content or " **x" in content for content in contents)
    assert "@\u200beveryone \\*\\*x" in get_text(sim.get_messages()[-1])


async def test_details_of_closed_lobby_report_closed(sim):
    await sim.open_lobby("uno")
    table_id = (await sim.get_session()).id
    await sim.slash(sim.ana, "table end")
    assert "closed" in get_response_text(await sim.send_tap(sim.ana, sim.get_messages()[0], f"1:{table_id}::details:"))
