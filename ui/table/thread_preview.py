"""Renders the parent channel's preview of a table in a thread. It changes per hand, not per turn."""

from sessions.state.stages import Closed, Lobby
from ui.components import (
    FINISHED_ACCENT,
    TABLE_ACCENT,
    WAITING_ACCENT,
    Style,
    build_button,
    build_rows,
    build_text,
    format_subtext,
)
from ui.ids import ButtonId
from ui.message import Message, build_container_message
from ui.table.renderer import TableRenderer
from ui.translator import Translator


def format_placeholder_id(table_id: str) -> str:
    """Return the table id to use in a preview's button until its thread exists."""
    return f"t{table_id}"


def render_placeholder_preview(table_id: str, translate: Translator) -> Message:
    """Render the thread's starter message, which later becomes the table's preview."""
    join_button = build_button(translate("button-join"), str(ButtonId(format_placeholder_id(table_id), "join")))
    rows = build_rows([{**join_button, "disabled": True}])
    return build_container_message(build_text(translate("preview-opening")), *rows, accent=TABLE_ACCENT)


def render_thread_preview(renderer: TableRenderer) -> Message:
    table, translate = renderer.table, renderer.translate
    heading = f"**{renderer.format_title()}** · <#{table.channel.id}>"
    if isinstance(table.stage, Closed):
        reason = format_subtext(translate(f"closed-{table.stage.reason}"))
        return build_container_message(build_text(heading, reason), accent=WAITING_ACCENT)
    names = [renderer.context.format_name(seat) for seat in range(len(table.seats))]
    if table.result is not None:
        ranked = sorted(enumerate(table.result.seats), key=lambda entry: entry[1].place)
        loser_names = [names[index] for index, seat in ranked if not seat.has_won]
        title, losers = renderer.format_result_title(), ", ".join(loser_names)
        if len(loser_names) < len(ranked):
            title, losers = f"🏆 {title}", translate("history-others", names=losers) if loser_names else ""
        return build_container_message(build_text(heading, title, format_subtext(losers)), accent=FINISHED_ACCENT)
    stage_text = translate(f"preview-{table.stage.name}", people=len(table.participant_ids))
    if isinstance(table.stage, Lobby):
        join_button = renderer.build_button("button-join", "join", style=Style.PRIMARY)
    else:
        join_button = renderer.build_next_game_button("button-play-next", "play-next")
    text = build_text(heading, format_subtext(f"{stage_text} · {', '.join(names)}"))
    return build_container_message(text, *build_rows([join_button]), accent=TABLE_ACCENT)
