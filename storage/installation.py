"""Installation-wide data: application id, secret, command digest and identify times."""

from storage.connection import Connection
from storage.database import Database


async def get_application_ids(database: Database) -> list[int]:
    """Return the ids of the applications that have used the database. Older versions recorded several."""
    rows = await database.read("SELECT application_id FROM synced_commands ORDER BY application_id")
    return [application_id for (application_id,) in rows]


async def set_application_id(database: Database, application_id: int) -> None:
    """Record `application_id` as the only application. A new row's empty digest causes a command sync."""

    def write(connection: Connection) -> None:
        connection.execute("DELETE FROM synced_commands WHERE application_id <> ?", (application_id,))
        connection.execute(
            "INSERT INTO synced_commands VALUES (?, '') ON CONFLICT (application_id) DO NOTHING", (application_id,)
        )

    await database.run_transaction(write)


async def load_commands_digest(database: Database, application_id: int) -> str | None:
    """Return the digest of the slash commands last synced to Discord."""
    rows = await database.read("SELECT digest FROM synced_commands WHERE application_id = ?", application_id)
    return rows[0][0] if rows else None


async def save_commands_digest(database: Database, application_id: int, digest: str) -> None:
    sql = "INSERT INTO synced_commands VALUES (?1, ?2) ON CONFLICT (application_id) DO UPDATE SET digest = ?2"
    await database.write(sql, application_id, digest)


async def load_secret(database: Database) -> bytes:
    """Return the random bytes that the daily deals' seeds are derived from."""
    ((secret,),) = await database.read("SELECT secret FROM installation")
    return bytes(secret)


async def reserve_identify_slot(database: Database, now: float, interval_seconds: float) -> float:
    """Reserve the next gateway IDENTIFY slot across all processes, and return its timestamp."""
    sql = """UPDATE installation
              SET identify_at = CASE WHEN identify_at + ?2 > ?1 THEN identify_at + ?2 ELSE ?1 END
              RETURNING identify_at"""
    rows = await database.run_transaction(
        lambda connection: connection.execute(sql, (now, interval_seconds)).fetchall()
    )
    return float(rows[0][0])
