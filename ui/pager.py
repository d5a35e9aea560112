"""Pagination for lists, boards, long text and hands. The last page wraps around to the first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self, TypeVar

from ui.components import Component, Style, build_button
from ui.sizes import split_into_pages
from ui.translator import Translator

_T = TypeVar("_T")
_MAX_PAGE_CHARACTERS = 3000


class Page(NamedTuple):
    page_index: int
    """Zero-based."""
    page_count: int
    size: int

    @classmethod
    def from_request(cls, item_count: int, requested_page: int | str, size: int = 1) -> Self:
        """Return `requested_page`, or the first page if it is invalid or out of range."""
        page_count = max(1, -(-item_count // size))
        page_index = int(requested_page) if str(requested_page).isascii() and str(requested_page).isdigit() else 0
        return cls(page_index if page_index < page_count else 0, page_count, size)

    @property
    def start(self) -> int:
        return self.page_index * self.size

    def get_items(self, items: Sequence[_T]) -> Sequence[_T]:
        return items[self.start : self.start + self.size]

    def build_buttons(self, build_id: Callable[[int], object], translate: Translator) -> list[Component]:
        """Return `Next`, and a previous button if there are over two pages. `build_id` takes a page index."""
        label = translate("button-page", page=self.page_index + 1, pages=self.page_count)
        next_button = build_button(label, str(build_id(self.page_index + 1)), Style.PRIMARY)
        previous_button = build_button("◀", str(build_id((self.page_index - 1) % self.page_count)))
        return [] if self.page_count == 1 else [next_button] if self.page_count == 2 else [previous_button, next_button]


def paginate_text(lines: Sequence[str], max_height: int, requested_page: int | str) -> tuple[str, Page]:
    """Split `lines` into pages of `max_height` pixels, and return the text and `Page` of `requested_page`."""
    texts = split_into_pages(lines, max_height)
    while max(map(len, texts)) > _MAX_PAGE_CHARACTERS:
        texts = split_into_pages(lines, max_height := max_height * 2 // 3)
    page = Page.from_request(len(texts), requested_page)
    return texts[page.page_index], page
