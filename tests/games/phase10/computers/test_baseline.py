from functools import partial

import pytest
from msgspec.structs import replace

from games.phase10.actions import Discard, Draw, LayDown, Take
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_state, get_action, parse_phase

choose_action = partial(get_action, GAME.baseline)
LAID_GROUPS = {0: "S8: R8 B8 G8, R3: R3 B4 G5 Y6"}


@pytest.mark.parametrize(
    ("top", "action"), [("Y3", Take()), ("W", Take()), ("Y1", Draw()), ("Y12", Draw()), ("S", Draw())]
)
def test_baseline_takes_discard_only_if_fewer_cards_missing(top, action):
    assert choose_action(build_state("R3 B3 R8 B8 G1", FILLER_HAND, discards=top, stage="draw")) == action


def test_baseline_with_complete_phase_ignores_wild_discard():
    assert choose_action(build_state("R3 B3 G3 R8 B8 G8 G1", FILLER_HAND, discards="W", stage="draw")) == Draw()


@pytest.mark.parametrize(("top", "action"), [("Y8", Take()), ("Y2", Take()), ("W", Take()), ("Y1", Draw())])
def test_baseline_after_lay_down_takes_hittable_discard(top, action):
    assert choose_action(build_state("R11 B12", FILLER_HAND, down=LAID_GROUPS, discards=top, stage="draw")) == action


def test_baseline_lays_down_immediately_and_hits_all():
    state = build_state("R3 B3 G3 Y3 R8 B8 G8 W R1 R11 B12", FILLER_HAND)
    assert isinstance(choose_action(state), LayDown)
    state = apply_actions(state, choose_action(state))
    assert apply_actions(state, choose_action(state)).hands[0] == ("R1", "R11", "B12")


def test_baseline_discards_skip_first_at_highest_phase():
    assert choose_action(
        build_state("S R12", FILLER_HAND, FILLER_HAND, FILLER_HAND, phase_numbers=(9, 2, 5, 4))
    ) == Discard("S", 2)


def test_baseline_tied_targets_skips_next_player():
    state = build_state(FILLER_HAND, FILLER_HAND, "S R12", FILLER_HAND, phase_numbers=(5, 5, 1, 5), current=2)
    assert choose_action(state) == Discard("S", 3)


def test_baseline_discards_highest_unneeded_card():
    assert choose_action(build_state("R12 B12 R8 B8 W G1 G7 G6", FILLER_HAND)) == Discard("G7")


def test_baseline_after_lay_down_discards_highest_card():
    assert choose_action(build_state("R1 B11 R12", FILLER_HAND, down=LAID_GROUPS)) == Discard("R12")


def test_baseline_discards_wild_only_without_alternative():
    rules = replace(HOUSE_RULES, phases=(parse_phase("S3"),))
    assert choose_action(build_state("W R1", FILLER_HAND, rules=rules)) == Discard("R1")
    assert choose_action(build_state("W W W W", FILLER_HAND, rules=rules)) == Discard("W")
