"""Stores finished games without playing them."""

from itertools import count

from storage import player_store
from storage.player_store import Player
from storage.results import recording
from storage.results.recording import GameResult, SeatResult

_table_ids = count()


def build_seat_result(player, place, **fields):
    defaults = {"level": None, "score": 0, "exit": None, "contested": True, "is_place_earned": False, "counters": {}}
    return SeatResult(player_id=player, place=place, **defaults | fields)


async def store_result(database, *seats, guild=1, game="uno", ended_at=0.0, cut_short=False):
    """An int in `seats` is a player id, placed by its position. A new player's user id equals it."""
    seats = tuple(
        build_seat_result(entry, place) if isinstance(entry, int) else entry for place, entry in enumerate(seats, 1)
    )
    stored = []

    def write_result(connection):
        for player_id in {entry.player_id for entry in seats} - {None}:
            if not connection.execute("SELECT 1 FROM players WHERE key = ?", (player_id,)).fetchall():
                player_store.upsert_player(connection, guild, Player(player_id, player_id, f"Player {player_id}"))
        result = GameResult(ended_at, "scored", cut_short, seats)
        stored.append(recording.record_result(connection, f"t{next(_table_ids)}", guild, game, result))

    await database.run_transaction(write_result)
    return stored[-1]


async def erase_player(database, player_id):
    await database.write("UPDATE players SET user_id = NULL, name = NULL WHERE key = ?", player_id)
