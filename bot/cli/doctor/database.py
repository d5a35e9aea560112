"""Checks the database, and the disk that a SQLite file is on."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bot.cli.doctor import Finding
from storage.admin.inspection import inspect_database
from storage.errors import StorageError
from storage.location import DatabaseLocation
from storage.sqlite.files import ALL_SUFFIXES
from storage.sqlite.schema import load_migrations, require_sqlite

_MEGABYTE = 1_000_000
_FULL_MEGABYTES, _LOW_MEGABYTES = 10, 500
_RESTORE_FIX = "Stop the bot, and restore a backup with `cardtable restore`."


def check_database(location: DatabaseLocation) -> Iterator[Finding]:
    if isinstance(location, Path):
        yield from _check_file(location)
    else:
        fix = "Check DATABASE_URL, and that PostgreSQL is running and has that database."
        yield from _check_contents(location, fix, "Run pg_dump")


def _check_file(path: Path) -> Iterator[Finding]:
    try:
        require_sqlite()
    except StorageError as error:
        summary, _, fix = str(error).rpartition(". ")
        yield Finding("broken", f"{summary}.", f"{fix}.")
        return
    path = Path(os.path.realpath(path))
    try:
        directory = next(parent for parent in path.parents if parent.exists())
        if path.is_dir() or not directory.is_dir():
            cause = "it is a folder" if path.is_dir() else f"{directory} is a file"
            fix = "Set DATABASE_PATH to a file in a folder."
            yield Finding("broken", f"No database can be at {path}, since {cause}.", fix)
            return
        if path.exists():
            fix = f"Check DATABASE_PATH and who may read it. Otherwise: {_RESTORE_FIX}"
            yield from _check_contents(path, fix, "If BACKUP_FOLDER is off, run `cardtable backup FILE`")
        else:
            fix = "If the bot has run before, check DATABASE_PATH and the folder that you are in."
            yield Finding("warning", f"There is no database at {path}. The first start creates it.", fix)
        yield _check_writable(path, directory)
        yield _check_free_space(directory)
    except (OSError, StopIteration) as error:
        yield Finding("broken", f"Cannot look at {path}: {error}.", "Check DATABASE_PATH and who may read it.")


def _check_contents(location: DatabaseLocation, unusable_fix: str, backup_advice: str) -> Iterator[Finding]:
    try:
        version, integrity_error, unreadable_ids = inspect_database(location)
    except StorageError as error:
        yield Finding("broken", str(error), unusable_fix)
        return
    latest_version = len(load_migrations())
    if integrity_error:
        yield Finding("broken", f"The database at {location} is damaged: {integrity_error}", _RESTORE_FIX)
    elif version > latest_version:
        yield Finding("broken", f"A newer Cardtable wrote {location} (schema {version}).", "Upgrade Cardtable.")
    elif not version:
        fix = "If the bot has run before, check the setting that names it."
        yield Finding("warning", f"The database at {location} is empty. The first start fills it.", fix)
    elif version < latest_version:
        summary = (
            f"The database at {location} has schema {version}, and the next start upgrades it to {latest_version}."
        )
        yield Finding("warning", summary, f"{backup_advice} first, to be able to go back.")
    else:
        yield Finding("ok", f"The database at {location} is sound and up to date.")
    if unreadable_ids:
        yield Finding(
            "warning",
            f"These tables could not be read, and were set aside: {', '.join(unreadable_ids)}.",
            "Each start tries them again. Search the log for the id to see why, and report it as a bug.",
        )


def _check_writable(path: Path, directory: Path) -> Finding:
    for candidate in (directory, *(Path(f"{path}{suffix}") for suffix in ALL_SUFFIXES)):
        if candidate.exists() and not os.access(candidate, os.W_OK):
            fix = "Give the bot's user write access, or change DATABASE_PATH."
            return Finding("broken", f"{candidate} is read-only.", fix)
    return Finding("ok", "The database can be written.")


def _check_free_space(directory: Path) -> Finding:
    free_megabytes = shutil.disk_usage(directory).free // _MEGABYTE
    summary = f"Its disk has {free_megabytes:,} MB free."
    if free_megabytes >= _LOW_MEGABYTES:
        return Finding("ok", summary)
    fix = "Free some space. On a full disk every move is refused."
    return Finding("broken" if free_megabytes < _FULL_MEGABYTES else "warning", summary, fix)


def check_backups(directory: Path) -> Finding:
    nearest = next(path for path in (directory.absolute(), *directory.absolute().parents) if path.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Finding("ok", f"Backups can be written to {directory}.")
    cause = "is read-only" if nearest.is_dir() else "is a file"
    return Finding("broken", f"No backup can be made, since {nearest} {cause}.", "Change BACKUP_FOLDER.")
