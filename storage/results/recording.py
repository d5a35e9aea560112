"""Stores a finished game."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from games.interface import FrozenStruct
from storage.connection import Connection
from storage.database import Database
from storage.results import rating_calculator, totals
from storage.results.periods import get_period_start
from storage.results.rating_calculator import SEAT_ROWS_SQL, RatingCalculator, Walkover

Exit = Literal["left", "kicked", "away"]

_SEAT_RATINGS_SQL = """SELECT counts, rating, rating_change FROM results JOIN result_seats ON result_id = id
             WHERE table_id = ? ORDER BY seat"""


class SeatResult(FrozenStruct, frozen=True):
    player_id: int | None
    level: str | None
    place: int
    score: int
    exit: Exit | None
    contested: bool
    """True for a human who started the game with another human. Other seats count as solo."""
    is_place_earned: bool
    counters: dict[str, int]
    forfeited: bool = False
    """True for a leaver with no earned place, or if a stand-in played most turns.

    Such a seat gains no rating, win or points, and nobody loses rating to it.
    """
    eligible: bool = True
    """True if the seat was played enough, at a rated table, to count."""
    walkover: Walkover | None = None
    """How often opponents may get credit for finishing ahead of this forfeited seat."""
    is_counted: bool = True
    rating: int | None = None
    rating_change: int | None = None

    @property
    def has_won(self) -> bool:
        return self.place == 1 and not self.forfeited


class GameResult(FrozenStruct, frozen=True):
    ended_at: float
    reason: str
    ended_early: bool
    seats: tuple[SeatResult, ...]
    dealt_at: float | None = None


def record_result(connection: Connection, table_id: str, guild_id: int, game: str, result: GameResult) -> GameResult:
    """Insert and rate `result`, add it to the totals, and return it with its ratings."""
    week, month = get_period_start("week", result.ended_at), get_period_start("month", result.ended_at)
    connection.lock_guild(guild_id)
    ((result_id,),) = connection.execute(
        """INSERT INTO results (table_id, guild_id, game, ended_at, reason, cut_short, dealt_at, week, month)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        (table_id, guild_id, game, result.ended_at, result.reason, result.ended_early, result.dealt_at, week, month),
    )
    connection.executemany(
        """INSERT INTO result_seats
               (result_id, seat, player, level, place, score, exit, contested, counters, forfeited,
                eligible, credit)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            (
                result_id,
                seat_index,
                seat.player_id,
                seat.level,
                seat.place,
                seat.score,
                seat.exit,
                seat.contested,
                msgspec.json.encode(seat.counters).decode(),
                seat.forfeited,
                seat.eligible,
                seat.walkover,
            )
            for seat_index, seat in enumerate(result.seats)
        ],
    )
    calculator = RatingCalculator.load_for_result(connection, result_id)
    updates = calculator.score_results(connection.execute(SEAT_ROWS_SQL.format(ids="?"), (result_id,)))
    rating_calculator.save_scores(connection, updates)
    calculator.save_ratings(connection)
    totals.add_result(connection, result_id)
    return _apply_ratings(result, connection.execute(_SEAT_RATINGS_SQL, (table_id,)))


async def load_current_ratings(database: Database, table_id: str, result: GameResult) -> GameResult:
    """Return `result` with its current ratings, which a recount may have changed."""
    return _apply_ratings(result, await database.read(_SEAT_RATINGS_SQL, table_id))


def _apply_ratings(result: GameResult, rows: Iterable[Any]) -> GameResult:
    seats = (
        replace(seat, is_counted=bool(is_counted), rating=rating, rating_change=change)
        for seat, (is_counted, rating, change) in zip(result.seats, rows, strict=True)
    )
    return replace(result, seats=tuple(seats))
