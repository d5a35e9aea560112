"""Direct database access, on a connection separate from the bot's."""

import sqlite3
from contextlib import closing

from sessions.state import codec
from storage.location import PostgresUrl
from storage.postgresql.connection import PostgresConnection
from storage.snapshots import SnapshotRow
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.uno.presenter import PRESENTER as UNO


def execute_sql(location, statement, *parameters):
    if isinstance(location, PostgresUrl):
        with closing(PostgresConnection(location)) as server:
            cursor = server.execute(statement, parameters)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(location)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def load_saved_table(path, channel):
    rows = execute_sql(path, f"SELECT {', '.join(SnapshotRow._fields)} FROM tables WHERE channel_id = ?", channel.id)
    if not rows:
        return None
    snapshot_row = SnapshotRow(*rows[0])
    return codec.decode_table(
        UNO.game if snapshot_row.game == UNO.game.name else PHASE10.game, snapshot_row.format, snapshot_row.snapshot
    )
