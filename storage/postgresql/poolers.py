"""Detects a transaction pooler, which cannot keep a client's advisory locks, settings or LISTEN."""

from contextlib import closing

from storage.errors import StorageError
from storage.location import PostgresUrl
from storage.postgresql.connection import PostgresConnection, translate_errors

_ROUND_COUNT = 4


def refuse_transaction_pooler(url: PostgresUrl) -> None:
    """Raise StorageError unless each of two open connections keeps a backend process of its own.

    A pooler that reuses its last backend, or has only one, gives both connections the same pid. One that
    rotates its backends gives one connection two pids. The queries leave no state in a shared backend.
    """
    with translate_errors(), closing(PostgresConnection(url)) as first, closing(PostgresConnection(url)) as second:
        samples = {
            (connection, _get_backend_pid(connection)) for connection in (first, first, second, second) * _ROUND_COUNT
        }
    if len(samples) != 2 or len({pid for _, pid in samples}) != 2:
        raise StorageError(
            "its URL points to a transaction pooler, such as PgBouncer with pool_mode = transaction, which "
            "cannot hold the shards' locks. Use the URL of a direct connection or of a session pooler"
        )


def _get_backend_pid(connection: PostgresConnection) -> int:
    # psycopg would prepare a repeated query, and a prepared statement exists in only one backend.
    ((pid,),) = connection.raw.execute("SELECT pg_backend_pid()", prepare=False)
    return int(pid)
