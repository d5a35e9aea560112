"""Builds the picture of a No Mercy table."""

from games.uno.cards import CARD_INFO
from games.uno.view import View
from ui.art.faces import CARD_BACK
from ui.art.picture import MARGIN, SMALL_FONT_SIZE, WIDTH, Picture, Text, get_picture_name
from ui.art.style import BAR_BACKGROUND, GOLD, MINT, MUTED, TABLE_GREEN, WARNING_RED, WHITE
from ui.context import RenderContext
from ui.uno.art import PALETTE, get_face
from ui.uno.cards import format_colour_name
from ui.uno.table import is_near_limit

_HEADER_HEIGHT = 140
_ROW_HEIGHT = 44
_GUTTER_WIDTH = 36
_BAR_LEFT, _BAR_WIDTH = 276, 150


def build_picture(view: View, context: RenderContext) -> Picture:
    picture = Picture(PALETTE, height=_HEADER_HEIGHT)
    _draw_piles(picture, view, context)
    for seat in range(len(view.hand_sizes)):
        _draw_seat(picture, view, seat, context)
    _draw_direction_arrow(picture, view.direction)
    return picture


def _draw_piles(picture: Picture, view: View, context: RenderContext) -> None:
    picture.add_card(_GUTTER_WIDTH, 14, CARD_BACK, 84)
    picture.add_text(Text(_GUTTER_WIDTH + 33, 116, str(view.deck_size), SMALL_FONT_SIZE, MUTED, TABLE_GREEN, "centre"))
    picture.add_card(122, 12, get_face(view.top_card), 118)
    if view.roulette_by is None or CARD_INFO[view.top_card].colour:
        picture.add_card(232, 42, get_face(view.colour), 56)
        picture.add_text(
            Text(286, 70, format_colour_name(view.colour, context.translate), 26, WHITE, TABLE_GREEN, max_width=126)
        )
    if view.stack:
        picture.add_text(Text(WIDTH - 16, 70, f"+{view.stack.total}", 60, WARNING_RED, TABLE_GREEN, "right"))


def _draw_seat(picture: Picture, view: View, seat: int, context: RenderContext) -> None:
    translate, is_active = context.translate, seat in view.still_in
    centre_y = picture.add_seat_panel(_GUTTER_WIDTH, _ROW_HEIGHT, is_on_turn=seat == view.to_act) + _ROW_HEIGHT // 2
    name = get_picture_name(context, seat)
    picture.add_text(Text(_GUTTER_WIDTH + 22, centre_y, name, foreground=WHITE if is_active else MUTED, max_width=210))
    right = WIDTH - MARGIN - 12
    if not is_active:
        if seat in view.out:
            outcome, colour = translate("uno-picture-out", place=view.out.index(seat) + 1), GOLD
        else:
            outcome = translate("uno-picture-knocked-out" if seat in view.knocked_out else "uno-seat-left")
            colour = MUTED
        picture.add_text(Text(right, centre_y, outcome, SMALL_FONT_SIZE, colour, align="right", max_width=240))
        return
    card_count, limit = view.hand_sizes[seat], view.rules.limit
    colour = WARNING_RED if is_near_limit(view, card_count) else GOLD if card_count == 1 else MINT
    picture.add_rectangle(_BAR_LEFT, centre_y - 8, _BAR_WIDTH, 16, BAR_BACKGROUND)
    picture.add_rectangle(_BAR_LEFT, centre_y - 8, _BAR_WIDTH * card_count // limit, 16, colour)
    picture.add_text(Text(right - 40, centre_y, str(card_count), 28, colour, align="right"))
    picture.add_text(Text(right + 2, centre_y + 2, f"/{limit}", SMALL_FONT_SIZE, MUTED, align="right"))


def _draw_direction_arrow(picture: Picture, direction: int) -> None:
    top, bottom, x = _HEADER_HEIGHT + 4, picture.height - 9, _GUTTER_WIDTH // 2
    tip_y = bottom if direction == 1 else top
    picture.add_rectangle(x - 2, top + 10 * (direction != 1), 5, bottom - top - 10, MUTED)
    picture.add_triangle((x, tip_y), (x - 11, tip_y - 22 * direction), (x + 11, tip_y - 22 * direction), colour=MUTED)
