"""Access checks for banned users."""

import pytest

from testkit.simulated_guild import get_response_text, get_text
from tests.cogs.daily.support import finish_daily
from tests.process.database_access import execute_sql

BANNED_TEXT = "A moderator has barred you from this server's games."


async def test_banned_user_cannot_play_or_share_daily(sim, moderator):
    result = await finish_daily(sim, sim.ana, "uno")
    await sim.slash(moderator, "mod bar", player=sim.ana)
    assert get_response_text(await sim.slash(sim.ana, "daily", game="phase10")) == BANNED_TEXT
    assert get_response_text(await sim.tap(sim.ana, result, "Share")) == BANNED_TEXT
    assert not sim.get_messages()
    assert execute_sql(sim.database_path, "SELECT game FROM dailies") == [("uno",)]


async def test_rematch_by_user_banned_mid_game_is_refused(sim, moderator):
    await sim.start_game("uno")
    await sim.slash(moderator, "mod bar", player=sim.binh)
    assert get_response_text(await sim.tap_public(sim.binh, "Rematch")) == BANNED_TEXT


@pytest.mark.parametrize("stage", ["lobby", "game"])
async def test_hand_of_banned_user_shows_ban_notice(sim, moderator, stage):
    await (sim.open_lobby if stage == "lobby" else sim.start_game)("uno", user_count=3)
    await sim.slash(moderator, "mod bar", player=sim.binh)
    assert [get_text(message) for message in sim.get_messages(sim.binh)] == [BANNED_TEXT]


@pytest.mark.parametrize("command", ["leaderboard", "stats"])
async def test_read_commands_by_banned_user_reply_privately(sim, moderator, command):
    await sim.slash(moderator, "mod bar", player=sim.ana)
    assert get_response_text(await sim.slash(sim.ana, command)) != BANNED_TEXT
    assert not sim.get_messages()


async def test_banned_user_can_spectate_by_command_or_button(sim, moderator):
    await sim.slash(moderator, "mod bar", player=sim.citra)
    await sim.start_game("uno")
    button_reply = get_response_text(await sim.tap_public(sim.citra, "My hand"))
    assert get_response_text(await sim.slash(sim.citra, "hand")) == button_reply != BANNED_TEXT
