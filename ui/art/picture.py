"""A table's picture, as a list of drawing elements.

Pictures are compared without being drawn, so an unchanged table is not encoded again.
"""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from ui.art.faces import Face
from ui.art.names import to_drawable_name
from ui.art.sprites import Palette, draw_card_sprite, draw_text_sprite, get_palette_index
from ui.art.style import GOLD, PANEL, TABLE_GREEN, WHITE, Rgb
from ui.context import RenderContext

# Discord shows the picture about 350 pixels wide on a phone, so no text size here is under 22.
WIDTH = 540
MARGIN = 10
FONT_SIZE = 24
SMALL_FONT_SIZE = 22
_LINE_WIDTH = 4


class _Rectangle(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    colour: Rgb


class _Triangle(NamedTuple):
    corners: tuple[tuple[int, int], ...]
    colour: Rgb


class _Line(NamedTuple):
    points: tuple[tuple[int, int], ...]
    colour: Rgb


class _Card(NamedTuple):
    x: int
    y: int
    face: Face
    height: int
    background: Rgb


class Text(NamedTuple):
    x: int
    centre_y: int
    content: str
    font_size: int = FONT_SIZE
    foreground: Rgb = WHITE
    background: Rgb = PANEL
    align: Literal["left", "centre", "right"] = "left"
    max_width: int = WIDTH


@dataclass
class Picture:
    palette: Palette
    height: int = 0
    elements: list[_Rectangle | _Triangle | _Line | _Card | Text] = field(default_factory=list)

    def add_rectangle(self, left: int, top: int, width: int, height: int, colour: Rgb) -> None:
        self.elements.append(_Rectangle(left, top, left + width, top + height, colour))

    def add_triangle(self, *corners: tuple[int, int], colour: Rgb) -> None:
        self.elements.append(_Triangle(corners, colour))

    def add_line(self, points: Iterable[tuple[int, int]], colour: Rgb) -> None:
        self.elements.append(_Line(tuple(points), colour))

    def add_card(self, x: int, y: int, face: Face, height: int, background: Rgb = TABLE_GREEN) -> None:
        self.elements.append(_Card(x, y, face, height, background))

    def add_text(self, text: Text) -> None:
        self.elements.append(text)

    def add_seat_panel(self, left: int, height: int, *, is_on_turn: bool) -> int:
        """Append a seat's panel and return its top y. With `is_on_turn`, add a border and a pointer."""
        top, width = self.height, WIDTH - MARGIN - left
        border_width = 3 if is_on_turn else 0
        if is_on_turn:
            self.add_rectangle(left, top, width, height, GOLD)
        self.add_rectangle(
            left + border_width, top + border_width, width - 2 * border_width, height - 2 * border_width, PANEL
        )
        if is_on_turn:
            self.add_triangle((left, top + 9), (left + 16, top + 22), (left, top + 35), colour=GOLD)
        self.height += height + 5
        return top

    def __hash__(self) -> int:
        return hash((self.height, *self.elements))

    def encode_png(self) -> bytes:
        palette = self.palette
        image = Image.new("P", (WIDTH, self.height + 5), get_palette_index(TABLE_GREEN, palette))
        draw = ImageDraw.Draw(image)
        for element in self.elements:
            if isinstance(element, Text):
                text_sprite = draw_text_sprite(
                    element.content, element.font_size, element.max_width, element.foreground, element.background
                )
                x_offset = {"left": 0, "centre": text_sprite.width // 2, "right": text_sprite.width}[element.align]
                image.paste(text_sprite, (element.x - x_offset, element.centre_y - text_sprite.height // 2 - 1))
            elif isinstance(element, _Card):
                image.paste(
                    draw_card_sprite(element.face, element.height, element.background, palette), (element.x, element.y)
                )
            elif isinstance(element, _Rectangle):
                image.paste(get_palette_index(element.colour, palette), element[:4])
            elif isinstance(element, _Line):
                draw.line(element.points, get_palette_index(element.colour, palette), _LINE_WIDTH, joint="curve")
            else:
                draw.polygon(element.corners, get_palette_index(element.colour, palette))
        image.putpalette(palette.data)
        buffer = io.BytesIO()
        image.save(buffer, "PNG", compress_level=3)
        return buffer.getvalue()


def get_picture_name(context: RenderContext, seat: int) -> str:
    return to_drawable_name(context.labels[seat]) or context.translate("picture-player", number=seat + 1)
