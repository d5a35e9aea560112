"""The bot is killed while it opens a thread for a table."""

import pytest

from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

OPENING_TEXT = "Opening a table"


def get_opening_previews(channel):
    return [message for message in channel.list_public() if OPENING_TEXT in message.text]


def get_threads(loopback):
    return [channel for channel in loopback.channels.values() if channel.parent]


def find_threads(loopback, label):
    return [thread for thread in get_threads(loopback) if thread.find_message(label)]


async def restart_bot(bot, loopback):
    await bot.kill()
    loopback.faults.clear()
    await bot.start()
    await bot.wait_until_connected()


async def start_solo_game(channel, player):
    await player.slash(channel, "uno start", computers=1)
    await player.tap(await wait_until(lambda: channel.find_message("Start")), "Start")
    await wait_until(lambda: channel.find_message("My hand"))


@pytest.mark.parametrize("route", ["post", "open_thread_from_message"])
async def test_start_killed_before_lobby_is_saved_leaves_no_preview(loopback, tmp_path, route):
    channel, ana, binh = await loopback.add_channel(), loopback.add_user("Ana"), loopback.add_user("Binh")
    expected_thread_count = int(route != "post")
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await ana.slash(channel, "uno start")
        loopback.faults.add(Fault(route, delay=60, after_effect=True))
        command = await binh.slash(channel, "uno start")
        await wait_until(lambda: get_opening_previews(channel))
        await wait_until(lambda: len(get_threads(loopback)) == expected_thread_count)
        await restart_bot(bot, loopback)
        await wait_until(lambda: not get_opening_previews(channel))
        await wait_until(lambda: not execute_sql(tmp_path / "cardtable.db", "SELECT 1 FROM thread_openings"))
    assert [thread.is_archived for thread in get_threads(loopback)] == [True] * expected_thread_count
    assert ["Ana" in message.text for message in channel.list_public()] == [True]
    # The kill left the command's deferred reply unanswered.
    await loopback.delete_message(command.message)


async def test_resume_killed_before_move_is_saved_leaves_one_preview(loopback, tmp_path):
    channel, ana, binh = await loopback.add_channel(), loopback.add_user("Ana"), loopback.add_user("Binh")
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await start_solo_game(channel, ana)
        await ana.slash(channel, "table pause")
        paused_table = await wait_until(lambda: channel.find_message("Resume"))
        await binh.slash(channel, "uno start")
        loopback.faults.add(Fault("open_thread_from_message", delay=60, after_effect=True))
        await ana.tap(paused_table, "Resume")
        [abandoned_thread] = await wait_until(lambda: get_threads(loopback))
        await restart_bot(bot, loopback)
        await ana.tap(paused_table, "Resume")
        [thread] = await wait_until(lambda: find_threads(loopback, "My hand"))
        await wait_until(lambda: not get_opening_previews(channel))
        await wait_until(lambda: not execute_sql(tmp_path / "cardtable.db", "SELECT 1 FROM thread_openings"))
    assert "Ana" in channel.messages[thread.id].text
    assert abandoned_thread.id not in channel.messages


async def test_start_killed_after_lobby_is_saved_keeps_preview(loopback, tmp_path):
    channel, ana, binh = await loopback.add_channel(), loopback.add_user("Ana"), loopback.add_user("Binh")
    database_path = tmp_path / "cardtable.db"
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        await ana.slash(channel, "uno start")
        loopback.faults.add(Fault("edit", status=503, times=None, channel_id=channel.id))
        await binh.slash(channel, "uno start")
        [thread] = await wait_until(lambda: find_threads(loopback, "Start"))
        await bot.kill()
        # This restores the row, as if the kill had come between the lobby's save and the row's deletion.
        execute_sql(
            database_path,
            "INSERT INTO thread_openings SELECT 'opening', guild_id, ?, id FROM tables WHERE channel_id = ?",
            channel.id,
            thread.id,
        )
        await bot.start()
        await wait_until(lambda: not execute_sql(database_path, "SELECT 1 FROM thread_openings"), timeout_seconds=60)
        assert [message.id for message in get_opening_previews(channel)] == [thread.id]
        loopback.faults.clear()
        await wait_until(lambda: "Binh" in channel.messages[thread.id].text)
    assert not thread.is_archived
