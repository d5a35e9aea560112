"""A small sample of `benchmarks.hints`."""

import pytest

from benchmarks.hints import phase10, uno
from benchmarks.hints.phase10_search import count_max_playable
from benchmarks.hints.runner import FollowedHint, check_hints
from games.phase10.actions import Draw
from games.phase10.game import GAME
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_state

SUBJECTS = {"phase10": phase10.HINT_CHECKER, "uno": uno.HINT_CHECKER}


@pytest.mark.parametrize("game", SUBJECTS)
def test_hints_in_sampled_games_are_offered_and_true(game):
    report = check_hints(SUBJECTS[game], 300)
    assert not report.failures and len(report.reason_counts) > 8 and report.reason_counts[SUBJECTS[game].no_reason] < 15


@pytest.mark.parametrize(("game", "false_reason"), [("phase10", "lay-down"), ("uno", "lacked")])
def test_checker_false_reason_reports_fault(game, false_reason):
    assert check_hints(SUBJECTS[game]._replace(get_reason=lambda view: false_reason), 40).failures


@pytest.mark.parametrize(("top_discard", "is_true"), [("Y1", False), ("Y2", True)])
def test_checker_draw_over_playable_discard_reports_fault(top_discard, is_true):
    state = build_state("R1 B1 G1 R8 B8 G8 Y8 G9 W W", FILLER_HAND, discards=top_discard, stage="draw")
    followed_hint = FollowedHint(
        "deck-is-better", GAME.get_view(state, 0), [Draw()], state, apply_actions(state, Draw())
    )
    assert phase10.HINT_CHECKER.is_reason_true([followed_hint]) is is_true


@pytest.mark.parametrize(
    ("hand", "expected_count"), [("R1 B2 G3 R4 B5 G6 Y9 Y9 Y12 S", 0), ("R1 B2 G3 R4 B5 G6 G7 W Y9 Y12", 9)]
)
def test_checker_hand_counts_playable_cards(hand, expected_count):
    view = GAME.get_view(build_state(hand, FILLER_HAND, phase_numbers=(4, 1)), 0)
    assert count_max_playable(view, view.hand) == expected_count
