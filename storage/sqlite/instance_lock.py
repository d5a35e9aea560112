"""Allows one bot process per SQLite database. Two would overwrite each other's cached tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from storage.errors import StorageError, wrap_storage_error
from storage.sqlite.files import LOCK_SUFFIX, create_private_file, get_side_file, require_matching_wal
from storage.sqlite.schema import require_not_directory


@contextmanager
def acquire_instance_lock(path: Path) -> Iterator[None]:
    """Lock the database at `path`, for a caller that is about to connect to it."""
    with lock_database(path):
        try:
            require_matching_wal(path)
        except (OSError, StorageError) as error:
            raise wrap_storage_error(path, error) from error
        yield


@contextmanager
def lock_database(path: Path) -> Iterator[None]:
    """Hold SQLite's lock on an empty file beside the database, which other programs can still open.

    That works on every platform, and the system releases it however the process ends.
    """
    with ExitStack() as stack:
        try:
            require_not_directory(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            create_private_file(lock_path := get_side_file(path, LOCK_SUFFIX))
            lock = stack.enter_context(closing(sqlite3.connect(lock_path, timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error, StorageError) as error:
            if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(
                    f"Another Cardtable is already running on the database at {path}. "
                    "Stop it first, or give a second bot its own DATABASE_PATH."
                ) from None
            raise wrap_storage_error(path, error) from error
        yield
