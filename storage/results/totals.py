"""Per-player aggregates, which serve leaderboards and `/stats` without scanning the results.

The same queries add one new result, and rebuild one player's totals from all their results.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import msgspec

from storage.connection import Connection

_SEATS_JOIN = "result_seats AS own JOIN results ON results.id = own.result_id"
_COUNTED_CONDITION = "{condition} AND own.player IS NOT NULL AND own.counts = 1"
_WIN_COUNT_SQL = "COUNT(*) FILTER (WHERE place = 1 AND forfeited = 0)"


def _build_increment_clause(table: str, key: str, *columns: str) -> str:
    sums = ", ".join(f"{column} = {table}.{column} + excluded.{column}" for column in columns)
    return f"ON CONFLICT ({key}) DO UPDATE SET {sums}"


_TALLY_KEY = "guild_id, game, period, contested, began, player"
_TALLY_STATEMENTS = [
    f"""INSERT INTO tallies
        SELECT guild_id, game, '{period}', contested, player, {start_column} AS began,
            {_WIN_COUNT_SQL}, COUNT(*), SUM(beaten)
        FROM {_SEATS_JOIN} WHERE {_COUNTED_CONDITION} GROUP BY guild_id, game, contested, player, began
        {_build_increment_clause("tallies", _TALLY_KEY, "wins", "games", "beaten")}"""
    for period, start_column in (("all", "0"), ("week", "week"), ("month", "month"))
]

_EVENT_POINTS_SQL = f"""
    INSERT INTO event_points
    SELECT events.id, player, SUM(beaten), {_WIN_COUNT_SQL}, COUNT(*)
    FROM {_SEATS_JOIN} JOIN events USING (guild_id)
    WHERE {_COUNTED_CONDITION} AND contested = 1 AND COALESCE(events.game, results.game) = results.game
        AND began <= dealt_at AND (ends IS NULL OR ended_at <= ends) AND tournament IS NULL
    GROUP BY events.id, player
    {_build_increment_clause("event_points", "event_id, player", "points", "wins", "games")}"""

# Computers of the same level count as one opponent, with the best of their places.
_HEAD_TO_HEAD_SQL = f"""
    INSERT INTO player_rivalries
    SELECT player, game, rival, COUNT(*) FILTER (WHERE lead > 0),
           COUNT(*) FILTER (WHERE lead < 0), COUNT(*) FILTER (WHERE lead = 0)
    FROM (
        SELECT own.player, results.game, COALESCE(CAST(other.player AS TEXT), other.level) AS rival,
               MIN(other.place - own.place) AS lead
        FROM {_SEATS_JOIN}
        JOIN result_seats AS other ON other.result_id = own.result_id AND other.seat != own.seat
        WHERE {_COUNTED_CONDITION} AND ((own.withheld >> CAST(other.seat AS INTEGER)) & 1) = 0
            AND (other.player IS NULL OR (own.contested = 1 AND other.contested = 1 AND other.eligible = 1))
        GROUP BY own.result_id, own.player, results.game, rival
    ) AS meetings WHERE TRUE GROUP BY player, game, rival
    {_build_increment_clause("player_rivalries", "player, game, rival", "ahead", "behind", "tied")}"""

_SEATS_SQL = f"""SELECT player, game, contested, place = 1 AND forfeited = 0, score, exit, counters
             FROM {_SEATS_JOIN} WHERE {_COUNTED_CONDITION} ORDER BY result_id"""

TOTALS_TABLES = ("tallies", "event_points", "player_runs", "player_counts", "player_rivalries")


def add_result(connection: Connection, result_id: int) -> None:
    """Add the newest result to the totals. It must already have been scored."""
    _add_totals(connection, "own.result_id = ?", result_id)


def rebuild_player(connection: Connection, player_id: int) -> None:
    for table_name in TOTALS_TABLES:
        connection.execute(f"DELETE FROM {table_name} WHERE player = ?", (player_id,))
    _add_totals(connection, "own.player = ?", player_id)


def _add_totals(connection: Connection, condition: str, parameter: int) -> None:
    for statement in (*_TALLY_STATEMENTS, _EVENT_POINTS_SQL, _HEAD_TO_HEAD_SQL):
        connection.execute(statement.format(condition=condition), (parameter,))
    seats = connection.execute(_SEATS_SQL.format(condition=condition), (parameter,)).fetchall()
    _add_win_records(connection, seats)
    _add_counters(connection, seats)


def _add_win_records(connection: Connection, seats: Sequence[Any]) -> None:
    """Add `seats` one row at a time, because streaks depend on the order of the games."""
    connection.executemany(
        """INSERT INTO player_runs AS run VALUES (?1, ?2, ?3, 1, ?4, ?4, ?4)
           ON CONFLICT (player, game, contested) DO UPDATE SET
               games = run.games + 1, wins = run.wins + ?4, streak = (run.streak + 1) * ?4,
               best_streak = run.best_streak + CASE WHEN run.streak = run.best_streak THEN ?4 ELSE 0 END""",
        [(player_id, game, contested, bool(has_won)) for player_id, game, contested, has_won, *_ in seats],
    )


def _add_counters(connection: Connection, seats: Sequence[Any]) -> None:
    values: defaultdict[tuple[int, str, str], list[int]] = defaultdict(list)
    lowest_scores: dict[tuple[int, str, str], int] = {}
    for player_id, game, _, _, score, exit, counters in seats:
        # A player who was marked away for the game gains no counters from it.
        for counter, value in () if exit == "away" else msgspec.json.decode(counters).items():
            if value > 0:
                values[key := (player_id, game, counter)].append(value)
                lowest_scores[key] = min(score, lowest_scores.get(key, score))
    connection.executemany(
        """INSERT INTO player_counts AS stored_counts VALUES (?1, ?2, ?3, ?4, ?5, ?6)
           ON CONFLICT (player, game, counter) DO UPDATE SET
               total = stored_counts.total + ?4,
               highest = CASE WHEN stored_counts.highest > ?5 THEN stored_counts.highest ELSE ?5 END,
               lowest_score = CASE WHEN stored_counts.lowest_score < ?6 THEN stored_counts.lowest_score ELSE ?6 END""",
        [(*key, sum(amounts), max(amounts), lowest_scores[key]) for key, amounts in values.items()],
    )
