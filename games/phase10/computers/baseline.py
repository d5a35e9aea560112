"""The fixed strategy that the difficulty levels are benchmarked against. Never tune it."""

from collections.abc import Iterator
from random import Random

from games.phase10.actions import Action, Discard, Draw, Take
from games.phase10.cards import SKIP, Card, Cards, filter_naturals, remove_cards
from games.phase10.groups import iter_placements
from games.phase10.hitting import plan_hits
from games.phase10.legality import can_take_discard, list_skippable_seats
from games.phase10.plans import choose_nearest_phase, plan_hit_all, plan_lay_down
from games.phase10.solver import count_missing_cards
from games.phase10.view import View


def choose_action(view: View, random: Random) -> Action | None:
    if not view.is_own_turn:
        return None
    if view.stage == "choose":
        return choose_nearest_phase(view)
    if view.stage == "draw":
        return Take() if can_take_discard(view) and _is_useful(view, view.discards[-1]) else Draw()
    return plan_lay_down(view) or plan_hit_all(view) or _choose_discard(view)


def iter_spare_cards(view: View) -> Iterator[Card]:
    """Return the natural cards that the phase does not need, highest first."""
    cards = reversed(filter_naturals(view.hand))
    if view.seats[view.current].down:
        return cards
    missing_count = _count_missing(view, view.hand)
    return (card for card in cards if _count_missing(view, remove_cards(view.hand, [card])) <= missing_count)


def _count_missing(view: View, hand: Cards) -> int:
    return count_missing_cards(hand, view.get_phase(view.current), view.rules.natural_in)


def _is_useful(view: View, card: Card) -> bool:
    hand = (*view.hand, card)
    if not view.seats[view.current].down:
        return _count_missing(view, hand) < _count_missing(view, view.hand)
    hits = (*iter_placements((card,), view.table), *plan_hits(hand, view.table, keep_discard=False))
    return any(hit.card == card for hit in hits)


def _choose_discard(view: View) -> Discard:
    if SKIP in view.hand:
        seats = list_skippable_seats(view)
        seats.sort(key=lambda seat: (seat - view.current) % len(view.seats))
        return Discard(SKIP, max(seats, key=view.count_completed_phases, default=None))
    return Discard(next(iter_spare_cards(view), None) or (filter_naturals(view.hand) or view.hand)[-1])
