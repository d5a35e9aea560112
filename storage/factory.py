"""Creates the database driver for a `DatabaseLocation`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from storage.connection import Connection
from storage.database import Database
from storage.errors import StorageError, require_current_schema, wrap_storage_error
from storage.location import DatabaseLocation
from storage.shards import ShardSet
from storage.sqlite import schema
from storage.sqlite.connection import open_read_only, open_writable
from storage.sqlite.database import SqliteDatabase

_LOCK_TIMEOUT_SECONDS = 5.0


def require_psycopg() -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise StorageError(
            "PostgreSQL needs Cardtable's postgres extra. In Cardtable's folder, run: "
            'pip install --constraint constraints.txt ".[postgres]"'
        ) from None


def create_database(location: DatabaseLocation, shards: ShardSet = ShardSet()) -> Database:
    """Return a driver for `location`, without starting it."""
    if isinstance(location, Path):
        return SqliteDatabase(location)
    require_psycopg()
    from storage.postgresql.database import PostgresDatabase

    return PostgresDatabase(location, shards)


async def open_database(location: DatabaseLocation, shards: ShardSet = ShardSet()) -> Database:
    database = create_database(location, shards)
    try:
        await database.start()
    except BaseException:
        await database.close()
        raise
    return database


@contextmanager
def open_admin_connection(location: DatabaseLocation, *, writable: bool = False) -> Iterator[Connection]:
    """Connect for a command that can run alongside the bot. The schema must be current."""
    if not isinstance(location, Path):
        require_psycopg()
        from storage.postgresql.schema import connect_with_version, get_latest_version

        with connect_with_version(location) as (postgres, version):
            require_current_schema(version, get_latest_version())
            yield postgres
        return
    if not location.exists():
        raise StorageError(f"There is no database at {location}. Check DATABASE_PATH.")
    try:
        schema.require_usable(location)
        with open_read_only(location) as reader:
            require_current_schema(schema.read_version(reader), len(schema.load_migrations()))
        # Foreign keys stay off, because enforcing them would scan every result for each pruned player.
        with open_writable(location, _LOCK_TIMEOUT_SECONDS) if writable else open_read_only(location) as connection:
            yield connection
    except (OSError, sqlite3.Error, StorageError) as error:
        raise wrap_storage_error(location, error) from error
