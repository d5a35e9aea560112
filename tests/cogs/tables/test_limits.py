from contextlib import ExitStack

import pytest

from sessions import limits
from sessions.errors import RefusedError
from sessions.limits import MAX_TAP_BURST, UsageLimits
from testkit.simulated_guild import get_response_text

TABLE_LIMIT_TEXT = "already has 1 tables open"


@pytest.fixture
def one_table_per_guild(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_PER_GUILD", 1)


async def open_in_new_channel(sim):
    return await sim.citra.slash(sim.guild.create_text_channel("more-cards"), "uno start")


@pytest.mark.usefixtures("one_table_per_guild")
async def test_table_limit_refuses_start_only_in_full_guild(sim):
    await sim.open_lobby("uno")
    assert TABLE_LIMIT_TEXT in get_response_text(await open_in_new_channel(sim))
    other_guild = sim.env.create_guild("Other club")
    channel = other_guild.create_text_channel("cards")
    await other_guild.add_member(sim.env.create_user("Hana")).slash(channel, "uno start")
    assert sim.find_public("Join", channel)


@pytest.mark.usefixtures("one_table_per_guild")
async def test_table_limit_excludes_paused_game_and_applies_to_resume(sim):
    await sim.start_game("uno")
    await sim.slash(sim.add_user("Mod", manage_messages=True), "table pause")
    assert TABLE_LIMIT_TEXT not in get_response_text(await open_in_new_channel(sim))
    assert TABLE_LIMIT_TEXT in get_response_text(await sim.tap_public(sim.ana, "Resume"))
    assert (await sim.get_session()).table.stage.name == "paused"


@pytest.mark.usefixtures("one_table_per_guild")
async def test_table_limit_applies_to_rematch(sim):
    await sim.start_game("uno")
    await sim.play_to_end()
    await open_in_new_channel(sim)
    assert TABLE_LIMIT_TEXT in get_response_text(await sim.tap_public(sim.ana, "Rematch"))


@pytest.mark.usefixtures("one_table_per_guild")
async def test_table_limit_counts_table_being_opened(sim):
    with sim.bot.services.limits.reserve_guild_slot(sim.guild.id):
        assert TABLE_LIMIT_TEXT in get_response_text(await open_in_new_channel(sim))
    assert TABLE_LIMIT_TEXT not in get_response_text(await open_in_new_channel(sim))


def count_taps_until_refused(limits, user_id, exit_stack):
    """Hold taps open on `exit_stack` until one is refused, and return the number admitted."""
    for count in range(10 * MAX_TAP_BURST):
        try:
            exit_stack.enter_context(limits.track_tap(user_id))
        except RefusedError:
            return count
    raise AssertionError("never refused")


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(limits, "time", clock := Clock())
    return clock


@pytest.mark.usefixtures("clock")
async def test_tap_limit_refuses_only_that_user_until_taps_complete(sim):
    await sim.open_lobby("uno", user_count=1)
    with ExitStack() as exit_stack:
        count_taps_until_refused(sim.bot.services.limits, sim.binh.id, exit_stack)
        assert "Too many taps" in get_response_text(await sim.tap_public(sim.binh, "Join"))
        await sim.tap_public(sim.citra, "Join")
        assert len((await sim.get_session()).table.seats) == 2
    await sim.tap_public(sim.binh, "Join")
    assert len((await sim.get_session()).table.seats) == 3


def test_tap_bucket_refills_at_ten_per_second_and_is_evicted_when_full(clock):
    limits = UsageLimits(tables=None)
    with ExitStack() as exit_stack:
        assert count_taps_until_refused(limits, 1, exit_stack) == 2 + MAX_TAP_BURST
        clock.now = 1.05
        assert count_taps_until_refused(limits, 1, exit_stack) == 10
    clock.now = 60
    with ExitStack() as exit_stack:
        count_taps_until_refused(limits, 2, exit_stack)
    assert (list(limits._bucket_full_at), limits._active_taps) == ([2], {})
