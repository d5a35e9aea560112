import sys

import pytest

from bot import client
from cogs.tables.hand import HandCog
from testkit.simulated_guild import create_bot, get_moves


@pytest.fixture(params=[1, -1], ids=["listed_order", "reversed_order"])
def simcord_bot(request, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "EXTENSIONS", client.EXTENSIONS[:: request.param])
    return create_bot(tmp_path / "cardtable.db")


async def test_extensions_after_restart_keep_class_identity(sim):
    await sim.restart()
    assert type(sim.bot.get_cog(HandCog.__name__)) is HandCog
    assert sys.modules[HandCog.__module__].HandCog is HandCog


async def test_hand_command_with_unfinished_daily_opens_it(sim):
    await sim.slash(sim.ana, "daily", game="uno")
    assert get_moves((await sim.slash(sim.ana, "hand")).response)
