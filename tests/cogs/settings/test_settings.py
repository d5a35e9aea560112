import pytest

from games.phase10.phases import format_notation
from games.uno.rules import PRESETS
from testkit.simulated_guild import SimulatedGuild, get_labels, get_response_text, get_text
from tests.cogs.support import open_guild_settings, select_option, set_preference, submit_phase_list


async def test_ping_every_turn_preference_pings_on_turn(sim):
    for member in (sim.ana, sim.binh):
        await set_preference(sim, member, "Ping me every turn")
    await sim.start_game("phase10")
    await sim.play_turn()
    assert len(sim.get_pings(sim.get_current_user())) == 1
    assert not sim.get_pings(sim.get_waiting_user())


async def test_never_ping_preference_survives_restart(sim):
    for member in (sim.ana, sim.binh):
        await set_preference(sim, member, "Never ping me")
    await sim.start_game("phase10")
    member = sim.get_current_user()
    await sim.restart()
    await sim.env.advance_time(30)
    assert not sim.get_pings(member)

    await sim.apply_change(
        lambda draft: setattr(draft.table.seats[draft.status.current_seat].attendance, "consecutive_misses", 1)
    )
    await sim.env.advance_time(40)
    (away_notice,) = sim.get_pings(member)
    assert not away_notice.ping_user_ids


@pytest.fixture
def manager(sim):
    return sim.add_user("Hana", manage_guild=True)


async def set_allowed_channels(sim, manager, *channels):
    panel = await open_guild_settings(sim, manager)
    await sim.tap(manager, panel, "Channels")
    await manager.select(panel, channels, custom_id="1:::server:channels")


async def test_guild_settings_check_manage_guild_on_every_tap(sim, manager):
    assert "Server settings" not in get_labels((await sim.slash(sim.binh, "settings")).response)
    guild_panel, rules_panel = (
        await open_guild_settings(sim, manager),
        await open_guild_settings(sim, manager, "phase10"),
    )
    await sim.tap(manager, guild_panel, "Clock")
    modal_result = await sim.tap(manager, rules_panel, "Type a list")
    (role,) = sim.env.backend.get_member(sim.guild.id, manager.id).role_ids
    sim.env.backend.remove_member_role(sim.guild.id, manager.id, role)
    assert "Manage Server" in get_response_text(await select_option(sim, guild_panel, "No turn limit", manager))
    assert "Manage Server" in get_response_text(await select_option(sim, rules_panel, "The first 3 phases", manager))
    assert "Manage Server" in get_response_text(await manager.submit_modal(modal_result, {"text": "R7"}))
    await sim.open_lobby("phase10")
    table = (await sim.get_session()).table
    assert (table.options.turn_seconds, len(table.options.rules.phases)) == (60, 10)


async def test_guild_defaults_after_restart_apply_to_tables_and_rules(sim, manager):
    await submit_phase_list(sim, await open_guild_settings(sim, manager, "phase10"), "R7, C7", member=manager)
    await select_option(sim, await open_guild_settings(sim, manager), "No turn limit", manager)
    await sim.restart()
    assert "1. run of 7\n2. 7 of one colour\n" in await sim.read_response(sim.ana, "phase10 rules")
    await sim.open_lobby("phase10", winner="lowest-total")
    table = (await sim.get_session()).table
    assert list(map(format_notation, table.options.rules.phases)) == ["R7", "C7"]
    assert (table.options.turn_seconds, table.options.rules.winner) == (None, "lowest-total")


async def test_named_preset_overrides_guild_defaults(sim, manager):
    await select_option(sim, await open_guild_settings(sim, manager, "uno"), "Knocked out at 15 cards", manager)
    await sim.open_lobby("uno", rules="house")
    assert (await sim.get_session()).table.options.rules == PRESETS["house"]


async def test_guild_language_does_not_affect_ephemeral_messages(sim, manager):
    await select_option(sim, await open_guild_settings(sim, manager), "Tiếng Việt", manager)
    await sim.slash(sim.ana, "uno start")
    assert "Chơi để xếp hạng" in get_text(sim.find_public("Tham gia")) and "Tap **Bắt đầu** in the lobby" in get_text(
        sim.get_hand(sim.ana)
    )


async def test_guild_settings_are_isolated_between_guilds(sim, manager):
    await select_option(sim, await open_guild_settings(sim, manager, "uno"), "Knocked out at 15 cards", manager)
    for label in ("Tiếng Việt", "No turn limit"):
        await select_option(sim, await open_guild_settings(sim, manager), label, manager)
    await set_allowed_channels(sim, manager, sim.channel)
    other_sim = SimulatedGuild(sim.env, sim.database_path)
    await other_sim.open_lobby("uno")
    table = (await other_sim.get_session()).table
    assert (table.options.rules, table.language, table.options.turn_seconds) == (PRESETS["house"], "en", 60)


async def test_allowed_channels_restrict_start_and_include_threads(sim, manager):
    games_channel = sim.guild.create_text_channel("games")
    await set_allowed_channels(sim, manager, games_channel)
    for parent in (sim.channel, games_channel):
        sim.env.backend.create_thread(parent.id, "side", sim.ana.id)
    for channel in (sim.channel, *sim.channel.threads):
        assert games_channel.mention in get_response_text(await sim.ana.slash(channel, "uno start"))
    for channel in (games_channel, *games_channel.threads):
        await sim.ana.slash(channel, "uno start")
        assert sim.find_public("Join", channel)

    await set_allowed_channels(sim, manager)
    await sim.open_lobby("uno")
    assert sim.find_public("Join")


async def test_deleted_allowed_channel_lifts_restriction(sim, manager):
    games_channel = sim.guild.create_text_channel("games")
    await set_allowed_channels(sim, manager, games_channel)
    sim.env.backend.delete_channel(games_channel.id)
    await sim.open_lobby("uno")
    assert sim.find_public("Join")


async def test_disallowed_channel_finishes_game_and_refuses_rematch(sim, manager):
    await sim.start_game("uno")
    games_channel = sim.guild.create_text_channel("games")
    await set_allowed_channels(sim, manager, games_channel)
    assert games_channel.mention in get_response_text(await sim.tap(sim.ana, await sim.play_to_end(), "Rematch"))


async def test_resume_in_disallowed_channel_is_refused(sim, manager):
    await sim.start_game("uno", user_count=1, computers=1)
    await sim.slash(sim.ana, "table pause")
    games_channel = sim.guild.create_text_channel("games")
    await set_allowed_channels(sim, manager, games_channel)
    assert games_channel.mention in get_response_text(await sim.slash(sim.ana, "table resume"))
    assert games_channel.mention in get_response_text(await sim.tap_public(sim.ana, "Resume"))
    assert (await sim.get_session()).table.stage.name == "paused"
