"""Formats cards and colours as text and buttons. Each colour has a shape, for colour-blind players."""

from itertools import groupby

from games.uno.cards import CARD_INFO, COLOURS, Card, Cards, Colour
from ui.art.four_colours import SUITS
from ui.components import Component, build_button
from ui.context import RenderContext
from ui.translator import Translator
from ui.uno.art import get_face

FACES = (*map(get_face, CARD_INFO), *map(get_face, COLOURS))


def format_card(card: Card, context: RenderContext) -> str:
    """Return `card` as its emoji, or as its suit symbol and face name."""
    return context.emojis.format_inline(
        get_face(card), format_face_name(card, context.translate) or context.translate("uno-wild")
    )


def build_card_button(card: Card, custom_id: str, context: RenderContext) -> Component:
    """Return the button for `card`. The label omits the colour if the card's emoji is uploaded."""
    face = get_face(card)
    short_label = format_face_name(card, context.translate) if context.emojis.has_emoji(face) else ""
    label = short_label or format_card_name(card, context.translate)
    return build_button(label, custom_id, emoji=context.emojis.get_button_emoji(face))


def format_card_name(card: Card, translate: Translator) -> str:
    """Return the full name of `card`, for a sentence or a label."""
    colour, face = CARD_INFO[card].colour, format_face_name(card, translate)
    if colour:
        # Some languages order the words as "Red 9" but "Skip Red".
        message_id = "uno-card" if face.isdigit() else "uno-action-card"
        return translate(message_id, colour=format_colour_name(colour, translate), face=face)
    return translate("uno-wild-card", wild=translate("uno-wild"), face=face) if face else translate("uno-wild")


def format_face_name(card: Card, translate: Translator) -> str:
    """Return the name of `card` without its colour, or "" for a plain Wild."""
    symbol, plus, penalty = CARD_INFO[card].face.partition("+")
    name = translate(f"uno-face-{symbol}") if symbol.isalpha() else symbol
    return f"{name} {plus}{penalty}".strip()


def format_colour_name(colour: Colour, translate: Translator) -> str:
    return translate(f"uno-colour-{colour.lower()}")


def format_colour(colour: Colour, context: RenderContext) -> str:
    return f"{context.emojis.format_inline(get_face(colour))} {format_colour_name(colour, context.translate)}"


def build_colour_button(colour: Colour, custom_id: str, context: RenderContext) -> Component:
    emoji = context.emojis.get_button_emoji(get_face(colour))
    return build_button(format_colour_name(colour, context.translate), custom_id, emoji=emoji)


def format_cards(cards: Cards, context: RenderContext, *, use_emojis: bool = True) -> str:
    """Return sorted `cards` as one line. Without emojis, they are grouped after their suit symbols."""
    if use_emojis and all(context.emojis.has_emoji(get_face(card)) for card in cards):
        return " ".join(format_card(card, context) for card in cards)
    translate = context.translate
    return " ".join(
        f"{SUITS[letter].symbol}\N{NO-BREAK SPACE}"
        + ", ".join(format_face_name(card, translate) or translate("uno-wild") for card in suit_cards)
        for letter, suit_cards in groupby(cards, key=lambda card: card[0])
    )
