"""Daily deals and each user's attempts. `day` is the number of UTC days since 1970."""

from typing import NamedTuple

from storage.connection import Connection
from storage.database import Database

_KEY_CONDITION = "user_id = ? AND day = ? AND game = ?"
_NEXT_RECENCY_SQL = "(SELECT COALESCE(MAX(recency), 0) + 1 FROM dailies WHERE user_id = ? AND day >= ? - 1)"


class AttemptKey(NamedTuple):
    user_id: int
    day: int
    game: str


class DailyDeal(NamedTuple):
    redeals: int
    par: bytes


class AttemptRow(NamedTuple):
    format: int
    snapshot: bytes | None
    moves: bytes | None
    par: bytes
    place: int | None = None
    score: int | None = None
    standing: bytes | None = None
    redeals: int = 0


class DailyEntrant(NamedTuple):
    user_id: int
    name: str
    place: int
    score: int
    standing: bytes


async def load_deal(database: Database, day: int, game: str) -> DailyDeal | None:
    rows = await database.read("SELECT redeals, par FROM daily_deals WHERE day = ? AND game = ?", day, game)
    return DailyDeal(*rows[0]) if rows else None


async def save_deal(database: Database, day: int, game: str, deal: DailyDeal) -> None:
    await database.write("INSERT INTO daily_deals VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", day, game, *deal)


async def load_attempt(database: Database, key: AttemptKey) -> AttemptRow | None:
    rows = await database.read(f"SELECT {', '.join(AttemptRow._fields)} FROM dailies WHERE {_KEY_CONDITION}", *key)
    return AttemptRow(*rows[0]) if rows else None


async def list_unfinished(database: Database, user_id: int, since_day: int) -> list[AttemptKey]:
    """Return `user_id`'s unfinished attempts from `since_day` on, most recently played first."""
    query = """SELECT user_id, day, game FROM dailies
               WHERE user_id = ? AND day >= ? AND place IS NULL AND snapshot IS NOT NULL
               ORDER BY recency DESC"""
    rows = await database.read(query, user_id, since_day)
    return [AttemptKey(*row) for row in rows]


async def insert_attempt(database: Database, key: AttemptKey, attempt: AttemptRow) -> None:
    """Insert `attempt`, unless another process has already inserted one for `key`."""
    sql = f"INSERT INTO dailies VALUES ({'?, ' * 11}{_NEXT_RECENCY_SQL}) ON CONFLICT DO NOTHING"
    await database.write(sql, *key, *attempt, key.user_id, key.day)


async def update_attempt(database: Database, key: AttemptKey, before: AttemptRow, after: AttemptRow) -> bool:
    """Replace `before` with `after`. Return False if another process has since changed `moves`."""
    columns = ", ".join(f"{column} = ?" for column in AttemptRow._fields)
    sql = f"UPDATE dailies SET {columns}, recency = {_NEXT_RECENCY_SQL} WHERE {_KEY_CONDITION} AND moves = ?"
    return await database.write(sql, *after, key.user_id, key.day, *key, before.moves) > 0


async def add_entrant(database: Database, key: AttemptKey, guild_id: int, name: str) -> None:
    """Add the attempt to `guild_id`'s daily leaderboard."""
    sql = """INSERT INTO daily_entrants (user_id, day, game, guild_id, name) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT (guild_id, day, game, user_id) DO UPDATE SET name = excluded.name"""
    await database.write(sql, *key, guild_id, name)


async def claim_share(database: Database, key: AttemptKey, guild_id: int) -> bool:
    """Mark the attempt as shared in `guild_id`. Return False if it already was."""
    sql = f"UPDATE daily_entrants SET shared = 1 WHERE {_KEY_CONDITION} AND guild_id = ? AND shared = 0"
    return await database.write(sql, *key, guild_id) > 0


async def release_share(database: Database, key: AttemptKey, guild_id: int) -> None:
    await database.write(
        f"UPDATE daily_entrants SET shared = 0 WHERE {_KEY_CONDITION} AND guild_id = ?", *key, guild_id
    )


async def load_entrants(database: Database, guild_id: int, day: int, game: str) -> list[DailyEntrant]:
    query = """SELECT user_id, name, place, score, standing
               FROM daily_entrants JOIN dailies USING (user_id, day, game)
               WHERE guild_id = ? AND day = ? AND game = ? AND place IS NOT NULL"""
    rows = await database.read(query, guild_id, day, game)
    return [DailyEntrant(*row) for row in rows]


async def count_streak(database: Database, user_id: int, today: int) -> int:
    """Count the consecutive days with a finished attempt, ending at `today` or the day before."""
    rows = await database.read("SELECT DISTINCT day FROM dailies WHERE user_id = ? AND place IS NOT NULL", user_id)
    days = {day for (day,) in rows}
    day = last_day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last_day - day


def erase_attempts(connection: Connection, user_id: int) -> None:
    for table_name in ("dailies", "daily_entrants"):
        connection.execute(f"DELETE FROM {table_name} WHERE user_id = ?", (user_id,))
