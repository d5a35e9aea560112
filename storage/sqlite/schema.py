"""Validates a SQLite database's schema, and applies the scripts in `migrations`."""

import re
import sqlite3
from importlib.resources import files
from pathlib import Path

from storage.errors import StorageError, require_known_schema, wrap_storage_error
from storage.sqlite.connection import open_read_only
from storage.sqlite.files import require_matching_wal

_MIN_SQLITE_VERSION = (3, 37)  # For STRICT tables.
_MIGRATION_NAME = re.compile(r"\d{3}_\w+\.sql")
_REQUIRED_TABLES = {"players", "tables", "moves", "result_seats"}


def load_migrations() -> list[str]:
    directory = files("storage.sqlite") / "migrations"
    names = sorted(file.name for file in directory.iterdir() if _MIGRATION_NAME.fullmatch(file.name))
    return [(directory / name).read_text(encoding="utf-8") for name in names]


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < _MIN_SQLITE_VERSION:
        required, actual = (
            ".".join(map(str, version)) for version in (_MIN_SQLITE_VERSION, sqlite3.sqlite_version_info)
        )
        raise StorageError(
            f"Cardtable needs SQLite {required} or newer, and this Python has {actual}. "
            "Use a newer Python build, or the Docker image"
        )


def read_version(connection: sqlite3.Connection) -> int:
    """Return the schema's version, or 0 for an empty database. Raise StorageError for another program's."""
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if (names or version) and not (version > 0 and names >= _REQUIRED_TABLES):
        raise StorageError(
            "it is another program's SQLite file. It is untouched; set DATABASE_PATH to a file of Cardtable's own"
        )
    return version


def require_not_directory(path: Path) -> None:
    if path.is_dir():
        raise StorageError(f"it is a folder. Set DATABASE_PATH to a file, such as {path / 'cardtable.db'}")


def require_usable(path: Path) -> None:
    require_sqlite()
    require_not_directory(path)
    if not path.is_file():
        return
    require_matching_wal(path)
    with open_read_only(path) as connection:
        version = read_version(connection)
    require_known_schema(version, len(load_migrations()))


def migrate_schema(connection: sqlite3.Connection) -> None:
    scripts, version = load_migrations(), read_version(connection)
    connection.execute("PRAGMA journal_mode = WAL").fetchall()
    for target_version, script in enumerate(scripts[version:], version + 1):
        try:
            connection.executescript(f"BEGIN IMMEDIATE; {script}\nPRAGMA user_version = {target_version}; COMMIT")
        except sqlite3.Error as error:
            connection.rollback()
            raise StorageError(f"the upgrade to schema {target_version} failed and was undone ({error})") from error
    # A read-only file opens without error, so test a write now instead of at the first move.
    connection.executescript(f"BEGIN IMMEDIATE; PRAGMA user_version = {len(scripts)}; COMMIT")


def require_existing(path: Path) -> int:
    """Return the schema version of `path`. Raise `StorageError` if it is missing or empty."""
    if not path.exists():
        raise StorageError(f"There is no database at {path}. Check DATABASE_PATH.")
    try:
        require_not_directory(path)
        require_sqlite()
        require_matching_wal(path)
        with open_read_only(path) as connection:
            if version := read_version(connection):
                return version
        raise StorageError("the file is empty, so Cardtable has never run on it. Check DATABASE_PATH")
    except (OSError, sqlite3.Error, StorageError) as error:
        raise wrap_storage_error(path, error) from error


def find_outdated_version(path: Path) -> int | None:
    """Return the version of a database that the next start will upgrade, and otherwise None."""
    if not path.is_file():
        return None
    try:
        with open_read_only(path) as connection:
            version = read_version(connection)
    except (sqlite3.Error, StorageError) as error:
        raise wrap_storage_error(path, error) from error
    return version if 0 < version < len(load_migrations()) else None


def check_integrity(connection: sqlite3.Connection) -> str | None:
    (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if result == "ok" else str(result).splitlines()[-1]
