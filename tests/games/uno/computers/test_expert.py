import base64
import struct
from itertools import islice, pairwise
from random import Random

import pytest

from games.selfplay import play_game
from games.uno.actions import Call, Catch, Play
from games.uno.computers.expert import choose_best_move, choose_expert_action, find_winning_play
from games.uno.computers.features import extract_features
from games.uno.computers.network import score_features
from games.uno.computers.position import encode_move, encode_position
from games.uno.computers.weights import PACKED, SIZES
from games.uno.game import GAME
from games.uno.legality import list_turn_actions
from tests.games.uno.computers.support import OTHER_HAND, VARIANTS, iter_states
from tests.games.uno.support import UnoTable, build_filler_hand, build_rules


def test_expert_always_calls_and_catches():
    assert choose_expert_action(UnoTable("R1 B1", OTHER_HAND).get_view(0), Random(0)) == Call()
    missed_call = UnoTable("R1 B1", OTHER_HAND, "Y1 Y2").play("R1")
    assert [choose_expert_action(missed_call.get_view(seat), Random(0)) for seat in range(3)] == [
        Call(),
        Catch(),
        Catch(),
    ]


def test_expert_finds_play_again_sequence_that_goes_out():
    assert choose_best_move(UnoTable("Rrev Rskip Bskip Ball B1 B2", OTHER_HAND).get_view(0)) == Play("Rrev")


def test_go_out_search_with_three_players_ignores_skips():
    assert find_winning_play(UnoTable("Rskip Bskip B1", OTHER_HAND, "Y1").get_view(0)) is None


def test_go_out_search_on_large_unsolvable_hand_terminates():
    play_again_cards = " ".join(
        colour + face for colour in "RBGY" for face in ("skip", "rev", "skipall", "skip", "rev")
    )
    assert find_winning_play(UnoTable(f"{play_again_cards} R1 B2", OTHER_HAND, preset="official").get_view(0)) is None


def test_expert_answers_stack_that_would_knock_it_out():
    table = UnoTable("W+10 B1 B2", f"{build_filler_hand(16)} B+2").play("W+10", "R")
    assert choose_best_move(table.get_view(1)) == Play("B+2")


def test_expert_swaps_large_hand_for_single_card():
    assert (
        choose_best_move(
            UnoTable(f"R7 {build_filler_hand(9)}", "B1 B2 B3 B4 B6 B8", "B9", preset="official").get_view(0)
        ).target
        == 2
    )


def test_expert_with_playable_card_does_not_draw():
    assert choose_best_move(UnoTable("R1 B1 B2", OTHER_HAND, free_draw=True).get_view(0)) == Play("R1")


def test_expert_wins_most_games_against_baseline():
    players = [choose_expert_action, GAME.baseline]
    games = [play_game(GAME, build_rules("official"), players, bytes([seed]), Random(seed)) for seed in range(80)]
    assert sum(game.seats[0].place == 1 for game in games) > 50


@pytest.mark.parametrize(("options", "seat_count"), VARIANTS)
def test_fixed_point_scores_match_float_network(options, seat_count):
    numbers = (number for (number,) in struct.iter_unpack("<e", base64.b85decode(PACKED)))
    layers = [[list(islice(numbers, width)) for _ in range(inputs + 1)] for inputs, width in pairwise(SIZES)]
    for state in islice(iter_states(GAME.baseline, options, seat_count), 0, None, 8):
        view = GAME.get_view(state, state.to_act)
        values = feature_values = extract_features(encode_position(view), encode_move(view, list_turn_actions(view)[0]))
        for layer in layers:
            sums = [sum(a * b for a, b in zip([*values, 1], row, strict=True)) for row in zip(*layer, strict=True)]
            values = [max(total, 0) for total in sums]
        assert score_features(feature_values) == pytest.approx(sums[0], abs=0.15)
