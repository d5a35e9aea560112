"""Renders a table's public message for each stage."""

from sessions.state.stages import Closed, CloseReason, Lobby, Over, Paused
from ui.components import (
    TABLE_ACCENT,
    WAITING_ACCENT,
    Component,
    Style,
    build_container,
    build_divider,
    build_image,
    build_rows,
    build_text,
    format_subtext,
)
from ui.ids import DETAILS, MENU
from ui.message import Message, Upload, build_container_message
from ui.names import strip_markdown
from ui.sizes import MAX_HEIGHT_PIXELS, SMALL_LINE_HEIGHT, estimate_height, truncate_to_height
from ui.table.lobby import render_lobby
from ui.table.renderer import TableRenderer
from ui.table.standings import render_standings

ENDED_TABLE_VERBS = ("rematch", DETAILS, MENU)
"""The verbs of the buttons on an ended table's public message."""
_TURN_LOG_HEIGHT = 3 * SMALL_LINE_HEIGHT
_MAX_SHEET_HEIGHT = MAX_HEIGHT_PIXELS - 130


def render_table(renderer: TableRenderer, *, with_picture: bool = False) -> Message:
    match stage := renderer.table.stage:
        case Lobby():
            return render_lobby(renderer, stage)
        case Over():
            return render_standings(renderer)
        case Closed():
            return render_closed(renderer, stage)
        case Paused():
            return _render_paused(renderer, stage)
    buttons = build_rows(
        [
            renderer.build_button("button-my-hand", "hand", style=Style.PRIMARY),
            renderer.build_button("button-details", DETAILS),
            *renderer.presenter.build_table_buttons(renderer.game_view, renderer.context),
        ]
    )
    if renderer.status.current_seat is None:
        return build_container_message(build_between_hands_text(renderer), *buttons, accent=TABLE_ACCENT)
    header = build_text(renderer.format_turn_line(), format_subtext("\n".join(_format_status_notes(renderer))))
    turn_log = renderer.format_turn_log(_TURN_LOG_HEIGHT)
    footer = [build_text(turn_log), *buttons] if turn_log else buttons
    if not with_picture:
        max_height = MAX_HEIGHT_PIXELS - estimate_height([build_container([header, *footer])])
        board = renderer.presenter.format_board(renderer.game_view, renderer.context)
        position = f"{board}\n{format_subtext(renderer.format_seats())}"
        if estimate_height([build_text(position)]) > max_height:
            footer = buttons
            max_height = MAX_HEIGHT_PIXELS - estimate_height([build_container([header, *footer])])
            position = truncate_to_height(position, max_height)
        return build_container_message(header, build_text(position), *footer, accent=TABLE_ACCENT)
    picture = Upload("table.png", renderer.presenter.build_picture(renderer.game_view, renderer.context))
    alt_text = strip_markdown(f"{renderer.format_title()}\n{renderer.without_emojis().format_position()}")
    return Message(
        [build_container([header, build_image(picture.name, alt_text), *footer], TABLE_ACCENT)], upload=picture
    )


def _format_status_notes(renderer: TableRenderer) -> list[str]:
    """Return the status lines that the picture does not show."""
    table, translate = renderer.table, renderer.translate
    away_seats = [index for index, seat in table.get_active_seats(renderer.status).items() if seat.is_away]
    joining_ids = renderer.view.pending_ids
    queued_count = len(table.waitlist) - len(joining_ids)
    notes = [
        renderer.format_winner_line(),
        translate("table-away", names=renderer.context.format_names(away_seats)) if away_seats else None,
        translate("note-last-hand") if table.required_progress.is_last_hand else None,
        translate("table-arriving", names=", ".join(map(renderer.format_player_name, joining_ids)))
        if joining_ids
        else None,
        translate("table-waiting", waiting=queued_count) if queued_count else None,
    ]
    return [note for note in notes if note]


def build_between_hands_text(renderer: TableRenderer) -> Component:
    return build_text(
        truncate_to_height(renderer.format_score_sheet(renderer.status.hand_number) or "", _MAX_SHEET_HEIGHT),
        f"-# {renderer.format_turn_line()}",
    )


def render_score_sheet(renderer: TableRenderer, hand_number: int) -> Message | None:
    """Render the message that replaces the table's after hand `hand_number`, or None if it is unscored."""
    sheet = renderer.format_score_sheet(hand_number)
    return None if sheet is None else build_container_message(build_text(sheet), accent=WAITING_ACCENT)


def _render_paused(renderer: TableRenderer, stage: Paused) -> Message:
    """Render a paused table. It lists the seats as a reminder for players who return days later."""
    table, translate = renderer.table, renderer.translate
    heading = build_text(
        f"### {translate('paused-title', game=renderer.format_title())}", translate(f"paused-{stage.reason}")
    )
    seat_lines = [renderer.format_seat_line(seat).partition("\n")[0] for seat in range(len(table.seats))]
    buttons = [
        renderer.build_button("button-resume", "resume", style=Style.SUCCESS),
        renderer.build_button("button-details", DETAILS),
    ]
    seat_summary = build_text(format_subtext("\n".join(seat_lines)))
    help_text = translate("paused-help" if table.channel.has_bot else "paused-expiry")
    return build_container_message(
        heading,
        seat_summary,
        build_divider(),
        build_text(format_subtext(help_text)),
        *build_rows(buttons),
        accent=WAITING_ACCENT,
    )


def render_moved(renderer: TableRenderer) -> Message:
    content = renderer.translate("moved", game=renderer.game_name, channel=f"<#{renderer.table.channel.id}>")
    return build_container_message(build_text(content), accent=WAITING_ACCENT)


def render_closed(renderer: TableRenderer, stage: Closed) -> Message:
    content = renderer.translate(f"closed-{stage.reason}")
    if stage.reason is CloseReason.ABANDONED and (ended_by_line := renderer.format_ended_by()):
        content = f"{content} {ended_by_line}"
    if stage.reason is CloseReason.EPHEMERAL:
        solo_button = renderer.build_button("button-play-alone", "play-alone", style=Style.PRIMARY)
        return build_container_message(build_text(content), *build_rows([solo_button]), accent=WAITING_ACCENT)
    if renderer.seat is not None or stage.reason is CloseReason.SPLIT:
        return build_container_message(build_text(content), accent=WAITING_ACCENT)
    restart_line = renderer.translate("closed-again", command=renderer.table.game)
    buttons = [renderer.build_button("button-details", DETAILS)] if stage.progress else renderer.build_menu_buttons()
    return build_container_message(
        build_text(f"### {renderer.game_name}", content, f"-# {restart_line}"),
        *build_rows(buttons),
        accent=WAITING_ACCENT,
    )
