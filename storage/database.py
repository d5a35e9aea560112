"""The bot's asynchronous database interface. A driver has one write and one read connection."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Protocol, TypeVar

from prometheus_client import Histogram

from storage.connection import Connection, Topic
from storage.errors import StorageError

_Result = TypeVar("_Result")
_Operation = Callable[[Connection], Any]

_COMMIT_SECONDS = Histogram("cardtable_commit_seconds", "How long each commit took, failed ones included")


class DatabaseListener(Protocol):
    """Receives notifications and availability changes from a database shared between processes."""

    def on_notification(self, topic: Topic, subject_id: str) -> None: ...

    def on_database_down(self) -> None: ...

    def on_database_up(self) -> None:
        """Any notification sent while the database was down has been lost."""


class Database(ABC):
    """The base class of the drivers. Only `storage` runs queries on it.

    A transaction is a synchronous function that runs entirely on the writer thread, because a thread switch
    per statement would cost more than the SQL.
    """

    def __init__(self) -> None:
        self.listener: DatabaseListener | None = None
        self.is_standing_by = False
        """True while `start` waits for another process to release this one's shards."""
        self.is_stalled = False
        """True while the database is unresponsive. Operations then fail immediately instead of queueing."""
        self.lock_lost = asyncio.Event()
        """Set when another process takes over this one's shards. All later writes fail."""
        self._write_executor = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._write_queue: list[tuple[_Operation, asyncio.Future[Any]]] = []
        self._flush_task: asyncio.Task[None] | None = None

    @abstractmethod
    async def start(self, *, allow_standby: bool = False) -> None:
        """Connect and migrate the schema. With `allow_standby`, wait while another process has the shards."""

    @abstractmethod
    async def read(self, sql: str, *parameters: object) -> Sequence[Any]: ...

    @abstractmethod
    async def purge_deleted(self) -> None:
        """Erase deleted rows' remaining data from the disk, as far as the database supports it."""

    @abstractmethod
    def _get_write_connection(self) -> Connection:
        """Return the write connection. This runs on the writer thread."""

    def is_lock_confirmed(self) -> bool:
        """Return whether this process certainly owns its shards. Only a shared database can revoke them."""
        return True

    async def close(self) -> None:
        if self._flush_task is not None:
            await asyncio.wait([self._flush_task])

    async def check_health(self) -> None:
        """Raise StorageError unless the database can be read and written."""
        await self.read("SELECT 1 FROM tables LIMIT 1")
        await self.write("UPDATE installation SET checks = checks + 1")

    async def write(self, sql: str, *parameters: object) -> int:
        """Execute one statement, and return the number of rows changed."""
        return await self.run_transaction(lambda connection: connection.execute(sql, parameters).rowcount)

    async def write_and_notify(self, topic: Topic, sql: str, subject_id: int, *parameters: object) -> None:
        """Execute `sql` with `subject_id` as its first parameter, and notify the other processes."""

        def execute_and_notify(connection: Connection) -> None:
            connection.execute(sql, (subject_id, *parameters))
            connection.notify(topic, subject_id)

        await self.run_transaction(execute_and_notify)

    async def run_transaction(self, operation: Callable[[Connection], _Result]) -> _Result:
        """Run `operation` atomically, and return once it is durable. `operation` may be run twice."""
        if self.is_stalled:
            raise StorageError("the database has stopped answering")
        future: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._write_queue.append((operation, future))
        if self._flush_task is None:
            self._flush_task = asyncio.create_task(self._flush_queue())
        try:
            return await asyncio.shield(future)
        except asyncio.CancelledError:
            # The write still commits, so the caller must update its cache. Cancellation is deferred to its
            # next await.
            await asyncio.wait([future])
            caller = asyncio.current_task()
            assert caller is not None
            caller.uncancel()
            caller.cancel()
            return future.result()

    async def _run_on_writer_thread(self, operation: Callable[[], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._write_executor, operation)

    async def _flush_queue(self) -> None:
        # Group commit: operations queued during one commit share the next, which reduces fsyncs.
        try:
            while self._write_queue:
                batch, self._write_queue = self._write_queue, []
                operations = [operation for operation, _ in batch]
                outcomes = await self._run_on_writer_thread(partial(self._commit_batch, operations))
                for (_, future), outcome in zip(batch, outcomes, strict=True):
                    if isinstance(outcome, Exception):
                        future.set_exception(outcome)
                    else:
                        future.set_result(outcome)
        finally:
            self._flush_task = None

    def _commit_batch(self, batch: list[_Operation]) -> list[Any]:
        """Return each operation's result or exception."""
        try:
            connection = self._get_write_connection()
            with _COMMIT_SECONDS.time(), connection.transaction():
                return [operation(connection) for operation in batch]
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, StorageError):
                # One operation failed, not the database, so retry each in its own transaction.
                return [self._commit_batch([operation])[0] for operation in batch]
            # Each caller needs its own exception, because raising it adds notes and a traceback.
            return [error, *(StorageError(str(error)) for _ in batch[1:])]
