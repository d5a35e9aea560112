from games.uno.actions import Call, Catch, Play
from games.uno.computers.normal import choose_normal_action
from tests.games.uno.computers.support import OTHER_HAND, sample_actions
from tests.games.uno.support import UnoTable


def test_normal_with_coloured_match_keeps_wild():
    assert set(sample_actions(choose_normal_action, UnoTable("R1 W W+6 B1", OTHER_HAND))) == {Play("R1")}


def test_normal_names_most_held_colour():
    assert set(sample_actions(choose_normal_action, UnoTable("W B1 B2 Y1", OTHER_HAND))) == {Play("W", "B")}


def test_normal_answers_stack_with_lowest_draw_card():
    assert set(sample_actions(choose_normal_action, UnoTable("R+2 B1 B2", "Y+2 W+10 G1 G2").play("R+2"), 1)) == {
        Play("Y+2")
    }


def test_normal_attacks_player_with_one_card():
    assert set(sample_actions(choose_normal_action, UnoTable("R1 R+2 B1", "G1"))) == {Play("R+2")}


def test_normal_swaps_with_smallest_hand():
    assert set(sample_actions(choose_normal_action, UnoTable("R7 B1 B2 B3", OTHER_HAND, "Y1", preset="official"))) == {
        Play("R7", target=2)
    }


def test_normal_nearly_always_calls_uno():
    assert 180 <= sample_actions(choose_normal_action, UnoTable("R1 B1", OTHER_HAND))[Call()] < 200


def test_normal_out_of_turn_catches_or_passes():
    action_counts = sample_actions(choose_normal_action, UnoTable("R1 B1", OTHER_HAND, "Y1").play("R1"), 2)
    assert set(action_counts) == {Catch(), None} and min(action_counts.values()) > 50
