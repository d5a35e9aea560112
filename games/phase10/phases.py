"""Phases, and the kinds of group that they are made of."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, get_args

import msgspec

from games.interface import FrozenStruct
from games.phase10.cards import COLOUR_BY_CARD, COLOURS, MAX_NUMBER, NUMBER_BY_CARD, NUMBERS, Card

__all__ = ["STANDARD_PHASES"]

GroupKind = Literal["S", "R", "C", "K", "E", "F"]
SET: Final = "S"
RUN: Final = "R"
ONE_COLOUR: Final = "C"
COLOUR_RUN: Final = "K"
EVEN_OR_ODD: Final = "E"
COLOUR_EVEN_OR_ODD: Final = "F"
RUN_KINDS = (RUN, COLOUR_RUN)
COLOUR_STRIDE = 16
"""A group with both a colour and a number has the value `COLOUR_STRIDE * colour + number`."""


class Requirement(FrozenStruct, frozen=True):
    """One group that a phase requires."""

    kind: GroupKind
    size: Annotated[int, msgspec.Meta(ge=1, le=20)]

    def __str__(self) -> str:
        return f"{self.kind}{self.size}"

    @property
    def values(self) -> Sequence[int]:
        """The values that such a group can have: a number, a colour, or both.

        The number is a set's number, a run's lowest number, or 0 for even and 1 for odd.
        """
        if self.kind == ONE_COLOUR:
            return range(len(COLOURS))
        if self.kind == SET:
            return NUMBERS
        numbers = range(1, MAX_NUMBER - self.size + 2) if self.kind in RUN_KINDS else range(2)
        if self.kind in (RUN, EVEN_OR_ODD):
            return numbers
        return [COLOUR_STRIDE * colour + number for colour in range(len(COLOURS)) for number in numbers]


Phase = Annotated[tuple[Requirement, ...], msgspec.Meta(min_length=1, max_length=10)]
"""The bounds here and on `Requirement.size` reject a forged record that would hang the solver."""

STANDARD_PHASES: tuple[Phase, ...] = (
    (Requirement(SET, 3), Requirement(SET, 3)),
    (Requirement(SET, 3), Requirement(RUN, 4)),
    (Requirement(SET, 4), Requirement(RUN, 4)),
    (Requirement(RUN, 7),),
    (Requirement(RUN, 8),),
    (Requirement(RUN, 9),),
    (Requirement(SET, 4), Requirement(SET, 4)),
    (Requirement(ONE_COLOUR, 7),),
    (Requirement(SET, 5), Requirement(SET, 2)),
    (Requirement(SET, 5), Requirement(SET, 3)),
)


def format_notation(phase: Phase) -> str:
    return "+".join(map(str, phase))


def is_number_only(phase: Phase) -> bool:
    return all(requirement.kind in (SET, RUN) for requirement in phase)


def is_simple_phase(phase: Phase) -> bool:
    """Return whether `phase` has few enough lay-downs to enumerate, as the standard ten do."""
    return (is_number_only(phase) and len(phase) <= 2) or [requirement.kind for requirement in phase] == [ONE_COLOUR]


def _compute_group_value(kind: GroupKind, card: Card) -> int:
    """Return the `value` of a group of `kind` whose first card is the natural `card`."""
    number = NUMBER_BY_CARD[card] % 2 if kind in (EVEN_OR_ODD, COLOUR_EVEN_OR_ODD) else NUMBER_BY_CARD[card]
    if kind in (COLOUR_RUN, COLOUR_EVEN_OR_ODD):
        return COLOUR_STRIDE * COLOUR_BY_CARD[card] + number
    return COLOUR_BY_CARD[card] if kind == ONE_COLOUR else number


CARD_VALUES_BY_KIND: dict[GroupKind, dict[Card, int]] = {
    kind: {card: _compute_group_value(kind, card) for card in NUMBER_BY_CARD} for kind in get_args(GroupKind)
}
