"""Builds Discord's layout components as the dicts that its API accepts."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

Component = dict[str, Any]

ROW, BUTTON, SECTION, TEXT, DIVIDER, CONTAINER = 1, 2, 9, 10, 14, 17

MAX_COMPONENTS = 40
MAX_TEXT_LENGTH = 3900
"""The maximum text per message. The rest of Discord's 4,000 characters is for line breaks and subtext."""
MAX_ROW_BUTTONS = 5
MAX_LABEL_LENGTH = 80
YOUR_TURN_ACCENT, WAITING_ACCENT, TABLE_ACCENT, FINISHED_ACCENT = 0x3BA55D, 0x4E5058, 0x1F7A5C, 0xF0B232
"""The accent colours of a message's container."""
_MAX_OPTION_LENGTH = 100
_MAX_ALT_TEXT_LENGTH = 1024
_MAX_SELECTED_VALUES = 25
_LINK_STYLE = 5
_TABLE_CHANNEL_TYPES = {"text": 0, "voice": 2, "announcement": 5, "stage": 13, "forum": 15, "media": 16}


class Style(IntEnum):
    PRIMARY = 1
    SECONDARY = 2
    SUCCESS = 3
    DANGER = 4


def truncate_text(content: str, max_length: int) -> str:
    return content if len(content) <= max_length else content[: max_length - 1].rstrip() + "…"


def join_lines(*lines: str | None) -> str:
    return "\n".join(line for line in lines if line)


def build_text(*lines: str | None) -> Component:
    return {"type": TEXT, "content": join_lines(*lines)}


def format_subtext(content: str) -> str:
    """Prefix each line with Discord's subtext marker, unless it is already subtext, a heading or a quote."""
    return "\n".join(
        line if line.startswith(("-# ", "#", ">")) else f"-# {line}" for line in content.splitlines() if line
    )


def build_divider() -> Component:
    return {"type": DIVIDER, "divider": True, "spacing": 1}


def build_button(
    label: str,
    custom_id: str,
    style: Style = Style.SECONDARY,
    *,
    emoji: dict[str, str] | None = None,
    disabled: bool = False,
) -> Component:
    component: Component = {
        "type": BUTTON,
        "style": int(style),
        "label": truncate_text(label, MAX_LABEL_LENGTH),
        "custom_id": custom_id,
    }
    if emoji:
        component["emoji"] = emoji
    if disabled:
        component["disabled"] = True
    return component


def build_link_button(label: str, url: str) -> Component:
    return {"type": BUTTON, "style": _LINK_STYLE, "label": truncate_text(label, MAX_LABEL_LENGTH), "url": url}


def build_rows(buttons: Sequence[Component]) -> list[Component]:
    """Split `buttons` into action rows of at most `MAX_ROW_BUTTONS`."""
    return [
        {"type": ROW, "components": list(buttons[start : start + MAX_ROW_BUTTONS])}
        for start in range(0, len(buttons), MAX_ROW_BUTTONS)
    ]


def build_select(
    custom_id: str, labels: Mapping[str, str], selected: str | None = None, *, disabled: bool = False
) -> Component:
    """Return an action row with one select. `labels` maps each value to its label."""
    options = [
        {"value": value, "label": truncate_text(label, _MAX_OPTION_LENGTH), "default": value == selected}
        for value, label in labels.items()
    ]
    menu: Component = {"type": 3, "custom_id": custom_id, "options": options}
    if disabled:
        menu["disabled"] = True
    return {"type": ROW, "components": [menu]}


def build_multi_select(
    custom_id: str, choices: Mapping[str, tuple[str, dict[str, str]]], min_values: int, placeholder: str
) -> Component:
    """Return an action row with a multi-select. `choices` maps each value to `(label, emoji)`."""
    options = [{"value": value, "label": label, "emoji": emoji} for value, (label, emoji) in choices.items()]
    limits = {"min_values": min_values, "max_values": len(options)}
    menu = {"type": 3, "custom_id": custom_id, "options": options, "placeholder": placeholder, **limits}
    return {"type": ROW, "components": [menu]}


def build_channel_select(custom_id: str, selected_ids: Sequence[int], placeholder: str) -> Component:
    """Return an action row with a select of the channel types that can hold messages or threads."""
    menu = {
        "type": 8,
        "custom_id": custom_id,
        "placeholder": placeholder,
        "channel_types": list(_TABLE_CHANNEL_TYPES.values()),
        "min_values": 0,
        "max_values": _MAX_SELECTED_VALUES,
        "default_values": [{"id": str(channel_id), "type": "channel"} for channel_id in selected_ids],
    }
    return {"type": ROW, "components": [menu]}


def build_section(content: Component, accessory: Component) -> Component:
    """Return a section that shows `content` with `accessory` beside it."""
    return {"type": SECTION, "components": [content], "accessory": accessory}


def build_image(upload_name: str, alt_text: str) -> Component:
    item = {
        "media": {"url": f"attachment://{upload_name}"},
        "description": truncate_text(alt_text, _MAX_ALT_TEXT_LENGTH),
    }
    return {"type": 12, "items": [item]}


def count_components(components: Sequence[Component]) -> int:
    """Return the number of components, including nested ones, that count towards `MAX_COMPONENTS`."""
    return sum(1 + ("accessory" in part) + count_components(part.get("components", ())) for part in components)


def build_container(children: Sequence[Component], accent: int | None = None) -> Component:
    return {"type": CONTAINER, "accent_color": accent, "components": list(children)}
