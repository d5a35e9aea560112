import asyncio
import threading

from cogs.daily import tables
from testkit.loopback.server import wait_until


async def test_concurrent_daily_requests_share_one_nonblocking_search(harness, monkeypatch):
    searched_games, may_finish, find_deal = [], threading.Event(), tables.find_deal

    def find_deal_blocking(game, *args):
        searched_games.append(game.name)
        assert game.name == "uno" or may_finish.wait(15)
        return find_deal(game, *args)

    monkeypatch.setattr(tables, "find_deal", find_deal_blocking)
    channel = await harness.discord.add_channel()
    uno_member, *waiting_members = (harness.discord.add_user(f"Guest{index}") for index in range(4))

    def has_hand(member):
        return any(message.buttons for message in channel.list_ephemeral(member.id))

    requests = asyncio.gather(*(member.slash(channel, "daily", game="phase10") for member in waiting_members))
    await wait_until(lambda: searched_games)
    await uno_member.slash(channel, "daily", game="uno")
    await wait_until(lambda: has_hand(uno_member))
    assert not any(map(has_hand, waiting_members))
    may_finish.set()
    await requests
    await wait_until(lambda: all(map(has_hand, waiting_members)))
    assert searched_games == ["phase10", "uno"]
