"""Stores table snapshots and moves as opaque bytes, which `sessions` encodes and decodes."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from storage import guild_store, player_store
from storage.connection import Connection, Topic, format_placeholders
from storage.database import Database
from storage.errors import VersionConflictError
from storage.player_store import Player
from storage.results import recording
from storage.results.recording import GameResult

UNREADABLE_STAGE = "unreadable"
UNFINISHED_CONDITION = "stage IN ('lobby', 'playing', 'paused')"
_UPDATED_COLUMNS = ("channel_id", "stage", "format", "snapshot", "wake_at", "saved_at", "version", "gateway_id")


class SnapshotRow(NamedTuple):
    id: str
    game: str
    guild_id: int
    channel_id: int
    stage: str
    seed: bytes
    format: int
    snapshot: bytes
    wake_at: float | None
    version: int = 0
    """Incremented on each update, for optimistic concurrency control."""
    gateway_id: int = 0
    saved_at: float | None = None


Role = Literal["seated", "waiting", "named"]
"""A player's relation to a table. An unseated host is "waiting", and "named" is any other reference."""


class PendingTable(NamedTuple):
    id: str
    gateway_id: int
    needs_loading: bool
    """False for a paused table whose message is up to date, which can stay unloaded until `wake_at`."""
    wake_at: float | None


async def insert_table(
    database: Database,
    row: SnapshotRow,
    players: Sequence[Player],
    roles: Mapping[int, Role],
    moves: Sequence[tuple[int, bytes]] = (),
    *,
    has_bot: bool = True,
) -> None:
    """Insert a new table. Raise `ChannelTakenError` if its channel has a live table."""

    def write(connection: Connection) -> None:
        for player in players:
            player_store.upsert_player(connection, row.guild_id, player)
        if has_bot:
            guild_store.upsert_guilds(connection, [row.guild_id])
        else:
            # A guild that removed the bot but still plays through user installs must not be pruned.
            connection.execute("DELETE FROM servers WHERE guild_id = ?", (row.guild_id,))
        connection.execute(f"INSERT INTO tables VALUES ({format_placeholders(row)})", row)
        _set_roles(connection, row.id, roles)
        _add_moves(connection, row.id, moves)

    await database.run_transaction(write)


async def update_table(
    database: Database,
    row: SnapshotRow,
    moves: Sequence[tuple[int, bytes]] = (),
    new_player: Player | None = None,
    result: GameResult | None = None,
    roles: Mapping[int, Role] | None = None,
    topic: Topic | None = None,
) -> GameResult | None:
    """Store the table's next version, and return any `result` with its ratings.

    `roles` is None if unchanged. Raise `ChannelTakenError` or `VersionConflictError`.
    """

    def write(connection: Connection) -> GameResult | None:
        assignments = ", ".join(f"{column} = ?" for column in _UPDATED_COLUMNS)
        parameters = (*(getattr(row, column) for column in _UPDATED_COLUMNS), row.id, row.version - 1)
        cursor = connection.execute(f"UPDATE tables SET {assignments} WHERE id = ? AND version = ?", parameters)
        if not cursor.rowcount:
            raise VersionConflictError
        _add_moves(connection, row.id, moves)
        if new_player is not None:
            player_store.upsert_player(connection, row.guild_id, new_player)
        if roles is not None:
            _set_roles(connection, row.id, roles)
        if topic is not None:
            connection.notify(topic, row.id)
        return result and recording.record_result(connection, row.id, row.guild_id, row.game, result)

    return await database.run_transaction(write)


def _add_moves(connection: Connection, table_id: str, moves: Sequence[tuple[int, bytes]]) -> None:
    connection.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(table_id, *move) for move in moves])


def _set_roles(connection: Connection, table_id: str, roles: Mapping[int, Role]) -> None:
    connection.execute("DELETE FROM table_players WHERE table_id = ?", (table_id,))
    connection.executemany(
        "INSERT INTO table_players VALUES (?, ?, ?)", [(table_id, *entry) for entry in roles.items()]
    )


async def load_row(database: Database, table_id: str) -> SnapshotRow | None:
    rows = await database.read(f"SELECT {', '.join(SnapshotRow._fields)} FROM tables WHERE id = ?", table_id)
    return SnapshotRow(*rows[0]) if rows else None


async def load_moves(database: Database, table_id: str) -> list[bytes]:
    rows = await database.read("SELECT move FROM moves WHERE table_id = ? ORDER BY step", table_id)
    return [move for (move,) in rows]


async def mark_unreadable(database: Database, table_id: str) -> None:
    """Mark a table unreadable, which frees its channel. Its snapshot is kept for a later retry."""
    await database.write("UPDATE tables SET stage = ?, wake_at = NULL WHERE id = ?", UNREADABLE_STAGE, table_id)


async def list_in_channel(database: Database, guild_id: int, channel_id: int) -> list[str]:
    """Return the ids of the channel's live table and then its paused tables, newest first."""
    query = f"""SELECT id FROM tables WHERE guild_id = ? AND channel_id = ? AND {UNFINISHED_CONDITION}
                ORDER BY stage = 'paused', wake_at DESC NULLS LAST"""
    rows = await database.read(query, guild_id, channel_id)
    return [table_id for (table_id,) in rows]


async def list_in_guild(database: Database, guild_id: int) -> list[str]:
    rows = await database.read(f"SELECT id FROM tables WHERE guild_id = ? AND {UNFINISHED_CONDITION}", guild_id)
    return [table_id for (table_id,) in rows]


async def list_referencing_player(database: Database, player_id: int) -> list[str]:
    """Return the ids of the unfinished tables that refer to `player_id`."""
    return await _list_for_player(database, player_id, UNFINISHED_CONDITION)


async def list_live(database: Database, player_id: int) -> list[str]:
    """Return the ids of the live tables at which `player_id` is seated, waiting or hosting."""
    return await _list_for_player(database, player_id, "stage IN ('lobby', 'playing') AND role != 'named'")


async def list_paused(database: Database, player_id: int, *, include_waiting: bool = False) -> list[str]:
    """Return the ids of the paused tables at which `player_id` is seated, newest first."""
    role_condition = "role != 'named'" if include_waiting else "role = 'seated'"
    return await _list_for_player(database, player_id, f"stage = 'paused' AND {role_condition}")


async def _list_for_player(database: Database, player_id: int, condition: str) -> list[str]:
    query = f"""SELECT id FROM table_players CROSS JOIN tables WHERE id = table_id AND player = ? AND {condition}
                ORDER BY wake_at DESC NULLS LAST"""
    rows = await database.read(query, player_id)
    return [table_id for (table_id,) in rows]


async def load_version(database: Database, table_id: str) -> int:
    ((version,),) = await database.read("SELECT COALESCE(MAX(version), 0) FROM tables WHERE id = ?", table_id)
    return int(version)


async def load_versions(database: Database) -> dict[str, int]:
    return dict(await database.read(f"SELECT id, version FROM tables WHERE {UNFINISHED_CONDITION}"))


async def list_pending(database: Database) -> list[PendingTable]:
    """Return the unfinished, unreadable and ended but unpublished tables, ordered by `wake_at`."""
    rows = await database.read(
        f"""SELECT id, gateway_id, COALESCE(shown_stage, '') != stage, wake_at
            FROM tables LEFT JOIN posts ON table_id = id WHERE {UNFINISHED_CONDITION}
            UNION ALL
            SELECT id, gateway_id, TRUE, NULL FROM posts CROSS JOIN tables
            WHERE table_id = id AND stage IN ('over', 'closed') AND COALESCE(shown_stage, '') != stage
            UNION ALL
            SELECT id, gateway_id, TRUE, NULL FROM tables WHERE stage = '{UNREADABLE_STAGE}'
            ORDER BY wake_at NULLS FIRST"""
    )
    return [
        PendingTable(table_id, gateway_id, bool(needs_loading), wake_at)
        for table_id, gateway_id, needs_loading, wake_at in rows
    ]
