"""A brute-force implementation of the group rules, which shares no logic with the engine."""

from functools import cache
from itertools import combinations, product


def sum_points(cards):
    return sum(25 if card in "WS" else 5 if int(card[1:]) < 10 else 10 for card in cards)


def remove_cards(hand, cards):
    remaining = list(hand)
    for card in cards:
        remaining.remove(card)
    return tuple(remaining)


def is_group(kind, value, cards):
    if "S" in cards:
        return False
    natural_cards = [(index, card) for index, card in enumerate(cards) if card != "W"]
    if kind == "S":
        return 1 <= value <= 12 and all(int(card[1:]) == value for _, card in natural_cards)
    if kind == "C":
        return 0 <= value < 4 and all(card[0] == "RBGY"[value] for _, card in natural_cards)
    colour, number = divmod(value, 16)
    if not (
        0 <= colour < 4 and all(card[0] == "RBGY"[colour] for _, card in natural_cards) if kind in "KF" else colour == 0
    ):
        return False
    if kind in "EF":
        return number < 2 and all(int(card[1:]) % 2 == number for _, card in natural_cards)
    return 1 <= number <= 13 - len(cards) and all(int(card[1:]) == number + index for index, card in natural_cards)


def has_naturals(groups, natural_in):
    has_natural_flags = [set(cards) != {"W"} for _, _, cards in groups]
    return all(has_natural_flags) if natural_in == "group" else any(has_natural_flags)


def normalize_groups(groups):
    """Convert `groups` to sorted (kind, value, cards) tuples. Only runs keep their card order."""
    return tuple(
        sorted(
            (group.kind, group.value, group.cards if group.kind in "RK" else tuple(sorted(group.cards)))
            for group in groups
        )
    )


@cache
def _list_interpretations(kind, cards):
    interpretations = []
    for value in range(64):
        ordered = cards
        if kind in "RK":
            card_by_number = {int(card[1:]): card for card in cards if card not in "WS"}
            ordered = tuple(card_by_number.get(value % 16 + index, "W") for index in range(len(cards)))
        if sorted(ordered) == sorted(cards) and is_group(kind, value, ordered):
            interpretations.append((kind, value, ordered))
    return interpretations


def _iter_partitions(hand, phase):
    if not phase:
        yield ()
        return
    for cards in set(combinations(sorted(hand), phase[0].size)):
        if interpretations := _list_interpretations(phase[0].kind, cards):
            for group, other_groups in product(interpretations, _iter_partitions(remove_cards(hand, cards), phase[1:])):
                yield (group, *other_groups)


def find_minimal_lay_downs(hand, phase, natural_in):
    return {tuple(sorted(groups)) for groups in _iter_partitions(hand, phase) if has_naturals(groups, natural_in)}


def apply_hit(group, card, low):
    kind, value, cards = group
    extended_group = (kind, value - 1, (card, *cards)) if low else (kind, value, (*cards, card))
    return extended_group if is_group(*extended_group) and (kind in "RK" or not low) else None


def find_min_remainder(hand, groups, keep_count=0):
    """Return the minimum (card count, points) that any sequence of single hits leaves in `hand`."""
    # A group's cards do not affect which hits it accepts, so wilds replace them for the cache.
    wild_groups = [(kind, value, ("W",) * (len(cards) if kind in "RK" else 1)) for kind, value, cards in groups]
    return _find_min_remainder(tuple(sorted(hand)), tuple(sorted(wild_groups)), keep_count)


@cache
def _find_min_remainder(hand, groups, keep_count):
    best = len(hand), sum_points(hand)
    if len(hand) > keep_count:
        for card, index, low in product(set(hand), range(len(groups)), (False, True)):
            if extended_group := apply_hit(groups[index], card, low):
                best = min(
                    best,
                    find_min_remainder(
                        remove_cards(hand, [card]), (*groups[:index], extended_group, *groups[index + 1 :]), keep_count
                    ),
                )
    return best
