"""A tournament's stored state, entry rules and scoring."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Self

import msgspec

from games.interface import AnyGame
from sessions.state.mutable_struct import MutableStruct
from sessions.state.stages import SeatingGroup
from sessions.state.table import Table, TableOptions, TableThread, generate_table_id
from storage.events import Event, EventEntrant, SeatFinish
from storage.player_store import Player

MAX_ROUNDS = 9
MAX_ENTRANTS = 120
_ENTRY_PERIOD_SECONDS = 7 * 24 * 3600
MIN_ENTRANTS = 2
WIN_POINTS = 60
"""The points for a win. At a table of two to six, every other place then scores an integer."""


class Tournament(MutableStruct):
    rounds: int
    """The number of rounds before the final."""
    terms: TableOptions
    entered: tuple[int, ...] = ()
    """The ids of the next round's players, in joining order."""
    rejoined: tuple[int, ...] = ()
    """The ids of the players who tapped `Join` during this round, and are not dropped for absence."""
    dealt: tuple[tuple[SeatingGroup, ...], ...] = ()
    """The groups of each round, including the final. They are saved before their tables are created."""
    seated: int = 0
    """The number of rounds in `dealt` whose tables have all been created."""
    finished: int = 0
    """The number of rounds in `dealt` that have ended and had their absent players withdrawn."""
    threads: tuple[TableThread, ...] = ()
    """The thread for each table index, reused in every round."""
    waits_until: float | None = None
    """The time of the next attempt, if a table has no available channel."""
    final_was_void: bool = False
    """True once a final has ended without a human winner, so that it must be replayed."""
    removed: tuple[int, ...] = ()
    """The ids of the players whom an organiser has removed. `Join` refuses them."""
    vacated_seats: tuple[tuple[str, int], ...] = ()
    """The table id and player id of each departure that has been applied to `entered`."""

    @classmethod
    def decode(cls, game: AnyGame, data: bytes) -> Self:
        tournament = msgspec.json.decode(data, type=cls)
        tournament.terms.rules = msgspec.convert(tournament.terms.rules, game.rules_type)
        return tournament

    def reset_tables(self, table_ids: Collection[str]) -> None:
        """Replace `table_ids` in the current round with new ids, so that those tables are recreated."""
        groups = (
            SeatingGroup(generate_table_id(), group.players) if group.table_id in table_ids else group
            for group in self.current_groups
        )
        self.dealt, self.seated = (*self.dealt[:-1], tuple(groups)), self.finished

    def withdraw_players(self, player_ids: Collection[int]) -> None:
        self.entered = tuple(player_id for player_id in self.entered if player_id not in player_ids)

    def apply_departures(self, table: Table) -> None:
        """Withdraw the players who left `table`. Each departure applies once, so a later `Join` persists."""
        for seat in table.human_seats.values():
            if seat.exit and (table.id, seat.player_id) not in self.vacated_seats:
                self.vacated_seats += ((table.id, seat.player_id),)
                self.withdraw_players([seat.player_id])

    def is_eligible(self, player_id: int) -> bool:
        """Return whether `player_id` may enter. From the last round on, that requires an earlier seat."""
        if player_id in self.removed or self.has_reached_final:
            return False
        return self.is_open_for_entry or player_id in self.seated_player_ids

    @property
    def is_between_rounds(self) -> bool:
        return self.finished == len(self.dealt) <= self.rounds

    @property
    def is_open_for_entry(self) -> bool:
        return len(self.dealt) < self.rounds

    @property
    def has_reached_final(self) -> bool:
        return len(self.dealt) > self.rounds

    @property
    def current_groups(self) -> tuple[SeatingGroup, ...]:
        return self.dealt[-1] if self.dealt else ()

    @property
    def table_ids(self) -> list[str]:
        return [group.table_id for groups in self.dealt for group in groups]

    @property
    def seated_player_ids(self) -> set[int]:
        """Return the ids of all players in any round's groups."""
        return {player_id for groups in self.dealt for group in groups for player_id in group.players}


def get_entry_deadline(event: Event) -> float:
    """Return the time at which `event` ends if its first round has not been dealt."""
    return min(event.began + _ENTRY_PERIOD_SECONDS, event.ends or math.inf)


def get_score_key(entrant: EventEntrant) -> tuple[float, ...]:
    """Return the sort key that ranks `entrant` by points, then wins, then opponents' points."""
    return -entrant.points, -entrant.wins, -entrant.opponent_points


def get_rank_key(entrant: EventEntrant) -> tuple[float, ...]:
    """Return the sort key of any event's board. Finalists are first, and `has_played` outranks a score."""
    if entrant.final_place is not None:
        return 0, not entrant.has_played, entrant.final_place
    return 1, not entrant.has_played, *get_score_key(entrant)


def compute_entrants(
    tournament: Tournament, finishes: Iterable[SeatFinish], players_by_id: Mapping[int, Player]
) -> list[EventEntrant]:
    """Return an `EventEntrant` for each of `players_by_id`. The final counts as a game, without points."""
    finishes_by_table: defaultdict[str, list[SeatFinish]] = defaultdict(list)
    for finish in finishes:
        if not finish.struck:
            finishes_by_table[finish.table_id].append(finish)
    final_seats = (
        finishes_by_table.pop(tournament.current_groups[0].table_id, []) if tournament.has_reached_final else []
    )
    if not any(seat.place == 1 and seat.player_id and not seat.forfeited for seat in final_seats):
        final_seats = []
    round_seats = [seat for seats in finishes_by_table.values() for seat in seats]
    all_seats = [*round_seats, *final_seats]
    game_counts = Counter(seat.player_id for seat in all_seats)
    win_counts = Counter(seat.player_id for seat in all_seats if seat.place == 1 and not seat.forfeited)
    has_played = {seat.player_id: True for seat in round_seats if not seat.forfeited}
    has_played |= {seat.player_id: not seat.forfeited for seat in final_seats}
    points_by_player = Counter[int | None]()
    opponents_by_player: defaultdict[int | None, list[int]] = defaultdict(list)
    for seat in round_seats:
        seats = finishes_by_table[seat.table_id]
        points_by_player[seat.player_id] += _compute_points(seat, seats)
        opponents_by_player[seat.player_id] += [
            opponent.player_id for opponent in seats if opponent.player_id and opponent is not seat
        ]
    final_places = {seat.player_id: seat.place for seat in final_seats}
    return [
        EventEntrant(
            *players_by_id[player_id],
            points_by_player[player_id],
            win_counts[player_id],
            game_counts[player_id],
            fmean([points_by_player[opponent] for opponent in opponents_by_player[player_id]] or [0]),
            final_places.get(player_id),
            has_played.get(player_id, False),
        )
        for player_id in sorted(players_by_id)
    ]


def _compute_points(finish: SeatFinish, table_finishes: Sequence[SeatFinish]) -> int:
    if finish.forfeited:
        return 0
    # Tied players split the points of their places, so that colluding on a tie gains nothing.
    half_wins = sum(
        (finish.place < other_finish.place) + (finish.place <= other_finish.place)
        for other_finish in table_finishes
        if other_finish is not finish
    )
    return WIN_POINTS * half_wins // (2 * (len(table_finishes) - 1))
