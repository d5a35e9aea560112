"""An event's board and podium are each posted exactly once when responses are lost."""

import asyncio

import pytest

from cogs.events.commands import EventCog
from storage import events
from testkit.loopback.faults import Fault
from testkit.loopback.server import wait_until


@pytest.fixture
async def channel(harness):
    return await harness.discord.add_channel()


@pytest.fixture
def host(harness):
    host = harness.discord.add_user("Host")
    host.permissions.manage_events = True
    return host


def drop_next_post_response(harness):
    harness.discord.faults.add(Fault("post", status=503, after_effect=True))


def get_post_statuses(harness):
    return [call.status for call in harness.discord.calls if call.route == "post"]


async def wait_for_single_message(channel, expected_text):
    await wait_until(lambda: [expected_text in message.text for message in channel.list_public()] == [True], 5)


@pytest.mark.parametrize("may_read_history", [True, False])
async def test_event_board_with_lost_response_is_not_duplicated(harness, channel, host, may_read_history):
    channel.app_permissions.read_message_history = may_read_history
    board = (await host.slash(channel, "event start", name="Cup")).message
    await harness.discord.delete_message(board)
    drop_next_post_response(harness)
    # A points change would also trigger the edit, but needs a full game.
    harness.discord.faults.add(Fault("edit", status=404, code=10008))
    await harness.bot.database.write("UPDATE events SET name = 'Shield'")
    harness.bot.get_cog(EventCog.__name__)._event_publisher.refresh_boards()
    await wait_until(lambda: get_post_statuses(harness) == [503, 200])
    await wait_for_single_message(channel, "Shield")


async def test_event_board_with_unconfirmed_callback_is_not_duplicated(harness, channel, host):
    harness.discord.faults.add(Fault("create_response", status=503, after_effect=True))
    harness.discord.faults.add(Fault("get_by_token", status=503, times=None))
    await host.slash(channel, "event start", name="Cup")
    await wait_until(lambda: get_post_statuses(harness))
    await wait_for_single_message(channel, "Cup")
    harness.discord.pop_violations("answered twice")


@pytest.mark.parametrize("may_read_history", [True, False])
async def test_podium_with_lost_response_is_not_duplicated(harness, channel, host, may_read_history):
    channel.app_permissions.read_message_history = may_read_history
    await host.slash(channel, "event start", name="Cup")
    drop_next_post_response(harness)
    await host.tap((await host.slash(channel, "event end")).message, "End Cup")
    await wait_until(
        lambda: not harness.bot.get_cog(EventCog.__name__)._event_publisher._messages_by_channel[channel.id]
    )
    await wait_for_single_message(channel, "🏁")
    assert get_post_statuses(harness)[0] == 503 and not await events.list_without_podium(harness.bot.database)


async def test_confirmation_concurrent_taps_start_one_event(harness, channel, host):
    prompt = (await host.slash(channel, "event start", name="Cup", ends="tomorrow 21:00")).message
    await asyncio.gather(*(host.tap(prompt, "Start the event") for _ in range(2)))
    await wait_for_single_message(channel, "Cup")
    assert [event.name for event in await events.list_without_podium(harness.bot.database)] == ["Cup"]
