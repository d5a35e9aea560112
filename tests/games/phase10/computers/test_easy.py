from games.phase10.actions import Discard, Draw, Take
from games.phase10.game import GAME
from tests.games.phase10.builders import FILLER_HAND, build_state, get_action


def sample_actions(state):
    return {get_action(GAME.computers["easy"], state, seed) for seed in range(40)}


def test_easy_may_miss_useful_discard_but_never_wild():
    assert sample_actions(build_state("R3 B3 R8 B8", FILLER_HAND, discards="Y3", stage="draw")) == {Take(), Draw()}
    assert sample_actions(build_state("R3 B3 R8 B8", FILLER_HAND, discards="W", stage="draw")) == {Take()}


def test_easy_discards_any_unneeded_card():
    assert sample_actions(build_state("R3 B3 R8 B8 W G1 G12", FILLER_HAND)) == {Discard("G1"), Discard("G12")}


def test_easy_skips_any_opponent():
    assert sample_actions(build_state("S R1", FILLER_HAND, FILLER_HAND, phase_numbers=(1, 2, 5))) == {
        Discard("S", 1),
        Discard("S", 2),
    }
