"""`cardtable replay` checks a finished game's record, and prints its moves."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from bot import CommandError
from bot.client import get_presenters
from sessions.records import MAX_RECORD_BYTES, InvalidRecordError, Record, parse_record
from sessions.verification import check_moves, check_shuffles
from ui.context import RenderContext
from ui.names import sanitize_name, strip_markdown
from ui.presenter import AnyPresenter
from ui.translator import Translator


def main(arguments: argparse.Namespace) -> None:
    print(format_replay(arguments.file))


def format_replay(path: Path) -> str:
    try:
        with path.open("rb") as file:
            record = parse_record(file.read(MAX_RECORD_BYTES + 1))
        presenter = get_presenters().get(record.game)
        if presenter is None:
            raise InvalidRecordError(f"it is of an unknown game, {record.game!r}")
        if len(record.seats) not in presenter.game.seat_range:
            raise InvalidRecordError(f"its game is not played with {len(record.seats)} seats")
        shuffle_count = check_shuffles(record)
        if record.revision == presenter.game.revision:
            check_moves(presenter.game, record)
            moves_summary = f"Moves: all {record.steps} steps are legal, and lead to this result."
        else:
            moves_summary = (
                f"Moves: not checked. The game was played under rules revision {record.revision}, "
                f"and this is revision {presenter.game.revision}."
            )
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    except InvalidRecordError as error:
        raise CommandError(f"{path} is refused: {error}.") from None
    context = RenderContext(Translator(), tuple(sanitize_name(seat.name) for seat in record.seats))
    return "\n".join(
        [
            context.translate(f"{record.game}-name"),
            f"Seed hash: {record.seed_hash}",
            f"Seed:      {record.seed}",
            "",
            *_iter_move_lines(record, presenter, context),
            "",
            *_iter_standing_lines(record, context),
            "",
            f"Shuffles: {shuffle_count} checked, all from the seed.",
            moves_summary,
            "This proves something only if the hash above is the one that Details showed during the game.",
        ]
    )


def _iter_move_lines(record: Record, presenter: AnyPresenter, context: RenderContext) -> Iterator[str]:
    for step_index, move in enumerate(record.moves):
        sentences = [sentence for event in move.events if (sentence := _format_event(event, presenter, context))]
        if move.seat is not None and 0 <= move.seat < len(record.seats):
            if move.kind == "leave":
                sentences.insert(0, context.translate("note-left", name=context.labels[move.seat]))
            elif move.kind == "join":
                sentences.insert(0, f"{context.labels[move.seat]} was dealt in.")
        if sentences:
            yield f"{step_index:>5}  {' '.join(sentences)}"


def _format_event(event: Any, presenter: AnyPresenter, context: RenderContext) -> str | None:
    try:
        sentence = presenter.format_event(msgspec.convert(event, presenter.game.event_type), context)
    except (msgspec.ValidationError, LookupError, ValueError):
        # The event is from another revision of the rules, so the presenter cannot format it.
        return json.dumps(event)
    return sentence and strip_markdown(sentence)


def _iter_standing_lines(record: Record, context: RenderContext) -> Iterator[str]:
    for seat, name in sorted(zip(record.seats, context.labels, strict=True), key=lambda pair: pair[0].place):
        yield f"{seat.place}. {name}, score {seat.score}" + (f" ({seat.exit})" if seat.exit else "")
