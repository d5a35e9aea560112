"""Slow requests and race conditions. The loopback fails any tap not answered within 3 seconds."""

import asyncio

import pytest

from testkit.loopback.server import wait_until
from ui.ids import ButtonId


@pytest.fixture
def through_token():
    """Send through interaction tokens first, and fall back to the bot token."""
    return True


async def check_slow_table_edit_blocks_nothing(driver):
    # After a repost, the table and a hand share one token.
    await driver.send_chat_messages()
    [old_message] = driver.table_messages
    await driver.play_turn()
    await wait_until(lambda: old_message.id not in driver.channel.messages)
    await driver.wait_until_current()
    [before] = driver.table_messages
    delay_fault = driver.inject_fault("edit_by_token", delay=4, times=None, skips_ephemeral=True)
    await driver.play_turn()
    assert driver.table_messages == [before]
    delay_fault.times = 0


async def check_slow_edit_keeps_newer_response(driver):
    mover = driver.get_current_user()
    waiting_player = next(member for member in driver.users if member is not mover)
    hand, turn_flags = driver.get_hand(waiting_player), []
    driver.discord.message_listeners.append(
        lambda message: message.id == hand.id and turn_flags.append("Your turn" in message.text)
    )
    delay_fault = driver.inject_fault("edit_by_token", delay=1.5, times=2)
    await mover.tap(driver.get_hand(mover), "Take")
    await wait_until(lambda: delay_fault.times == 0)
    await driver.play_turn(wait_for_hands=False)
    await waiting_player.tap_id(hand, str(ButtonId(driver.session.id, "hand")))
    await wait_until(lambda: False in turn_flags and turn_flags[-1])
    assert turn_flags == sorted(turn_flags)


async def check_slow_commit_is_deferred(driver):
    member, step = driver.get_current_user(), driver.session.table.progress.step_count
    async with driver.session.lock:
        tap = await member.tap(driver.get_hand(member), "Take")
        assert (tap.response_type, driver.session.table.progress.step_count) == (6, step)
        driver.inject_fault("edit_by_token", status=503, times=2)
    await wait_until(lambda: driver.session.table.progress.step_count == step + 1)


async def check_slow_command_is_deferred_then_edited(driver):
    async with driver.session.lock:
        command = await driver.users[0].slash(driver.channel, "table pause")
        assert command.response_type == 5
        driver.inject_fault("get_by_token", drop=True)
        driver.inject_fault("edit_by_token", status=503)
    await wait_until(lambda: command.message.text)
    await driver.users[1].slash(driver.channel, "table pause")
    await wait_until(lambda: driver.session.table.stage.name == "paused")


async def check_double_tap_makes_one_move(driver):
    member, step = driver.get_current_user(), driver.session.table.progress.step_count
    hand = driver.get_hand(member)
    await asyncio.gather(*(member.tap(hand, "Take") for _ in range(3)))
    assert driver.session.table.progress.step_count == step + 1


async def check_concurrent_players_make_one_move(driver):
    step = driver.session.table.progress.step_count
    take_custom_id = driver.get_hand(driver.get_current_user()).find_button("Take")["custom_id"]
    await asyncio.gather(*(member.tap_id(driver.get_hand(member), take_custom_id) for member in driver.users))
    assert driver.session.table.progress.step_count == step + 1


async def check_tap_racing_timeout(driver, lead_seconds):
    member, before = driver.get_current_user(), driver.session.table
    seat, hand = driver.session.status.current_seat, driver.get_hand(member)

    def shorten_turn(draft):
        """With one earlier miss, the timeout makes the player away, and a late tap must undo that."""
        draft.table.seats[seat].attendance.consecutive_misses = 1
        draft.table.stage.deadline = draft.now + 0.05

    await driver.bot.services.committer.apply_change(driver.session, shorten_turn)
    await asyncio.sleep(0.05 - lead_seconds)
    await member.tap(hand, "Draw")
    await wait_until(lambda: not driver.session.table.seats[seat].is_away)
    draws = [
        entry
        for entry in driver.session.table.progress.log[len(before.progress.log) :]
        if type(entry.event).__name__.startswith(("Drew", "Took"))
    ]
    assert len(draws) == 1


async def test_races_end_with_one_current_table_and_current_hands(harness):
    async def run_scenario(driver, race):
        await race(driver)
        await driver.wait_until_current()

    races = [
        check_slow_table_edit_blocks_nothing,
        check_slow_edit_keeps_newer_response,
        check_slow_commit_is_deferred,
        check_slow_command_is_deferred_then_edited,
        check_double_tap_makes_one_move,
        check_concurrent_players_make_one_move,
    ]
    await harness.run_scenarios(run_scenario, races)


async def test_tap_racing_timeout_draws_one_card(harness):
    await harness.run_scenarios(check_tap_racing_timeout, [0.05, 0.01, 0.002, 0, -0.005, -0.05])


async def test_concurrent_joins_by_new_user_create_one_player(harness):
    drivers = [await harness.create_driver() for _ in range(3)]
    for driver in drivers[:2]:
        await driver.users[0].slash(driver.channel, "uno start")
    first_lobby, second_lobby = [
        await wait_until(lambda driver=driver: driver.channel.find_message("Join")) for driver in drivers[:2]
    ]
    citra = harness.discord.add_user("Citra")
    await asyncio.gather(
        *(citra.tap(lobby, "Join") for lobby in (first_lobby, first_lobby, second_lobby)),
        citra.slash(drivers[2].channel, "uno start"),
    )
    sessions = harness.bot.services.tables.list_live()
    assert sorted(len(session.table.seats) for session in sessions) == [1, 2, 2]
    assert len({session.table.seats[-1].player_id for session in sessions}) == 1
    assert not any(session.stalled_at for session in sessions)
