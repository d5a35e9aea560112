"""Messages and modal forms, as data ready to send."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from ui.art.picture import Picture
from ui.components import Component, build_container, build_rows, build_text
from ui.emojis import EmojiRegistry

MAX_INPUT_LENGTH = 3000
"""The maximum length of a form's input. It is under Discord's 4,000 so that an error can quote it all."""

_CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")


class Upload(NamedTuple):
    name: str
    content: Picture | bytes

    def read(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self.content.encode_png()


class Message(NamedTuple):
    components: list[Component]
    ping_user_ids: tuple[int, ...] = ()
    """The only users that the message may notify."""
    upload: Upload | None = None
    """An attachment, which is displayed only if a component references it."""
    is_plain: bool = False
    """True if the text is sent as `content`, which is the only text that a phone notification shows."""

    def compute_digest(self) -> int:
        """Return a hash of the message, to detect changes without storing the previous version."""
        return hash((msgspec.json.encode(self.components), self.ping_user_ids, self.upload))


class Form(NamedTuple):
    """A modal with one text input."""

    custom_id: str
    title: str
    label: str
    help: str
    placeholder: str
    value: str


def build_text_message(content: str, *buttons: Component) -> Message:
    return Message([build_text(content), *build_rows(buttons)])


def build_container_message(*children: Component, accent: int) -> Message:
    return Message([build_container(children, accent)])


def build_ping_message(content: str, user_ids: Iterable[int], *buttons: Component) -> Message:
    """Return a message that notifies `user_ids`, deduplicated because Discord rejects a repeated id."""
    return build_text_message(content, *buttons)._replace(ping_user_ids=tuple(dict.fromkeys(user_ids)), is_plain=True)


def without_custom_emoji(message: Message, emojis: EmojiRegistry) -> Message:
    """Remove custom emojis from buttons, and replace those in text with standard symbols."""
    return message._replace(components=[_strip_custom_emoji(part, emojis) for part in message.components])


def _strip_custom_emoji(component: Component, emojis: EmojiRegistry) -> Component:
    stripped = dict(component)
    if component.get("emoji", {}).get("id"):
        del stripped["emoji"]
    if "content" in component:
        stripped["content"] = _CUSTOM_EMOJI.sub(lambda emoji: emojis.get_fallback_text(emoji[1]), component["content"])
    if "accessory" in component:
        stripped["accessory"] = _strip_custom_emoji(component["accessory"], emojis)
    for key in component.keys() & {"components", "options"}:
        stripped[key] = [_strip_custom_emoji(child, emojis) for child in component[key]]
    return stripped


def format_countdown(timestamp: float) -> str:
    """Return markup that Discord displays as a localized relative time, such as "in 45 seconds"."""
    return f"<t:{int(timestamp)}:R>"
