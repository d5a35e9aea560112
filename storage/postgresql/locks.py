"""The advisory locks that give each shard one owner. PostgreSQL releases them when their connection ends."""

from enum import StrEnum

from storage.postgresql.connection import PostgresConnection
from storage.shards import ShardSet

# The first key of each two-key advisory lock. The values start at "CARD" in ASCII.
_STARTUP_LOCK, _SHARD_LOCK, _SHARD_COUNT_LOCK, _SCHEMA_LOCK = range(0x43415244, 0x43415248)
_CONFLICTING_LOCKS_SQL = """
    SELECT COUNT(*) FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
    WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
        AND CAST(classid AS bigint) = ? AND CAST(objid AS bigint) != ?"""


class LockConflict(StrEnum):
    OWNED = "another process has one of its shards"
    SHARD_COUNT = "a process with another SHARD_COUNT is running. Nobody serves these shards until it stops"
    SCHEMA = "a version with another schema is running. Nobody serves these shards until it stops"


def acquire_startup_lock(connection: PostgresConnection) -> None:
    """Serialize shard locking and migration across processes, until the transaction ends."""
    connection.execute("SET LOCAL lock_timeout = 0")
    connection.execute("SELECT pg_advisory_xact_lock(?, 0)", (_STARTUP_LOCK,))


def acquire_shard_locks(connection: PostgresConnection, shards: ShardSet, schema_version: int) -> LockConflict | None:
    """Lock all of `shards`, or lock none and return the conflict."""
    with connection.transaction():
        acquire_startup_lock(connection)
        if (conflict := _try_locks(connection, shards, schema_version)) is not None:
            connection.execute("SELECT pg_advisory_unlock_all()")
    return conflict


def _try_locks(connection: PostgresConnection, shards: ShardSet, schema_version: int) -> LockConflict | None:
    for shard_id in shards.ids:
        if not connection.fetch_value("SELECT pg_try_advisory_lock(?, ?)", _SHARD_LOCK, shard_id):
            return LockConflict.OWNED
    for lock_class, value, conflict in (
        (_SHARD_COUNT_LOCK, shards.total or 0, LockConflict.SHARD_COUNT),
        (_SCHEMA_LOCK, schema_version, LockConflict.SCHEMA),
    ):
        if connection.fetch_value(_CONFLICTING_LOCKS_SQL, lock_class, value):
            return conflict
        connection.execute("SELECT pg_advisory_lock_shared(?, ?)", (lock_class, value))
    return None
