"""Replays a lesson's script on the game's rules, and compares a tap with the expected one."""

from typing import Any, NamedTuple, Self

from games.interface import Refusal, Step
from games.rng import Rng
from ui.ids import MOVE, SCREEN
from ui.lesson import LEARNER_SEAT, Lesson, LessonStep
from ui.presenter import AnyPresenter


class LessonPosition(NamedTuple):
    presenter: AnyPresenter
    lesson: Lesson
    step_index: int
    """The number of completed steps."""
    state: Any
    opponent_events: tuple[Any, ...]
    """The events of the previous step's `opponent_moves`."""

    @classmethod
    def replay_steps(cls, presenter: AnyPresenter, lesson: Lesson, step_index: int) -> Self:
        state = lesson.initial_state
        opponent_events: tuple[Any, ...] = ()
        for step in lesson.steps[:step_index]:
            opponent_events = ()
            for move_index, move in enumerate((step.move, *step.opponent_moves) if step.move else ()):
                result = _apply_move(presenter, state, move)
                assert result is not None, f"Lesson step {step.name!r} has the illegal move {move!r}"
                state = result.state
                opponent_events += result.events if move_index else ()
        return cls(presenter, lesson, step_index, state, opponent_events)

    @property
    def step(self) -> LessonStep | None:
        """The step to complete next, or None after the last."""
        return self.lesson.steps[self.step_index] if self.step_index < len(self.lesson.steps) else None

    @property
    def screen(self) -> str:
        return self.lesson.steps[self.step_index - 1].screen if self.step_index else ""

    @property
    def view(self) -> Any:
        return self.presenter.game.get_view(self.state, LEARNER_SEAT)

    def find_next_index(self, verb: str, argument: str) -> int | None:
        """Return the step index that a hand button's `verb` and `argument` lead to, or None for a wrong tap."""
        if (step := self.step) is None:
            return None
        if verb == SCREEN and self.screen and not argument:
            return self.step_index - 1
        if step.screen:
            is_expected = (verb, argument) == (SCREEN, step.screen)
        else:
            # Results are compared, because several move strings can encode the same move.
            expected_result = _apply_move(self.presenter, self.state, step.move)
            is_expected = verb == MOVE and _apply_move(self.presenter, self.state, argument) == expected_result
        return self.step_index + 1 if is_expected else None


def _apply_move(presenter: AnyPresenter, state: Any, move: str) -> Step[Any, Any] | None:
    """Apply `move` for the current seat. Return None if it is malformed or refused."""
    game = presenter.game
    seat = game.get_status(state).current_seat
    assert seat is not None
    actions = presenter.parse_move(game.get_view(state, seat), move)
    events: tuple[Any, ...] = ()
    for action in actions:
        result = game.apply(state, seat, action, Rng(b"", 0))
        if isinstance(result, Refusal):
            return None
        state, events = result.state, events + result.events
    return Step(state, events) if actions else None
