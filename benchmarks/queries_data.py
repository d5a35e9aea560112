"""A database of a million synthetic results, built once and cached in the temporary directory.

It is filled by bulk SQL, so its ratings are plausible values and are not computed from its games.
"""

import hashlib
import inspect
import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from storage.results import totals
from storage.results.periods import get_period_start
from storage.sqlite.connection import SqliteConnection
from storage.sqlite.schema import load_migrations

RESULT_COUNT = 1_000_000
LARGE_GUILD_ID = 1
"""This guild has every tenth result. The rest are spread over 900 guilds of 20 players."""
LARGE_GUILD_PLAYER_COUNT = 5_000
ACTIVE_PLAYER_ID = 100_000
"""The player id and user id of a player in a fifth of the large guild's games. Other ids follow it."""
NOW = datetime(2026, 5, 31, 23, tzinfo=UTC).timestamp()
"""The time of the last result. It ends both a week and a month, when their boards are largest."""

_RESULT_INTERVAL_SECONDS = 30

_POPULATE_SQL = f"""
CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < {RESULT_COUNT})
INSERT INTO numbers SELECT n FROM up;

INSERT INTO players (key, guild_id, user_id, name)
SELECT {ACTIVE_PLAYER_ID} + n, {LARGE_GUILD_ID}, {ACTIVE_PLAYER_ID} + n, 'Player ' || n
FROM numbers WHERE n < {LARGE_GUILD_PLAYER_COUNT}
UNION ALL
SELECT (2 + n / 20) * {ACTIVE_PLAYER_ID} + n % 20, 2 + n / 20, 1e9 + n, 'Player ' || n FROM numbers WHERE n < 18000;

INSERT INTO results (id, table_id, guild_id, game, ended_at, reason, cut_short)
SELECT n, printf('%012x', n), IIF(n % 10, 2 + n / 10 % 900, {LARGE_GUILD_ID}), IIF(n / 10 % 3, 'uno', 'phase10'),
       {NOW} - ({RESULT_COUNT} - n) * {_RESULT_INTERVAL_SECONDS}, 'scored', n % 47 = 0
FROM numbers WHERE n > 0;

-- Two to five seats. One game in seven is a person against computers, and one in seven has one computer.
INSERT INTO result_seats
    (result_id, seat, player, level, place, score, contested, counters, forfeited, rating, rating_change)
SELECT id, seat,
       IIF(computer, NULL, guild_id * {ACTIVE_PLAYER_ID} + CASE
           WHEN guild_id != {LARGE_GUILD_ID} THEN (dice + seat) % 20
           WHEN seat = 0 AND id % 50 = 0 THEN 0
           ELSE 1 + (dice + seat * 37) % {LARGE_GUILD_PLAYER_COUNT - 1} END),
       IIF(computer, CASE dice % 3 WHEN 0 THEN 'easy' WHEN 1 THEN 'normal' ELSE 'expert' END, NULL),
       1 + (dice / 11 + seat) % seats, (dice + seat) % 60 * 5, contested,
       CASE WHEN guild_id != {LARGE_GUILD_ID} THEN '{{}}'
           WHEN game = 'uno' THEN json_object(
               'knock_outs', dice % 3, 'biggest_stack', dice % 24, 'catches', dice % 2, 'knocked_out', 0,
               'went_out', 0, 'cards_left', dice % 20)
           ELSE json_object(
               'phases_done', 10, 'went_out', dice % 5, 'hands', 15, 'full_game', dice % 2,
               {", ".join(f"'hands_on:{phase}', {1 + phase % 2}, 'laid:{phase}', 1" for phase in range(10))})
       END,
       0, IIF(contested AND NOT cut_short, 900 + dice % 200, NULL),
       IIF(contested AND NOT cut_short, dice % 21 - 10, NULL)
FROM (
    SELECT *, NOT computer AND id % 7 > 0 AND (id % 7 > 1 OR seats > 2) AS contested FROM (
        SELECT id, guild_id, game, cut_short, n AS seat, 2 + id / 70 % 4 AS seats,
               id * id % 1000003 AS dice, (id % 7 = 0 AND n > 0) OR (id % 7 = 1 AND n = 1) AS computer
        FROM results CROSS JOIN numbers WHERE n < 2 + id / 70 % 4
    )
);

INSERT INTO ratings
SELECT key, game, 700 + key * key % 60013 / 100.0, 60, key % 40
FROM players, (SELECT 'uno' AS game UNION SELECT 'phase10');
"""


def ensure_database() -> Path:
    """Return the database's path, rebuilding it if the schema or `_POPULATE_SQL` has changed."""
    source_digest = hashlib.sha256(
        "".join([*load_migrations(), _POPULATE_SQL, inspect.getsource(totals)]).encode()
    ).hexdigest()[:12]
    path = Path(tempfile.gettempdir()) / f"cardtable-queries-{source_digest}.db"
    if not path.exists():
        temporary_path = path.with_suffix(f".{os.getpid()}")
        _build_database(temporary_path)
        temporary_path.replace(path)
    return path


def _build_database(path: Path) -> None:
    with closing(sqlite3.connect(path, factory=SqliteConnection)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -400000;"
            f"{''.join(load_migrations())} PRAGMA user_version = {len(load_migrations())}; {_POPULATE_SQL}"
        )
        connection.create_function("start_of", 2, get_period_start)
        connection.execute("UPDATE results SET week = start_of('week', ended_at), month = start_of('month', ended_at)")
        for (player_id,) in connection.execute("SELECT key FROM players").fetchall():
            totals.rebuild_player(connection, player_id)
        connection.commit()
