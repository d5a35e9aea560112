"""Properties of every computer level."""

from random import Random

import pytest
from msgspec.structs import replace

from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from tests.games.phase10.builders import apply_actions, build_rng, deal_hand, get_action, parse_phase
from tests.games.phase10.support import reshuffle_hidden

PLAYERS = {**GAME.computers, "baseline": GAME.baseline}
CUSTOM_PHASES = tuple(map(parse_phase, ["S2", "C4+R3", "R3+R3+S3", "C3+C3+C3", "S9"]))
TABLE_CONFIGS = {
    "house": (HOUSE_RULES, 2),
    "official": (OFFICIAL_RULES, 3),
    "typed": (replace(OFFICIAL_RULES, skip_hits="next", advancing="everyone", phases=CUSTOM_PHASES), 6),
    "lowest-total": (replace(HOUSE_RULES, winner="lowest-total", phases=CUSTOM_PHASES[:3]), 5),
}

pytestmark = pytest.mark.parametrize("level", PLAYERS)


@pytest.mark.parametrize("config_name", TABLE_CONFIGS)
def test_computer_finishes_games_and_completes_phases(level, config_name):
    state = GAME.start(*TABLE_CONFIGS[config_name], build_rng()).state
    while (outcome := GAME.get_outcome(state)) is None:
        state = (
            apply_actions(state, get_action(PLAYERS[level], state, state.decision))
            if state.is_in_play
            else deal_hand(state)
        )
    max_phases_done = max(standing.counters["phases_done"] for standing in outcome.seats)
    assert max_phases_done > len(state.rules.phases) / 2


def test_computer_action_is_independent_of_hidden_cards(level):
    state, random = GAME.start(HOUSE_RULES, 3, build_rng()).state, Random(1)
    while state.hand_number < 5:
        action = get_action(PLAYERS[level], state, state.decision)
        reshuffled = reshuffle_hidden(state, state.current, random)
        assert reshuffled.deck != state.deck
        assert get_action(PLAYERS[level], reshuffled, state.decision) == action
        state = apply_actions(state, action)
        state = state if state.is_in_play else deal_hand(state)


def test_computer_out_of_turn_returns_none(level):
    state = GAME.start(HOUSE_RULES, 2, build_rng()).state
    assert PLAYERS[level](GAME.get_view(state, 1 - state.current), Random(0)) is None
