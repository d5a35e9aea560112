"""`How to play`, through the bot."""

import re

import pytest

from testkit.simulated_guild import get_buttons, get_labels, get_response_text, get_text
from ui.components import Style

GAME_NAMES = {"phase10": "Phase 10", "uno": "UNO No Mercy"}
TOPICS = {
    "phase10": ["**set**", "**discard**", "**run**", "**Skip**", "**Wild**", "lay it down", "**hit**", "+25 → **60**"],
    "uno": ["**matches**", "**Wild**", "**Stack**", "**25 cards**", "knocked", "**Call UNO**", "You won"],
}
each_game = pytest.mark.parametrize("game", GAME_NAMES)


async def open_lesson(sim, game):
    await sim.tap(sim.ana, (await sim.slash(sim.ana, "help")).response, GAME_NAMES[game])
    return sim.get_messages(sim.ana)[-1]


def find_instructed_button(lesson):
    """Return the button that the instruction names by its emoji and label, or None after the last step."""
    if match := re.search(r"👉 Tap (?:<:(\w+):\d+> |(\S+) )?\*\*(.+)\*\*", get_text(lesson)):
        expected = match[1] or match[2], match[3]
        return next(
            button
            for button in get_buttons(lesson)
            if (button.get("emoji", {}).get("name"), button["label"]) == expected
        )
    return None


async def apply_instruction(sim, lesson):
    await sim.tap(sim.ana, lesson, custom_id=find_instructed_button(lesson)["custom_id"])


@each_game
async def test_lesson_following_instructions_covers_topics_within_12_taps(sim, game):
    lesson = await open_lesson(sim, game)
    texts = [get_text(lesson)]
    while find_instructed_button(lesson) and len(texts) < 12:
        await apply_instruction(sim, lesson)
        texts.append(get_text(lesson))
    assert "You are ready to play" in texts[-1]
    assert [topic for topic in TOPICS[game] if topic not in "\n".join(texts)] == []
    assert len(sim.get_messages(sim.ana)) == 2 and not sim.get_messages()


@each_game
async def test_lesson_every_wrong_tap_explains_and_keeps_position(sim, game):
    lesson, wrong_tap_count = await open_lesson(sim, game), 0
    while expected := find_instructed_button(lesson):
        buttons, hand_text = get_buttons(lesson), get_text(lesson).partition("👉")[2]
        explanation = get_text(lesson).partition("👉")[0].strip()
        for button in buttons:
            if button["custom_id"] != expected["custom_id"] and button["label"] != "Back":
                wrong_tap_count += 1
                await sim.tap(sim.ana, lesson, custom_id=button["custom_id"])
                assert re.search(r"⚠️ .+\. That tap was ignored", get_text(lesson))
                assert get_text(lesson).startswith(explanation)
                assert get_text(lesson).partition("👉")[2] == hand_text
                highlighted_ids = [part["custom_id"] for part in get_buttons(lesson) if part["style"] == Style.SUCCESS]
                assert highlighted_ids == [expected["custom_id"]]
        await apply_instruction(sim, lesson)
    assert wrong_tap_count >= 8


async def test_lesson_back_on_colour_picker_returns_to_previous_step(sim):
    lesson = await open_lesson(sim, "uno")
    for _ in range(3):
        await apply_instruction(sim, lesson)
    await sim.tap(sim.ana, lesson, "Back")
    assert "step 3 of" in get_text(lesson)


async def test_lesson_after_restart_continues(sim):
    lesson = await open_lesson(sim, "phase10")
    await apply_instruction(sim, lesson)
    await sim.restart()
    await apply_instruction(sim, lesson)
    assert "step 3 of" in get_text(lesson)


async def test_lesson_after_real_deal_offers_my_hand(sim):
    await sim.open_lobby("uno")
    lesson = await open_lesson(sim, "uno")
    await apply_instruction(sim, lesson)
    assert "My hand" not in get_labels(lesson)
    await sim.tap_public(sim.ana, "Start")
    await apply_instruction(sim, lesson)
    assert "Your real game is dealt" in get_text(lesson) and "step 3 of" in get_text(lesson)
    assert "**You** (7)" in get_response_text(await sim.tap(sim.ana, lesson, "My hand")).replace("\xa0", " ")


@pytest.mark.parametrize("argument", ["", "uno", "chess:0", "uno:10", "uno:-1", "uno:0:m"])
async def test_lesson_malformed_argument_is_refused(sim, argument):
    lesson = await open_lesson(sim, "uno")
    expected = get_response_text(await sim.send_tap(sim.ana, lesson, "1:::unknown:"))
    assert get_response_text(await sim.send_tap(sim.ana, lesson, f"1:::lesson:{argument}")) == expected
