"""The rules' only source of randomness. docs/architecture.md specifies the algorithm."""

import hashlib
from collections.abc import Iterable
from typing import Annotated, TypeVar

import msgspec

_Card = TypeVar("_Card", bound=str)
_WORD_BYTES = 4
_WORD_RANGE = 1 << (8 * _WORD_BYTES)


class Shuffle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    first_word: Annotated[int, msgspec.Meta(ge=0, le=10_000)]
    """The index in the step's random stream of the first 32-bit word that this shuffle used."""
    cards: tuple[str, ...]


def hash_seed(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Rng:
    """A deterministic random number generator for one step of one game.

    It avoids `random`, because `random.shuffle` may change between Python versions.
    """

    def __init__(self, seed: bytes, step: int, first_word: int = 0) -> None:
        self._seed = seed
        self._step = step
        self._stream = b""
        self._offset = first_word * _WORD_BYTES
        self.shuffles: list[Shuffle] = []
        """The result of each shuffle so far, for the game's record."""

    def generate_below(self, bound: int) -> int:
        # Rejection sampling: a `word` at or above `limit` would bias the result towards low values.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        while (word := self._read_word()) >= limit:
            pass
        return word % bound

    def shuffle(self, cards: Iterable[_Card]) -> tuple[_Card, ...]:
        # Sorting first makes a shuffle verifiable without knowing the input order.
        deck, first_word = sorted(cards), self._offset // _WORD_BYTES
        for index in range(len(deck) - 1, 0, -1):
            swap_index = self.generate_below(index + 1)
            deck[index], deck[swap_index] = deck[swap_index], deck[index]
        self.shuffles.append(Shuffle(first_word, tuple(deck)))
        return tuple(deck)

    def _read_word(self) -> int:
        start, self._offset = self._offset, self._offset + _WORD_BYTES
        if self._offset > len(self._stream):
            key = self._seed + self._step.to_bytes(8, "big")
            self._stream = hashlib.shake_256(key).digest(self._offset + 1024)
        return int.from_bytes(self._stream[start : self._offset], "big")
