import asyncio

from messaging.http_trace import HttpTracer
from messaging.rate_limiter import Priority, RateLimiter

SLOT_COUNT = 48


async def get_acquisition_order(priority_by_caller, on_queued=lambda rate_limiter, tasks: None):
    """Fill every slot, queue `priority_by_caller`, release one slot, and return the service order."""
    rate_limiter, acquisition_order = RateLimiter(HttpTracer()), []
    held_slots = [rate_limiter.acquire(Priority.BACKGROUND, None) for _ in range(SLOT_COUNT)]
    for slot in held_slots:
        await slot.__aenter__()

    async def acquire_slot(name, priority):
        async with rate_limiter.acquire(priority, name):
            acquisition_order.append(name)

    tasks = {name: asyncio.create_task(acquire_slot(name, priority)) for name, priority in priority_by_caller.items()}
    await asyncio.sleep(0)
    assert not acquisition_order
    on_queued(rate_limiter, tasks)
    await held_slots.pop().__aexit__(None, None, None)
    await asyncio.wait(tasks.values())
    for slot in held_slots:
        await slot.__aexit__(None, None, None)
    return acquisition_order


async def test_rate_limiter_orders_by_priority_then_arrival():
    priority_by_caller = {
        "sweep": Priority.BACKGROUND,
        "first": Priority.TABLE,
        "second": Priority.TABLE,
        "ping": Priority.NOTICE,
    }
    assert await get_acquisition_order(priority_by_caller) == ["ping", "first", "second", "sweep"]


async def test_rate_limiter_ping_flood_does_not_starve_others():
    pings = dict.fromkeys(range(50), Priority.NOTICE)
    acquisition_order = await get_acquisition_order({"table": Priority.TABLE, "sweep": Priority.BACKGROUND} | pings)
    assert (acquisition_order.index("table"), acquisition_order.index("sweep")) == (4, 9)


async def test_rate_limiter_tapped_table_precedes_untouched_tables():
    priority_by_caller = dict.fromkeys("abc", Priority.IDLE_TABLE)
    assert await get_acquisition_order(
        priority_by_caller, lambda rate_limiter, _: rate_limiter.raise_priority("c")
    ) == ["c", "a", "b"]


async def test_rate_limiter_cancelled_caller_does_not_block_others():
    priority_by_caller = dict.fromkeys("abc", Priority.TABLE)
    assert await get_acquisition_order(priority_by_caller, lambda _, tasks: tasks["a"].cancel()) == ["b", "c"]


async def test_rate_limiter_long_queue_logs_advice_once(monkeypatch, caplog):
    rate_limiter = RateLimiter(HttpTracer(), "Set TABLE_THROUGH_TOKEN")

    async def send_burst():
        async def acquire_slot(name):
            async with rate_limiter.acquire(Priority.TABLE, name):
                await asyncio.sleep(0.02)

        await asyncio.gather(*map(acquire_slot, range(3 * SLOT_COUNT)))

    await send_burst()
    assert not caplog.messages
    monkeypatch.setattr("messaging.rate_limiter._QUEUE_WARNING_SECONDS", 0.01)
    await send_burst()
    assert caplog.messages == ["Set TABLE_THROUGH_TOKEN"]
