"""Builds a player's private hand panel."""

from games.uno.cards import CARD_INFO, sort_cards
from games.uno.legality import list_card_plays, list_playable_cards
from games.uno.view import View
from ui.components import Component, build_button, format_subtext, join_lines
from ui.context import RenderContext
from ui.presenter import HandPanel
from ui.uno import controls
from ui.uno.advice import format_card_notes, format_prompt, list_tips
from ui.uno.cards import format_card_name, format_cards
from ui.uno.table import format_colour_line, format_penalty_line, format_top_card, is_near_limit


def build_hand_panel(view: View, screen: str, context: RenderContext) -> HandPanel:
    translate, call_buttons = context.translate, controls.build_call_buttons(view, context)
    if card := controls.find_picked_card(view, screen):
        plays = list_card_plays(view, card)
        question = translate(
            "uno-prompt-colour" if plays[0].colour else "uno-prompt-swap", card=format_card_name(card, translate)
        )
        # For a plain Wild or a 7, `question` already describes the effect.
        notes = format_card_notes(view, [card], context) if CARD_INFO[card].penalty else []
        return HandPanel(
            None,
            join_lines(format_cards(view.hand, context), question, *notes),
            controls.build_picker_rows(view, plays, context),
            toolbar=[build_button(translate("uno-back"), context.build_screen_id("")), *call_buttons],
        )
    return HandPanel(
        join_lines(
            _format_turn_order(view, context), _format_top_line(view, context), format_penalty_line(view, context)
        ),
        join_lines(*_format_hand_lines(view, context), format_prompt(view, context)),
        controls.build_play_rows(view, context),
        controls.build_draw_rows(view, context),
        call_buttons,
        list_tips(view, context),
    )


def build_more_section(view: View, context: RenderContext) -> tuple[str, list[Component]]:
    """Return the `More` screen's notes on the effect of each playable card, and no buttons."""
    return join_lines(*format_card_notes(view, list_playable_cards(view), context)), []


def _format_top_line(view: View, context: RenderContext) -> str:
    top_text = context.translate("uno-top", card=format_top_card(view, context))
    return " · ".join(filter(None, [top_text, format_colour_line(view, context)]))


def _format_turn_order(view: View, context: RenderContext) -> str:
    """Return the active players and their card counts, in turn order from the viewer's seat."""
    seats = sorted(view.still_in, key=lambda seat: (seat - (view.seat or 0)) * view.direction % len(view.hand_sizes))
    order = " → ".join(_format_turn_order_entry(view, seat, context) for seat in seats)
    return format_subtext(context.translate("uno-order", order=order))


def _format_turn_order_entry(view: View, seat: int, context: RenderContext) -> str:
    name = context.translate("uno-you") if seat == view.seat else context.format_name(seat)
    card_count = len(view.hand) if seat == view.seat else view.hand_sizes[seat]
    return context.translate("uno-order-seat", name=name, count=card_count).replace(" ", "\N{NO-BREAK SPACE}")


def _format_hand_lines(view: View, context: RenderContext) -> list[str | None]:
    translate = context.translate
    if view.seat in view.out:
        return [translate("uno-you-are-out", place=view.out.index(view.seat) + 1)]
    if view.seat in view.knocked_out:
        return [translate("uno-you-are-knocked-out", limit=view.rules.limit)]
    if not view.hand:
        return []
    has_new_cards = view.fresh and view.fresh != (view.drawn,) and len(view.fresh) < len(view.hand)
    return [
        format_cards(view.hand, context),
        format_subtext(translate("uno-new-cards", cards=format_cards(sort_cards(view.fresh), context)))
        if has_new_cards
        else None,
        translate("uno-near-limit", limit=view.rules.limit) if is_near_limit(view, len(view.hand)) else None,
    ]
