"""The real bot under Discord's rate limits. The loopback fails any tap not answered within 3 seconds."""

import asyncio

import pytest

from messaging.rate_limiter import Priority
from testkit.loopback.model import TOKEN_LIFETIME_SECONDS
from testkit.loopback.server import Loopback, wait_until
from tests.faults.support import is_pinged, trigger_table_update, trigger_turn_timeout


@pytest.fixture
async def loopback():
    async with Loopback(rate_limits=True) as discord:
        yield discord
    discord.assert_no_violations()


@pytest.fixture
def through_token():
    """Send through interaction tokens first, and fall back to the bot token."""
    return True


async def check_burst_is_served(harness):
    drivers = [await harness.start_game() for _ in range(25)]
    harness.discord.advance_token_age(TOKEN_LIFETIME_SECONDS)
    before = len(harness.discord.calls)
    await asyncio.gather(*map(trigger_turn_timeout, drivers))
    for driver in drivers:
        await wait_until(lambda driver=driver: all(is_pinged(driver, member) for member in driver.users))
    assert sum(call.kind == "bot token" for call in harness.discord.calls[before:]) > 50
    for driver in drivers:
        await driver.get_current_user().tap(driver.channel.find_message("My hand"), "My hand")
    for driver in drivers:
        await wait_until(driver.is_table_current)


async def check_ping_precedes_coalesced_table_edits(harness):
    driver = await harness.start_game()
    harness.discord.advance_token_age(TOKEN_LIFETIME_SECONDS)
    [table], versions = driver.table_messages, []
    harness.discord.message_listeners.append(lambda message: message.id == table.id and versions.append(message))

    async def acquire_table_slot():
        async with harness.bot.services.rate_limiter.acquire(Priority.TABLE, object()):
            pass

    backlog = asyncio.gather(*(acquire_table_slot() for _ in range(120)))
    timed_out_player = driver.get_current_user()
    await trigger_turn_timeout(driver)
    await wait_until(lambda: driver.get_current_user() is not timed_out_player)
    await trigger_table_update(driver)
    await wait_until(lambda: is_pinged(driver, timed_out_player))
    assert not versions
    await wait_until(driver.is_table_current)
    assert len(versions) == 1
    await backlog


async def check_channel_reserves_ping_capacity(harness, driver):
    harness.discord.advance_token_age(TOKEN_LIFETIME_SECONDS)
    for _ in range(3):
        await trigger_table_update(driver)
        await wait_until(driver.is_table_current)
    timed_out_player = driver.get_current_user()
    await trigger_turn_timeout(driver)
    await wait_until(lambda: is_pinged(driver, timed_out_player))
    assert not driver.is_table_current()


async def test_bot_under_load_stays_within_rate_limits(harness):
    busy_driver = await harness.start_game()
    await check_channel_reserves_ping_capacity(harness, busy_driver)
    await check_burst_is_served(harness)
    await check_ping_precedes_coalesced_table_edits(harness)
    await wait_until(busy_driver.is_table_current)
    rejection_counts = harness.discord.rate_limits.rejection_counts
    assert (rejection_counts["global"], rejection_counts["channel"]) == (0, 0)
    assert rejection_counts["token"] < 10
