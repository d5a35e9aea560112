"""Unit tests of tournament seating and points."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random
from statistics import fmean

import pytest

from cogs.events import tournament as rules
from cogs.events.seating import seat_next_round
from cogs.events.tournament import Tournament
from games.uno.game import GAME
from sessions.state.stages import SeatingGroup
from sessions.state.table import TableOptions
from storage.events import SeatFinish
from storage.player_store import Player


def build_players(count):
    return {player_id: Player(player_id, player_id, f"Guest{player_id}") for player_id in range(1, count + 1)}


def compute_standings(*tables, final=(), struck=()):
    """Return sorted entrants. Each of `tables` lists player ids, best first; a tuple is a tie."""
    groups, finishes = [], []
    for index, table in enumerate([*tables, *([final] if final else [])]):
        tiers = [tier if isinstance(tier, tuple) else (tier,) for tier in table]
        groups.append((SeatingGroup(str(index), sum(tiers, ())),))
        for tier_index, tier in enumerate(tiers):
            place = 1 + sum(map(len, tiers[:tier_index]))
            finishes += [SeatFinish(str(index), player_id, place, False, index in struck) for player_id in tier]
    tournament = Tournament(len(tables), TableOptions(None), dealt=tuple(groups))
    seated_players = {
        player_id: player
        for player_id, player in build_players(30).items()
        if player_id in tournament.seated_player_ids
    }
    return sorted(rules.compute_entrants(tournament, finishes, seated_players), key=rules.get_rank_key)


@pytest.mark.parametrize(
    ("table", "expected_points"),
    [
        ([1, 2], [60, 0]),
        ([1, 2, 3], [60, 30, 0]),
        ([1, 2, 3, 4, 5, 6], [60, 48, 36, 24, 12, 0]),
        ([1, 2, (3, 4)], [60, 40, 10, 10]),
        ([(1, 2, 3, 4)], [30] * 4),
    ],
)
def test_points_for_first_and_last_are_same_at_any_table_size(table, expected_points):
    assert [entrant.points for entrant in compute_standings(table)] == expected_points


def test_standings_break_ties_by_wins_then_opponent_points():
    ranked = compute_standings([1, 2, 3], [4, 2, 5], [6, 7, 1], [3, 8, 9], [4, 10, 11])
    # 2 has no win. The opponents of 1, 6 and 3 average 52.5, 45 and 37.5 points.
    assert [entrant.player_id for entrant in ranked if entrant.points == 60] == [1, 6, 3, 2]


def test_standings_follow_final_unless_struck():
    assert [entrant.player_id for entrant in compute_standings([1, 2, 3, 4], final=[2, 1])] == [2, 1, 3, 4]
    assert [entrant.player_id for entrant in compute_standings([1, 2, 3, 4], final=[2, 1], struck=[1])] == [1, 2, 3, 4]


@pytest.mark.parametrize(("entrant_count", "finalist_count"), [(2, 2), (5, 3), (7, 4), (11, 6), (120, 6)])
def test_final_seats_top_six_or_top_half(entrant_count, finalist_count):
    [final] = seat_next_round(
        GAME, Tournament(1, TableOptions(None), dealt=((),)), build_players(entrant_count), [], Random(0)
    )
    assert len(final.players) == finalist_count


def test_seating_of_equal_players_is_unbiased_by_join_order():
    """The first seat of each table gets a strength bonus, to model a first-mover advantage."""
    rounds, random, players, champions = 1, Random(1), build_players(7), Counter()
    for _ in range(10_000):
        tournament, finishes, ranked = Tournament(rounds, TableOptions(None)), [], []
        for _ in range(rounds + 1):
            tournament.dealt += (groups := seat_next_round(GAME, tournament, players, ranked, random),)
            for group in groups:
                strengths = {
                    player_id: random.random() - 0.1 * (seat == 0) for seat, player_id in enumerate(group.players)
                }
                finishes += [
                    SeatFinish(group.table_id, player_id, place, False, False)
                    for place, player_id in enumerate(sorted(strengths, key=strengths.get), 1)
                ]
            ranked = rules.compute_entrants(tournament, finishes, players)
        champions[min(ranked, key=rules.get_rank_key).player_id] += 1
    assert all(1200 <= champions[player_id] <= 1700 for player_id in players)


def simulate_rounds(entrant_count, round_count, seed):
    """Play rounds with random places. Return the last one's repeat pair count and its tables' points."""
    random, entrants = Random(seed), build_players(entrant_count)
    tournament, finishes, earlier_pairs = Tournament(round_count, TableOptions(None)), [], set()
    for _ in range(round_count):
        standings = rules.compute_entrants(tournament, finishes, entrants)
        tournament.dealt += (groups := seat_next_round(GAME, tournament, entrants, standings, random),)
        assert sorted(player_id for group in groups for player_id in group.players) == list(entrants)
        pairs = {pair for group in groups for pair in combinations(sorted(group.players), 2)}
        repeat_count, earlier_pairs = len(pairs & earlier_pairs), earlier_pairs | pairs
        finishes += [
            SeatFinish(group.table_id, player_id, place, False, False)
            for group in groups
            for place, player_id in enumerate(random.sample(group.players, len(group.players)), 1)
        ]
    points = {entrant.player_id: entrant.points for entrant in standings}
    return repeat_count, [[points[player_id] for player_id in group.players] for group in groups]


def test_seating_of_16_entrants_in_round_3_repeats_under_15_of_35_pairs():
    """docs/game-nights.md quotes this mean. Seating by standing alone gives 21.0."""
    assert fmean(simulate_rounds(16, 3, seed)[0] for seed in range(200)) < 15


@pytest.mark.parametrize(("entrant_count", "round_count"), [(16, 3), (120, 2), (120, 9)])
def test_seating_with_swaps_keeps_players_within_30_points_of_table(entrant_count, round_count):
    for seed in range(10):
        _, tables = simulate_rounds(entrant_count, round_count, seed)
        sorted_points = sorted((points for table in tables for points in table), reverse=True)
        for table in tables:
            expected_points, sorted_points = sorted_points[: len(table)], sorted_points[len(table) :]
            assert expected_points[-1] - 30 <= min(table) and max(table) <= expected_points[0] + 30
        assert all(fmean(upper) >= fmean(lower) for upper, lower in pairwise(tables[:: len(tables) // 2]))
