"""Per-user limits on tables, threads and mentions."""

import pytest

from testkit.simulated_guild import get_response_text
from tests.cogs.support import set_preference
from tests.past_games import play_quick_win


def is_mentioned(sim, member):
    return any(member.id in message.ping_user_ids for message in sim.get_messages())


def get_public_messages(sim):
    return [message for channel in (sim.channel, *sim.get_threads()) for message in sim.get_messages(channel=channel)]


async def test_lobby_limit_is_three_per_host_and_ban_deletes_them(sim, moderator):
    for _ in range(3):
        await sim.slash(sim.ana, "uno start", clock="86400")
    assert "already host 3 lobbies" in get_response_text(await sim.slash(sim.ana, "phase10 start"))
    assert len(sim.get_threads()) == 2 and len(get_public_messages(sim)) == 5
    await sim.slash(moderator, "mod bar", player=sim.ana)
    assert not get_public_messages(sim)
    await sim.restart()
    assert not get_public_messages(sim)


async def test_lobby_with_other_players_survives_host_ban(sim, moderator):
    await sim.open_lobby("uno", user_count=3)
    await sim.slash(moderator, "mod bar", player=sim.ana)
    await sim.tap_public(sim.binh, "Start")
    assert sim.find_public("My hand")


async def test_solo_table_limit_is_ten_per_user(sim):
    for index in range(10):
        sim.channel = sim.guild.create_text_channel(f"room-{index}")
        await sim.start_game("phase10", user_count=1, computers=1, clock="86400")
    assert "10 tables to yourself" in get_response_text(await sim.slash(sim.ana, "uno start"))
    await sim.slash(sim.ana, "table pause")
    paused_message = sim.find_public("Resume")
    await sim.slash(sim.ana, "uno start")
    assert "10 tables to yourself" in get_response_text(await sim.tap(sim.ana, paused_message, "Resume"))


async def test_repeated_votes_mention_once_per_five_minutes(sim):
    await sim.start_game("phase10", clock="86400")
    await sim.play_turn()
    proposer, voter = sim.get_current_user(), sim.get_waiting_user()
    mentions = []
    for _ in range(5):
        await sim.slash(proposer, "table pause")
        mentions.append(is_mentioned(sim, voter))
        await sim.tap_public(proposer, "Object")
        await sim.env.advance_time(101)
    assert mentions == [True, False, False, True, False]


async def test_repeated_rematches_mention_once(sim):
    await sim.start_game("uno")
    await play_quick_win(sim)
    mentions = []
    for _ in range(3):
        await sim.tap_public(sim.ana, "Rematch")
        mentions.append(is_mentioned(sim, sim.binh))
        await sim.slash(sim.ana, "table end")
    assert mentions == [True, False, False]


@pytest.mark.parametrize("notification", ["ballot", "rematch", "call to resume"])
async def test_never_ping_preference_exempts_only_resume_request(sim, moderator, notification):
    await set_preference(sim, sim.binh, "Never ping me")
    await sim.start_game("uno")
    if notification == "ballot":
        await sim.slash(sim.ana, "table pause")
    elif notification == "rematch":
        await play_quick_win(sim)
        await sim.tap_public(sim.ana, "Rematch")
    else:
        await sim.slash(moderator, "table pause")
        await sim.tap_public(sim.ana, "Resume")
    assert sim.get_pings(sim.binh) and is_mentioned(sim, sim.binh) == (notification == "call to resume")


async def test_repeated_thread_lobbies_are_limited_and_leave_no_previews(sim):
    await sim.start_game("uno")
    for _ in range(5):
        await sim.slash(sim.citra, "phase10 start")
        await sim.citra.slash(sim.get_threads()[-1], "table end")
    assert "opened many threads" in get_response_text(await sim.slash(sim.citra, "phase10 start"))
    assert len(sim.get_messages()) == 1
