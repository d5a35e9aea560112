import gc
import weakref

import discord
import pytest

from sessions.state.stages import CloseReason, PauseReason
from sessions.transitions import game_end, pauses
from testkit.loopback.server import wait_until


def get_interaction_ids():
    return {instance.id for instance in gc.get_objects() if isinstance(instance, discord.Interaction)}


@pytest.mark.parametrize("paused_first", [False, True])
async def test_ended_table_is_freed_with_messages_and_tokens(harness, paused_first, gc_disabled):
    initial_ids = get_interaction_ids()
    driver = await harness.start_game()
    await driver.send_chat_messages()
    await driver.play_turn()
    committer, session = harness.bot.services.committer, driver.session
    references = [weakref.ref(session), weakref.ref(harness.bot.services.publisher._ensure_messages(session))]
    if paused_first:
        await committer.apply_change(session, lambda draft: pauses.pause_game(draft, PauseReason.PERMISSIONS))
        await wait_until(lambda: references[1]()._expiry_timer)
    await committer.apply_change(session, lambda draft: game_end.close_table(draft, CloseReason.PERMISSIONS))
    await driver.wait_until_current()
    del session, driver
    await wait_until(lambda: not any(reference() for reference in references), timeout_seconds=5)
    assert get_interaction_ids() <= initial_ids
