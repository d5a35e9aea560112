import pytest

from games.uno.actions import Draw, Keep, Play, Take
from games.uno.computers.reasons import explain_move
from games.uno.game import GAME
from games.uno.state import Clue
from tests.games.uno.computers.support import OTHER_HAND
from tests.games.uno.support import UnoTable, build_filler_hand

GAINED_FIVE = Clue(lacked=("R5", "R"), gained=5)


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (UnoTable("Rall R1", OTHER_HAND), Play("Rall"), "out"),
        (UnoTable("Rskip R1", OTHER_HAND), Play("Rskip"), "chain"),
        (UnoTable("B1", OTHER_HAND), Draw(), "no-fit"),
        (UnoTable("R+2 B1 B2", OTHER_HAND).play("R+2"), Take(), "no-answer"),
        (UnoTable("R+2 B1 B2", "W+4 G1").play("R+2"), Take(), "save-answer"),
        (UnoTable("R+2 B1 B2", "G+2 G1").play("R+2"), Play("G+2"), "pass-stack"),
        (UnoTable("B1", OTHER_HAND, deck="W").apply(Draw()), Keep(), "keep"),
        (UnoTable("R1 B1", OTHER_HAND), Play("R1"), "only"),
        (UnoTable("W+10 R1 B1", build_filler_hand(15)), Play("W+10", "B"), "knock-out"),
        (UnoTable("W+10 B1", build_filler_hand(14)), Play("W+10", "B"), "longest"),
        (UnoTable("R+2 R1 B1", "G1"), Play("R+2"), "slow-down"),
        (UnoTable("Rskip R1 B1", OTHER_HAND), Play("Rskip"), "again"),
        (UnoTable("Rall R1 B1", OTHER_HAND), Play("Rall"), "shed"),
        (UnoTable("R7 R1 B1", "G1", swaps=True), Play("R7", target=1), "smaller-hand"),
        (UnoTable("R7 R1 B1", OTHER_HAND, swaps=True), Play("R7", target=1), "odds"),
        (UnoTable("Wrev+4 B1", build_filler_hand(22), preset="official"), Play("Wrev+4", "B"), "longest"),
        (UnoTable(OTHER_HAND, "R1 B5 B1", deck="Y9").apply(Draw()), Play("R1"), "lacked"),
        (UnoTable("R1 W+4 B1", OTHER_HAND), Play("R1"), "save-wild"),
        (UnoTable("R1 R+2 B1", OTHER_HAND), Play("R1"), "save-draw"),
        (
            UnoTable(OTHER_HAND, "R1 B5 B1", deck="Y9").apply(Draw()).set(clues=(GAINED_FIVE, Clue())),
            Play("R1"),
            "odds",
        ),
    ],
)
def test_reason_matches_move(table, move, reason):
    assert explain_move(table.get_view(table.to_act), move) == reason


def test_reason_distinguishes_move_from_player_move():
    view = UnoTable("R1 R+2 W+4", OTHER_HAND).get_view(0)
    assert explain_move(view, Play("R1"), Play("W+4", "R")) == "save-wild"
    assert explain_move(view, Play("R1"), Play("R+2")) == "save-draw"


@pytest.mark.parametrize(
    ("table", "move", "player_move", "reason"),
    [
        (UnoTable("R+4 R+2 B1", build_filler_hand(7), stacking="off"), Play("R+4"), Play("R+2"), "bigger-stack"),
        (
            UnoTable("R+2 Rskip B1", build_filler_hand(7), build_filler_hand(7), stacking="off"),
            Play("R+2"),
            Play("Rskip"),
            "odds",
        ),
        (UnoTable("R5 Rall B+2 B+2 Y4", OTHER_HAND, top="R7"), Play("R5"), Play("Rall"), "save-action"),
        (
            UnoTable("R1 Rskip B1", build_filler_hand(7), OTHER_HAND).set(
                clues=(Clue(), Clue(lacked=("R5", "R")), Clue())
            ),
            Play("R1"),
            Play("Rskip"),
            "save-action",
        ),
    ],
    ids=["both stack", "both attack", "both stay in red", "both play the lacked colour"],
)
def test_reason_shared_with_player_move_is_omitted(table, move, player_move, reason):
    assert explain_move(table.get_view(table.to_act), move, player_move) == reason


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (UnoTable("W+10 B1", build_filler_hand(15)), Play("W+10", "B"), "longest"),
        (UnoTable("R+4 R+2 B1", build_filler_hand(7), stacking="off"), Play("R+4"), "bigger-stack"),
        (UnoTable("R+4 R+2 B1", build_filler_hand(7)), Play("R+2"), "save-bigger"),
        (UnoTable("R7 B1 B2 B3 B4", "G1", "G2 G3", swaps=True), Play("R7", target=1), "fewest"),
    ],
    ids=["both knock out", "both stack", "both spend a draw card", "both swap for a smaller hand"],
)
def test_reason_shared_with_second_choice_is_omitted(table, move, reason):
    assert explain_move(table.get_view(table.to_act), move) == reason


@pytest.mark.parametrize("card", ["Rskip", "Rrev"])
def test_regret_of_any_go_out_sequence_is_zero(card):
    assert GAME.compute_regret(UnoTable("Rskip Rrev R1", OTHER_HAND).get_view(0), Play(card)) == 0
