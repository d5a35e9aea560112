from random import Random

import pytest

from games.uno.actions import Call, Play
from games.uno.computers.easy import choose_easy_action
from games.uno.game import GAME
from tests.games.uno.computers.support import OTHER_HAND, VARIANTS, iter_states, sample_actions
from tests.games.uno.support import UnoTable, reshuffle_hidden

PLAYERS = {**GAME.computers, "baseline": GAME.baseline}


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize(("options", "seat_count"), VARIANTS)
def test_computer_action_is_legal_and_independent_of_hidden_cards(level, options, seat_count):
    player, random, changed_count = PLAYERS[level], Random(1), 0
    for index, state in enumerate(iter_states(player, options, seat_count)):
        shuffled = reshuffle_hidden(state, state.to_act, random)
        changed_count += shuffled.hands != state.hands
        view = GAME.get_view(state, state.to_act)
        action = player(view, Random(index))
        assert action in GAME.get_legal_actions(view)
        assert action == player(GAME.get_view(shuffled, state.to_act), Random(index))
    assert changed_count


def test_easy_wastes_wilds_but_names_held_colour():
    assert set(sample_actions(choose_easy_action, UnoTable("R1 B1 W", OTHER_HAND))) == {
        Play("R1"),
        Play("W", "R"),
        Play("W", "B"),
    }


def test_easy_often_misses_uno_call():
    assert 90 < sample_actions(choose_easy_action, UnoTable("R1 B1", OTHER_HAND))[Call()] < 150
