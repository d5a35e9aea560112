import pytest

from testkit.simulated_guild import create_bot, get_text


@pytest.fixture
def simcord_bot(tmp_path):
    bot = create_bot(tmp_path / "cardtable.db")
    bot.shard_count = 2
    return bot


async def dispatch_shard_event(sim, event, shard):
    with sim.env._bot_scope():
        sim.env.bot.dispatch(f"shard_{event}", shard)
    await sim.env.settle()


def has_anyone_timed_out(sim):
    return "ran out of time" in get_text(sim.find_public("My hand"))


async def test_turn_timeout_runs_while_other_shard_is_down(sim):
    await sim.start_game("uno")
    await dispatch_shard_event(sim, "disconnect", 1 - (sim.guild.id >> 22) % 2)
    await sim.env.advance_time(80)
    assert has_anyone_timed_out(sim)


async def test_turn_timeout_is_suspended_until_own_shard_reconnects(sim):
    await sim.start_game("uno")
    own_shard = (sim.guild.id >> 22) % 2
    for shard in (0, 1):
        await dispatch_shard_event(sim, "disconnect", shard)
    await dispatch_shard_event(sim, "resumed", 1 - own_shard)
    await sim.env.advance_time(600)
    await dispatch_shard_event(sim, "connect", own_shard)
    await sim.env.advance_time(50)
    assert not has_anyone_timed_out(sim)
    await sim.env.advance_time(30)
    assert has_anyone_timed_out(sim)
