"""Objects of a finished game are freed without the garbage collector."""

import weakref

import pytest


@pytest.mark.parametrize("game", ["uno", "phase10"])
async def test_finished_game_is_freed_with_messages_tokens_and_timers(sim, game, gc_disabled):
    await sim.start_game(game, user_count=1, computers=1)
    await sim.make_move()
    session_ref = weakref.ref(await sim.get_session())
    messages_ref = weakref.ref(sim.bot.services.publisher._ensure_messages(session_ref()))
    await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    assert sim.find_public("Rematch")
    await sim.env.advance_time(10)
    assert (session_ref(), messages_ref()) == (None, None)
