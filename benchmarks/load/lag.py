"""Measures the delay until each of a table's messages shows a turn change, from its turn line."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

PUBLIC_VIEWER_ID = 0
"""The viewer id of the public message. Other viewer ids are user ids."""


class Turn(NamedTuple):
    name: str
    """Empty between hands."""
    deadline: str


class _TurnChange(NamedTuple):
    turn: Turn
    changed_at: float
    ends_turn: bool


@dataclass
class Delays:
    hands: list[float] = field(default_factory=list)
    """The seconds from the end of each turn until the last of the hands showed it."""
    tables: list[float] = field(default_factory=list)


class LagTracker:
    def __init__(self, user_ids: Iterable[int], delays: Delays) -> None:
        self._changes: list[_TurnChange] = []
        self._seen_count_by_viewer = dict.fromkeys((PUBLIC_VIEWER_ID, *user_ids), 0)
        self._delays = delays

    @property
    def current_name(self) -> str:
        return self._changes[-1].turn.name if self._changes else ""

    def record_update(self, viewer_id: int, turn: Turn, now: float, tapped_at: float | None) -> None:
        """Record that `viewer_id` saw `turn`. The previous turn ended at `tapped_at`, or else when first seen."""
        candidate_counts = range(len(self._changes), max(self._seen_count_by_viewer[viewer_id] - 1, 0), -1)
        count = next((count for count in candidate_counts if self._changes[count - 1].turn == turn), None)
        if count is None:
            # A new deadline with no tap comes from a late ping, which extends the turn.
            ends_turn = bool(self._changes) and (turn.name != self.current_name or tapped_at is not None)
            self._changes.append(_TurnChange(turn, now if tapped_at is None else tapped_at, ends_turn))
            count = len(self._changes)
        self._advance_viewer(viewer_id, count, now)

    def close(self, now: float) -> None:
        """End the measurement. A message that is still stale counts as delayed until `now`."""
        for viewer_id in self._seen_count_by_viewer:
            self._advance_viewer(viewer_id, len(self._changes), now)

    def _advance_viewer(self, viewer_id: int, count: int, now: float) -> None:
        group = (
            [PUBLIC_VIEWER_ID]
            if viewer_id == PUBLIC_VIEWER_ID
            else self._seen_count_by_viewer.keys() - {PUBLIC_VIEWER_ID}
        )
        previous_count = min(self._seen_count_by_viewer[member_id] for member_id in group)
        self._seen_count_by_viewer[viewer_id] = count
        new_count = min(self._seen_count_by_viewer[member_id] for member_id in group)
        delays = self._delays.tables if viewer_id == PUBLIC_VIEWER_ID else self._delays.hands
        delays.extend(now - change.changed_at for change in self._changes[previous_count:new_count] if change.ends_turn)
