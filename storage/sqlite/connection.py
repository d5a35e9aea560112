"""Connections to the SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from storage.connection import Topic
from storage.errors import ChannelTakenError, ConstraintError, StorageError
from storage.sqlite.files import WRITE_LOCK_SUFFIX, create_private_file, get_side_file, set_private_mode


class WriteLock:
    """Serializes a database's writers, using SQLite's lock on an empty side file.

    SQLite before 3.51.3 can lose a commit that one connection makes while another checkpoints. A commit may
    checkpoint after it has released the database's own lock, so every commit and checkpoint holds this one.
    """

    def __init__(self, path: Path, timeout_seconds: float) -> None:
        create_private_file(lock_path := get_side_file(path, WRITE_LOCK_SUFFIX))
        self._file = sqlite3.connect(lock_path, timeout=timeout_seconds)

    @contextmanager
    def acquire(self) -> Iterator[None]:
        self._file.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        try:
            yield
        finally:
            self._file.rollback()

    def close(self) -> None:
        self._file.close()


class SqliteConnection(sqlite3.Connection):
    write_lock: WriteLock

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.write_lock.acquire(), self:
                yield
        except sqlite3.IntegrityError as error:
            raise (ChannelTakenError() if "tables.channel_id" in str(error) else ConstraintError(str(error))) from None
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    def lock_guild(self, guild_id: int) -> None:
        """Do nothing: `write_lock` already excludes other writers."""

    def notify(self, topic: Topic, subject_id: int | str) -> None:
        """Do nothing: only one bot process uses the file."""

    def get_size_bytes(self) -> int:
        ((_, _, name),) = self.execute("PRAGMA database_list")
        return sum(file.stat().st_size for file in (Path(name), Path(f"{name}-wal")) if file.exists())


def open_read_only(path: Path) -> AbstractContextManager[SqliteConnection]:
    """Open `path` read-only, because closing a writable connection would checkpoint the WAL."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, factory=SqliteConnection))


@contextmanager
def open_writable(path: Path, timeout_seconds: float) -> Iterator[SqliteConnection]:
    create_private_file(get_side_file(path, ""))
    set_private_mode(path)
    with ExitStack() as stack:
        connection = stack.enter_context(
            closing(sqlite3.connect(path, timeout=timeout_seconds, factory=SqliteConnection))
        )
        connection.write_lock = stack.enter_context(closing(WriteLock(path, timeout_seconds)))
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        yield connection
