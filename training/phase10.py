"""Tunes the Phase 10 expert's weights on single hands against `baseline`, and prints them.

It uses simultaneous perturbation (SPSA): each deal is played twice, with opposite perturbations of every
weight, and the weights move towards the better result.
"""

import argparse
from itertools import count
from math import exp
from random import Random
from statistics import mean

from msgspec.structs import replace

from games.interface import Refusal
from games.phase10.computers.expert import get_advice
from games.phase10.computers.weights import Weights
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES
from games.phase10.state import Seat
from games.rng import Rng

_INITIAL_WEIGHTS = Weights(
    end_chance=18,
    end_chance_when_behind=30,
    target_exponent=2.5,
    discard_supply=0.6,
    high_number_bias=2,
    deck_draw_value=1,
    later_hit_gain=0.15,
    opponent_group_weight=0.5,
    feed_phase_cost=0.15,
    feed_hit_cost=0.3,
    feed_cost_when_down=0.5,
    multi_opponent_factor=0.5,
    near_hit_gain=0.08,
    points_cost=0.015,
)
_PERTURBATION = 0.5
_LEARNING_RATE = 0.012
_SEAT_COUNTS = (4, 2, 4)
# Points matter little: they only break a tie between players who finish in the same hand.
_PHASES_PER_POINT = 0.003


def _measure_advantage(weights: Weights, seat_count: int, deal_index: int) -> float:
    """Play one hand with the expert in seat 0, and return its score minus the opponents' mean."""
    random = Random(f"tuning {deal_index}")
    seed, base_phase = random.randbytes(32), random.randrange(len(HOUSE_RULES.phases))
    rngs = (Rng(seed, step) for step in count())
    state = GAME.start(HOUSE_RULES, seat_count, next(rngs)).state
    phases = [(base_phase + random.randint(-1, 1)) % len(HOUSE_RULES.phases) for _ in range(seat_count)]
    players: list[Seat] = [replace(seat, phase=phase) for seat, phase in zip(state.seats, phases, strict=True)]
    state = replace(state, seats=tuple(players))
    while state.is_in_play:
        view = GAME.get_view(state, state.current)
        action = GAME.baseline(view, random) if state.current else get_advice(view, weights).action
        assert action is not None
        step = GAME.apply(state, state.current, action, next(rngs))
        assert not isinstance(step, Refusal)
        state = step.state
    expert_score, *opponent_scores = (line.laid - _PHASES_PER_POINT * line.points for line in state.sheets[-1].lines)
    return expert_score - mean(opponent_scores)


def _scale_weights(weights: Weights, signs: list[int], log_factor: float) -> Weights:
    return Weights(*(weight * exp(sign * log_factor) for weight, sign in zip(weights, signs, strict=True)))


def _tune_weights(deal_count: int) -> Weights:
    """Return the mean weights over the second half of the search, to reduce noise."""
    random, weights, history = Random(0), _INITIAL_WEIGHTS, []
    for deal_index in range(deal_count):
        seat_count = _SEAT_COUNTS[deal_index % len(_SEAT_COUNTS)]
        signs = [random.choice((-1, 1)) for _ in weights]
        positive_result, negative_result = (
            _measure_advantage(_scale_weights(weights, signs, log_factor), seat_count, deal_index)
            for log_factor in (_PERTURBATION, -_PERTURBATION)
        )
        weights = _scale_weights(weights, signs, _LEARNING_RATE * (positive_result - negative_result))
        history.append(weights)
    return Weights(*(float(f"{mean(values):.3g}") for values in zip(*history[deal_count // 2 :], strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=18_000)
    print(f"TUNED_WEIGHTS = {_tune_weights(parser.parse_args().deals)}")


if __name__ == "__main__":
    main()
