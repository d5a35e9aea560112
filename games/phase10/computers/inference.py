"""Infers from the visible cards which cards can still be drawn, and which an opponent needs."""

from collections import Counter
from collections.abc import Iterable

from games.phase10.cards import DECK, MAX_NUMBER, NUMBER_BY_CARD, NUMBERS, WILD, Card
from games.phase10.computers.weights import Weights
from games.phase10.groups import Group, flatten_groups
from games.phase10.phases import (
    CARD_VALUES_BY_KIND,
    COLOUR_EVEN_OR_ODD,
    COLOUR_RUN,
    COLOUR_STRIDE,
    EVEN_OR_ODD,
    ONE_COLOUR,
    RUN,
    RUN_KINDS,
    SET,
    GroupKind,
)
from games.phase10.view import View

# A trait is a property that makes a card useful: being Wild, or its value in some kind of group. The lists in
# this module are indexed by trait. FIRST_TRAIT_BY_KIND gives each kind's offset. Sets and runs share their
# traits, which are the numbers.
WILD_TRAIT = 0
FIRST_COLOUR_TRAIT = MAX_NUMBER + 1
FIRST_TRAIT_BY_KIND: dict[GroupKind, int] = {
    COLOUR_RUN: 19,
    SET: 0,
    RUN: 0,
    COLOUR_EVEN_OR_ODD: 80,
    ONE_COLOUR: FIRST_COLOUR_TRAIT,
    EVEN_OR_ODD: 17,
}
_CARD_TRAITS_BY_KIND = {
    kind: {card: first + CARD_VALUES_BY_KIND[kind][card] for card in NUMBER_BY_CARD}
    for kind, first in FIRST_TRAIT_BY_KIND.items()
}
TRAITS_BY_CARD = {
    card: tuple(dict.fromkeys(traits[card] for traits in _CARD_TRAITS_BY_KIND.values())) for card in NUMBER_BY_CARD
}
"""The traits of each natural card, rarest first."""
TRAITS = range(1 + max(map(max, TRAITS_BY_CARD.values())))

# The chance that a card can eventually be hit on a run, indexed by the gap between them.
_HIT_CHANCE_BY_GAP = (1.0, 0.4, 0.15)
# Above this chance of taking a trait, an opponent is assumed to collect it and to hold some unseen copies.
_COLLECTING_THRESHOLD = 0.5
_UNHELD_FRACTION = 0.65


def _count_traits(cards: Iterable[Card]) -> list[int]:
    trait_counts = [0] * len(TRAITS)
    for card in cards:
        if card == WILD:
            trait_counts[WILD_TRAIT] += 1
        for trait in TRAITS_BY_CARD.get(card, ()):
            trait_counts[trait] += 1
    return trait_counts


_DECK_TRAIT_COUNTS = _count_traits(DECK)


def estimate_arrival_rates(view: View, weights: Weights) -> list[int]:
    """Return, by trait, the percentage chance per turn that such a card is available to this seat."""
    seen_cards = [*view.hand, *flatten_groups(view.table), *(view.discards if view.deck_size else ())]
    opponents = [seat for seat in view.active_seats if seat != view.current]
    for seat in opponents:
        seen_cards += view.seats[seat].taken
    percent_per_card = 100 / (len(DECK) - len(seen_cards))
    take_chances = estimate_take_chances(view, max(opponents, key=lambda seat: (seat - view.current) % len(view.seats)))
    collected_traits = _infer_collected_traits(view)
    rates, trait_counts = [0] * len(TRAITS), _count_traits(seen_cards)
    kinds = {SET, *(requirement.kind for requirement in view.get_phase(view.current))}
    for trait in {WILD_TRAIT}.union(*(_CARD_TRAITS_BY_KIND[kind].values() for kind in kinds)):
        supply = 0.0 if trait == WILD_TRAIT else weights.discard_supply * (1 - take_chances[trait])
        unseen_count: float = _DECK_TRAIT_COUNTS[trait] - trait_counts[trait]
        if trait in NUMBERS:
            unseen_count *= _UNHELD_FRACTION if trait in collected_traits else 1
            supply *= (1 + weights.high_number_bias) ** (2 * trait / FIRST_COLOUR_TRAIT - 1)
        rates[trait] = round(unseen_count * percent_per_card * (1 + supply))
    # Even if every Wild is visible, a reshuffle may return one to the deck.
    rates[WILD_TRAIT] = max(1, rates[WILD_TRAIT])
    return rates


def compute_hit_chances(groups: Iterable[tuple[GroupKind, int, int]]) -> list[float]:
    """Return, by trait, the chance of hitting such a card on `groups`, each a (kind, value, size)."""
    chances = [0.0] * len(TRAITS)
    for kind, value, size in groups:
        if kind not in RUN_KINDS:
            chances[FIRST_TRAIT_BY_KIND[kind] + value] = 1.0
            continue
        for gap, chance in enumerate(_HIT_CHANCE_BY_GAP):
            for offset in (-1 - gap, size + gap):
                if value % COLOUR_STRIDE + offset in NUMBERS:
                    trait = FIRST_TRAIT_BY_KIND[kind] + value + offset
                    chances[trait] = max(chance, chances[trait])
    return chances


def compute_table_hit_chances(table: Iterable[Group]) -> list[float]:
    return compute_hit_chances((group.kind, group.value, len(group.cards)) for group in table)


def estimate_take_chances(view: View, seat: int) -> list[float]:
    """Estimate, by trait, the chance that `seat` would take such a card from the discard pile."""
    player = view.seats[seat]
    if player.down:
        return [chance if chance == 1 else chance / 3 for chance in compute_table_hit_chances(view.table)]
    kinds = Counter(requirement.kind for requirement in view.get_phase(seat))
    taken_counts, rejected_counts = _count_traits(player.taken), _count_traits(player.passed + player.discarded)
    chances = [0.0] * len(TRAITS)
    if kinds[SET] or kinds[RUN]:
        unknown_set_count = max(0, kinds[SET] - sum(map(bool, taken_counts[1:FIRST_COLOUR_TRAIT])))
        for number in NUMBERS:
            if taken_counts[number]:
                # A set can use another card of this number, but a run cannot.
                chances[number] = 0.01 if not kinds[SET] else 0.4 if kinds[RUN] else 0.8
            else:
                rejection_factor = 0.08 if rejected_counts[number] else 1
                chances[number] = _estimate_number_take_chance(number, kinds, unknown_set_count) * rejection_factor
    for kind in kinds.keys() - {SET, RUN}:
        # For a colour run only the colour is inferred, and about half of that colour's cards would fit.
        traits = sorted(set(_CARD_TRAITS_BY_KIND[ONE_COLOUR if kind == COLOUR_RUN else kind].values()))
        weights = [8.0 ** taken_counts[trait] * 0.3 ** rejected_counts[trait] for trait in traits]
        for trait, weight in zip(traits, weights, strict=True):
            chances[trait] = max(chances[trait], weight / sum(weights) / (2 if kind == COLOUR_RUN else 1))
    return chances


def _estimate_number_take_chance(number: int, kinds: Counter[GroupKind], unknown_set_count: int) -> float:
    """Estimate the chance that a player takes `number`, if they have not taken or declined it before."""
    set_chance = (0.03, 0.22, 0.3)[min(2, unknown_set_count)] if kinds[SET] else 0.0
    # The middle numbers are in most runs.
    run_chance = min(0.45, 0.085 * min(number, FIRST_COLOUR_TRAIT - number)) if kinds[RUN] else 0.0
    return (set_chance + run_chance) * (0.55 if kinds[SET] and kinds[RUN] else 1)


def estimate_future_hit_chances(view: View, weights: Weights) -> list[float]:
    """Return the table's hit chances, including the groups that opponents appear to collect."""
    chances = compute_table_hit_chances(view.table)
    for trait in _infer_collected_traits(view):
        chances[trait] = max(chances[trait], min(1, weights.opponent_group_weight))
    return chances


def _infer_collected_traits(view: View) -> set[int]:
    """Return the traits that opponents who have not laid down appear to collect."""
    collecting_seats = [seat for seat in view.active_seats if view.seats[seat].taken and not view.seats[seat].down]
    return {
        trait
        for seat in collecting_seats
        if seat != view.current
        for trait, chance in enumerate(estimate_take_chances(view, seat))
        if chance > _COLLECTING_THRESHOLD
    }


def get_card_chance(chances: list[float], card: Card) -> float:
    return max([chances[trait] for trait in TRAITS_BY_CARD[card]])
