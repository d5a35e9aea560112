"""Renders the host's private panel in a lobby: the mode menu and the computers."""

from sessions.state.seats import LEVELS
from ui.components import (
    WAITING_ACCENT,
    Component,
    Style,
    build_rows,
    build_select,
    build_text,
    format_subtext,
)
from ui.ids import ButtonId
from ui.message import Message, build_container_message
from ui.rule_option import CUSTOM_MODE, find_mode_name
from ui.sizes import MAX_HEIGHT_PIXELS, pack_button_rows, truncate_to_height
from ui.table.lobby import format_mode_name, format_table_duration, is_host_seat
from ui.table.renderer import TableRenderer

HOST_SCREEN = "host:"
"""The panel's screen name. With a mode's name appended, the screen asks to confirm that mode."""
TOO_FEW_SCREEN = f"{HOST_SCREEN}too-few"
"""The panel with `Play against computers`, for as long as the lobby has too few seats to start."""

_MAX_SUMMARY_HEIGHT = MAX_HEIGHT_PIXELS // 2


def should_show_host_panel(renderer: TableRenderer, screen: str) -> bool:
    return screen.startswith(HOST_SCREEN) or is_host_seat(renderer, renderer.seat)


def render_host_panel(renderer: TableRenderer, screen: str) -> Message:
    table, translate, seat_range = renderer.table, renderer.translate, renderer.game.seat_range
    if (mode_name := screen.removeprefix(HOST_SCREEN)) in renderer.presenter.modes:
        return _render_mode_confirmation(renderer, mode_name)
    if screen == TOO_FEW_SCREEN and len(table.seats) < seat_range[0]:
        start_button = renderer.build_button("button-play-alone", "start-computers", style=Style.SUCCESS)
        header = [build_text(translate("refused-too-few", seats=seat_range[0])), *build_rows([start_button])]
    else:
        message_id = "seat-hosting" if is_host_seat(renderer, renderer.seat) else "options-heading"
        header = [build_text(translate(message_id, game=renderer.game_name))]
    buttons = []
    if len(table.seats) < seat_range[-1]:
        buttons.append(renderer.build_button("button-add-computer", "add-computer"))
    if table.computer_seats:
        buttons.append(renderer.build_button("button-remove-computer", "remove-computer"))
    return build_container_message(
        *header,
        *_build_mode_select(renderer),
        *_build_level_select(renderer),
        *pack_button_rows(buttons),
        *build_rows([renderer.build_button("button-more-options", "set", "show")]),
        accent=WAITING_ACCENT,
    )


def _render_mode_confirmation(renderer: TableRenderer, mode_name: str) -> Message:
    question = renderer.translate("mode-confirm", mode=format_mode_name(renderer, mode_name))
    summary = format_subtext(renderer.presenter.format_rules_summary(renderer.table.options.rules, renderer.translate))
    buttons = [
        renderer.build_button("button-replace-rules", "mode", mode_name, Style.DANGER),
        renderer.build_button("button-cancel", "options"),
    ]
    return build_container_message(
        build_text(question, truncate_to_height(summary, _MAX_SUMMARY_HEIGHT)),
        *pack_button_rows(buttons),
        accent=WAITING_ACCENT,
    )


def _build_mode_select(renderer: TableRenderer) -> list[Component]:
    table, translate, modes = renderer.table, renderer.translate, renderer.presenter.modes
    if not modes:
        return []
    selected, duration = (
        find_mode_name(modes, table.options.rules),
        format_table_duration(renderer, table.options.rules),
    )
    descriptions = {CUSTOM_MODE: duration} if selected == CUSTOM_MODE else {}
    for name, mode in modes.items():
        detail = translate(f"{table.game}-mode-detail", mode=name)
        descriptions[name] = f"{format_table_duration(renderer, mode.rules)} · {detail}"
    labels = {name: format_mode_name(renderer, name) for name in descriptions}
    row = build_select(str(ButtonId(table.id, "mode")), labels, selected)
    for option in row["components"][0]["options"]:
        option["description"] = descriptions[option["value"]]
    return [build_text(format_subtext(f"{translate('mode-heading')} · {duration}")), row]


def _build_level_select(renderer: TableRenderer) -> list[Component]:
    if not renderer.table.computer_seats:
        return []
    newest_seat, translate = max(renderer.table.computer_seats), renderer.translate
    name = renderer.context.labels[newest_seat]
    labels: dict[str, str] = {
        level: translate("lobby-level", name=name, level=translate(f"level-{level}")) for level in LEVELS
    }
    selected = renderer.table.computer_seats[newest_seat].level
    return [build_select(str(ButtonId(renderer.table.id, "level")), labels, selected)]
