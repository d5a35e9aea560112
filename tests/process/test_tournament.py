"""A full tournament, with the bot in a subprocess."""

import asyncio
from functools import partial
from random import Random

from testkit.game_driver import GameDriver
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

SEATS_QUERY = """SELECT channel_id, user_id FROM tables JOIN table_players ON table_id = id
           JOIN players ON key = player WHERE stage = 'playing'"""


async def test_tournament_of_14_finishes_through_kill_and_absent_player(loopback, tmp_path):
    path, channel = tmp_path / "cardtable.db", await loopback.add_channel()
    members = {member.id: member for member in (loopback.add_user(f"Guest{index}") for index in range(14))}
    organiser, absent_id = loopback.add_user("Organiser"), next(iter(members))
    organiser.permissions.create_events = True

    async def play_round(seat_count):
        """Wait for `seat_count` seats, play every table to its end, and return the table sizes."""
        seats = await wait_until(lambda: len(rows := execute_sql(path, SEATS_QUERY)) >= seat_count and rows)
        assert len({user for _, user in seats}) == len(seats) == seat_count
        tables = {
            loopback.channels[table_channel]: {user for channel_id, user in seats if channel_id == table_channel}
            for table_channel, _ in sorted(seats)
        }
        await wait_until(
            lambda: all(
                any(item.pinged_ids == users for item in table_channel.list_public())
                for table_channel, users in tables.items()
            )
        )
        game_drivers = [
            GameDriver(loopback, table_channel, [members[user] for user in users - {absent_id}], Random(1))
            for table_channel, users in tables.items()
        ]

        await play_until_blocked(game_drivers)
        while blocked_drivers := [game_driver for game_driver in game_drivers if is_playing(game_driver.channel)]:
            await bot.advance_time(60)
            await wait_until(lambda: not is_waiting_for_absent(blocked_drivers[0].channel))
            await play_until_blocked(blocked_drivers)
        return [len(users) for users in tables.values()]

    async def play_until_blocked(game_drivers):
        def should_stop(table_channel):
            return is_waiting_for_absent(table_channel) or not is_playing(table_channel)

        await asyncio.gather(*(item.play("uno", {}, partial(should_stop, item.channel)) for item in game_drivers))

    def is_waiting_for_absent(table_channel):
        return any(absent_id in item.pinged_ids and "your turn" in item.text for item in table_channel.list_public())

    def is_playing(table_channel):
        return table_channel.id in dict(execute_sql(path, SEATS_QUERY))

    async with BotProcess(loopback, tmp_path, SECONDS_SKIPPED="0") as bot:
        await bot.wait_until_connected()
        await organiser.slash(channel, "event start", name="Cup", game="uno", rounds=2)
        for member in members.values():
            await member.tap(channel.find_message("Join"), "Join")
        loopback.faults.add(Fault("open_thread_from_message", delay=0.3, after_effect=True, times=None))
        await organiser.tap(channel.find_message("Start"), "Start")
        await wait_until(lambda: sum(item.parent is channel for item in loopback.channels.values()) == 2)
        await bot.kill()
        assert len(execute_sql(path, SEATS_QUERY)) == 5
        loopback.faults.clear()
        await bot.start()
        await bot.wait_until_connected()
        assert await play_round(14) == [5, 5, 4]
        await organiser.tap(await wait_until(lambda: channel.find_message("Next round")), "Next round")
        assert await play_round(13) == [5, 4, 4]
        await organiser.tap(await wait_until(lambda: channel.find_message("Final")), "Final")
        assert await play_round(6) == [6]
        podium = await wait_until(lambda: next((item for item in channel.list_public() if "🏁 Cup" in item.text), None))
        assert "Traceback" not in bot.output
    [(champion,)] = execute_sql(
        path,
        """SELECT name FROM result_seats JOIN players ON key = player
           WHERE place = 1 AND result_id = (SELECT MAX(id) FROM results)""",
    )
    assert f"🥇 **{champion}**" in podium.text
    assert sum(item.parent is channel for item in loopback.channels.values()) == 3
    assert sum(item.user_id == organiser.id for item in loopback.interactions.values()) == 4
