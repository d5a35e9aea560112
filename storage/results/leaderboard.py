"""Queries for a guild's leaderboards."""

from itertools import starmap
from typing import NamedTuple

import msgspec

from storage.database import Database
from storage.results.periods import Period, get_period_start
from storage.results.ratings import Rating


class LeaderboardKey(NamedTuple):
    guild_id: int
    game: str
    period: Period
    contested: bool
    """True for games between humans, and False for solo games and seats that were taken over."""


class LeaderboardEntrant(msgspec.Struct, frozen=True, gc=False):
    """One leaderboard row. `gc=False` keeps a large leaderboard from triggering a full collection."""

    user_id: int | None
    name: str | None
    wins: int
    games: int
    opponents_beaten: int
    mu: float | None
    rated_games: int

    @property
    def rating(self) -> Rating | None:
        return None if self.mu is None else Rating.from_skill(self.mu, self.rated_games)


async def load_entrants(database: Database, board: LeaderboardKey, now: float) -> list[LeaderboardEntrant]:
    """Return `board`'s entrants. Erased players appear only in "last-month", whose places are final."""
    is_final = board.period == "last-month"
    query = """SELECT user_id, name, wins, t.games, beaten, mu, COALESCE(r.games, 0)
               FROM tallies t JOIN players ON key = t.player
               LEFT JOIN ratings r ON t.contested = 1 AND r.player = t.player AND r.game = t.game
               WHERE t.guild_id = ? AND t.game = ? AND period = ? AND contested = ? AND began = ?
                     AND (? = 1 OR user_id IS NOT NULL)"""
    rows = await database.read(
        query,
        *board._replace(period="month" if is_final else board.period),
        get_period_start(board.period, now),
        is_final,
    )
    return list(starmap(LeaderboardEntrant, rows))
