"""Choice between the bot token and interaction tokens for a table's public messages."""

import asyncio

import pytest

from storage import guild_store
from testkit.loopback.model import Guild
from testkit.loopback.server import wait_until
from tests.faults.drivers import ChannelDriver


async def test_start_after_removal_during_lost_session_uses_tokens(harness):
    discord, guild = harness.discord, await harness.discord.add_guild()
    await wait_until(lambda: harness.bot.get_guild(guild.id))
    reconnected = harness.bot.wait_for("shard_ready", timeout=60)
    await discord.gateway.drop_connections(resumable=False)
    await discord.remove_bot(guild)
    await reconnected
    # Handling the removal closes every table of the guild, so the game must start after it.
    async with asyncio.timeout(30):
        while guild.id in await guild_store.load_joined_ids(harness.bot.database):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert harness.bot.get_guild(guild.id), "discord.py no longer caches a server that removed the bot"
    driver = ChannelDriver(harness, await discord.add_channel(guild))
    driver.users[0].has_installed = True
    await driver.start_game("phase10")
    await driver.play_turn()
    await driver.wait_until_current()
    assert driver.channel.find_message("My hand")


async def test_start_in_commands_only_guild_uses_tokens(harness):
    driver = ChannelDriver(harness, await harness.discord.add_channel(Guild(has_bot=False, has_commands_only=True)))
    await driver.start_game("phase10")
    assert driver.channel.find_message("My hand")


@pytest.mark.parametrize("has_mutual_server", [True, False])
async def test_start_in_bot_dm_uses_tokens(harness, has_mutual_server):
    channel = harness.discord.add_dm(is_group=False)
    channel.has_mutual_guild = has_mutual_server
    driver = ChannelDriver(harness, channel)
    ana = driver.users[0]
    driver.users, ana.has_installed = [ana], not has_mutual_server
    await ana.slash(channel, "phase10 start")
    await ana.tap(await wait_until(lambda: channel.find_message("Start")), "Start")
    driver.session = await harness.bot.services.tables.find_in_channel(channel.id, channel.id)
    for _ in range(2):
        await wait_until(lambda: driver.session.table.progress and driver.session.status.current_seat == 0)
        await driver.wait_until_current()
        await driver.play_turn()
    await driver.wait_until_current()
    assert driver.session.table.is_live
    assert not {"post", "edit", "delete", "list_messages"}.intersection(call.route for call in harness.discord.calls)
