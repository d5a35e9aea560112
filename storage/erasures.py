"""Cooldowns that block play after `/forget-me`. Only an HMAC of each user id is stored."""

import hmac

from storage import installation
from storage.database import Database


async def add_cooldown(database: Database, user_id: int, expires_at: float) -> None:
    sql = "INSERT INTO erasures VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET until = excluded.until"
    await database.write(sql, await _hash_user_id(database, user_id), expires_at)


async def find_cooldown_end(database: Database, user_id: int, now: float) -> float | None:
    """Return when `user_id`'s cooldown expires, or None if there is none at `now`."""
    query = "SELECT until FROM erasures WHERE hash = ? AND until > ?"
    rows = await database.read(query, await _hash_user_id(database, user_id), now)
    return rows[0][0] if rows else None


async def find_next_expiry(database: Database) -> float | None:
    ((expires_at,),) = await database.read("SELECT MIN(until) FROM erasures")
    return None if expires_at is None else float(expires_at)


async def delete_expired(database: Database, now: float) -> None:
    await database.write("DELETE FROM erasures WHERE until <= ?", now)
    await database.purge_deleted()


async def _hash_user_id(database: Database, user_id: int) -> bytes:
    return hmac.digest(await installation.load_secret(database), f"erased {user_id}".encode(), "sha256")
