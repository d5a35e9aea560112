"""Generates random lists of phases, and estimates a phase's difficulty."""

from itertools import combinations_with_replacement
from random import Random

from games.phase10.phases import (
    COLOUR_EVEN_OR_ODD,
    COLOUR_RUN,
    EVEN_OR_ODD,
    ONE_COLOUR,
    RUN,
    SET,
    STANDARD_PHASES,
    GroupKind,
    Phase,
    Requirement,
)

# (The size that most deals already contain, the difficulty of each additional card.) These values rank the
# standard phases roughly in order of probability.
_COSTS_BY_KIND: dict[GroupKind, tuple[int, int]] = {
    SET: (2, 13),
    RUN: (3, 6),
    ONE_COLOUR: (4, 13),
    COLOUR_RUN: (2, 14),
    EVEN_OR_ODD: (6, 11),
    COLOUR_EVEN_OR_ODD: (3, 15),
}
_MIN_CARDS, _MAX_CARDS = 6, 9
_SIZES_BY_KIND: dict[GroupKind, tuple[int, ...]] = {
    SET: (5, 4, 3, 2),
    RUN: (9, 8, 7, 6, 5, 4),
    ONE_COLOUR: (7, 6, 5),
    COLOUR_RUN: (5, 4),
    EVEN_OR_ODD: (9, 8),
    COLOUR_EVEN_OR_ODD: (6, 5, 4),
}


def estimate_difficulty(phase: Phase) -> int:
    return sum(
        max(0, requirement.size - _COSTS_BY_KIND[requirement.kind][0]) * _COSTS_BY_KIND[requirement.kind][1]
        for requirement in phase
    )


def generate_phases(count: int, random: Random) -> tuple[Phase, ...]:
    """Return `count` distinct phases within the standard phases' difficulty range, easiest first."""
    return tuple(sorted(random.sample(_list_candidates(), count), key=estimate_difficulty))


def _list_candidates() -> list[Phase]:
    requirements = [Requirement(kind, size) for kind, sizes in _SIZES_BY_KIND.items() for size in sizes]
    min_difficulty, *_, max_difficulty = sorted(map(estimate_difficulty, STANDARD_PHASES))
    return [
        phase
        for group_count in (1, 2)
        for phase in combinations_with_replacement(requirements, group_count)
        if _MIN_CARDS <= sum(requirement.size for requirement in phase) <= _MAX_CARDS
        and min_difficulty <= estimate_difficulty(phase) <= max_difficulty
    ]
