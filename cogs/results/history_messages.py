"""Renders a guild's past games: the list, one game's standings, and its score sheets."""

from collections.abc import Collection, Sequence
from functools import partial

from storage.results.history import FinishedGame
from ui.boards import format_display_names
from ui.components import (
    FINISHED_ACCENT,
    Component,
    Style,
    build_button,
    build_container,
    build_divider,
    build_rows,
    build_section,
    build_text,
    format_subtext,
)
from ui.ids import ButtonId
from ui.message import Message, format_countdown
from ui.names import iter_computer_names
from ui.pager import Page
from ui.sizes import pack_button_rows
from ui.table.renderer import TableRenderer
from ui.table.standings import build_standings_components
from ui.translator import Translator, format_start_commands

PAGE_SIZE = 5
# A button's argument is its navigation path: `<list page>[:<table id>[:<sheets page>]]`.
LIST_VERB, GAME_VERB, SHEETS_VERB, SEED_VERB = "history", "history-game", "history-sheets", "history-seed"
STRIKE_VERB = "strike"
PROMPT_STEP, CONFIRM_STEP, UNDO_STEP = "ask", "yes", "undo"


def render_game_list(
    past_games: Sequence[FinishedGame], page: Page, game_names: Collection[str], translate: Translator
) -> Message:
    components = [build_text(f"## {translate('history-title')}")]
    if not past_games:
        components.append(build_text(translate("history-empty", starts=format_start_commands(game_names, translate))))
    for game in past_games:
        game_id = _build_custom_id(GAME_VERB, page.page_index, game.table_id)
        open_button = build_button(translate("history-open"), game_id)
        components += [build_divider(), build_section(_render_summary(game, translate), open_button)]
    components += build_rows(page.build_buttons(partial(_build_custom_id, LIST_VERB), translate))
    return Message([build_container(components, FINISHED_ACCENT)])


def render_game(renderer: TableRenderer, list_page: int, extra_buttons: Sequence[Component] = ()) -> Message:
    translate = renderer.translate
    buttons = [build_button(translate("history-back"), _build_custom_id(LIST_VERB, list_page))]
    if _format_sheets(renderer):
        sheets_id = _build_custom_id(SHEETS_VERB, list_page, renderer.table.id, 0)
        buttons.append(build_button(translate("history-sheets"), sheets_id, Style.PRIMARY))
    buttons += [
        renderer.build_button("button-record", "record"),
        build_button(translate("button-details"), _build_custom_id(SEED_VERB, list_page, renderer.table.id)),
    ]
    footer = pack_button_rows([*buttons, *extra_buttons])
    end_time = _render_end_time(renderer)
    components = [end_time, *build_standings_components(renderer, [end_time, *footer]), *footer]
    return Message([build_container(components, FINISHED_ACCENT)])


def render_pruned_game(
    game: FinishedGame, list_page: int, extra_buttons: Sequence[Component], translate: Translator
) -> Message:
    back_button = build_button(translate("history-back"), _build_custom_id(LIST_VERB, list_page))
    components = [_render_summary(game, translate), *build_rows([back_button, *extra_buttons])]
    return Message([build_container(components, FINISHED_ACCENT)])


def build_strike_button(game: FinishedGame, list_page: int, translate: Translator) -> Component:
    label, step = ("history-unstrike", UNDO_STEP) if game.struck else ("history-strike", PROMPT_STEP)
    return build_button(translate(label), _build_custom_id(STRIKE_VERB, list_page, game.table_id, step), Style.DANGER)


def render_strike_prompt(game: FinishedGame, list_page: int, translate: Translator) -> Message:
    confirm_id = _build_custom_id(STRIKE_VERB, list_page, game.table_id, CONFIRM_STEP)
    buttons = [
        build_button(translate("history-strike-yes"), confirm_id, Style.DANGER),
        build_button(translate("button-cancel"), _build_custom_id(GAME_VERB, list_page, game.table_id)),
    ]
    question = build_text(translate("history-strike-question"))
    return Message(
        [build_container([_render_summary(game, translate), question, *build_rows(buttons)], FINISHED_ACCENT)]
    )


def render_seed_page(renderer: TableRenderer, list_page: int) -> Message:
    back_id = _build_custom_id(GAME_VERB, list_page, renderer.table.id)
    back_button = build_button(renderer.translate("history-back"), back_id)
    components = [_render_end_time(renderer), build_text(renderer.format_seed_lines()), *build_rows([back_button])]
    return Message([build_container(components, FINISHED_ACCENT)])


def render_score_sheets(renderer: TableRenderer, list_page: int, page_index: int) -> Message:
    sheets, translate, parent_path = _format_sheets(renderer), renderer.translate, (list_page, renderer.table.id)
    page = Page.from_request(len(sheets), page_index)
    buttons = [
        *page.build_buttons(partial(_build_custom_id, SHEETS_VERB, *parent_path), translate),
        build_button(translate("history-back"), _build_custom_id(GAME_VERB, *parent_path)),
    ]
    components = [*map(build_text, page.get_items(sheets)), *pack_button_rows(buttons)]
    return Message([build_container(components, FINISHED_ACCENT)])


def _build_custom_id(verb: str, *path: int | str) -> str:
    return str(ButtonId("", verb, ":".join(map(str, path))))


def _render_summary(game: FinishedGame, translate: Translator) -> Component:
    ranked = sorted(
        zip(game.finishers, _format_seat_names(game, translate), strict=True), key=lambda pair: pair[0].place
    )
    winners = [name for seat, name in ranked if seat.place == 1 and not seat.forfeited]
    non_winners = [name for seat, name in ranked if seat.place > 1 or seat.forfeited]
    other_names = ", ".join(non_winners)
    details = [translate(f"{game.game}-name"), format_countdown(game.ended_at)]
    if game.ended_early:
        details.append(translate("history-cut-short"))
    if game.struck:
        details.append(translate("history-struck"))
    return build_text(
        format_subtext(" · ".join(details)),
        f"🏆 **{', '.join(winners)}**" if winners else f"**{translate('standings-no-winner')}**",
        format_subtext(translate("history-others", names=other_names) if winners else other_names)
        if non_winners
        else None,
        None if game.has_record else format_subtext(translate("history-pruned")),
    )


def _format_seat_names(game: FinishedGame, translate: Translator) -> list[str]:
    """Return each seat's name. A late joiner's seat consumes a computer name, as it did in the game."""
    computer_labels, names = iter_computer_names(), []
    human_names = iter(format_display_names([seat.name for seat in game.finishers if seat.level is None], translate))
    has_initial_human = any(seat.contested for seat in game.finishers)
    for seat in game.finishers:
        if seat.level is not None:
            names.append(f"🤖\N{NO-BREAK SPACE}{next(computer_labels)}")
            continue
        if has_initial_human and not seat.contested:
            next(computer_labels)
        has_initial_human = True
        names.append(next(human_names))
    return names


def _render_end_time(renderer: TableRenderer) -> Component:
    assert renderer.table.result is not None
    return build_text(format_subtext(f"<t:{int(renderer.table.result.ended_at)}:f>"))


def _format_sheets(renderer: TableRenderer) -> list[str]:
    return [sheet for hand in range(1, renderer.status.hand_number + 1) if (sheet := renderer.format_score_sheet(hand))]
