"""Cards as application emojis, with standard symbols as a fallback until they are uploaded."""

import hashlib
import io
import re
from functools import cache
from typing import NamedTuple

from PIL import Image

from ui.art.faces import Face, draw_card

_SIZE_PIXELS = 128
_NAME_PATTERN = re.compile(r"\w+_[0-9a-f]{4}x")


class EmojiImage(NamedTuple):
    name: str
    """Ends in a digest of the image, so a changed image gets a new name."""
    png: bytes


class EmojiRegistry:
    def __init__(self) -> None:
        self._emoji_by_face: dict[Face, dict[str, str]] = {}

    def __len__(self) -> int:
        return len(self._emoji_by_face)

    def add(self, face: Face, name: str, emoji_id: int) -> None:
        self._emoji_by_face[face] = {"name": name, "id": str(emoji_id)}

    def has_emoji(self, face: Face) -> bool:
        return face in self._emoji_by_face

    def format_inline(self, face: Face, fallback: str = "") -> str:
        """Return the emoji for `face`, or else its suit symbol and `fallback` with non-breaking spaces."""
        if (emoji := self._emoji_by_face.get(face)) is not None:
            return f"<:{emoji['name']}:{emoji['id']}>"
        return face.suit.symbol + fallback.replace(" ", "\N{NO-BREAK SPACE}")

    def format_prefix(self, *faces: Face) -> str:
        """Return the emojis of `faces` and a space, to precede their name, or "" if any is not uploaded."""
        return "".join(map(self.format_inline, faces)) + "\N{NO-BREAK SPACE}" if all(map(self.has_emoji, faces)) else ""

    def get_button_emoji(self, face: Face) -> dict[str, str]:
        return self._emoji_by_face.get(face) or {"name": face.suit.symbol}

    def get_fallback_text(self, name: str) -> str:
        """Return the text that replaces the emoji `name` when Discord will not display it."""
        faces = (face for face, emoji in self._emoji_by_face.items() if emoji["name"] == name)
        return next((face.suit.symbol + face.label for face in faces), name)


@cache
def draw_emoji(face: Face) -> EmojiImage:
    card = draw_card(face, _SIZE_PIXELS)
    square = Image.new("RGBA", (_SIZE_PIXELS, _SIZE_PIXELS))
    square.paste(card, ((_SIZE_PIXELS - card.width) // 2, 0))
    buffer = io.BytesIO()
    square.save(buffer, "PNG", compress_level=1)
    digest = hashlib.sha256(square.tobytes()).hexdigest()[:4]
    return EmojiImage(f"{face.suit.letter}{face.label.replace('+', '_')}_{digest}x", buffer.getvalue())


def is_card_emoji_name(emoji_name: str) -> bool:
    return _NAME_PATTERN.fullmatch(emoji_name) is not None
