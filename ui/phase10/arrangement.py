"""Arranges a player's cards: grouped for their phase by default, or in the sort order that they chose."""

from collections.abc import Iterable

from games.phase10.cards import COLOUR_BY_CARD, COLOURS, Card, Cards
from games.phase10.grouping import Grouping, group_hand
from games.phase10.view import View
from ui.components import Component, build_button
from ui.context import RenderContext
from ui.phase10.cards import GAP_FACE, format_card, has_emojis

NEEDED_MARK = "🔒"
"""Marks the grouped cards, in the text and on their discard buttons."""

_BY_PHASE, _BY_NUMBER, _BY_COLOUR = "", "number", "colour"


def find_grouping(view: View, seat: int, context: RenderContext) -> Grouping | None:
    """Return the grouping to display, or None if the hand is displayed as one sorted list."""
    return group_hand(view, seat) if context.arrangement == _BY_PHASE and _can_group(view, seat) else None


def sort_hand(view: View, context: RenderContext) -> Cards:
    return _sort_by_colour(view.hand) if context.arrangement == _BY_COLOUR else view.hand


def format_hand(view: View, grouping: Grouping | None, context: RenderContext) -> str:
    if grouping is None:
        return _format_cards(sort_hand(view, context), context)
    needed_line = format_needed_cards(grouping, context)
    if not grouping.spare_cards:
        return needed_line
    return f"{needed_line}\n{context.translate('phase10-spare', cards=_format_cards(grouping.spare_cards, context))}"


def format_needed_cards(grouping: Grouping, context: RenderContext) -> str:
    """Return the groups on one line, with a gap for each missing card."""
    cards = [card for slots in grouping.groups for card in slots if card]
    separator = "" if has_emojis(cards, context) else " "
    gap = context.emojis.format_inline(GAP_FACE)
    groups = (
        separator.join(format_card(card, context) if card else gap for card in slots) for slots in grouping.groups
    )
    return f"{NEEDED_MARK} {context.translate('phase10-needed', groups=' + '.join(groups))}"


def build_sort_buttons(view: View, seat: int, context: RenderContext) -> list[Component]:
    """Return a button for each arrangement that would change how the hand is displayed."""
    can_group, has_colour_order = _can_group(view, seat), _sort_by_colour(view.hand) != view.hand
    # Without a grouping the default order is by number, so that button restores the default for the next hand.
    label_by_arrangement = (
        {_BY_PHASE: "phase10-sort-by-phase", _BY_NUMBER: "phase10-sort-by-number"}
        if can_group
        else {_BY_PHASE: "phase10-sort-by-number"}
    )
    if has_colour_order:
        label_by_arrangement[_BY_COLOUR] = "phase10-sort-by-colour"
    current = context.arrangement
    if current not in label_by_arrangement:
        current = _BY_NUMBER if can_group else _BY_PHASE
    return [
        build_button(context.translate(label_id), context.build_arrange_id(arrangement))
        for arrangement, label_id in label_by_arrangement.items()
        if arrangement != current
    ]


def _can_group(view: View, seat: int) -> bool:
    return not view.seats[seat].down and not view.must_choose_phase(seat)


def _format_cards(cards: Cards, context: RenderContext) -> str:
    return (" " if has_emojis(cards, context) else "  ").join(format_card(card, context) for card in cards)


def _sort_by_colour(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: COLOUR_BY_CARD.get(card, len(COLOURS))))
