"""Builds a player's private hand panel: the laid-down groups, their cards and the current screen."""

from games.phase10.cards import Card
from games.phase10.grouping import Grouping
from games.phase10.legality import can_take_discard, list_single_hits
from games.phase10.plans import count_missing_for_phase, plan_going_out, plan_hit_all, plan_lay_down
from games.phase10.solver import count_missing_cards
from games.phase10.view import View
from ui.components import Component, Style, build_button, join_lines, truncate_text
from ui.context import RenderContext
from ui.phase10 import discards, lay_down, moves, screens
from ui.phase10.arrangement import build_sort_buttons, find_grouping, format_hand, format_needed_cards
from ui.phase10.cards import build_card_button, format_card, format_card_name, has_emojis
from ui.phase10.formatting import describe_phase
from ui.phase10.laid_groups import format_table_groups
from ui.phase10.tips import list_tips
from ui.presenter import HandPanel
from ui.sizes import pack_button_rows
from ui.translator import Translator

_MAX_CHOICE_LENGTH = 64


def build_hand_panel(view: View, screen: str, context: RenderContext) -> HandPanel:
    seat = view.seat
    if seat is None or not view.is_in_play or seat not in view.active_seats:
        return HandPanel(format_table_groups(view, context), "")
    return _build_secondary_panel(view, screen, context) or _build_main_panel(view, seat, context)


def build_more_section(view: View, context: RenderContext) -> tuple[str, list[Component]]:
    if view.seat is None or not view.is_in_play or not view.hand:
        return "", []
    grouping = find_grouping(view, view.seat, context)
    return format_hand(view, grouping, context), build_sort_buttons(view, view.seat, context)


def format_position(view: View, context: RenderContext) -> str:
    """Return the position as the current seat sees it, without buttons, for a review."""
    grouping = find_grouping(view, view.current, context)
    lines = [
        format_table_groups(view, context),
        _format_goal(view, view.current, grouping, context.translate),
        format_hand(view, grouping, context),
    ]
    if view.stage == "draw" and view.discards:
        lines.append(context.translate("phase10-top", top=format_card(view.discards[-1], context)))
    return join_lines(*lines)


def _build_secondary_panel(view: View, screen: str, context: RenderContext) -> HandPanel | None:
    if not view.is_own_turn or view.stage != "play":
        return None
    name, _, argument = screen.partition(":")
    match name.partition(moves.COPY_SEPARATOR)[0]:
        case screens.CONFIRM:
            return discards.build_confirmation_panel(view, Card(argument.partition(moves.COPY_SEPARATOR)[0]), context)
        case screens.SKIP_TARGETS:
            return discards.build_skip_target_panel(view, context)
        case screens.ALTERNATIVES if list_single_hits(view):
            return lay_down.build_hits_panel(view, argument, context)
        case screens.ALTERNATIVES if best_lay_down := plan_lay_down(view):
            return lay_down.build_lay_downs_panel(
                view, None if plan_going_out(view) else best_lay_down.groups, argument, context
            )
        case screens.PICKER if plan_lay_down(view):
            return lay_down.build_picker_panel(view, argument, context)
    return None


def _build_main_panel(view: View, seat: int, context: RenderContext) -> HandPanel:
    translate, has_drawn = context.translate, view.is_own_turn and view.stage == "play"
    grouping = find_grouping(view, seat, context)
    lines = [_format_goal(view, seat, grouping, translate)]
    if view.seats[seat].skip_waiting:
        lines.append(translate("phase10-you-are-skipped"))
    if not (has_drawn and has_emojis(view.hand, context)):
        lines.append(format_hand(view, grouping, context))
    elif grouping:
        lines.append(format_needed_cards(grouping, context))
    panel = HandPanel(format_table_groups(view, context), "", tips=list_tips(view, seat, translate))
    if has_drawn:
        move_kind, best_move_buttons, has_alternatives = _build_best_move_buttons(view, context)
        if view.drawn is not None and view.drawn in view.hand:
            lines.append(translate("phase10-step-drew", card=format_card(view.drawn, context)))
        lines.append(
            translate("phase10-discard-heading-or", move=move_kind)
            if best_move_buttons
            else translate("phase10-discard-heading")
        )
        discard_rows = pack_button_rows(discards.build_discard_buttons(view, grouping, context))
        panel = panel._replace(play_rows=[*pack_button_rows(best_move_buttons), *discard_rows], needs_log_space=True)
        if has_alternatives:
            button = build_button(translate("phase10-other-ways"), context.build_screen_id(screens.ALTERNATIVES))
            panel = panel._replace(toolbar=[button])
    elif view.is_own_turn and view.stage == "choose":
        panel = panel._replace(play_rows=pack_button_rows(_build_phase_buttons(view, context)))
    elif view.is_own_turn:
        panel = panel._replace(draw_rows=pack_button_rows(_build_draw_buttons(view, context)))
    return panel._replace(hand_text="\n".join(lines))


def _format_goal(view: View, seat: int, grouping: Grouping | None, translate: Translator) -> str:
    if view.must_choose_phase(seat):
        return translate("phase10-choose" if view.is_own_turn else "phase10-will-choose")
    phase, phase_number = view.get_phase(seat), view.get_phase_index(seat) + 1
    is_single_phase = len(view.rules.phases) == 1
    if view.seats[seat].down:
        return translate(
            "phase10-single-you-are-down" if is_single_phase else "phase10-you-are-down", phase=phase_number
        )
    message_id = "phase10-single-goal" if is_single_phase else "phase10-goal"
    goal = translate(message_id, phase=phase_number, needs=describe_phase(phase, translate))
    missing_count = count_missing_cards(view.hand, phase, view.rules.natural_in)
    # A grouping has a gap for each missing card, and repeating the count would wrap the line.
    return goal if grouping and missing_count else f"{goal} · {translate('phase10-short', short=missing_count)}"


def format_phase_choice(view: View, phase: int, translate: Translator) -> str:
    return translate("phase10-choice", phase=phase + 1, needs=describe_phase(view.rules.phases[phase], translate))


def _build_phase_buttons(view: View, context: RenderContext) -> list[Component]:
    """Return a button for each remaining phase, sorted by the number of missing cards."""
    translate = context.translate
    missing_count_by_phase = {
        phase: count_missing_for_phase(view, phase) for phase in view.list_remaining_phases(view.current)
    }
    buttons = []
    for phase in sorted(missing_count_by_phase, key=missing_count_by_phase.__getitem__):
        label = truncate_text(format_phase_choice(view, phase, translate), _MAX_CHOICE_LENGTH)
        missing_cards_text = translate("phase10-short", short=missing_count_by_phase[phase])
        buttons.append(
            build_button(f"{label} · {missing_cards_text}", context.build_move_id(moves.encode_phase_choice(phase)))
        )
    return buttons


def format_draw_label(view: View, translate: Translator) -> str:
    return translate("phase10-draw-ends-hand" if not view.deck_size and not view.can_reshuffle else "phase10-draw")


def _build_draw_buttons(view: View, context: RenderContext) -> list[Component]:
    translate = context.translate
    buttons = [build_button(format_draw_label(view, translate), context.build_move_id(moves.DRAW), Style.PRIMARY)]
    for top in view.discards[-1:]:
        label = translate(
            "phase10-take", card="" if has_emojis([top], context) else format_card_name(top, translate)
        ).strip()
        take_id = context.build_move_id(moves.TAKE)
        buttons.append(
            build_card_button(top, context, label, take_id, Style.PRIMARY, disabled=not can_take_discard(view))
        )
    return buttons


def _build_best_move_buttons(view: View, context: RenderContext) -> tuple[str, list[Component], bool]:
    """Return `(move_kind, buttons, has_alternatives)` for the best go-out, lay-down or hit."""
    translate = context.translate
    if plan_going_out(view):
        button = build_button(translate("phase10-go-out"), context.build_move_id(moves.GO_OUT), Style.SUCCESS)
        return "out", [button], bool(plan_lay_down(view) or list_single_hits(view))
    if best_lay_down := plan_lay_down(view):
        return "lay", [lay_down.build_lay_down_button(best_lay_down.groups, context)], True
    if not (hit := plan_hit_all(view)):
        return "", [], False
    if len(hit.placements) > 1:
        label = lay_down.format_hit_all_label(hit.placements, translate)
        return "hit", [build_button(label, context.build_move_id(moves.HIT_ALL), Style.SUCCESS)], True
    return "hit", [lay_down.build_hit_button(view, hit.placements[0], context)], len(list_single_hits(view)) > 1
