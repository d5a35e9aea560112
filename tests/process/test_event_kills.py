import pytest

from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql


@pytest.mark.parametrize(("route", "symbol"), [("create_response", "🎉"), ("post", "🏁")], ids=["board", "podium"])
async def test_event_post_just_before_kill_is_not_duplicated(loopback, tmp_path, route, symbol):
    channel, host = await loopback.add_channel(), loopback.add_user("Host")
    host.permissions.manage_events = True

    def get_event_messages():
        return [message for message in channel.list_public() if symbol in message.text]

    async with BotProcess(loopback, tmp_path) as bot:
        await bot.wait_until_connected()
        loopback.faults.add(Fault(route, after_effect=True, delay=60))
        await host.slash(channel, "event start", name="Cup")
        if route == "post":
            await host.tap((await host.slash(channel, "event end")).message, "End Cup")
        [unconfirmed] = await wait_until(get_event_messages)
        await bot.kill()
        assert str(unconfirmed.id) not in str(execute_sql(tmp_path / "cardtable.db", "SELECT * FROM events"))
        await bot.start()
        await wait_until(
            lambda: len(get_event_messages()) == 1 and channel.list_public() == get_event_messages() != [unconfirmed]
        )
    loopback.pop_violations("unanswered")
