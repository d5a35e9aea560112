"""The public lobby, the host's panel and a guest's view of the rules."""

import re

import pytest

from games.phase10.phases import STANDARD_PHASES, format_notation
from testkit.limits import extract_text, walk_components
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.cogs.support import open_options, select_option, submit_phase_list
from ui.table.public import render_table
from ui.translator import LANGUAGES, Translator

MAX_LOBBY_WORD_COUNT = 40


def get_lobby_text(sim):
    return get_text(sim.find_public("Join"))


async def get_rules(sim):
    return (await sim.get_session()).table.options.rules


@pytest.mark.parametrize(("game", "mode"), [("phase10", "All ten phases"), ("uno", "Play on for places")])
async def test_lobby_with_defaults_shows_cards_mode_and_five_buttons(sim, game, mode):
    await sim.open_lobby(game)
    assert get_labels(sim.find_public("Join")) == ["Join", "Leave", "Start", "How to play", "Options"]
    assert re.search(rf"\n## .*7.*\n.+\.\n\*\*{mode}\*\* · About \d+ min\n", get_lobby_text(sim))
    assert not re.search("Unlike|a turn|Unrated|Locked", get_lobby_text(sim))


@pytest.mark.parametrize("game", ["phase10", "uno"])
async def test_lobby_with_unusual_options_has_at_most_40_words(sim, game):
    await sim.open_lobby(game, computers=2, clock="30")
    await sim.set_options(rated=False)
    await sim.apply_change(lambda draft: setattr(draft.table, "locked", True))
    assert "30 seconds a turn · Unrated · 🔒 Locked" in get_lobby_text(sim)
    session = await sim.get_session()
    for language in LANGUAGES:
        renderer = sim.bot.services.renderers.create_for_seat(session, None, Translator(language))
        text = extract_text(render_table(renderer).components)
        text = re.sub(r"(?m)^#+ .*|^\d\. \*\*\w+\*\*", "", text)  # The game's name, its cards and the players' names.
        assert len([word for word in text.split() if re.search(r"\w", word)]) <= MAX_LOBBY_WORD_COUNT, text


@pytest.mark.parametrize(
    ("game", "mode", "field", "expected"),
    [
        ("phase10", "Three phases", "phases", STANDARD_PHASES[:3]),
        ("phase10", "Mattel's rules", "skip_points", 15),
        ("uno", "First out wins", "ending", "first-out"),
        ("uno", "Mattel's rules", "swaps", True),
    ],
)
async def test_mode_menu_sets_rules_with_advertised_duration(sim, game, mode, field, expected):
    await sim.open_lobby(game, user_count=4)
    panel, default_rules = sim.get_hand(sim.ana), await get_rules(sim)
    [menu] = [component for component in walk_components(panel.components) if "options" in component]
    [description] = [option["description"] for option in menu["options"] if option["label"] == mode]
    await select_option(sim, panel, mode)
    assert getattr(await get_rules(sim), field) == expected
    assert f"**{mode}** · {description.split(' · ')[0]}" in get_lobby_text(sim)
    await select_option(sim, panel, menu["options"][0]["label"])
    assert await get_rules(sim) == default_rules


async def test_mode_menu_with_typed_list_asks_before_replacing_it(sim):
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "run of 9")
    assert "**Custom**" in get_lobby_text(sim)
    await sim.tap(sim.ana, panel, "Back")
    for label in ("Custom", "Three phases"):
        await select_option(sim, panel, label)
    assert "run of 9" in get_text(panel)
    await sim.tap(sim.ana, panel, "Cancel")
    assert list(map(format_notation, (await get_rules(sim)).phases)) == ["R9"]
    await select_option(sim, panel, "Three phases")
    await sim.restart()
    await sim.tap(sim.ana, panel, "Replace them")
    assert (await get_rules(sim)).phases == STANDARD_PHASES[:3]


async def test_options_after_restart_gives_panel_to_new_host_and_moderator(sim):
    await sim.open_lobby("uno")
    await sim.tap_public(sim.ana, "Leave")
    await sim.restart()
    for member in (sim.binh, sim.add_user("Mod", manage_messages=True)):
        await sim.tap_in_host_panel(member, "Add computer")
        assert get_labels(sim.get_hand(member)) == ["Add computer", "Remove computer", "More options"]
    assert "3 of 6" in get_lobby_text(sim)


async def test_options_for_guest_shows_differences_and_keeps_hand(sim):
    await sim.open_lobby("phase10")
    hand = sim.get_hand(sim.binh)
    text = get_response_text(await sim.tap_public(sim.binh, "Options"))
    assert "Unlike Mattel's rules: No limit on being skipped" in text and "60 seconds a turn" in text
    await sim.tap_public(sim.ana, "Start")
    assert sim.get_messages(sim.binh) == [hand]


@pytest.mark.parametrize("action", ["add-computer:", "mode:quick", "start-computers:", "set:show"])
async def test_host_control_sent_by_guest_is_refused(sim, action):
    await sim.open_lobby("uno")
    session, before = await sim.get_session(), get_lobby_text(sim)
    result = await sim.send_tap(sim.binh, sim.find_public("Join"), f"1:{session.id}::{action}")
    assert "Only the host" in get_response_text(result) and get_lobby_text(sim) == before


async def test_how_to_play_opens_lesson_and_keeps_hand(sim):
    await sim.open_lobby("uno")
    hand = sim.get_hand(sim.binh)
    await sim.tap_public(sim.binh, "How to play")
    kept_hand, lesson = sim.get_messages(sim.binh)
    assert kept_hand is hand and ":lesson:uno:" in str(lesson.components)


async def test_start_alone_offers_game_against_computers(sim):
    await sim.open_lobby("uno", user_count=1)
    offer = (await sim.tap_public(sim.ana, "Start")).response
    assert "1 of 6" in get_lobby_text(sim)
    await sim.tap(sim.ana, offer, "Play against computers")
    table = (await sim.get_session()).table
    assert table.stage.name == "playing" and len(table.computer_seats) == 2
    assert ["More" in get_labels(message) for message in sim.get_messages(sim.ana)] == [True]


async def test_offer_of_computers_disappears_when_guest_joins(sim):
    await sim.open_lobby("uno", user_count=1)
    await sim.tap_public(sim.ana, "Start")
    await sim.tap_public(sim.binh, "Join")
    assert get_labels(sim.get_hand(sim.ana)) == ["Add computer", "More options"]
