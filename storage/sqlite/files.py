"""Paths, permissions and checks for the database file and its side files."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from storage.errors import StorageError

_log = logging.getLogger(__name__)

LOCK_SUFFIX, WRITE_LOCK_SUFFIX = ".lock", "-write-lock"
DATA_SUFFIXES = ("", "-wal", "-shm", "-journal")
ALL_SUFFIXES = (*DATA_SUFFIXES, LOCK_SUFFIX, WRITE_LOCK_SUFFIX)
_OWNER_ONLY_MODE = 0o600
_ROLLBACK_MODE_VERSIONS = b"\x01\x01"
"""Bytes 18 and 19 of the header. Both are 2 in WAL mode."""


def get_side_file(path: Path, suffix: str) -> Path:
    """Return the file with `suffix` beside `path`'s target, since SQLite follows symbolic links."""
    return Path(os.path.realpath(path) + suffix)


def create_private_file(path: Path) -> None:
    """Create `path` with mode 0600 unless it exists. SQLite gives `-wal` and `-shm` their database's mode."""
    with suppress(FileExistsError):
        path.touch(_OWNER_ONLY_MODE, exist_ok=False)


def set_private_mode(path: Path) -> None:
    """Remove group and other access from the database at `path` and from its side files."""
    for file in filter(os.path.isfile, (get_side_file(path, suffix) for suffix in ALL_SUFFIXES)):
        try:
            file.chmod(file.stat().st_mode & _OWNER_ONLY_MODE)
        except OSError as error:
            _log.warning("Cannot set the mode of %s to 0600: %s.", file, error.strerror)


def require_matching_wal(path: Path) -> None:
    """Refuse a backup that has another database's `-wal` beside it, which any connection would apply to it.

    Call this only while the process has no connection to `path`: closing a file drops its POSIX locks.
    """
    wal = get_side_file(path, "-wal")
    if not (path.is_file() and wal.is_file() and wal.stat().st_size):
        return
    with path.open("rb") as file:
        header = file.read(20)
    if header[18:] == _ROLLBACK_MODE_VERSIONS:
        raise StorageError(
            f"it is a backup, and {wal.name} belongs to the database that it replaced, so would corrupt it. "
            "Both are untouched; run `cardtable restore FILE` with a copy of that backup"
        )
