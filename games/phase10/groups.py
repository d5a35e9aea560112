"""Groups of cards on the table, and the cards that may be added to them."""

from collections.abc import Iterator, Sequence

from games.interface import FrozenStruct
from games.phase10.cards import MAX_NUMBER, WILD, Card, Cards, sort_cards
from games.phase10.phases import (
    CARD_VALUES_BY_KIND,
    COLOUR_EVEN_OR_ODD,
    COLOUR_RUN,
    COLOUR_STRIDE,
    ONE_COLOUR,
    RUN_KINDS,
    GroupKind,
    Requirement,
)


class Group(FrozenStruct, frozen=True):
    kind: GroupKind
    value: int
    """The group's number, colour or both (see `Requirement.values`). It determines what each Wild is."""
    cards: Cards
    """The group's cards. In a run they go from low to high."""

    @property
    def low(self) -> int:
        """The lowest number of a run, the number of a set, or 0 for even and 1 for odd."""
        return self.value % COLOUR_STRIDE

    @property
    def high(self) -> int:
        """The highest number of a run."""
        return self.low + len(self.cards) - 1

    @property
    def colour(self) -> int | None:
        if self.kind in (COLOUR_RUN, COLOUR_EVEN_OR_ODD):
            return self.value // COLOUR_STRIDE
        return self.value if self.kind == ONE_COLOUR else None

    @property
    def is_all_wild(self) -> bool:
        return self.cards.count(WILD) == len(self.cards)

    def matches_requirement(self, requirement: Requirement) -> bool:
        return (
            self.kind == requirement.kind
            and len(self.cards) >= requirement.size
            and self.value in Requirement(self.kind, len(self.cards)).values
            and all(self._matches_at(card, index) for index, card in enumerate(self.cards))
        )

    def can_add(self, card: Card, low: bool = False) -> bool:
        """Return whether `card` can be appended, or, if `low`, prepended to a run."""
        if self.kind not in RUN_KINDS:
            return not low and self._matches_at(card, 0)
        index = -1 if low else len(self.cards)
        return 1 <= self.low + index <= MAX_NUMBER and self._matches_at(card, index)

    def with_card(self, card: Card, low: bool = False) -> "Group":
        if low:
            return Group(self.kind, self.value - 1, (card, *self.cards))
        return Group(self.kind, self.value, (*self.cards, card)).with_sorted_cards()

    def with_sorted_cards(self) -> "Group":
        return self if self.kind in RUN_KINDS else Group(self.kind, self.value, sort_cards(self.cards))

    def _matches_at(self, card: Card, index: int) -> bool:
        return card == WILD or CARD_VALUES_BY_KIND[self.kind].get(card) == self.value + index * (self.kind in RUN_KINDS)


Groups = tuple[Group, ...]


class Placement(FrozenStruct, frozen=True):
    """One card of a hit, and the group on the table that it is added to."""

    card: Card
    group: int
    """The group's index in `table`. Groups are only appended, so it is stable for the whole hand."""
    low: bool = False  # Whether the card goes at the low end of a run.


def flatten_groups(groups: Sequence[Group]) -> Cards:
    return tuple([card for group in groups for card in group.cards])


def iter_placements(cards: Cards, table: Sequence[Group]) -> Iterator[Placement]:
    for card in dict.fromkeys(cards):
        for index, group in enumerate(table):
            for low in (True, False):
                if group.can_add(card, low):
                    yield Placement(card, index, low)


def list_possible_groups(requirement: Requirement, cards: Cards) -> list[Group]:
    """Return every group of exactly `cards` that meets `requirement`. Wilds can allow several."""
    groups = (Group(requirement.kind, value, _arrange_cards(requirement, value, cards)) for value in requirement.values)
    return [
        group for group in groups if group.matches_requirement(requirement) and sorted(group.cards) == sorted(cards)
    ]


def _arrange_cards(requirement: Requirement, value: int, cards: Cards) -> Cards:
    if requirement.kind not in RUN_KINDS:
        return cards
    cards_by_value = {CARD_VALUES_BY_KIND[requirement.kind].get(card): card for card in cards}
    return tuple(cards_by_value.get(number, WILD) for number in range(value, value + len(cards)))
