from datetime import timedelta

import discord
import pytest

from testkit.simulated_guild import get_text


async def dispatch_shard_event(sim, event):
    with sim.env._bot_scope():
        sim.env.bot.dispatch(f"shard_{event}", 0)
    await sim.env.settle()


async def test_gateway_outage_suspends_turn_timeout(sim):
    await sim.start_game("uno")
    member = sim.get_current_user()
    await dispatch_shard_event(sim, "disconnect")
    await sim.env.advance_time(600)
    await dispatch_shard_event(sim, "resumed")
    await sim.env.advance_time(50)
    assert sim.get_current_user() is member
    assert "ran out of time" not in get_text(sim.find_public("My hand"))

    await sim.env.advance_time(30)
    assert "ran out of time" in get_text(sim.find_public("My hand"))


async def test_restart_resets_uno_catch_window(sim):
    await sim.start_game("uno")
    session = await sim.get_session()
    await sim.bot.services.committer.apply_change(
        session, lambda draft: setattr(draft.table.progress, "exposed_at", draft.now - 100)
    )
    await sim.restart()
    assert (await sim.get_session()).table.progress.exposed_at == sim.env.now().timestamp()


async def test_restore_of_already_ended_game_posts_standings_once(sim):
    await sim.start_game("uno", user_count=1, computers=1)
    session = await sim.get_session()
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    with sim.env._bot_scope():
        sim.bot.tasks.spawn(sim.bot.services.publisher.restore_messages(session))
    await sim.env.settle()
    assert len(sim.get_messages()) == 1


async def dispatch_guild_event(sim, event):
    with sim.env._bot_scope():
        sim.env.bot.dispatch(f"guild_{event}", sim.env.bot.get_guild(sim.guild.id))
    await sim.env.settle()


async def test_guild_outage_suspends_turn_and_vote_timeouts(sim):
    await sim.start_game("uno")
    session = await sim.get_session()
    await sim.slash(sim.ana, "table pause")
    await dispatch_guild_event(sim, "unavailable")
    await sim.env.advance_time(600)
    await dispatch_guild_event(sim, "available")
    await sim.env.advance_time(50)
    assert session.table.stage.name == "playing" and session.table.vote is not None
    assert not any(seat.attendance.stand_in_turn_numbers for seat in session.table.seats)


async def start_slow_game(sim):
    await sim.open_lobby("uno")
    await sim.set_options(turn_seconds=24 * 3600)
    await sim.tap_public(sim.ana, "Start")
    await sim.env.advance_time(16)
    return await sim.get_session()


@pytest.mark.parametrize("outage_kind", ["gateway", "restart"])
async def test_outage_extends_deadline_by_its_duration(sim, outage_kind):
    deadline = (await start_slow_game(sim)).table.deadline
    for _ in range(2):
        await sim.env.advance_time(3600)
        if outage_kind == "gateway":
            await dispatch_shard_event(sim, "disconnect")
            await sim.env.advance_time(6)
            await dispatch_shard_event(sim, "resumed")
        else:
            await sim.env.bot.close()
            await sim.env.advance_time(6)
            await sim.restart()
    await sim.env.advance_time(deadline + 11 - sim.env.now().timestamp())
    assert not any("ran out of time" in get_text(message) for message in sim.get_messages())
    await sim.env.advance_time(2)
    assert any("ran out of time" in get_text(message) for message in sim.get_messages())


async def test_outage_extends_vote_in_paused_game(sim):
    await sim.start_game("uno", user_count=3)
    await sim.slash(sim.add_user("Mod", manage_messages=True), "table pause")
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    await dispatch_shard_event(sim, "disconnect")
    await sim.env.advance_time(600)
    await dispatch_shard_event(sim, "resumed")
    await sim.env.advance_time(100)
    for voter in (sim.binh, sim.citra):
        await sim.tap_public(voter, "Agree")
    assert sim.find_public("Rematch")


@pytest.mark.parametrize("computer_delay", [30])
async def test_computers_keep_moving_after_system_clock_goes_back(sim, monkeypatch):
    await sim.start_game("phase10", user_count=1, computers=2)
    session = await sim.get_session()
    await sim.env.advance_time(61)
    while session.status.current_seat == 0:
        await sim.make_move()
    original_utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: original_utcnow() - timedelta(hours=1))
    turn = session.status.turn_number
    for _ in range(3):
        await sim.env.advance_time(31)
    monkeypatch.undo()
    assert session.status.turn_number >= turn + 2
