"""Formats the prompts, tips and notes that explain a player's choices."""

from games.uno.cards import CARD_INFO, Card, get_extra_discards
from games.uno.legality import can_call, can_catch, is_hand_ending_play, list_playable_cards
from games.uno.state import get_next_seat
from games.uno.view import View
from ui.components import format_subtext
from ui.context import RenderContext
from ui.sizes import SMALL_LINE_HEIGHT, estimate_text_height
from ui.tips import Tip, build_tip
from ui.uno.cards import format_card_name, format_face_name


def format_prompt(view: View, context: RenderContext) -> str | None:
    """Return a line describing the pending decision, or None if the buttons need no explanation."""
    translate = context.translate
    if view.exposed is not None and can_catch(view):
        return translate("uno-prompt-catch", name=context.format_name(view.exposed))
    if not view.is_own_turn:
        return None
    if view.roulette_by is not None:
        return translate("uno-prompt-roulette")
    if view.drawn:
        return translate("uno-prompt-drawn", card=format_card_name(view.drawn, translate), drawing=view.rules.drawing)
    return None


def list_tips(view: View, context: RenderContext) -> list[Tip]:
    """Return the tips that apply to a first-time player's current decision, in priority order."""
    translate, playable_cards = context.translate, list_playable_cards(view)
    if can_call(view):
        return [build_tip("uno-tip-call-now" if view.exposed == view.seat else "uno-tip-call", translate)]
    if not view.is_own_turn:
        return [build_tip("uno-goal", translate)] if view.hand else []
    if view.drawn or view.roulette_by is not None:
        return []
    if view.stack:
        return [build_tip("uno-tip-stack" if playable_cards else "uno-tip-no-answer", translate)]
    if not playable_cards:
        return [build_tip("uno-tip-no-match", translate)]
    notes = _list_card_notes(view, playable_cards, context)
    one_line_notes = [note for note in notes if estimate_text_height(format_subtext(note.text)) <= SMALL_LINE_HEIGHT]
    return [build_tip("uno-tip-play", translate), *one_line_notes]


def format_card_notes(view: View, cards: list[Card], context: RenderContext) -> list[str]:
    """Return one subtext line for each distinct effect of playing one of `cards`."""
    return [format_subtext(note.text) for note in _list_card_notes(view, cards, context)]


def _list_card_notes(view: View, cards: list[Card], context: RenderContext) -> list[Tip]:
    names_by_effect: dict[Tip, list[str]] = {}
    for card in cards:
        if effect := _describe_effect(view, card, context):
            name = format_face_name(card, context.translate)
            if CARD_INFO[card].face == "all" or is_hand_ending_play(view, card) or not name:
                name = format_card_name(card, context.translate)
            names_by_effect.setdefault(effect, []).append(name)
    return [
        Tip(effect.key, context.translate("uno-note", card=", ".join(dict.fromkeys(card_names)), effect=effect.text))
        for effect, card_names in names_by_effect.items()
    ]


def _describe_effect(view: View, card: Card, context: RenderContext) -> Tip | None:
    assert view.seat is not None
    translate, card_info, is_two_player = context.translate, CARD_INFO[card], len(view.still_in) == 2
    direction = -view.direction if card_info.face in ("rev", "rev+4") else view.direction
    next_name = context.format_name(get_next_seat(view.still_in, view.seat, direction))
    if is_hand_ending_play(view, card):
        return build_tip("uno-effect-out", translate)
    if card_info.penalty:
        total = card_info.penalty + (view.stack.total if view.stack else 0)
        if is_two_player and card_info.face == "rev+4":
            return build_tip("uno-effect-backfire", translate, total=total)
        if view.stack is None:
            return build_tip("uno-effect-draw", translate, name=next_name, stacking=view.rules.stacking)
        return build_tip("uno-effect-stack", translate, name=next_name, total=total, stacking=view.rules.stacking)
    is_last_card = len(view.hand) == 1
    match card_info.face:
        case "skip" | "rev" if is_two_player:
            return build_tip("uno-effect-again", translate)
        case "skipall" if not is_last_card:
            return build_tip("uno-effect-again", translate)
        case "skip" | "rev" | "roulette":
            return build_tip(f"uno-effect-{card_info.face}", translate, name=next_name)
        case "all":
            return build_tip("uno-effect-all", translate, count=len(get_extra_discards(card, view.hand)))
        case "7" if view.rules.swaps and not is_last_card:
            return build_tip("uno-effect-swap", translate)
        case "0" if view.rules.swaps:
            return build_tip("uno-effect-pass", translate)
        case "":
            return build_tip("uno-effect-wild", translate)
    return None
