import discord
import pytest

from storage import events
from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text

CONFIRM_LABEL = "Start the event"
END_TEXT, END_TIMESTAMP = "2026-03-31 21:00", 1_774_990_800


@pytest.fixture
def organiser(sim):
    return sim.add_user("Organiser", manage_events=True)


async def request_confirmation(sim, organiser, name="Cup", ends=END_TEXT, **options):
    await sim.slash(organiser, "event start", name=name, ends=ends, **options)
    return sim.get_messages(organiser)[-1]


async def list_events(sim):
    return await events.list_guild_events(sim.bot.database, sim.guild.id, 0)


async def test_event_start_time_without_zone_waits_for_confirmation(sim, organiser):
    prompt = await request_confirmation(sim, organiser, game="phase10", rounds=3)
    assert f"<t:{END_TIMESTAMP}:F>" in get_text(prompt)
    assert await list_events(sim) == [] and sim.get_messages() == []
    await sim.restart()
    await sim.tap(organiser, prompt, CONFIRM_LABEL)
    [event], [board] = await list_events(sim), sim.get_messages()
    assert (event.name, event.game, event.ends) == ("Cup", "phase10", END_TIMESTAMP)
    assert "3 rounds" in get_text(board) and "Join" in get_labels(board)
    assert get_text(prompt) == "The event has started." and get_labels(prompt) == []


@pytest.mark.parametrize(
    "name", ["# a:b **c** \\_ <@1> @here x.com 1. `d`", "-# \\", "🎲" * 40, "👨‍👩‍👧" * 8, "ليلة الورق", "x" * 40]
)
async def test_confirmation_special_characters_preserve_name(sim, organiser, name):
    prompt = await request_confirmation(sim, organiser, name)
    await sim.tap(organiser, prompt, CONFIRM_LABEL)
    [event] = await list_events(sim)
    assert event.name.strip("\u2068\u2069") == name


async def test_confirmation_second_tap_starts_no_event(sim, organiser):
    prompt = await request_confirmation(sim, organiser)
    custom_id = get_buttons(prompt)[0]["custom_id"]
    for _ in range(2):
        await sim.send_tap(organiser, prompt, custom_id)
    assert [event.name for event in await list_events(sim)] == ["Cup"]


async def test_confirmation_cancel_starts_no_event(sim, organiser):
    await sim.tap(organiser, await request_confirmation(sim, organiser), "Cancel")
    assert await list_events(sim) == []


async def test_confirmation_revoked_permission_is_refused(sim, organiser):
    prompt = await request_confirmation(sim, organiser)
    role = discord.utils.get(sim.bot.get_guild(sim.guild.id).roles, name="Organiser")
    sim.env.backend.edit_role(sim.guild.id, role.id, {"permissions": 0})
    assert "Manage Events" in get_response_text(await sim.tap(organiser, prompt, CONFIRM_LABEL))
    assert await list_events(sim) == []


async def test_confirmation_after_end_time_is_refused(sim, organiser):
    prompt = await request_confirmation(sim, organiser, ends="2026-01-02 12:00")
    await sim.env.advance_time(2 * 24 * 3600)
    assert "in the future" in get_response_text(await sim.tap(organiser, prompt, CONFIRM_LABEL))
    assert await list_events(sim) == []


async def test_confirmation_name_conflict_keeps_question(sim, organiser):
    prompt = await request_confirmation(sim, organiser)
    await sim.slash(organiser, "event start", name="Cup")
    assert "already has that name" in get_response_text(await sim.tap(organiser, prompt, CONFIRM_LABEL))
    assert CONFIRM_LABEL in get_labels(prompt)
