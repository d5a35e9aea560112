"""Entering, leaving and being removed from a tournament, through the real bot."""

import pytest

from cogs.events.rounds import RoundManager
from testkit.limits import assert_within_limits
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.events.tournament_driver import TournamentDriver


@pytest.fixture
def driver(sim):
    return TournamentDriver(sim, sim.add_user("Organiser", create_events=True))


def get_seated_names(driver):
    return {member.name for table in driver.get_tables() for member in table.seated_users}


def get_menu(message):
    return message.components[1]["components"][0]


def get_option_values(message):
    return {option["label"]: option["value"] for option in get_menu(message)["options"]}


async def select_removal_option(driver, label):
    message = (await driver.click("Remove someone")).response
    value = get_option_values(message)[label]
    return await driver.organiser.select(message, [value], custom_id=get_menu(message)["custom_id"])


async def test_table_leave_after_move_withdraws_immediately(sim, driver):
    await driver.start(4, rounds=2)
    await driver.move_all_players()
    await driver.click("Join", sim.binh)
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert "People: 3" in get_text(driver.board)
    await driver.score_all()
    await driver.click("Next round")
    assert get_seated_names(driver) == {"Ana", "Citra", "Dewi"}


async def test_table_leave_in_last_round_forfeits_finalist_seat(sim, driver):
    await driver.start(3, rounds=2)
    leader, *others = await driver.score_with_hand_sizes([1, 2, 3])
    await driver.click("Next round")
    await driver.move_all_players()
    await sim.run_and_confirm(leader, "table leave", "Yes, leave")
    await driver.score_all()
    await driver.click("Final")
    assert get_seated_names(driver) == {member.name for member in others}


async def test_table_leave_with_crash_before_save_withdraws_after_restart(sim, driver, monkeypatch):
    async def skip_save(*_):
        pass

    await driver.start(4, rounds=2)
    await driver.move_all_players()
    with monkeypatch.context() as patch:
        patch.setattr(RoundManager, "_save_departures", skip_save)
        await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert "People: 4" in get_text(driver.board)
    await sim.restart()
    assert "People: 3" in get_text(driver.board)


async def test_join_after_table_leave_reenters_across_restart(sim, driver):
    await driver.start(4, rounds=2)
    await driver.move_all_players()
    await sim.run_and_confirm(sim.binh, "table leave", "Yes, leave")
    assert "People: 3" in get_text(driver.board)
    await driver.click("Join", sim.binh)
    await sim.restart()
    await driver.score_all()
    await driver.click("Next round")
    assert "Binh" in get_seated_names(driver)


async def test_redealt_table_after_table_leave_omits_leaver(sim, driver):
    await driver.start(7)
    table = driver.get_tables()[0]
    await table.run_and_confirm(leaver := table.seated_users[0], "table leave", "Yes, leave")
    sim.env.backend.delete_channel(table.channel.id)
    await sim.env.settle()
    assert get_seated_names(driver) == {member.name for member in driver.members} - {leaver.name}


async def test_final_omits_entrants_who_never_moved(sim, driver):
    await driver.start(6)
    [table] = driver.get_tables()
    for member in table.seated_users:
        await table.slash(member, "hand")
    mover_names = set()
    while len(mover_names) < 2:
        mover_names.add(table.get_current_user().name)
        await table.make_move()
    await driver.score_all()
    await driver.click("Final")
    assert get_seated_names(driver) == mover_names


async def test_final_after_round_scored_before_any_turn_is_dealt(driver):
    await driver.start(2)
    await driver.score_all()
    await driver.click("Final")
    assert get_seated_names(driver) == {"Ana", "Binh"}


async def test_final_omits_entrant_who_was_never_seated(sim, driver, moderator):
    await driver.open_signup(3)
    await sim.slash(moderator, "mod bar", player=sim.citra)
    await driver.click("Start")
    await sim.slash(moderator, "mod unbar", player=sim.citra)
    await driver.play_round()
    await driver.click("Leave", sim.binh)
    assert "takes two people" in get_response_text(await driver.click("Final"))


async def test_round_over_message_has_working_join_and_leave(sim, driver):
    await driver.start(3, rounds=2)
    await sim.run_and_confirm(sim.citra, "table leave", "Yes, leave")
    await driver.score_all()
    [message] = sim.get_pings(driver.organiser)
    assert "Join: Citra" in get_text(message)
    await sim.tap(sim.citra, message, "Join")
    await sim.tap(sim.binh, message, "Leave")
    await driver.click("Next round")
    assert get_seated_names(driver) == {"Ana", "Citra"}


async def test_event_show_mid_tournament_enters_and_lists_late_entrant(sim, driver):
    await driver.start(3, rounds=2)
    await driver.play_round()
    latecomer = sim.users[4]
    await sim.tap(latecomer, (await sim.slash(latecomer, "event show")).response, "Join")
    assert "**Eko** · 0 points" in get_text(driver.board)
    message = (await sim.slash(latecomer, "event show")).response
    assert "__**Eko**__ · 0 points" in get_text(message)
    await sim.tap(latecomer, message, "Leave")
    assert "Eko" not in get_text(driver.board)
    await sim.tap(latecomer, message, "Join")
    assert "Eko" in get_text(driver.board)


async def test_removal_by_organiser_blocks_join_until_undone(sim, driver):
    await driver.start(3, rounds=3)
    assert "takes Create Events" in get_response_text(await driver.click("Remove someone", sim.ana))
    assert "Binh is out" in get_response_text(await select_removal_option(driver, "Binh"))
    assert "has removed you" in get_response_text(await driver.click("Join", sim.binh))
    await driver.score_all()
    assert "Binh" not in get_text(sim.get_pings(driver.organiser)[0])
    await driver.click("Next round")
    assert get_seated_names(driver) == {"Ana", "Citra"}
    await select_removal_option(driver, "Let Binh join again")
    assert "from the next round" in get_response_text(await driver.click("Join", sim.binh))


async def test_removal_menu_with_26_entrants_pages_through_all(sim, driver):
    await driver.open_signup(26)
    message = (await driver.click("Remove someone")).response
    assert_within_limits(message.components)
    names = list(get_option_values(message))
    await sim.tap(driver.organiser, message, get_labels(message)[0])
    assert names + list(get_option_values(message)) == sorted(member.name for member in driver.members)


async def test_removal_without_entrants_or_with_unknown_id_is_refused(sim, driver):
    await driver.open_signup(0)
    assert "Nobody is in" in get_response_text(await driver.click("Remove someone"))
    await driver.click("Join", sim.ana)
    message = (await driver.click("Remove someone")).response
    assert "is not in" in get_response_text(
        await sim.send_tap(driver.organiser, message, get_menu(message)["custom_id"], "999:1")
    )
