"""The rulings about a turn. Those about ending a hand or a game are in test_endings.py."""

import pytest
from msgspec.structs import replace

from games.phase10.actions import Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import DECK, parse_cards
from games.phase10.events import LostTurn
from games.phase10.game import GAME
from games.phase10.groups import Placement
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from games.phase10.solver import find_best_lay_down, lay_downs, list_suggested_lay_downs
from tests.games.phase10.builders import (
    FILLER_HAND,
    apply_actions,
    build_hit,
    build_lay_down,
    build_rng,
    build_state,
    deal_hand,
    get_refusal_code,
    parse_groups,
    parse_phase,
    play_plain_turn,
    remove_seats,
)
from tests.games.phase10.support import list_all_cards

TWO_SETS = "S3: R3 B3 G3, S8: R8 B8 G8"
SET_AND_RUN = "S8: R8 B8 W, R3: B3 B4 W Y6"


def list_legal_actions(state):
    return list(GAME.get_legal_actions(GAME.get_view(state, state.current)))


def start_with_discard(card):
    return next(
        step for n in range(500) if (step := GAME.start(HOUSE_RULES, 3, build_rng(n))).state.discards == (card,)
    )


@pytest.mark.parametrize("seat_count", range(2, 7))
def test_start_deals_ten_of_108_cards_and_left_of_dealer_begins(seat_count):
    state = GAME.start(HOUSE_RULES, seat_count, build_rng(2)).state
    assert [len(hand) for hand in state.hands] == [10] * seat_count
    assert len(list_all_cards(state)) == 108
    assert (DECK.count("W"), DECK.count("S"), DECK.count("G7")) == (8, 4, 2)
    assert state.current == (state.dealer + 1) % seat_count


def test_dealer_is_random_then_rotates_past_leavers():
    assert {GAME.start(HOUSE_RULES, 4, build_rng(n)).state.dealer for n in range(40)} == {0, 1, 2, 3}
    state = apply_actions(build_state("R1", FILLER_HAND, FILLER_HAND, down={0: TWO_SETS}, dealer=0), Discard("R1"))
    assert deal_hand(state).dealer == 1
    assert deal_hand(remove_seats(state, 1)).dealer == 2


def test_turn_requires_one_draw_then_one_discard():
    state = build_state(FILLER_HAND, FILLER_HAND, stage="draw")
    assert get_refusal_code(state, Draw(), seat=1) == "not-your-turn"
    assert get_refusal_code(state, Discard("R1")) == "draw-first"
    state = apply_actions(state, Draw())
    assert get_refusal_code(state, Take()) == "already-drew"
    assert get_refusal_code(state, Discard("R2")) == "not-held"
    assert apply_actions(state, Discard("R1")).current == 1


def test_parse_cards_unknown_notation_is_named_in_error():
    with pytest.raises(ValueError, match="R13"):
        parse_cards("R1 R13")


def test_p1_lay_down_and_hit_are_optional():
    state = build_state("R3 B3 G3 R8 B8 G8 Y8 Y1", FILLER_HAND)
    assert apply_actions(state, Discard("Y1")).current == 1
    assert apply_actions(state, build_lay_down(TWO_SETS), Discard("Y8")).current == 1


def test_p2_lay_down_is_whole_phase_once_with_no_extra_groups():
    state = build_state("R3 B3 G3 R8 B8 G8 Y8 R1 B1 G1 Y2", FILLER_HAND)
    assert get_refusal_code(state, build_lay_down("S3: R3 B3 G3")) == "not-the-phase"
    assert get_refusal_code(state, build_lay_down("S3: R3 B3, S8: R8 B8 G8 Y8")) == "not-the-phase"
    assert get_refusal_code(state, build_lay_down(f"{TWO_SETS}, S1: R1 B1 G1")) == "not-the-phase"
    assert get_refusal_code(state, build_lay_down("S3: R3 R3 G3, S8: R8 B8 G8")) == "not-held"
    state = apply_actions(state, build_lay_down(f"{TWO_SETS} Y8"))
    assert state.hands[0] == parse_cards("R1 B1 G1 Y2")
    assert get_refusal_code(state, build_lay_down(TWO_SETS)) == "already-down"


def test_p3_hit_on_any_group_requires_own_turn_and_lay_down():
    state = build_state("R3 B3 G3 R8 B8 G8 Y7 Y3 Y1", "Y8 R1", down={1: SET_AND_RUN})
    assert get_refusal_code(state, build_hit("Y7", 1)) == "not-down"
    assert get_refusal_code(state, build_hit("Y8", 0), seat=1) == "not-your-turn"
    assert apply_actions(state, build_lay_down(TWO_SETS), build_hit("Y7", 1), build_hit("Y3", 2)).hands[0] == ("Y1",)


def test_p4_two_sets_may_share_number():
    state = build_state("R3 B3 G3 Y3 R3 W Y1", FILLER_HAND)
    assert any(isinstance(action, LayDown) for action in list_legal_actions(state))
    assert apply_actions(state, build_lay_down("S3: R3 B3 G3, S3: Y3 R3 W")).seats[0].down


def test_p5_all_wild_group_is_allowed_with_one_natural_in_phase():
    hand, all_wild = "R3 W W W W W W Y1", build_lay_down("S3: R3 W W, S11: W W W")
    assert apply_actions(build_state(hand, FILLER_HAND), all_wild).table[1].value == 11
    assert (
        get_refusal_code(build_state(hand, FILLER_HAND), build_lay_down("S3: W W W, S4: W W W"))
        == "needs-natural-in-phase"
    )
    assert get_refusal_code(build_state(hand, FILLER_HAND, rules=OFFICIAL_RULES), all_wild) == "needs-natural-in-group"


def test_p5_all_wild_group_is_suggested_only_without_alternative():
    suggested = list_suggested_lay_downs(parse_cards("R3 B3 G3 Y1 W W W"), parse_phase("S3+S3"), "phase", ())
    assert suggested and not any(group.is_all_wild for lay_down in suggested for group in lay_down)
    mostly_wild_hand = parse_cards("R3 W W W W W S")
    assert any(group.is_all_wild for group in find_best_lay_down(mostly_wild_hand, parse_phase("S3+S3"), "phase", ()))
    assert list(lay_downs(mostly_wild_hand, parse_phase("S3+S3"))) == []


def test_p6_laid_wild_keeps_value_and_player_chooses_end():
    state = build_state("W G5 R1", FILLER_HAND, down={0: SET_AND_RUN})
    assert get_refusal_code(state, build_hit("G5", 1)) == "does-not-fit"
    assert apply_actions(state, build_hit("W", 1, low=True)).table[1:] == parse_groups("R2: W B3 B4 W Y6")
    assert apply_actions(state, build_hit("W", 1)).table[1:] == parse_groups("R3: B3 B4 W Y6 W")


def test_p7_runs_stop_at_1_and_12():
    assert list(lay_downs(parse_cards("R11 R12 W W"), parse_phase("R4"))) == [parse_groups("R9: W W R11 R12")]
    assert list(lay_downs(parse_cards("R11 R12 R1 R2"), parse_phase("R4"))) == []
    state = build_state("W R1 R2", FILLER_HAND, down={0: "R1: " + " ".join(f"G{n}" for n in range(1, 13))})
    assert {get_refusal_code(state, build_hit(card, 0, low)) for card in ("W", "R1") for low in (True, False)} == {
        "does-not-fit"
    }


def test_p8_skip_joins_no_group_and_is_played_by_discard():
    assert (
        get_refusal_code(build_state("R3 B3 S R8 B8 G8 Y1", FILLER_HAND), build_lay_down("S3: R3 B3 S, S8: R8 B8 G8"))
        == "not-the-phase"
    )
    state = build_state("S R1", FILLER_HAND, FILLER_HAND, down={0: SET_AND_RUN})
    assert get_refusal_code(state, build_hit("S", 0)) == get_refusal_code(state, build_hit("S", 1)) == "does-not-fit"
    assert apply_actions(state, Discard("S", 2)).discards[-1] == "S"


def test_p9_take_refuses_skip_and_allows_opening_wild():
    assert get_refusal_code(build_state(FILLER_HAND, FILLER_HAND, discards="S", stage="draw"), Take()) == "skip-stays"
    assert apply_actions(start_with_discard("W").state, Take()).drawn == "W"


def test_p10_opening_skip_skips_first_player():
    step = start_with_discard("S")
    assert step.events[-1] == LostTurn((step.state.dealer + 1) % 3)
    assert step.state.current == (step.state.dealer + 2) % 3


def test_p11_skip_targets_opponent_without_pending_skip():
    state = build_state("S R1", "S R2", FILLER_HAND, FILLER_HAND)
    assert {get_refusal_code(state, Discard("S", target)) for target in (0, None, 4, -1)} == {"wrong-target"}
    state = apply_actions(state, Discard("S", 3), Draw())
    assert [action.target for action in list_legal_actions(state) if action.card == "S"] == [0, 2]
    state = play_plain_turn(apply_actions(state, Discard("R2")))
    assert (state.current, state.seats[3].skip_waiting) == (0, False)


def test_p11_skip_without_valid_target_has_no_effect():
    state = build_state("S R1", FILLER_HAND)
    state = replace(state, seats=(state.seats[0], replace(state.seats[1], skip_waiting=True)))
    state = apply_actions(state, Discard("S"))
    assert play_plain_turn(state).current == 1


def test_skip_next_option_targets_only_next_player():
    state = build_state("S R1", FILLER_HAND, FILLER_HAND, rules=replace(HOUSE_RULES, skip_hits="next"))
    assert get_refusal_code(state, Discard("S", 2)) == "wrong-target"
    assert apply_actions(state, Discard("S", 1)).current == 2


def test_p12_last_card_skip_goes_out_and_no_skip_carries_over():
    state = build_state("S R1", "S", FILLER_HAND, down={1: TWO_SETS})
    state = apply_actions(replace(apply_actions(state, Discard("S", 2)), stage="play"), Discard("S"))
    assert state.sheets[-1].out_seat == 1
    assert not any(seat.skip_waiting for seat in deal_hand(state).seats)


def test_p13_only_discard_may_be_taken_and_discarded_again():
    state = apply_actions(build_state(FILLER_HAND, FILLER_HAND, stage="draw"), Take())
    assert state.discards == ()
    assert apply_actions(state, Discard("Y12")).discards == ("Y12",)


def test_p14_empty_deck_is_refilled_from_under_top_discard():
    state = apply_actions(build_state(FILLER_HAND, FILLER_HAND, stage="draw", discards="R2 R4 R6 R8", deck=()), Draw())
    assert state.discards == ("R8",)
    assert sorted((*state.deck, state.drawn)) == ["R2", "R4", "R6"]


@pytest.mark.parametrize(
    ("hand", "down", "action"),
    [
        ("R3 B3 G3 R8 B8 G8", None, build_lay_down(TWO_SETS)),
        ("Y3", {0: TWO_SETS}, build_hit("Y3", 0)),
        ("Y3 Y8", {0: TWO_SETS}, Hit((Placement("Y3", 0), Placement("Y8", 1)))),
    ],
)
def test_p15_discard_required_rule_refuses_other_last_plays(hand, down, action):
    assert get_refusal_code(build_state(hand, FILLER_HAND, down=down), action) == "keep-a-discard"
    assert (
        apply_actions(build_state(hand, FILLER_HAND, down=down, rules=OFFICIAL_RULES), action).sheets[-1].out_seat == 0
    )


def test_view_records_taken_passed_and_discarded_cards():
    state = apply_actions(
        build_state(FILLER_HAND, FILLER_HAND, stage="draw"), Take(), Discard("R1"), Draw(), Discard("B3")
    )
    first, second = GAME.get_view(state, None).seats
    assert (first.taken, first.discarded, second.passed) == (("Y12",), ("R1",), ("R1",))
    assert apply_actions(state, Draw(), Discard("Y12")).seats[0].taken == ()
