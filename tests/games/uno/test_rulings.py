"""U1 to U11: the cards and what they do."""

from collections import Counter

import pytest

from games.rng import Rng
from games.uno import events
from games.uno.actions import Draw, Play, Spin, Take
from games.uno.cards import COLOURS, DECKS, is_number
from games.uno.game import GAME
from tests.games.uno.support import UnoTable, build_filler_hand, build_rules, list_all_cards, parse_cards

OTHER_HAND = "G1 G2 G3"


def test_house_deck_has_152_cards():
    counts = Counter(DECKS["house"])
    assert counts.total() == 152
    assert [counts[card] for card in parse_cards("R0 Y9 Bskip Grev R+2 Yall R+4 Rskipall")] == [2, 2, 3, 3, 3, 3, 0, 0]
    assert [counts[card] for card in parse_cards("W W+4 Wrev+4 Wroulette W+6 W+10")] == [8, 8, 0, 0, 4, 4]


def test_official_deck_has_168_cards():
    counts = Counter(DECKS["official"])
    assert counts.total() == 168
    assert [counts[card] for card in parse_cards("R0 Y9 Bskip Grev R+2 Yall R+4 Rskipall")] == [2, 2, 3, 3, 3, 3, 2, 2]
    assert [counts[card] for card in parse_cards("W W+4 Wrev+4 Wroulette W+6 W+10")] == [0, 0, 8, 8, 4, 4]


def test_card_matches_colour_number_or_symbol_and_wild_names_colour():
    wilds = {Play("W", colour) for colour in COLOURS}
    assert UnoTable("R1 B5 B6 Bskip W", OTHER_HAND).get_legal_actions() == {Play("R1"), Play("B5"), *wilds}
    assert UnoTable("B5 Bskip Brev", OTHER_HAND, top="Rskip").get_legal_actions() == {Play("Bskip")}
    assert UnoTable("W R1 B1", "B2 R2 G2").play("W", "B").get_legal_actions() == {Play("B2")}


def test_u1_opening_discard_is_number_without_effect():
    starts = [GAME.start(build_rules("official"), 4, Rng(bytes([seed]), 0)).state for seed in range(80)]
    for state in starts:
        *lower_discards, top = state.discards
        assert is_number(top) and not any(map(is_number, lower_discards))
        assert (state.colour, state.direction, state.stack) == (top[0], 1, None)
        assert state.to_act == (state.dealer + 1) % 4
        assert [len(hand) for hand in state.hands] == [7] * 4
    assert {state.dealer for state in starts} == {0, 1, 2, 3}
    assert {"0", "7"} <= {state.discards[-1][1] for state in starts}
    assert any(len(state.discards) > 1 for state in starts)


@pytest.mark.parametrize(("card", "next_seat"), [("R1", 1), ("Rskip", 2), ("Rrev", 3), ("Rskipall", 0)])
def test_u2_skip_reverse_and_skip_everyone_set_next_player(card, next_seat):
    table = UnoTable(f"{card} B1 B2", "G1", "G2", "G3", preset="official")
    assert table.play(card).to_act == next_seat


@pytest.mark.parametrize("card", ["Rskip", "Rrev", "Rskipall"])
def test_u2_skip_or_reverse_with_two_players_repeats_turn(card):
    table = UnoTable(f"{card} B1 B2", "G1", "G2", preset="official").leave(1)
    turn = table.turn
    assert (table.play(card).to_act, table.turn) == (0, turn + 1)


def test_u3_discard_all_sheds_colour_without_effects_or_wilds():
    table = UnoTable("Rall Rall R+2 Rskip R7 B1 W+6", OTHER_HAND, "Y1", preset="official").play("Rall")
    assert table.format_hand(0) == "B1 W+6"
    assert table.discards == parse_cards("R5 R7 Rskip Rall R+2 Rall")
    assert (table.to_act, table.stack) == (1, None)


def test_u3_discard_all_may_shed_nothing_or_everything():
    assert UnoTable("Rall B1 B2", OTHER_HAND).play("Rall").to_act == 1
    assert UnoTable("Rall R1 R2", OTHER_HAND).play("Rall").outcome.reason == "went-out"


def test_u4_stack_allows_only_draw_card_or_take():
    table = UnoTable("W+4 B1 B2", "G1 Gskip W Y+2", OTHER_HAND).play("W+4", "G")
    assert table.get_legal_actions() == {Play("Y+2"), Take()}
    assert table.get_refusal_code(Play("G1")) == table.get_refusal_code(Draw()) == "stack"


def test_u4_stack_of_four_and_six_draws_ten():
    table = UnoTable("W+4 B1 B2", "W+6 Y1 Y2", OTHER_HAND).play("W+4", "G").play("W+6", "B").apply(Take())
    assert table.counts == (2, 2, 13)


@pytest.mark.parametrize(("stacking", "answers"), [("any", "B+2 G+4 W+6"), ("rising", "G+4 W+6"), ("off", "")])
def test_u4_stack_answers_follow_stacking_option(stacking, answers):
    table = UnoTable("R+4 B1 B2", "B+2 G+4 W+6 R1", preset="official", stacking=stacking).play("R+4")
    assert {action.card for action in table.get_legal_actions() - {Take()}} == set(parse_cards(answers))


def test_u4_rising_stack_compares_last_card_not_total():
    table = UnoTable("R+2 Y+2 B1 B2", "B+2 G1 G2", preset="official").play("R+2").play("B+2")
    assert table.play("Y+2").stack.total == 6


def test_u5_take_clears_stack_and_ends_turn():
    table = UnoTable("R+2 B1 B2", OTHER_HAND, "R1 Y1 Y2", deck="R8 R9").play("R+2").apply(Take())
    assert (table.format_hand(1), table.stack, table.to_act) == ("R8 R9 G1 G2 G3", None, 2)
    assert table.get_legal_actions() == {Play("R1")}


def test_u6_reverse_draw_four_returns_stack():
    table = UnoTable("R+4 B1 B2", "Wrev+4 Y1 Y2", OTHER_HAND, preset="official").play("R+4").play("Wrev+4", "G")
    assert (table.to_act, table.direction, table.stack.total) == (0, -1, 8)
    assert table.apply(Take()).to_act == 2


def test_u6_reverse_draw_four_with_two_players_targets_self():
    table = UnoTable("Wrev+4 B+4 B1 B2", OTHER_HAND, preset="official").play("Wrev+4", "G")
    assert (table.to_act, table.get_legal_actions()) == (0, {Play("B+4"), Take()})
    assert (table.play("B+4").to_act, table.stack.total) == (1, 8)


def test_u7_roulette_target_names_colour_and_keeps_revealed_cards():
    table = UnoTable("Wroulette B1 B2", "W+10 G1", OTHER_HAND, deck="R1 W+6 Y2 B3 B4", preset="official")
    assert table.play("Wroulette").get_legal_actions() == {Spin(colour) for colour in COLOURS}
    assert table.get_refusal_code(Play("W+10", "R")) == "roulette"
    table.apply(Spin("B"))
    assert table.events == (events.Revealed(1, "B", parse_cards("R1 W+6 Y2 B3")),)
    assert (table.counts[1], table.colour, table.to_act) == (6, "B", 2)


def test_u7_roulette_cannot_answer_stack():
    assert UnoTable("R+2 B1 B2", "Wroulette G1", preset="official").play("R+2").get_legal_actions() == {Take()}


def test_u8_seven_must_swap_with_active_player():
    table = UnoTable("R7 B1 B2", "Y1", "Y2", OTHER_HAND, preset="official").leave(1)
    assert table.get_legal_actions() == {Play("R7", target=2), Play("R7", target=3)}
    assert table.get_refusal_code(Play("R7")) == table.get_refusal_code(Play("R7", target=1)) == "choice"
    table.play("R7", target=3)
    assert (table.format_hand(0), table.format_hand(3)) == (OTHER_HAND, "B1 B2")


@pytest.mark.parametrize(("direction", "hands"), [(1, ["Y2", "B1 B2", "Y1"]), (-1, ["Y1", "Y2", "B1 B2"])])
def test_u8_zero_passes_hands_in_play_direction(direction, hands):
    table = UnoTable("R0 B1 B2", "Y1", "Y2", preset="official").set(direction=direction).play("R0")
    assert [table.format_hand(seat) for seat in range(3)] == hands


@pytest.mark.parametrize("card", ["R0", "R7"])
def test_u8_zero_and_seven_without_swaps_have_no_effect(card):
    assert UnoTable(f"{card} B1 B2", OTHER_HAND).play(card).format_hand(0) == "B1 B2"


@pytest.mark.parametrize("limit", [15, 20, 25])
def test_u9_draw_stops_at_limit_and_cancels_stack(limit):
    table = (
        UnoTable("W+10 B1 B2", build_filler_hand(limit - 3), "B3 B4 B5", limit=limit).play("W+10", "B").apply(Take())
    )
    assert table.events == (events.Took(1, 3), events.KnockedOut(1))
    assert (len(table.aside), table.stack, table.to_act) == (limit, None, 2)


@pytest.mark.parametrize("preset", ["house", "official"])
def test_u9_playable_card_reaching_limit_knocks_out(preset):
    table = UnoTable(build_filler_hand(24), "B1", "B2", top="R0", deck="R1", preset=preset).apply(Draw())
    assert (table.knocked_out, table.to_act, table.discards) == ((0,), 1, ("R0",))


def test_u9_roulette_stops_at_limit():
    table = UnoTable("Wroulette B1 B2", build_filler_hand(23), "B3", deck="R1 R2 B9", preset="official")
    table.play("Wroulette").apply(Spin("B"))
    assert (table.knocked_out, table.deck[0], table.colour, table.to_act) == ((1,), "B9", "B", 2)


def test_u10_leaver_hand_is_set_aside_and_stack_is_cancelled():
    table = UnoTable("W+6 B1 B2", OTHER_HAND, "Y1 B3 B4").play("W+6", "Y")
    deck = table.deck
    table.leave(1)
    assert (table.aside, table.deck, table.discards[-1], table.colour) == (parse_cards(OTHER_HAND), deck, "W+6", "Y")
    assert (table.to_act, table.get_legal_actions()) == (2, {Play("Y1")})


def test_u10_stack_on_other_player_survives_leave():
    table = UnoTable("W+6 B1 B2", OTHER_HAND, "Y1").play("W+6", "Y").leave(0)
    assert (table.to_act, table.stack.total) == (1, 6)


def test_u10_cancelled_roulette_keeps_previous_colour():
    table = UnoTable("Wroulette B1 B2", OTHER_HAND, "R1 B3 B4", preset="official").play("Wroulette").leave(1)
    assert (table.to_act, table.get_legal_actions()) == (2, {Play("R1")})


def test_u11_deck_refills_mid_draw_from_discards_and_aside_cards():
    table = UnoTable("W+6 B1 B2", OTHER_HAND, "Y1", "Y2 Y3", deck="R9").truncate_deck(1).leave(3)
    table.play("W+6", "B").apply(Take())
    assert (table.counts[1], table.discards, table.aside, table.to_act) == (9, ("W+6",), (), 2)
    assert "R9" in table.hands[1] and events.Reshuffled() in table.events
    assert list_all_cards(table.state) == sorted(DECKS["house"])


def test_u11_six_full_hands_do_not_exhaust_deck():
    deck = [card for card in DECKS["house"] if card != "W+10"]
    hands = [deck[start : start + 24] for start in range(0, 144, 24)]
    hands[0][0] = "W+10"
    table = UnoTable(*map(" ".join, hands), top="W+6", colour="R").truncate_deck(1).play("W+10", "R").apply(Take())
    assert table.knocked_out == (1,) and table.deck
    assert list_all_cards(table.state) == sorted(DECKS["house"])


def test_u19_coloured_four_on_wild_four_requires_named_colour():
    table = UnoTable("R+4 B+4 Rrev G1", OTHER_HAND, top="Wrev+4", colour="B", preset="official")
    assert table.get_legal_actions() == {Play("B+4")}
