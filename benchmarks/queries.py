"""Times the commands' queries over a million results, and move commits concurrent with them."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import cycle

from benchmarks.queries_data import ACTIVE_PLAYER_ID, LARGE_GUILD_ID, NOW, RESULT_COUNT, ensure_database
from bot.tuning import tune_interpreter
from cogs.results.leaderboard import PAGE_SIZE, load_board
from storage import snapshots
from storage.database import Database
from storage.factory import open_database
from storage.results import history, stats
from storage.results.leaderboard import LeaderboardKey
from storage.results.periods import PERIODS
from ui.translator import Translator

Query = Callable[[], Awaitable[object]]

_MAX_QUERY_MS = 50
_RUN_COUNT = 20
_MOVE_COUNT = 300
_SECONDS_BETWEEN_MOVES = 0.005


def _build_queries(database: Database) -> dict[str, Query]:
    """Return the queries to time, as run by the large guild's most active player."""
    queries: dict[str, Query] = {}
    for period in PERIODS:
        for name, contested in (("with people", True), ("solo", False)):
            board = LeaderboardKey(LARGE_GUILD_ID, "uno", period, contested)
            queries[f"/leaderboard {period}, {name}"] = partial(
                load_board, database, board, NOW, 0, PAGE_SIZE, ACTIVE_PLAYER_ID, Translator()
            )
    for game in ("uno", "phase10"):
        queries[f"/stats {game}"] = partial(
            stats.load_player_stats, database, ACTIVE_PLAYER_ID, game, ACTIVE_PLAYER_ID + 1
        )
    for name, offset in (("first", 0), ("last", RESULT_COUNT // 10 - 5)):
        queries[f"/history {name} page"] = partial(_fetch_history_page, database, offset)
    return queries


async def _fetch_history_page(database: Database, offset: int) -> None:
    await history.count_games(database, LARGE_GUILD_ID)
    await history.list_games(database, LARGE_GUILD_ID, offset, 5)


async def _time_query_ms(query: Query) -> float:
    started = time.perf_counter()
    await query()
    return 1000 * (time.perf_counter() - started)


async def _commit_moves(database: Database) -> str:
    """Time commits the size of a move's: a 4 KB snapshot and one step."""
    row = snapshots.SnapshotRow("benchmark", "uno", LARGE_GUILD_ID, 1, "playing", bytes(32), 1, bytes(4096), None)
    await database.write("DELETE FROM tables WHERE id = ?", row.id)
    await snapshots.insert_table(database, row, [], {})
    durations_ms = []
    for step in range(_MOVE_COUNT):
        durations_ms.append(
            await _time_query_ms(
                partial(snapshots.update_table, database, row._replace(version=step + 1), [(step, bytes(200))])
            )
        )
        await asyncio.sleep(_SECONDS_BETWEEN_MOVES)
    return f"p50 {statistics.median(durations_ms):.1f} ms, p99 {statistics.quantiles(durations_ms, n=100)[-1]:.1f} ms"


async def _run_queries_forever(queries: dict[str, Query]) -> None:
    for query in cycle(queries.values()):
        await query()


async def _measure_queries(database: Database) -> bool:
    queries = _build_queries(database)
    slowest_ms = 0.0
    for name, query in queries.items():
        durations_ms = [await _time_query_ms(query) for _ in range(_RUN_COUNT)]
        slowest_ms = max(slowest_ms, *durations_ms)
        print(f"{name:42} p50 {statistics.median(durations_ms):5.1f} ms, worst {max(durations_ms):5.1f} ms")
    print("A move's commit, alone:         ", await _commit_moves(database))
    query_task = asyncio.create_task(_run_queries_forever(queries))
    print("A move's commit, during queries:", await _commit_moves(database))
    query_task.cancel()
    with suppress(asyncio.CancelledError):
        await query_task
    return slowest_ms < _MAX_QUERY_MS


async def _main() -> None:
    database = await open_database(ensure_database())
    try:
        if not await _measure_queries(database):
            raise SystemExit(f"A query took {_MAX_QUERY_MS} ms or more.")
    finally:
        await database.close()


if __name__ == "__main__":
    tune_interpreter()
    asyncio.run(_main())
