from dataclasses import replace
from typing import get_args

import pytest
from msgspec import structs

from games.phase10.actions import Discard, Draw, Take
from games.phase10.computers.expert import Reason
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_hit, build_lay_down, build_state, get_action
from tests.games.phase10.computers.support import SETS, with_taken_cards
from tests.ui.phase10.hand_driver import CONTEXT
from ui.phase10.presenter import PRESENTER
from ui.translator import LANGUAGES, Translator


def test_hint_has_move_and_reason():
    view = GAME.get_view(build_state("R3 B3 R8 B8 G8 G1 G12", FILLER_HAND, discards="Y3", stage="draw"), 0)
    assert PRESENTER.build_hint(view, CONTEXT).text == "**Take Yellow 3**: it brings your phase one card closer."


def test_hint_with_complete_phase_takes_card_that_goes_out():
    state = build_state("R1 B1 G1 R8 B8 G8 Y8 G9 W W", FILLER_HAND, discards="Y1", stage="draw")
    hint = PRESENTER.build_hint(GAME.get_view(state, 0), CONTEXT)
    assert hint.text == "**Take Yellow 1**: with it you can go out this turn."
    while state.is_in_play and state.current == 0:
        state = apply_actions(state, get_action(GAME.computers["expert"], state))
    assert not state.hands[0]


def test_hint_escapes_player_name():
    context = replace(CONTEXT, labels=("Ana", "**B**"))
    assert (
        r"Skip on \*\*B\*\*" in PRESENTER.build_hint(GAME.get_view(build_state("S R1", FILLER_HAND), 0), context).text
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_hint_reasons_fit_one_short_line(language):
    for reason in get_args(Reason):
        reason_text = Translator(language)(f"phase10-hint-why-{reason}", other="Yellow 12")
        assert reason_text.endswith(".")
        assert "\n" not in reason_text
        assert len(reason_text) <= 110


def get_review_text(state, action):
    view = GAME.get_view(state, 0)
    assert GAME.compute_regret(view, action) > 0
    return PRESENTER.format_review(view, action, replace(CONTEXT, labels=("Ana", "Bo", "Cy")))[2]


@pytest.mark.parametrize(
    ("hand", "down", "card", "reason_text"),
    [
        ("G2 G11 G12", {0: SETS}, "G11", "the next player is less likely to want it than Green 11."),
        ("G2 G11 G12", {0: SETS}, "G2", "left in your hand, it would cost more points than Green 2."),
        ("G1 B11 G11 G12 R3 B3 W", {}, "G11", "you are less likely to need it than Green 11."),
        ("G1 B11 G11 G12 R3 B3 W", {}, "W", "it keeps your Wild, which stands for any card you need."),
    ],
)
def test_review_reason_distinguishes_expert_and_player_discards(hand, down, card, reason_text):
    state = build_state(hand, f"Y11 {FILLER_HAND}", down=down, discards="R1")
    if down:
        state = with_taken_cards(state, 1, "Y11")
    assert get_review_text(state, Discard(card)) == f"**Discard Green 12**: {reason_text}"


@pytest.mark.parametrize(
    ("phase_numbers", "totals", "reason_text"),
    [
        ((1, 5, 2), (0, 0, 0), "they have made more phases than Cy."),
        ((1, 5, 5), (0, 0, 40), "they have a better score than Cy."),
    ],
)
def test_review_of_skip_compares_targets(phase_numbers, totals, reason_text):
    state = build_state("S R1", FILLER_HAND, FILLER_HAND, phase_numbers=phase_numbers, totals=totals)
    assert get_review_text(state, Discard("S", 2)) == f"**Discard Skip on Bo**: {reason_text}"


def test_review_of_wild_hit_mentions_wild():
    state = build_state("S R12 B12 W", FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"})
    assert "keep your Wild" in get_review_text(state, build_hit("W", 0))


def test_review_says_far_behind_only_for_lay_down_or_kept_points():
    rules = structs.replace(HOUSE_RULES, winner="lowest-total")
    state = build_state("R2 G11 G12", FILLER_HAND, rules=rules, phase_numbers=(10, 1), totals=(200, 0))
    assert "far behind" in get_review_text(state, Discard("R2"))
    assert get_review_text(state, Discard("G12")).endswith("the expert prefers this move.")
    assert get_review_text(structs.replace(state, stage="draw"), Take()).endswith("the expert prefers this move.")


def test_regret_of_draw_that_also_goes_out_is_zero():
    view = GAME.get_view(build_state("R1 B1 G1 R8 B8 G8 Y8 Y8 W W", FILLER_HAND, discards="W", stage="draw"), 0)
    assert GAME.compute_regret(view, Draw()) == 0


@pytest.mark.parametrize(
    ("state", "action", "reason_text"),
    [
        (
            build_state("R1 B1 G1 R8 B8 W R5 B5 G5 S", FILLER_HAND, down={1: "S1: Y1 Y1 R1, S2: R2 B2 G2"}),
            build_lay_down("S1: R1 B1 G1, S5: R5 B5 G5"),
            "it lets you go out this turn, and your move did not.",
        ),
        (
            build_state("W B8 S", FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"}),
            build_hit("W", 0, low=True),
            "it lets you go out this turn, and your move did not.",
        ),
        (
            build_state("W B8 R12 S", FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"}),
            build_hit("W", 0, low=True),
            "it lets you play more cards this turn than your move did.",
        ),
        (
            build_state("W B7 R12 B12 S", FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"}),
            build_hit("W", 0, low=True),
            "keep your Wild to bridge a gap in the run, while nobody else is down.",
        ),
    ],
    ids=["lay-down prevents going out", "hit prevents going out", "hit blocks a card", "hit spends a Wild"],
)
def test_review_of_worse_placement_states_loss(state, action, reason_text):
    apply_actions(state, action)
    assert get_review_text(state, action).endswith(f"**: {reason_text}")


@pytest.mark.parametrize("hand", ["B7 G2 S", "B7 G2 R12 B12"])
@pytest.mark.parametrize("action", [build_hit("B7", 0), build_hit("G2", 0, low=True)])
def test_regret_of_hits_in_any_order_is_zero(hand, action):
    state = build_state(hand, FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"})
    assert GAME.compute_regret(GAME.get_view(state, 0), action) == 0


@pytest.mark.parametrize(
    ("state", "expected_text"),
    [
        (
            build_state("S R1", FILLER_HAND, FILLER_HAND, phase_numbers=(1, 2, 5)),
            "**Discard Skip on Cy**: they have made more phases than Bo.",
        ),
        (
            build_state("S R1", FILLER_HAND, "R9", down={2: SETS}),
            "**Discard Skip on Cy**: they have laid down, and hold fewer cards than Bo.",
        ),
        (
            build_state("S R12 B12", "R9", FILLER_HAND, down={0: SETS, 1: "S6: R6 B6 G6"}),
            "**Discard Skip on Cy**: unlike Bo, they can still miss their phase.",
        ),
        (
            build_state("R1 B1 G1 R8 B8 G8 Y8 Y8 W W", FILLER_HAND, discards="W", stage="draw"),
            "**Take Wild**: you can go out this turn, whether you take it or draw.",
        ),
        (
            build_state("W B7 R12 B12", FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"}),
            ": keep your Wild to bridge a gap in the run, while nobody else is down.",
        ),
        (
            build_state("G2 G12", FILLER_HAND, down={0: SETS}),
            "**Discard Green 12**: left in your hand, it would cost more points than Green 2.",
        ),
        (build_state("G12 B12", FILLER_HAND, down={0: SETS}), ": your other choices are no better."),
    ],
    ids=["skip leader", "skip last card", "skip not down", "any draw", "partial hit", "discard", "equal discards"],
)
def test_hint_reason_distinguishes_move_from_second_choice(state, expected_text):
    hint = PRESENTER.build_hint(GAME.get_view(state, 0), replace(CONTEXT, labels=("Ana", "Bo", "Cy")))
    assert hint.text.endswith(expected_text)
