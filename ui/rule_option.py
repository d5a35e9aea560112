"""Describes a game's rule options, for both the lobby's panel and a guild's default settings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.interface import Refusal
from ui.components import Component, build_select
from ui.message import Form
from ui.translator import Translator

IdBuilder = Callable[[str], str]
"""Builds a control's custom id from its argument: an option's `field`, or `<field>.<action>`."""

RULES = "rules"
OPEN_FORM = "type"
SUBMIT_FORM = "typed"
USE_INTERPRETATION = "use"
REPLACE_CUSTOM = "replace"
CUSTOM_MODE = "custom"
QUICK_MODE = "quick"


class Mode(NamedTuple):
    """An entry of the host's mode menu: a preset with some fields overridden."""

    preset: Any
    overrides: Mapping[str, Any] = {}

    @property
    def rules(self) -> Any:
        return replace(self.preset, **self.overrides)


def find_mode_name(modes: Mapping[str, Mode], rules: Any) -> str:
    """Return the name of the mode whose rules equal `rules`, or `CUSTOM_MODE` if there is none."""
    return next((name for name, mode in modes.items() if mode.rules == rules), CUSTOM_MODE)


@dataclass(frozen=True)
class Option:
    """A rules field shown as a select. `message_id` labels each `$value`; a bool is `on` or `off`."""

    field: str
    message_id: str
    values: Sequence[Any]
    page: str = RULES
    """The page's title is the message `page-<page>`."""

    def format_label(self, value: Any, translate: Translator) -> str:
        return translate(self.message_id, value=("on" if value else "off") if isinstance(value, bool) else value)

    def build_controls(self, rules: Any, build_id: IdBuilder, translate: Translator) -> list[Component]:
        labels = {str(value): self.format_label(value, translate) for value in self.values}
        return [build_select(build_id(self.field), labels, str(getattr(rules, self.field)))]

    def apply_choice(self, rules: Any, choice: str, random: Random) -> Any | None:
        """Return `rules` with `choice` (a select value or button action) applied, or None if it is unknown."""
        return next((replace(rules, **{self.field: value}) for value in self.values if str(value) == choice), None)


class TextInputOption(Option, ABC):
    """An option whose value can be typed in a modal, which its `OPEN_FORM` button opens."""

    @abstractmethod
    def has_custom_value(self, rules: Any) -> bool:
        """Return whether no select choice could restore this option's value in `rules`."""

    @abstractmethod
    def build_form(self, rules: Any, build_id: IdBuilder, translate: Translator) -> Form: ...

    @abstractmethod
    def parse_value(self, input_text: str, /) -> tuple[Any, bool] | Refusal:
        """Parse `input_text`, and return `(value, is_unambiguous)` or a refusal."""

    @abstractmethod
    def format_value(self, value: Any, translate: Translator, /) -> str:
        """Return `value` as text that `parse_value` parses unambiguously."""


def apply_preset(options: Sequence[Option], rules: Any, preset: Any) -> Any:
    """Return `preset` with the text-input fields of `rules` preserved, since no button could restore them."""
    text_fields = [option.field for option in options if isinstance(option, TextInputOption)]
    return replace(preset, **{field: getattr(rules, field) for field in text_fields})


def format_rule_differences(options: Iterable[Option], rules: Any, official_rules: Any, translate: Translator) -> str:
    """Return one line listing the `options` in which `rules` differs from `official_rules`."""
    labels = [
        option.format_label(value, translate)
        for option in options
        if (value := getattr(rules, option.field)) != getattr(official_rules, option.field)
    ]
    return translate("unlike-the-box", rules=" · ".join(labels)) if labels else ""
