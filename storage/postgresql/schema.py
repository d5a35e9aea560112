"""Applies the PostgreSQL scripts in `migrations`, whose numbers match SQLite's."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files

from storage.errors import ConstraintError, StorageError, require_known_schema, wrap_storage_error
from storage.location import PostgresUrl
from storage.postgresql import locks
from storage.postgresql.connection import PostgresConnection, translate_errors
from storage.postgresql.poolers import refuse_transaction_pooler


def load_migrations() -> dict[int, str]:
    directory = files("storage.postgresql") / "migrations"
    scripts = (file for file in directory.iterdir() if re.fullmatch(r"\d{3}_\w+\.sql", file.name))
    return dict(sorted((int(script.name[:3]), script.read_text(encoding="utf-8")) for script in scripts))


def get_latest_version() -> int:
    return max(load_migrations())


def read_version(connection: PostgresConnection) -> int:
    """Return the schema's version, or 0 if Cardtable has never run here."""
    if connection.fetch_value("SELECT to_regclass('cardtable_schema')") is None:
        return 0
    return int(connection.fetch_value("SELECT version FROM cardtable_schema"))


def migrate_schema(connection: PostgresConnection) -> None:
    with connection.transaction():
        locks.acquire_startup_lock(connection)
        require_known_schema(version := read_version(connection), get_latest_version())
        for target_version, script in load_migrations().items():
            if target_version > version:
                _run_migration(connection, target_version, script)


def _run_migration(connection: PostgresConnection, target_version: int, script: str) -> None:
    try:
        with translate_errors():
            connection.raw.execute(script)
            connection.execute("UPDATE cardtable_schema SET version = ?", (target_version,))
    except (StorageError, ConstraintError) as error:
        raise StorageError(f"the upgrade to schema {target_version} failed and was undone ({error})") from error


@contextmanager
def connect_with_version(url: PostgresUrl) -> Iterator[tuple[PostgresConnection, int]]:
    """Yield a connection and the schema version. Any `StorageError` is wrapped to include `url`."""
    try:
        refuse_transaction_pooler(url)
        with translate_errors(), closing(PostgresConnection(url)) as connection:
            yield connection, read_version(connection)
    except StorageError as error:
        raise wrap_storage_error(url, error) from error
