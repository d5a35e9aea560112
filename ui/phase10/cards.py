"""Formats cards. Every displayed card goes through `format_card` or `build_card_button`."""

from collections.abc import Iterable
from functools import cache

from games.phase10.cards import COLOUR_BY_CARD, COLOURS, MAX_NUMBER, NUMBER_BY_CARD, SORT_KEY_BY_CARD, WILD, Card
from ui.art.faces import Face, Suit
from ui.art.four_colours import SUITS, WILD_BLENDS, draw_skip_sign, get_suit_face
from ui.art.sprites import Palette
from ui.art.style import BLACK, WHITE
from ui.components import Component, Style, build_button
from ui.context import RenderContext
from ui.translator import Translator

_SKIP_SUIT = Suit("S", "🚫", (104, 76, 150), WHITE)
SKIP_FACE = Face(_SKIP_SUIT, "skip", lambda pen: draw_skip_sign(pen.create_child(0, 0, 0.54)))
_BLANK_SUIT = Suit("X", "❔", WHITE, BLACK)
GAP_FACE = Face(Suit("X", "❔", (64, 66, 73), WHITE), "gap", lambda pen: pen.create_child(0, 0, 0.48).draw_text("?"))
"""Represents a card that a group is missing."""
PALETTE = Palette((*SUITS.values(), _SKIP_SUIT, _BLANK_SUIT), WILD_BLENDS)


def get_face(card: Card) -> Face:
    if card in NUMBER_BY_CARD:
        return get_suit_face(card[0], card[1:])
    return get_suit_face("W", "") if card == WILD else SKIP_FACE


def get_wild_face(number: int) -> Face:
    return get_suit_face("W", str(number))


@cache
def get_colourless_face(number: int) -> Face:
    """Return the face that represents `number` in any colour. Only the table's picture uses it."""
    return Face(_BLANK_SUIT, str(number), lambda pen: pen.create_child(0, 0, 0.48).draw_text(str(number)))


FACES = (*map(get_face, SORT_KEY_BY_CARD), *map(get_wild_face, range(1, MAX_NUMBER + 1)), GAP_FACE)


def format_card(card: Card, context: RenderContext) -> str:
    return context.emojis.format_inline(
        get_face(card), str(NUMBER_BY_CARD.get(card) or format_card_name(card, context.translate))
    )


def has_emojis(cards: Iterable[Card], context: RenderContext) -> bool:
    return all(context.emojis.has_emoji(get_face(card)) for card in cards)


def build_card_button(
    card: Card,
    context: RenderContext,
    label: str,
    custom_id: str,
    style: Style = Style.SECONDARY,
    *,
    disabled: bool = False,
) -> Component:
    return build_button(
        label, custom_id, style, emoji=context.emojis.get_button_emoji(get_face(card)), disabled=disabled
    )


def format_card_label(card: Card, context: RenderContext) -> str:
    """Return the button label for `card`: its number if its emoji is uploaded, otherwise its full name."""
    has_emoji = card in NUMBER_BY_CARD and context.emojis.has_emoji(get_face(card))
    return str(NUMBER_BY_CARD[card]) if has_emoji else format_card_name(card, context.translate)


def format_card_name(card: Card, translate: Translator) -> str:
    if card in NUMBER_BY_CARD:
        return translate(
            "phase10-card", colour=format_colour_name(COLOUR_BY_CARD[card], translate), number=NUMBER_BY_CARD[card]
        )
    return translate("phase10-wild" if card == WILD else "phase10-skip")


def format_colour_name(colour: int, translate: Translator) -> str:
    return translate("phase10-colour", letter=COLOURS[colour])
