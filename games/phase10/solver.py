"""Finds lay-downs and ranks them.

The ranking is by fewest cards left after `Hit all`, then fewest points left, then fewest Wilds used. A
lay-down with an all-Wild group ranks last. Unused Wilds never count as left over: a hand is shorter than a
full run, so they can always be hit on its own groups.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from games.phase10.cards import COLOURS, Card, Cards, filter_naturals
from games.phase10.groups import Groups
from games.phase10.hitting import compute_leftover
from games.phase10.phases import Phase, is_number_only, is_simple_phase
from games.phase10.progress import measure_progress
from games.phase10.rules import NaturalIn
from games.phase10.search import LayDownSearch, Solution

__all__ = ["lay_downs"]

# The limit for a phase that fails `is_simple_phase`: five small groups can have millions of solutions.
# `can_lay_down` is still exact.
_MAX_RANKED_SOLUTIONS = 100


def lay_downs(
    cards: Iterable[Card], phase: Phase, natural_in: NaturalIn = "group", table: Groups = ()
) -> Iterator[Groups]:
    """Return the minimal lay-downs, best first. Each is a tuple of groups in the phase's order.

    `natural_in="phase"` allows groups of Wilds alone. `table` holds the groups that can already be hit.
    """
    return iter(_rank_solutions(_iter_solutions(tuple(cards), phase, LayDownSearch(natural_in == "phase")), table))


def iter_unranked_lay_downs(cards: Cards, phase: Phase, natural_in: NaturalIn) -> Iterator[Groups]:
    return (solution.groups for solution in _iter_solutions(cards, phase, LayDownSearch(natural_in == "phase")))


@lru_cache(maxsize=64)
def list_suggested_lay_downs(cards: Cards, phase: Phase, natural_in: NaturalIn, table: Groups) -> tuple[Groups, ...]:
    """Return the lay-downs to offer, best first, without those that differ only in irrelevant colours."""
    for search in _iter_searches(phase, natural_in, table, minimize_wilds=not is_simple_phase(phase)):
        if ranked := _rank_solutions(_limit_solutions(_iter_solutions(cards, phase, search), phase), table):
            return ranked
    return ()


@lru_cache(maxsize=1024)
def find_best_lay_down(cards: Cards, phase: Phase, natural_in: NaturalIn, table: Groups) -> Groups | None:
    for search in _iter_searches(phase, natural_in, table, minimize_wilds=True):
        best_groups, best_leftover = None, None
        solutions = _limit_solutions(_iter_solutions(cards, phase, search), phase)
        for solution in sorted(solutions, key=lambda solution: -solution.unused_wilds):
            leftover = compute_leftover(solution.unused_naturals, solution.unused_wilds, table + solution.groups)
            if not leftover.card_count:
                return solution.groups
            if best_leftover is None or leftover < best_leftover:
                best_groups, best_leftover = solution.groups, leftover
        if best_groups:
            return best_groups
    return None


def can_lay_down(cards: Cards, phase: Phase, natural_in: NaturalIn) -> bool:
    return any(_iter_solutions(cards, phase, LayDownSearch(natural_in == "phase", minimize_wilds=True)))


def count_missing_cards(cards: Cards, phase: Phase, natural_in: NaturalIn) -> int:
    if can_lay_down(cards, phase, natural_in):
        return 0
    min_naturals = len(phase) if natural_in == "group" else 1
    return max(1, measure_progress(cards, phase).missing_count, min_naturals - len(filter_naturals(cards)))


def _iter_searches(
    phase: Phase, natural_in: NaturalIn, table: Groups, *, minimize_wilds: bool
) -> Iterator[LayDownSearch]:
    colours: Collection[int] = {group.colour for group in table if group.colour is not None}
    if not is_number_only(phase):
        colours = range(len(COLOURS))
    yield LayDownSearch(False, colours, minimize_wilds)
    if natural_in == "phase":
        yield LayDownSearch(True, colours, minimize_wilds)


def _iter_solutions(cards: Cards, phase: Phase, search: LayDownSearch) -> Iterator[Solution]:
    natural_count = len(filter_naturals(cards))
    if not natural_count or (is_simple_phase(phase) and measure_progress(cards, phase).missing_count):
        return iter(())
    solutions = search.iter_solutions(cards, phase)
    return (solution for solution in solutions if len(solution.unused_naturals) < natural_count)


def _limit_solutions(solutions: Iterator[Solution], phase: Phase) -> Iterator[Solution]:
    return solutions if is_simple_phase(phase) else islice(solutions, _MAX_RANKED_SOLUTIONS)


def _rank_solutions(solutions: Iterable[Solution], table: Groups) -> tuple[Groups, ...]:
    def get_sort_key(solution: Solution) -> tuple[bool, tuple[int, int], int]:
        leftover = compute_leftover(solution.unused_naturals, solution.unused_wilds, table + solution.groups)
        return any(group.is_all_wild for group in solution.groups), leftover, -solution.unused_wilds

    return tuple(solution.groups for solution in sorted(solutions, key=get_sort_key))
