"""Read-only inspection of a database that a running bot may be using."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from storage.connection import Connection
from storage.errors import StorageError, wrap_storage_error
from storage.factory import open_admin_connection, require_psycopg
from storage.location import DatabaseLocation
from storage.snapshots import UNFINISHED_CONDITION, UNREADABLE_STAGE
from storage.sqlite.connection import open_read_only
from storage.sqlite.files import require_matching_wal
from storage.sqlite.schema import check_integrity, read_version, require_sqlite


class DatabaseHealth(NamedTuple):
    version: int
    integrity_error: str | None
    unreadable_ids: list[str]
    """The ids of the tables whose snapshots could not be decoded."""


class DatabaseStats(NamedTuple):
    guild_count: int
    count_by_stage: dict[str, int]
    """Excludes the tables that have ended."""
    finished_counts: list[int]
    size_bytes: int


def inspect_database(location: DatabaseLocation) -> DatabaseHealth:
    if not isinstance(location, Path):
        require_psycopg()
        from storage.postgresql.schema import connect_with_version

        with connect_with_version(location) as (postgres, version):
            if postgres.fetch_value("SHOW transaction_read_only") == "on":
                raise StorageError("it is read-only")
            if not postgres.fetch_value("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
                raise StorageError("its user may not create tables. Make that user the database's owner")
            return DatabaseHealth(version, None, _list_unreadable_ids(postgres) if version else [])
    try:
        require_sqlite()
        require_matching_wal(location)
        with open_read_only(location) as sqlite:
            version, integrity_error = read_version(sqlite), check_integrity(sqlite)
            unreadable_ids = _list_unreadable_ids(sqlite) if version and not integrity_error else []
            return DatabaseHealth(version, integrity_error, unreadable_ids)
    except (OSError, sqlite3.Error, StorageError) as error:
        raise wrap_storage_error(location, error) from error


def _list_unreadable_ids(connection: Connection) -> list[str]:
    return [table_id for (table_id,) in connection.execute(f"SELECT id FROM tables WHERE stage = '{UNREADABLE_STAGE}'")]


def get_database_stats(location: DatabaseLocation, start_times: Sequence[float]) -> DatabaseStats:
    """Count the guilds, the tables, and the games finished since each of `start_times`."""
    with open_admin_connection(location) as connection:

        def count_rows(from_clause: str, *parameters: object) -> int:
            return int(connection.execute(f"SELECT COUNT(*) FROM {from_clause}", parameters).fetchall()[0][0])

        stage_counts = connection.execute(
            f"SELECT stage, COUNT(*) FROM tables WHERE {UNFINISHED_CONDITION} GROUP BY stage"
        ).fetchall()
        return DatabaseStats(
            count_rows("servers WHERE left_at IS NULL"),
            {**dict(stage_counts), UNREADABLE_STAGE: len(_list_unreadable_ids(connection))},
            [count_rows("results WHERE ended_at >= ?", timestamp) for timestamp in start_times],
            connection.get_size_bytes(),
        )
