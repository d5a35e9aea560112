"""Snapshots that one release cannot decode are restored by the next release that can."""

import pytest

from testkit.simulated_guild import get_response_text, get_text


@pytest.fixture
def run_with_broken_decoder(sim, monkeypatch, caplog):
    async def run_with_broken_decoder(action):
        with monkeypatch.context() as patch:
            patch.setattr("sessions.state.codec.decode_table", lambda *_: 1 / 0)
            await sim.restart()
            await action()
        assert "set aside" in caplog.text
        caplog.clear()
        await sim.restart()

    return run_with_broken_decoder


async def test_unreadable_game_resumes_without_tap_after_decoder_fix(sim, run_with_broken_decoder):
    await sim.start_game("uno")
    before, member = (await sim.get_session()).table, sim.get_current_user()

    async def assert_tap_is_refused():
        assert "set aside" in get_response_text(await sim.tap_public(sim.ana, "My hand"))

    await run_with_broken_decoder(assert_tap_is_refused)
    assert sim.get_pings(member)
    assert (await sim.get_session()).table.progress.state == before.progress.state
    for member in sim.seated_users:
        await sim.slash(member, "hand")
    assert await sim.play_to_end()


@pytest.mark.parametrize(("method_name", "expected_text"), [("start_game", "paused"), ("open_lobby", "lobby closed")])
async def test_restored_table_in_occupied_channel_pauses_or_closes(
    sim, run_with_broken_decoder, method_name, expected_text
):
    await getattr(sim, method_name)("uno")
    await run_with_broken_decoder(lambda: sim.slash(sim.citra, "phase10 start"))
    old_message, new_message = sim.get_messages()
    assert expected_text in get_text(old_message) and "took" in get_text(old_message)
    assert (await sim.get_session()).game.name == "phase10" and "Citra" in get_text(new_message)


async def test_restored_finished_game_opens_in_history_and_counts_once(sim, run_with_broken_decoder):
    await sim.start_game("uno", user_count=1, computers=1)
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")

    async def open_from_history():
        return get_response_text(await sim.run_and_confirm(sim.ana, "history", "Open"))

    await run_with_broken_decoder(open_from_history)
    assert "🏆" in await open_from_history()
    assert await sim.bot.database.read("SELECT COUNT(*) FROM results") == [(1,)]
    assert len(sim.get_messages()) == 1
