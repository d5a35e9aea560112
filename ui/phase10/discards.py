"""Builds the discard buttons, the confirmation of a likely mistake, and the Skip target screen."""

from games.phase10.cards import SKIP, WILD, Card
from games.phase10.grouping import Grouping
from games.phase10.legality import get_discard_targets, list_single_hits, list_skippable_seats
from games.phase10.plans import plan_lay_down
from games.phase10.view import View
from ui.components import Component, Style, build_button, format_subtext
from ui.context import RenderContext
from ui.phase10.arrangement import NEEDED_MARK, sort_hand
from ui.phase10.cards import build_card_button, format_card, format_card_label, has_emojis
from ui.phase10.moves import COPY_SEPARATOR, encode_discard
from ui.phase10.screens import CONFIRM, SKIP_TARGETS, build_back_button
from ui.phase10.table import format_remaining_phases
from ui.presenter import HandPanel
from ui.sizes import pack_button_rows


def build_discard_buttons(view: View, grouping: Grouping | None, context: RenderContext) -> list[Component]:
    """Return the discard buttons: the spare cards of `grouping`, then its needed cards, which are marked.

    With emojis they also display the hand, so duplicates each get one.
    """
    spare_cards = grouping.spare_cards if grouping else sort_hand(view, context)
    needed_cards = [card for slots in grouping.groups for card in slots if card] if grouping else []
    cards = [*spare_cards, *needed_cards]
    warning_id, shows_duplicates = _find_missed_move_warning(view), has_emojis(cards, context)
    buttons: list[Component] = []
    for index, card in enumerate(cards):
        if not shows_duplicates and card in cards[:index]:
            continue
        question_id = _find_confirmation_question(view, card, warning_id)
        custom_id = (
            context.build_screen_id(f"{CONFIRM}:{card}") if question_id else _build_discard_id(view, card, context)
        )
        if any(existing_button["custom_id"] == custom_id for existing_button in buttons):
            custom_id += f"{COPY_SEPARATOR}{index}"
        label = format_card_label(card, context) + (NEEDED_MARK if index >= len(spare_cards) else "")
        buttons.append(build_card_button(card, context, label, custom_id))
    return buttons


def build_confirmation_panel(view: View, card: Card, context: RenderContext) -> HandPanel | None:
    question_id = (
        _find_confirmation_question(view, card, _find_missed_move_warning(view)) if card in view.hand else None
    )
    if question_id is None:
        return None
    label, custom_id = context.translate("phase10-discard-anyway"), _build_discard_id(view, card, context)
    rows = pack_button_rows([build_button(label, custom_id, Style.DANGER)])
    question = context.translate(question_id, card=format_card(card, context))
    return HandPanel(None, question, rows, toolbar=[build_back_button(context)])


def build_skip_target_panel(view: View, context: RenderContext) -> HandPanel | None:
    seats = list_skippable_seats(view)
    if SKIP not in view.hand or not seats:
        return None
    buttons = [
        build_button(
            context.translate("phase10-skip-seat", name=context.labels[seat]),
            context.build_move_id(encode_discard(SKIP, seat)),
            Style.PRIMARY,
        )
        for seat in seats
    ]
    lines = [context.translate("phase10-skip-whom"), *(_format_target_line(view, seat, context) for seat in seats)]
    return HandPanel(None, "\n".join(lines), pack_button_rows(buttons), toolbar=[build_back_button(context)])


def _format_target_line(view: View, seat: int, context: RenderContext) -> str:
    translate = context.translate
    if view.must_choose_phase(seat):
        phase = format_remaining_phases(view, seat, translate)
    else:
        phase = translate("phase10-on-phase", number=view.get_phase_index(seat) + 1) + " ✓" * view.seats[seat].down
    return format_subtext(
        " · ".join([context.format_name(seat), phase, translate("phase10-card-count", count=view.hand_sizes[seat])])
    )


def _build_discard_id(view: View, card: Card, context: RenderContext) -> str:
    first_target, *other_targets = get_discard_targets(view, view.hand, card)
    # The table does not show who was just skipped, so the player confirms even a single legal target.
    has_excluded_seat = view.rules.skip_hits == "chosen" and any(
        view.seats[seat].just_skipped for seat in view.active_seats
    )
    if other_targets or (first_target is not None and has_excluded_seat):
        return context.build_screen_id(SKIP_TARGETS)
    return context.build_move_id(encode_discard(card, first_target))


def _find_missed_move_warning(view: View) -> str | None:
    if list_single_hits(view):
        return "phase10-ask-hit"
    return "phase10-ask-phase" if not view.held_back and plan_lay_down(view) else None


def _find_confirmation_question(view: View, card: Card, warning_id: str | None) -> str | None:
    """Return the message id of the confirmation for discarding `card`, or None if none is needed."""
    if len(view.hand) == 1:
        return None
    if card == SKIP and view.rules.skip_once and not list_skippable_seats(view):
        return warning_id or "phase10-ask-skip"
    return warning_id or ("phase10-ask-wild" if card == WILD else None)
