"""Parses a free-text list of phases, and reports whether the text is ambiguous."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from games.interface import Refusal
from games.phase10.phase_parser import (
    EACH,
    GROUP_TOKENS,
    PLURAL,
    SET_OR_RUN,
    UNSUPPORTED,
    check_phase,
    explain_parse_failure,
    has_possible_duplicate_group,
    parse_phase_candidates,
    resolve_set_or_run,
)
from games.phase10.phases import RUN, SET, GroupKind, Phase
from games.phase10.tokenizer import SLASH, Entry, InputTooComplexError, Tokenizer, Vocabulary

MAX_PHASES = 30

_MAX_WORDS_PER_PHASE = 40


class ParsedPhases(NamedTuple):
    phases: tuple[Phase, ...]
    is_unambiguous: bool


def parse_phase_list(text: str, vocabulary: Vocabulary) -> ParsedPhases | Refusal:
    """Parse `text` as a list of phases. A `Refusal` has the invalid line in `args["line"]`."""
    tokenizer = Tokenizer(vocabulary)
    title, _, body = text.strip().partition("\n")
    try:
        full_result = _parse_entries(text, tokenizer)
        if not (isinstance(full_result, Refusal) and body and _has_no_group(tokenizer.tokenize(title))):
            return full_result
        body_result = _parse_entries(body, tokenizer)
    except InputTooComplexError as error:
        return Refusal("phase10-typed-unreadable", {"line": str(error)})
    # The title may be a condition, such as "No wilds:". Without a colon it may be an unparsed phase.
    is_plain_title = title.rstrip("*_ \r").endswith(":") and UNSUPPORTED not in tokenizer.tokenize(title).tokens
    if isinstance(body_result, Refusal) or is_plain_title:
        return body_result
    return body_result._replace(is_unambiguous=False)


def _has_no_group(entry: Entry) -> bool:
    """Return whether `entry` has no group token, and so may be a title."""
    return GROUP_TOKENS.isdisjoint(entry.tokens)


def _parse_entries(text: str, tokenizer: Tokenizer) -> ParsedPhases | Refusal:
    entries, is_unambiguous = _split_entries(text, tokenizer)
    if len(entries) > MAX_PHASES:
        return Refusal("phase10-typed-too-long", {"line": entries[MAX_PHASES].text, "most": MAX_PHASES})
    entries, has_certain_kinds = _resolve_group_kinds(entries)
    is_unambiguous &= has_certain_kinds
    phases = []
    for index, entry in enumerate(entries):
        candidates, is_guess = _list_entry_candidates(entries, index)
        playable = [phase for phase in dict.fromkeys(candidates) if check_phase(phase) is None]
        if not playable:
            refusal = check_phase(candidates[0]) if candidates else None
            refusal = refusal or explain_parse_failure(entry.tokens)
            return Refusal(refusal.code, {"line": entry.text, **refusal.args})
        is_unambiguous &= len(set(candidates)) == 1 and not (is_guess or entry.has_inner_label)
        is_unambiguous &= not (entry.has_words and has_possible_duplicate_group(entry.tokens))
        phases.append(playable[0])
    return ParsedPhases(tuple(phases), is_unambiguous) if phases else Refusal("phase10-typed-empty")


def _resolve_group_kinds(entries: list[Entry]) -> tuple[list[Entry], bool]:
    """Replace each `SET_OR_RUN` token, such as French "série", and return whether the result is certain.

    It is certain only if the list has another word for a run, and every such token resolves to a set.
    """
    all_tokens = {token for entry in entries for token in entry.tokens}
    if SET_OR_RUN not in all_tokens:
        return entries, True
    default_kind: GroupKind = RUN if SET in all_tokens and RUN not in all_tokens else SET
    resolved = [entry._replace(tokens=resolve_set_or_run(entry.tokens, default_kind)) for entry in entries]
    has_implied_run = any(
        new.tokens.count(RUN) > old.tokens.count(RUN) for old, new in zip(entries, resolved, strict=True)
    )
    return resolved, RUN in all_tokens and not has_implied_run


def _list_entry_candidates(entries: list[Entry], index: int) -> tuple[list[Phase], bool]:
    """Return the phases that `entries[index]` could mean, likeliest first, and whether they are a guess.

    A leading number may be a line number, a count of groups, or a group's size.
    """
    entry, from_all_tokens = entries[index], parse_phase_candidates(entries[index].tokens)
    if (number := entry.leading_number) is None:
        return from_all_tokens, False
    if entry.label is not None:
        with_count = parse_phase_candidates((str(number), *entry.tokens))
        if entry.label_may_be_count and not _is_numbered(entries):
            return [phase for phase in with_count if check_phase(phase) is None] + from_all_tokens or with_count, False
        return (from_all_tokens, False) if from_all_tokens else (with_count, True)
    without_number = parse_phase_candidates(entry.tokens[1:])
    previous_number, next_number = (
        entries[neighbour].leading_number if 0 <= neighbour < len(entries) else None
        for neighbour in (index - 1, index + 1)
    )
    if number == index + 1 or number - 1 == previous_number or number + 1 == next_number:
        return (without_number + from_all_tokens if _is_numbered(entries) else from_all_tokens + without_number), False
    if from_all_tokens and PLURAL not in entry.tokens and any(neighbour.label is not None for neighbour in entries):
        return from_all_tokens + without_number, False
    if all(map(check_phase, from_all_tokens)):
        return from_all_tokens + without_number, True
    return from_all_tokens, False


def _is_numbered(entries: list[Entry]) -> bool:
    """Return whether the leading numbers of `entries` are line numbers.

    In `1 pair, 2 pair, 3 pair` they are counts, because a list would not repeat one phase three times.
    """
    phases = {entry.tokens[entry.label is None :] for entry in entries}
    first_number = entries[0].leading_number or 0
    is_consecutive = all(entry.leading_number == number for number, entry in enumerate(entries, first_number))
    return is_consecutive and (len(phases) > 1 or (first_number, len(entries)) == (1, 1))


def _split_entries(text: str, tokenizer: Tokenizer) -> tuple[list[Entry], bool]:
    """Split `text` into one entry per phase, and return whether the split is unambiguous.

    It may stop early after `MAX_PHASES` is exceeded. Each line is a phase. Within a line, semicolons separate
    phases, or commas do if there are none. So do the slashes, dots and bullets of a list pasted as one line.
    """

    def split_on(fragment: str, separators: str) -> list[Entry]:
        tokenized = (tokenizer.tokenize(piece) for piece in re.split(f"[{separators}]", fragment))
        return [entry for entry in tokenized if not entry.is_blank]

    lines = [tokenizer.tokenize(line) for line in text.splitlines()]
    lines, is_unambiguous = _join_continuation_lines(lines, tokenizer)
    lines = list(islice((part for line in lines for part in _split_at_labels(line, tokenizer)), MAX_PHASES + 1))
    if len(lines) > MAX_PHASES:
        return lines, False
    entries: list[Entry] = []
    for line in lines:
        parts = split_on(line.text, ";；|" if len(lines) > 1 or _is_playable(line) else ";；|·•")
        is_whole_list = len(lines) == len(parts) == 1
        slash_splits = [_split_at_slashes(part, tokenizer, is_whole_list=is_whole_list) for part in parts]
        is_unambiguous &= all(is_certain for _, is_certain in slash_splits)
        parts = [piece for pieces, _ in slash_splits for piece in pieces]
        is_unambiguous &= len(parts) == 1 or len(lines) == 1 or all(part.label is not None for part in parts)
        for part in parts:
            # The comma in `2 sets, 3 cards each` is inside a group.
            clauses = _merge_clauses(split_on(part.text, ",，、"), tokenizer, lambda clause: EACH in clause.tokens)
            is_single_unlabelled_line = len(lines) == 1 and all(clause.label is None for clause in clauses)
            if is_single_unlabelled_line and not _is_playable(part):
                is_unambiguous &= len(clauses) == 1 or len(parts) == 1
                entries += clauses
            elif is_single_unlabelled_line and len(parts) == 1 and all(map(_is_playable, clauses)):
                # Ambiguous: `set of 3, run of 4` could also be one phase.
                is_unambiguous &= len(clauses) == 1
                entries += clauses
            else:
                is_unambiguous &= len(lines) > 1 or len(clauses) == 1 or part.label is not None
                entries += _merge_clauses(clauses, tokenizer, lambda clause: clause.label is None)
    return entries, is_unambiguous


def _split_at_slashes(entry: Entry, tokenizer: Tokenizer, *, is_whole_list: bool) -> tuple[list[Entry], bool]:
    """Split `entry` at its slashes, except those of `even/odd` or a label, and return whether that is unambiguous.

    `set of 3 / run of 4` could also be one phase, which is likelier unless `is_whole_list`.
    """
    if SLASH not in entry.tokens:
        return [entry], True
    first_fragment, *fragments = re.split("[/／]", entry.text)
    texts = [first_fragment]
    for fragment in fragments:
        if SLASH in tokenizer.tokenize(merged := f"{texts[-1]}/{fragment}").tokens:
            texts.append(fragment)
        else:
            texts[-1] = merged
    pieces = [piece for piece in map(tokenizer.tokenize, texts) if not piece.is_blank]
    single_phase = tokenizer.tokenize(" + ".join(piece.text for piece in pieces))
    if len(pieces) > 1 and _is_playable(single_phase):
        return (pieces if is_whole_list else [single_phase]), False
    return pieces, is_whole_list or len(pieces) == 1


def _merge_clauses(clauses: list[Entry], tokenizer: Tokenizer, is_continuation: Callable[[Entry], bool]) -> list[Entry]:
    """Merge each clause for which `is_continuation` is true into the preceding clause."""
    starts = [index for index, clause in enumerate(clauses) if index == 0 or not is_continuation(clause)]
    return [
        tokenizer.tokenize(", ".join(clause.text for clause in clauses[start:end]))
        for start, end in pairwise([*starts, len(clauses)])
    ]


def _join_continuation_lines(lines: list[Entry], tokenizer: Tokenizer) -> tuple[list[Entry], bool]:
    """Merge the lines of each multi-line phase. The flag is False after a merge, which is a guess."""
    lines = [line for line in lines if line.label is not None or not line.is_blank]
    labels = [line.label for line in lines if line.label is not None]
    has_consecutive_labels = bool(labels) and all(label + 1 == next_label for label, next_label in pairwise(labels))
    joined: list[Entry] = []
    complete_count = 0
    for line in lines:
        if joined and line.label is None:
            previous = joined[-1]
            continues_label = (
                has_consecutive_labels and previous.label is not None and line.leading_number != previous.label + 1
            )
            if previous.is_blank or previous.ends_with_and or continues_label:
                merged = tokenizer.tokenize(f"{previous.text} {line.text}")
                if previous.is_blank or _is_playable(merged):
                    joined[-1] = merged
                    continue
        complete_count += bool(joined) and not joined[-1].is_blank
        if complete_count > MAX_PHASES:
            break
        joined.append(line)
    return [line for line in joined if not line.is_blank], len(joined) == len(lines)


def _split_at_labels(line: Entry, tokenizer: Tokenizer) -> Iterator[Entry]:
    """Split a list that was pasted without its line breaks, such as `1. run of 4 2. set of 3`."""
    words, remaining_text = line.text.split(), line.text
    while line.label is not None and (line.has_inner_label or not parse_phase_candidates(line.tokens)):
        for split_index in range(1, min(len(words), _MAX_WORDS_PER_PHASE)):
            next_entry = tokenizer.tokenize(" ".join(words[split_index : split_index + 3]))
            # In `Phase 1: 3 even or odd of 2 Phase 2:`, the first 2 is a size and not a line number.
            if next_entry.label != line.label + 1 or (next_entry.has_redundant_label and not line.has_redundant_label):
                continue
            if parse_phase_candidates((head := tokenizer.tokenize(" ".join(words[:split_index]).rstrip(";|/"))).tokens):
                yield head
                words, remaining_text = words[split_index:], " ".join(words[split_index:])
                # A prefix of `words` is enough to detect whether another phase follows.
                line = tokenizer.tokenize(" ".join(words[: _MAX_WORDS_PER_PHASE + 20]))
                break
        else:
            break
    yield tokenizer.tokenize(remaining_text)


def _is_playable(entry: Entry) -> bool:
    return not all(map(check_phase, _list_entry_candidates([entry], 0)[0]))
