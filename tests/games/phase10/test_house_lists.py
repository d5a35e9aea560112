"""Any-order phases, one Skip per round, and whole games with nonstandard group kinds."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.phase10.actions import Choose, Discard, Draw
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES, Rules
from games.selfplay import play_to_end
from tests.games.phase10.builders import (
    FILLER_HAND,
    apply_actions,
    build_state,
    deal_hand,
    get_action,
    get_refusal_code,
    parse_phase,
    play_plain_turn,
)

ANY_ORDER = replace(HOUSE_RULES, order="any", phases=tuple(map(parse_phase, ["S3+S3", "R7", "C7"])))
CUSTOM_PHASES = tuple(map(parse_phase, ["K4+S2", "E8", "F4+R4", "S2+S2+S2+S2+S2"]))


def test_p21_any_order_requires_choosing_phase_except_last():
    state = build_state("R1 R2", FILLER_HAND, rules=ANY_ORDER, stage="choose")
    assert get_refusal_code(state, Draw()) == "choose-first"
    for chosen, remaining_phases in ((2, [0, 1]), (0, [1])):
        state = apply_actions(replace(state, current=0, stage="choose"), Choose(chosen))
        assert state.get_phase(0) == ANY_ORDER.phases[chosen] and get_refusal_code(state, Choose(1)) == "cannot-choose"
        seats = (replace(state.seats[0], down=True), state.seats[1])
        state = deal_hand(
            apply_actions(replace(state, seats=seats, hands=(("R1",), ("B2",)), stage="play"), Discard("R1"))
        )
        assert state.list_remaining_phases(0) == remaining_phases and state.list_remaining_phases(1) == [0, 1, 2]
        assert get_refusal_code(replace(state, current=0, stage="choose"), Choose(chosen)) == "cannot-choose"
    assert not state.must_choose_phase(0) and state.get_phase_index(0) == 1


@pytest.mark.parametrize("level", GAME.computers)
def test_computer_any_order_chooses_phase_matching_hand(level):
    state = build_state("R1 R3 R4 R6 R9 R11 R12 B1 G8 Y12", FILLER_HAND, rules=ANY_ORDER, stage="choose")
    assert get_action(GAME.computers[level], state) == Choose(2)


@pytest.mark.parametrize("rules", [HOUSE_RULES, OFFICIAL_RULES])
def test_skip_official_rules_forbid_consecutive_skips(rules):
    state = apply_actions(build_state("S R1", FILLER_HAND, "S R2", rules=rules), Discard("S", 1), Draw())
    assert (Discard("S", 1) in GAME.get_legal_actions(GAME.get_view(state, 2))) == (rules is HOUSE_RULES)
    state = play_plain_turn(play_plain_turn(apply_actions(state, Discard("R2"))))
    assert Discard("S", 1) in GAME.get_legal_actions(GAME.get_view(apply_actions(state, Draw()), 2))


def test_rules_saved_without_skip_once_default_to_false():
    stored_rules = {
        field: value
        for field, value in msgspec.to_builtins(OFFICIAL_RULES).items()
        if field not in ("skip_once", "order")
    }
    assert not msgspec.convert(stored_rules, Rules).skip_once


@pytest.mark.parametrize("order", ["fixed", "any"])
def test_computers_finish_custom_phase_list(order):
    state = play_to_end(
        GAME,
        replace(HOUSE_RULES, phases=CUSTOM_PHASES, order=order),
        list(GAME.computers.values()),
        bytes(32),
        Random(1),
    )
    winner = next(seat for seat in GAME.get_outcome(state).seats if seat.place == 1)
    assert winner.earned and all(winner.counters[f"laid:{notation}"] == 1 for notation in ("K4+S2", "E8", "F4+R4"))
