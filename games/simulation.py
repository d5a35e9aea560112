"""Simulates reproducible games between strategies, and computes confidence intervals for win rates."""

import hashlib
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from games.interface import AnyGame
from games.selfplay import Strategy, make_random_strategy, play_to_end

_Z_95 = 1.96


class SimulationResult(NamedTuple):
    winner_index: int | None
    """The winner's index in `strategy_names`, or None for a tie."""
    turn_count: int


def get_strategies(game: AnyGame) -> dict[str, Strategy[Any, Any]]:
    return {**game.computers, "baseline": game.baseline, "random": make_random_strategy(game)}


def simulate_game(
    game: AnyGame, rules: Any, strategy_names: Sequence[str], seed: int, game_index: int
) -> SimulationResult:
    """Play one game, deterministically for the given arguments. `game_index` rotates the seats."""
    strategies_by_name = get_strategies(game)
    order = [(seat + game_index) % len(strategy_names) for seat in range(len(strategy_names))]
    deal_seed = hashlib.sha256(f"deals {seed} {game_index}".encode()).digest()
    strategies = [strategies_by_name[strategy_names[index]] for index in order]
    state = play_to_end(game, rules, strategies, deal_seed, Random(f"whims {seed} {game_index}"))
    outcome = game.get_outcome(state)
    assert outcome is not None
    winners = [index for index, seat in zip(order, outcome.seats, strict=True) if seat.place == 1]
    return SimulationResult(winners[0] if len(winners) == 1 else None, game.get_status(state).turn_number)


def compute_wilson_interval(win_count: int, game_count: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval for `win_count / game_count`."""
    centre = win_count + _Z_95**2 / 2
    margin = _Z_95 * sqrt(win_count * (game_count - win_count) / game_count + _Z_95**2 / 4)
    return max(0.0, (centre - margin) / (game_count + _Z_95**2)), min(1.0, (centre + margin) / (game_count + _Z_95**2))
