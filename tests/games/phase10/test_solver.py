from random import Random

import pytest

from games.phase10.cards import DECK, NUMBER_BY_CARD, parse_cards, sort_cards
from games.phase10.groups import flatten_groups
from games.phase10.hitting import plan_hits
from games.phase10.phases import STANDARD_PHASES, format_notation
from games.phase10.solver import (
    can_lay_down,
    count_missing_cards,
    find_best_lay_down,
    lay_downs,
    list_suggested_lay_downs,
)
from tests.games.phase10 import oracle
from tests.games.phase10.builders import parse_groups, parse_phase

PHASES = [
    *STANDARD_PHASES,
    *map(parse_phase, ["R4+S3", "R3+R3", "C4+S3", "R4+C3", "C4+C4", "S2+S2+R3", "K5", "E8", "F5", "K3+S3"]),
]
COMPLEX_PHASES = [*map(parse_phase, ["E4+R4", "F3+K3+S3", "S2+R3+S2+C3", "K2+S2+F2+R2+S2"])]
NON_WILD_CARDS = [card for card in DECK if card != "W"]


def generate_wild_heavy_hand(random, size=11):
    wild_count = random.randint(2, 8)
    low = random.randint(1, 9)
    # A narrow number range gives the pairs and shared numbers that make groups compete for cards.
    pool = random.choice(
        [NON_WILD_CARDS, [card for card in NON_WILD_CARDS if low <= NUMBER_BY_CARD.get(card, low) < low + 4]]
    )
    return sort_cards([*random.sample(pool, size - wild_count), *["W"] * wild_count])


def generate_table(random, max_groups):
    def generate_group():
        kind = random.choice("SRRRCKKEF")
        size = random.randint(4, 10) if kind in "RK" else 3
        return f"{kind}{random.choice(parse_phase(f'{kind}{size}')[0].values)}: {'W ' * size}"

    return parse_groups(",".join(generate_group() for _ in range(random.randint(1, max_groups))))


def find_remainder(hand, table, lay_down):
    return oracle.find_min_remainder(
        oracle.remove_cards(hand, flatten_groups(lay_down)), oracle.normalize_groups(table + lay_down)
    )


@pytest.mark.parametrize("natural_in", ["group", "phase"])
@pytest.mark.parametrize("needs", PHASES, ids=format_notation)
def test_lay_downs_match_brute_force_without_duplicates(needs, natural_in):
    random = Random(format_notation(needs))
    for _ in range(12):
        hand = generate_wild_heavy_hand(random)
        expected = oracle.find_minimal_lay_downs(hand, needs, natural_in)
        assert sorted(map(oracle.normalize_groups, lay_downs(hand, needs, natural_in))) == sorted(expected), hand
        assert can_lay_down(hand, needs, natural_in) == bool(expected), hand


@pytest.mark.parametrize("needs", PHASES, ids=format_notation)
def test_best_lay_down_minimizes_cards_then_points(needs):
    random = Random(format_notation(needs))
    for _ in range(6):
        hand, table = generate_wild_heavy_hand(random), generate_table(random, 2)
        ranked = list(lay_downs(hand, needs, table=table))
        best = find_best_lay_down(hand, needs, "group", table)
        assert (best is None) == (not ranked)
        if ranked:
            remainder = [find_remainder(hand, table, candidate) for candidate in ranked]
            assert remainder == sorted(remainder), (hand, table)
            assert find_remainder(hand, table, best) == remainder[0], (hand, table)
            assert find_remainder(hand, table, list_suggested_lay_downs(hand, needs, "group", table)[0]) == remainder[0]


@pytest.mark.parametrize("natural_in", ["group", "phase"])
@pytest.mark.parametrize("needs", COMPLEX_PHASES, ids=format_notation)
def test_lay_downs_of_complex_phases_match_brute_force(needs, natural_in):
    random = Random(format_notation(needs))
    for wild_count in (0, 1, 1, 2, 2):
        hand = sort_cards([*random.sample(NON_WILD_CARDS, 11 - wild_count), *["W"] * wild_count])
        expected = oracle.find_minimal_lay_downs(hand, needs, natural_in)
        assert sorted(map(oracle.normalize_groups, lay_downs(hand, needs, natural_in))) == sorted(expected), hand
        best = find_best_lay_down(hand, needs, natural_in, ())
        assert can_lay_down(hand, needs, natural_in) == bool(expected) == bool(best), hand
        assert not best or (
            [group.kind for group in best] == [need.kind for need in needs]
            and oracle.normalize_groups(best) in expected
        )


def test_best_lay_down_tie_prefers_fewer_wilds():
    assert find_best_lay_down(parse_cards("R3 B3 G3 W Y9"), parse_phase("S3"), "group", ()) == parse_groups(
        "S3: R3 B3 G3"
    )


def test_best_lay_down_keeps_card_matching_colour_group():
    best = find_best_lay_down(parse_cards("R3 B3 G4 Y5"), parse_phase("R3"), "group", parse_groups("C1: W W W"))
    assert best == parse_groups("R3: R3 G4 Y5")


@pytest.mark.parametrize(
    "needs",
    [*map(parse_phase, ["S3+R4", "S4+S4", "R7", "C7", "C4+S3", "K5", "E4+F3", "S2+K3+R2"])],
    ids=format_notation,
)
def test_missing_count_equals_wilds_needed_for_phase(needs):
    random = Random(3)
    for _ in range(5):
        hand = tuple(random.sample(DECK, 7))
        wilds_needed = next(n for n in range(9) if oracle.find_minimal_lay_downs(hand + ("W",) * n, needs, "group"))
        assert count_missing_cards(hand, needs, "group") == wilds_needed, hand


def test_missing_count_with_only_wilds_counts_naturals():
    hand = parse_cards("W W W W W W S S S S")
    assert [count_missing_cards(hand, parse_phase("S3+S3"), natural_in) for natural_in in ("phase", "group")] == [1, 2]


@pytest.mark.parametrize("keep_one", [False, True])
def test_hit_all_sheds_as_many_cards_as_brute_force(keep_one):
    random = Random(7)
    for _ in range(400):
        hand = sort_cards([*random.sample(NON_WILD_CARDS, random.randint(1, 4)), *["W"] * random.randint(0, 2)])
        table = generate_table(random, 3)
        laid_groups = [(group.kind, group.value, group.cards) for group in table]
        count, points = oracle.find_min_remainder(hand, laid_groups, keep_one)
        remainder = hand
        for placement in plan_hits(hand, table, keep_discard=keep_one):
            laid_groups[placement.group] = oracle.apply_hit(laid_groups[placement.group], placement.card, placement.low)
            remainder = oracle.remove_cards(remainder, [placement.card])
        assert all(laid_groups)
        assert len(remainder) == count, (hand, table)
        assert oracle.sum_points(remainder) == points or (keep_one and count == 1), (hand, table)


def test_hit_all_extends_run_through_wild_and_set_card():
    plan = plan_hits(parse_cards("R7 R8 R10 W"), parse_groups("S7: W W W, R3: W W W W"), keep_discard=False)
    assert [(placement.card, placement.group) for placement in plan] == [("R7", 1), ("R8", 1), ("W", 1), ("R10", 1)]
