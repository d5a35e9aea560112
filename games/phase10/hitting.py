"""Plans `Hit all`: the hits that play the most cards, with ties broken by the most points."""

from collections.abc import Sequence
from typing import NamedTuple

from games.phase10.cards import (
    COLOUR_BY_CARD,
    MAX_NUMBER,
    NUMBER_BY_CARD,
    WILD,
    Card,
    Cards,
    filter_naturals,
    remove_cards,
    score_number,
)
from games.phase10.groups import Group, Placement, iter_placements
from games.phase10.phases import CARD_VALUES_BY_KIND, COLOUR_RUN, RUN, RUN_KINDS

# A hand is packed into an integer, with one hexadecimal digit for the count of each natural card.
_UNIT_BY_CARD = {card: 1 << 4 * index for index, card in enumerate(NUMBER_BY_CARD)}
_RUN_MASKS = {
    colour: [
        sum(
            15 * _UNIT_BY_CARD[card]
            for card in NUMBER_BY_CARD
            if NUMBER_BY_CARD[card] == number and colour in (None, COLOUR_BY_CARD[card])
        )
        for number in range(MAX_NUMBER + 1)
    ]
    for colour in (None, *COLOUR_BY_CARD.values())
}
"""Bit masks of the cards that fit a run, indexed by its colour (None for any) and then the number."""


class Leftover(NamedTuple):
    """The count and the points of the natural cards that cannot be hit."""

    card_count: int
    points: int


class _Extension(NamedTuple):
    group_index: int
    numbers: range


def compute_leftover(cards: Cards, wild_count: int, table: Sequence[Group]) -> Leftover:
    """Return the `Leftover` of the natural `cards` after the best hits using `wild_count` Wilds."""
    return _find_best_extensions(*_partition_cards(cards, table), wild_count, table)[0]


def can_hit_more_with(hand: Cards, card: Card, table: Sequence[Group]) -> bool:
    """Return whether adding `card` to `hand` would increase the number of cards that can be hit."""
    if card == WILD:
        return any(iter_placements((card,), table))
    naturals, wild_count = filter_naturals(hand), hand.count(WILD)
    leftover_count = compute_leftover(naturals, wild_count, table).card_count
    return compute_leftover((*naturals, card), wild_count, table).card_count <= leftover_count


def plan_hits(hand: Cards, table: Sequence[Group], *, keep_discard: bool) -> tuple[Placement, ...]:
    """Return the best hits in a legal order. `keep_discard` reserves one card for the discard."""
    run_only, hittable = _partition_cards(filter_naturals(hand), table)
    plan: list[Placement] = []
    groups, remaining = list(table), hand

    def add_placement(placement: Placement) -> None:
        nonlocal remaining
        plan.append(placement)
        groups[placement.group] = groups[placement.group].with_card(placement.card, placement.low)
        remaining = remove_cards(remaining, [placement.card])

    for index, numbers in _find_best_extensions(run_only, hittable, hand.count(WILD), table)[1]:
        for number in numbers:
            mask = _RUN_MASKS[table[index].colour][number]
            matching_cards = (card for card in run_only + hittable if _UNIT_BY_CARD[card] & mask and card in remaining)
            card = next(matching_cards, WILD)
            add_placement(Placement(card, index, numbers.step < 0))
    for card in remaining:
        # Extending a run may give the next player a hit, so other groups are preferred.
        if placements := list(iter_placements((card,), groups)):
            add_placement(min(placements, key=lambda placement: groups[placement.group].kind in RUN_KINDS))
    if keep_discard and not remaining:
        return tuple(plan[:-1])
    return _swap_in_wilds(plan, remaining.count(WILD))


def _swap_in_wilds(plan: list[Placement], wild_count: int) -> tuple[Placement, ...]:
    """Replace the lowest cards of `plan` with leftover Wilds, which cost more points to keep.

    Wilds are left over only when every run is full.
    """
    natural_indexes = [index for index, placement in enumerate(plan) if placement.card != WILD]
    swapped_indexes = sorted(natural_indexes, key=lambda index: NUMBER_BY_CARD[plan[index].card])[:wild_count]
    return tuple(
        Placement(WILD, hit.group, hit.low) if index in swapped_indexes else hit for index, hit in enumerate(plan)
    )


def _partition_cards(cards: Cards, table: Sequence[Group]) -> tuple[Cards, Cards]:
    """Return the `cards` that only a run could accept, and those that a non-run group accepts."""
    non_run_groups = [(CARD_VALUES_BY_KIND[group.kind], group.value) for group in table if group.kind not in RUN_KINDS]
    hittable = tuple([card for card in cards if any(values[card] == value for values, value in non_run_groups)])
    return tuple([card for card in cards if card not in hittable]), hittable


def _find_best_extensions(
    run_only: Cards, hittable: Cards, wild_count: int, table: Sequence[Group]
) -> tuple[Leftover, tuple[_Extension, ...]]:
    """Choose how far to extend each end of each run, to play as many `run_only` cards as possible.

    `hittable` cards and Wilds are used only to fill gaps.
    """
    if not run_only:
        return Leftover(0, 0), ()
    run_only_numbers = [NUMBER_BY_CARD[card] for card in run_only]
    lowest, highest = min(run_only_numbers), max(run_only_numbers)
    best_leftover = len(run_only), sum(map(score_number, run_only_numbers))
    best_plan: tuple[_Extension, ...] = ()
    initial_state = (
        sum([_UNIT_BY_CARD[card] for card in run_only]),
        sum([_UNIT_BY_CARD[card] for card in hittable]),
        wild_count,
    )
    visited = {initial_state: (best_leftover, best_plan)}
    # Colour runs are extended first, so that it does not matter which colour an ordinary run uses.
    runs = [(index, group) for kind in (COLOUR_RUN, RUN) for index, group in enumerate(table) if group.kind == kind]
    for index, group in runs:
        masks = _RUN_MASKS[group.colour]
        for numbers in (range(group.low - 1, lowest - 1, -1), range(group.high + 1, highest + 1)):
            if not numbers:
                continue
            for (unplayed, fillers, spare_wilds), ((count, points), plan) in list(visited.items()):
                for length, number in enumerate(numbers, 1):
                    if available := unplayed & masks[number]:
                        unplayed -= _get_highest_unit(available)
                        count, points = count - 1, points - score_number(number)
                        if (unplayed, fillers, spare_wilds) not in visited:
                            extended_plan = (*plan, _Extension(index, numbers[:length]))
                            visited[unplayed, fillers, spare_wilds] = (count, points), extended_plan
                            if not count:
                                return Leftover(0, 0), extended_plan
                            if (count, points) < best_leftover:
                                best_leftover, best_plan = (count, points), extended_plan
                    elif available := fillers & masks[number]:
                        fillers -= _get_highest_unit(available)
                    elif spare_wilds:
                        spare_wilds -= 1
                    else:
                        break
    return Leftover(*best_leftover), best_plan


def _get_highest_unit(packed_counts: int) -> int:
    return 1 << (packed_counts.bit_length() - 1 & ~3)
