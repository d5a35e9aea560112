"""Recalculates a guild's ratings and totals from its results, as after a strike.

A recount uses many short transactions, so games continue meanwhile. It stays pending until it completes, so
it restarts after a crash.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from functools import partial

from storage.connection import Connection, Topic
from storage.database import Database
from storage.results import rating_calculator, totals
from storage.results.rating_calculator import SEAT_ROWS_SQL, RatingCalculator

_RESULTS_PER_BATCH = 200
_SEATS_PER_BATCH = 500
_NEXT_RESULTS_SQL = "SELECT id FROM results WHERE guild_id = ? AND id > ? ORDER BY id LIMIT ?"
_INCREMENT_REQUESTS_SQL = "ON CONFLICT (guild_id) DO UPDATE SET asked = recounts.asked + 1"


async def set_struck(database: Database, guild_id: int, table_id: str, *, struck: bool) -> None:
    """Set the game's `struck` flag, and request a recount of `guild_id`."""

    def write(connection: Connection) -> None:
        connection.execute(
            "UPDATE results SET struck = ? WHERE table_id = ? AND guild_id = ?", (struck, table_id, guild_id)
        )
        connection.execute(f"INSERT INTO recounts VALUES (?, 1) {_INCREMENT_REQUESTS_SQL}", (guild_id,))
        connection.notify(Topic.RECOUNT, guild_id)

    await database.run_transaction(write)


async def request_all_recounts(database: Database) -> None:
    await database.write(
        f"INSERT INTO recounts SELECT DISTINCT guild_id, 1 FROM results WHERE TRUE {_INCREMENT_REQUESTS_SQL}"
    )


async def list_pending_guilds(database: Database) -> list[int]:
    """Return the ids of the guilds with a pending recount."""
    return [guild_id for (guild_id,) in await database.read("SELECT guild_id FROM recounts")]


async def recount_guild(database: Database, guild_id: int) -> None:
    """Recount `guild_id` until no request is pending. Do not call this concurrently for one guild."""
    while rows := await database.read("SELECT asked FROM recounts WHERE guild_id = ?", guild_id):
        calculator = await _recalculate_ratings(database, guild_id)
        await _rebuild_totals(database, guild_id, calculator.seat_counts)
        await database.write("DELETE FROM recounts WHERE guild_id = ? AND asked = ?", guild_id, rows[0][0])


async def _recalculate_ratings(database: Database, guild_id: int) -> RatingCalculator:
    calculator = RatingCalculator()
    while True:
        parameters = guild_id, calculator.last_result_id, _RESULTS_PER_BATCH
        if rows := await database.read(SEAT_ROWS_SQL.format(ids=_NEXT_RESULTS_SQL), *parameters):
            if updates := await asyncio.to_thread(calculator.score_results, rows):
                await database.run_transaction(partial(rating_calculator.save_scores, updates=updates))
        elif await database.run_transaction(partial(_replace_ratings, guild_id, calculator)):
            return calculator


def _replace_ratings(guild_id: int, calculator: RatingCalculator, connection: Connection) -> bool:
    """Store `calculator`'s ratings. Return False instead if a newer result exists."""
    connection.lock_guild(guild_id)
    if connection.execute(_NEXT_RESULTS_SQL, (guild_id, calculator.last_result_id, 1)).fetchall():
        return False
    for table_name in ("ratings", "walkovers"):
        connection.execute(
            f"DELETE FROM {table_name} WHERE player IN (SELECT key FROM players WHERE guild_id = ?)", (guild_id,)
        )
    calculator.save_ratings(connection)
    return True


async def _rebuild_totals(database: Database, guild_id: int, seat_counts: Counter[int]) -> None:
    def rebuild_batch(player_ids: Iterable[int], connection: Connection) -> None:
        connection.lock_guild(guild_id)
        for player_id in player_ids:
            totals.rebuild_player(connection, player_id)

    while seat_counts:
        batch: dict[int, int] = {}
        while seat_counts and sum(batch.values()) < _SEATS_PER_BATCH:
            batch.update([seat_counts.popitem()])
        await database.run_transaction(partial(rebuild_batch, batch))
