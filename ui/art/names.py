"""Filters players' names to the characters that the picture's font supports."""

import unicodedata
from functools import lru_cache

from ui.art.style import load_font

_MISSING_CHARACTER = "\U0010fffe"


@lru_cache(maxsize=8192)
def to_drawable_name(name: str) -> str | None:
    """Return `name` without unsupported characters, or None if under half of its alphanumerics remain."""
    # NFKC converts the decorative letters that are common in nicknames to plain ones.
    normalized = unicodedata.normalize("NFKC", name)
    supported = " ".join("".join(filter(_has_glyph, normalized)).split())
    alphanumeric_count = sum(map(str.isalnum, supported))
    return supported if alphanumeric_count and 2 * alphanumeric_count >= sum(map(str.isalnum, normalized)) else None


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return character == " " or _render_glyph(character) != _render_glyph(_MISSING_CHARACTER)


def _render_glyph(character: str) -> tuple[float, bytes]:
    return load_font(24).getlength(character), bytes(load_font(24).getmask(character))
