"""The expert's trained network, which scores moves by their features.

It uses fixed-point arithmetic. Each input's outgoing weights are packed as 32-bit lanes of one integer, so a
single multiplication computes a whole row, several times faster than a loop over floats.
"""

import base64
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from games.uno.computers.features import Features
from games.uno.computers.weights import PACKED, SIZES

_SCALE = 1 << 10
_LANE_BITS = 32
_LANE_OFFSET = 1 << (_LANE_BITS - 1)
"""The offset added to each lane, so that a negative sum never borrows from the next lane."""


class _Layer:
    def __init__(self, parameters: Iterator[float], input_size: int, output_size: int) -> None:
        self._rows = [
            _pack_lanes(round(weight * _SCALE) for weight in islice(parameters, output_size)) for _ in range(input_size)
        ]
        self._biases = _pack_lanes(
            round(bias * _SCALE * _SCALE) + _LANE_OFFSET for bias in islice(parameters, output_size)
        )
        self._format = struct.Struct(f"<{output_size}I")

    def compute_sums(self, inputs: Sequence[int]) -> tuple[int, ...]:
        total = sum([value * row for value, row in zip(inputs, self._rows, strict=True) if value], self._biases)
        return self._format.unpack(total.to_bytes(self._format.size, "little"))


def _pack_lanes(values: Iterable[int]) -> int:
    return sum(value << (_LANE_BITS * lane) for lane, value in enumerate(values))


def _load_layers() -> list[_Layer]:
    parameters = (parameter for (parameter,) in struct.iter_unpack("<e", base64.b85decode(PACKED)))
    return [_Layer(parameters, input_size, output_size) for input_size, output_size in pairwise(SIZES)]


*_HIDDEN_LAYERS, _OUTPUT_LAYER = _load_layers()


def score_features(features: Features) -> float:
    """Return the network's score for a move's features. Higher is better."""
    values = [int(feature * _SCALE) if feature else 0 for feature in features]
    for layer in _HIDDEN_LAYERS:
        values = [
            (total - _LANE_OFFSET) // _SCALE if total > _LANE_OFFSET else 0 for total in layer.compute_sums(values)
        ]
    return (_OUTPUT_LAYER.compute_sums(values)[0] - _LANE_OFFSET) / (_SCALE * _SCALE)
