"""The user-installed app in a guild that has not added the bot."""

import asyncio
from random import Random

import pytest

from sessions.state.stages import PauseReason
from testkit import scripted_player
from testkit.loopback.model import Guild
from testkit.loopback.server import wait_until
from tests.faults.drivers import ChannelDriver
from tests.process.database_access import execute_sql


@pytest.fixture
async def driver(harness):
    driver = ChannelDriver(harness, await harness.discord.add_channel(Guild(has_bot=False)))
    driver.users[0].has_installed = True
    return driver


async def finish_solo_game(member, channel, label):
    random = Random(1)
    while not channel.find_message(label, member.id):
        hand = channel.list_ephemeral(member.id)[-1]
        await member.tap_id(hand, str(scripted_player.choose_greedy_tap(hand.components, random)))
        await wait_until(
            lambda: (
                scripted_player.list_moves(channel.list_ephemeral(member.id)[-1].components)
                or channel.find_message(label, member.id)
            )
        )


@pytest.mark.parametrize("cause", ["permission", "slowmode", "slowmode and a slow answer"])
async def test_ephemeral_lobby_is_closed_and_offers_computer_game(driver, cause):
    (ana, binh), channel = driver.users, driver.channel
    ana.permissions.use_external_apps, channel.forces_ephemeral = cause != "permission", cause != "permission"
    if "slow answer" in cause:
        driver.inject_fault("create_response", drop=True, after_effect=True)
    await ana.slash(channel, "uno start")
    offer = await wait_until(lambda: channel.find_message("Play against computers", ana.id))
    await wait_until(lambda: not channel.find_message("Join", ana.id))
    assert "Use External Apps" in offer.text and not driver.bot.services.tables.list_live()
    await ana.tap(offer, "Play against computers")
    await wait_until(lambda: channel.find_message("More", ana.id))

    channel.forces_ephemeral, binh.has_installed = False, True
    await binh.slash(channel, "phase10 start")
    assert (await wait_until(channel.list_public))[0].find_button("Join")
    await ana.slash(channel, "hand")
    await wait_until(
        lambda: (
            len(channel.list_ephemeral(ana.id)) == 1
            and scripted_player.list_moves(channel.list_ephemeral(ana.id)[0].components)
        )
    )
    await finish_solo_game(ana, channel, "Rematch")
    assert channel.find_message("Review", ana.id) and len(channel.list_public()) == 1


async def test_ephemeral_share_reports_cause_and_can_be_retried(driver):
    ana, channel = driver.users[0], driver.channel
    await ana.slash(channel, "daily", game="uno")
    await finish_solo_game(ana, channel, "Share")
    ana.permissions.use_external_apps = False
    await ana.tap(channel.find_message("Share", ana.id), "Share")
    await wait_until(lambda: "Use External Apps" in channel.list_ephemeral(ana.id)[-1].text)
    ana.permissions.use_external_apps = True
    await ana.tap(channel.find_message("Share", ana.id), "Share")
    assert "daily" in channel.list_public()[0].text


async def test_player_with_ephemeral_followups_does_not_hide_table(driver):
    binh = driver.users[1]
    binh.permissions.use_external_apps = False
    await driver.start_game("phase10")
    [old_message] = driver.table_messages
    await binh.tap_id(driver.get_hand(binh), f"1:{driver.session.id}::show-table:")
    await wait_until(lambda: [message.id > old_message.id for message in driver.table_messages] == [True])
    await wait_until(lambda: not driver.channel.find_message("My hand", binh.id))


async def test_game_without_followups_pauses_and_sends_no_sixth(driver):
    await driver.start_game("phase10")
    for _ in range(20):
        driver.bot.services.publisher.repost_table(driver.session)
        await wait_until(driver.is_flushed)
    assert driver.session.table.is_paused_for(PauseReason.UNREACHABLE) and len(driver.table_messages) == 1
    assert not any(seat.attendance.stand_in_turn_numbers for seat in driver.session.table.seats)


async def test_bot_joining_guild_keeps_results_and_bans(driver, location):
    (ana, binh), channel, path = driver.users, driver.channel, location
    await driver.start_game("phase10")
    await driver.bot.get_cog("GatewayEvents").on_shard_ready(0)
    assert driver.session.table.is_live and not execute_sql(
        path, "SELECT 1 FROM servers WHERE guild_id = ?", channel.guild.id
    )
    await driver.play_turn()
    await driver.play_turn()
    await driver.discord.add_bot(channel.guild)
    await wait_until(lambda: driver.bot.get_guild(channel.guild.id))
    await driver.play_turn()
    await binh.tap_id(driver.get_hand(binh), f"1:{driver.session.id}::quit:")
    await wait_until(lambda: channel.find_message("Rematch"))
    assert execute_sql(path, "SELECT guild_id FROM results") == [(channel.guild.id,)]

    moderator = driver.discord.add_user("Mod")
    moderator.permissions.manage_messages = True
    await moderator.slash(channel, "mod bar", player=ana)
    assert "barred" in (await ana.slash(channel, "uno start")).message.text
    binh.has_installed = True
    assert not (await binh.slash(channel, "uno start")).message.find_button("Menu")


async def test_guild_playing_after_bot_removal_is_not_pruned(harness, location):
    guild = await harness.discord.add_guild()
    departed_query = "SELECT 1 FROM servers WHERE guild_id = ? AND left_at IS NOT NULL"
    await wait_until(lambda: harness.bot.get_guild(guild.id))
    await harness.discord.remove_bot(guild)
    await wait_until(lambda: execute_sql(location, departed_query, guild.id))
    await harness.discord.add_user("Ana", has_installed=True).slash(
        await harness.discord.add_channel(guild), "uno start"
    )
    assert not execute_sql(location, departed_query, guild.id)


async def test_ephemeral_game_is_dealt_once_and_yields_to_public_seat(driver):
    (ana, binh), channel = driver.users, driver.channel
    ana.permissions.use_external_apps, binh.has_installed = False, True
    await ana.slash(channel, "uno start")
    offer = await wait_until(lambda: channel.find_message("Play against computers", ana.id))
    await asyncio.gather(*(ana.tap(offer, "Play against computers") for _ in range(2)))
    await wait_until(lambda: channel.find_message("More", ana.id))
    assert len(driver.bot.services.tables.list_live()) == 1
    await ana.slash(channel, "table pause")
    for command in ("hand", "games"):
        assert (await ana.slash(channel, command)).message.find_button("Resume")
    await ana.tap(channel.find_message("Resume", ana.id), "Resume")
    await binh.slash(channel, "phase10 start")
    await ana.tap(channel.find_message("Join"), "Join")
    await wait_until(lambda: "Ana" in channel.find_message("Join").text)
    assert "Phase 10" in (await ana.slash(channel, "hand")).message.text


async def test_failed_table_repost_is_reported_on_hand(driver):
    await driver.start_game("phase10")
    binh = driver.users[1]
    driver.channel.forces_ephemeral = True
    for interaction in driver.discord.interactions.values():
        interaction.forces_ephemeral = True
    await driver.discord.delete_message(driver.table_messages[0])
    await driver.make_move(wait_for_hands=False)
    await wait_until(lambda: "Use External Apps" in driver.get_hand(binh).text)


async def test_guild_settings_without_bot_omit_long_timeouts(driver):
    ana = driver.users[0]
    ana.permissions.manage_guild = True
    panel = (await ana.slash(driver.channel, "settings")).message
    timeout_options = str((await ana.tap_id(panel, "1:::server:show.clock")).message.components)
    assert "'300'" in timeout_options and "'900'" not in timeout_options


async def test_repost_after_ephemeral_followup_prefers_other_player_token(driver):
    await driver.start_game("phase10")
    ana, binh = driver.users
    binh.permissions.use_external_apps = False

    async def repost_table_after_taps():
        """Binh taps last, so his token is the newest."""
        [old_table] = driver.table_messages
        for member in (ana, binh):
            await member.tap(old_table, "My hand")
            await wait_until(driver.is_flushed)
        driver.bot.services.publisher.repost_table(driver.session)
        await wait_until(lambda: [table.id > old_table.id for table in driver.table_messages] == [True])
        await wait_until(driver.is_flushed)

    private_table_ids = set()

    def record_private_table(message):
        if message.recipient_id == binh.id and message.find_button("My hand") and not message.content:
            private_table_ids.add(message.id)

    driver.discord.message_listeners.append(record_private_table)
    for _ in range(2):
        await repost_table_after_taps()
        assert len(private_table_ids) == 1
