"""Counts the cards that a Phase 10 hand can play, by exhaustive search of lay-downs and hits.

It uses only the rules, and none of the computer players' planning code.
"""

from functools import lru_cache

from games.interface import replace_item
from games.phase10.cards import WILD, Cards, remove_cards, sort_cards
from games.phase10.groups import Group, Groups, flatten_groups, iter_placements
from games.phase10.phases import RUN_KINDS
from games.phase10.solver import iter_unranked_lay_downs
from games.phase10.view import View


def count_max_playable(view: View, hand: Cards) -> int:
    """Return the maximum number of cards in `hand` that the current seat can lay down and hit."""
    hand = sort_cards(hand)
    if view.seats[view.current].down:
        return _count_max_hits(hand, _normalize_groups(view.table))
    max_count = 0
    for groups in iter_unranked_lay_downs(hand, view.get_phase(view.current), view.rules.natural_in):
        laid_cards = flatten_groups(groups)
        max_count = max(
            max_count,
            len(laid_cards) + _count_max_hits(remove_cards(hand, laid_cards), _normalize_groups(view.table + groups)),
        )
    return max_count


@lru_cache(maxsize=1 << 14)
def _count_max_hits(hand: Cards, table: Groups) -> int:
    max_count = 0
    for hit in iter_placements(hand, table):
        updated_table = replace_item(table, hit.group, table[hit.group].with_card(hit.card, hit.low))
        max_count = max(
            max_count, 1 + _count_max_hits(remove_cards(hand, [hit.card]), _normalize_groups(updated_table))
        )
        if max_count == len(hand):
            break
    return max_count


def _normalize_groups(table: Groups) -> Groups:
    """Replace each group's cards with Wilds. Legal hits are unchanged, and more positions hit the cache."""
    return tuple(
        Group(group.kind, group.value, (WILD,) * (len(group.cards) if group.kind in RUN_KINDS else 1))
        for group in table
    )
