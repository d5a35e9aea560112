"""Assigns a tournament's entrants to the tables of its next round."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import islice, pairwise, product
from random import Random

from cogs.events.tournament import MIN_ENTRANTS, WIN_POINTS, Tournament, get_score_key
from games.interface import AnyGame
from sessions.state.stages import SeatingGroup
from sessions.state.table import generate_table_id
from sessions.transitions.lobby_split import compute_table_sizes
from storage.events import EventEntrant

MAX_SWAP_POINT_GAP = WIN_POINTS // 2


def seat_next_round(
    game: AnyGame,
    tournament: Tournament,
    player_ids: Collection[int],
    standings: Iterable[EventEntrant],
    random: Random,
) -> tuple[SeatingGroup, ...]:
    """Group `player_ids` by `standings`, with random tie-breaks and few repeat pairs."""
    entrants = {player_id: EventEntrant(player_id, None, None, 0, 0, 0) for player_id in player_ids}
    entrants |= {entrant.player_id: entrant for entrant in standings}
    if tournament.is_open_for_entry:
        group_sizes = compute_table_sizes(game, len(player_ids))
    else:
        # Entrants who withdraw after missing the cut must not shrink the final.
        player_count = max(len(player_ids), sum(len(group.players) for group in tournament.current_groups))
        group_sizes = [max(MIN_ENTRANTS, min(game.seat_range[-1], math.ceil(player_count / 2)))]
        # With too few `played_ids`, all `player_ids` are kept so that the tournament can still finish.
        played_ids = [player_id for player_id in player_ids if entrants[player_id].has_played]
        player_ids = played_ids if len(played_ids) >= MIN_ENTRANTS else player_ids
    shuffled_ids = random.sample(list(player_ids), len(player_ids))
    ranked_ids = iter(sorted(shuffled_ids, key=lambda player_id: get_score_key(entrants[player_id])))
    tables = [list(islice(ranked_ids, size)) for size in group_sizes]
    points = {player_id: entrants[player_id].points for player_id in player_ids}
    _reduce_repeat_pairs(tables, points, _get_opponents(tournament))
    # Seat 0 can have an advantage, so each table's seat order is shuffled.
    return tuple(SeatingGroup(generate_table_id(), tuple(random.sample(table, len(table)))) for table in tables)


def _get_opponents(tournament: Tournament) -> defaultdict[int, set[int]]:
    """Return each player's previous opponents, by player id."""
    opponents = defaultdict[int, set[int]](set)
    for groups in tournament.dealt:
        for group in groups:
            for player_id in group.players:
                opponents[player_id].update(other_id for other_id in group.players if other_id != player_id)
    return opponents


def _reduce_repeat_pairs(tables: list[list[int]], points: Mapping[int, int], opponents: Mapping[int, set[int]]) -> None:
    """Swap players between adjacent `tables`, in place, while a swap lowers the number of repeat pairs.

    A player is swapped at most once, with one whose `points` differ by at most `MAX_SWAP_POINT_GAP`.
    """
    swapped_ids: set[int] = set()

    def get_repeat_delta(table: list[int], old_id: int, new_id: int) -> int:
        return sum(
            (player_id in opponents[new_id]) - (player_id in opponents[old_id])
            for player_id in table
            if player_id != old_id
        )

    for upper_table, lower_table in pairwise(tables):
        while swaps := [
            (delta, point_gap, upper_index, lower_index)
            for (upper_index, upper_id), (lower_index, lower_id) in product(
                enumerate(upper_table), enumerate(lower_table)
            )
            if swapped_ids.isdisjoint((upper_id, lower_id))
            and (point_gap := points[upper_id] - points[lower_id]) <= MAX_SWAP_POINT_GAP
            and (
                delta := get_repeat_delta(upper_table, upper_id, lower_id)
                + get_repeat_delta(lower_table, lower_id, upper_id)
            )
            < 0
        ]:
            *_, upper_index, lower_index = min(swaps)
            upper_id, lower_id = upper_table[upper_index], lower_table[lower_index]
            upper_table[upper_index], lower_table[lower_index] = lower_id, upper_id
            swapped_ids.update((upper_id, lower_id))
