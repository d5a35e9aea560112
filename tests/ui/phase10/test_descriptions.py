"""The descriptions of a turn, a seat and the rules are complete and correct."""

from random import Random

import pytest
from msgspec.structs import replace

from games.phase10.actions import Discard, Hit, Take
from games.phase10.game import GAME
from games.phase10.groups import Placement
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES
from games.phase10.state import Seat
from testkit.limits import assert_within_limits, extract_text, walk_components
from tests.games.phase10.builders import (
    FILLER_HAND,
    apply_actions,
    build_hit,
    build_lay_down,
    build_rng,
    build_state,
    deal_hand,
    play_plain_turn,
)
from tests.ui.phase10.hand_driver import CONTEXT, HandDriver
from ui.context import RenderContext
from ui.phase10.formatting import describe_phase
from ui.phase10.presenter import PRESENTER
from ui.phase10.rules import PHASES

TRANSLATOR = CONTEXT.translate
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"
ANY_ORDER = replace(HOUSE_RULES, order="any")


def test_score_sheet_describes_only_final_turn():
    state = play_plain_turn(build_state("R1 B1 R8 B8 G8 Y8 R2", FILLER_HAND, stage="draw", current=1))
    state = replace(state, discards=("G1",))
    state = apply_actions(
        state, Take(), build_lay_down("S1: R1 B1 G1, S8: R8 B8 G8"), build_hit("Y8", 1), Discard("R2")
    )
    _, turn, ending, *_ = PRESENTER.format_score_sheet(GAME.get_view(deal_hand(state), None), 1, CONTEXT).splitlines()
    assert turn.startswith("-# Ana took ") and turn.endswith("8 on 8s, discarded ❤️2.")
    assert "1, laid down phase 1, hit " in turn and ending == "Ana went out."


def test_hit_event_names_groups_before_hit():
    state = build_state("G8 R7 W R1", FILLER_HAND, down={0: SET_AND_RUN})
    action = Hit((Placement("G8", 0, False), Placement("R7", 1, False), Placement("W", 0, False)))
    (event,) = GAME.apply(state, 0, action, build_rng()).events
    event_text = PRESENTER.format_event(event, CONTEXT)
    assert "Wild on 8s, ❤️7 on 3-6." in event_text
    assert " on " not in PRESENTER.format_event(type(event)(0, ("G8",)), CONTEXT)


@pytest.mark.parametrize(("down", "is_mentioned"), [((0, 1), True), ((0,), False)])
def test_ending_mentions_lowest_total_only_for_several_finishers(down, is_mentioned):
    state = build_state("R1", "R2", phase_numbers=(10, 10), totals=(50, 0), down=dict.fromkeys(down, SET_AND_RUN))
    reason = GAME.get_outcome(apply_actions(state, Discard("R1"))).reason
    assert ("lowest total" in TRANSLATOR(f"phase10-ended-{reason}")) == is_mentioned


@pytest.mark.parametrize("advancing", ["laying-down", "everyone"])
def test_rules_page_in_any_order_omits_next_phase(advancing):
    assert "next phase" not in PRESENTER.format_rules_page(
        replace(ANY_ORDER, advancing=advancing), RenderContext(TRANSLATOR, ())
    )


def test_seat_phases_to_do_omit_laid_phase():
    seats = (Seat(trying=2, down=True), Seat(trying=2), Seat(9, down=True, done=tuple(range(9))))
    view = GAME.get_view(build_state("R1", FILLER_HAND, "R2", rules=ANY_ORDER, seats=seats), None)
    laid, trying, last = (PRESENTER.format_seat_status(view, seat, CONTEXT) for seat in range(3))
    assert "to do: 1-2 4-10" in laid and "to do: 1-10" in trying and "to do" not in last


@pytest.mark.parametrize(
    ("cards", "down", "move"),
    [
        ("R1 B1 G1 R8 B8 G8 R2 B5", None, "Lay down"),
        ("G8 R1 R12", {0: SET_AND_RUN}, "Hit"),
        ("G8 R1", {0: SET_AND_RUN}, "Go out"),
    ],
)
def test_hand_prompt_names_alternative_to_discard(cards, down, move):
    assert f"**{move}**, or **discard** a card:" in HandDriver(build_state(cards, FILLER_HAND, down=down)).text


def test_skip_targets_show_phase_and_card_count():
    prompt = HandDriver(build_state("S R1", FILLER_HAND, "R2", phase_numbers=(1, 3, 2), down={2: SET_AND_RUN})).tap(
        "Skip"
    )
    assert prompt.text.splitlines()[1:3] == ["-# Binh · phase 3 · 4 cards", "-# Citra · phase 2 ✓ · 1 card"]


@pytest.mark.parametrize("repeat_count", [1, 3])
def test_options_show_every_phase_of_long_list(repeat_count):
    rules = replace(HOUSE_RULES, phases=STANDARD_PHASES[::-1] * repeat_count)
    controls = PHASES.build_controls(rules, lambda argument: argument, TRANSLATOR)
    assert_within_limits(controls)
    menus = [part for part in walk_components(controls) if "options" in part][1:]
    texts = [extract_text(controls)]
    texts += [f"{item['label']} {item.get('description', '')}" for menu in menus for item in menu["options"]]
    for phase_number, phase in enumerate(rules.phases, 1):
        assert any(f"{phase_number}. {describe_phase(phase, TRANSLATOR)}" in item.replace("*", "") for item in texts)
    for menu in menus:
        assert PHASES.apply_choice(rules, menu["custom_id"].partition(".")[2], Random(0)) == rules


def test_score_sheet_at_full_table_omits_footnote():
    state = apply_actions(build_state("R1", "R2", "R3", "R4", "R5", "R6", down={0: SET_AND_RUN}), Discard("R1"))
    assert "fewer is better" not in PRESENTER.format_score_sheet(GAME.get_view(state, None), 1, CONTEXT)
