"""Writes verified SQLite backups to `BACKUP_FOLDER`, daily and before each schema upgrade."""

import asyncio
import glob
import logging
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sessions.tasks import run_periodically
from storage.errors import StorageError
from storage.sqlite.backup import backup_database
from storage.sqlite.files import get_side_file
from storage.sqlite.schema import find_outdated_version

_log = logging.getLogger(__name__)

_DAY_SECONDS, _HOUR_SECONDS = 24 * 3600, 3600
_RETENTION_SECONDS = 7 * _DAY_SECONDS
_TIME_FORMAT = "%Y-%m-%d-%H%M%S"
_RESERVED_BYTES = 100_000_000
"""A daily backup must leave this much of its disk free, so that moves can still be saved."""


class Backup(NamedTuple):
    path: Path
    age_seconds: float
    """Negative if the system clock has been set back to before the backup."""


def find_latest(database: Path, directory: Path) -> Backup | None:
    return min(_list_backups(database, directory), key=lambda backup: abs(backup.age_seconds), default=None)


def get_backup_time(path: Path) -> float:
    """Return the timestamp in `path`'s name, which survives copying, or else its modification time."""
    try:
        return datetime.strptime(f"{path.stem[-17:]}Z", f"{_TIME_FORMAT}%z").timestamp()
    except ValueError:
        return path.stat().st_mtime


def require_not_lost(database: Path, directory: Path) -> None:
    """Refuse a missing or empty `database` that has backups, which a new database's backups would expire."""
    if not (database.is_file() and database.stat().st_size) and _list_backups(database, directory):
        raise StorageError(
            f"The database at {database} is missing or empty, but {directory} has backups of it. "
            "Run `cardtable restore`, or move those backups away to start a new database."
        )


def make_dated_backup(database: Path, directory: Path) -> None:
    target = directory / f"{database.stem}-{datetime.now(UTC):{_TIME_FORMAT}}.db"
    _make_backup(database, target, _RESERVED_BYTES)


def backup_before_upgrade(database: Path, directory: Path) -> None:
    """Back up an outdated schema. The name has no date, so repeated failed upgrades reuse one file."""
    if (version := find_outdated_version(database)) is None:
        return
    try:
        _make_backup(database, directory / f"{database.stem}-schema-{version}.db")
    except StorageError as error:
        raise StorageError(f"{error} The database is not upgraded without a backup.") from error


async def run_daily_backups(database: Path, directory: Path) -> None:
    """Check each hour whether the latest backup is a day old, and make one if it is."""
    latest_at: float | None = None

    async def back_up_if_due() -> None:
        nonlocal latest_at
        try:
            # List the backups only once: after the clock is set back, an old backup can appear recent.
            if latest_at is None:
                ages = [backup.age_seconds for backup in _list_backups(database, directory) if backup.age_seconds >= 0]
                latest_at = time.time() - min(ages, default=_DAY_SECONDS)
            if not 0 <= time.time() - latest_at < _DAY_SECONDS:
                await asyncio.to_thread(make_dated_backup, database, directory)
                latest_at = time.time()
        except (StorageError, OSError) as error:
            _log.error("No backup was made, and the next try is in an hour: %s", error)

    await run_periodically(_HOUR_SECONDS, back_up_if_due)


def _get_name_patterns(database: Path) -> tuple[str, str]:
    """Return the backup globs. They include `database`'s stem, since databases can share a directory."""
    stem = glob.escape(database.stem)
    return f"{stem}-????-??-??-??????.db", f"{stem}-schema-*.db"


def _list_backups(database: Path, directory: Path) -> list[Backup]:
    paths = [path for pattern in _get_name_patterns(database) for path in directory.glob(pattern)]
    return [Backup(path, time.time() - get_backup_time(path)) for path in paths if path.is_file()]


def _make_backup(database: Path, target: Path, reserved_bytes: int = 0) -> None:
    """Write and check `target`, and only then delete the expired backups."""
    directory = target.parent
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        for pattern in _get_name_patterns(database):
            for partial_path in directory.glob(f".{pattern}.*.part*"):
                partial_path.unlink()
        _require_free_space(database, directory, reserved_bytes)
        backup_database(database, target, overwrite=True)
        for backup in _list_backups(database, directory):
            if backup.age_seconds >= _RETENTION_SECONDS and backup.path != target:
                backup.path.unlink()
    except OSError as error:
        raise StorageError(f"Cannot keep backups in {directory}: {error.strerror}. Check BACKUP_FOLDER.") from error
    _log.info("Backed up the database to %s", target)


def _require_free_space(database: Path, directory: Path, reserved_bytes: int) -> None:
    files = (database, get_side_file(database, "-wal"))
    required_bytes = reserved_bytes + sum(file.stat().st_size for file in files if file.exists())
    if (free_bytes := shutil.disk_usage(directory).free) < required_bytes:
        raise StorageError(
            f"A backup needs {required_bytes / 1e6:,.1f} MB free in {directory}, which has "
            f"{free_bytes / 1e6:,.1f} MB. Free some space, or change BACKUP_FOLDER."
        )
