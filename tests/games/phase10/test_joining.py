from msgspec.structs import replace

from games.phase10.actions import Discard
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES
from games.phase10.state import Seat
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_rng, build_state, deal_hand, remove_seats
from ui.phase10.table import format_standing
from ui.translator import Translator

LAID_GROUPS = "S8: R8 B8 W, R3: B3 B4 W Y6"


def join_and_deal(state):
    assert GAME.get_join_timing(state) == "next-deal"
    return deal_hand(GAME.join(state, build_rng()).state)


def test_p22_late_joiner_gets_lowest_phase_and_highest_total():
    state = join_and_deal(
        remove_seats(build_state("", "", "", phase_numbers=(5, 3, 1), totals=(90, 40, 200), stage="scored"), 2)
    )
    assert (state.seats[3].phase, state.seats[3].total, len(state.hands[3])) == (2, 90, 10)
    result = GAME.get_standings(state).seats[3]
    assert result.counters["phases_done"] == 0
    assert format_standing(result, HOUSE_RULES, Translator()).startswith("2 of 10 phases")


def test_p22_late_joiner_in_any_order_copies_last_players_phases():
    seats = (Seat(2, 5, done=(0, 1)), Seat(1, 10, done=(3,)), Seat(1, 30, done=(6,)))
    state = join_and_deal(build_state("", "", "", rules=replace(HOUSE_RULES, order="any"), stage="scored", seats=seats))
    assert state.list_remaining_phases(3) == state.list_remaining_phases(2)


def test_p22_join_is_refused_when_full_last_hand_playoff_or_over():
    last_hand = build_state("R1", "R2", phase_numbers=(10, 10), totals=(5, 0), down=dict.fromkeys((0, 1), LAID_GROUPS))
    tied = apply_actions(last_hand, Discard("R1"))
    for state in (
        build_state(*[""] * 6),
        last_hand,
        tied,
        deal_hand(tied),
        remove_seats(build_state("R1", FILLER_HAND), 1),
    ):
        assert GAME.get_join_timing(state) is None
