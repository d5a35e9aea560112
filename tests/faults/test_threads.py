"""Thread creation under lost responses and rate limits."""

import re

import pytest

from testkit.large_lobby import fill_lobby, get_user_ids_by_thread
from testkit.loopback.server import wait_until
from tests.faults.drivers import ChannelDriver


def get_threads(harness):
    return [channel for channel in harness.discord.channels.values() if channel.parent]


def get_thread_calls(harness):
    return [call for call in harness.discord.calls if call.route.startswith("open_thread")]


async def start_second_table(harness, driver, name="Citra"):
    member = harness.discord.add_user(name)
    await member.slash(driver.channel, "uno start")
    return await wait_until(
        lambda: next((message for message in driver.channel.list_ephemeral(member.id) if message.text), None)
    )


@pytest.mark.parametrize("failing_route", [None, "post", "open_thread_from_message"])
async def test_thread_table_with_lost_response_is_not_duplicated(harness, failing_route):
    driver = await harness.start_game()
    before = len(driver.channel.list_public())
    if failing_route:
        driver.inject_fault(failing_route, status=503, after_effect=True)
    response = await start_second_table(harness, driver)
    [thread] = get_threads(harness)
    assert f"<#{thread.id}>" in response.text
    await wait_until(lambda: thread.find_message("Start") and "Citra" in driver.channel.messages[thread.id].text)
    assert len([message for message in driver.channel.list_public() if not message.pinged_ids]) == before + 1


async def test_long_thread_rate_limit_is_reported_without_retry(harness):
    driver = await harness.start_game()
    before = len(driver.table_messages)
    harness.discord.limit_threads()
    for name in ("Citra", "Dewi"):
        assert re.search(r"Try again <t:\d+:R>", (await start_second_table(harness, driver, name)).text)
    await wait_until(lambda: len(driver.table_messages) == before)
    assert len(get_thread_calls(harness)) == 1


async def open_large_lobby(harness):
    channel = await harness.discord.add_channel()
    members = [harness.discord.add_user(f"Guest{index}") for index in range(8)]
    await fill_lobby(channel, members, "uno start")
    return channel, members


async def test_rate_limited_large_lobby_shows_wait_and_can_be_closed(harness):
    channel, (host, *_) = await open_large_lobby(harness)
    harness.discord.limit_threads()
    await host.tap(channel.find_message("Start"), "Start")
    await wait_until(lambda: any(re.search(r"opens <t:\d+:R>", message.text) for message in channel.list_public()))
    await host.slash(channel, "table end")
    await wait_until(lambda: ["was closed" in message.text for message in channel.list_public()] == [True])
    assert len(get_thread_calls(harness)) == 1


async def test_large_lobby_splits_after_rate_limit_ends(harness):
    channel, members = await open_large_lobby(harness)
    harness.discord.limit_threads(seconds=2.1, times=1)
    await members[0].tap(channel.find_message("Start"), "Start")
    await wait_until(lambda: sum(map(len, get_user_ids_by_thread(harness.discord, channel).values())) == len(members))
    await wait_until(lambda: len(channel.list_public()) == 3)
    assert len(get_threads(harness)) == 2


async def test_manage_threads_permission_allows_private_thread(harness):
    thread = await harness.discord.add_channel(parent=await harness.discord.add_channel(), is_private=True)
    thread.app_permissions.manage_threads = True
    await ChannelDriver(harness, thread).start_game("uno")
    assert thread.find_message("My hand")
