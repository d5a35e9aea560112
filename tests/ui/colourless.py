"""Converts text to a form without colour."""

import re
import unicodedata

_COLOUR_WORDS = re.compile(r"\b(?:LARGE|HEAVY|MEDIUM|RED|BLUE|GREEN|YELLOW|ORANGE|PURPLE|BROWN|BLACK|WHITE) ")


def strip_colour(text):
    """Replace each symbol by its Unicode name without colour or size: 🔴 and 🟢 are both CIRCLE."""
    return "".join(char if char.isascii() else _COLOUR_WORDS.sub("", unicodedata.name(char)) for char in text)
