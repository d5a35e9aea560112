"""Builds a hand's buttons from its legal moves."""

from games.uno.actions import Action, Call, Catch, Draw, Keep, Play, Spin, Take
from games.uno.cards import COLOURS, Card
from games.uno.legality import (
    can_call,
    can_catch,
    is_stack_knock_out,
    list_card_plays,
    list_legal_actions,
    list_playable_cards,
)
from games.uno.view import View
from ui.components import Component, Style, build_button
from ui.context import RenderContext
from ui.sizes import pack_button_rows
from ui.uno.cards import build_card_button, build_colour_button
from ui.uno.moves import encode_move


def build_play_rows(view: View, context: RenderContext) -> list[Component]:
    legal_actions = list_legal_actions(view)
    buttons = [_build_playable_card_button(view, card, context) for card in list_playable_cards(view)]
    if Keep() in legal_actions:
        buttons.append(build_button(context.translate("uno-keep"), _build_action_id(Keep(), context)))
    if Spin(COLOURS[0]) in legal_actions:
        buttons += [build_colour_button(colour, _build_action_id(Spin(colour), context), context) for colour in COLOURS]
    return pack_button_rows(buttons)


def build_draw_rows(view: View, context: RenderContext) -> list[Component]:
    translate = context.translate
    if view.stack and view.is_own_turn:
        is_knock_out = is_stack_knock_out(view)
        label = translate("uno-take-fatal" if is_knock_out else "uno-take", total=view.stack.total)
        style = Style.DANGER if is_knock_out else Style.PRIMARY
        return pack_button_rows([build_button(label, _build_action_id(Take(), context), style)])
    if Draw() in list_legal_actions(view):
        label = translate("uno-draw", drawing=view.rules.drawing)
        return pack_button_rows([build_button(label, _build_action_id(Draw(), context), Style.PRIMARY)])
    return []


def build_picker_rows(view: View, plays: list[Play], context: RenderContext) -> list[Component]:
    return pack_button_rows([_build_picker_button(view, play, context) for play in plays])


def find_picked_card(view: View, screen: str) -> Card | None:
    """Return the card whose colour or target picker is `screen`, or None. Its name is the card."""
    card = Card(screen)
    return card if card in list_playable_cards(view) and len(list_card_plays(view, card)) > 1 else None


def build_table_buttons(view: View, context: RenderContext) -> list[Component]:
    return [] if view.exposed is None else [_build_catch_button(context)]


def _build_action_id(action: Action, context: RenderContext) -> str:
    return context.build_move_id(encode_move(action))


def _build_playable_card_button(view: View, card: Card, context: RenderContext) -> Component:
    plays = list_card_plays(view, card)
    return build_card_button(
        card, _build_action_id(plays[0], context) if len(plays) == 1 else context.build_screen_id(card), context
    )


def _build_picker_button(view: View, play: Play, context: RenderContext) -> Component:
    if play.colour:
        return build_colour_button(play.colour, _build_action_id(play, context), context)
    assert play.target is not None
    label = context.translate("uno-swap-with", name=context.labels[play.target], count=view.hand_sizes[play.target])
    return build_button(label, _build_action_id(play, context))


def build_call_buttons(view: View, context: RenderContext) -> list[Component]:
    call_button = build_button(context.translate("uno-call"), context.build_call_id(encode_move(Call())), Style.SUCCESS)
    return ([call_button] if can_call(view) else []) + ([_build_catch_button(context)] if can_catch(view) else [])


def _build_catch_button(context: RenderContext) -> Component:
    return build_button(context.translate("uno-catch"), context.build_call_id(encode_move(Catch())), Style.DANGER)
