"""Draws the faces of No Mercy's cards."""

from functools import cache, partial

from ui.art import four_colours
from ui.art.faces import Face
from ui.art.four_colours import SUITS, WILD_BLENDS, draw_skip_sign, draw_under_suit_shape
from ui.art.pen import Drawing, Pen, from_polar
from ui.art.sprites import Palette

PALETTE = Palette(SUITS.values(), WILD_BLENDS)


@cache
def get_face(card: str) -> Face:
    """Return the face of `card`. A colour letter alone returns that colour's face."""
    letter, label = card[0], card[1:]
    symbol, plus, penalty = label.partition("+")
    if symbol not in _DRAWING_BY_SYMBOL:
        return four_colours.get_suit_face(letter, label)
    if plus:
        return Face(SUITS[letter], label, partial(_draw_with_penalty, _DRAWING_BY_SYMBOL[symbol], plus + penalty))
    return Face(SUITS[letter], label, partial(draw_under_suit_shape, letter, _DRAWING_BY_SYMBOL[symbol]))


def _draw_with_penalty(draw_symbol: Drawing, penalty: str, pen: Pen) -> None:
    draw_symbol(pen.create_child(0, -0.46, 0.33))
    pen.create_child(0, 0.38, 0.44).draw_text(penalty)


def _draw_skip_everyone(pen: Pen) -> None:
    for left in (-1.15, -0.15):
        pen.draw_polygon([(left, -0.85), (left + 1.05, 0), (left, 0.85)])
    pen.draw_rectangle(0.85, -0.85, 1.15, 0.85)


def _draw_reverse(pen: Pen) -> None:
    arrow = [(-1.1, -0.66), (0.3, -0.66), (0.3, -1.05), (1.2, -0.48), (0.3, 0.09), (0.3, -0.3), (-1.1, -0.3)]
    pen.draw_polygon(arrow)
    pen.draw_polygon((-x, -y) for x, y in arrow)


def _draw_discard_all(pen: Pen) -> None:
    for offset in (-1, 0, 1):
        card_pen = pen.create_child(0.58 * offset, 0.24 * offset, 1)
        card_pen.draw_rectangle(-0.68, -0.88, 0.68, 0.88, pen.background)
        card_pen.draw_rectangle(-0.52, -0.72, 0.52, 0.72)


def _draw_roulette(pen: Pen) -> None:
    pen.draw_circle(1.05)
    for wedge, suit in enumerate("RYBGRYBG"):
        arc_points = (from_polar(0.9, 45 * wedge + 5 * step) for step in range(10))
        pen.draw_polygon([(0, 0), *arc_points], SUITS[suit].background)
    pen.draw_circle(0.24)


_DRAWING_BY_SYMBOL: dict[str, Drawing] = {
    "skip": draw_skip_sign,
    "skipall": _draw_skip_everyone,
    "rev": _draw_reverse,
    "all": _draw_discard_all,
    "roulette": _draw_roulette,
}
