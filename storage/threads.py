"""The threads that the bot is creating, or has created and not yet archived."""

from typing import NamedTuple

from storage.database import Database


class ThreadOpening(NamedTuple):
    """One attempt to open a thread for table `table_id` in channel `parent_id`."""

    id: str
    guild_id: int
    parent_id: int
    table_id: str


async def insert_opening(database: Database, opening: ThreadOpening) -> None:
    await database.write("INSERT INTO thread_openings VALUES (?, ?, ?, ?)", *opening)


async def delete_opening(database: Database, opening_id: str) -> None:
    await database.write("DELETE FROM thread_openings WHERE id = ?", opening_id)


async def load_openings(database: Database) -> list[ThreadOpening]:
    rows = await database.read("SELECT id, guild_id, parent_id, table_id FROM thread_openings")
    return [ThreadOpening(*row) for row in rows]


async def set_archive_time(database: Database, guild_id: int, thread_id: int, archive_at: float) -> None:
    sql = "INSERT INTO threads VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET kept_until = ?3"
    await database.write(sql, thread_id, guild_id, archive_at)


async def delete_thread(database: Database, thread_id: int) -> None:
    await database.write("DELETE FROM threads WHERE id = ?", thread_id)


async def list_threads(database: Database) -> list[tuple[int, int, float]]:
    """Return each thread's guild id, thread id and earliest archive time."""
    return list(await database.read("SELECT guild_id, id, kept_until FROM threads"))
