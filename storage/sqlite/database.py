"""The SQLite driver."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import aiosqlite

from storage.database import Database
from storage.errors import StorageError, wrap_storage_error
from storage.sqlite.connection import SqliteConnection, open_writable
from storage.sqlite.schema import migrate_schema, require_usable

_LOCK_TIMEOUT_SECONDS = 1.0
_PURGE_RETRY_SECONDS = 0.1


class SqliteDatabase(Database):
    """A caller that runs a bot on this database must first call `acquire_instance_lock`."""

    _writer: SqliteConnection

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._exit_stack = ExitStack()
        self._reader: aiosqlite.Connection | None = None
        self._purge_task: asyncio.Task[None] | None = None

    async def start(self, *, allow_standby: bool = False) -> None:
        try:
            await self._run_on_writer_thread(self._open_writer)
            self._reader = await aiosqlite.connect(self.path, timeout=_LOCK_TIMEOUT_SECONDS)
        except (OSError, sqlite3.Error, StorageError) as error:
            raise wrap_storage_error(self.path, error) from error
        # The previous run may have stopped between a deletion and its purge.
        await self.purge_deleted()

    async def close(self) -> None:
        await super().close()
        if self._reader is not None:
            await self._reader.close()
        await self._run_on_writer_thread(self._exit_stack.close)
        if self._purge_task is not None:
            self._purge_task.cancel()

    async def read(self, sql: str, *parameters: object) -> Sequence[Any]:
        if self._reader is None:
            raise StorageError("the database is still opening")
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def purge_deleted(self) -> None:
        """Erase deleted rows' remaining data from the database file and its WAL.

        If a reader blocks the checkpoint, return immediately and retry in the background.
        """
        if self._purge_task is not None:
            self._purge_task.cancel()
        # Start the retry task first, so that it runs even if the caller is cancelled.
        self._purge_task = retry_task = asyncio.create_task(self._retry_purge())
        if await self._run_on_writer_thread(self._truncate_wal):
            retry_task.cancel()

    async def _retry_purge(self) -> None:
        while True:
            await asyncio.sleep(_PURGE_RETRY_SECONDS)
            if await self._run_on_writer_thread(self._truncate_wal):
                return

    def _truncate_wal(self) -> bool:
        """Return whether the WAL was truncated. Waiting for readers would block writes, so it does not."""
        try:
            with self._writer.write_lock.acquire():
                self._writer.execute("PRAGMA busy_timeout = 0")
                try:
                    ((is_busy, _, _),) = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    self._writer.execute(f"PRAGMA busy_timeout = {_LOCK_TIMEOUT_SECONDS * 1000:.0f}")
        except sqlite3.Error:
            return False
        return not is_busy

    def _get_write_connection(self) -> SqliteConnection:
        return self._writer

    def _open_writer(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        require_usable(self.path)
        self._writer = self._exit_stack.enter_context(open_writable(self.path, _LOCK_TIMEOUT_SECONDS))
        with self._writer.write_lock.acquire():
            migrate_schema(self._writer)
        self._writer.execute("PRAGMA foreign_keys = ON")
