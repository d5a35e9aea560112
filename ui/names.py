"""Sanitizes display names, which are untrusted: they must not ping, format, link or break a layout."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, takewhile

import regex

MAX_NAME_LENGTH = 16
PLACEHOLDER_NAME = "?"
_MIN_PREFIX_LENGTH = 5

_COMPUTER_NAMES = ("Chip", "Dial", "Fuse", "Gear", "Volt", "Wire", "Coil")
_MARKUP = regex.compile(r"[\\*_~`|\[\]<>]|^[#+-]|(?<=\d)\.(?= )")
_LINK_TRIGGER = regex.compile(r"[@:]|\.(?=\w\w)")
_STACKED_MARKS = regex.compile(r"(\p{M}{2})\p{M}+")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|.\ufe0f\u20e3")
_INVISIBLE = regex.compile(r"[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]")
_VISIBLE_CHARACTER = regex.compile(r"[^\s\p{M}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_BIDI_ISOLATE_TEMPLATE = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"
_MARKDOWN = regex.compile(r"\\(.)|\*\*|\u200b|^(?:-#|#+) ", flags=regex.MULTILINE)


@lru_cache(maxsize=8192)
def sanitize_name(name: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Return `name` as one line of at most `max_length` visible graphemes, for buttons and pictures."""
    truncated = _truncate_graphemes(_get_visible_graphemes(name), max_length)
    if not _VISIBLE_CHARACTER.search(truncated):
        return PLACEHOLDER_NAME
    # Without bidi isolation, a right-to-left name reorders the adjacent words and numbers.
    return _BIDI_ISOLATE_TEMPLATE.format(truncated) if _RIGHT_TO_LEFT.search(truncated) else truncated


def make_unique_names(names: Sequence[str]) -> list[str]:
    """Return a unique sanitized label for each of `names`.

    Long names with a common prefix keep the part that differs. Remaining duplicates get their 1-based index.
    """
    labels, unique_labels = [sanitize_name(name) for name in names], list[str]()
    for index, (name, label) in enumerate(zip(names, labels, strict=True)):
        if labels.count(label) > 1:
            similar_names = [other for other in names if sanitize_name(other) == label]
            label = _shorten_unambiguously(name, similar_names)
        unique_labels.append(f"{label} ({index + 1})" if label in unique_labels else label)
    return unique_labels


@lru_cache(maxsize=8192)
def escape_markdown(text: str) -> str:
    """Escape `text` so that Discord's Markdown displays it literally."""
    # A zero-width space stops mentions, links, invites and :emoji: from being recognised.
    return _LINK_TRIGGER.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


def iter_computer_names() -> Iterator[str]:
    """Yield the computer players' names in seat order."""
    return cycle(_COMPUTER_NAMES)


def strip_markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda match: match[1] or "", text)


def _get_visible_graphemes(name: str) -> list[str]:
    normalized = " ".join(unicodedata.normalize("NFC", name).split())
    # Invisible characters inside an emoji sequence are joiners, so they are preserved.
    visible = "".join(
        grapheme if _EMOJI.match(grapheme) else _INVISIBLE.sub("", grapheme)
        for grapheme in _split_graphemes(normalized)
    )
    return _split_graphemes(" ".join(_STACKED_MARKS.sub(r"\1", visible).split()))


def _shorten_unambiguously(name: str, similar_names: Sequence[str]) -> str:
    """Return a prefix of `name`, an ellipsis, and the part that differs from `similar_names`."""
    graphemes, others = _get_visible_graphemes(name), [_get_visible_graphemes(other) for other in similar_names]
    if all(other == graphemes for other in others):
        return sanitize_name(name)
    common_prefix_length = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*others, strict=False))))
    min_start = max(0, common_prefix_length - _MIN_PREFIX_LENGTH)
    start = next(
        (index + 1 for index in reversed(range(min_start, common_prefix_length)) if graphemes[index] == " "), min_start
    )
    prefix_length = max(_MIN_PREFIX_LENGTH, MAX_NAME_LENGTH - 1 - max(len(other) - start for other in others))
    return sanitize_name(
        f"{''.join(graphemes[:prefix_length]).rstrip()}…{''.join(graphemes[start:])}" if start > prefix_length else name
    )


def _split_graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def _truncate_graphemes(graphemes: list[str], max_length: int) -> str:
    prefix = graphemes if len(graphemes) <= max_length else graphemes[: max_length - 1]
    while sum(map(len, prefix)) > 2 * max_length:
        prefix = prefix[:-1]
    return "".join(prefix) if prefix == graphemes else "".join(prefix).rstrip() + "…"
