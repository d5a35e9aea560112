from games.uno.actions import Call, Draw, Play, Spin, Take
from games.uno.computers.baseline import choose_baseline_action
from tests.games.uno.computers.support import OTHER_HAND, sample_actions
from tests.games.uno.support import UnoTable


def get_distinct_actions(table, seat=0):
    return set(sample_actions(choose_baseline_action, table, seat))


def test_baseline_answers_stack_with_lowest_draw_card():
    assert get_distinct_actions(UnoTable("R+2 B1 B2", "Y+2 W+4 W+10 G1").play("R+2"), 1) == {Play("Y+2")}


def test_baseline_answers_rising_stack_with_lowest_legal_card():
    table = UnoTable("R+4 B1 B2", "Y+2 W+6 W+10 Y1", preset="official").play("R+4")
    assert get_distinct_actions(table, 1) == {Play("W+6", "Y")}


def test_baseline_without_answer_takes_stack():
    assert get_distinct_actions(UnoTable("R+2 B1 B2", OTHER_HAND).play("R+2"), 1) == {Take()}


def test_baseline_plays_random_matching_coloured_card():
    action_counts = sample_actions(choose_baseline_action, UnoTable("R1 Rskip B5 B2 W W+4", OTHER_HAND))
    assert set(action_counts) == {Play("R1"), Play("Rskip"), Play("B5")} and min(action_counts.values()) > 45


def test_baseline_plays_wild_only_without_coloured_match():
    assert get_distinct_actions(UnoTable("B1 W W+10", OTHER_HAND)) == {Play("W", "B"), Play("W+10", "B")}


def test_baseline_draws_only_without_playable_card():
    assert get_distinct_actions(UnoTable("B1 B2", OTHER_HAND)) == {Draw()}
    assert get_distinct_actions(UnoTable("R1 B1 B2", OTHER_HAND, free_draw=True)) == {Play("R1")}


def test_baseline_plays_playable_drawn_card():
    assert get_distinct_actions(UnoTable("B1 B2", OTHER_HAND, deck="W+10").apply(Draw())) == {Play("W+10", "B")}


def test_baseline_names_most_held_colour_for_wild_and_roulette():
    assert get_distinct_actions(UnoTable("W B1 Y1 Y2", OTHER_HAND)) == {Play("W", "Y")}
    assert get_distinct_actions(UnoTable("Wroulette B1 B2", OTHER_HAND, preset="official").play("Wroulette"), 1) == {
        Spin("G")
    }


def test_baseline_swaps_with_smallest_hand():
    assert get_distinct_actions(UnoTable("R7 B1 B2", OTHER_HAND, "Y1", "Y2 Y3", preset="official")) == {
        Play("R7", target=2)
    }


def test_baseline_always_calls_uno():
    assert (
        get_distinct_actions(UnoTable("R1 B1", OTHER_HAND))
        == get_distinct_actions(UnoTable("Rall R1 B1", OTHER_HAND, top="Yall"))
        == {Call()}
    )
    assert get_distinct_actions(UnoTable("R1 B1", OTHER_HAND).apply(Call())) == {Play("R1")}
