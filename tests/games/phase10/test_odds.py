"""The probability that ten dealt cards contain each phase, by enumerating hand classes."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, factorial, prod, sqrt
from random import Random

import pytest

from games.phase10.cards import DECK
from games.phase10.phases import STANDARD_PHASES
from games.phase10.solver import can_lay_down

PERCENT_BY_PHASE = dict(enumerate([18.275, 29.809, 5.342, 15.569, 6.488, 1.993, 0.332, 2.767, 3.112, 0.352], 1))


def iter_count_profiles(kind_count, copy_count, build_card):
    """Yield one hand of natural cards per multiset of counts, with the number of equivalent hands."""
    for counts in combinations_with_replacement(range(min(copy_count, 10) + 1), kind_count):
        if sum(counts) <= 10:
            permutation_count = factorial(kind_count) // prod(map(factorial, Counter(counts).values()))
            cards = [build_card(kind, copy) for kind, count in enumerate(counts) for copy in range(count)]
            yield cards, {len(cards): permutation_count * prod(comb(copy_count, count) for count in counts)}


def iter_number_profiles():
    return iter_count_profiles(12, 8, lambda number, copy: f"{'RBGY'[copy % 4]}{number + 1}")


def iter_colour_profiles():
    return iter_count_profiles(4, 24, lambda colour, copy: f"{'RBGY'[colour]}{copy + 1}")


def iter_number_subsets():
    for distinct_count in range(11):
        count_by_size = {
            size: sum(
                (-1) ** k * comb(distinct_count, k) * comb(8 * (distinct_count - k), size)
                for k in range(distinct_count + 1)
            )
            for size in range(distinct_count, 11)
        }
        for numbers in combinations(range(1, 13), distinct_count):
            yield [f"R{number}" for number in numbers], count_by_size


@pytest.mark.parametrize(
    ("number", "iter_hands"),
    [
        *((number, iter_number_profiles) for number in (1, 7, 9, 10)),
        *((number, iter_number_subsets) for number in (4, 5, 6)),
        (8, iter_colour_profiles),
    ],
)
def test_dealt_phase_exact_probability_matches_reference(number, iter_hands):
    matching_count = sum(
        sum(
            count * comb(8, wild_count) * comb(4, 10 - size - wild_count)
            for size, count in count_by_size.items()
            if size + wild_count <= 10
        )
        for cards, count_by_size in iter_hands()
        for wild_count in range(min(8, 10 - len(cards)) + 1)
        if can_lay_down((*cards, *["W"] * wild_count), STANDARD_PHASES[number - 1], "group")
    )
    assert round(100 * matching_count / comb(108, 10), 3) == PERCENT_BY_PHASE[number]


@pytest.mark.parametrize("number", [2, 3])
def test_dealt_set_and_run_sampled_probability_matches_reference(number):
    random, deal_count, probability = Random(number), 15_000, PERCENT_BY_PHASE[number] / 100
    matching_count = sum(
        can_lay_down(tuple(random.sample(DECK, 10)), STANDARD_PHASES[number - 1], "group") for _ in range(deal_count)
    )
    assert matching_count / deal_count == pytest.approx(
        probability, abs=3 * sqrt(probability * (1 - probability) / deal_count)
    )
