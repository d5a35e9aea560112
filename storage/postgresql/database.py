"""The PostgreSQL driver.

The write connection also holds the shard locks, so a process that has lost them cannot write.
"""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any

import psycopg

from storage.connection import Topic
from storage.database import Database, DatabaseListener
from storage.errors import StorageError, require_known_schema, wrap_storage_error
from storage.location import PostgresUrl
from storage.postgresql import locks, poolers, schema
from storage.postgresql.connection import NOTIFY_CHANNEL, PostgresConnection, translate_errors
from storage.shards import ShardSet

_log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25
_STALL_SECONDS = 3
_LEASE_SECONDS = 3
"""How long a confirmation of the locks is valid. It must be less than the session timeouts below."""
_STANDBY_DELAY_SECONDS = 3
"""After PostgreSQL restarts, a standby waits this long so that the owner can reacquire its locks."""
# These timeouts end the session of a frozen or disconnected process, which releases its shard locks.
_WRITER_SETTINGS = f"""
    SET idle_session_timeout = '6s'; SET idle_in_transaction_session_timeout = '6s';
    SET lock_timeout = '1s'; LISTEN {NOTIFY_CHANNEL}"""


class PostgresDatabase(Database):
    def __init__(self, url: PostgresUrl, shards: ShardSet) -> None:
        super().__init__()
        self._url = url
        self._shards = shards
        self._schema_version = schema.get_latest_version()
        self._session_name = f"cardtable {secrets.token_hex(4)}"
        self._writer: PostgresConnection | None = None
        self._reader: PostgresConnection | None = None
        self._read_executor = ThreadPoolExecutor(1, thread_name_prefix="database-reader")
        self._unavailable_reason: str | None = "the database is still opening"
        """The error message for reads and writes, or None while the database is available."""
        self._lock_conflict: locks.LockConflict | None = None
        self._stop_event = threading.Event()
        self._lock_confirmed_at = 0.0
        """In wall-clock time, because the monotonic clock stops while the machine is suspended."""

    async def start(self, *, allow_standby: bool = False) -> None:
        self._loop = asyncio.get_running_loop()
        try:
            await self._run_on_writer_thread(lambda: poolers.refuse_transaction_pooler(self._url))
            if (conflict := await self._run_on_writer_thread(self._acquire_locks)) is not None:
                if not allow_standby:
                    raise StorageError("a bot is running on it. Stop every process first")
                await self._wait_as_standby(conflict)
            await self._run_on_writer_thread(self._migrate_schema)
        except StorageError as error:
            raise wrap_storage_error(self._url, error) from error
        threading.Thread(target=self._run_poll_loop, name="database-poller", daemon=True).start()

    def is_lock_confirmed(self) -> bool:
        return self._unavailable_reason is None and abs(time.time() - self._lock_confirmed_at) < _LEASE_SECONDS

    async def close(self) -> None:
        await super().close()
        self._stop_event.set()
        self._unavailable_reason = "the database has been closed"
        await self._run_on_writer_thread(lambda: _close_if_open(self._writer))
        await asyncio.get_running_loop().run_in_executor(self._read_executor, lambda: _close_if_open(self._reader))

    async def check_health(self) -> None:
        if not self.is_standing_by:
            await super().check_health()
        elif self._writer is None or self._writer.raw.closed:
            raise StorageError("PostgreSQL is out of reach")
        elif self._lock_conflict is not locks.LockConflict.OWNED:
            raise StorageError("nobody is serving this process's shards")

    async def read(self, sql: str, *parameters: object) -> Sequence[Any]:
        if self.is_stalled:
            raise StorageError("the database has stopped answering")
        return await asyncio.get_running_loop().run_in_executor(
            self._read_executor, self._read_blocking, sql, parameters
        )

    async def purge_deleted(self) -> None:
        """Do nothing: PostgreSQL's vacuum and checkpoints eventually reuse the space."""

    def _read_blocking(self, sql: str, parameters: Sequence[object]) -> Sequence[Any]:
        if self._unavailable_reason is not None:
            raise StorageError(self._unavailable_reason)
        with translate_errors():
            if self._reader is not None:
                # A connection closed by the server raises only on its next use, so reconnect once.
                with suppress(psycopg.OperationalError):
                    return self._reader.execute(sql, parameters).fetchall()
                self._reader.close()
            self._reader = PostgresConnection(self._url)
            return self._reader.execute(sql, parameters).fetchall()

    def _get_write_connection(self) -> PostgresConnection:
        if self._unavailable_reason is not None or self._writer is None:
            raise StorageError(self._unavailable_reason)
        return self._writer

    async def _wait_as_standby(self, conflict: locks.LockConflict | None) -> None:
        self.is_standing_by = True
        while conflict is not None:
            if conflict is not self._lock_conflict:
                level = logging.INFO if conflict is locks.LockConflict.OWNED else logging.WARNING
                _log.log(level, "Standing by, since %s", conflict)
                self._lock_conflict = conflict
            await asyncio.sleep(_POLL_SECONDS)
            try:
                if self._writer is None or self._writer.raw.closed:
                    await self._run_on_writer_thread(self._connect_writer)
                    await asyncio.sleep(_STANDBY_DELAY_SECONDS)
                conflict = await self._run_on_writer_thread(self._acquire_locks)
            except StorageError:
                if self._writer is not None and not self._writer.raw.closed:
                    raise
        self.is_standing_by = False
        _log.info("Taking over")

    def _connect_writer(self) -> PostgresConnection:
        writer = self._writer = PostgresConnection(self._url)
        with translate_errors():
            # Behind a pooler, `info.backend_pid` is the pooler's value, which no notification carries.
            [(own_pid,)] = writer.execute("SELECT pg_backend_pid()").fetchall()
            writer.raw.add_notify_handler(partial(self._on_notification, own_pid))
            # After a network fault, this process's last session may still hold its locks.
            terminate_sql = "SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity WHERE application_name = ?"
            writer.execute(terminate_sql, (self._session_name,))
            writer.execute("SELECT set_config('application_name', ?, FALSE)", (self._session_name,))
            writer.raw.execute(_WRITER_SETTINGS)
        return writer

    def _acquire_locks(self) -> locks.LockConflict | None:
        """Acquire this process's shard locks, or return the conflict that prevents it."""
        writer = self._connect_writer() if self._writer is None or self._writer.raw.closed else self._writer
        with translate_errors():
            conflict = locks.acquire_shard_locks(writer, self._shards, self._schema_version)
            require_known_schema(schema.read_version(writer), self._schema_version)
        return conflict

    def _migrate_schema(self) -> None:
        assert self._writer is not None
        schema.migrate_schema(self._writer)
        self._confirm_lock()
        self._unavailable_reason = None

    def _confirm_lock(self) -> None:
        """Check that the session that holds the locks is alive, and renew the lease."""
        assert self._writer is not None
        # The process can be frozen between the response and the assignment, so the time is read first.
        sent_at = time.time()
        with translate_errors():
            self._writer.execute("SELECT 1")
        self._lock_confirmed_at = sent_at

    def _run_poll_loop(self) -> None:
        """Keep the session alive and receive notifications, independently of the event loop."""
        # The executor refuses new work when the interpreter is exiting.
        with suppress(RuntimeError):
            while not self._stop_event.wait(_POLL_SECONDS):
                poll = self._write_executor.submit(self._poll_connection)
                if not wait([poll], _STALL_SECONDS).done and self._unavailable_reason is None:
                    self._wait_for_stalled_poll(poll)
                poll.result()

    def _wait_for_stalled_poll(self, poll: Future[None]) -> None:
        """Set `is_stalled` and block until `poll` completes, because the pending commit may still succeed."""
        _log.error("PostgreSQL has stopped answering, so moves are refused until it does")
        self.is_stalled = True
        self._call_listener(lambda listener: listener.on_database_down())
        poll.result()
        self.is_stalled = False
        if self._unavailable_reason is None:
            _log.info("PostgreSQL is back")
            self._call_listener(lambda listener: listener.on_database_up())

    def _poll_connection(self) -> None:
        if self._stop_event.is_set():
            return
        try:
            if self._unavailable_reason is None:
                self._confirm_lock()
            else:
                self._reconnect_writer()
        except StorageError as error:
            if self._unavailable_reason is None:
                _log.error("PostgreSQL is out of reach, so moves are refused until it is back: %s", error)
                self._call_listener(lambda listener: listener.on_database_down())
            self._unavailable_reason = f"PostgreSQL is out of reach ({error})"

    def _reconnect_writer(self) -> None:
        assert self._writer is not None
        self._writer.close()
        if (conflict := self._acquire_locks()) is None:
            self._confirm_lock()
            _log.info("PostgreSQL is back")
            self._unavailable_reason = None
            self._call_listener(lambda listener: listener.on_database_up())
        else:
            _log.warning("This process has lost its shards: %s", conflict)
            self._unavailable_reason = conflict
            self._stop_event.set()
            self._loop.call_soon_threadsafe(self.lock_lost.set)

    def _on_notification(self, own_pid: int, notification: psycopg.Notify) -> None:
        name, _, subject_id = notification.payload.partition(" ")
        # A newer version may send a topic that this one does not know.
        if notification.pid != own_pid and name in tuple(Topic):
            self._call_listener(lambda listener: listener.on_notification(Topic(name), subject_id))

    def _call_listener(self, callback: Callable[[DatabaseListener], None]) -> None:
        self._loop.call_soon_threadsafe(lambda: None if self.listener is None else callback(self.listener))


def _close_if_open(connection: PostgresConnection | None) -> None:
    if connection is not None:
        connection.close()
