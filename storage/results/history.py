"""Queries for a guild's finished games, newest first."""

from itertools import groupby
from typing import NamedTuple

from storage.database import Database


class Finisher(NamedTuple):
    place: int
    name: str | None
    """None for a computer or an erased player."""
    level: str | None
    contested: bool
    forfeited: bool


class FinishedGame(NamedTuple):
    table_id: str
    game: str
    ended_at: float
    ended_early: bool
    finishers: list[Finisher]
    """In seat order."""
    has_record: bool
    """False once the game's moves have been pruned."""
    struck: bool


async def count_games(database: Database, guild_id: int) -> int:
    ((total,),) = await database.read("SELECT COUNT(*) FROM results WHERE guild_id = ?", guild_id)
    return int(total)


async def list_games(database: Database, guild_id: int, offset: int, limit: int) -> list[FinishedGame]:
    id_query = "SELECT id FROM results WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return await _select_games(database, id_query, guild_id, limit, offset)


async def find_game(database: Database, guild_id: int, table_id: str) -> FinishedGame | None:
    """Return the finished game `table_id`, or None if `guild_id` has no such game."""
    id_query = "SELECT id FROM results WHERE table_id = ? AND guild_id = ?"
    return next(iter(await _select_games(database, id_query, table_id, guild_id)), None)


async def _select_games(database: Database, id_query: str, *parameters: object) -> list[FinishedGame]:
    query = f"""SELECT table_id, results.game, results.ended_at, cut_short,
                       EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id), struck,
                       place, name, level, contested, forfeited
                FROM results JOIN result_seats ON result_id = id LEFT JOIN players ON key = player
                WHERE id IN ({id_query}) ORDER BY id DESC, seat"""
    rows = await database.read(query, *parameters)
    games = []
    for (table_id, game, ended_at, is_early, has_record, struck), seats in groupby(rows, key=lambda row: row[:6]):
        finishers = [Finisher(*seat[6:]) for seat in seats]
        games.append(FinishedGame(table_id, game, ended_at, bool(is_early), finishers, bool(has_record), bool(struck)))
    return games
