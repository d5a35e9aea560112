"""Formats `Hint` and `Review`: the expert's move for the current seat, and its reason."""

from games.uno.actions import Action, Call, Catch, Draw, Keep, Play, Spin, Take, TurnAction
from games.uno.cards import get_extra_discards
from games.uno.computers.expert import choose_best_move
from games.uno.computers.reasons import explain_move, get_move_colour, get_next_player
from games.uno.legality import can_catch, should_call
from games.uno.view import View
from ui.components import build_button
from ui.context import RenderContext
from ui.names import escape_markdown
from ui.presenter import Hint
from ui.uno.cards import format_card_name, format_colour_name
from ui.uno.hand import build_hand_panel
from ui.uno.moves import encode_move


def build_hint(view: View, context: RenderContext) -> Hint:
    translate = context.translate
    if view.exposed is not None and can_catch(view):
        label, reason = translate("uno-catch"), translate("uno-hint-catch", name=context.format_name(view.exposed))
        button = build_button(label, context.build_call_id(encode_move(Catch())))
        return Hint(translate("uno-hint-line", move=label, reason=reason), button)
    move = choose_best_move(view)
    label = " → ".join(_get_button_labels(view, move, context))
    first_button = build_button(label, context.build_move_id(encode_move(move)))
    if should_call(view, move):
        label = f"{translate('uno-call')} → {label}"
        first_button = build_button(translate("uno-call"), context.build_call_id(encode_move(Call())))
    reason = _format_reason(view, move, context)
    return Hint(translate("uno-hint-line", move=escape_markdown(label), reason=reason), first_button)


def format_review(view: View, action: Action, context: RenderContext) -> tuple[str, str, str]:
    assert not isinstance(action, Call | Catch)
    panel, best_action = build_hand_panel(view, "", context), choose_best_move(view)
    actual_label, best_label = (
        escape_markdown(" → ".join(_get_button_labels(view, move, context))) for move in (action, best_action)
    )
    advice = context.translate(
        "uno-hint-line", move=best_label, reason=_format_reason(view, best_action, context, action)
    )
    return f"{panel.table_text}\n{panel.hand_text}", actual_label, advice


def _get_button_labels(view: View, move: TurnAction, context: RenderContext) -> list[str]:
    """Return the labels of the buttons that make `move`, in tap order."""
    translate = context.translate
    match move:
        case Draw():
            return [translate("uno-draw", drawing=view.rules.drawing)]
        case Keep():
            return [translate("uno-keep")]
        case Take():
            assert view.stack is not None
            return [translate("uno-take", total=view.stack.total)]
        case Spin(colour):
            return [format_colour_name(colour, translate)]
    labels = [format_card_name(move.card, translate)]
    if move.colour:
        labels.append(format_colour_name(move.colour, translate))
    if move.target is not None and len(view.still_in) > 2:
        labels.append(context.labels[move.target])
    return labels


def _format_reason(view: View, move: TurnAction, context: RenderContext, alternative: TurnAction | None = None) -> str:
    return context.translate(
        f"uno-hint-{explain_move(view, move, alternative)}",
        name=context.format_name(get_next_player(view, move)),
        colour=format_colour_name(get_move_colour(move) or view.colour, context.translate),
        count=len(get_extra_discards(move.card, view.hand)) + 1 if isinstance(move, Play) else 0,
    )
