"""Edge cases that other card bots are known to get wrong."""

import pytest

from games.uno import events
from games.uno.actions import Draw, Play, Spin, Take
from games.uno.cards import DECKS
from tests.games.uno.support import UnoTable, build_filler_hand, list_all_cards

OTHER_HAND = "G1 G2 G3"


@pytest.mark.parametrize(
    "build_table",
    [
        lambda: UnoTable("B1 B2", OTHER_HAND, "Y1", deck="W").apply(Draw()),
        lambda: UnoTable("B1 B2", OTHER_HAND, "Y1", deck="R7", preset="official").apply(Draw()),
        lambda: UnoTable("Wroulette B1", OTHER_HAND, "Y1", preset="official").play("Wroulette"),
        lambda: UnoTable("R+2 B1", OTHER_HAND, "Y1").play("R+2"),
    ],
    ids=["colour", "swap", "roulette", "stack"],
)
@pytest.mark.parametrize("leaver", range(3))
def test_leave_at_any_prompt_continues_game(build_table, leaver):
    table = build_table().leave(leaver)
    assert table.to_act != leaver and table.get_legal_actions()
    assert list_all_cards(table.state) == sorted(DECKS[table.rules.deck])


def test_leave_sets_aside_drawn_card():
    table = UnoTable("B1 B2", OTHER_HAND, "Y1", deck="R9 Y8").apply(Draw()).leave(0)
    assert (table.aside, table.deck[0]) == (("R9", "B1", "B2"), "Y8")


def test_knock_out_in_reversed_order_passes_turn_backwards():
    table = UnoTable("B1", "B2", build_filler_hand(24), "R+2 B3 B4", "B5").set(direction=-1, to_act=3)
    assert table.play("R+2").apply(Take()).to_act == 1


def test_skip_after_leaver_costs_next_player_one_turn():
    table = UnoTable("Rskip R1 B1 B2", "Y1", OTHER_HAND, "R2 B3 B4").leave(1)
    assert [table.play(card).to_act for card in ("Rskip", "R2", "R1")] == [3, 0, 2]


def test_leave_with_twenty_cards_conserves_cards():
    assert list_all_cards(UnoTable("B1", build_filler_hand(20), "B2").leave(1).state) == sorted(DECKS["house"])


def test_zero_and_seven_exclude_knocked_out_seat():
    table = (
        UnoTable("R+2 B1 B2", build_filler_hand(24), "R0 R7 B3 B4", "B5", preset="official").play("R+2").apply(Take())
    )
    assert table.play("R0").counts == (1, 0, 2, 3)
    assert table.get_legal_actions() == {Play("R7", target=0), Play("R7", target=2)}
    assert table.play("R7", target=0).counts == (2, 0, 2, 1)


def test_discard_all_with_one_matching_card_passes_turn():
    table = UnoTable("Rall R1 B1 B2", OTHER_HAND).play("Rall")
    assert (table.format_hand(0), table.to_act) == ("B1 B2", 1)


def test_roulette_first_card_match_is_kept_and_reported():
    table = UnoTable("Wroulette B1 B2", OTHER_HAND, deck="Y4", preset="official").play("Wroulette").apply(Spin("Y"))
    assert (table.format_hand(1), table.events) == ("G1 G2 G3 Y4", (events.Revealed(1, "Y", ("Y4",)),))


def test_unanswered_stack_past_limit_knocks_out_and_clears_stack():
    table = UnoTable("W+10 B1 B2", build_filler_hand(20), "B3").play("W+10", "G")
    assert table.get_legal_actions() == {Take()}
    assert (table.apply(Take()).knocked_out, table.stack) == ((1,), None)
