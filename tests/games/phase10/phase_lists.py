"""Parsing of phase lists, for the unit tests and the fuzz tests."""

from games.phase10.phases import format_notation
from ui.phase10.rules import PHASES


def parse_to_notation(list_text):
    """Parse `list_text` and return its notation, with "?" appended if the parse is ambiguous."""
    phases, is_sure = PHASES.parse_value(list_text)
    return " ".join(map(format_notation, phases)) + "?" * (not is_sure)
