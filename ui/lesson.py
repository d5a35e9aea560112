"""The script of a game's lesson: a fixed deal, and the taps that the learner makes in it."""

from typing import Any, NamedTuple

LESSON_VERB = "lesson"
LEARNER_SEAT = 0


class LessonStep(NamedTuple):
    """One instruction, and the tap that it expects: either `move` or `screen`."""

    name: str
    """Selects the instruction, which is the message `<game>-lesson-<name>`."""
    move: str = ""
    """The expected move, as the presenter's `parse_move` reads it."""
    screen: str = ""
    """The screen of the hand that the expected button opens. The next step is shown on it."""
    opponent_moves: tuple[str, ...] = ()
    """The moves that follow `move`, each by the seat whose turn it is."""
    reason: str = ""
    """Selects `<game>-lesson-why-<reason>`, which explains a wrong tap. Empty if no other tap is offered."""


class Lesson(NamedTuple):
    """The game's catalogue must also define `<game>-lesson-end`."""

    initial_state: Any
    seat_count: int
    steps: tuple[LessonStep, ...]
