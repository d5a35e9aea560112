"""Reads which Discord application a database belongs to, at any schema version and without changing it."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from storage.connection import Connection
from storage.errors import StorageError, require_known_schema, wrap_storage_error
from storage.factory import require_psycopg
from storage.location import DatabaseLocation
from storage.snapshots import UNFINISHED_CONDITION
from storage.sqlite import schema
from storage.sqlite.connection import open_read_only

_SYNCED_COMMANDS_VERSION = 6
_GUILDS_VERSION = 9


class UnfinishedTable(NamedTuple):
    game: str
    guild_id: int
    channel_id: int


class ApplicationRecord(NamedTuple):
    application_ids: list[int]
    """Empty before the first start. Older versions added the id of every application they ran as."""
    tables: list[UnfinishedTable]
    """The unfinished tables in guilds that have the bot."""


def read_application_record(location: DatabaseLocation) -> ApplicationRecord:
    if not isinstance(location, Path):
        require_psycopg()
        from storage.postgresql.schema import connect_with_version, get_latest_version

        with connect_with_version(location) as (connection, version):
            require_known_schema(version, get_latest_version())
            return _read_record(connection, version)
    try:
        schema.require_usable(location)
        if not location.is_file():
            return ApplicationRecord([], [])
        with open_read_only(location) as reader:
            return _read_record(reader, schema.read_version(reader))
    except (OSError, sqlite3.Error, StorageError) as error:
        raise wrap_storage_error(location, error) from error


def _read_record(connection: Connection, version: int) -> ApplicationRecord:
    if version < _SYNCED_COMMANDS_VERSION:
        return ApplicationRecord([], [])
    condition = UNFINISHED_CONDITION
    if version >= _GUILDS_VERSION:
        condition += " AND guild_id IN (SELECT guild_id FROM servers WHERE left_at IS NULL)"
    id_rows = connection.execute("SELECT application_id FROM synced_commands ORDER BY 1").fetchall()
    table_rows = connection.execute(
        f"SELECT game, guild_id, channel_id FROM tables WHERE {condition} ORDER BY guild_id, channel_id"
    ).fetchall()
    return ApplicationRecord([row[0] for row in id_rows], [UnfinishedTable(*row) for row in table_rows])
