"""The neural network and the policy-gradient functions for actor-critic training."""

from itertools import pairwise

import numpy as np

from games.uno.computers.position import NONE
from training.uno.jit import compile_jit
from training.uno.rollout import Array

_GAE_LAMBDA = 0.7
"""The lambda of generalized advantage estimation: the weight of later returns against the critic."""


class Network:
    """A multilayer perceptron with ReLU activations and one output, trained with Adam."""

    def __init__(self, layer_sizes: tuple[int, ...], random: np.random.Generator) -> None:
        self.weights: list[Array] = [
            random.normal(0, (1.5 / input_size) ** 0.5, (input_size, output_size)).astype(np.float32)
            for input_size, output_size in pairwise(layer_sizes)
        ]
        self.weights[-1] *= 0.1
        self.biases: list[Array] = [np.zeros(output_size, np.float32) for output_size in layer_sizes[1:]]
        self._gradients = [np.zeros_like(values) for values in self.weights + self.biases]
        self._first_moments = [np.zeros_like(values) for values in self._gradients]
        self._second_moments = [np.zeros_like(values) for values in self._gradients]
        self._step_count = 0

    def forward(self, rows: Array) -> list[Array]:
        """Return every layer's activations, from the input `rows` to the output."""
        activations = [rows]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            values = activations[-1] @ weights
            values += biases
            activations.append(values if weights is self.weights[-1] else np.maximum(values, 0, out=values))
        return activations

    def backward(self, activations: list[Array], output_gradients: Array) -> None:
        """Accumulate gradients for `apply_gradients`. `output_gradients` is d(objective)/d(output) by row."""
        gradient, ones = output_gradients[:, None], np.ones(len(output_gradients), np.float32)
        for layer in reversed(range(len(self.weights))):
            self._gradients[layer] += activations[layer].T @ gradient
            self._gradients[len(self.weights) + layer] += ones @ gradient
            if layer:
                gradient = np.dot(gradient, self.weights[layer].T)
                gradient *= activations[layer] > 0

    def apply_gradients(self, learning_rate: float) -> None:
        self._step_count += 1
        learning_rate *= (1 - 0.99**self._step_count) ** 0.5 / (1 - 0.9**self._step_count)
        for values, gradient, first_moment, second_moment in zip(
            self.weights + self.biases, self._gradients, self._first_moments, self._second_moments, strict=True
        ):
            first_moment += 0.1 * (gradient - first_moment)
            second_moment += 0.01 * (gradient * gradient - second_moment)
            values += learning_rate * first_moment / (np.sqrt(second_moment) + 1e-6)
            gradient.fill(0)


@compile_jit
def sample_moves(scores: Array, offsets: Array, probabilities: Array, move_indexes: Array) -> None:
    """Write the softmax of each table's `scores` to `probabilities`, and sample `move_indexes` from it."""
    for table in range(len(move_indexes)):
        start, end = offsets[table], offsets[table + 1]
        max_score, total = -np.inf, 0.0
        for row in range(start, end):
            max_score = max(max_score, scores[row])
        for row in range(start, end):
            # The lower bound avoids denormal floats, which are very slow.
            probabilities[row] = np.exp(max(scores[row] - max_score, -20.0))
            total += probabilities[row]
        remainder = np.random.random()
        for row in range(start, end):
            probabilities[row] /= total
            if remainder >= 0:
                move_indexes[table] = row - start
            remainder -= probabilities[row]


@compile_jit
def compute_mean_features(rows: Array, offsets: Array, probabilities: Array, means: Array) -> None:
    """Fill `means` with the critic's input: each table's move features, weighted by `probabilities`."""
    for table in range(len(means)):
        for row in range(offsets[table], offsets[table + 1]):
            probability = probabilities[row]
            for column in range(rows.shape[1]):
                means[table, column] += probability * rows[row, column]


@compile_jit
def compute_advantages(values: Array, seats: Array, winners: Array, advantages: Array, returns: Array) -> None:
    """Fill `advantages`, by step and table, with each decision's return minus the critic's estimate."""
    for table in range(values.shape[1]):
        for seat in range(len(returns)):
            returns[seat] = np.nan
        for step in range(len(values) - 1, -1, -1):
            if winners[step, table] != NONE:
                for seat in range(len(returns)):
                    returns[seat] = seat == winners[step, table]
            seat, value = seats[step, table], values[step, table]
            advantage = 0.0 if np.isnan(returns[seat]) else returns[seat] - value
            advantages[step, table] = advantage
            returns[seat] = value + _GAE_LAMBDA * advantage


@compile_jit
def compute_policy_gradients(
    probabilities: Array, offsets: Array, move_indexes: Array, advantages: Array, entropy_bonus: float, gradients: Array
) -> None:
    """Fill `gradients` with the policy gradient for each move's score, including an entropy bonus."""
    for table in range(len(move_indexes)):
        start, end = offsets[table], offsets[table + 1]
        entropy = 0.0
        for row in range(start, end):
            gradients[row] = np.log(probabilities[row])
            entropy -= probabilities[row] * gradients[row]
        for row in range(start, end):
            reward_gradient = advantages[table] * ((row - start == move_indexes[table]) - probabilities[row])
            gradients[row] = reward_gradient - entropy_bonus * probabilities[row] * (gradients[row] + entropy)
