"""Decides which seats of a result count, and rates them. Each score depends on earlier results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple, Self

from storage.connection import Connection
from storage.results import ratings
from storage.results.periods import to_day_number
from storage.results.ratings import Skill

SEAT_ROWS_SQL = """SELECT id, game, ended_at, cut_short, struck, seat, player, place, exit, contested, forfeited,
                  eligible, credit, counts, withheld, beaten, rating, rating_change
           FROM results JOIN result_seats ON result_id = id
           WHERE id IN ({ids}) ORDER BY id, seat"""
"""The query for the rows of `RatingCalculator.score_results`. `ids` selects the result ids."""


class Walkover(StrEnum):
    """How often a player may get credit for finishing ahead of the same opponent's forfeited seat."""

    ONCE_A_DAY = "daily"
    NEVER = "never"
    """Only earlier releases stored this, for a rival who left by `/forget-me`."""


class _SeatScore(NamedTuple):
    is_counted: bool
    withheld_mask: int = 0
    """A bitmask of the seat indexes over which this seat gets no credit."""
    beaten_count: int = 0
    rating: int | None = None
    rating_change: int | None = None


class _SeatRow(NamedTuple):
    result_id: int
    game: str
    ended_at: float
    ended_early: bool
    struck: bool
    seat_index: int
    player_id: int
    place: int
    exit: str | None
    contested: bool
    forfeited: bool
    eligible: bool
    walkover: str | None
    stored_score: _SeatScore


ScoreUpdate = tuple[int | None, ...]
"""The fields of a new `_SeatScore`, followed by the result id and the seat index."""


class RatingCalculator:
    """Accumulates ratings and walkovers. It must receive a guild's results in chronological order."""

    def __init__(self) -> None:
        self.last_result_id = 0
        self.seat_counts = Counter[int]()
        self._skills: dict[tuple[int, str], Skill] = {}
        self._last_walkover_day: dict[tuple[int, int], int] = {}

    @classmethod
    def load_for_result(cls, connection: Connection, result_id: int) -> Self:
        """Load the ratings and walkovers needed to score `result_id`, which must be the newest result."""
        calculator, player_query = cls(), "SELECT player FROM result_seats WHERE result_id = ?1"
        for player_id, game, *skill in connection.execute(
            f"""SELECT player, game, mu, sigma, games FROM ratings
                WHERE player IN ({player_query}) AND game = (SELECT game FROM results WHERE id = ?1)""",
            (result_id,),
        ):
            calculator._skills[player_id, game] = Skill(*skill)
        for player_id, rival_id, day in connection.execute(
            f"SELECT player, rival, day FROM walkovers WHERE player IN ({player_query}) AND rival IN ({player_query})",
            (result_id,),
        ):
            calculator._last_walkover_day[player_id, rival_id] = day
        return calculator

    def score_results(self, rows: Iterable[Any]) -> list[ScoreUpdate]:
        """Score `rows`, and return the scores that differ from the stored ones."""
        seats = [_SeatRow._make((*row[:-5], _SeatScore(*row[-5:]))) for row in rows]
        human_seats = [seat for seat in seats if seat.player_id is not None]
        self.last_result_id = seats[-1].result_id
        self.seat_counts.update(seat.player_id for seat in human_seats)
        return [
            (*score, seat.result_id, seat.seat_index)
            for _, result_seats in groupby(human_seats, key=lambda seat: seat.result_id)
            for seat, score in self._score_result(list(result_seats)).items()
            if score != seat.stored_score
        ]

    def save_ratings(self, connection: Connection) -> None:
        connection.executemany(
            """INSERT INTO ratings VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, game)
               DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = excluded.games""",
            [(*key, *skill) for key, skill in self._skills.items()],
        )
        connection.executemany(
            """INSERT INTO walkovers VALUES (?, ?, ?) ON CONFLICT (player, rival)
               DO UPDATE SET day = excluded.day""",
            [(*pair, day) for pair, day in self._last_walkover_day.items()],
        )

    def _score_result(self, human_seats: Sequence[_SeatRow]) -> dict[_SeatRow, _SeatScore]:
        eligible = [seat for seat in human_seats if seat.eligible and not seat.struck]
        scores = dict.fromkeys(human_seats, _SeatScore(is_counted=False))
        for seat in eligible:
            rivals = [other for other in eligible if other is not seat and other.contested and seat.contested]
            beaten = [rival for rival in rivals if seat.place < rival.place and not seat.forfeited]
            withheld = [rival for rival in beaten if not self._claim_credit(seat, rival)]
            scores[seat] = _SeatScore(
                is_counted=not withheld or len(withheld) < len(rivals),
                withheld_mask=sum(1 << rival.seat_index for rival in withheld),
                beaten_count=len(beaten) - len(withheld),
            )
        rated = {seat: scores[seat] for seat in eligible if seat.contested and not seat.ended_early}
        return scores | self._rate_seats(rated)

    def _claim_credit(self, winner: _SeatRow, loser: _SeatRow) -> bool:
        if loser.walkover != Walkover.ONCE_A_DAY:
            return loser.walkover is None
        pair, day = (winner.player_id, loser.player_id), to_day_number(winner.ended_at)
        if self._last_walkover_day.get(pair, -1) >= day:
            return False
        self._last_walkover_day[pair] = day
        return True

    def _rate_seats(self, scores: dict[_SeatRow, _SeatScore]) -> dict[_SeatRow, _SeatScore]:
        before = {seat: self._skills.get((seat.player_id, seat.game), Skill()) for seat in scores}

        @cache
        def rate_among(*seats: _SeatRow) -> dict[_SeatRow, Skill]:
            after = ratings.compute_skills([before[seat] for seat in seats], [seat.place for seat in seats])
            return dict(zip(seats, after, strict=True))

        rated = {}
        for seat, score in scores.items():
            if not score.is_counted:
                continue
            # Nobody loses rating to a forfeited seat, so one counts only for those who placed ahead of it.
            competitors = [
                other for other in scores if other is seat or not other.forfeited or other.place > seat.place
            ]
            credited = [
                other
                for other in competitors
                if not (other.exit == "kicked" != seat.exit or score.withheld_mask >> other.seat_index & 1)
            ]
            # The lower skill applies, so that a rival's leaving neither adds rating nor undoes a loss.
            skill = min(rate_among(*competitors)[seat], rate_among(*credited)[seat], key=lambda candidate: candidate.mu)
            if seat.forfeited:
                skill = skill._replace(mu=min(skill.mu, before[seat].mu))
            self._skills[seat.player_id, seat.game] = skill
            rating = round(skill.mu)
            rated[seat] = score._replace(rating=rating, rating_change=rating - round(before[seat].mu))
        return rated


def save_scores(connection: Connection, updates: Sequence[ScoreUpdate]) -> None:
    connection.executemany(
        """UPDATE result_seats SET counts = ?, withheld = ?, beaten = ?, rating = ?, rating_change = ?
           WHERE result_id = ? AND seat = ?""",
        updates,
    )
