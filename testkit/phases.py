"""Generates random phases of any kind that a custom phase list allows."""

from random import Random
from typing import get_args

from games.phase10.phase_parser import MAX_CARDS, MAX_GROUPS, MIN_GROUP_SIZE
from games.phase10.phases import GroupKind, Phase, Requirement


def generate_random_phase(random: Random) -> Phase:
    """Return a random phase, with a uniformly distributed number of groups."""
    sizes = [MIN_GROUP_SIZE] * random.randint(1, MAX_GROUPS)
    for _ in range(random.randint(0, MAX_CARDS - sum(sizes))):
        sizes[random.randrange(len(sizes))] += 1
    return tuple(Requirement(random.choice(get_args(GroupKind)), size) for size in sizes)
