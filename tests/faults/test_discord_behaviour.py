"""Documented or reported Discord behaviour that simcord does not model."""

import asyncio

import pytest

from storage import guild_store
from testkit.loopback.faults import Fault
from testkit.loopback.server import wait_until
from tests.faults.drivers import ChannelDriver
from tests.faults.support import is_pinged, trigger_table_update, trigger_turn_timeout
from tests.process.database_access import execute_sql


def get_calls(harness, route, start_index=0):
    return [call for call in harness.discord.calls[start_index:] if call.route == route]


async def test_tables_and_pings_default_to_bot_token_with_plain_content_ping(harness):
    driver = await harness.start_game()
    await driver.send_chat_messages()
    await driver.play_turn()
    await driver.wait_until_current()
    timed_out_player = driver.get_current_user()
    await trigger_turn_timeout(driver)
    await timed_out_player.slash(driver.channel, "table pause")
    vote_message = await wait_until(lambda: driver.channel.find_message("Agree"))
    assert "Phase 10" in vote_message.content and timed_out_player.name in vote_message.content
    await trigger_turn_timeout(driver)
    ping = await wait_until(lambda: driver.channel.find_message("I'm back"))
    assert "Phase 10" in ping.content and ping.pinged_ids
    assert get_calls(harness, "edit") and not any(message.is_follow_up for message in driver.channel.list_public())


async def test_requests_resume_after_global_limit_longer_than_timeout(harness, monkeypatch):
    driver, other_driver = await harness.start_game(), await harness.start_game()
    await driver.wait_until_flushed()
    monkeypatch.setattr("messaging.transport._REQUEST_TIMEOUT_SECONDS", 0.5)
    driver.inject_fault("edit", status=429, retry_after=1.5, is_global=True)
    await trigger_table_update(driver)
    [limited_call] = await wait_until(lambda: [call for call in get_calls(harness, "edit") if call.status == 429])
    await asyncio.sleep(0.1)
    await trigger_table_update(other_driver)
    await wait_until(lambda: driver.is_table_current() and other_driver.is_table_current(), 5)
    assert not [
        call
        for call in get_calls(harness, "edit")
        if limited_call.started_at < call.started_at < limited_call.started_at + 1.4
    ]


@pytest.mark.parametrize("through_token", [True])
async def test_long_token_rate_limit_sends_table_as_bot_and_keeps_hands(harness):
    async def run_scenario(driver, route):
        await driver.wait_until_flushed()
        await driver.users[0].slash(driver.channel, "table show")
        await wait_until(lambda: driver.table_messages[-1].is_follow_up)
        await driver.wait_until_flushed()
        driver.inject_fault(route, status=429, retry_after=40, times=None, skips_ephemeral=True)
        await driver.send_chat_messages()
        await driver.make_move()
        await wait_until(driver.is_table_current, 5)
        await driver.play_turn()
        await wait_until(lambda: driver.is_table_current() and driver.are_hands_current(), 5)

    await harness.run_scenarios(run_scenario, ["create_followup", "edit_by_token"])


@pytest.mark.parametrize("status", [400, 403])
async def test_rejected_picture_uses_text_table_until_retry_delay(harness, monkeypatch, status):
    driver = await harness.start_game()
    await driver.wait_until_flushed()
    start_index = len(harness.discord.calls)
    if status == 400:
        driver.channel.guild.uploads_are_limited = True
    else:
        driver.inject_fault("edit", status=403, code=400001)
    for _ in range(3):
        await driver.play_turn()
        await wait_until(lambda: f"**{driver.get_current_user().name}** to play" in driver.table_messages[0].text)
        assert not driver.table_messages[0].uploads and "Top discard" in driver.table_messages[0].text
    assert len([call for call in get_calls(harness, "edit", start_index) if call.status == status]) <= 2

    driver.channel.guild.uploads_are_limited = False
    monkeypatch.setattr("messaging.table.public_table._IMAGE_RETRY_SECONDS", 0)
    await driver.play_turn()
    await driver.wait_until_current()


async def test_start_in_private_thread_or_voice_names_missing_access(harness):
    parent = await harness.discord.add_channel()
    thread = await harness.discord.add_channel(parent=parent, is_private=True)
    voice = await harness.discord.add_channel(is_voice=True)
    for channel, expected_text in ((thread, "Mention <@"), (voice, "**Connect**")):
        driver = ChannelDriver(harness, channel)
        assert expected_text in (await driver.users[0].slash(channel, "uno start")).message.text
        assert not channel.list_public()
        channel.is_bot_member = channel.app_permissions.connect = True
        await driver.start_game("uno")


async def test_unavailable_guild_suspends_only_its_own_timeouts(harness):
    driver = await harness.start_game()
    other_driver = ChannelDriver(harness, await harness.discord.add_channel(await harness.discord.add_guild()))
    await other_driver.start_game("uno")
    await harness.discord.set_available(driver.channel.guild, False)
    await wait_until(lambda: harness.bot.services.outages.is_affected(driver.channel.guild.id))
    timed_out_player = other_driver.get_current_user()
    for channel_driver in (driver, other_driver):
        await trigger_turn_timeout(channel_driver)
    await wait_until(lambda: is_pinged(other_driver, timed_out_player))
    assert not any(seat.is_away for seat in driver.session.table.seats)

    await harness.discord.set_available(driver.channel.guild, True)
    await wait_until(lambda: any(seat.is_away for seat in driver.session.table.seats))


async def test_new_session_distinguishes_removed_from_unavailable_guilds(harness):
    drivers = [
        ChannelDriver(harness, await harness.discord.add_channel(await harness.discord.add_guild())) for _ in range(3)
    ]
    for driver in drivers:
        await driver.start_game("uno")
    available, removed, unavailable = drivers
    allowed_channel = await harness.discord.add_channel(unavailable.channel.guild)
    await harness.bot.services.guild_settings.update_settings(
        allowed_channel.guild.id, lambda settings: type(settings)(channels=(allowed_channel.id,))
    )
    harness.discord.gateway.is_down = True
    await harness.discord.gateway.drop_connections(resumable=False)
    await harness.discord.remove_bot(removed.channel.guild)
    unavailable.channel.guild.is_available = False
    harness.discord.gateway.is_down = False

    await wait_until(lambda: removed.session.table.stage.name == "closed", 30)
    assert (available.session.table.stage.name, unavailable.session.table.stage.name) == ("playing", "playing")
    assert [harness.bot.services.outages.is_affected(driver.channel.guild.id) for driver in drivers] == [
        False,
        False,
        True,
    ]
    assert unavailable.channel.guild.id in await guild_store.load_joined_ids(harness.bot.database)
    refusal = await unavailable.users[0].slash(unavailable.channel, "uno start")
    assert f"<#{allowed_channel.id}>" in refusal.message.text


async def test_archived_thread_is_unarchived_on_turn_with_one_table(harness):
    driver = ChannelDriver(harness, await harness.discord.add_channel(parent=await harness.discord.add_channel()))
    await driver.start_game("phase10")
    for _ in range(3):
        await driver.wait_until_flushed()
        driver.channel.is_archived = True
        await driver.play_turn()
        await driver.wait_until_current()
        assert not driver.channel.is_archived


async def test_global_limit_on_timed_request_does_not_block_later_requests(harness, monkeypatch):
    driver = await harness.start_game()
    await driver.wait_until_flushed()
    monkeypatch.setattr("messaging.transport._REQUEST_TIMEOUT_SECONDS", 0.5)
    harness.discord.faults.add(Fault("get_guild", status=429, retry_after=1.5, is_global=True))
    assert not await harness.bot.services.transport.is_inaccessible(
        lambda: harness.bot.fetch_guild(driver.channel.guild.id)
    )
    await trigger_table_update(driver)
    await wait_until(driver.is_table_current, 5)


async def test_guild_join_is_stored(harness, location):
    guild = await harness.discord.add_guild()
    await wait_until(lambda: execute_sql(location, f"SELECT 1 FROM servers WHERE guild_id = {guild.id}"))
