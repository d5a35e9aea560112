"""Loads a table from the database, and marks it unreadable if it cannot be decoded."""

import logging
from collections.abc import Mapping
from contextlib import suppress

from games.interface import AnyGame
from sessions.errors import RefusedError
from sessions.session import TableSession
from sessions.state import codec
from sessions.state.stages import Over
from storage import player_store, snapshots
from storage.database import Database
from storage.errors import StorageError
from storage.results import recording

_log = logging.getLogger(__name__)


async def load_session(
    database: Database, games: Mapping[str, AnyGame], table_id: str
) -> tuple[snapshots.SnapshotRow, TableSession]:
    if (row := await snapshots.load_row(database, table_id)) is None:
        raise RefusedError("refused-no-such-table")
    try:
        return row, await _decode_session(database, games[row.game], row)
    except StorageError:
        raise
    except Exception as error:
        # The repr of a decoding error would include the snapshot's bytes.
        cause = f"{type(error).__name__}: {error}"
    if row.stage == snapshots.UNREADABLE_STAGE:
        _log.warning("Table %s still cannot be read: %s", row.id, cause)
    else:
        _log.error("Table %s cannot be read, and is set aside until it can: %s", row.id, cause)
        with suppress(StorageError):  # The next load retries this.
            await snapshots.mark_unreadable(database, row.id)
    raise RefusedError("refused-unreadable")


async def _decode_session(database: Database, game: AnyGame, row: snapshots.SnapshotRow) -> TableSession:
    table = codec.decode_table(game, row.format, row.snapshot)
    if isinstance(stage := table.stage, Over):
        stage.result = await recording.load_current_ratings(database, table.id, stage.result)
    players = await player_store.load_players(database, table.referenced_ids)
    session = TableSession(game, table, row.seed, {player_id: players[player_id] for player_id in table.referenced_ids})
    session.version, session.gateway_id = row.version, row.gateway_id
    return session
