"""Exports and parses the record of a finished game. docs/fair-deals.md says what it proves."""

import json
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from games.interface import FrozenStruct
from games.rng import hash_seed
from sessions.errors import RefusedError
from sessions.session import TableSession
from sessions.state.stages import Over
from sessions.state.table import Move
from storage import snapshots
from storage.database import Database
from storage.results.recording import Exit

RECORD_FORMAT = 1
MAX_RECORD_BYTES = 5_000_000

_MAX_ITEMS, _MAX_NUMBER, _MAX_DEPTH = 500, 1_000_000, 20

_Hex = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]


class InvalidRecordError(Exception):
    """A record is malformed or fails verification. The message is shown to the user."""


class RecordedSeat(FrozenStruct, frozen=True):
    name: str
    place: int
    score: int
    exit: Exit | None


class Record(FrozenStruct, frozen=True):
    format: int
    table: str
    game: str
    revision: int
    rules: Any
    seed: _Hex
    seed_hash: _Hex
    stopped_early: bool
    seats: tuple[RecordedSeat, ...]
    steps: int
    moves: tuple[Move, ...]


async def load_moves(database: Database, table_id: str) -> tuple[Move, ...]:
    return tuple(msgspec.json.decode(move, type=Move) for move in await snapshots.load_moves(database, table_id))


def export_record(session: TableSession, moves: Sequence[Move], names: Sequence[str]) -> bytes:
    table = session.table
    if not isinstance(stage := table.stage, Over):
        raise RefusedError("refused-no-record" if table.has_ended else "refused-not-over")
    record = Record(
        format=RECORD_FORMAT,
        table=table.id,
        game=table.game,
        revision=stage.progress.revision,
        rules=table.options.rules,
        seed=session.seed.hex(),
        seed_hash=hash_seed(session.seed),
        stopped_early=stage.stop_reason is not None,
        seats=tuple(
            RecordedSeat(name, seat.place, seat.score, seat.exit)
            for name, seat in zip(names, stage.result.seats, strict=True)
        ),
        steps=stage.progress.step_count,
        moves=tuple(moves),
    )
    return msgspec.json.encode(record)


def parse_record(content: bytes) -> Record:
    if len(content) > MAX_RECORD_BYTES:
        raise InvalidRecordError(f"it is too large: a record is at most {MAX_RECORD_BYTES // 1_000_000} MB")
    try:
        # This also decodes a file that an editor saved with a byte order mark, or as UTF-16.
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InvalidRecordError(f"it is truncated, or not JSON ({error})") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > RECORD_FORMAT:
        raise InvalidRecordError("a newer Cardtable wrote it")
    try:
        record = msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise InvalidRecordError(f"it is not a Cardtable record ({error})") from None
    # The rules and the translator assume realistic values, and can take unbounded time on larger ones.
    _require_within_limits({**data, "moves": None}, "it")
    for step_index, move in enumerate(data["moves"]):
        _require_within_limits(move, f"step {step_index}")
    if not record.moves or len(record.moves) != record.steps:
        raise InvalidRecordError(f"it is truncated or padded: it has {len(record.moves)} of its {record.steps} steps")
    return record


def _require_within_limits(value: Any, label: str, field: str = "", depth: int = 0) -> None:
    is_too_long = isinstance(value, str | list | dict) and len(value) > _MAX_ITEMS
    is_too_large = isinstance(value, int | float) and abs(value) > _MAX_NUMBER
    if is_too_long or is_too_large or depth > _MAX_DEPTH:
        raise InvalidRecordError(f"{label} has more in {field[:40]!r} than any game does")
    if isinstance(value, dict):
        for name, child in value.items():
            _require_within_limits(child, label, name, depth + 1)
    elif isinstance(value, list):
        for child in value:
            _require_within_limits(child, label, field, depth + 1)
