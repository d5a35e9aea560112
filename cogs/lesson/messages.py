"""Renders a lesson's position: the presenter's hand panel with one instruction, or the result."""

from collections.abc import Sequence
from itertools import islice

from cogs.lesson.position import LessonPosition
from ui.components import (
    FINISHED_ACCENT,
    TABLE_ACCENT,
    Component,
    Style,
    build_button,
    build_container,
    build_divider,
    build_rows,
    build_text,
    format_subtext,
)
from ui.context import RenderContext
from ui.emojis import EmojiRegistry
from ui.ids import ButtonId, parse_id
from ui.lesson import LESSON_VERB, LessonStep
from ui.message import Message
from ui.names import iter_computer_names, make_unique_names
from ui.sizes import MAX_HEIGHT_PIXELS, estimate_height
from ui.translator import Translator


def render_lesson(
    position: LessonPosition,
    learner_name: str,
    translate: Translator,
    emojis: EmojiRegistry,
    *,
    is_wrong_tap: bool = False,
    dealt_table_id: str | None = None,
) -> Message:
    """`dealt_table_id` is the learner's real table, if its game is in play."""
    names = [learner_name, *islice(iter_computer_names(), position.lesson.seat_count - 1)]
    context = RenderContext(translate, tuple(make_unique_names(names)), emojis=emojis)
    notice = []
    if dealt_table_id is not None:
        hand_button = build_button(translate("button-my-hand"), str(ButtonId(dealt_table_id, "hand")), Style.PRIMARY)
        notice = [build_text(translate("lesson-game-dealt")), *build_rows([hand_button])]
    if position.step is None:
        return Message([build_container([*notice, *_build_result(position, context)], FINISHED_ACCENT)])
    panel = position.presenter.build_hand_panel(position.view, position.screen, context)
    rows = panel.controls
    expected_button = _update_buttons(rows, position, highlight_expected=is_wrong_tap)
    instruction = _build_instruction(position, position.step, expected_button, translate, is_wrong_tap=is_wrong_tap)
    event_texts = (position.presenter.format_event(event, context) for event in position.opponent_events)
    hand_text = build_text(format_subtext(" ".join(filter(None, event_texts))), panel.table_text, panel.hand_text)
    header = [*notice, instruction, build_divider(), hand_text]
    # Without emojis, card buttons are wide. Where a real hand is paginated, a lesson omits the last rows.
    removable_rows = [row for row in rows if expected_button not in row["components"]]
    while removable_rows and estimate_height([build_container([*header, *rows])]) > MAX_HEIGHT_PIXELS:
        rows.remove(removable_rows.pop())
    return Message([build_container([*header, *rows], TABLE_ACCENT)])


def _build_result(position: LessonPosition, context: RenderContext) -> list[Component]:
    presenter, game = position.presenter, position.presenter.game
    score_sheet = presenter.format_score_sheet(position.view, game.get_status(position.state).hand_number, context)
    summary = build_text(f"### {context.translate('lesson-complete')}", context.translate(f"{game.name}-lesson-end"))
    return [summary, build_divider(), build_text(score_sheet)] if score_sheet else [summary]


def _build_instruction(
    position: LessonPosition, step: LessonStep, expected_button: Component, translate: Translator, *, is_wrong_tap: bool
) -> Component:
    game_name = position.presenter.game.name
    reason = translate(f"{game_name}-lesson-why-{step.reason}") if is_wrong_tap and step.reason else None
    return build_text(
        format_subtext(translate("lesson-step", step=position.step_index + 1, steps=len(position.lesson.steps))),
        translate(f"{game_name}-lesson-{step.name}"),
        reason and f"⚠️ {reason} {translate('lesson-tap-ignored')}",
        translate("lesson-tap", button=_format_button(expected_button)),
    )


def _update_buttons(rows: Sequence[Component], position: LessonPosition, *, highlight_expected: bool) -> Component:
    """Route each button in `rows` to the lesson's handler, in place, and return the expected button."""
    expected_buttons: list[Component] = []
    for button in (child for row in rows for child in row["components"]):
        hand_id = parse_id(button["custom_id"])
        assert hand_id is not None
        argument = f"{position.presenter.game.name}:{position.step_index}:{hand_id.verb}:{hand_id.argument}"
        button["custom_id"] = str(ButtonId("", LESSON_VERB, argument))
        is_expected = position.find_next_index(hand_id.verb, hand_id.argument) == position.step_index + 1
        if is_expected:
            expected_buttons.append(button)
        if highlight_expected:
            button["style"] = int(Style.SUCCESS if is_expected else Style.SECONDARY)
    return expected_buttons[0]


def _format_button(button: Component) -> str:
    emoji = button.get("emoji", {})
    symbol = f"<:{emoji['name']}:{emoji['id']}>" if "id" in emoji else emoji.get("name", "")
    return f"{symbol} **{button['label']}**".lstrip()
