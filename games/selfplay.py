"""Plays complete games between computer strategies, without Discord."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any

from games.interface import ActionT, AnyGame, Game, Outcome, Refusal, RulesT, StateT, ViewT
from games.rng import Rng

Strategy = Callable[[ViewT, Random], ActionT | None]


def make_random_strategy(game: Game[Any, Any, ViewT, ActionT, Any]) -> Strategy[ViewT, ActionT]:
    """Return a strategy that chooses a legal action uniformly at random."""

    def choose_action(view: ViewT, random: Random) -> ActionT | None:
        actions = list(game.get_legal_actions(view))
        return random.choice(actions) if actions else None

    return choose_action


def play_game(
    game: AnyGame, rules: Any, strategies: Sequence[Strategy[Any, Any]], seed: bytes, random: Random
) -> Outcome:
    outcome = game.get_outcome(play_to_end(game, rules, strategies, seed, random))
    assert outcome is not None
    return outcome


def play_to_end(
    game: Game[RulesT, StateT, ViewT, ActionT, Any],
    rules: RulesT,
    strategies: Sequence[Strategy[ViewT, ActionT]],
    seed: bytes,
    random: Random,
) -> StateT:
    """Play a game and return its final state. `seed` is for shuffles, `random` for `strategies`."""
    rngs = (Rng(seed, step) for step in count())
    state = game.start(rules, len(strategies), next(rngs)).state
    polled: set[tuple[int, int]] = set()
    while game.get_outcome(state) is None:
        status = game.get_status(state)
        if status.current_seat is None:
            state = game.deal(state, next(rngs)).state
            continue
        seat = status.current_seat
        if status.exposed_seat is not None:
            # The active seat is not polled, because it can catch when it chooses its move.
            other_seats = [other for other in status.remaining_seats if other not in (seat, status.exposed_seat)]
            if unpolled_seats := [other for other in other_seats if (status.turn_number, other) not in polled]:
                seat = random.choice(unpolled_seats)
                polled.add((status.turn_number, seat))
        action = strategies[seat](game.get_view(state, seat), random)
        if action is None:
            if seat == status.current_seat:
                raise ValueError(f"Seat {seat} returned no action on its own turn")
            continue
        step = game.apply(state, seat, action, next(rngs))
        if isinstance(step, Refusal):
            raise ValueError(f"Seat {seat} chose {action}, which was refused: {step.code}")
        state = step.state
    return state
