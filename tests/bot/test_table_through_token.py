from random import Random

import pytest

from bot.client import Cardtable
from bot.settings import Settings
from messaging.transport import Transport


@pytest.fixture
def simcord_bot(tmp_path, through_token):
    settings = Settings(database_path=tmp_path / "cardtable.db", table_through_token=through_token)
    return Cardtable(settings, Random(1), double_tap_seconds=0)


@pytest.mark.parametrize("through_token", [True, False])
async def test_through_token_setting_selects_route_of_public_messages(sim, monkeypatch, through_token):
    writes = []

    def wrap_method(name, get_handle):
        original_method = getattr(Transport, name)

        async def call_and_record(self, *arguments, **options):
            result = await original_method(self, *arguments, **options)
            handle = get_handle(arguments, result)
            if any(message.id == handle.message_id for message in sim.get_messages()):
                writes.append((name == "edit_message", handle.token is not None))
            return result

        monkeypatch.setattr(Transport, name, call_and_record)

    wrap_method("edit_message", lambda arguments, _: arguments[0])
    for name in ("post_message", "send_follow_up"):
        wrap_method(name, lambda _, result: result)

    await sim.start_game("uno")
    await sim.tap_public(sim.binh, "My hand")
    for _ in range(9):
        await sim.citra.send(sim.channel, "Chat that buries the table")
    for _ in range(3):
        await sim.play_turn()
        await sim.env.advance_time(6)
    assert set(writes) == {(True, through_token), (False, through_token)}
