"""Measures how close a hand is to a phase. Computers call it many times per turn, so it must be fast."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, count, product
from math import prod
from typing import NamedTuple

from games.phase10.cards import NUMBER_BY_CARD, WILD, Card, Cards, filter_naturals, remove_cards, sort_cards
from games.phase10.phases import CARD_VALUES_BY_KIND, RUN_KINDS, Phase, Requirement, is_number_only, is_simple_phase

_FIELD_BITS = 12
_STRICTEST_FIRST = "KSRFCE"

CardsByValue = dict[int, list[Card]]


class Progress(NamedTuple):
    missing_count: int
    """The number of cards missing once every Wild is used. It ignores the `natural_in` rule."""
    option_count: int
    """The number of group values that achieve `missing_count`. Exact only if `is_simple_phase`."""


def measure_progress(cards: Cards, phase: Phase) -> Progress:
    naturals, wild_count = filter_naturals(cards), cards.count(WILD)
    if is_number_only(phase) and is_simple_phase(phase):
        usable, option_count = _match_best_target(pack_counts([NUMBER_BY_CARD[card] for card in naturals]), phase)
        return Progress(max(0, sum(requirement.size for requirement in phase) - usable - wild_count), option_count)
    naturals, requirements = sort_cards(naturals), sort_strictest_first(phase)
    missing_count = next(extra for extra in count() if can_complete(naturals, requirements, wild_count + extra))
    counts_per_group = (
        [count_usable(group_by_value(naturals, requirement), requirement, value) for value in requirement.values]
        for requirement in phase
    )
    return Progress(missing_count, prod(usable.count(max(usable)) for usable in counts_per_group))


def sort_strictest_first(phase: Phase) -> Phase:
    """Sort `phase`'s requirements with the most constrained first, so that a search backtracks less."""
    return tuple(sorted(phase, key=lambda requirement: (_STRICTEST_FIRST.index(requirement.kind), -requirement.size)))


@lru_cache(maxsize=32_768)
def can_complete(cards: Cards, requirements: Phase, wild_count: int) -> bool:
    """Return whether the sorted natural `cards` plus `wild_count` Wilds can meet `requirements`."""
    size = sum(requirement.size for requirement in requirements)
    if wild_count >= size or len(cards) + wild_count < size:
        return wild_count >= size
    requirement, cards_by_value = requirements[0], group_by_value(cards, requirements[0])
    # Greedily using every matching card is safe: a later group that needs one can use the Wild that this saves.
    for usable_count, value in sorted(
        ((count_usable(cards_by_value, requirement, value), value) for value in requirement.values), reverse=True
    ):
        if (spare_wilds := wild_count - requirement.size + usable_count) < 0:
            return False
        if len(requirements) == 1 or any(
            can_complete(remove_cards(cards, selection), requirements[1:], spare_wilds)
            for selection in iter_selections(cards_by_value, requirement, value)
        ):
            return True
        if not usable_count:
            break
    return False


def group_by_value(cards: Cards, requirement: Requirement) -> CardsByValue:
    """Group the natural `cards` by their value in a group of `requirement.kind`."""
    values = CARD_VALUES_BY_KIND[requirement.kind]
    cards_by_value: CardsByValue = {}
    for card in cards:
        cards_by_value.setdefault(values[card], []).append(card)
    return cards_by_value


def pack_counts(numbers: Iterable[int]) -> int:
    """Pack each number's count into a unary bit field, so that `a & b` has one bit per shared card."""
    bits = 0
    for number in numbers:
        bit = 1 << number * _FIELD_BITS
        while bits & bit:
            bit <<= 1
        bits |= bit
    return bits


def get_slot_values(requirement: Requirement, value: int) -> Iterable[int]:
    """Return the value required at each position of a group with this `requirement` and `value`."""
    return range(value, value + requirement.size) if requirement.kind in RUN_KINDS else [value] * requirement.size


def count_usable(cards_by_value: CardsByValue, requirement: Requirement, value: int) -> int:
    if requirement.kind in RUN_KINDS:
        return len(cards_by_value.keys() & range(value, value + requirement.size))
    return min(requirement.size, len(cards_by_value.get(value, ())))


def iter_selections(cards_by_value: CardsByValue, requirement: Requirement, value: int) -> Iterator[Cards]:
    if requirement.kind in RUN_KINDS:
        held_slots = [slot for slot in get_slot_values(requirement, value) if slot in cards_by_value]
        return product(*(dict.fromkeys(cards_by_value[slot]) for slot in held_slots))
    usable_count = count_usable(cards_by_value, requirement, value)
    return iter(dict.fromkeys(combinations(cards_by_value.get(value, ()), usable_count)))


@lru_cache(maxsize=256)
def _pack_targets(phase: Phase) -> tuple[int, ...]:
    choices = product(*(requirement.values for requirement in phase))
    return tuple(
        pack_counts(
            slot
            for requirement, value in zip(phase, values, strict=True)
            for slot in get_slot_values(requirement, value)
        )
        for values in choices
    )


@lru_cache(maxsize=16_384)
def _match_best_target(packed_hand: int, phase: Phase) -> tuple[int, int]:
    usable_counts = [(packed_hand & target).bit_count() for target in _pack_targets(phase)]
    return max(usable_counts), usable_counts.count(max(usable_counts))
