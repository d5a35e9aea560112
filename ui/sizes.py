"""Estimates a message's height in pixels on a phone screen 390 pixels wide.

The estimates use font metrics and the simulator's spacing. `benchmarks.heights` measures the simulator's
layout in a browser.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from ui.art.style import load_font
from ui.components import BUTTON, CONTAINER, DIVIDER, ROW, SECTION, TEXT, Component

MAX_HEIGHT_PIXELS = 620
"""The maximum height of a message. A screen shows 640 pixels."""
LINE_HEIGHT, SMALL_LINE_HEIGHT, ROW_HEIGHT, DIVIDER_HEIGHT = 22, 20, 38, 17
_CONTENT_WIDTH = 264
_CONTAINER_PADDING, _SELECT_HEIGHT, _GAP_WIDTH = 50, 50, 8
_BUTTON_PADDING, _EMOJI_WIDTH, _LABEL_LINE_HEIGHT = 24, 20, 16
_MAX_BUTTONS_PER_ROW = 4
_LINE_STYLES = (
    ("-# ", 14, SMALL_LINE_HEIGHT),
    ("### ", 17, 34),
    ("## ", 21, 36),
    ("# ", 21, 36),
    ("", 16, LINE_HEIGHT),
)
_EMOJI_PLACEHOLDER = "\ufffc"
_CUSTOM_EMOJI = re.compile(r"<:\w+:\d+>")
_TIMESTAMP_OR_MENTION = re.compile(r"<t:\d+:\w>|<[@#]\d+>")
_INVISIBLE_MARKUP = re.compile(r"\*\*|__|\\(?=\W|_)|[`\u200b\ufe0f\u2068\u2069]")
_UNBREAKABLE_TOKEN = re.compile(f" ?(?:{_EMOJI_PLACEHOLDER}|[^ {_EMOJI_PLACEHOLDER}]+)")


def estimate_height(components: Iterable[Component]) -> int:
    return sum(map(_estimate_component_height, components))


def estimate_text_height(content: str, font_scale: float = 1.0) -> int:
    """Return the height of `content` in pixels. `font_scale` models a wider or narrower font."""
    return sum(_estimate_line_height(normalize_line(line), font_scale) for line in content.split("\n"))


def normalize_line(line: str) -> str:
    """Replace custom emojis, timestamps and mentions in `line` with fixed placeholders."""
    return (
        _TIMESTAMP_OR_MENTION.sub("in 45 seconds", _CUSTOM_EMOJI.sub(_EMOJI_PLACEHOLDER, line)) if "<" in line else line
    )


def pack_button_rows(buttons: Iterable[Component]) -> list[Component]:
    """Pack `buttons` into action rows that each fit on one screen line."""
    rows: list[Component] = []
    remaining_width = 0
    for button in buttons:
        width = _estimate_button_width(button["label"], "emoji" in button)
        if width > remaining_width or len(rows[-1]["components"]) == _MAX_BUTTONS_PER_ROW:
            rows.append({"type": ROW, "components": []})
            remaining_width = _CONTENT_WIDTH
        rows[-1]["components"].append(button)
        remaining_width -= width + _GAP_WIDTH
    return rows


def split_into_pages(lines: Sequence[str], max_height: int) -> list[str]:
    """Split `lines` into pages of at most `max_height` pixels, keeping each section whole if it fits."""

    def can_fit(candidate_lines: Sequence[str]) -> bool:
        return estimate_text_height("\n".join(candidate_lines)) <= max_height

    section_starts = [index for index, line in enumerate(lines) if not index or line.startswith("#")]
    pages: list[list[str]] = [[]]
    for start, end in pairwise([*section_starts, len(lines)]):
        section = lines[start:end]
        for part in [section] if can_fit(section) else [section[:2], *([line] for line in section[2:])]:
            if pages[-1] and not can_fit([*pages[-1], *part]):
                pages.append([])
            pages[-1] += part
    return ["\n".join(page) for page in pages]


def truncate_to_height(content: str, max_height: int) -> str:
    """Truncate `content` to `max_height` pixels, adding an ellipsis line if any is removed."""
    first_page, *other_pages = split_into_pages(content.split("\n"), max_height - SMALL_LINE_HEIGHT)
    return f"{first_page}\n-# …" if other_pages else first_page


def _estimate_component_height(component: Component) -> int:
    kind, children = component["type"], component.get("components", ())
    if kind == TEXT:
        return estimate_text_height(component["content"])
    if kind == ROW:
        is_select = children[0]["type"] != BUTTON
        return _SELECT_HEIGHT if is_select else sum(map(_estimate_row_height, pack_button_rows(children)))
    own_height = {CONTAINER: _CONTAINER_PADDING, SECTION: _SELECT_HEIGHT, DIVIDER: DIVIDER_HEIGHT}.get(kind, 0)
    return own_height + estimate_height(children)


def _estimate_row_height(row: Component) -> int:
    first_button = row["components"][0]
    return ROW_HEIGHT + _count_label_breaks(first_button["label"], "emoji" in first_button) * _LABEL_LINE_HEIGHT


@lru_cache(maxsize=2048)
def _count_label_breaks(label: str, has_emoji: bool) -> int:
    return _count_line_breaks(label, 14, _CONTENT_WIDTH - _estimate_button_width("", has_emoji))


@lru_cache(maxsize=8192)
def _estimate_line_height(line: str, font_scale: float) -> int:
    prefix, font_size, first_line_height = next(style for style in _LINE_STYLES if line.startswith(style[0]))
    break_count = _count_line_breaks(
        _INVISIBLE_MARKUP.sub("", line.removeprefix(prefix)), font_size * font_scale, _CONTENT_WIDTH
    )
    return first_line_height + break_count * min(first_line_height, LINE_HEIGHT + 2)


def _count_line_breaks(text: str, font_size: float, max_width: int) -> int:
    used_width, break_count = 0.0, 0
    for word in _UNBREAKABLE_TOKEN.findall(text):
        width = _estimate_text_width(word, font_size)
        if used_width and used_width + width > max_width:
            used_width, break_count = 0, break_count + 1
        extra_breaks, used_width = divmod(used_width + width, max_width)
        break_count += int(extra_breaks)
    return break_count


@lru_cache(maxsize=2048)
def _estimate_button_width(label: str, has_emoji: bool) -> int:
    return _BUTTON_PADDING + has_emoji * (_EMOJI_WIDTH + _GAP_WIDTH) + int(_estimate_text_width(label, 14))


def _estimate_text_width(text: str, font_size: float) -> float:
    return sum(
        _EMOJI_WIDTH if character == _EMOJI_PLACEHOLDER else _measure_width_in_ems(character) * font_size
        for character in text
    )


@lru_cache(maxsize=4096)
def _measure_width_in_ems(character: str) -> float:
    """Return the width in ems. Roboto lacks emojis and East Asian scripts, which are about square."""
    return 1.2 if character >= "\u2190" else 1.08 * load_font(100, "Medium").getlength(character) / 100
