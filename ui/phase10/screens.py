"""Screen names and shared buttons of the hand. A screen id is `<name>:<argument>`, such as `ask:R9`."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ui.components import Component, build_button
from ui.context import RenderContext
from ui.sizes import pack_button_rows

MAIN = ""
CONFIRM = "ask"
SKIP_TARGETS = "skip"
ALTERNATIVES = "ways"
PICKER = "pick"

_CHOICES_PER_PAGE = 4
_Choice = TypeVar("_Choice")


def build_back_button(context: RenderContext, screen: str = MAIN) -> Component:
    return build_button(context.translate("phase10-back"), context.build_screen_id(screen))


def build_alternatives_page(
    choices: Sequence[_Choice], build_choice_button: Callable[[_Choice], Component], page: str, context: RenderContext
) -> tuple[list[Component], list[Component]]:
    """Return the button rows of `page`, and a next-page button that wraps around to the first."""
    pages = [str(index) for index in range(-(-len(choices) // _CHOICES_PER_PAGE))]
    page_index = pages.index(page) if page in pages else 0
    rows = pack_button_rows(map(build_choice_button, choices[page_index * _CHOICES_PER_PAGE :][:_CHOICES_PER_PAGE]))
    if len(pages) <= 1:
        return rows, []
    label = context.translate("button-page", page=page_index + 1, pages=len(pages))
    return rows, [build_button(label, context.build_screen_id(f"{ALTERNATIVES}:{(page_index + 1) % len(pages)}"))]
