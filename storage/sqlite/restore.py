"""Replaces the database with a backup. The schema stays as it is, so an earlier release can open it too."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from storage.errors import StorageError, require_known_schema
from storage.snapshots import UNREADABLE_STAGE
from storage.sqlite import schema
from storage.sqlite.backup import backup_database
from storage.sqlite.connection import open_read_only
from storage.sqlite.files import DATA_SUFFIXES, get_side_file, require_matching_wal

SnapshotEditor = Callable[[int, bytes], bytes]
"""Takes a snapshot's format and bytes, and returns new bytes. It raises ValueError if it cannot read them."""


class PreparedBackup(NamedTuple):
    path: Path
    unrated_game_count: int


@contextmanager
def prepare_backup(backup: Path, database: Path, make_unrated: SnapshotEditor) -> Iterator[PreparedBackup]:
    """Yield a verified temporary copy of `backup`, with no rated game on a known seed."""
    try:
        _require_restorable(backup, database)
        with TemporaryDirectory(prefix=".restore-", dir=get_side_file(database, "").parent) as directory:
            backup_database(backup, path := Path(directory, "cardtable.db"))
            with closing(sqlite3.connect(path)) as connection, connection:
                _replace_lobby_seeds(connection)
                unrated_game_count = _make_games_unrated(connection, make_unrated)
            yield PreparedBackup(path, unrated_game_count)
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).removesuffix(".")
        raise StorageError(f"Cannot restore {backup}: {cause}.") from error


def replace_database(database: Path, prepared: PreparedBackup) -> Path | None:
    """Move `prepared` to `database`. Return the directory that keeps any replaced files."""
    target, directory = get_side_file(database, ""), None
    replaced = [file for suffix in DATA_SUFFIXES if (file := get_side_file(target, suffix)).exists()]
    with ExitStack() as rollback:
        if replaced:
            prefix = f"{target.name}-replaced-{datetime.now(UTC):%Y-%m-%d}-"
            directory = Path(mkdtemp(prefix=prefix, dir=target.parent))
            rollback.callback(directory.rmdir)
            for file in replaced:
                rollback.callback(file.rename(directory / file.name).rename, file)
        prepared.path.rename(target)
        rollback.pop_all()
    return directory


def _require_restorable(backup: Path, database: Path) -> None:
    schema.require_sqlite()
    if not backup.is_file():
        raise StorageError("it is a directory" if backup.is_dir() else "there is no such file")
    if database.exists() and backup.samefile(database):
        raise StorageError("it is the database itself. Copy it to another name, and restore that")
    require_matching_wal(backup)
    version = 0
    with open_read_only(backup) as connection, suppress(StorageError):
        version = schema.read_version(connection)
    if not version:
        raise StorageError("it is not a Cardtable database")
    require_known_schema(version, len(schema.load_migrations()))


def _replace_lobby_seeds(connection: sqlite3.Connection) -> None:
    """Reseed the lobbies. That is safe because a seed's hash is not shown before the deal."""
    for table_id, seed in connection.execute("SELECT id, seed FROM tables WHERE stage = 'lobby'").fetchall():
        connection.execute("UPDATE tables SET seed = ? WHERE id = ?", (secrets.token_bytes(len(seed)), table_id))


def _make_games_unrated(connection: sqlite3.Connection, make_unrated: SnapshotEditor) -> int:
    rows = connection.execute(
        "SELECT id, format, snapshot FROM tables WHERE stage IN ('playing', 'paused', ?)", (UNREADABLE_STAGE,)
    ).fetchall()
    game_count = 0
    for table_id, snapshot_format, snapshot in rows:
        # The bot cannot decode such a snapshot either, and marks its table unreadable.
        with suppress(ValueError):
            unrated = make_unrated(snapshot_format, snapshot)
            connection.execute("UPDATE tables SET snapshot = ? WHERE id = ?", (unrated, table_id))
            game_count += 1
    return game_count
