"""Draws a player's rating chart, with a panel for each game."""

from collections.abc import Sequence
from math import ceil

from storage.results.stats import PlayerStats
from ui.art.picture import MARGIN, SMALL_FONT_SIZE, WIDTH, Picture, Text
from ui.art.sprites import Palette
from ui.art.style import BAR_BACKGROUND, GOLD, MINT, MUTED, PANEL
from ui.translator import Translator

_PALETTE = Palette()
_PANEL_HEIGHT = 226
_TEXT_LEFT, _CONTENT_RIGHT = MARGIN + 14, WIDTH - MARGIN - 18
_PLOT_LEFT, _PLOT_TOP, _PLOT_HEIGHT = 92, 64, 116
_AXIS_STEP = 20


def draw_rating_chart(careers: Sequence[PlayerStats], translate: Translator) -> Picture:
    picture = Picture(_PALETTE, height=MARGIN)
    for career in careers:
        _draw_panel(picture, translate(f"{career.game}-name"), career.ratings, translate)
    return picture


def _draw_panel(picture: Picture, title: str, ratings: Sequence[int], translate: Translator) -> None:
    top, game_count = picture.height, len(ratings) - 1
    picture.add_rectangle(MARGIN, top, WIDTH - 2 * MARGIN, _PANEL_HEIGHT, PANEL)
    picture.height += _PANEL_HEIGHT + 5
    picture.add_text(Text(_TEXT_LEFT, top + 26, title))
    picture.add_text(Text(_CONTENT_RIGHT, top + 26, str(ratings[-1]), 30, GOLD, align="right"))

    axis_min = min(ratings) // _AXIS_STEP * _AXIS_STEP
    axis_span = max(1, ceil((max(ratings) - axis_min) / _AXIS_STEP)) * _AXIS_STEP

    def scale_to_y(rating: int) -> int:
        return top + _PLOT_TOP + round(_PLOT_HEIGHT * (1 - (rating - axis_min) / axis_span))

    for tick in (axis_min, axis_min + axis_span // 2, axis_min + axis_span):
        picture.add_rectangle(_PLOT_LEFT, scale_to_y(tick) - 1, _CONTENT_RIGHT - _PLOT_LEFT, 2, BAR_BACKGROUND)
        picture.add_text(Text(_PLOT_LEFT - 12, scale_to_y(tick), str(tick), SMALL_FONT_SIZE, MUTED, align="right"))
    points = [
        (_PLOT_LEFT + round((_CONTENT_RIGHT - _PLOT_LEFT) * index / game_count), scale_to_y(rating))
        for index, rating in enumerate(ratings)
    ]
    picture.add_line(points, MINT)
    x, y = points[-1]
    picture.add_triangle((x - 9, y), (x, y - 9), (x + 9, y), (x, y + 9), colour=GOLD)

    footer_y = top + _PANEL_HEIGHT - 21
    start_label, end_label = translate("stats-chart-start", games=game_count), translate("stats-chart-end")
    picture.add_text(Text(_PLOT_LEFT, footer_y, start_label, SMALL_FONT_SIZE, MUTED))
    picture.add_text(Text(_CONTENT_RIGHT, footer_y, end_label, SMALL_FONT_SIZE, MUTED, align="right"))
