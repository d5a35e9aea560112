"""Trains the No Mercy expert from random weights, and writes the result into the package."""

import argparse
import base64
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.rng import Rng
from games.uno import computers
from games.uno.computers.features import extract_features
from games.uno.computers.position import DECLINE, NONE, Move, RuleOptions, encode_position
from games.uno.dealing import start_game
from games.uno.rules import MAX_SEATS, MIN_SEATS, PRESETS
from games.uno.view import build_view
from training.uno.actor_critic import (
    Network,
    compute_advantages,
    compute_mean_features,
    compute_policy_gradients,
    sample_moves,
)
from training.uno.rollout import (
    HIDDEN_FEATURE_COUNT,
    Array,
    advance_tables,
    allocate_batch,
    allocate_buffers,
    seed_random,
)
from training.uno.table import TABLE_DTYPE

_DEFAULT_UPDATE_COUNT = 3600
_STEPS_PER_UPDATE = 24
_HIDDEN_LAYER_SIZES = (64, 32)
_LEARNING_RATE = 0.003
_ENTROPY_BONUS = 0.004
_HOUSE_POSITION, _OFFICIAL_POSITION = (
    encode_position(build_view(start_game(PRESETS[name], 2, Rng(b"", 0)).state, 0)) for name in ("house", "official")
)
_BASELINE_TABLES = (
    (_HOUSE_POSITION.options, 2, 88),
    (_HOUSE_POSITION.options, 4, 64),
    (_OFFICIAL_POSITION.options, 2, 40),
)
"""The tables where one learning seat plays `baseline`, as (options, seat count, table count)."""
_RANDOM_TABLE_COUNT = 128


class _RolloutStep(NamedTuple):
    actor_activations: list[Array]
    critic_activations: list[Array]
    offsets: Array
    probabilities: Array
    move_indexes: Array
    seats: Array
    winners: Array


class _Trainer:
    def __init__(self, random: np.random.Generator) -> None:
        feature_count = len(extract_features(_HOUSE_POSITION, Move(DECLINE, NONE, NONE)))
        self.actor = Network((feature_count, *_HIDDEN_LAYER_SIZES, 1), random)
        self._critic = Network((feature_count + HIDDEN_FEATURE_COUNT, *_HIDDEN_LAYER_SIZES, 1), random)
        self._random = random
        self._tables = np.zeros(sum(count for *_, count in _BASELINE_TABLES) + _RANDOM_TABLE_COUNT, TABLE_DTYPE)
        configs = [
            (options, [True] + [False] * (seat_count - 1))
            for options, seat_count, count in _BASELINE_TABLES
            for _ in range(count)
        ]
        configs += [self._sample_table_config() for _ in range(_RANDOM_TABLE_COUNT)]
        for index, (options, learner_flags) in enumerate(configs):
            self._configure_table(index, options, learner_flags)
        self._batch, self._buffers = allocate_batch(len(self._tables), feature_count), allocate_buffers()
        advance_tables(self._tables, np.full(len(self._tables), NONE), self._batch, self._buffers)

    def run_update(self, remaining_fraction: float) -> Array:
        """Train on `_STEPS_PER_UPDATE` decisions per table. Return the winners by step and table."""
        steps = [self._run_step() for _ in range(_STEPS_PER_UPDATE)]
        values = np.array([step.critic_activations[-1][:, 0] for step in steps])
        seats, winners = np.array([step.seats for step in steps]), np.array([step.winners for step in steps])
        advantages = np.zeros_like(values)
        compute_advantages(values, seats, winners, advantages, np.zeros(MAX_SEATS))
        entropy_bonus = _ENTROPY_BONUS * remaining_fraction
        for step, step_advantages in zip(steps, advantages, strict=True):
            gradients = np.empty_like(step.probabilities)
            compute_policy_gradients(
                step.probabilities, step.offsets, step.move_indexes, step_advantages, entropy_bonus, gradients
            )
            self.actor.backward(step.actor_activations, gradients)
            self._critic.backward(step.critic_activations, step_advantages)
        self.actor.apply_gradients(_LEARNING_RATE * remaining_fraction)
        self._critic.apply_gradients(_LEARNING_RATE * remaining_fraction / 2)
        return winners

    def _run_step(self) -> _RolloutStep:
        batch = self._batch
        offsets, seats = batch.offsets.copy(), batch.seats.copy()
        activations = self.actor.forward(batch.features[: offsets[-1]].copy())
        probabilities, move_indexes = np.empty(offsets[-1], np.float32), np.empty_like(seats)
        sample_moves(activations[-1].ravel(), offsets, probabilities, move_indexes)
        critic_inputs = np.zeros((len(move_indexes), len(self._critic.weights[0])), np.float32)
        compute_mean_features(activations[0], offsets, probabilities, critic_inputs)
        critic_inputs[:, -HIDDEN_FEATURE_COUNT:] = batch.hidden_features
        advance_tables(self._tables, move_indexes, batch, self._buffers)
        critic_activations, winners = self._critic.forward(critic_inputs), batch.winners.copy()
        return _RolloutStep(activations, critic_activations, offsets, probabilities, move_indexes, seats, winners)

    def _sample_table_config(self) -> tuple[RuleOptions, list[bool]]:
        """Return random rule options (possibly a preset's), and a learner flag for each seat."""
        random = self._random
        deck, until_fit, rising, swaps = (bool(flag) for flag in random.random(4) < 0.5)
        stacking, limit = random.random() < 0.8, int(random.choice([15, 20, 25]))
        custom = RuleOptions(deck, until_fit, stacking, stacking and rising, swaps, limit)
        seat_count = MIN_SEATS if random.random() < 0.25 else random.integers(MIN_SEATS, MAX_SEATS + 1)
        learner_flags = [True, *(bool(flag) for flag in random.random(seat_count - 1) < 0.75)]
        return (_HOUSE_POSITION.options, _OFFICIAL_POSITION.options, custom, custom)[random.integers(4)], learner_flags

    def _configure_table(self, index: int, options: RuleOptions, learner_flags: list[bool]) -> None:
        table = self._tables[index]
        for name, value in options._asdict().items():
            table[name] = value
        table["seat_count"] = len(learner_flags)
        table["is_learner"][: len(learner_flags)] = learner_flags


def _format_win_rates(winners: Array) -> str:
    ends = np.cumsum([count for *_, count in _BASELINE_TABLES])
    groups = np.split(winners, ends, axis=1)[:-1]
    return "  ".join(f"{(group == 0).sum() / (group != NONE).sum():.1%}" for group in groups)


def _render_weights_module(actor: Network) -> str:
    layers = [np.vstack(layer).ravel() for layer in zip(actor.weights, actor.biases, strict=True)]
    text = base64.b85encode(np.concatenate(layers).astype("<f2").tobytes()).decode()
    lines = "".join(f'    "{text[start : start + 100]}"\n' for start in range(0, len(text), 100))
    return (
        '"""Written by `python -m training.uno`. Do not edit."""\n\n'
        f"SIZES = {(len(actor.weights[0]), *_HIDDEN_LAYER_SIZES, 1)}\n"
        "# Half-precision floats in base 85. Each layer has a row for each input, then a row of biases.\n"
        f"PACKED = (\n{lines})\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.uno", description=__doc__)
    parser.add_argument("--updates", type=int, default=_DEFAULT_UPDATE_COUNT)
    parser.add_argument("--output", type=Path, default=Path(computers.__file__).with_name("weights.py"))
    arguments = parser.parse_args()
    seed_random(1)
    trainer = _Trainer(np.random.default_rng(1))
    print("Won against baseline while exploring: house, house against three, official", flush=True)
    winners = []
    for update in range(arguments.updates):
        winners.append(trainer.run_update(1 - update / arguments.updates))
        if len(winners) >= arguments.updates / 20:
            print(f"{update + 1:6}  {_format_win_rates(np.concatenate(winners))}", flush=True)
            winners.clear()
    arguments.output.write_text(_render_weights_module(trainer.actor))


if __name__ == "__main__":
    main()
