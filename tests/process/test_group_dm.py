"""Games in a group DM of three users, one of whom has installed the app."""

from random import Random

import pytest

from testkit.game_driver import GameDriver
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql


def get_table_messages(channel):
    return [message for message in channel.list_public() if message.find_button("My hand") and not message.content]


@pytest.fixture
def game_driver(loopback):
    members = [loopback.add_user(name, has_installed=name == "Ana") for name in ("Ana", "Binh", "Citra")]
    return GameDriver(loopback, loopback.add_dm(), members, Random(1))


@pytest.mark.parametrize(("game", "options"), [("uno", {}), ("phase10", {"phases": 1})])
async def test_dm_game_finishes_through_kill_idle_time_and_deleted_table(
    loopback, game_driver, tmp_path, game, options
):
    channel, binh, options = game_driver.channel, game_driver.users[1], options | {"clock": "none"}

    async def play_moves(move_count):
        target_count = len(game_driver.accepted_moves) + move_count
        await game_driver.play(
            game,
            options,
            lambda: len(game_driver.accepted_moves) >= target_count and len(get_table_messages(channel)) == 1,
        )
        assert not channel.find_message("Rematch")

    async with BotProcess(loopback, tmp_path, SECONDS_SKIPPED="0") as bot:
        await bot.wait_until_connected()
        await play_moves(3)
        await bot.kill()
        await bot.start()
        await bot.wait_until_connected()
        await binh.tap(get_table_messages(channel)[0], "My hand")
        await play_moves(3)
        await bot.advance_time(20 * 60)
        assert not get_table_messages(channel) and "the game waits for you" in channel.find_message("Resume").text
        await binh.tap(channel.find_message("Resume"), "Resume")
        await wait_until(lambda: get_table_messages(channel) and not channel.find_message("Resume"))
        await play_moves(3)
        await loopback.delete_message(get_table_messages(channel)[0])
        await play_moves(3)
        await game_driver.play(game, options)
        await wait_until(lambda: not get_table_messages(channel))
        assert "Traceback" not in bot.output
    assert execute_sql(tmp_path / "cardtable.db", "SELECT guild_id, game FROM results") == [(channel.id, game)]
    assert not {"post", "edit", "delete", "list_messages"}.intersection(call.route for call in loopback.calls)


async def test_shutdown_leaves_dm_table_showing_paused(loopback, game_driver, tmp_path):
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        assert "integration_type=1" in await wait_until(lambda: "integration_type" in bot.output and bot.output)
        await game_driver.play("uno", {}, lambda: game_driver.accepted_moves)
        assert await bot.stop() == 0
    assert not get_table_messages(game_driver.channel) and game_driver.channel.find_message("Resume")


async def test_stored_bot_dm_game_with_has_bot_true_continues_through_tokens(loopback, tmp_path):
    channel, ana = loopback.add_dm(is_group=False), loopback.add_user("Ana", has_installed=True)
    channel.has_mutual_guild = False
    game_driver, database_path = GameDriver(loopback, channel, [ana], Random(1)), tmp_path / "cardtable.db"
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await game_driver.play("uno", {}, lambda: game_driver.accepted_moves)
        await bot.kill()
        # Earlier releases stored `has_bot` as true in the bot's DM.
        [(snapshot,)] = execute_sql(database_path, "SELECT snapshot FROM tables")
        assert b'"has_bot":false' in snapshot
        old_snapshot = snapshot.replace(b'"has_bot":false', b'"has_bot":true')
        execute_sql(database_path, "UPDATE tables SET snapshot = ?", old_snapshot)
        await bot.start()
        await bot.wait_until_connected()
        await ana.tap(get_table_messages(channel)[0], "My hand")
        await game_driver.play("uno", {})
    assert execute_sql(database_path, "SELECT guild_id, game FROM results") == [(channel.id, "uno")]
    assert not {"post", "edit", "delete", "list_messages"}.intersection(call.route for call in loopback.calls)
