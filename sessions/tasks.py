"""Background tasks, timers and retries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import tenacity

from storage.errors import StorageError

_log = logging.getLogger(__name__)

_T = TypeVar("_T")
STORAGE_RETRY_SECONDS = 6.0
_TIMER_SLACK_SECONDS = 0.001


def schedule_callback(delay_seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
    """Call `callback` just after `delay_seconds`, so that it never finds its deadline unreached."""
    return asyncio.get_running_loop().call_later(delay_seconds + _TIMER_SLACK_SECONDS, callback)


async def retry(
    task_name: str,
    operation: Callable[[], Awaitable[_T]],
    is_retryable: Callable[[BaseException], bool],
    wait: tenacity.wait.wait_base,
    stop: tenacity.stop.stop_base = tenacity.stop_never,
) -> _T:
    """Await `operation`, and again after each error that `is_retryable`. At `stop`, raise the last error."""

    def log_failure(state: tenacity.RetryCallState) -> None:
        error = state.outcome and state.outcome.exception()
        _log.warning("%s is retried in %g s: %s", task_name, state.upcoming_sleep, error)

    async def run_attempt() -> _T:
        return await operation()

    condition = tenacity.retry_if_exception(is_retryable)
    policy = tenacity.AsyncRetrying(retry=condition, wait=wait, stop=stop, before_sleep=log_failure, reraise=True)
    return await policy(run_attempt)


async def retry_on_storage_error(task_name: str, operation: Callable[[], Awaitable[_T]]) -> _T:
    """Await `operation`, retrying every 6 seconds on `StorageError`. Log it as `task_name`."""
    wait = tenacity.wait_fixed(STORAGE_RETRY_SECONDS)
    return await retry(task_name, operation, lambda error: isinstance(error, StorageError), wait)


async def run_periodically(interval_seconds: float, operation: Callable[[], Awaitable[object]]) -> None:
    """Await `operation` now, and `interval_seconds` after each run. An error is logged and stops nothing.

    `discord.ext.tasks` would follow the wall clock, which can be set back, and would stop at an error.
    """
    while True:
        try:
            await operation()
        except Exception:
            _log.exception("A periodic task failed")
        await asyncio.sleep(interval_seconds)


class BackgroundTasks:
    """Holds references to running tasks, logs their exceptions, and cancels them at shutdown."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._is_closed = False
        self._yield_lock = asyncio.Lock()

    def spawn(self, coroutine: Coroutine[Any, Any, object]) -> None:
        if self._is_closed:
            coroutine.close()
            return
        task = asyncio.create_task(coroutine)
        self._running.add(task)
        task.add_done_callback(self._on_task_done)

    async def yield_to_loop(self) -> None:
        """Resume one caller per loop iteration, so that a burst of them cannot delay interactions."""
        async with self._yield_lock:
            await asyncio.sleep(0)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _on_task_done(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) is not None:
            _log.error("A background task failed", exc_info=error)
