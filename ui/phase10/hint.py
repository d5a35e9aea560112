"""Formats `Hint` and `Review`: moves as their button labels, and the expert's reasons."""

from games.phase10.actions import Action, Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.computers.review import Explanation, explain_best_action, explain_difference
from games.phase10.plans import plan_hit_all
from games.phase10.view import View
from ui.components import build_button
from ui.context import RenderContext
from ui.names import escape_markdown
from ui.phase10 import moves
from ui.phase10.cards import format_card_name
from ui.phase10.formatting import format_lay_down
from ui.phase10.hand import format_draw_label, format_phase_choice, format_position
from ui.phase10.lay_down import format_hit_all_label, format_hit_label
from ui.presenter import Hint


def build_hint(view: View, context: RenderContext) -> Hint:
    return _build_explained_hint(view, explain_best_action(view), context)


def format_review(view: View, action: Action, context: RenderContext) -> tuple[str, str, str]:
    expert_hint = _build_explained_hint(view, explain_difference(view, action), context)
    label, _ = _get_label_and_move(view, action, context)
    return format_position(view, context), escape_markdown(label), expert_hint.text


def _build_explained_hint(view: View, explanation: Explanation, context: RenderContext) -> Hint:
    translate, (action, reason, rejected) = context.translate, explanation
    label, move = (
        (translate("phase10-go-out"), moves.GO_OUT)
        if reason == "go-out"
        else _get_label_and_move(view, action, context)
    )
    reason_text = translate(f"phase10-hint-why-{reason}", other=_format_rejected_discard(rejected, context))
    line = translate("phase10-hint-line", move=escape_markdown(label), why=reason_text)
    return Hint(line, build_button(label, context.build_move_id(move)))


def _format_rejected_discard(rejected: Action | None, context: RenderContext) -> str:
    """Return the name of the Skip target or the card of `rejected`, or "" if it is not a discard."""
    if not isinstance(rejected, Discard):
        return ""
    if rejected.target is not None:
        return context.format_name(rejected.target)
    return format_card_name(rejected.card, context.translate)


def _get_label_and_move(view: View, action: Action, context: RenderContext) -> tuple[str, str]:
    """Return the button label and move string for `action`. Several hits, unless `Hit all`, use the first."""
    translate = context.translate
    match action:
        case Choose(phase):
            return format_phase_choice(view, phase, translate), moves.encode_phase_choice(phase)
        case Draw():
            return format_draw_label(view, translate), moves.DRAW
        case Take():
            return translate("phase10-take", card=format_card_name(view.discards[-1], translate)), moves.TAKE
        case LayDown(groups):
            label = translate("phase10-lay-down", groups=format_lay_down(groups, translate))
            return label, moves.encode_lay_down(groups)
        case Hit(placements) if len(placements) > 1 and action == plan_hit_all(view):
            return format_hit_all_label(placements, translate), moves.HIT_ALL
        case Hit(placements):
            return format_hit_label(view, placements[0], context), moves.encode_hit(placements[0])
        case Discard(card, None):
            label = translate("phase10-hint-discard", card=format_card_name(card, translate))
            return label, moves.encode_discard(card, None)
        case Discard(card, target):
            return translate("phase10-hint-skip", name=context.labels[target or 0]), moves.encode_discard(card, target)
