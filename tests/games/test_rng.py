"""The shuffle is pinned, because a finished game's record must verify on any later version."""

import hashlib
import struct
from collections import Counter

from games.rng import Rng

SEED = bytes(range(32))
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def generate_reference_words(seed, step):
    stream = hashlib.shake_256(seed + struct.pack(">Q", step)).digest(40_000)
    return iter(struct.unpack(">10000I", stream))


def draw_reference_below(word_stream, bound):
    return next(word % bound for word in word_stream if word // bound < 2**32 // bound)


def shuffle_reference(word_stream, cards):
    remaining, shuffled = sorted(cards), []
    while len(remaining) > 1:
        index = draw_reference_below(word_stream, len(remaining))
        shuffled.insert(0, remaining[index])
        remaining[index] = remaining[-1]
        remaining.pop()
    return (*remaining, *shuffled)


def test_rng_matches_test_vector():
    # Computed with OpenSSL's SHAKE-256 and a shuffle in Perl.
    rng = Rng(SEED, 1)
    assert "".join(rng.shuffle(LETTERS)) == "bwayzoghpfermlvtnjdsqxcuki"
    assert [rng.generate_below(1000) for _ in range(4)] == [849, 0, 329, 850]


def test_shuffle_matches_reference_beyond_first_stream_block():
    cards = [str(number) for number in range(168)]
    for step in (0, 1, 2**40):
        rng, word_stream = Rng(SEED, step), generate_reference_words(SEED, step)
        expected = [shuffle_reference(word_stream, cards) for _ in range(5)]
        assert [rng.shuffle(cards) for _ in range(5)] == expected
        assert [shuffle.cards for shuffle in rng.shuffles] == expected


def test_bounded_draw_rejects_biased_words():
    bound, rng, word_stream = 2**31 + 1, Rng(SEED, 0), generate_reference_words(SEED, 0)
    assert [rng.generate_below(bound) for _ in range(200)] == [
        draw_reference_below(word_stream, bound) for _ in range(200)
    ]


def test_shuffle_is_independent_of_input_order():
    assert Rng(SEED, 0).shuffle(LETTERS) == Rng(SEED, 0).shuffle(reversed(LETTERS))


def test_shuffle_permutations_are_uniform():
    permutation_counts = Counter(Rng(SEED, step).shuffle("abc") for step in range(6000))
    assert len(permutation_counts) == 6 and all(900 < count < 1100 for count in permutation_counts.values())
