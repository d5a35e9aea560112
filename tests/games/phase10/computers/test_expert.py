import pytest

from games.phase10.actions import Discard, Draw, Take
from games.phase10.computers.expert import get_advice
from games.phase10.game import GAME
from tests.games.phase10.builders import FILLER_HAND, build_hit, build_state
from tests.games.phase10.computers.support import SETS, with_taken_cards

RUN = "R3: R3 B4 G5 Y6 R7 B8 G9"


def get_current_advice(state):
    return get_advice(GAME.get_view(state, state.current))


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("Y3", (Take(), "nearer")),
        ("W", (Take(), "wild")),
        ("Y12", (Draw(), "deck-is-better")),
        ("S", (Draw(), "nothing-to-take")),
    ],
)
def test_expert_takes_discard_only_if_better_than_deck(top, expected):
    assert (
        get_current_advice(build_state("R3 B3 R8 B8 G1 G2 G5 G6 G7 G9", FILLER_HAND, discards=top, stage="draw"))
        == expected
    )


@pytest.mark.parametrize(
    ("hand", "top", "phase_number", "down", "expected"),
    [
        ("R1 B1 G1 R8 B8 G8 G9 G10 Y11 Y12", "Y1", 1, {}, (Take(), "plays-more")),
        ("R1 B1 G1 R8 B8 G8 G9 G10 Y11 Y12", "Y4", 1, {1: SETS}, (Take(), "plays-more")),
        ("R1 B2 G3 R4 B5 G6 G7 G9 Y12 Y12", "Y8", 4, {}, (Take(), "plays-more")),
        ("R1 B1 G1 R8 B8 G8 G9 G10 Y11 Y12", "Y9", 1, {}, (Draw(), "plays-no-more")),
    ],
    ids=["on its own set", "on a rival's set", "in a run", "nowhere"],
)
def test_expert_with_complete_phase_takes_only_playable_card(hand, top, phase_number, down, expected):
    assert (
        get_current_advice(
            build_state(hand, FILLER_HAND, phase_numbers=(phase_number, 1), down=down, discards=top, stage="draw")
        )
        == expected
    )


@pytest.mark.parametrize(("discarded_cards", "number"), [("R5 B5 G5 G5 Y5 Y5", "5"), ("R9 B9 G9 G9 Y9 Y9", "9")])
def test_expert_discards_pair_with_no_copies_left(discarded_cards, number):
    state = build_state("R3 B3 G3 R5 B5 R9 B9", "R1 R2", discards=discarded_cards)
    assert get_current_advice(state).action.card[1:] == number


@pytest.mark.parametrize(("taken", "safe_card"), [("Y11", "G12"), ("Y12", "G11")])
def test_expert_avoids_discarding_into_next_players_set(taken, safe_card):
    state = build_state("R3 B3 R8 B8 G11 G12", f"{taken} {FILLER_HAND}", discards="R1")
    assert get_current_advice(with_taken_cards(state, 1, taken)).action == Discard(safe_card)


def test_expert_avoids_discard_that_next_player_can_hit():
    state = build_state("R3 B3 R6 B6 Y8 G1", "R2", down={1: SETS})
    assert get_current_advice(state).action == Discard("G1")


def test_expert_keeps_card_nearest_to_run():
    assert get_current_advice(build_state("R11 R12", FILLER_HAND, down={0: RUN}, discards="R1")).action == Discard(
        "R12"
    )


def test_expert_keeps_wild_only_while_no_opponent_is_down():
    hand = "Y2 R12 B12 G12 W"
    assert get_current_advice(build_state(hand, FILLER_HAND, down={0: "R3: R3 B4 G5 Y6"})) == (
        build_hit("Y2", 0, True),
        "hit",
    )
    action, _ = get_current_advice(build_state(hand, FILLER_HAND, down={0: "R3: R3 B4 G5 Y6", 1: SETS}))
    assert {placement.card for placement in action.placements} == {"Y2", "W"}


def test_expert_skips_leader_unless_opponent_is_nearly_out():
    assert get_current_advice(build_state("S R1", FILLER_HAND, FILLER_HAND, phase_numbers=(1, 4, 5))).action == Discard(
        "S", 2
    )
    assert get_current_advice(
        build_state("S R1", "R2", FILLER_HAND, phase_numbers=(1, 4, 5), down={1: RUN})
    ).action == Discard("S", 1)


def test_regret_of_skip_is_positive_only_for_lesser_threat():
    view = GAME.get_view(build_state("S R1", FILLER_HAND, FILLER_HAND, FILLER_HAND, phase_numbers=(1, 5, 5, 2)), 0)
    assert [GAME.compute_regret(view, Discard("S", seat)) > 0 for seat in (1, 2, 3)] == [False, False, True]
