"""Estimates the expert's probability of completing its phase before the hand ends."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import exp, log
from typing import NamedTuple

from games.phase10.cards import WILD, Card, Cards, filter_naturals
from games.phase10.computers.inference import (
    FIRST_TRAIT_BY_KIND,
    TRAITS_BY_CARD,
    WILD_TRAIT,
    compute_hit_chances,
    estimate_arrival_rates,
    estimate_future_hit_chances,
    get_card_chance,
)
from games.phase10.computers.weights import Weights
from games.phase10.flow import HAND_SIZE
from games.phase10.phases import Phase, Requirement, is_simple_phase
from games.phase10.progress import get_slot_values, pack_counts, sort_strictest_first
from games.phase10.view import View

# These limits bound the cost of one decision, however many targets the phase has.
_MAX_TARGETS = 28
_MAX_VALUES_PER_GROUP, _BEAM_WIDTH = 8, 12

_GroupValues = tuple[tuple[Requirement, int], ...]
_Gaps = tuple[tuple[int, int], ...]


class _Target(NamedTuple):
    """One assignment of numbers and colours to the phase's groups."""

    packed_traits: int
    counts_by_trait: dict[int, int]
    """The number of cards required with each trait."""
    hit_chances: list[float]


def get_end_chance(view: View, weights: Weights) -> int:
    """Return the percentage chance that the hand ends in a given round."""
    return round(weights.end_chance_when_behind if view.table else weights.end_chance)


def evaluate_discards(view: View, hand: Cards, weights: Weights) -> dict[Card, float]:
    """Return, for each natural card, the log utility of `hand` without that card."""
    phase, cards = view.get_phase(view.current), filter_naturals(hand)
    rates, end_chance = estimate_arrival_rates(view, weights), get_end_chance(view, weights)
    wild_count, spare_slots = hand.count(WILD), HAND_SIZE - sum(requirement.size for requirement in phase)
    hit_chances = estimate_future_hit_chances(view, weights)
    table_hit_chances = {card: get_card_chance(hit_chances, card) for card in cards}

    def estimate_chance(missing: dict[int, int]) -> float:
        gaps = tuple(sorted([(rates[trait], count) for trait, count in missing.items() if count]))
        return _compute_completion_chance(gaps, sum(missing.values()) - wild_count, rates[WILD_TRAIT], end_chance)

    totals = dict.fromkeys(cards, 0.0)
    for target in _find_nearest_targets(cards, phase):
        missing, trait_by_card, spare_cards = _assign_cards(cards, target)
        hit_chance_by_card = {
            card: max(table_hit_chances[card], get_card_chance(target.hit_chances, card)) for card in spare_cards
        }
        total_hits, base_chance = sum([hit_chance_by_card[card] for card in spare_cards]), estimate_chance(missing)
        substitutes = {trait: card for card in spare_cards for trait in TRAITS_BY_CARD[card]}
        for card in totals:
            if removed_spare := card if card in hit_chance_by_card else substitutes.get(trait_by_card[card]):
                success, remaining_hits = base_chance, total_hits - hit_chance_by_card[removed_spare]
            else:
                trait = trait_by_card[card]
                success, remaining_hits = estimate_chance({**missing, trait: missing[trait] + 1}), total_hits
            utility = success * exp(weights.later_hit_gain * min(spare_slots, remaining_hits))
            totals[card] += utility**weights.target_exponent
    return {card: log(total) / weights.target_exponent for card, total in totals.items()}


def _assign_cards(cards: Cards, target: _Target) -> tuple[dict[int, int], dict[Card, int], list[Card]]:
    """Return `target`'s missing trait counts, the trait that each used card supplies, and the rest."""
    missing, trait_by_card, spare_cards = dict(target.counts_by_trait), {}, []
    for card in cards:
        for trait in TRAITS_BY_CARD[card]:
            if missing.get(trait):
                missing[trait] -= 1
                trait_by_card[card] = trait
                break
        else:
            spare_cards.append(card)
    return missing, trait_by_card, spare_cards


@lru_cache(maxsize=1 << 16)
def _compute_completion_chance(gaps: _Gaps, missing_count: int, wild_rate: int, end_chance: int) -> float:
    """Return the probability that `missing_count` useful cards arrive before the hand ends.

    `gaps` has an (arrival rate, cards needed) pair for each missing trait.
    """
    if missing_count <= 0:
        return 1.0
    success = wild_rate * _compute_completion_chance(gaps, missing_count - 1, wild_rate, end_chance)
    total_rate = wild_rate + end_chance
    for index, (rate, count) in enumerate(gaps):
        # Each copy that arrives leaves fewer in the deck, so the rate falls.
        reduced_gap = ((rate * 5 // 6, count - 1),) if count > 1 else ()
        next_gaps = tuple(sorted(gaps[:index] + reduced_gap + gaps[index + 1 :]))
        success += rate * _compute_completion_chance(next_gaps, missing_count - 1, wild_rate, end_chance)
        total_rate += rate
    return success / total_rate


def _find_nearest_targets(cards: Cards, phase: Phase) -> Iterable[_Target]:
    packed_hand = pack_counts([trait for card in cards for trait in TRAITS_BY_CARD[card]])
    if is_simple_phase(phase):
        targets = _list_all_targets(phase)
        usable_counts = [(packed_hand & target.packed_traits).bit_count() for target in targets]
    else:
        targets = _search_targets(cards, packed_hand, phase)
        usable_counts = [len(cards) - len(_assign_cards(cards, target)[2]) for target in targets]
    nearest = sorted(range(len(targets)), key=usable_counts.__getitem__, reverse=True)[:_MAX_TARGETS]
    return [targets[index] for index in nearest if usable_counts[index] >= usable_counts[nearest[0]] - 1]


def _search_targets(cards: Cards, packed_hand: int, phase: Phase) -> tuple[_Target, ...]:
    """Find targets by beam search, one group at a time, for a phase with too many to enumerate."""

    def count_usable(groups: _GroupValues) -> int:
        return len(cards) - len(_assign_cards(cards, _Target(0, Counter(_list_traits(groups)), []))[2])

    beam: list[_GroupValues] = [()]
    for requirement in sort_strictest_first(phase):
        ranked_values = sorted(
            requirement.values,
            key=lambda value: -(packed_hand & pack_counts(_list_traits([(requirement, value)]))).bit_count(),
        )
        candidates = {
            pack_counts(_list_traits(extended := (*groups, (requirement, value)))): extended
            for groups in beam
            for value in ranked_values[:_MAX_VALUES_PER_GROUP]
        }
        beam = sorted(candidates.values(), key=count_usable, reverse=True)[:_BEAM_WIDTH]
    return tuple(map(_build_target, beam))


@lru_cache(maxsize=64)
def _list_all_targets(phase: Phase) -> tuple[_Target, ...]:
    targets: dict[int, _Target] = {}
    for values in product(*(requirement.values for requirement in phase)):
        target = _build_target(tuple(zip(phase, values, strict=True)))
        targets.setdefault(target.packed_traits, target)
    # Reversed so that ties favour high numbers, which players discard more often.
    return tuple(reversed(targets.values()))


def _build_target(groups: _GroupValues) -> _Target:
    traits = _list_traits(groups)
    hit_chances = compute_hit_chances((requirement.kind, value, requirement.size) for requirement, value in groups)
    return _Target(pack_counts(traits), dict(Counter(traits)), hit_chances)


def _list_traits(groups: Iterable[tuple[Requirement, int]]) -> list[int]:
    return [
        FIRST_TRAIT_BY_KIND[requirement.kind] + slot
        for requirement, value in groups
        for slot in get_slot_values(requirement, value)
    ]
