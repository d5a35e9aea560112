"""`group_hand`, checked against a brute-force count of the missing cards."""

from collections import Counter
from itertools import chain, product
from random import Random

import pytest
from msgspec.structs import replace

from games.phase10.actions import Discard, Draw, Take
from games.phase10.cards import DECK
from games.phase10.game import GAME
from games.phase10.grouping import group_hand
from games.phase10.phases import STANDARD_PHASES
from games.phase10.rules import HOUSE_RULES, OFFICIAL_RULES
from testkit.phases import generate_random_phase
from tests.games.phase10 import oracle
from tests.games.phase10.builders import FILLER_HAND, apply_actions, build_state, deal_hand, parse_phase

GROUP_VALUES = range(64)


def build_phase_state(hand, phase, rules=HOUSE_RULES, **changes):
    return build_state(hand, FILLER_HAND, rules=replace(rules, phases=(phase, phase)), **changes)


def get_grouping(state):
    return group_hand(GAME.get_view(state, 0), 0)


def format_grouping(state):
    groups, spare_cards = get_grouping(state)
    return " + ".join(" ".join(card or "?" for card in slots) for slots in groups) + " | " + " ".join(spare_cards)


def count_gaps(grouping):
    return sum(slots.count(None) for slots in grouping.groups)


def count_min_gaps(hand, phase):
    """Return the fewest missing cards for a `phase` of sets and runs."""
    held_counts = Counter(int(card[1:]) for card in hand if card not in "WS")
    options = [
        [[low] * need.size for low in range(1, 13)]
        if need.kind == "S"
        else [list(range(low, low + need.size)) for low in range(1, 14 - need.size)]
        for need in phase
    ]
    gap_counts = ((Counter(chain(*numbers)) - held_counts).total() for numbers in product(*options))
    return max(0, min(gap_counts) - hand.count("W"))


@pytest.mark.parametrize(
    ("notation", "hand", "expected"),
    [
        ("S3+S3", "R4 B4 R9 B9 G9 Y1 S", "R9 B9 G9 + R4 B4 ? | Y1 S"),
        ("S3+R4", "R9 B9 R3 B4 G6 Y12 W", "R9 B9 W + R3 B4 ? G6 | Y12"),
        ("R4+S3", "R5 B5 G5 Y5 R6 R8 B12", "Y5 R6 ? R8 + R5 B5 G5 | B12"),
        ("C7", "R1 R5 R9 R12 B2 B3 W", "R1 R5 R9 R12 W ? ? | B2 B3"),
        ("K4", "R1 B2 G3 Y4 G5 G6", "G3 ? G5 G6 | R1 B2 Y4"),
        ("E5", "R1 B3 G7 Y9 R2 B4", "R1 B3 G7 Y9 ? | R2 B4"),
        ("F4", "R1 B3 G7 Y2 Y4 Y8 Y9", "Y2 Y4 Y8 ? | R1 B3 G7 Y9"),
        ("S3+S3", "R4 B4 W R9 B9 G9 Y1", "R4 B4 W + R9 B9 G9 | Y1"),
    ],
)
def test_group_hand_for_each_kind_returns_groups_gaps_and_spares(notation, hand, expected):
    assert format_grouping(build_phase_state(hand, parse_phase(notation))) == expected


def test_group_hand_with_natural_required_per_group_leaves_gap_for_it():
    state = build_phase_state("R9 W W W W W", parse_phase("S3+S3"), OFFICIAL_RULES)
    assert format_grouping(state) == "R9 W W + W W ? | W"


def test_group_hand_with_random_phase_returns_valid_partition():
    random = Random(1)
    for _ in range(150):
        phase, hand = generate_random_phase(random), random.sample(DECK, 11)
        state = build_phase_state(" ".join(hand), phase, random.choice([HOUSE_RULES, OFFICIAL_RULES]))
        grouping = get_grouping(state)
        grouped_cards = [card for slots in grouping.groups for card in slots if card]
        assert sorted([*grouped_cards, *grouping.spare_cards]) == sorted(hand)
        for need, slots in zip(phase, grouping.groups, strict=True):
            cards = [card or "W" for card in slots]
            assert len(cards) == need.size and any(oracle.is_group(need.kind, value, cards) for value in GROUP_VALUES)


@pytest.mark.parametrize("phase", [phase for phase in STANDARD_PHASES if phase[0].kind != "C"])
def test_group_hand_over_turns_is_optimal_and_changes_only_to_improve(phase):
    random = Random(2)
    for _ in range(4):
        state = build_phase_state(" ".join(random.sample(DECK, 10)), phase, stage="draw")
        state = replace(state, deck=tuple(random.sample(state.deck, 12)))
        while state.deck and count_gaps(before := get_grouping(state)):
            state = apply_actions(state, Draw())
            after = get_grouping(state)
            assert count_gaps(after) == count_min_gaps(state.hands[0], phase)
            if count_gaps(after) == count_gaps(before):
                assert after.groups == before.groups
            card = random.choice(after.spare_cards)
            state = replace(apply_actions(state, Discard(card, 1 if card == "S" else None)), current=0)
            assert not count_gaps(after) or get_grouping(state).groups == after.groups


def test_group_hand_after_discarding_needed_card_regroups():
    state = build_phase_state("R9 B9 R7 B7 R2", parse_phase("S3+S3"), stage="draw", discards="B2")
    assert format_grouping(apply_actions(state, Take(), Discard("R7"))) == "R2 B2 ? + R9 B9 ? | B7"


def test_group_hand_after_many_turns_does_not_exceed_recursion_limit():
    state = build_phase_state("R9 B9 R7", parse_phase("S3+S3"), stage="draw", draws=((0, "Y1"),) * 620)
    state = replace(state, seats=(replace(state.seats[0], discarded=("Y1",) * 620), state.seats[1]))
    assert format_grouping(state) == "R9 B9 ? + R7 ? ? | "


def test_view_draws_are_private_and_cleared_by_deal():
    state = apply_actions(build_state(FILLER_HAND, FILLER_HAND, stage="draw", deck=("G2",)), Draw())
    assert [GAME.get_view(state, seat).draws for seat in (0, 1, None)] == [("G2",), (), ()]
    assert GAME.get_view(deal_hand(state), 0).draws == ()
