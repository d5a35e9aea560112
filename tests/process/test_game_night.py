import asyncio
import re
from random import Random

from testkit.game_driver import GameDriver
from testkit.large_lobby import fill_lobby, get_user_ids_by_thread
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql

# With this seed, nobody at a table of four or five has a Skip or can go out in the first round of turns.
# That matters because a game counts only for those who moved in it.
ALL_PLAYERS_MOVE_SEED = "3"


async def test_event_of_14_players_finishes_two_rounds_through_two_kills(loopback, tmp_path):
    path, channel = tmp_path / "cardtable.db", await loopback.add_channel()
    members = {member.id: member for member in (loopback.add_user(f"Guest{index}") for index in range(14))}
    host, is_up, finished_threads = next(iter(members.values())), asyncio.Event(), set()
    host.permissions.manage_events = True

    async def restart_bot():
        is_up.clear()
        await bot.kill()
        loopback.faults.clear()
        await bot.start()
        await bot.wait_until_connected()
        is_up.set()

    def find_new_tables():
        users_by_thread = {
            thread: users
            for thread, users in get_user_ids_by_thread(loopback, channel).items()
            if thread not in finished_threads
        }
        return users_by_thread if sum(map(len, users_by_thread.values())) >= len(members) else None

    async with BotProcess(loopback, tmp_path, TABLE_SEED=ALL_PLAYERS_MOVE_SEED) as bot:
        await bot.wait_until_connected()
        is_up.set()
        await host.slash(channel, "event start", name="Game night")
        for is_first in (True, False):
            await fill_lobby(channel, list(members.values()), "phase10 start", phases=1)
            points = dict(execute_sql(path, "SELECT user_id, points FROM event_points JOIN players ON key = player"))
            if is_first:
                loopback.faults.add(Fault("open_thread", delay=0.2, times=None))
            await host.tap(channel.find_message("Start"), "Start")
            if is_first:
                await wait_until(lambda: get_user_ids_by_thread(loopback, channel))
                assert execute_sql(path, "SELECT COUNT(*) FROM tables WHERE stage = 'lobby'") == [(1,)]
                await restart_bot()
            tables = await wait_until(find_new_tables)
            assert [len(users) for users in tables.values()] == [5, 5, 4]
            assert set().union(*tables.values()) == set(members)
            first, _, last = ([points.get(user, 0) for user in users] for users in tables.values())
            assert min(first) >= max(last) and (is_first or max(first) > max(last))
            finished_threads.update(tables)
            game_drivers = [
                GameDriver(loopback, thread, [members[user] for user in users], Random(1), is_up)
                for thread, users in tables.items()
            ]
            games = asyncio.gather(*(game_driver.play("phase10", {}) for game_driver in game_drivers))
            if not is_first:
                await wait_until(
                    lambda game_drivers=game_drivers: all(
                        len(game_driver.accepted_moves) > 3 for game_driver in game_drivers
                    )
                )
                await restart_bot()
            await asyncio.wait_for(games, 120)

        await host.slash(channel, "event end")
        await host.tap(await wait_until(lambda: channel.find_message("End Game night", host.id)), "End Game night")
        podium = await wait_until(
            lambda: next((message for message in channel.list_public() if "🏁" in message.text), None)
        )
    [(games, top_points)] = execute_sql(path, "SELECT SUM(games), MAX(points) FROM event_points")
    assert execute_sql(path, "SELECT DISTINCT seed FROM tables") == [(int(ALL_PLAYERS_MOVE_SEED).to_bytes(32),)]
    assert games == 28 and re.search(rf"🥇 \*\*Guest\d+\*\* · {top_points} points", podium.text)
    loopback.pop_violations("unanswered")
