"""Keeps bot-token requests under Discord's rate limits. discord.py only reacts after a 429."""

import asyncio
import itertools
import logging
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto
from typing import NamedTuple

from messaging import metrics
from messaging.http_trace import HttpTracer

_log = logging.getLogger(__name__)

_MAX_REQUESTS_PER_SECOND = 48  # Of 50. The rest is for login, command sync and discord.py's retries.
_MAX_TRANSIT_SECONDS = 2
_QUEUE_WARNING_SECONDS = 5
_OLDEST_WAITER_INTERVAL = 5
_MAX_TABLE_WRITES, _CHANNEL_WINDOW_SECONDS = 3, 5  # Of 5 per channel. The rest is for pings and ballots.


class Priority(Enum):
    """Request priorities, highest first."""

    NOTICE = auto()
    TABLE = auto()
    BOARD = auto()
    """A thread's preview, or an event's board."""
    IDLE_TABLE = auto()
    """A table with no interaction since the process started."""
    BACKGROUND = auto()


class _Waiter(NamedTuple):
    sequence_number: int
    future: asyncio.Future[None]


class RateLimiter:
    """Each request holds a slot until one second after Discord must have counted it."""

    def __init__(self, tracer: HttpTracer, queue_warning: str | None = None, limit_fraction: float = 1) -> None:
        """`queue_warning` is logged once, on a long wait. `limit_fraction` is this process's share."""
        self._tracer = tracer
        self._queue_warning = queue_warning
        self._free_slot_count = max(1, int(_MAX_REQUESTS_PER_SECOND * limit_fraction))
        self._queues: dict[Priority, OrderedDict[object, _Waiter]] = {priority: OrderedDict() for priority in Priority}
        self._sequence = itertools.count()
        self._served_count = 0

    def is_enforced(self) -> bool:
        return self._tracer.has_seen_rate_limit

    @asynccontextmanager
    async def acquire(self, priority: Priority, caller: object) -> AsyncIterator[None]:
        """Hold a slot for one request. Each `caller` may have one waiting request per `priority`."""
        loop = asyncio.get_running_loop()
        queued_at = loop.time()
        if self._free_slot_count:
            self._free_slot_count -= 1
        else:
            await self._wait_for_slot(priority, caller)
            self._warn_if_slow(priority, queued_at)
        try:
            while (blocked_seconds := self._tracer.rate_limited_until - loop.time()) > 0:  # noqa: ASYNC110 (it can be extended)
                await asyncio.sleep(blocked_seconds)
        except asyncio.CancelledError:
            self._release_slot()
            raise
        metrics.QUEUE_SECONDS.observe(loop.time() - queued_at)
        # Release the slot even if the request hangs.
        release_deadline = loop.time() + _MAX_TRANSIT_SECONDS + 1
        release_timer = loop.call_at(release_deadline, self._release_slot)
        try:
            yield
        finally:
            if loop.time() + 1 < release_deadline:
                release_timer.cancel()
                if self.is_enforced():
                    loop.call_later(1, self._release_slot)
                else:
                    self._release_slot()

    def raise_priority(self, caller: object) -> None:
        """Move the waiting request of `caller` from `IDLE_TABLE` to `TABLE`."""
        if (waiter := self._queues[Priority.IDLE_TABLE].pop(caller, None)) is not None:
            self._queues[Priority.TABLE][caller] = waiter

    def _warn_if_slow(self, priority: Priority, queued_at: float) -> None:
        waited_seconds = asyncio.get_running_loop().time() - max(queued_at, self._tracer.rate_limited_until)
        if self._queue_warning and priority is Priority.TABLE and waited_seconds > _QUEUE_WARNING_SECONDS:
            _log.warning(self._queue_warning)
            self._queue_warning = None

    async def _wait_for_slot(self, priority: Priority, caller: object) -> None:
        future = asyncio.get_running_loop().create_future()
        self._queues[priority][caller] = _Waiter(next(self._sequence), future)
        try:
            await future
        except asyncio.CancelledError:
            if not future.cancelled():
                self._release_slot()
            raise

    def _release_slot(self) -> None:
        while queues := [queue for queue in self._queues.values() if queue]:
            self._served_count += 1
            if self._served_count % _OLDEST_WAITER_INTERVAL == 0:
                # Periodically serve the oldest waiter, so that low priorities are not starved.
                queues.sort(key=lambda queue: next(iter(queue.values())).sequence_number)
            _, waiter = queues[0].popitem(last=False)
            if not waiter.future.cancelled():
                waiter.future.set_result(None)
                return
        self._free_slot_count += 1


class TableWriteLimiter:
    """Limits one table's writes to part of its channel's rate limit, leaving capacity for pings."""

    def __init__(self, rate_limiter: RateLimiter) -> None:
        self._rate_limiter = rate_limiter
        self._write_times: deque[float] = deque(maxlen=_MAX_TABLE_WRITES)

    @asynccontextmanager
    async def acquire(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        if len(self._write_times) == _MAX_TABLE_WRITES and self._rate_limiter.is_enforced():
            await asyncio.sleep(self._write_times[0] + _CHANNEL_WINDOW_SECONDS - loop.time())
        try:
            yield
        finally:
            self._write_times.append(loop.time())
