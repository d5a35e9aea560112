from functools import partial

import pytest

from games.phase10.actions import Discard, Draw, Take
from games.phase10.game import GAME
from tests.games.phase10.builders import FILLER_HAND, build_state, get_action

choose_action = partial(get_action, GAME.computers["normal"])


@pytest.mark.parametrize(("top", "action"), [("Y3", Take()), ("W", Take()), ("Y12", Draw()), ("S", Draw())])
def test_normal_takes_discard_only_if_useful(top, action):
    assert choose_action(build_state("R3 B3 R8 B8 G1", FILLER_HAND, discards=top, stage="draw")) == action


def test_normal_keeps_needed_cards_and_discards_points():
    assert choose_action(build_state("R12 B12 R8 B8 W G1 G11", FILLER_HAND)) == Discard("G11")


def test_normal_skips_leader():
    assert choose_action(build_state("S R1", FILLER_HAND, FILLER_HAND, phase_numbers=(1, 2, 5))) == Discard("S", 2)
