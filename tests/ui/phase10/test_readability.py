"""A hand message is understandable on its own, and without colour."""

import re
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from games.phase10.cards import DECK
from games.phase10.game import GAME
from tests.games.phase10.builders import FILLER_HAND, build_state
from tests.ui.colourless import strip_colour
from tests.ui.phase10.hand_driver import CONTEXT, HandDriver
from tests.ui.uploaded_emojis import EMOJIS
from ui.components import format_subtext
from ui.phase10.cards import format_card, format_card_name
from ui.phase10.laid_groups import MAX_EMOJIS, format_laid_groups
from ui.sizes import SMALL_LINE_HEIGHT, estimate_text_height
from ui.translator import LANGUAGES, Translator

EMOJI_CONTEXT = replace(CONTEXT, emojis=EMOJIS)
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"


@pytest.mark.parametrize(
    ("state", "expected_label"),
    [
        (build_state(FILLER_HAND, FILLER_HAND, stage="draw"), "Draw from deck"),
        (build_state("R1 B1 G1 R2 B2 G2 R9 R12", FILLER_HAND), "Lay down 1 1 1 + 2 2 2"),
        (build_state("G8 R1 R12", FILLER_HAND, down={0: SET_AND_RUN}), "Hit Green 8 on your set of 8s"),
        (build_state("G8 R1", FILLER_HAND, down={0: SET_AND_RUN}), "Go out"),
    ],
)
def test_first_button_is_best_available_action(state, expected_label):
    assert HandDriver(state).labels[0].replace("2 2 2 + 1 1 1", "1 1 1 + 2 2 2") == expected_label


def collect_tips(state, seat=0, context=CONTEXT):
    """Return the tips that apply to `seat` before and after the draw."""
    drivers = (HandDriver(changed(state, stage=stage), seat=seat, context=context) for stage in ("draw", "play"))
    return {tip for driver in drivers for tip in driver.tips}


@pytest.mark.parametrize(("phase_number", "kinds"), [(1, {"Set"}), (2, {"Set", "Run"}), (4, {"Run"})])
def test_tips_explain_group_kinds_of_phase(phase_number, kinds):
    assert {
        tip.partition(":")[0]
        for tip in collect_tips(build_state(FILLER_HAND, FILLER_HAND, phase_numbers=(phase_number, 1)))
    } == kinds


def test_tips_explain_wild_and_skip_only_to_holder():
    state = build_state("W S R1", FILLER_HAND)
    expected_tips = {"A Wild stands for any card.", "Discard a Skip to cost someone a turn."}
    assert expected_tips <= collect_tips(state) and not expected_tips & collect_tips(state, seat=1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_tips_fit_one_line(language):
    context = replace(CONTEXT, translate=Translator(language))
    states = [build_state("W S R1", FILLER_HAND, phase_numbers=(phase_number, 1)) for phase_number in (2, 8)] + [
        build_state("R1", FILLER_HAND, down={0: SET_AND_RUN})
    ]
    assert {
        estimate_text_height(format_subtext(tip)) for state in states for tip in collect_tips(state, context=context)
    } == {SMALL_LINE_HEIGHT}


def test_wild_in_run_shows_its_value():
    state = build_state(FILLER_HAND, FILLER_HAND, down={1: SET_AND_RUN})
    assert re.search(r"<:B4_\w+:\d+><:W5_\w+:\d+><:Y6_", HandDriver(state, context=EMOJI_CONTEXT).text)
    assert "W=5" in format_laid_groups(GAME.get_view(state, None), 1, CONTEXT)


def test_card_text_and_label_are_distinct_without_colour():
    cards = set(DECK)
    colourless_texts = {strip_colour(format_card(card, CONTEXT)) for card in cards}
    assert len(colourless_texts) == len({format_card_name(card, CONTEXT.translate) for card in cards}) == len(cards)


def test_colour_phase_is_playable_by_text_alone():
    hand = HandDriver(
        build_state("R1 R2 R4 R6 R8 R9 R11 B3 G3 Y5 Y7", FILLER_HAND, phase_numbers=(8, 1), down={1: "C1: B1 B5 W"})
    )
    assert "Binh, 4 left · Blue\xa0cards" in hand.text
    laid = hand.tap(next(label for label in hand.labels if label.startswith("Lay down Red")))
    assert "Hit Blue 3 on Blue cards (Binh)" in laid.labels
    assert "Other ways" not in laid.labels


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("extra_count", [0, 1])
def test_laid_groups_use_emojis_up_to_limit(language, extra_count):
    run = "R1: R1 W B3 W G5 Y6 R7 B8 G9"
    down = {**dict.fromkeys(range(1, 5), run), 5: "S12: " + "Y12 " * (MAX_EMOJIS - 36 + extra_count)}
    hand = "R10 B10 G10 Y2 B2 G4 Y5 R11 B11 W S"
    state = build_state(
        hand, *[FILLER_HAND] * 5, phase_numbers=[2] * 6, totals=[1000] * 6, down=down, discards="S", drawn="W"
    )
    context = replace(
        EMOJI_CONTEXT, translate=Translator(language), labels=tuple(f"{'*' * 15}{seat}" for seat in range(6))
    )
    assert ("<:Y12_" in format_laid_groups(GAME.get_view(state, None), 5, context)) == (not extra_count)
    assert "<:Y12_" not in HandDriver(state, context=context).text
