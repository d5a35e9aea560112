"""One-line tips for a first-time player, and the limit on how often each is shown."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ui.translator import Translator

_MAX_DISPLAY_COUNT = 2


class Tip(NamedTuple):
    key: str
    """Identifies the tip regardless of its language and of any names or numbers in `text`."""
    text: str


TipSelector = Callable[[Sequence[Tip]], Tip | None]


def build_tip(message_id: str, translate: Translator, **arguments: str | int) -> Tip:
    return Tip(message_id, translate(message_id, **arguments))


class TipHistory:
    """Records the decisions at which one player was shown each tip."""

    def __init__(self) -> None:
        self._decisions_by_key: dict[str, list[Hashable]] = {}

    def select_tip(self, tips: Sequence[Tip], decision: Hashable = None) -> Tip | None:
        """Return the first of the least shown `tips`, or None if each has reached `_MAX_DISPLAY_COUNT`.

        Rendering the same `decision` again returns the same tip, and does not count.
        """
        decisions_by_tip = {tip: self._decisions_by_key.setdefault(tip.key, []) for tip in tips}
        if current_tip := next((tip for tip in tips if decision in decisions_by_tip[tip]), None):
            return current_tip
        tip = min(tips, key=lambda candidate: len(decisions_by_tip[candidate]), default=None)
        if tip is None or len(decisions_by_tip[tip]) >= _MAX_DISPLAY_COUNT:
            return None
        decisions_by_tip[tip].append(decision)
        return tip
