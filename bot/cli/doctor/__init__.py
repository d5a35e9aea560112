"""`cardtable doctor` finds what would stop the bot from working, and says how to fix it."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """The result of one check, with a `fix` if `level` is not "ok"."""

    level: Literal["ok", "warning", "broken"]
    summary: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.level:<9}{self.summary}" + (f"\n{'':<9}Fix: {self.fix}" if self.fix else "")
