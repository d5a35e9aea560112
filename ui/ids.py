"""Button ids: `1:<table>:<decision>:<verb>:<argument>`."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sessions.errors import RefusedError

MOVE = "m"
SCREEN = "s"
ARRANGE = "arrange"
DETAILS = "details"
REVIEW = "review"
MENU = "menu"
DAILY_MENU = "daily-menu"

NUMBER_PATTERN = "[0-9]{1,9}"
_ID_PATTERN = re.compile(r"1:([0-9a-z]{0,16}):([0-9]{0,9}):([a-z-]{1,16}):(.*)")


class ButtonId(NamedTuple):
    table_id: str
    verb: str
    argument: str = ""
    decision: int | None = None
    """The number of the player's decision for which the button is valid, or None if it is always valid."""

    @property
    def is_game_control(self) -> bool:
        """Whether `argument` is a move or screen that the game's presenter interprets."""
        return self.verb in (MOVE, SCREEN)

    @property
    def int_argument(self) -> int:
        return int(self.parse_argument(NUMBER_PATTERN)[0])

    def parse_argument(self, *patterns: str) -> tuple[str, ...]:
        """Split `argument` into colon-separated fields matching `patterns`, or raise `RefusedError`."""
        match = re.fullmatch(":".join(f"({pattern})" for pattern in patterns), self.argument)
        if match is None:
            raise RefusedError("refused-malformed")
        return match.groups()

    def __str__(self) -> str:
        return f"1:{self.table_id}:{'' if self.decision is None else self.decision}:{self.verb}:{self.argument}"


def parse_id(custom_id: str) -> ButtonId | None:
    match = _ID_PATTERN.fullmatch(custom_id)
    if match is None:
        return None
    table_id, decision, verb, argument = match.groups()
    return ButtonId(table_id, verb, argument, int(decision) if decision else None)


def find_table_id(components: Iterable[Mapping[str, Any]]) -> str | None:
    """Return the table id of the first button in `components` that has one, or None."""
    for component in components:
        button_id = parse_id(component.get("custom_id") or "")
        if table_id := (button_id.table_id if button_id else find_table_id(component.get("components", ()))):
            return table_id
    return None
