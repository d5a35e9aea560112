"""Red, blue, green, yellow and wild card faces, shared by the games.

Each colour has its own shape, for colour-blind players.
"""

from functools import cache, partial

from ui.art.faces import Face, Suit
from ui.art.pen import Drawing, Pen, from_polar
from ui.art.style import BLACK, WHITE

# The colours differ in lightness as well as in hue, from blue, the darkest, to yellow.
SUITS = {
    "R": Suit("R", "❤️", (222, 48, 58), WHITE),
    "B": Suit("B", "🔷", (26, 78, 196), WHITE),
    "G": Suit("G", "🟩", (74, 190, 104), BLACK),
    "Y": Suit("Y", "⭐", (255, 214, 64), BLACK),
    "W": Suit("W", "🌈", BLACK, WHITE),
}
# Red and blue are lighter here, for contrast with a wild's black background.
_COLOURS_ON_BLACK = {"R": (255, 84, 92), "B": (84, 146, 255), "G": SUITS["G"].background, "Y": SUITS["Y"].background}
WILD_BLENDS = tuple(
    (BLACK, colour)
    for colour in (SUITS["R"].background, _COLOURS_ON_BLACK["G"], _COLOURS_ON_BLACK["Y"], _COLOURS_ON_BLACK["B"])
)


@cache
def get_suit_face(letter: str, label: str, /) -> Face:
    """Return the face with suit `letter` and `label`.

    `label` is short text to draw, or a colour's letter to draw its shape. If it is empty, the face shows only
    the suit.
    """
    return Face(SUITS[letter], label, partial(_draw_plain_face, letter, label))


def draw_under_suit_shape(letter: str, draw_symbol: Drawing, pen: Pen) -> None:
    shape_pen = pen.create_child(0, -0.53, 0.29)
    if letter in SHAPES:
        SHAPES[letter](shape_pen)
    else:
        for index, colour in enumerate(SHAPES):
            shape_pen.draw_rectangle(index - 2, -0.5, index - 1, 0.5, _COLOURS_ON_BLACK[colour])
    draw_symbol(pen.create_child(0, 0.29, 0.48))


def _draw_plain_face(letter: str, label: str, pen: Pen) -> None:
    if label in SHAPES:
        draw_under_suit_shape(
            letter, lambda inner_pen: SHAPES[label](inner_pen.create_child(0, 0, 0.9, _COLOURS_ON_BLACK[label])), pen
        )
    elif label:
        draw_under_suit_shape(letter, lambda inner_pen: inner_pen.draw_text(label), pen)
    elif letter in SHAPES:
        SHAPES[letter](pen.create_child(0, 0, 0.52))
    else:
        for index, (colour, draw_shape) in enumerate(SHAPES.items()):
            draw_shape(
                pen.create_child(0.62 * (index % 2) - 0.31, 0.72 * (index // 2) - 0.36, 0.26, _COLOURS_ON_BLACK[colour])
            )


def _draw_heart(pen: Pen) -> None:
    pen.create_child(-0.48, -0.36, 0.54).draw_circle(1)
    pen.create_child(0.48, -0.36, 0.54).draw_circle(1)
    pen.draw_polygon([(-0.9, -0.02), (0, -0.36), (0.9, -0.02), (0, 0.98)])


def _draw_diamond(pen: Pen) -> None:
    pen.draw_polygon([(0, -1.08), (0.9, 0), (0, 1.08), (-0.9, 0)])


def _draw_square(pen: Pen) -> None:
    pen.draw_rectangle(-0.78, -0.78, 0.78, 0.78)


def _draw_star(pen: Pen) -> None:
    pen.create_child(0, 0.1, 1.15).draw_polygon(from_polar(0.46 if point % 2 else 1, 36 * point) for point in range(10))


def draw_skip_sign(pen: Pen) -> None:
    pen.draw_circle(1)
    pen.draw_circle(0.7, pen.background)
    pen.draw_polygon([from_polar(0.9, 35), from_polar(0.9, 55), from_polar(0.9, 215), from_polar(0.9, 235)])


SHAPES: dict[str, Drawing] = {"R": _draw_heart, "B": _draw_diamond, "G": _draw_square, "Y": _draw_star}
