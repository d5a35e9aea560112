"""Runs one scenario on simcord and on the loopback, through `ScenarioDriver` alone."""

from testkit.limits import extract_text


async def assert_turn_passes(driver):
    await driver.start_game("phase10")
    first_user, second_user = driver.get_current_user(), driver.get_waiting_user()
    assert {first_user.name, second_user.name} == {"Ana", "Binh"}
    assert driver.find_public("My hand")
    assert not driver.find_public("Join")
    assert "Your turn" in extract_text(driver.get_hand(first_user).components)
    assert "Your turn" not in extract_text(driver.get_hand(second_user).components)

    await driver.play_turn()

    assert driver.get_current_user() is second_user
    assert "Your turn" not in extract_text(driver.get_hand(first_user).components)
    assert "Your turn" in extract_text(driver.get_hand(second_user).components)


async def test_play_turn_on_simcord_passes_the_turn(sim):
    await assert_turn_passes(sim)


async def test_play_turn_on_loopback_passes_the_turn(harness):
    await assert_turn_passes(await harness.create_driver())
