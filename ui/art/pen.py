"""Draws shapes in coordinates relative to a centre and a radius."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PIL.ImageDraw import ImageDraw

from ui.art.style import Rgb, load_font

_Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    """Draws in units of `radius` around (`x`, `y`), so a symbol spans -1 to 1 on each axis."""

    draw: ImageDraw
    x: float
    y: float
    radius: float
    foreground: Rgb
    background: Rgb

    def create_child(self, x: float, y: float, radius: float, foreground: Rgb | None = None) -> "Pen":
        return Pen(
            self.draw, *self._to_pixels((x, y)), radius * self.radius, foreground or self.foreground, self.background
        )

    def draw_polygon(self, points: Iterable[_Point], foreground: Rgb | None = None) -> None:
        self.draw.polygon([self._to_pixels(point) for point in points], foreground or self.foreground)

    def draw_rectangle(
        self, left: float, top: float, right: float, bottom: float, foreground: Rgb | None = None
    ) -> None:
        self.draw_polygon([(left, top), (right, top), (right, bottom), (left, bottom)], foreground)

    def draw_circle(self, radius: float, foreground: Rgb | None = None) -> None:
        self.draw.circle((self.x, self.y), radius * self.radius, foreground or self.foreground)

    def draw_text(self, text: str) -> None:
        font_size = round(2.75 * self.radius)
        font_size = min(
            font_size, round(font_size * 2.65 * self.radius / load_font(font_size, "Black").getlength(text))
        )
        self.draw.text(
            (self.x, self.y + 0.355 * font_size), text, self.foreground, load_font(font_size, "Black"), anchor="ms"
        )

    def _to_pixels(self, point: _Point) -> _Point:
        return self.x + point[0] * self.radius, self.y + point[1] * self.radius


Drawing = Callable[[Pen], None]


def from_polar(radius: float, degrees: float) -> _Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))
