"""Ranking, pagination and display names for all leaderboards."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from ui.components import format_subtext
from ui.names import escape_markdown, make_unique_names
from ui.pager import Page
from ui.translator import Translator

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Entrant(Protocol):
    """A player on a board. One whose data was deleted has no `user_id` and no `name`."""

    @property
    def user_id(self) -> int | None: ...

    @property
    def name(self) -> str | None: ...


_Entrant = TypeVar("_Entrant", bound=Entrant)


class Row(NamedTuple, Generic[_Entrant]):
    place: int
    name: str
    """Escaped for Markdown, and unique on the page."""
    is_viewer: bool
    follows_gap: bool
    entrant: _Entrant
    is_medal_eligible: bool = True


class Board(NamedTuple, Generic[_Entrant]):
    rows: list[Row[_Entrant]]
    page: Page

    def take_top(self, row_count: int) -> "Board[_Entrant]":
        """Return a board with the first `row_count` rows of this page, and the viewer's row."""
        viewer_rows = [
            row._replace(follows_gap=row.follows_gap or index > row_count)
            for index, row in enumerate(self.rows)
            if index >= row_count and row.is_viewer
        ]
        return Board([*self.rows[:row_count], *viewer_rows], self.page)

    def format_lines(
        self, get_details: Callable[[_Entrant], tuple[str | None, str | None]], *, use_medals: bool = False
    ) -> list[str]:
        """Format the rows. `get_details` returns an entrant's `(inline_text, subtext)`."""
        lines = []
        for row in self.rows:
            inline_text, subtext = get_details(row.entrant)
            # The viewer's row is underlined and not labelled "you", because others can read a public board.
            name = f"__**{row.name}**__" if row.is_viewer else f"**{row.name}**"
            lines += [format_subtext("⋯")] * row.follows_gap
            place_label = format_place(row.place, use_medals=use_medals and row.is_medal_eligible)
            lines.append(f"{place_label} {name}" + (f" · {inline_text}" if inline_text else ""))
            lines += [format_subtext(subtext)] if subtext else []
        return lines


def build_board_page(
    entrants: Iterable[_Entrant],
    sort_key: Callable[[_Entrant], tuple[float, ...]],
    requested_page: int | str,
    page_size: int,
    viewer_id: int | None,
    translate: Translator,
) -> Board[_Entrant]:
    """Return `requested_page`, always including the row of `viewer_id`.

    Entrants are in ascending `sort_key` order. Ties share a place, and the next is skipped: 1, 1, 3.
    """
    ranked = sorted(sorted(entrants, key=lambda entrant: entrant.name or ""), key=sort_key)
    page = Page.from_request(len(ranked), requested_page, page_size)
    viewer_indexes = [index for index, entrant in enumerate(ranked) if viewer_id and entrant.user_id == viewer_id]
    visible_indexes = sorted({*page.get_items(range(len(ranked))), *viewer_indexes})
    names = _build_name_by_index(ranked, visible_indexes, translate)
    rows = [
        Row(
            1 + bisect_left(ranked, sort_key(ranked[index]), key=sort_key),
            names[index],
            index in viewer_indexes,
            index > previous_index + 1,
            ranked[index],
        )
        for index, previous_index in zip(visible_indexes, [*visible_indexes[:1], *visible_indexes], strict=False)
    ]
    return Board(rows, page)


def _build_name_by_index(
    ranked: Sequence[Entrant], visible_indexes: Sequence[int], translate: Translator
) -> dict[int, str]:
    """Return names for `visible_indexes`. Duplicates are numbered over the whole board, not per page."""
    visible_names = dict.fromkeys(ranked[index].name for index in visible_indexes)
    count_by_name, suffix_by_index = Counter[str | None](), {}
    for index, name in enumerate(entrant.name for entrant in ranked[: max(visible_indexes, default=0) + 1]):
        if name in visible_names:
            count_by_name[name] += 1
            suffix_by_index[index] = f" ({count_by_name[name]})" if name and count_by_name[name] > 1 else ""
    label_by_name = dict(zip(visible_names, format_display_names(list(visible_names), translate), strict=True))
    return {index: label_by_name[ranked[index].name] + suffix_by_index[index] for index in visible_indexes}


def format_display_names(names: Sequence[str | None], translate: Translator) -> list[str]:
    """Return unique names, escaped for Markdown. None in `names` is a player whose data was deleted."""
    unique_names = iter(make_unique_names([name for name in names if name is not None]))
    return [translate("name-forgotten") if name is None else escape_markdown(next(unique_names)) for name in names]


def format_place(place: int, *, use_medals: bool) -> str:
    return MEDALS[place] if use_medals and place in MEDALS else f"**{place}**."
