"""Serializes a table to a snapshot, and deserializes it."""

import msgspec
from msgspec.structs import replace

from games.interface import AnyGame
from sessions.state.stages import LogEntry
from sessions.state.table import Table
from sessions.state.upgrades import UPGRADES
from storage.snapshots import SnapshotRow

SNAPSHOT_FORMAT = 3
"""Increment this for any incompatible change, and add the conversion to `UPGRADES`.

Also add a migration, even an empty one, so that an older bot refuses the database instead of marking its
tables unreadable.
"""


def encode_table(table: Table) -> bytes:
    return msgspec.json.encode(table)


def build_row(table: Table, seed: bytes, wake_at: float | None, version: int = 0) -> SnapshotRow:
    channel = table.channel
    # A channel allows one live table, so an ephemeral-only table uses its own id as `channel_id`.
    channel_id = int(table.id, 16) if channel.is_ephemeral_only else channel.id
    return SnapshotRow(
        id=table.id,
        game=table.game,
        guild_id=channel.guild_id,
        channel_id=channel_id,
        stage=table.stage.name,
        seed=seed,
        format=SNAPSHOT_FORMAT,
        snapshot=encode_table(table),
        wake_at=wake_at,
        version=version,
        gateway_id=channel.gateway_id,
        saved_at=table.saved_at,
    )


def decode_table(game: AnyGame, snapshot_format: int, snapshot: bytes) -> Table:
    """Upgrade and decode `snapshot`. Raise ValueError if it is malformed or inconsistent."""
    if snapshot_format not in (*UPGRADES, SNAPSHOT_FORMAT):
        raise ValueError(f"unknown save format {snapshot_format}")
    try:
        for old_format in range(snapshot_format, SNAPSHOT_FORMAT):
            snapshot = msgspec.json.encode(UPGRADES[old_format](msgspec.json.decode(snapshot)))
        table = msgspec.json.decode(snapshot, type=Table)
        table.options.rules = msgspec.convert(table.options.rules, game.rules_type)
        if (progress := table.progress) is not None:
            progress.state = msgspec.convert(progress.state, game.state_type)
            progress.log = _convert_entries(game, progress.log)
            progress.winning_turn = _convert_entries(game, progress.winning_turn)
            progress.final_turn_by_seat = {
                seat: _convert_entries(game, entries) for seat, entries in progress.final_turn_by_seat.items()
            }
    except (msgspec.MsgspecError, LookupError, TypeError) as error:
        raise ValueError(str(error)) from error
    if progress is not None and len(game.get_standings(progress.state).seats) != len(table.seats):
        raise ValueError("the game and the table have different seats")
    return table


def _convert_entries(game: AnyGame, entries: tuple[LogEntry, ...]) -> tuple[LogEntry, ...]:
    return tuple(
        entry if entry.note else replace(entry, event=msgspec.convert(entry.event, game.event_type))
        for entry in entries
    )
