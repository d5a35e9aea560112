"""A turn's timeout while its ping has not reached Discord."""

from testkit.loopback.model import TOKEN_LIFETIME_SECONDS
from testkit.loopback.server import wait_until


async def test_turn_timeout_with_ping_pending_waits_for_the_ping(harness):
    driver = await harness.start_game()
    await wait_until(driver.is_flushed)
    player, turn, stage = driver.get_current_user(), driver.session.status.turn_number, driver.session.table.stage

    async def set_deadline(deadline):
        await harness.bot.services.committer.apply_change(
            driver.session, lambda draft: setattr(draft.table.stage, "deadline", deadline)
        )

    # The edit of the player's hand fails on its expired token, which makes their ping due at once.
    harness.discord.advance_token_age(TOKEN_LIFETIME_SECONDS)
    fault = driver.inject_fault("post", status=503, times=1000)
    await set_deadline(stage.deadline + 1)
    await wait_until(lambda: fault.times < 1000)
    await set_deadline(stage.moved_at)
    harness.discord.faults.clear()
    await wait_until(lambda: driver.session.table.deadline > stage.moved_at)
    assert driver.session.status.turn_number == turn
    assert any(player.id in message.pinged_ids for message in driver.channel.list_public())
