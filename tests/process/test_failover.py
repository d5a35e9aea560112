"""What a process does after it has lost its connection to PostgreSQL, or its shards."""

import asyncio
import signal
from contextlib import suppress
from random import Random

import pytest

from testkit import scripted_player
from testkit.game_driver import GameDriver
from testkit.loopback.faults import Fault
from testkit.loopback.model import Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql


@pytest.fixture
def url(postgres):
    return postgres.create_database()


async def start_game(loopback, channel):
    game_driver = GameDriver(loopback, channel, [loopback.add_user(name) for name in ("Ana", "Binh")], Random(1))
    async with asyncio.timeout(60):
        await game_driver.play("phase10", {"phases": 1}, lambda: len(game_driver.accepted_moves) >= 3)
    return game_driver


def add_delay_trigger(url, event, seconds):
    body = f"BEGIN PERFORM pg_sleep({seconds}); RETURN NEW; END"
    execute_sql(url, f"CREATE FUNCTION delay() RETURNS trigger AS '{body}' LANGUAGE plpgsql")
    execute_sql(url, f"CREATE TRIGGER delay BEFORE {event} FOR EACH ROW EXECUTE FUNCTION delay()")


def get_database_name(url):
    return execute_sql(url, "SELECT current_database()")[0][0]


def set_connections_allowed(postgres, name, *, is_allowed):
    execute_sql(postgres.get_url("postgres"), f"ALTER DATABASE {name} ALLOW_CONNECTIONS {is_allowed}")


class CommitDroppingProxy:
    """Forwards TCP to the test's server, and disconnects in place of one response to a `COMMIT`."""

    def __init__(self, server_port, marker):
        self.has_dropped = False
        self._server_port = server_port
        self._marker = marker

    async def serve_connection(self, client_reader, client_writer):
        """Drop the response of the first transaction whose statements or parameters contain `marker`."""
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._server_port)
        has_seen_marker = False

        async def forward_bytes(reader, writer):
            nonlocal has_seen_marker
            with suppress(ConnectionError):
                while data := await reader.read(1 << 16):
                    if reader is client_reader:
                        has_seen_marker |= self._marker in data
                    elif has_seen_marker and not self.has_dropped and b"COMMIT\0" in data:
                        self.has_dropped = True
                        break
                    writer.write(data)
            writer.close()

        await asyncio.gather(forward_bytes(client_reader, server_writer), forward_bytes(server_reader, client_writer))


async def test_frozen_owner_sends_no_queued_requests_after_takeover(loopback, url, tmp_path, postgres):
    def is_rate_limited(route):
        return any((call.route, call.status) == (route, 429) for call in loopback.calls)

    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as owner:
        await owner.wait_until_connected()
        async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as standby:
            await wait_until(lambda: "Standing by" in standby.output, 60)
            game_driver = await start_game(loopback, await loopback.add_channel())
            # discord.py sleeps on each 429 and then repeats the request, after the rate limiter has admitted
            # it.
            loopback.faults.add(Fault("delete", status=429, retry_after=5, times=None))
            await game_driver.users[0].slash(game_driver.channel, "table show")
            await wait_until(lambda: is_rate_limited("delete"))
            loopback.faults.add(Fault("post", status=429, retry_after=5, times=None))
            await loopback.delete_message(
                [message for message in game_driver.channel.list_public() if message.find_button("Details")][-1]
            )
            await wait_until(lambda: is_rate_limited("post"))
            owner.process.send_signal(signal.SIGSTOP)
            loopback.faults.clear()
            await standby.wait_until_connected()
            await game_driver.users[0].slash(game_driver.channel, "table leave")
            prompt = await wait_until(lambda: game_driver.channel.find_message("Yes, leave", game_driver.users[0].id))
            await game_driver.users[0].tap(prompt, "Yes, leave")
            await wait_until(lambda: game_driver.channel.find_message("Rematch"))
            await wait_until(lambda: not execute_sql(url, "SELECT 1 FROM posts"))
            expected_messages, call_count = game_driver.channel.list_public(), len(loopback.calls)

            # The owner cannot learn of the takeover, which would cancel its requests, until it reconnects.
            set_connections_allowed(postgres, name := get_database_name(url), is_allowed=False)
            owner.process.send_signal(signal.SIGCONT)
            await wait_until(lambda: "LockUnconfirmedError" in owner.output or loopback.calls[call_count:])
            set_connections_allowed(postgres, name, is_allowed=True)
            await wait_until(lambda: "Standing by" in owner.output)
            assert not {call.route for call in loopback.calls[call_count:]} & {"post", "edit", "delete"}
            assert game_driver.channel.list_public() == expected_messages
            assert "Traceback" not in owner.output + standby.output


async def test_deferred_tap_with_unconfirmed_lock_gets_refusal(loopback, url, tmp_path, postgres):
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as bot:
        await bot.wait_until_connected()
        game_driver = await start_game(loopback, await loopback.add_channel())
        [member] = await wait_until(
            lambda: [
                member
                for member in game_driver.users
                if scripted_player.list_moves(game_driver.get_hand(member.id).components)
            ]
        )
        hand = game_driver.get_hand(member.id)
        add_delay_trigger(url, "INSERT ON moves", 60)
        await member.tap_id(hand, str(scripted_player.choose_greedy_tap(hand.components, Random(1))))
        await wait_until(lambda: "stopped answering" in bot.output)
        set_connections_allowed(postgres, name := get_database_name(url), is_allowed=False)
        execute_sql(
            postgres.get_url("postgres"),
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ?",
            name,
        )
        await wait_until(lambda: "could not reach my database" in game_driver.get_hand(member.id).text)


async def test_forget_me_from_other_shard_posts_standings_without_name(loopback, url, tmp_path):
    await loopback.add_bot(guild := Guild.create_on_shard(1))
    channel = await loopback.add_channel(guild)
    settings = {"DATABASE_URL": url.secret, "SHARD_COUNT": "2"}
    async with (
        BotProcess(loopback, tmp_path, SHARD_IDS="0", **settings) as first,
        BotProcess(loopback, tmp_path, SHARD_IDS="1", **settings) as second,
    ):
        await asyncio.gather(first.wait_until_connected(), second.wait_until_connected())
        _, binh = (await start_game(loopback, channel)).users
        # The table's process then reloads the ended game before the erasure's last transaction commits.
        add_delay_trigger(url, "UPDATE OF user_id ON players", 0.8)
        prompt = (await binh.slash(loopback.add_dm(is_group=False), "forget-me")).message
        await binh.tap(prompt, "Yes, forget me")
        standings = await wait_until(lambda: channel.find_message("Rematch"))
        assert "Former player" in standings.text
        assert "Binh" not in str(standings.components) and str(binh.id) not in str(standings.components)


@pytest.mark.parametrize("marker", [b'"dealt":[[', b"INSERT INTO tables"], ids=["round", "table"])
async def test_tournament_start_with_lost_commit_response_opens_tables_once(loopback, url, tmp_path, postgres, marker):
    channel, organiser = await loopback.add_channel(), loopback.add_user("Organiser")
    organiser.permissions.create_events = True
    proxy = CommitDroppingProxy(postgres.port, marker)

    def count_table_messages():
        threads = [thread for thread in loopback.channels.values() if thread.parent is channel]
        return [sum(bool(message.find_button("Details")) for message in thread.list_public()) for thread in threads]

    async with await asyncio.start_server(proxy.serve_connection, "127.0.0.1", 0) as server:
        proxy_url = url.secret.replace(f":{postgres.port}/", f":{server.sockets[0].getsockname()[1]}/")
        async with BotProcess(loopback, tmp_path, DATABASE_URL=proxy_url) as bot:
            await bot.wait_until_connected()
            await organiser.slash(channel, "event start", name="Cup", game="uno", rounds=2)
            for index in range(8):
                await loopback.add_user(f"Guest{index}").tap(channel.find_message("Join"), "Join")
            await organiser.tap(channel.find_message("Start"), "Start")
            await wait_until(lambda: proxy.has_dropped)
            await wait_until(lambda: count_table_messages() == [1, 1], 30)
            assert execute_sql(url, "SELECT stage FROM tables") == [("playing",)] * 2
            assert loopback.gateway.identify_count == 1 and "Traceback" not in bot.output


async def test_repeated_recovery_during_game_keeps_public_messages(loopback, url, tmp_path):
    channel, organiser = await loopback.add_channel(), loopback.add_user("Organiser")
    organiser.permissions.create_events = True
    async with BotProcess(loopback, tmp_path, DATABASE_URL=url.secret) as bot:
        await bot.wait_until_connected()
        game_driver = await start_game(loopback, await loopback.add_channel(channel.guild))
        board = (await organiser.slash(channel, "event start", name="Cup")).message
        table = await wait_until(lambda: game_driver.channel.find_message("Details"))
        for expected_count in (1, 2, 3):
            execute_sql(
                url,
                """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE datname = current_database() AND pid != pg_backend_pid()""",
            )
            await wait_until(lambda count=expected_count: bot.output.count("PostgreSQL is back") == count)
        await game_driver.play("phase10", {}, lambda: len(game_driver.accepted_moves) >= 6)
        assert [message.id for message in game_driver.channel.list_public() if message.find_button("Details")] == [
            table.id
        ]
        assert [message.id for message in channel.list_public()] == [board.id]
        assert "Traceback" not in bot.output
