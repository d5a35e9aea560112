"""Cached images of cards and text, drawn in their picture's palette.

Pasting and encoding palette images is about ten times faster than drawing in RGB.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from PIL import Image, ImageDraw

from ui.art.faces import Face, Suit, draw_card
from ui.art.style import BAR_BACKGROUND, GOLD, MINT, MUTED, PANEL, TABLE_GREEN, WARNING_RED, WHITE, Rgb, load_font

_SHADE_COUNT = 4
_BLENDS: tuple[tuple[Rgb, Rgb], ...] = (
    *(
        (background, foreground)
        for background in (TABLE_GREEN, PANEL)
        for foreground in (WHITE, MUTED, GOLD, WARNING_RED, MINT)
    ),
    (BAR_BACKGROUND, MUTED),
    (PANEL, BAR_BACKGROUND),
)


class Palette:
    """The shared colours followed by a game's colours. Each two-colour blend uses 4 of the 256 entries."""

    def __init__(self, suits: Iterable[Suit] = (), extra_blends: Iterable[tuple[Rgb, Rgb]] = ()) -> None:
        suit_blends = [(suit.background, foreground) for suit in suits for foreground in (suit.foreground, WHITE)]
        self.colours = [
            tuple(round(start + (end - start) * shade / (_SHADE_COUNT - 1)) for start, end in zip(*blend, strict=True))
            for blend in dict.fromkeys((*_BLENDS, *suit_blends, *extra_blends))
            for shade in range(_SHADE_COUNT)
        ]
        self.data = bytes(chain.from_iterable(self.colours))


@lru_cache(maxsize=256)
def get_palette_index(colour: Rgb, palette: Palette) -> int:
    return palette.colours.index(colour)


@lru_cache(maxsize=1024)
def draw_card_sprite(face: Face, height: int, background: Rgb, palette: Palette) -> Image.Image:
    card_image = draw_card(face, height)
    opaque_image = Image.new("RGB", card_image.size, background)
    opaque_image.paste(card_image, mask=card_image)
    palette_image = Image.new("P", (1, 1))
    palette_image.putpalette(palette.data)
    sprite = opaque_image.quantize(palette=palette_image, dither=Image.Dither.NONE)
    # Quantization is approximate, so transparent corners are set to exactly `background`.
    sprite.paste(
        get_palette_index(background, palette), mask=card_image.getchannel("A").point(lambda alpha: 255 * (alpha < 32))
    )
    return sprite


@lru_cache(maxsize=6000)
def draw_text_sprite(text: str, font_size: int, max_width: int, foreground: Rgb, background: Rgb) -> Image.Image:
    """Draw `text` truncated to `max_width` pixels. It uses only shared colours, so any palette works."""
    font = load_font(font_size)
    visible_text = text
    while font.getlength(visible_text) > max_width and text:
        text = text[:-1].rstrip()
        visible_text = text + "…"
    mask = Image.new("L", (int(font.getlength(visible_text)) + 2, round(1.3 * font_size)))
    ImageDraw.Draw(mask).text((0, round(1.02 * font_size)), visible_text, 255, font, anchor="ls")
    first_index = _SHADE_COUNT * _BLENDS.index((background, foreground))
    shades = bytes(first_index + level * _SHADE_COUNT // 256 for level in range(256))
    return Image.frombytes("P", mask.size, mask.tobytes().translate(shades))
