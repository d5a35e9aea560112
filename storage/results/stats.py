"""Queries for one player's statistics in one game."""

from typing import NamedTuple

from storage.database import Database

RATING_HISTORY_LENGTH = 100


class WinRecord(NamedTuple):
    games: int
    wins: int
    streak: int
    best_streak: int


class HeadToHead(NamedTuple):
    """The number of games in which the player finished ahead of, behind and tied with an opponent."""

    ahead: int
    behind: int
    tied: int


class CounterStats(NamedTuple):
    """Aggregates of one game counter, over the games in which it was above zero."""

    total: int
    highest: int
    lowest_score: int


class PlayerStats(NamedTuple):
    game: str
    contested: WinRecord | None
    solo: WinRecord | None
    ratings: list[int]
    """The rating before the last `RATING_HISTORY_LENGTH` rated games, and then after each of them."""
    head_to_head: HeadToHead | None
    by_computer_level: dict[str, HeadToHead]
    counters: dict[str, CounterStats]


async def load_player_stats(database: Database, player_id: int, game: str, rival_id: int) -> PlayerStats | None:
    """Return `player_id`'s statistics, or None if they have never finished `game`."""
    query = "SELECT contested, games, wins, streak, best_streak FROM player_runs WHERE player = ? AND game = ?"
    rows = await database.read(query, player_id, game)
    if not rows:
        return None
    records = {bool(contested): WinRecord(*columns) for contested, *columns in rows}
    by_opponent = await _load_head_to_head(database, player_id, game, rival_id)
    return PlayerStats(
        game,
        contested=records.get(True),
        solo=records.get(False),
        ratings=await _load_rating_history(database, player_id, game),
        head_to_head=by_opponent.get(str(rival_id)),
        by_computer_level={level: record for level, record in by_opponent.items() if level.isalpha()},
        counters=await _load_counters(database, player_id, game),
    )


async def has_finished(database: Database, user_id: int, game: str) -> bool:
    """Return whether `user_id` has finished `game` in any guild, or as a daily deal."""
    query = """SELECT 1 FROM players JOIN result_seats ON player = key JOIN results ON id = result_id
               WHERE user_id = ?1 AND game = ?2
               UNION ALL
               SELECT 1 FROM dailies WHERE user_id = ?1 AND game = ?2 AND place IS NOT NULL LIMIT 1"""
    return bool(await database.read(query, user_id, game))


async def _load_head_to_head(database: Database, player_id: int, game: str, rival_id: int) -> dict[str, HeadToHead]:
    """Return the records against `rival_id` and each computer level. Level names sort after all ids."""
    query = """SELECT rival, ahead, behind, tied FROM player_rivalries
               WHERE player = ? AND game = ? AND (rival = ? OR rival > 'a')"""
    rows = await database.read(query, player_id, game, str(rival_id))
    return {opponent: HeadToHead(*record) for opponent, *record in rows}


async def _load_rating_history(database: Database, player_id: int, game: str) -> list[int]:
    query = """SELECT rating, rating_change
               FROM result_seats JOIN results ON id = result_id
               WHERE player = ? AND game = ? AND rating IS NOT NULL ORDER BY result_id DESC LIMIT ?"""
    rows = await database.read(query, player_id, game, RATING_HISTORY_LENGTH)
    if not rows:
        return []
    oldest, change = rows[-1]
    return [oldest - change, *(rating for rating, _ in reversed(rows))]


async def _load_counters(database: Database, player_id: int, game: str) -> dict[str, CounterStats]:
    rows = await database.read(
        "SELECT counter, total, highest, lowest_score FROM player_counts WHERE player = ? AND game = ?", player_id, game
    )
    return {counter: CounterStats(*columns) for counter, *columns in rows}
