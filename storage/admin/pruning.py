"""Deletes old data in small batches, so that a running bot can keep writing."""

import re
import time
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from storage.connection import Connection
from storage.dailies import AttemptKey
from storage.factory import open_admin_connection
from storage.location import DatabaseLocation
from storage.results import totals

_ROWS_PER_BATCH = 5000
_BATCH_INTERVAL_SECONDS = 0.15
"""Longer than SQLite's busy-retry interval, so that the bot can take the lock between batches."""


class _Deletion(NamedTuple):
    statements: list[str]
    """The statements that delete one key's rows. They always share a transaction."""
    keys_per_batch: int = _ROWS_PER_BATCH
    """Lower where rows are large."""


def _build_deletes(column: str, *table_names: str) -> list[str]:
    return [f"DELETE FROM {name} WHERE {column} = ?" for name in table_names]


_TABLE_DELETION = _Deletion(
    _build_deletes("table_id", "moves", "posts", "table_players") + _build_deletes("id", "tables"), 25
)
_DAILY_DELETION = _Deletion(
    ["UPDATE dailies SET snapshot = NULL, moves = NULL WHERE user_id = ? AND day = ? AND game = ?"], 250
)
_RUNNING_TOURNAMENTS_SQL = "SELECT tournament FROM events WHERE tournament IS NOT NULL AND has_podium = 0"
_HAS_LEFT_SQL = "SELECT 1 FROM servers WHERE guild_id = ? AND left_at IS NOT NULL"
_PLAYER_IDS_SQL = "SELECT key FROM players WHERE guild_id = ?"
_GUILD_TABLES = ("threads", "events", "recounts", "bars", "server_settings", "outages", "servers")
# Pairs of a key query and its deletion. Child rows go before their parents, because the guild may add the bot
# again between batches. The guild's row goes last, so the next prune completes an interrupted one.
_GUILD_DELETIONS = (
    ("SELECT id FROM tables WHERE guild_id = ?", _TABLE_DELETION),
    (
        "SELECT id FROM results WHERE guild_id = ? ORDER BY id",
        _Deletion(_build_deletes("result_id", "result_seats") + _build_deletes("id", "results")),
    ),
    (_PLAYER_IDS_SQL, _Deletion(_build_deletes("player", *totals.TOTALS_TABLES, "ratings", "walkovers"))),
    (_PLAYER_IDS_SQL, _Deletion(_build_deletes("key", "players"))),
    (
        "SELECT DISTINCT guild_id, day FROM daily_entrants WHERE guild_id = ?",
        _Deletion(_build_deletes("guild_id = ? AND day", "daily_entrants")),
    ),
    ("SELECT guild_id FROM servers WHERE guild_id = ?", _Deletion(_build_deletes("guild_id", *_GUILD_TABLES))),
)


class PrunePlan(NamedTuple):
    finished_ids: list[str]
    closed_ids: list[str]
    guild_ids: list[int]
    daily_keys: list[AttemptKey]


def plan_prune(location: DatabaseLocation, cutoff: float) -> PrunePlan:
    queries = (
        "SELECT table_id FROM results JOIN tables ON tables.id = table_id WHERE ended_at < ?",
        "SELECT id FROM tables WHERE stage = 'closed' AND saved_at < ?",
        "SELECT guild_id FROM servers WHERE left_at < ?",
    )
    dailies_query = "SELECT user_id, day, game FROM dailies WHERE (day + 1) * 86400 < ? AND snapshot IS NOT NULL"
    with open_admin_connection(location) as connection:
        finished_ids, closed_ids, guild_ids = (
            [row_id for (row_id,) in connection.execute(query, (cutoff,))] for query in queries
        )
        # A running tournament reads its finished tables, whose ids appear in its serialized state.
        tournaments = b" ".join(tournament for (tournament,) in connection.execute(_RUNNING_TOURNAMENTS_SQL))
        protected_ids = set(re.findall(r"\w+", tournaments.decode()))
        finished_ids, closed_ids = (
            [table_id for table_id in ids if table_id not in protected_ids] for ids in (finished_ids, closed_ids)
        )
        daily_keys = [AttemptKey(*row) for row in connection.execute(dailies_query, (cutoff,))]
        return PrunePlan(finished_ids, closed_ids, guild_ids, daily_keys)


def prune_database(location: DatabaseLocation, plan: PrunePlan) -> None:
    with open_admin_connection(location, writable=True) as connection:
        _delete_in_batches(connection, _TABLE_DELETION, zip([*plan.finished_ids, *plan.closed_ids]))
        _delete_in_batches(connection, _DAILY_DELETION, plan.daily_keys)
        for guild_id in plan.guild_ids:
            for query, deletion in _GUILD_DELETIONS:
                if not _delete_in_batches(connection, deletion, connection.execute(query, (guild_id,)), guild_id):
                    break


def _delete_in_batches(
    connection: Connection, deletion: _Deletion, keys: Iterable[Sequence[object]], guild_id: int | None = None
) -> bool:
    """Delete `keys` in batched transactions. Return False if `guild_id` has added the bot again."""
    pending_keys = deque(keys)
    while pending_keys:
        with connection.transaction():
            if guild_id is not None and not connection.execute(_HAS_LEFT_SQL, (guild_id,)).fetchall():
                return False
            row_count = 0
            for _ in range(min(deletion.keys_per_batch, len(pending_keys))):
                key = pending_keys.popleft()
                row_count += sum(connection.execute(statement, key).rowcount for statement in deletion.statements)
                if row_count >= _ROWS_PER_BATCH:
                    break
        time.sleep(_BATCH_INTERVAL_SECONDS)
    return True
