"""Card faces. Emojis and the table's picture use the same drawing, at different sizes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image, ImageDraw

from ui.art.pen import Drawing, Pen
from ui.art.style import BAR_BACKGROUND, BLACK, MUTED, TABLE_GREEN, WHITE, Rgb

ASPECT_RATIO = 0.78
_OVERSAMPLING = 3


class Suit(NamedTuple):
    letter: str
    symbol: str
    """The standard emoji that is shown until the custom emojis are uploaded."""
    background: Rgb
    foreground: Rgb


@dataclass(frozen=True, eq=False)
class Face:
    """The design of one card. Faces are compared by identity, so create each only once."""

    suit: Suit
    label: str
    """The card's part of its emoji name. It may contain letters, digits and `+`."""
    draw_design: Drawing = field(repr=False)


def _draw_back(pen: Pen) -> None:
    for radius, foreground in ((0.55, MUTED), (0.43, TABLE_GREEN), (0.2, MUTED)):
        pen.create_child(0, 0, radius, foreground).draw_polygon([(0, -1.08), (0.9, 0), (0, 1.08), (-0.9, 0)])


CARD_BACK = Face(Suit("", "", BAR_BACKGROUND, MUTED), "", _draw_back)


def draw_card(face: Face, height: int) -> Image.Image:
    scaled_height = height * _OVERSAMPLING
    scaled_width = round(height * ASPECT_RATIO) * _OVERSAMPLING
    image = Image.new("RGBA", (scaled_width, scaled_height))
    draw = ImageDraw.Draw(image)
    # A dark border around a white one keeps the edge visible in both light and dark themes.
    for inset, fill in ((0, BLACK), (0.015, WHITE), (0.05, face.suit.background)):
        edge = round(inset * scaled_height)
        draw.rounded_rectangle(
            (edge, edge, scaled_width - 1 - edge, scaled_height - 1 - edge), 0.14 * scaled_height - edge, fill
        )
    face.draw_design(
        Pen(draw, scaled_width / 2, scaled_height / 2, scaled_height / 2, face.suit.foreground, face.suit.background)
    )
    return image.reduce(_OVERSAMPLING)
