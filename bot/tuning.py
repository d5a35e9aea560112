"""Tunes Python's garbage collector, threads and event loop for low interaction latency."""

import asyncio
import gc
import sys
from itertools import count

from sessions.tasks import run_periodically

_GC_THRESHOLD = 20_000
_THREAD_SWITCH_SECONDS = 0.0002
_GC_INTERVAL_SECONDS = 2
_COLLECTIONS_PER_DAY = 24 * 3600 // _GC_INTERVAL_SECONDS


def tune_interpreter() -> None:
    """Set the collector's threshold and the thread switch interval, before the event loop starts."""
    # Most objects allocated for one interaction are freed by the next, so a lower threshold wastes work.
    gc.set_threshold(_GC_THRESHOLD)
    # While a worker thread holds the GIL, the event loop waits this long after each I/O call. The default is 5 ms.
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


def create_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def collect_garbage_periodically() -> None:
    """Keep garbage collections short, however many tables are in memory.

    A collection blocks the bot while it visits every tracked object. Survivors are therefore frozen with
    `gc.freeze`, and the next collection visits only newer objects. A frozen object is still freed when its
    last reference goes, unless it is in a cycle. Tests check that tables, their messages and their tokens
    leave no cycles. Once a day everything is unfrozen, to free the few cycles that libraries leave.
    """
    collection_indexes = count()

    async def collect_garbage() -> None:
        if next(collection_indexes) % _COLLECTIONS_PER_DAY == 0:
            gc.unfreeze()
        gc.collect()
        gc.freeze()

    await run_periodically(_GC_INTERVAL_SECONDS, collect_garbage)
