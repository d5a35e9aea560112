"""Makes a consistent online backup of the SQLite database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from storage.errors import StorageError
from storage.sqlite.connection import open_read_only
from storage.sqlite.files import ALL_SUFFIXES, get_side_file
from storage.sqlite.schema import check_integrity


def backup_database(path: Path, target: Path, *, overwrite: bool = False) -> None:
    """Atomically write an integrity-checked copy of `path` to `target`."""
    try:
        _check_target(path, target, overwrite)
        # The copy contains hands and seeds, and `mkstemp` creates it with mode 0600.
        descriptor, name = tempfile.mkstemp(prefix=f".{target.name}.", suffix=".part", dir=target.parent)
        os.close(descriptor)
        partial_path = Path(name)
        try:
            _copy_and_verify(path, partial_path)
            # A large copy takes a while, so the target is checked again.
            _check_target(path, target, overwrite)
            partial_path.replace(target)
        finally:
            partial_path.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StorageError(f"Cannot back up {path} to {target}: {cause}.") from error


def _check_target(path: Path, target: Path, overwrite: bool) -> None:
    for suffix in ALL_SUFFIXES:
        database_file = get_side_file(path, suffix)
        if Path(os.path.realpath(target)) == database_file or (
            target.exists() and database_file.exists() and target.samefile(database_file)
        ):
            raise StorageError(f"{target} belongs to the live database. Choose another name.")
    if target.is_dir():
        raise StorageError(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if target.exists() and not target.is_file():
        raise StorageError(f"{target} is not an ordinary file. Choose another name.")
    if Path(f"{target}-wal").exists():
        raise StorageError(f"{target} is in use, or has a leftover -wal file beside it. Choose another name.")
    if os.path.lexists(target) and not overwrite:
        raise StorageError(f"{target} already exists. Choose another name, or add --force to replace it.")


def _copy_and_verify(path: Path, partial_path: Path) -> None:
    with open_read_only(path) as source, closing(sqlite3.connect(partial_path)) as copy:
        # A single-step backup reads one snapshot, and blocks no writer in WAL mode. SQLite fsyncs the copy.
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        if integrity_error := check_integrity(copy):
            raise StorageError(f"The database at {path} is damaged, so no copy was made: {integrity_error}")
