"""U16 and U17: calling UNO, and catching those who don't."""

import pytest

from games.uno.actions import Call, Catch, Draw, Play
from games.uno.game import GAME
from tests.games.uno.support import UnoTable

OTHER_HANDS = ("R2 G2 G3", "Y1 Y2 Y3")


def test_u16_call_before_or_after_play_prevents_catch():
    for table in (
        UnoTable("R1 B1", *OTHER_HANDS).apply(Call()).play("R1"),
        UnoTable("R1 B1", *OTHER_HANDS).play("R1").apply(Call(), 0),
    ):
        assert table.get_refusal_code(Catch(), 2) == "catch"


def test_u16_call_requires_play_that_leaves_one_card():
    assert UnoTable("R1 B1 B2", *OTHER_HANDS).get_refusal_code(Call()) == "call"
    assert UnoTable("B1 B2", *OTHER_HANDS).get_refusal_code(Call()) == "call"
    assert UnoTable("R1 B1", "R2 B2").get_refusal_code(Call(), 1) == "call"
    assert UnoTable("R1 B1", *OTHER_HANDS).apply(Call()).get_refusal_code(Call()) == "called"


def test_u16_early_call_expires_after_turn():
    table = UnoTable("Rall Rskip B1", "G1 G2").apply(Call()).play("Rskip").play("Rall")
    assert GAME.get_status(table.state).exposed_seat == 0


def test_u16_missed_call_costs_two_cards_once():
    table = UnoTable("R1 B1", *OTHER_HANDS).play("R1").apply(Catch(), 2)
    assert {table.get_refusal_code(Catch(), seat) for seat in (1, 2) * 5} == {"catch"}
    assert (table.counts, table.to_act) == ((3, 3, 3), 1)
    assert GAME.get_standings(table.state).seats[2].counters["catches"] == 1


def test_u16_penalty_does_not_affect_stack():
    table = UnoTable("R+2 B1", *OTHER_HANDS).play("R+2").apply(Catch(), 1)
    assert (table.counts, table.stack.total, table.to_act) == ((3, 3, 3), 2, 1)


def test_u16_catch_window_closes_on_next_accepted_action():
    table = UnoTable("R1 B1", *OTHER_HANDS).play("R1")
    assert table.get_refusal_code(Play("G3")) == "no-match"
    assert Catch() in table.get_legal_actions(2)
    assert table.play("R2").get_refusal_code(Catch(), 2) == "catch"


def test_u16_catch_requires_active_opponent():
    table = UnoTable("R9", "R1 B1", *OTHER_HANDS).play("R9").play("R1")
    assert table.get_refusal_code(Catch(), 0) == "not-in"
    assert table.get_refusal_code(Catch(), 1) == "own-catch"
    assert table.leave(1).get_refusal_code(Catch(), 2) == "catch"


def test_u17_discard_all_to_one_card_requires_call():
    table = UnoTable("Rall R1 R2 B1", *OTHER_HANDS)
    assert Call() in table.get_legal_actions()
    assert table.play("Rall").exposed == 0


@pytest.mark.parametrize("play", [Play("R7", target=2), Play("R0")])
def test_u17_one_card_from_swap_or_pass_is_called_automatically(play):
    table = UnoTable(f"{play.card} B1", "G1 G2", "Y1", preset="official").apply(play)
    assert (table.counts[0], table.counts.count(1), table.exposed) == (1, 2, None)


def test_u17_call_expires_when_hand_grows():
    table = UnoTable("R1 B1", *OTHER_HANDS, deck="Rall", free_draw=True).apply(Call()).apply(Draw())
    assert table.play("Rall").exposed == 0


def test_u17_false_catch_is_refused_without_penalty():
    assert UnoTable("R1", "G1").get_refusal_code(Catch(), 1) == "catch"


def get_decisions(table):
    return [GAME.get_decision_number(table.state, seat) for seat in range(len(table.hands))]


def test_call_and_catch_keep_decision_ids():
    table = UnoTable("R1 B1", *OTHER_HANDS)
    assert get_decisions(table) == get_decisions(table.apply(Call()))
    table = UnoTable("R1 B1", *OTHER_HANDS).play("R1")
    assert get_decisions(table) == get_decisions(table.apply(Catch(), 2))


def test_catch_on_own_turn_increments_decision_id():
    table = UnoTable("Rskip B1", "G1 G2").play("Rskip")
    before = get_decisions(table)
    after = get_decisions(table.apply(Catch(), 1))
    assert after[0] > before[0] and after[1] == before[1]
