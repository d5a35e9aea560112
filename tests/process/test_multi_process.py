"""Several processes on one PostgreSQL database."""

import asyncio
import signal
from functools import partial
from random import Random

import pytest

from cogs.daily.attempt import parse_daily_id
from testkit import scripted_player
from testkit.game_driver import GameDriver
from testkit.loopback.model import Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from testkit.postgres import PostgresServer
from tests.process.database_access import execute_sql, load_saved_table

STALL_FUNCTION_SQL = "CREATE OR REPLACE FUNCTION stall() RETURNS trigger AS 'BEGIN {} RETURN NEW; END' LANGUAGE plpgsql"


async def create_game_driver(loopback, channel, *names):
    members = [loopback.add_user(name, has_installed=True) for name in names]
    return GameDriver(loopback, channel, members, Random(1))


async def play_moves(game_driver, move_count, **options):
    target_count = len(game_driver.accepted_moves) + move_count
    async with asyncio.timeout(60):
        await game_driver.play(
            "phase10", {"phases": 1, **options}, lambda: len(game_driver.accepted_moves) >= target_count
        )


def find_current_player(game_driver):
    return next(
        (
            (member, hand)
            for member in game_driver.users
            if scripted_player.list_moves((hand := game_driver.get_hand(member.id)).components)
        ),
        None,
    )


def find_daily_hand(channel, member):
    hands = (message for message in channel.list_ephemeral(member.id) if message.find_button("Draw from deck"))
    return next(
        (message for message in hands if parse_daily_id(scripted_player.list_moves(message.components)[0].table_id)),
        None,
    )


@pytest.fixture
def url(postgres):
    return postgres.create_database()


async def test_two_processes_split_shards_and_share_user_data(loopback, url, tmp_path):
    guilds = [Guild.create_on_shard(0), Guild.create_on_shard(1)]
    for guild in guilds:
        await loopback.add_bot(guild)
    channels = [await loopback.add_channel(guild) for guild in guilds]
    settings = {"DATABASE_URL": url.secret, "SHARD_COUNT": "2"}
    async with (
        BotProcess(loopback, tmp_path, SHARD_IDS="0", **settings) as first,
        BotProcess(loopback, tmp_path, SHARD_IDS="1", **settings) as second,
    ):
        await asyncio.gather(first.wait_until_connected(), second.wait_until_connected())
        assert loopback.gateway.identified_at[1] - loopback.gateway.identified_at[0] > 4.5
        assert [call.route for call in loopback.calls].count("sync_commands") == 1

        game_driver = await create_game_driver(loopback, channels[1], "Ana", "Binh", "Citra")
        ana, binh, _ = game_driver.users
        await play_moves(game_driver, 4)
        assert "started phase10" in second.output and "started phase10" not in first.output

        bot_dm = loopback.add_dm(is_group=False)
        assert f"{guilds[1].id}/{channels[1].id}" in str((await ana.slash(bot_dm, "games")).message.components)
        await ana.select((await ana.slash(bot_dm, "settings")).message, "vi", custom_id="1:::prefer:language")
        await wait_until(lambda: not game_driver.get_hand(ana.id).find_button("More"))

        # This is a legal first move in every Phase 10 deal.
        hands = []
        for channel in channels:
            await binh.slash(channel, "daily", game="phase10")
            hands.append(await wait_until(partial(find_daily_hand, channel, binh)))
        await asyncio.gather(*(binh.tap(hand, "Draw from deck") for hand in hands))
        await wait_until(lambda: sum("⚠️" in message.channel.messages[message.id].text for message in hands) == 1)

        await binh.tap((await binh.slash(bot_dm, "forget-me")).message, "Yes, forget me")
        await wait_until(lambda: "Binh" not in str(channels[1].find_message("Details").components))
        assert load_saved_table(url, channels[1]).seats[1].exit == "left"
        assert not execute_sql(url, "SELECT 1 FROM players WHERE user_id = ?", binh.id)

        guild_without_bot = Guild.create_on_shard(1, has_bot=False)
        migrating_driver = await create_game_driver(
            loopback, await loopback.add_channel(guild_without_bot), "Dewi", "Eko"
        )
        for _ in range(4):
            await play_moves(migrating_driver, 3)
            [(gateway_id,)] = execute_sql(url, "SELECT gateway_id FROM tables WHERE guild_id = ?", guild_without_bot.id)
            assert gateway_id == (0 if guild_without_bot.routes_to_shard_0 else guild_without_bot.id)
            guild_without_bot.routes_to_shard_0 ^= True
        table = load_saved_table(url, migrating_driver.channel)
        assert table.progress.step_count > 12 and not any(seat.attendance.stand_in_turn_numbers for seat in table.seats)
        assert execute_sql(url, "SELECT COUNT(*) FROM moves WHERE table_id = ?", table.id) == [
            (table.progress.step_count,)
        ]

        assert all(call.status == 200 for call in loopback.calls if call.route == "upload_emoji")
        assert "Traceback" not in first.output + second.output


async def test_standby_takes_over_and_frozen_process_cannot_write(loopback, url, tmp_path, postgres):
    game_driver = await create_game_driver(loopback, await loopback.add_channel(), "Ana", "Binh")
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as first:
        await first.wait_until_connected()
        async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as standby:
            await wait_until(lambda: "Standing by" in standby.output, 60)
            await play_moves(game_driver, 3)
            assert loopback.gateway.identify_count == 1

            first.process.send_signal(signal.SIGSTOP)
            member, hand = await wait_until(lambda: find_current_player(game_driver))
            # The stopped process receives this tap after SIGCONT.
            await member.tap_id(hand, str(scripted_player.list_moves(hand.components)[-1]))
            assert loopback.pop_violations("unanswered")
            await standby.wait_until_connected()
            await play_moves(game_driver, 4)
            before = execute_sql(url, "SELECT version, snapshot FROM tables")
            first.process.send_signal(signal.SIGCONT)
            await wait_until(lambda: "Standing by" in first.output)
            assert execute_sql(url, "SELECT version, snapshot FROM tables") == before

            first.output = ""
            assert await standby.stop() == 0
            await first.wait_until_connected()
            await game_driver.play("phase10", {})
            assert postgres.password not in first.output + standby.output and "Traceback" not in first.output


async def test_postgresql_outage_refuses_moves_and_suspends_timeouts(loopback, tmp_path, needs_postgres):
    game_driver = await create_game_driver(loopback, await loopback.add_channel(), "Ana", "Binh")
    with PostgresServer() as server:
        url = server.create_database()
        async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret, SECONDS_SKIPPED="0") as bot:
            await bot.wait_until_connected()
            await play_moves(game_driver, 3)
            server.kill()
            await wait_until(lambda: "PostgreSQL is out of reach" in bot.output)
            member, hand = await wait_until(lambda: find_current_player(game_driver))
            await member.tap_id(hand, str(scripted_player.choose_greedy_tap(hand.components, Random(1))))
            await wait_until(lambda: "could not reach my database" in game_driver.get_hand(member.id).text)
            await bot.advance_time(120)
            await asyncio.to_thread(server.start)
            await wait_until(lambda: "PostgreSQL is back" in bot.output)
            await game_driver.play("phase10", {})
            assert not any(
                seat.attendance.stand_in_turn_numbers for seat in load_saved_table(url, game_driver.channel).seats
            )
            assert loopback.gateway.identify_count == 1 and "Traceback" not in bot.output


async def test_stalled_commit_does_not_time_out_next_player(loopback, url, tmp_path):
    game_driver = await create_game_driver(loopback, await loopback.add_channel(), "Ana", "Binh")
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret, SECONDS_SKIPPED="0") as bot:
        await bot.wait_until_connected()
        await play_moves(game_driver, 3)
        member, hand = await wait_until(lambda: find_current_player(game_driver))
        execute_sql(
            url, STALL_FUNCTION_SQL.format("PERFORM pg_sleep(60); RETURN NEW; EXCEPTION WHEN query_canceled THEN")
        )
        execute_sql(url, "CREATE TRIGGER stall BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION stall()")
        await member.tap_id(hand, str(scripted_player.choose_greedy_tap(hand.components, Random(1))))
        await wait_until(lambda: "stopped answering" in bot.output)
        assert "could not reach my database" in (await member.slash(game_driver.channel, "games")).message.text
        await bot.advance_time(90)
        execute_sql(url, STALL_FUNCTION_SQL.format(""))
        execute_sql(url, "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
        await wait_until(lambda: "PostgreSQL is back" in bot.output)
        await play_moves(game_driver, 3)
        assert not any(
            seat.attendance.stand_in_turn_numbers for seat in load_saved_table(url, game_driver.channel).seats
        )
