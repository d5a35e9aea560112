"""Handling of Discord error codes and transient failures."""

import asyncio

import pytest

from messaging.errors import SendError
from testkit.loopback.server import wait_until
from ui.components import build_button, build_container, build_rows, build_text
from ui.message import Message

TRANSIENT_FAULTS = [
    {"status": 429},
    {"status": 500},
    {"status": 502, "after_effect": True},
    {"drop": True},
    {"drop": True, "after_effect": True},
]


@pytest.fixture
def through_token():
    """Send through interaction tokens first, and fall back to the bot token."""
    return True


def invalidate_table_token(driver, status=401, code=50027):
    return driver.inject_fault("edit_by_token", status=status, code=code, skips_ephemeral=True)


@pytest.mark.parametrize("route", ["create_response", "edit_by_token", "create_followup", "delete_by_token"])
async def test_play_continues_after_transient_token_route_failure(harness, route):
    async def run_scenario(driver, fault_options):
        fault = driver.inject_fault(route, **fault_options)
        await driver.send_chat_messages()
        await driver.play_turn()
        await wait_until(lambda: fault.times == 0)
        await driver.wait_until_current()

    await harness.run_scenarios(run_scenario, TRANSIENT_FAULTS)


async def test_play_continues_after_transient_bot_route_failure(harness):
    async def run_scenario(driver, case):
        route, fault_options = case
        fault = driver.inject_fault(route, **fault_options)
        invalidate_table_token(driver)
        await driver.make_move()
        await driver.wait_until_current()
        if route == "list_messages":
            driver.inject_fault("post", drop=True, after_effect=True)
        driver.inject_fault("create_followup", status=404, code=10015)
        await driver.users[0].slash(driver.channel, "table show")
        await wait_until(lambda: fault.times == 0)
        await driver.wait_until_current()

    route_names = ("edit", "post", "delete", "list_messages")
    await harness.run_scenarios(
        run_scenario, [(route, fault_options) for route in route_names for fault_options in TRANSIENT_FAULTS]
    )


async def test_unconfirmed_response_is_not_repeated_when_check_fails(harness):
    async def run_scenario(driver, fault_options):
        driver.inject_fault("create_response", drop=True, after_effect=True)
        fault = driver.inject_fault("get_by_token", **fault_options)
        await driver.play_turn()
        await driver.wait_until_current()
        assert fault.times == 0

    await harness.run_scenarios(run_scenario, TRANSIENT_FAULTS)


async def test_unconfirmed_response_is_not_repeated_when_message_is_deleted(harness):
    driver = await harness.start_game()
    member = driver.get_current_user()
    driver.inject_fault("create_response", drop=True, after_effect=True, delay=0.2)
    tap = await member.tap(driver.get_hand(member), "Draw")
    await harness.discord.delete_message(tap.message)
    await wait_until(driver.is_flushed)
    assert not harness.discord.violations


async def test_newest_hand_stays_active_after_unconfirmed_repost(harness):
    driver = await harness.start_game()
    driver.inject_fault("create_followup")  # Consumed by the table's repost, which succeeds.
    fault = driver.inject_fault("create_followup", drop=True, after_effect=True, times=2)
    await driver.send_chat_messages()
    await driver.play_turn()
    await wait_until(lambda: fault.times == 0)
    await driver.wait_until_flushed()
    await driver.play_turn()
    await driver.wait_until_current()


async def test_move_is_kept_when_interaction_expires(harness):
    driver = await harness.start_game()
    step = driver.session.table.progress.step_count
    driver.inject_fault("create_response", status=404, code=10062)
    await driver.make_move()
    await driver.wait_until_current()
    assert driver.session.table.progress.step_count == step + 1
    assert len(harness.discord.pop_violations("unanswered")) == 1


async def test_invalid_token_is_dropped_and_player_is_pinged(harness):
    async def run_scenario(driver, error):
        waiting_player = next(member for member in driver.users if member is not driver.get_current_user())
        driver.inject_fault("edit_by_token", status=error[0], code=error[1], times=None)
        await driver.get_current_user().tap(driver.get_hand(driver.get_current_user()), "Take")
        await wait_until(driver.is_table_current)
        await wait_until(lambda: not driver.bot.services.publisher.has_editable_hand(driver.session, waiting_player.id))
        await driver.play_turn(wait_for_hands=False)
        await wait_until(
            lambda: any(waiting_player.id in message.pinged_ids for message in driver.channel.list_public())
        )

    await harness.run_scenarios(run_scenario, [(401, 50027), (404, 10015)])


async def test_uneditable_table_is_reposted(harness):
    async def run_scenario(driver, case):
        route, status, code = case
        [old_message] = driver.table_messages
        if route == "edit":
            invalidate_table_token(driver)
        driver.inject_fault(route, status=status, code=code, retry_after=600, skips_ephemeral=True)
        await driver.make_move()
        await driver.wait_until_current()
        assert driver.table_messages[0].id != old_message.id

    errors = [(429, 30046), (400, 50083)]
    await harness.run_scenarios(
        run_scenario, [(route, *error) for route in ("edit", "edit_by_token") for error in errors]
    )


@pytest.mark.parametrize("through_token", [False, True])
async def test_deleted_table_is_reposted_with_or_without_gateway_event(harness):
    async def run_scenario(driver, sends_event):
        if sends_event:
            await driver.discord.delete_message(driver.table_messages[0])
        else:
            del driver.channel.messages[driver.table_messages[0].id]
            await driver.make_move()
        await driver.wait_until_current()

    await harness.run_scenarios(run_scenario, [True, False])


@pytest.mark.parametrize("through_token", [False, True])
async def test_table_closes_on_not_found_and_pauses_on_forbidden(harness):
    async def run_scenario(driver, case):
        status, code, stage, reason = case
        invalidate_table_token(driver)
        fault = driver.inject_fault("edit", status=status, code=code, times=100)
        await driver.get_current_user().tap(driver.get_hand(driver.get_current_user()), "Take")
        await wait_until(lambda: driver.session.table.stage.name == stage)
        assert driver.session.table.stage.reason == reason
        await wait_until(driver.are_hands_current)
        await wait_until(driver.is_flushed)
        # One request with the picture, one without, and one to show the pause.
        assert fault.times >= 97

    not_found_cases = [(404, code, "closed", "gone") for code in (10003, 10004)]
    await harness.run_scenarios(
        run_scenario, not_found_cases + [(403, code, "paused", "permissions") for code in (50001, 50013, 160005)]
    )


@pytest.mark.parametrize("through_token", [False, True])
async def test_lost_permission_is_named_on_tap_and_game_resumes_once_granted(harness, through_token):
    async def run_scenario(driver, case):
        permission, name = case
        ana = driver.users[0]
        driver.channel.app_permissions.update(**{permission: False})
        driver.inject_fault("create_followup", status=401, code=50027, times=int(through_token))
        await driver.discord.delete_message(driver.table_messages[0])
        await wait_until(lambda: driver.session.table.stage.name == "paused" and driver.are_hands_current())
        assert name in (await ana.tap(driver.get_hand(ana), "Resume")).message.text
        driver.channel.app_permissions.update(**{permission: True})
        for member in driver.users:
            await member.tap(driver.get_hand(member), "Resume")
        await driver.wait_until_current()
        assert driver.session.table.stage.name == "playing"

    await harness.run_scenarios(run_scenario, [("view_channel", "View Channel"), ("send_messages", "Send Messages")])


async def test_game_without_read_history_permission_continues(harness):
    driver = await harness.start_game()
    driver.channel.app_permissions.read_message_history = False
    fault = driver.inject_fault("create_followup", drop=True, after_effect=True)
    await driver.send_chat_messages()
    await driver.play_turn()
    await wait_until(lambda: fault.times == 0)
    await driver.wait_until_current()


async def test_start_in_thread_names_missing_thread_permission(harness):
    thread = await harness.discord.add_channel(parent=await harness.discord.add_channel())
    thread.app_permissions.send_messages_in_threads = False
    response = await harness.discord.add_user("Ana").slash(thread, "uno start")
    assert "Send Messages in Threads" in response.message.text


async def test_rejected_message_is_retried_without_custom_emoji(harness, caplog):
    driver = await harness.create_driver()
    buttons = [
        build_button("Red 9", "a", emoji={"id": "5", "name": "red_9"}),
        build_button("Go", "b", emoji={"name": "⭐"}),
    ]
    message = Message([build_container([build_text("Top: <:red_9:5>"), *build_rows(buttons)])])
    await harness.bot.services.transport.post_message(driver.channel.id, message)
    [sent] = driver.channel.list_public()
    assert sent.text == "Top: red_9"
    assert [sent_button.get("emoji") for sent_button in sent.buttons] == [None, {"name": "⭐"}]

    fault = driver.inject_fault("post", status=400, code=10014, times=5)
    with pytest.raises(SendError):
        await harness.bot.services.transport.post_message(driver.channel.id, message)
    assert fault.times == 3
    assert "Discord rejected a message" in caplog.text
    caplog.clear()


async def test_play_continues_after_gateway_resume(harness):
    driver = await harness.start_game()
    await harness.discord.gateway.drop_connections()
    await harness.discord.delete_message(driver.table_messages[0])
    await wait_until(lambda: harness.discord.gateway.resume_count)
    await driver.wait_until_current()
    await driver.play_turn()
    await driver.wait_until_current()


async def test_play_continues_in_new_gateway_session(harness, monkeypatch):
    driver = await harness.start_game()
    # discord.py otherwise waits five seconds before it identifies again.
    monkeypatch.setattr(harness.bot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    await harness.discord.gateway.drop_connections(resumable=False)
    await harness.discord.delete_message(driver.table_messages[0])
    await wait_until(lambda: harness.discord.gateway.identify_count == 2)
    await driver.play_turn()
    await driver.wait_until_current()


@pytest.mark.parametrize("through_token", [False, True])
async def test_play_continues_with_10_percent_of_requests_failing(harness):
    async def run_scenario(driver, fault_options):
        driver.inject_fault(None, rate=0.1, times=None, **fault_options)
        for _ in range(4):
            await driver.send_chat_messages()
            await driver.play_turn()
            await driver.wait_until_flushed()
            await driver.wait_until_current()

    await harness.run_scenarios(run_scenario, TRANSIENT_FAULTS)
