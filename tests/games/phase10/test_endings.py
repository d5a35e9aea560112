"""The rulings about ending a hand or a game, and about leaving."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.phase10.actions import Discard, Draw, Take
from games.phase10.cards import DECK
from games.phase10.game import GAME
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from tests.games.phase10.builders import (
    FILLER_HAND,
    apply_actions,
    build_state,
    deal_hand,
    get_places,
    get_refusal_code,
    parse_phase,
    play_plain_turn,
    remove_seats,
)
from tests.games.phase10.support import list_all_cards

LAID_GROUPS = "S3: R3 B3 G3, S8: R8 B8 G8"
OTHER_LAID_GROUPS = "S4: R4 B4 G4, S9: R9 B9 G9"
LOWEST_TOTAL = replace(HOUSE_RULES, winner="lowest-total")


def discard_first_card(state):
    return apply_actions(state, Discard(state.hands[state.current][0]))


def build_tied_finishers(rules=HOUSE_RULES):
    down = {0: LAID_GROUPS, 1: OTHER_LAID_GROUPS}
    return discard_first_card(
        build_state("R1", "R2", "R5", phase_numbers=(10, 10, 9), totals=(55, 50, 90), down=down, rules=rules)
    )


@pytest.mark.parametrize(("rules", "points"), [(HOUSE_RULES, 40), (OFFICIAL_RULES, 30)])
def test_hand_end_scores_cards_and_advances_only_laid_down(rules, points):
    state = discard_first_card(
        build_state("R1", "R6 B10 S", "W R9", down={0: LAID_GROUPS, 2: OTHER_LAID_GROUPS}, rules=rules)
    )
    assert [(seat.phase, seat.total) for seat in state.seats] == [(1, 0), (0, points), (1, 30)]
    assert GAME.get_status(state).current_seat is None
    assert GAME.get_outcome(state) is None
    assert get_refusal_code(state, Draw()) == "hand-over"


def test_advancing_everyone_plays_each_phase_once_and_lowest_wins():
    rules = replace(HOUSE_RULES, advancing="everyone", phases=STANDARD_PHASES[:2])
    assert [
        seat.phase for seat in discard_first_card(build_state("R1", "R2", down={0: LAID_GROUPS}, rules=rules)).seats
    ] == [1, 1]
    state = discard_first_card(
        build_state("R1", "R2", phase_numbers=(2, 2), totals=(50, 0), down={0: LAID_GROUPS}, rules=rules)
    )
    assert get_places(GAME.get_outcome(state)) == [2, 1]


def test_p16_last_phase_counts_when_opponent_goes_out():
    outcome = GAME.get_outcome(
        discard_first_card(build_state("R1", "W W", phase_numbers=(9, 10), down={0: LAID_GROUPS, 1: OTHER_LAID_GROUPS}))
    )
    assert (outcome.reason, get_places(outcome)) == ("finished", [2, 1])
    assert [standing.earned for standing in outcome.seats] == [False, True]


def test_outcome_several_finishers_lowest_total_wins():
    state = discard_first_card(
        build_state("R1", "R2", phase_numbers=(10, 10), totals=(60, 50), down={0: LAID_GROUPS, 1: OTHER_LAID_GROUPS})
    )
    assert get_places(GAME.get_outcome(state)) == [2, 1]


def test_p17_tied_finishers_replay_last_phase_and_first_out_wins():
    state = deal_hand(build_tied_finishers())
    assert [len(hand) for hand in state.hands] == [10, 10, 0]
    assert (GAME.get_status(state).remaining_seats, state.get_phase(0)) == ((0, 1), STANDARD_PHASES[-1])
    outcome = GAME.get_outcome(
        discard_first_card(replace(state, current=1, stage="play", hands=(state.hands[0], ("R1",), ())))
    )
    assert (outcome.reason, get_places(outcome)) == ("playoff", [2, 1, 3])
    assert [standing.score for standing in outcome.seats] == [55, 55, 95]


def test_p17_blocked_playoff_shares_win():
    state = apply_actions(replace(deal_hand(build_tied_finishers()), deck=(), reshuffles=2), Draw())
    assert get_places(GAME.get_outcome(state)) == [1, 1, 3]


def test_p17_tied_lowest_totals_share_win():
    assert get_places(GAME.get_outcome(build_tied_finishers(LOWEST_TOTAL))) == [1, 1, 3]


@pytest.mark.parametrize("is_dealt", [False, True])
def test_playoff_leaver_concedes_but_keeps_finisher_place(is_dealt):
    state = deal_hand(build_tied_finishers()) if is_dealt else build_tied_finishers()
    assert get_places(GAME.get_outcome(remove_seats(state, 0))) == [2, 1, 3]


def test_p18_all_down_with_no_possible_hit_ends_hand():
    threes, eights = "R3 R3 B3 B3 G3 G3 Y3 Y3", "R8 R8 B8 B8 G8 G8 Y8 Y8"
    down = {0: f"S3: {threes} W W W W", 1: f"S8: {eights} W W W"}
    assert discard_first_card(build_state("R1 R2", "R5", down=down)).is_in_play
    down[1] += " W"
    assert discard_first_card(build_state("R1 R2", "R5", down=down)).sheets[-1].ending == "blocked"
    assert discard_first_card(build_state("R1 R2", "R5", "R6", down=down)).is_in_play


def test_p18_third_reshuffle_ends_hand():
    state = build_state(FILLER_HAND, FILLER_HAND, stage="draw", discards="R2 R4", deck=())
    for _ in range(2):
        state = play_plain_turn(state)
    assert (state.reshuffles, state.is_in_play) == (2, True)
    assert apply_actions(state, Draw()).sheets[-1].ending == "deck-spent"


def test_p18_five_rounds_of_taking_discards_end_hand():
    state = build_state(FILLER_HAND, FILLER_HAND, FILLER_HAND, stage="draw")
    for _ in range(14):
        state = apply_actions(state, Take(), Discard("Y12"))
    assert play_plain_turn(state).quiet_turns == 0
    assert apply_actions(state, Take(), Discard("Y12")).sheets[-1].ending == "stalled"


def test_p19_leaver_groups_stay_and_hand_goes_under_deck():
    before = build_state("R1 R2", "R5 W", FILLER_HAND, down={1: LAID_GROUPS})
    state = remove_seats(before, 1)
    assert (state.table, state.deck) == (before.table, ("R5", "W", *before.deck))
    assert Counter(list_all_cards(state)) == Counter(DECK)
    assert discard_first_card(state).current == 2


def test_p19_last_remaining_player_wins():
    outcome = GAME.get_outcome(remove_seats(build_state(FILLER_HAND, FILLER_HAND, "W", phase_numbers=(9, 5, 1)), 0, 1))
    assert (outcome.reason, get_places(outcome)) == ("last-player", [2, 2, 1])


@pytest.mark.parametrize("actions", [(), (Draw(),), (Take(),)])
def test_leave_at_any_turn_stage_passes_turn(actions):
    state = remove_seats(apply_actions(build_state("S R1", FILLER_HAND, FILLER_HAND, stage="draw"), *actions), 0)
    assert state.current == 1
    assert play_plain_turn(state).current == 2


def test_skip_after_leaver_costs_next_player_one_turn():
    state = remove_seats(
        build_state("S R1", FILLER_HAND, FILLER_HAND, "R2", rules=replace(HOUSE_RULES, skip_hits="next")), 1
    )
    state = apply_actions(state, Discard("S", 2))
    assert state.current == 3
    assert play_plain_turn(play_plain_turn(state)).current == 2


def test_leave_after_last_phase_keeps_place_and_scores_hand():
    state = remove_seats(
        build_state("R1", "W R2", "R5", phase_numbers=(3, 10, 9), down={0: LAID_GROUPS, 1: OTHER_LAID_GROUPS}), 1
    )
    for outcome in (
        GAME.get_outcome(discard_first_card(state)),
        GAME.get_outcome(remove_seats(state, 2)),
        GAME.get_standings(state),
    ):
        assert (outcome.seats[1].place, outcome.seats[1].score, outcome.seats[1].earned) == (1, 30, True)


@pytest.mark.parametrize(("rules", "expected"), [(HOUSE_RULES, [1, 3, 2, 4, 5]), (LOWEST_TOTAL, [4, 3, 2, 1, 5])])
def test_p20_places_follow_winner_rule_with_leavers_last(rules, expected):
    phase_numbers, totals = (10, 7, 7, 2, 9), (300, 200, 100, 50, 0)
    state = build_state(
        "R1", "R2", "R5", "R6", "R7", phase_numbers=phase_numbers, totals=totals, down={0: LAID_GROUPS}, rules=rules
    )
    assert get_places(GAME.get_outcome(discard_first_card(remove_seats(state, 4)))) == expected


def test_standings_score_current_hand_once():
    state = build_state("R1", "W", down={1: LAID_GROUPS})
    assert [(seat.place, seat.score) for seat in GAME.get_standings(state).seats] == [(2, 5), (1, 25)]
    assert [seat.score for seat in GAME.get_standings(discard_first_card(state)).seats] == [0, 25]


def test_counters_record_each_phase_result():
    rules = replace(HOUSE_RULES, phases=(parse_phase("S3+S3"),))
    winner, loser = GAME.get_outcome(
        discard_first_card(build_state("R1", "R2", down={0: LAID_GROUPS}, rules=rules))
    ).seats
    common = {"hands": 1, "hands_on:S3+S3": 1, "full_game": 0}
    assert winner.counters == {**common, "phases_done": 1, "went_out": 1, "laid:S3+S3": 1}
    assert loser.counters == {**common, "phases_done": 0, "went_out": 0, "laid:S3+S3": 0}
