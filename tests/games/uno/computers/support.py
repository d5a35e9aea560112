from collections import Counter
from random import Random

from games.rng import Rng
from games.uno.game import GAME
from tests.games.uno.support import build_rules

OTHER_HAND = "G1 G2 G3"
VARIANTS = [
    (build_rules(), 2),
    (build_rules(), 6),
    (build_rules("official"), 2),
    (build_rules("official"), 4),
    (build_rules(stacking="off", free_draw=True, swaps=True, limit=15), 3),
    (build_rules("official", drawing="one", stacking="any", ending="play-on", limit=20), 5),
    (build_rules(drawing="until-fit", stacking="rising", free_draw=True, ending=250), 2),
]


def sample_actions(player, table, seat=0):
    return Counter(player(table.get_view(seat), Random(seed)) for seed in range(200))


def iter_states(player, options, seat_count, seed=0, max_steps=150):
    """Yield each state in which a seat must act, with `player` in every seat."""
    random, seed_bytes = Random(seed), bytes([seed])
    state = GAME.start(options, seat_count, Rng(seed_bytes, 0)).state
    for step in range(1, max_steps):
        if state.to_act is None:
            return
        yield state
        action = player(GAME.get_view(state, state.to_act), random)
        state = GAME.apply(state, state.to_act, action, Rng(seed_bytes, step)).state
