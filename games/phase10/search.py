"""Enumerates the selections of a phase's groups from a hand, in no particular order."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from games.phase10.cards import COLOUR_BY_CARD, COLOURS, WILD, Card, Cards, filter_naturals, remove_cards, sort_cards
from games.phase10.groups import Group, Groups
from games.phase10.phases import RUN_KINDS, Phase, Requirement, is_simple_phase
from games.phase10.progress import CardsByValue, can_complete, group_by_value, sort_strictest_first


class Solution(NamedTuple):
    groups: Groups
    unused_naturals: Cards
    unused_wilds: int


class LayDownSearch(NamedTuple):
    allows_all_wild: bool
    colours: Collection[int] = range(len(COLOURS))
    """The colours to distinguish. Solutions that differ only in other colours are yielded once."""
    minimize_wilds: bool = False
    """Whether to omit solutions whose last group uses a Wild in place of an available natural card."""

    def iter_solutions(self, cards: Cards, phase: Phase) -> Iterator[Solution]:
        empty_solution = Solution((), sort_cards(filter_naturals(cards)), cards.count(WILD))
        if is_simple_phase(phase):
            return self._extend_solution(empty_solution, phase, is_complex=False)
        requirements = sort_strictest_first(phase)
        indexes = [
            requirements.index(requirement) + phase[:position].count(requirement)
            for position, requirement in enumerate(phase)
        ]
        solutions = self._extend_solution(empty_solution, requirements, is_complex=True)
        return (solution._replace(groups=tuple(solution.groups[index] for index in indexes)) for solution in solutions)

    def _extend_solution(self, solution: Solution, phase: Phase, *, is_complex: bool) -> Iterator[Solution]:
        """Yield every completion of the partial `solution`.

        `is_complex` is for phases with very many solutions: the search then prunes branches that cannot be
        completed, and first tries the groups with the fewest Wilds.
        """
        if len(solution.groups) == len(phase):
            yield solution
            return
        requirement, *remaining = phase[len(solution.groups) :]
        # Swapping two groups with the same requirement gives the same lay-down, so only one order is yielded.
        previous = solution.groups[-1] if solution.groups and phase[len(solution.groups) - 1] == requirement else None
        is_any_order = is_complex and self.minimize_wilds
        cards_by_value = group_by_value(solution.unused_naturals, requirement)
        candidates: Iterable[tuple[int, Cards]] = (
            (value, cards)
            for value in requirement.values
            if is_any_order or not previous or value >= previous.value
            for cards in self._iter_group_cards(
                cards_by_value, solution.unused_wilds, requirement, value, self.minimize_wilds and not remaining
            )
        )
        if is_complex:
            candidates = sorted(candidates, key=lambda candidate: candidate[1].count(WILD))
        for value, cards in candidates:
            if previous and value == previous.value and cards < previous.cards and not self._is_pruning:
                continue
            extended = Solution(
                (*solution.groups, Group(requirement.kind, value, cards)),
                remove_cards(solution.unused_naturals, cards),
                solution.unused_wilds - cards.count(WILD),
            )
            if not is_complex or self._can_complete(extended, tuple(remaining)):
                yield from self._extend_solution(extended, phase, is_complex=is_complex)

    def _can_complete(self, solution: Solution, requirements: Phase) -> bool:
        has_enough_naturals = self.allows_all_wild or len(solution.unused_naturals) >= len(requirements)
        return has_enough_naturals and can_complete(solution.unused_naturals, requirements, solution.unused_wilds)

    @property
    def _is_pruning(self) -> bool:
        return self.minimize_wilds or len(self.colours) < len(COLOURS)

    def _iter_group_cards(
        self, cards_by_value: CardsByValue, wild_count: int, requirement: Requirement, value: int, minimize_wilds: bool
    ) -> Iterator[Cards]:
        wild_count = min(wild_count, requirement.size if self.allows_all_wild else requirement.size - 1)
        if requirement.kind in RUN_KINDS:
            return self._iter_runs(cards_by_value, wild_count, range(value, value + requirement.size), minimize_wilds)
        return self._iter_same_value_cards(cards_by_value.get(value, []), wild_count, requirement, minimize_wilds)

    def _iter_runs(
        self, cards_by_value: CardsByValue, wild_count: int, numbers: range, minimize_wilds: bool
    ) -> Iterator[Cards]:
        held_numbers = [number for number in numbers if number in cards_by_value]
        spare_wilds = wild_count - (len(numbers) - len(held_numbers))
        for count in range((min(spare_wilds, 0) if minimize_wilds else spare_wilds) + 1):
            for replaced in combinations(held_numbers, count):
                yield from product(
                    *[
                        self._dedupe_cards(cards_by_value[number])
                        if number in cards_by_value and number not in replaced
                        else [WILD]
                        for number in numbers
                    ]
                )

    def _iter_same_value_cards(
        self, matching_cards: list[Card], wild_count: int, requirement: Requirement, minimize_wilds: bool
    ) -> Iterator[Cards]:
        max_naturals = min(len(matching_cards), requirement.size)
        for count in range(max_naturals, requirement.size - wild_count - 1, -1):
            selections = {self._get_equivalence_key(cards): cards for cards in combinations(matching_cards, count)}
            for cards in selections.values():
                yield cards + (WILD,) * (requirement.size - count)
            if minimize_wilds:
                return

    def _dedupe_cards(self, matching_cards: list[Card]) -> list[Card]:
        if len(matching_cards) == 1:
            return matching_cards
        return list({self._get_equivalence_key([card]): card for card in matching_cards}.values())

    def _get_equivalence_key(self, cards: Iterable[Card]) -> Cards:
        return tuple([card for card in cards if COLOUR_BY_CARD[card] in self.colours])
