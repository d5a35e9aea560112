"""The inputs that a presenter needs in addition to the game's view."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ui.emojis import EmojiRegistry
from ui.ids import ARRANGE, MOVE, SCREEN, ButtonId
from ui.names import escape_markdown
from ui.translator import Translator


@dataclass(frozen=True)
class RenderContext:
    translate: Translator
    labels: tuple[str, ...]
    """Each seat's name as plain text, for buttons."""
    table_id: str = ""
    decision: int | None = None
    emojis: EmojiRegistry = field(default_factory=EmojiRegistry)
    arrangement: str = ""
    rules: Any = None
    """The table's rules, for formatting an event, which has no view."""

    def format_name(self, seat: int) -> str:
        """Return the name of `seat`, escaped for Markdown."""
        return escape_markdown(self.labels[seat])

    def format_names(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.format_name, seats))

    def build_move_id(self, move: str) -> str:
        """Return the id of a button for a turn move, valid only for the current `decision`."""
        return str(ButtonId(self.table_id, MOVE, move, self.decision))

    def build_call_id(self, move: str) -> str:
        """Return the id of a button for a move that is valid whenever legal, even out of turn."""
        return str(ButtonId(self.table_id, MOVE, move))

    def build_screen_id(self, screen: str) -> str:
        """Return the id of a button that shows `screen` of the hand without changing state."""
        return str(ButtonId(self.table_id, SCREEN, screen, self.decision))

    def build_arrange_id(self, arrangement: str) -> str:
        """Return the id of a button that sets the seat's card order to `arrangement` for this game."""
        return str(ButtonId(self.table_id, ARRANGE, arrangement))
