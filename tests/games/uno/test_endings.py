"""U12 to U14 and U18: going out, places and matches."""

import pytest

from games.uno import events
from games.uno.actions import Call, Draw, Play, Spin, Take
from games.uno.cards import CARD_INFO, COLOURS
from games.uno.game import GAME
from games.uno.state import ScoreSheet
from tests.games.uno.support import UnoTable, build_filler_hand

OTHER_HAND = "G1 G2 G3"


def test_u12_first_out_wins_and_others_play_for_places():
    table = UnoTable("R1", "R2", OTHER_HAND).play("R1")
    assert events.Won(0, survived=False) in table.events
    status = GAME.get_status(table.state)
    assert (table.outcome, status.is_decided, status.remaining_seats) == (None, True, (1, 2))
    assert events.Finished(1, 2) in table.play("R2").events
    assert (table.outcome.reason, table.places) == ("went-out", [1, 2, 3])


def test_u12_last_survivor_wins_if_nobody_goes_out():
    table = UnoTable("R+2 B1 B2", build_filler_hand(23)).play("R+2").apply(Take())
    assert (table.outcome.reason, table.places) == ("survived", [1, 2])
    assert table.events[-1] == events.Won(0, survived=True)


def test_u12_going_out_outranks_surviving():
    table = UnoTable("R1", "R+2 B1 B2", build_filler_hand(23)).play("R1").play("R+2").apply(Take())
    assert (table.outcome.reason, table.places) == ("went-out", [1, 2, 3])


@pytest.mark.parametrize("card", [card for card in CARD_INFO if card[0] in "RW"])
def test_u13_hand_ending_card_has_no_prompt_or_effect(card):
    table = UnoTable(card, OTHER_HAND, "Y1", preset="official")
    assert table.get_legal_actions() == {Play(card)}
    table.play(card)
    assert (table.counts, table.stack, table.direction, table.places) == ((0, 3, 1), None, 1, [1, 3, 2])
    assert table.events == (events.Played(0, card), events.Won(0, survived=False))
    assert table.outcome.reason == "went-out"


@pytest.mark.parametrize(
    ("play", "next_seat"),
    [
        (Play("Rskip"), 2),
        (Play("Rrev"), 2),
        (Play("Rskipall"), 1),
        (Play("R7"), 1),
        (Play("Wrev+4", "B"), 2),
        (Play("W+6", "B"), 1),
        (Play("Wroulette"), 1),
    ],
)
def test_u13_last_card_affects_remaining_players_if_play_continues(play, next_seat):
    table = UnoTable(play.card, OTHER_HAND, "Y1", preset="official", ending="play-on").apply(play)
    assert (table.to_act, table.counts) == (next_seat, (0, 3, 1))
    assert (table.stack.total if table.stack else 0) == CARD_INFO[play.card].penalty


def test_u13_last_wild_names_colour_only_if_play_continues():
    assert UnoTable("W", "Y1", "Y2").get_legal_actions() == {Play("W", colour) for colour in COLOURS}
    assert UnoTable("W", "Y1").get_legal_actions() == {Play("W")}


def test_u13_last_zero_passes_hands_among_remaining_players():
    assert UnoTable("R0", OTHER_HAND, "Y1", swaps=True).play("R0").counts == (0, 1, 3)


def test_u14_places_order_out_active_knocked_out_then_leavers():
    table = UnoTable("R+2", build_filler_hand(23), "R+2", build_filler_hand(24), "B1 B2", "B3")
    table.play("R+2").apply(Take()).play("R+2").leave(5).apply(Take())
    assert table.places == [1, 5, 2, 4, 3, 6]


def test_u14_active_players_rank_by_card_count_with_ties():
    assert UnoTable("B1 B2", "Y1", "Y2 Y3", OTHER_HAND).places == [2, 1, 2, 4]


def test_u14_earned_place_is_kept_after_leaving():
    table = (
        UnoTable("R+2", build_filler_hand(23), "B1", "B2", "B3 B4").play("R+2").apply(Take()).leave(0).leave(1).leave(2)
    )
    assert table.places == [1, 4, 5, 2, 3]
    assert [seat.earned for seat in GAME.get_standings(table.state).seats] == [True, True, False, False, False]


def test_last_player_wins_when_others_leave():
    table = UnoTable("B1", "B2", OTHER_HAND).leave(0).leave(1)
    assert (table.outcome.reason, table.places) == ("others-left", [2, 2, 1])
    assert table.leave(2).places == [2, 2, 1]
    assert table.get_refusal_code(Draw(), 2) == table.get_refusal_code(Call(), 2) == "hand-over"


def play_first_hand_of_match(points):
    table = UnoTable("R+2 R1", build_filler_hand(23), "R9 Bskip W+6", preset="official", ending=points)
    return table.play("R+2").apply(Take()).play("R9").play("R1")


def test_u18_winner_scores_held_cards_and_250_per_knock_out():
    table = play_first_hand_of_match(500)
    assert table.get_view(None).sheets == (ScoreSheet(0, (0, 250, 70), (1,), (320, 0, 0), ((), (), ("Bskip", "W+6"))),)
    assert UnoTable("R1", "B9 G0 Y3", ending=250).play("R1").sheets[0].totals == (12, 0)


def test_u18_next_deal_includes_everyone_and_rotates_dealer():
    table = play_first_hand_of_match(500)
    status = GAME.get_status(table.state)
    assert (table.outcome, status.current_seat, status.remaining_seats, status.is_decided) == (
        None,
        None,
        (0, 1, 2),
        False,
    )
    table.deal()
    assert (table.counts, table.dealer, table.to_act, table.hand_number) == ((7, 7, 7), 0, 1, 2)


def test_u18_target_score_ends_match_and_places_follow_points():
    table = play_first_hand_of_match(250)
    assert (table.outcome.reason, table.places) == ("points", [1, 2, 2])
    assert [seat.score for seat in table.outcome.seats] == [320, 0, 0]


def test_u18_survivor_does_not_score_own_cards():
    assert UnoTable("R+2 W W", build_filler_hand(23), ending=500).play("R+2").apply(Take()).sheets[0].totals == (250, 0)


def test_match_leaver_is_not_dealt_in_and_ranks_last():
    table = play_first_hand_of_match(500).leave(0).deal()
    assert (table.counts, table.dealer, table.places) == ((0, 7, 7), 1, [3, 1, 1])


def test_match_ends_when_one_player_remains():
    assert play_first_hand_of_match(500).leave(0).leave(1).outcome.reason == "others-left"
    assert UnoTable("R1", "R2", ending=500).leave(0).outcome.reason == "others-left"


def get_counters(table, seat):
    return GAME.get_standings(table.state).seats[seat].counters


def test_knock_out_is_credited_to_last_stacker_or_roulette_player():
    table = UnoTable("R+2 B1 B2", "B+2 B3 B4", build_filler_hand(23)).play("R+2").play("B+2").apply(Take())
    assert [get_counters(table, seat)["knock_outs"] for seat in range(3)] == [0, 1, 0]
    assert (get_counters(table, 2)["knocked_out"], get_counters(table, 2)["biggest_stack"]) == (1, 0)
    table = UnoTable("Wroulette B1 B2", build_filler_hand(24), preset="official").play("Wroulette").apply(Spin("R"))
    assert get_counters(table, 0)["knock_outs"] == 1


def test_self_knock_out_is_not_credited():
    table = UnoTable("Wrev+4 " + build_filler_hand(22), "B1", preset="official").play("Wrev+4", "R").apply(Take())
    assert [get_counters(table, seat)["knock_outs"] for seat in range(2)] == [0, 0]


def test_counters_record_biggest_survived_stack():
    table = UnoTable("W+6 R+2 B1 B2", OTHER_HAND).play("W+6", "R").apply(Take()).play("R+2").apply(Take())
    assert get_counters(table, 1)["biggest_stack"] == 6
