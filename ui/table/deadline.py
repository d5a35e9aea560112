"""Formats the viewer's turn deadline, for private messages other than the hand."""

from sessions.session import TableView
from ui.message import format_countdown
from ui.translator import Translator


def format_deadline_lines(view: TableView, translate: Translator) -> list[str]:
    """Return one line with the deadline on the viewer's timed turn, and otherwise no line."""
    if view.seat is None or view.seat != view.status.current_seat or view.table.deadline is None:
        return []
    return [translate("turn-move-due", when=format_countdown(view.table.deadline))]
