"""Formats a table's recent entries as a log with one line per turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from games.interface import replace_item
from sessions.state.stages import LogEntry, Note
from ui.context import RenderContext
from ui.presenter import AnyPresenter
from ui.sizes import estimate_text_height

_LINE_PREFIX = "-# "
_MAX_CHARACTERS = 600


class TurnSummary(NamedTuple):
    number: int
    sentences: list[tuple[str, LogEntry]]
    """Each formatted sentence, with its source entry."""
    context: RenderContext

    def format_line(self, start_index: int = 0) -> str:
        sentences = [(sentence, entry.note is not None) for sentence, entry in self.sentences[start_index:]]
        return _LINE_PREFIX + merge_sentences(sentences, self.context)


def iter_turn_summaries(
    entries: Sequence[LogEntry],
    presenter: AnyPresenter,
    context: RenderContext,
    get_previous_label: Callable[[LogEntry], str],
) -> Iterator[TurnSummary]:
    """Format `entries` by turn, newest first, naming whoever occupied each seat at the time.

    `get_previous_label` takes an entry that records a change of occupant, and returns the previous one's
    name.
    """
    for turn_number, turn_entries in groupby(reversed(entries), key=lambda entry: entry.turn):
        turn = TurnSummary(turn_number, [], context)
        for entry in turn_entries:
            if sentence := _format_entry(entry, presenter, context):
                turn.sentences.insert(0, (sentence, entry))
            if entry.note in (Note.TOOK_OVER, Note.HANDED_BACK) and entry.seat is not None:
                context = replace(context, labels=replace_item(context.labels, entry.seat, get_previous_label(entry)))
        if turn.sentences:
            yield turn


def format_turn_log(turns: Iterable[TurnSummary], max_height: int, required_turns: Iterable[TurnSummary] = ()) -> str:
    """Format the newest `turns` that fit in `max_height` pixels, and all `required_turns`.

    If even the newest turn is too tall, only its last sentences are included.
    """
    line_by_turn = {turn.number: turn.format_line() for turn in required_turns}

    def can_fit(line: str) -> bool:
        candidate = "\n".join([line, *line_by_turn.values()])
        return estimate_text_height(candidate) <= max_height and len(candidate) <= _MAX_CHARACTERS

    for turn in turns if max_height else ():
        if turn.number in line_by_turn:
            continue
        if not can_fit(line := turn.format_line()):
            if not line_by_turn:
                suffixes = [turn.format_line(start_index) for start_index in range(len(turn.sentences))]
                line_by_turn[turn.number] = next(filter(can_fit, suffixes), suffixes[-1])
            break
        line_by_turn[turn.number] = line
    return "\n".join(line_by_turn[turn_number] for turn_number in sorted(line_by_turn))


def _format_entry(entry: LogEntry, presenter: AnyPresenter, context: RenderContext) -> str | None:
    if entry.note is None:
        return presenter.format_event(entry.event, context)
    return context.translate(f"note-{entry.note}", name="" if entry.seat is None else context.format_name(entry.seat))


def merge_sentences(sentences: Sequence[tuple[str, bool]], context: RenderContext) -> str:
    """Merge sentences with one subject: "Ana drew. Ana discarded." becomes "Ana drew, discarded.".

    Each item of `sentences` is `(sentence, is_standalone)`. A standalone sentence is never merged.
    """
    names = sorted(map(context.format_name, range(len(context.labels))), key=len, reverse=True) if sentences[1:] else []
    joined: list[str] = []
    previous_subject = None
    for sentence, is_standalone in sentences:
        subject = None if is_standalone else next((name for name in names if sentence.startswith(f"{name} ")), None)
        if subject and subject == previous_subject and joined[-1].endswith("."):
            joined[-1] = f"{joined[-1][:-1]},{sentence.removeprefix(subject)}"
        else:
            joined.append(sentence)
        previous_subject = subject
    return " ".join(joined)
