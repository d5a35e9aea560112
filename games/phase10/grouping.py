"""Partitions a hand into the groups that are closest to its phase, and spare cards."""

from functools import lru_cache
from typing import NamedTuple

from games.phase10.cards import WILD, Card, Cards, filter_naturals, remove_cards, sort_cards
from games.phase10.groups import flatten_groups
from games.phase10.phases import CARD_VALUES_BY_KIND, RUN_KINDS, Phase, Requirement
from games.phase10.progress import (
    can_complete,
    count_usable,
    get_slot_values,
    group_by_value,
    iter_selections,
    measure_progress,
    sort_strictest_first,
)
from games.phase10.solver import count_missing_cards, find_best_lay_down
from games.phase10.view import View

# Bounds the recursion of `_replay_turns`. Its history restarts after this many of a seat's turns in one hand.
_MAX_REPLAYED_TURNS = 50

Slots = tuple[Card | None, ...]
"""The cards of one group, with None for each missing card."""


class Grouping(NamedTuple):
    groups: tuple[Slots, ...]
    """One entry for each requirement, in the phase's order."""
    spare_cards: Cards


class _PartialGroup(NamedTuple):
    value: int
    naturals: Cards


def group_hand(view: View, seat: int) -> Grouping:
    """Return the grouping of `view.hand` with the fewest missing cards, or the best lay-down if none is missing.

    A tie is resolved in favour of the grouping before the latest draw or discard.
    """
    hand, phase, natural_in = view.hand, view.get_phase(seat), view.rules.natural_in
    missing_count = count_missing_cards(hand, phase, natural_in)
    if not missing_count and (lay_down := find_best_lay_down(hand, phase, natural_in, view.table)):
        return Grouping(tuple(group.cards for group in lay_down), remove_cards(hand, flatten_groups(lay_down)))
    requirements = sort_strictest_first(phase)
    unassigned = list(zip(requirements, _replay_turns(hand, requirements, *_get_history(view, seat)), strict=True))
    groups = []
    for requirement in phase:
        _, partial_group = unassigned.pop([other for other, _ in unassigned].index(requirement))
        groups.append(_list_slots(requirement, partial_group))
    _assign_wilds(groups, missing_count)
    used_cards = [card for slots in groups for card in slots if card]
    return Grouping(tuple(map(tuple, groups)), remove_cards(hand, used_cards))


def _get_history(view: View, seat: int) -> tuple[Cards, Cards]:
    """Return the `(draws, discards)` to replay. They alternate, starting with a draw."""
    turn_count = max(0, len(view.draws) - (view.is_own_turn and view.stage == "play"))
    start, discarded = turn_count - turn_count % _MAX_REPLAYED_TURNS, view.seats[seat].discarded
    # An older snapshot has no `draws`, so the two sequences are aligned at their ends.
    return view.draws[start:], discarded[len(discarded) - (turn_count - start) :]


@lru_cache(maxsize=8192)
def _replay_turns(hand: Cards, requirements: Phase, draws: Cards, discards: Cards) -> tuple[_PartialGroup, ...]:
    """Return the best groups of `hand`, preferring those of the hand before the last of `draws` and `discards`."""
    if not draws:
        previous = (_PartialGroup(-1, ()),) * len(requirements)
    elif len(draws) > len(discards):
        previous = _replay_turns(remove_cards(hand, draws[-1:]), requirements, draws[:-1], discards)
    else:
        previous = _replay_turns(sort_cards((*hand, discards[-1])), requirements, draws, discards[:-1])
    naturals = filter_naturals(hand)
    gap_count = measure_progress(naturals, requirements).missing_count
    groups = list(previous)
    for index, requirement in enumerate(requirements):
        other_values = {
            group.value
            for other_index, group in enumerate(groups)
            if other_index != index and requirements[other_index] == requirement
        }
        groups[index] = _select_group(naturals, requirements[index:], gap_count, previous[index], other_values)
        naturals = remove_cards(naturals, groups[index].naturals)
        gap_count -= requirement.size - len(groups[index].naturals)
    return tuple(groups)


def _select_group(
    naturals: Cards, requirements: Phase, gap_count: int, previous: _PartialGroup, other_values: set[int]
) -> _PartialGroup:
    """Return a group for `requirements[0]` with which `requirements` have at most `gap_count` gaps in total.

    It prefers the value and the cards of `previous`, then a value that is not in `other_values`.
    """
    requirement, cards_by_value = requirements[0], group_by_value(naturals, requirements[0])
    gap_count_by_value = {
        value: requirement.size - count_usable(cards_by_value, requirement, value) for value in requirement.values
    }
    values = sorted(
        (value for value in requirement.values if gap_count_by_value[value] <= gap_count),
        key=lambda value: (value != previous.value, value in other_values, gap_count_by_value[value]),
    )
    return next(
        _PartialGroup(value, selection)
        for value in values
        for selection in sorted(
            iter_selections(cards_by_value, requirement, value),
            key=lambda selection: len(remove_cards(selection, previous.naturals)),
        )
        if can_complete(remove_cards(naturals, selection), requirements[1:], gap_count - gap_count_by_value[value])
    )


def _list_slots(requirement: Requirement, group: _PartialGroup) -> list[Card | None]:
    if requirement.kind not in RUN_KINDS:
        return [*group.naturals, *[None] * (requirement.size - len(group.naturals))]
    card_by_value = {CARD_VALUES_BY_KIND[requirement.kind][card]: card for card in group.naturals}
    return [card_by_value.get(value) for value in get_slot_values(requirement, group.value)]


def _assign_wilds(groups: list[list[Card | None]], missing_count: int) -> None:
    """Fill gaps in `groups` with Wilds until `missing_count` remain.

    The last gap of a group without a natural card is filled last, because the rules may require one there.
    """
    gaps = [(slots, index) for slots in groups for index, card in enumerate(slots) if card is None]
    gaps.sort(key=lambda gap: not any(gap[0]) and gap[1] == len(gap[0]) - 1)
    for slots, index in gaps[: len(gaps) - missing_count]:
        slots[index] = WILD
