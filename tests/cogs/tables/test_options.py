import pytest

from games.phase10.phases import STANDARD_PHASES, format_notation
from games.uno.rules import PRESETS
from testkit.limits import assert_within_limits, walk_components
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import open_options, select_option, submit_phase_list


@pytest.mark.parametrize(
    ("label", "seconds"), [("30 seconds a turn", 30), ("24 hours a turn", 86400), ("No turn limit", None)]
)
async def test_turn_timeout_option_sets_deadline(sim, label, seconds):
    await sim.open_lobby("uno")
    await select_option(sim, (await sim.tap_public(sim.ana, "Options")).response, label)
    assert label in get_text(sim.find_public("Join"))

    await sim.tap_public(sim.ana, "Start")
    deadline = seconds and f"<t:{int(sim.env.now().timestamp()) + seconds}:R>"
    assert (
        deadline in get_text(sim.find_public("My hand"))
        if seconds
        else "<t:" not in get_text(sim.find_public("My hand"))
    )


async def test_options_are_locked_after_start(sim):
    await sim.open_lobby("uno")
    panel = (await sim.tap_public(sim.ana, "Options")).response
    await sim.tap(sim.ana, panel, "More options")
    await sim.tap(sim.ana, panel, "Clock")
    [timeout_menu] = [
        menu for menu in walk_components(panel.components) if "30 seconds a turn" in str(menu.get("options"))
    ]
    await sim.tap_public(sim.ana, "Start")
    assert "Your turn" in get_text(panel) or "to play" in get_text(panel)
    assert "already started" in get_response_text(await sim.send_tap(sim.ana, panel, timeout_menu["custom_id"], "30"))
    assert (await sim.get_session()).table.options.turn_seconds == 60


async def read_guest_rules(sim):
    return get_response_text(await sim.tap_public(sim.users[4], "Options"))


def get_lobby_text(sim):
    return get_text(sim.find_public("Join"))


async def test_options_apply_to_lobby_rules_and_rematch(sim):
    panel = await open_options(sim, "uno")
    for label in ("Knocked out at 15 cards", "No stacking of draw cards", "May draw even if one fits"):
        await select_option(sim, panel, label)
    guest_rules = await read_guest_rules(sim)
    assert all(expected in guest_rules for expected in ("Custom rules", "No stacking", "at 15 cards"))
    assert "**15 cards**" in get_response_text(await sim.slash(sim.citra, "uno rules"))
    rules = (await sim.get_session()).table.options.rules
    assert (rules.limit, rules.stacking, rules.free_draw) == (15, "off", True)

    await sim.tap_public(sim.ana, "Start")
    await sim.slash(sim.ana, "hand")
    await sim.tap(sim.binh, await sim.play_to_end(), "Rematch")
    assert (await sim.get_session()).table.options.rules == rules


async def test_preset_resets_every_rule(sim):
    panel = await open_options(sim, "uno")
    assert "House rules" not in get_labels(panel)
    await select_option(sim, panel, "A match to 1,000 points")
    await sim.tap(sim.ana, panel, "Official rules")
    assert (await sim.get_session()).table.options.rules == PRESETS["official"]


@pytest.mark.parametrize(
    ("game", "label", "is_longer"),
    [
        ("uno", "A match to 1,000 points", True),
        ("uno", "Knocked out at 15 cards", False),
        ("phase10", "The first 3 phases", False),
    ],
)
async def test_estimated_duration_follows_options(sim, game, label, is_longer):
    def get_estimated_minutes():
        return int(get_lobby_text(sim).split("About ")[1].split()[0])

    panel = await open_options(sim, game)
    before = get_estimated_minutes()
    await select_option(sim, panel, label)
    assert get_estimated_minutes() > before if is_longer else get_estimated_minutes() < before


async def test_even_and_random_phases_appear_in_guest_options(sim):
    panel = await open_options(sim, "phase10")
    await select_option(sim, panel, "The five even phases")
    assert "**1.** set of 3 + run of 4\n**2.** run of 7" in await read_guest_rules(sim)
    await sim.tap(sim.ana, panel, "Random list")
    phases = (await sim.get_session()).table.options.rules.phases
    assert len(phases) == 5 and phases != STANDARD_PHASES[1::2] and "**5.** " in await read_guest_rules(sim)


async def test_all_advance_option_locks_winner_rule_until_unset(sim):
    panel = await open_options(sim, "phase10")
    await select_option(sim, panel, "All advance every hand")
    (disabled_menu,) = [
        component
        for component in walk_components(panel.components)
        if component["type"] == 3 and component.get("disabled")
    ]
    assert [option["label"] for option in disabled_menu["options"]] == ["The lowest total wins"]
    assert "lowest total always wins" in get_text(panel) and "lowest total wins" in await read_guest_rules(sim)
    await select_option(sim, panel, "Advance by laying down")
    assert "first to finish wins" in await read_guest_rules(sim)


async def test_invalid_phase_list_stays_editable_after_restart(sim):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "s3 + r4\nrun of 13")
    assert "can't make “run of 13”" in get_text(panel)
    assert (await sim.get_session()).table.options.rules.phases == STANDARD_PHASES

    await sim.restart()
    modal_result = await sim.tap(sim.ana, panel, "Edit the list")
    assert modal_result.modal["components"][0]["component"]["value"] == "s3 + r4\nrun of 13"
    await sim.ana.submit_modal(modal_result, {"text": "s3 + r4\nrun of 9"})
    assert list(map(format_notation, (await sim.get_session()).table.options.rules.phases)) == ["S3+R4", "R9"]
    assert "**2.** run of 9" in await read_guest_rules(sim) and "Random list" in get_labels(panel)


async def test_longest_phase_list_fits_every_message(sim):
    panel = await open_options(sim, "phase10")
    await select_option(sim, panel, "All advance every hand")
    await submit_phase_list(sim, panel, "C3+C3+C3," * 20)
    assert "20 phases" in await read_guest_rules(sim)
    for message in (panel, sim.find_public("Join"), (await sim.slash(sim.ana, "phase10 rules")).response):
        assert_within_limits(message.components)


async def test_phase_list_submitted_after_start_is_refused(sim):
    modal_result = await sim.tap(sim.ana, await open_options(sim, "phase10"), "Type a list")
    await sim.tap_public(sim.ana, "Start")
    assert "already started" in get_response_text(await sim.ana.submit_modal(modal_result, {"text": "R7"}))
    assert (await sim.get_session()).table.options.rules.phases == STANDARD_PHASES


@pytest.mark.parametrize("argument", ["nonsense", "preset.mine", "limit.14", "deck.type", "limit"])
async def test_unknown_option_or_value_is_refused(sim, argument):
    panel = await open_options(sim, "uno")
    table = (await sim.get_session()).table
    assert "not one that I understand" in get_response_text(
        await sim.send_tap(sim.ana, panel, f"1:{table.id}::set:{argument}")
    )
    assert (await sim.get_session()).table.options.rules == table.options.rules


async def test_ambiguous_phase_list_needs_confirmation_and_reopens_expanded(sim):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "1 r7\n2 cr4")
    assert "1. run of 7\n2. colour run of 4" in get_text(panel) and get_labels(panel) == [
        "Use this list",
        "Edit the list",
    ]
    assert len((await sim.get_session()).table.options.rules.phases) == 10
    await sim.tap(sim.ana, panel, "Use this list")
    assert "colour run of 4" in await read_guest_rules(sim)
    assert "2. colour run of 4" in str((await sim.tap(sim.ana, panel, "Type a list")).modal)


async def test_longest_any_order_phase_list_plays_within_discord_limits(sim):
    panel = await open_options(sim, "phase10", user_count=3)
    await submit_phase_list(sim, panel, "f2 + k2 + e2 + f2 + c2\n" * 30)
    await select_option(sim, panel, "Phases in any order")
    for command in ("phase10 rules", "help"):
        assert_within_limits((await sim.slash(sim.citra, command)).response.components)
    await sim.slash(sim.citra, "hand")
    await sim.tap_public(sim.ana, "Start")
    assert "to do: 1-30" in await sim.read_details(sim.users[4])
    session = await sim.get_session()
    while session.status.hand_number < 2:
        await sim.make_computer_move(sim.random)
        assert_within_limits(sim.get_hand(sim.ana).components)
    assert any(seat.done for seat in session.table.progress.state.seats)


async def test_preset_keeps_custom_phase_list(sim):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "colour run of 4")
    for label in ("Rules", "Official rules"):
        await sim.tap(sim.ana, panel, label)
    assert "colour run of 4" in await read_guest_rules(sim) and "Official rules" in await read_guest_rules(sim)
