"""Chooses the expert's lay-down, hits and later discards by its chance of going out soon."""

from math import log

from games.phase10.actions import Hit, LayDown
from games.phase10.cards import NUMBER_BY_CARD, WILD, Card, Cards, filter_naturals, remove_cards
from games.phase10.computers.inference import (
    WILD_TRAIT,
    estimate_arrival_rates,
    estimate_future_hit_chances,
    get_card_chance,
)
from games.phase10.computers.weights import Weights
from games.phase10.groups import Groups, flatten_groups, iter_placements
from games.phase10.hitting import compute_leftover, plan_hits
from games.phase10.phases import RUN
from games.phase10.plans import plan_lay_down
from games.phase10.solver import find_best_lay_down, list_suggested_lay_downs
from games.phase10.view import View

# Each card that cannot be hit multiplies the hand's utility by this factor.
_LEFTOVER_CARD_FACTOR = 0.55
# These limits bound the cost of one decision. With more Wilds there are too many lay-downs to enumerate, and
# they differ little.
_MAX_WILDS = 3
_MAX_LAY_DOWNS = 6
_CARD_BY_NUMBER = {number: card for card, number in NUMBER_BY_CARD.items()}


def has_open_run(table: Groups) -> bool:
    return any(iter_placements((WILD,), [group for group in table if group.kind == RUN]))


def choose_lay_down(view: View, weights: Weights) -> LayDown | None:
    """Return the lay-down that leaves the highest utility, or None if the hand has no lay-down."""
    default, phase = plan_lay_down(view), view.get_phase(view.current)
    if not default or view.hand.count(WILD) > _MAX_WILDS or all(requirement.kind != RUN for requirement in phase):
        return default
    rates = estimate_arrival_rates(view, weights)
    candidates = list_suggested_lay_downs(view.hand, phase, view.rules.natural_in, view.table)[:_MAX_LAY_DOWNS]
    return LayDown(max(candidates, key=lambda groups: evaluate_lay_down(view, groups, rates)))


def evaluate_lay_down(view: View, groups: Groups, rates: list[int]) -> float:
    """Return the log utility of the hand that remains after laying down `groups`."""
    return _evaluate_hand(remove_cards(view.hand, flatten_groups(groups)), view.table + groups, rates)


def count_leftover_cards(view: View, hand: Cards) -> int | None:
    """Return the natural card count after the best lay-down and hits, or None if `hand` cannot lay down."""
    groups = find_best_lay_down(hand, view.get_phase(view.current), view.rules.natural_in, view.table)
    if groups is None:
        return None
    remaining = remove_cards(hand, flatten_groups(groups))
    return compute_leftover(filter_naturals(remaining), remaining.count(WILD), view.table + groups).card_count


def plan_hits_saving_wilds(view: View) -> Hit | None:
    """Return the best hits, using only the Wilds that let more natural cards be hit."""
    cards, wild_count = filter_naturals(view.hand), view.hand.count(WILD)
    wilds_needed = min(
        range(wild_count + 1), key=lambda wilds_used: compute_leftover(cards, wilds_used, view.table).card_count
    )
    hits = plan_hits((*cards, *[WILD] * wilds_needed), view.table, keep_discard=False)
    return Hit(hits) if hits else None


def evaluate_discards(view: View, weights: Weights) -> dict[Card, float]:
    """Return, for each natural card, the log utility of the hand without that card."""
    hit_chances = estimate_future_hit_chances(view, weights)
    utilities = {
        card: -weights.near_hit_gain * get_card_chance(hit_chances, card) for card in filter_naturals(view.hand)
    }
    if has_open_run(view.table):
        rates = estimate_arrival_rates(view, weights)
        for card in utilities:
            utilities[card] += _evaluate_hand(remove_cards(view.hand, [card]), view.table, rates)
    return utilities


def _evaluate_hand(hand: Cards, table: Groups, rates: list[int]) -> float:
    """Return `hand`'s log utility, from what it could hit after one more card. Favours run extensions."""
    cards, wild_count = filter_naturals(hand), hand.count(WILD)
    total = rates[WILD_TRAIT] * _LEFTOVER_CARD_FACTOR ** compute_leftover(cards, wild_count + 1, table).card_count
    for number, card in _CARD_BY_NUMBER.items():
        total += rates[number] * _LEFTOVER_CARD_FACTOR ** compute_leftover((*cards, card), wild_count, table).card_count
    return log(total)
