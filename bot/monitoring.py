"""Serves `/health` and `/metrics`, for a container or a monitor to poll."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client
from aiohttp import web
from prometheus_client import REGISTRY, Gauge, Histogram
from prometheus_client.aiohttp import make_aiohttp_handler

from bot import CommandError
from bot.client import Cardtable
from storage.database import Database
from storage.errors import StorageError

_HEALTH_TIMEOUT_SECONDS = 2
_SAMPLE_INTERVAL_SECONDS = 0.25

_TABLE_GAUGE = Gauge("cardtable_tables", "This process's lobbies and running games", ["stage"])
_LOOP_LAG = Histogram("cardtable_loop_lag_seconds", "How late the event loop ran a timer")

# The default collectors lack the `cardtable_` prefix, so replace them with a prefixed process collector.
for _collector in (
    prometheus_client.GC_COLLECTOR,
    prometheus_client.PLATFORM_COLLECTOR,
    prometheus_client.PROCESS_COLLECTOR,
):
    REGISTRY.unregister(_collector)
prometheus_client.ProcessCollector(namespace="cardtable")
prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]


@asynccontextmanager
async def serve_monitoring(bot: Cardtable, host: str, port: int) -> AsyncIterator[None]:
    report_metrics = make_aiohttp_handler()

    async def handle_health(_: web.Request) -> web.Response:
        is_healthy = await _is_database_healthy(bot.database)
        checks = {"gateway": bot.is_online, "database": is_healthy}
        if bot.database.is_standing_by:
            return web.json_response(checks | {"standby": True}, status=200 if is_healthy else 503)
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def handle_metrics(request: web.Request) -> web.StreamResponse:
        sessions = bot.services.tables.list_live() if bot.is_set_up else ()
        count_by_stage = Counter(session.table.stage.name for session in sessions)
        for stage in ("lobby", "playing"):
            _TABLE_GAUGE.labels(stage).set(count_by_stage[stage])
        return await report_metrics(request)

    app = web.Application()
    app.add_routes([web.get("/health", handle_health), web.get("/metrics", handle_metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    sampler = asyncio.create_task(_sample_lag())
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CommandError(
                f"Cannot serve the health endpoint on {host}, port {port}: {error.strerror or error}. "
                "Check HEALTH_HOST and HEALTH_PORT."
            ) from None
        yield
    finally:
        sampler.cancel()
        await runner.cleanup()


async def _is_database_healthy(database: Database) -> bool:
    # A write cannot be cancelled, so on timeout the check is left running.
    check = asyncio.ensure_future(_check_database(database))
    await asyncio.wait([check], timeout=_HEALTH_TIMEOUT_SECONDS)
    return check.done() and check.result()


async def _check_database(database: Database) -> bool:
    try:
        await database.check_health()
    except StorageError:
        return False
    return True


async def _sample_lag() -> None:
    loop = asyncio.get_running_loop()
    while True:
        expected_at = loop.time() + _SAMPLE_INTERVAL_SECONDS
        await asyncio.sleep(_SAMPLE_INTERVAL_SECONDS)
        _LOOP_LAG.observe(max(0, loop.time() - expected_at))
