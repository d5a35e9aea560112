"""Copies a SQLite database into an empty PostgreSQL database, in one transaction."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from storage.errors import ConstraintError, StorageError
from storage.location import PostgresUrl
from storage.postgresql import locks, schema
from storage.postgresql.connection import PostgresConnection
from storage.shards import ShardSet
from storage.sqlite import schema as sqlite_schema
from storage.sqlite.backup import backup_database
from storage.sqlite.connection import SqliteConnection, open_writable
from storage.sqlite.instance_lock import acquire_instance_lock

_STARTUP_TABLES = ("installation", "synced_commands", "heartbeats", "outages", "servers")
"""Startup alone writes rows to these tables, so the copy replaces them instead of refusing."""
_PARENT_TABLES = ("players", "tables", "results")
_AUTOINCREMENT_TABLES = ("results", "events")


def copy_to_postgres(
    path: Path, url: PostgresUrl, set_total: Callable[[int], object], add_progress: Callable[[int], object]
) -> int:
    """Return the row count. The progress callbacks count each row twice: copied and verified."""
    sqlite_schema.require_existing(path)
    with (
        acquire_instance_lock(path),
        _open_upgraded_copy(path) as source,
        schema.connect_with_version(url) as (target, _),
    ):
        if locks.acquire_shard_locks(target, ShardSet(), schema.get_latest_version()) is not None:
            raise StorageError("a bot is running on it. Stop every process first")
        schema.migrate_schema(target)
        name_rows = source.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        table_names = sorted((name for (name,) in name_rows), key=lambda name: name not in _PARENT_TABLES)
        row_count: int = sum(source.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for name in table_names)
        set_total(2 * row_count)
        try:
            with target.transaction():
                _require_empty(target, table_names)
                for name in table_names:
                    _copy_table(source, target, name, add_progress)
                _copy_sequences(source, target)
        except ConstraintError as error:
            raise StorageError(f"it refused a row, so nothing was copied ({error})") from error
        target.execute("ANALYZE")
    return row_count


@contextmanager
def _open_upgraded_copy(path: Path) -> Iterator[SqliteConnection]:
    """Open a migrated temporary copy of `path`, so that the original keeps its schema version."""
    sqlite_schema.require_usable(path)
    with TemporaryDirectory(prefix=".copy-to-", dir=path.parent) as directory:
        backup_database(path, temporary_path := Path(directory, "cardtable.db"))
        with open_writable(temporary_path, 0) as connection:
            sqlite_schema.migrate_schema(connection)
            yield connection


def _require_empty(target: PostgresConnection, table_names: Iterable[str]) -> None:
    for name in table_names:
        if name in _STARTUP_TABLES:
            target.execute(f"DELETE FROM {name}")
        elif target.fetch_value(f"SELECT EXISTS (SELECT 1 FROM {name})"):
            raise StorageError("it already holds data, which is untouched. Give the URL of an empty database")


def _copy_table(
    source: SqliteConnection, target: PostgresConnection, name: str, add_progress: Callable[[int], object]
) -> None:
    source_checksum, target_checksum = 0, 0
    with target.raw.cursor().copy(f"COPY {name} FROM STDIN") as copy:
        for row in source.execute(f"SELECT * FROM {name}"):
            copy.write_row(row)
            source_checksum += _hash_row(row)
            add_progress(1)
    with closing(target.raw.cursor(f"check_{name}", binary=True)) as cursor:
        for row in cursor.execute(f"SELECT * FROM {name}"):
            target_checksum += _hash_row(row)
            add_progress(1)
    if target_checksum != source_checksum:
        raise StorageError(f"its copy of {name} differs from the original, so nothing was kept")


def _hash_row(row: Any) -> int:
    """Return a hash of `row`. Summing these gives a checksum that is independent of row order."""
    return int.from_bytes(hashlib.sha256(msgspec.msgpack.encode(row)).digest())


def _copy_sequences(source: SqliteConnection, target: PostgresConnection) -> None:
    """Advance the id sequences. A pruned event's id must not be reused, since old buttons hold it."""
    last_ids = dict(source.execute("SELECT name, seq FROM sqlite_sequence"))
    for name in _AUTOINCREMENT_TABLES:
        target.execute(
            f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), GREATEST(MAX(id), ?) + 1, FALSE) FROM {name}",
            (last_ids.get(name, 0),),
        )
