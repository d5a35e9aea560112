"""The bot as a subprocess: SIGKILL, SIGTERM, a second instance and a full disk."""

import asyncio
import re
import resource
import sys
from random import Random

import pytest

from testkit.game_driver import GameDriver
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql, load_saved_table


async def create_game_driver(discord, *names):
    return GameDriver(discord, await discord.add_channel(), [discord.add_user(name) for name in names], Random(1))


def find_hand_with_button(game_driver, label):
    hands = ((member, game_driver.get_hand(member.id)) for member in game_driver.users)
    return next(((member, hand) for member, hand in hands if hand and hand.find_button(label)), None)


async def play_until_offered(discord, label, game, **options):
    """Play games until a hand has a button with `label`, and return that game's driver."""
    game_driver = await create_game_driver(discord, "Ana", "Binh")
    await asyncio.wait_for(
        game_driver.play(game, options, stop_condition=lambda: find_hand_with_button(game_driver, label)), 60
    )
    return (
        game_driver
        if find_hand_with_button(game_driver, label)
        else await play_until_offered(discord, label, game, **options)
    )


async def test_kill_mid_stack_or_lay_down_changes_only_deadlines(loopback, tmp_path):
    path = tmp_path / "cardtable.db"
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        stack_driver, lay_down_driver = await asyncio.gather(
            play_until_offered(loopback, "Take", "uno"), play_until_offered(loopback, "Other ways", "phase10")
        )
        await (member_and_hand := find_hand_with_button(lay_down_driver, "Other ways"))[0].tap(
            member_and_hand[1], "Other ways"
        )
        await wait_until(lambda: find_hand_with_button(lay_down_driver, "Back"))
        await bot.kill()
        before = [load_saved_table(path, game_driver.channel) for game_driver in (stack_driver, lay_down_driver)]
        assert before[0].progress.state.stack
        expired_snapshot_sql = "json_set(CAST(snapshot AS TEXT), '$.stage.deadline', 1)"
        execute_sql(path, f"UPDATE tables SET snapshot = CAST({expired_snapshot_sql} AS BLOB)")

        await bot.start()
        await bot.wait_until_connected()
        for game_driver, old in zip((stack_driver, lay_down_driver), before, strict=True):
            ping = await wait_until(
                lambda game_driver=game_driver: next(
                    (message for message in game_driver.channel.list_public() if message.pinged_ids), None
                )
            )
            table = load_saved_table(path, game_driver.channel)
            assert (table.progress.state, table.seats) == (old.progress.state, old.seats)
            assert int(re.search(r"You have (\d+) seconds", ping.text)[1]) >= 45

        member, hand = find_hand_with_button(stack_driver, "Take")
        await member.tap(hand, "Take")
        assert load_saved_table(path, stack_driver.channel).progress.step_count == before[0].progress.step_count + 1
        member, hand = find_hand_with_button(lay_down_driver, "Back")
        await member.tap(hand, "Back")
        await member.tap((await wait_until(lambda: find_hand_with_button(lay_down_driver, "Lay down")))[1], "Lay down")
        assert load_saved_table(path, lay_down_driver.channel).progress.step_count == before[1].progress.step_count + 1


async def test_second_process_is_refused_while_database_stays_readable(loopback, tmp_path):
    async with BotProcess(loopback, tmp_path) as first:
        await first.wait_until_connected()
        async with BotProcess(loopback, tmp_path) as second:
            assert await second.wait_for_exit() == 1
        [message] = second.output.splitlines()
        assert message.startswith("Another Cardtable is already running on the database at cardtable.db")
        assert loopback.gateway.identify_count == 1
        assert execute_sql(tmp_path / "cardtable.db", "PRAGMA integrity_check") == [("ok",)]


async def test_sigterm_with_unresponsive_discord_exits_cleanly(loopback, tmp_path):
    channel, ana = await loopback.add_channel(), loopback.add_user("Ana")
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        loopback.faults.add(Fault(delay=60, after_effect=True, times=None))
        await ana.slash(channel, "uno start")
        loopback.gateway.pause_reading()
        assert await bot.stop() == 0
    # After the shutdown timeout, the process would have logged another line.
    assert bot.output.splitlines()[-1] == next(line for line in bot.output.splitlines() if "integration_type" in line)
    assert load_saved_table(tmp_path / "cardtable.db", channel).stage.name == "lobby"


async def test_sigterm_does_not_wait_for_blocked_thread():
    program = """
import asyncio, os, signal, threading
from bot import process

async def work():
    os.kill(os.getpid(), signal.SIGTERM)
    await asyncio.to_thread(threading.Event().wait)

process._SHUTDOWN_TIMEOUT_SECONDS = 0.1
process.run_until_stopped(work())
"""
    child = await asyncio.create_subprocess_exec(sys.executable, "-c", program, stderr=asyncio.subprocess.PIPE)
    _, log = await asyncio.wait_for(child.communicate(), 60)
    assert child.returncode == 0
    assert b"Stopping without waiting" in log


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_move_with_unwritable_disk_is_refused_and_succeeds_later(loopback, tmp_path):
    path = tmp_path / "cardtable.db"
    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        game_driver = await play_until_offered(loopback, "Draw", "phase10")
        member, hand = find_hand_with_button(game_driver, "Draw")
        before = load_saved_table(path, game_driver.channel)

        original_limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, original_limits[1]))
        await member.tap(hand, "Draw")
        await wait_until(lambda: "may be down, full or locked" in game_driver.get_hand(member.id).text)
        assert load_saved_table(path, game_driver.channel).progress.state == before.progress.state

        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, original_limits)
        await member.tap(hand, "Draw")
        await wait_until(lambda: not game_driver.get_hand(member.id).find_button("Draw"))
        assert load_saved_table(path, game_driver.channel).progress.step_count == before.progress.step_count + 1
