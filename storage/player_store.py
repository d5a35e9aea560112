"""Maps each player id to a Discord user id and name."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from storage import dailies
from storage.connection import Connection, Topic, format_placeholders
from storage.database import Database


class Player(NamedTuple):
    player_id: int
    """A random pseudonymous id for the user in one guild."""
    user_id: int | None
    name: str | None


async def resolve_player(database: Database, guild_id: int, user_id: int, name: str) -> Player:
    """Return the stored player for `user_id`, or one with a new id, which is stored when they join."""
    rows = await database.read("SELECT key FROM players WHERE user_id = ? AND guild_id = ?", user_id, guild_id)
    return Player(rows[0][0] if rows else secrets.randbits(52), user_id, name)


def upsert_player(connection: Connection, guild_id: int, player: Player) -> None:
    connection.execute(
        """INSERT INTO players (key, guild_id, user_id, name) VALUES (?, ?, ?, ?)
           ON CONFLICT (key) DO UPDATE SET name = excluded.name WHERE players.user_id IS NOT NULL""",
        (player.player_id, guild_id, player.user_id, player.name),
    )


async def rename_player(database: Database, guild_id: int, user_id: int, name: str) -> None:
    """Update `user_id`'s name in `guild_id`. Nothing is written if it is unchanged."""
    condition = "WHERE user_id = ?2 AND guild_id = ?3 AND name != ?1"

    def write(connection: Connection) -> None:
        for table_name in ("players", "daily_entrants"):
            connection.execute(f"UPDATE {table_name} SET name = ?1 {condition}", (name, user_id, guild_id))

    query = f"SELECT 1 FROM players {condition} UNION ALL SELECT 1 FROM daily_entrants {condition}"
    if await database.read(query, name, user_id, guild_id):
        await database.run_transaction(write)


async def load_players(database: Database, player_ids: Collection[int]) -> dict[int, Player]:
    placeholders = format_placeholders(player_ids)
    rows = await database.read(f"SELECT key, user_id, name FROM players WHERE key IN ({placeholders})", *player_ids)
    return {row[0]: Player(*row) for row in rows}


async def load_player_ids(database: Database, user_id: int) -> list[tuple[int, int]]:
    """Return a (guild id, player id) pair for each guild that has `user_id`."""
    return list(await database.read("SELECT guild_id, key FROM players WHERE user_id = ?", user_id))


async def erase_name(database: Database, user_id: int) -> None:
    """Erase a user's name in every guild, but keep `user_id`, by which their seats are found."""
    await database.write("UPDATE players SET name = NULL WHERE user_id = ?", user_id)


async def erase_user(database: Database, user_id: int, *, notify: bool = True) -> None:
    """Erase `user_id` and their name. Their player ids stay, so other results and ratings are unchanged."""

    def write(connection: Connection) -> None:
        connection.execute("UPDATE players SET user_id = NULL, name = NULL WHERE user_id = ?", (user_id,))
        dailies.erase_attempts(connection, user_id)
        if notify:
            connection.notify(Topic.ERASED, user_id)

    await database.run_transaction(write)
    await database.purge_deleted()
