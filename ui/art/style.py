"""The colours and the font that all pictures share."""

from functools import cache
from importlib.resources import as_file, files

from PIL import ImageFont

Rgb = tuple[int, int, int]

WHITE = (255, 255, 255)
BLACK = (22, 22, 28)
TABLE_GREEN = (18, 68, 54)
PANEL = (11, 44, 36)
MUTED = (160, 196, 182)
BAR_BACKGROUND = (44, 88, 75)
GOLD = (255, 205, 60)
WARNING_RED = (255, 104, 92)
MINT = (104, 222, 160)


@cache
def load_font(size: int, weight: str = "Bold") -> ImageFont.FreeTypeFont:
    with as_file(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
