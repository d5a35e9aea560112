"""Builds the buttons and screens for lay-downs, the card picker and single hits."""

from games.phase10.cards import SKIP, WILD, Cards, contains_cards, remove_cards
from games.phase10.groups import Group, Groups, Placement, flatten_groups, list_possible_groups
from games.phase10.legality import can_complete_phase, list_single_hits
from games.phase10.phases import RUN_KINDS
from games.phase10.solver import list_suggested_lay_downs
from games.phase10.view import View
from ui.components import Component, Style, build_button, build_multi_select, join_lines
from ui.context import RenderContext
from ui.phase10.cards import build_card_button, format_card, format_card_name, get_face
from ui.phase10.formatting import describe_group, describe_phase, format_card_number, format_group_name, format_lay_down
from ui.phase10.moves import COPY_SEPARATOR, decode_cards, decode_groups, encode_groups, encode_hit, encode_lay_down
from ui.phase10.screens import PICKER, build_alternatives_page, build_back_button
from ui.presenter import HandPanel
from ui.sizes import pack_button_rows
from ui.translator import Translator

_MAX_NAMED_HITS = 3
_SELECTION_SEPARATOR = "+"
"""Separates the completed groups from the newly selected cards in a picker's screen id."""


def build_lay_down_button(groups: Groups, context: RenderContext, style: Style = Style.SUCCESS) -> Component:
    label = context.translate("phase10-lay-down", groups=format_lay_down(groups, context.translate))
    return build_button(label, context.build_move_id(encode_lay_down(groups)), style)


def build_lay_downs_panel(view: View, main_lay_down: Groups | None, page: str, context: RenderContext) -> HandPanel:
    """Return the screen of lay-downs other than `main_lay_down`, which the main screen shows."""
    translate = context.translate
    groups_by_label: dict[str, Groups] = {}
    for groups in list_suggested_lay_downs(view.hand, view.get_phase(view.current), view.rules.natural_in, view.table):
        groups_by_label.setdefault(format_lay_down(groups, translate), groups)
    if main_lay_down is not None:
        groups_by_label.pop(format_lay_down(main_lay_down, translate), None)
    alternatives = list(groups_by_label.values())
    if not alternatives:
        return _build_card_selection_panel(view, (), None, context)._replace(toolbar=[build_back_button(context)])
    rows, pager = build_alternatives_page(
        alternatives, lambda alternative: build_lay_down_button(alternative, context, Style.SECONDARY), page, context
    )
    picker_button = build_button(
        translate("phase10-pick-cards"), context.build_screen_id(_format_picker_screen(())), Style.PRIMARY
    )
    return HandPanel(
        None, translate("phase10-ways-prompt"), rows, toolbar=[*pager, picker_button, build_back_button(context)]
    )


def build_picker_panel(view: View, argument: str, context: RenderContext) -> HandPanel | None:
    """Return the screen for selecting each group's cards in order, or None if `argument` is stale."""
    encoded_draft, _, encoded_selection = argument.partition(_SELECTION_SEPARATOR)
    phase, cards = view.get_phase(view.current), decode_cards(encoded_selection)
    draft = decode_groups(encoded_draft, phase)
    if (
        draft is None
        or not can_complete_phase(view, draft)
        or not contains_cards(view.hand, flatten_groups(draft) + cards)
    ):
        return None
    error_id = None
    if cards and len(draft) < len(phase):
        interpretations = list_possible_groups(phase[len(draft)], cards)
        groups = [group for group in interpretations if can_complete_phase(view, (*draft, group))]
        if len(groups) > 1:
            return _build_interpretation_panel(draft, groups, context)
        draft = (*draft, *groups)
        error_id = None if groups else "phase10-pick-dead-end" if interpretations else "phase10-pick-no-group"
    if len(draft) < len(phase):
        return _build_card_selection_panel(view, draft, error_id, context)
    lay_down_rows = pack_button_rows([build_lay_down_button(draft, context)])
    back_button = build_back_button(context, _format_picker_screen(draft[:-1]))
    return HandPanel(None, _format_draft(draft, context), lay_down_rows, toolbar=[back_button])


def _build_card_selection_panel(view: View, draft: Groups, error_id: str | None, context: RenderContext) -> HandPanel:
    translate, need = context.translate, view.get_phase(view.current)[len(draft)]
    remaining_cards: Cards = tuple(card for card in remove_cards(view.hand, flatten_groups(draft)) if card != SKIP)
    choices = {
        f"{card}{COPY_SEPARATOR}{index}": (
            format_card_name(card, translate),
            context.emojis.get_button_emoji(get_face(card)),
        )
        for index, card in enumerate(remaining_cards)
    }
    requirement_text = describe_phase((need,), translate)
    custom_id = context.build_screen_id(_format_picker_screen(draft) + _SELECTION_SEPARATOR)
    menu = build_multi_select(custom_id, choices, need.size, translate("phase10-pick-cards"))
    warning = error_id and f"⚠️ {translate(error_id, need=requirement_text)}"
    prompt = join_lines(_format_draft(draft, context), warning, translate("phase10-pick", need=requirement_text))
    back_button = build_back_button(context, _format_picker_screen(draft[:-1]) if draft else "")
    return HandPanel(None, prompt, draw_rows=[menu], toolbar=[back_button])


def _build_interpretation_panel(draft: Groups, groups: list[Group], context: RenderContext) -> HandPanel:
    choices = [
        build_button(
            format_group_name(group, context.translate), context.build_screen_id(_format_picker_screen((*draft, group)))
        )
        for group in groups
    ]
    back_button = build_back_button(context, _format_picker_screen(draft))
    return HandPanel(None, context.translate("phase10-pick-reading"), pack_button_rows(choices), toolbar=[back_button])


def _format_picker_screen(draft: Groups) -> str:
    return f"{PICKER}:{encode_groups(draft)}"


def _format_draft(draft: Groups, context: RenderContext) -> str:
    return "\n".join(
        context.translate(
            "phase10-picked",
            group=format_group_name(group, context.translate),
            cards=" ".join(format_card(card, context) for card in group.cards),
        )
        for group in draft
    )


def build_hits_panel(view: View, page: str, context: RenderContext) -> HandPanel:
    rows, pager = build_alternatives_page(
        list_single_hits(view), lambda hit: build_hit_button(view, hit, context), page, context
    )
    return HandPanel(None, context.translate("phase10-hit-which"), rows, toolbar=[*pager, build_back_button(context)])


def build_hit_button(view: View, hit: Placement, context: RenderContext) -> Component:
    return build_card_button(
        hit.card, context, format_hit_label(view, hit, context), context.build_move_id(encode_hit(hit)), Style.SUCCESS
    )


def format_hit_all_label(placements: tuple[Placement, ...], translate: Translator) -> str:
    """Return a label that lists the cards of `placements`: by name, or by number above `_MAX_NAMED_HITS`."""
    format_name = format_card_name if len(placements) <= _MAX_NAMED_HITS else format_card_number
    cards = ", ".join(format_name(placement.card, translate) for placement in placements)
    return translate("phase10-hit-all-cards", action=translate("phase10-hit-all"), cards=cards)


def format_hit_label(view: View, hit: Placement, context: RenderContext) -> str:
    translate, group, owner = context.translate, view.table[hit.group], view.owners[hit.group]
    card = format_card_name(hit.card, translate)
    if hit.card == WILD and group.kind in RUN_KINDS:
        card = translate("phase10-wild-standing-for", number=group.low - 1 if hit.low else group.high + 1)
    message_id = "phase10-hit-own" if owner == view.seat else "phase10-hit"
    return translate(message_id, card=card, name=context.labels[owner], group=describe_group(group, translate))
