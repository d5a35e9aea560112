"""Scenario steps that several fault test modules share."""


async def trigger_turn_timeout(driver):
    """Expire the turn as its player's second consecutive miss, which makes them away and pings them."""

    def expire_turn(draft):
        draft.table.seats[draft.status.current_seat].attendance.consecutive_misses = 1
        draft.table.stage.deadline = draft.now

    await driver.bot.services.committer.apply_change(driver.session, expire_turn)


async def trigger_table_update(driver):
    await driver.bot.services.committer.apply_change(
        driver.session, lambda draft: setattr(draft.table.stage, "deadline", draft.table.deadline + 1)
    )


def is_pinged(driver, member):
    return any(member.id in message.pinged_ids for message in driver.channel.list_public())
