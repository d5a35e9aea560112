"""Renders `Menu`: buttons in place of commands, for players who have not installed the app."""

from sessions.state.stages import Lobby, Playing
from ui.components import WAITING_ACCENT, Component, build_button, build_text
from ui.ids import DAILY_MENU, ButtonId
from ui.message import Message, build_container_message
from ui.sizes import pack_button_rows
from ui.table.deadline import format_deadline_lines
from ui.table.renderer import TableRenderer


def render_menu(renderer: TableRenderer) -> Message:
    game, translate = renderer.table.game, renderer.translate
    personal_buttons = [
        build_button(translate("button-rules"), str(ButtonId("", "rules", f"{game}::0"))),
        build_button(translate("board-title"), str(ButtonId("", "board", f"{game}:all:1:0"))),
        build_button(translate("daily-title"), str(ButtonId("", DAILY_MENU))),
        build_button(translate("button-settings"), str(ButtonId("", "prefer", "show"))),
        build_button(translate("button-forget-me"), str(ButtonId("", "forget", "ask"))),
        *renderer.build_install_buttons(),
    ]
    table_rows = pack_button_rows(_build_table_buttons(renderer))
    return build_container_message(
        build_text(f"### {renderer.game_name}", *format_deadline_lines(renderer.view, translate)),
        *table_rows,
        *pack_button_rows(personal_buttons),
        accent=WAITING_ACCENT,
    )


def _build_table_buttons(renderer: TableRenderer) -> list[Component]:
    table, seat = renderer.table, renderer.seat
    if table.has_ended:
        return []
    player = None if seat is None else renderer.view.get_player(seat)
    can_end = player is not None and (player.player_id == table.host_id or not isinstance(table.stage, Lobby))
    candidates = [
        (table.has_public_messages, renderer.build_button("button-show-table", "show-table")),
        (player and isinstance(table.stage, Playing), renderer.build_button("button-pause", "propose", "pause")),
        (player or renderer.view.join_time, renderer.build_button("button-leave", "ask-leave")),
        (can_end, renderer.build_button("button-end", "ask-end")),
    ]
    return [button for is_offered, button in candidates if is_offered]
