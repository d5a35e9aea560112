import pytest

from testkit.group_dm import GroupDM


@pytest.fixture
def moderator(sim):
    return sim.add_user("Mod", manage_guild=True, manage_messages=True)


@pytest.fixture
def dm_sim(sim):
    """Move `sim` to a group DM. Fail the test if a request there uses the bot token."""
    group_dm = GroupDM(sim)
    sim.channel = group_dm.channel
    yield sim
    assert not group_dm.list_bot_token_calls()
