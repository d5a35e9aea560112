"""Serialises, coalesces and retries the updates of a message."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from messaging.errors import ErrorKind, SendError
from sessions.tasks import BackgroundTasks
from storage.errors import StorageError

_log = logging.getLogger(__name__)

_MIN_RETRY_SECONDS = 0.25
_MAX_RETRY_SECONDS = 15.0


async def _ignore_call(*_: object) -> None:
    pass


@dataclass(eq=False)
class UpdaterGroup:
    """The updaters of one table, event or daily deal, and their shared callbacks."""

    log_name: str
    tasks: BackgroundTasks
    on_send_failed: Callable[[SendError], Awaitable[None]] = _ignore_call
    on_idle: Callable[[], Awaitable[None]] = _ignore_call
    _updaters: list["MessageUpdater"] = field(default_factory=list, init=False)

    def create_updater(self, update: Callable[[], Awaitable[None]]) -> "MessageUpdater":
        self._updaters.append(updater := MessageUpdater(update, self))
        return updater

    @property
    def is_idle(self) -> bool:
        return all(updater.is_idle for updater in self._updaters)

    def close(self) -> None:
        """Drop every callback to break reference cycles."""
        self.on_send_failed = self.on_idle = _ignore_call
        while self._updaters:
            self._updaters.pop().update = _ignore_call


class MessageUpdater:
    """Calls `update` while dirty. `update` sends the latest state, so intermediate ones are skipped."""

    def __init__(self, update: Callable[[], Awaitable[None]], group: UpdaterGroup) -> None:
        self.update = update
        self._group = group
        self._tasks = group.tasks
        self._is_dirty = False
        self._is_running = False
        self._retry_timer: asyncio.TimerHandle | None = None
        self._failure_count = 0

    @property
    def is_idle(self) -> bool:
        return not self._is_running and self._retry_timer is None

    def mark_dirty(self) -> None:
        self._is_dirty = True
        if self.is_idle:
            self._start_task()

    def _start_task(self) -> None:
        self._retry_timer, self._is_running = None, True
        self._tasks.spawn(self._run_updates())

    async def _run_updates(self) -> None:
        try:
            while self._is_dirty:
                await self._tasks.yield_to_loop()
                self._is_dirty = False
                try:
                    await self.update()
                except (SendError, StorageError) as error:
                    if isinstance(error, StorageError) or error.kind is ErrorKind.TRANSIENT:
                        self._schedule_retry(error)
                        return
                    await self._group.on_send_failed(error)
                self._failure_count = 0
        except Exception as error:
            error.add_note(f"In {self._group.log_name}")
            raise
        finally:
            self._is_running = False
        await self._group.on_idle()

    def _schedule_retry(self, error: Exception) -> None:
        delay_seconds = min(_MIN_RETRY_SECONDS * 2 ** min(self._failure_count, 10), _MAX_RETRY_SECONDS)
        level = logging.WARNING if self._failure_count else logging.DEBUG
        _log.log(level, "Retrying the update of %s in %g s: %s", self._group.log_name, delay_seconds, error)
        self._failure_count += 1
        self._is_dirty = True
        self._retry_timer = asyncio.get_running_loop().call_later(delay_seconds, self._start_task)
