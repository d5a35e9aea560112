"""Renders the private `Details` and `More` screens: the position as text, the rules and the seed hash."""

from sessions.state.stages import Paused, Playing
from ui.components import WAITING_ACCENT, Component, Style, build_button, build_container, build_text, format_subtext
from ui.ids import DETAILS, ButtonId
from ui.message import Message, build_container_message
from ui.pager import paginate_text
from ui.sizes import MAX_HEIGHT_PIXELS, ROW_HEIGHT, SMALL_LINE_HEIGHT, estimate_height, pack_button_rows
from ui.table.renderer import TableRenderer
from ui.table.standings import format_last_turn

POSITION, RULES = "details", "rules"
CLOSE = "close"
_TURN_LOG_HEIGHT = 3 * SMALL_LINE_HEIGHT


def is_details_screen(screen: str) -> bool:
    return screen.partition(":")[0] in (POSITION, RULES)


def render_details(renderer: TableRenderer, screen: str) -> Message:
    """Render a `Details` screen. An empty `screen` gives the view for a user who has no hand."""
    name, _, requested_page = (screen or POSITION).partition(":")
    translate, footer_text = renderer.translate, None
    if name == RULES:
        lines = renderer.presenter.format_rules_page(renderer.table.options.rules, renderer.context).splitlines()
        buttons = [renderer.build_button("options-back", DETAILS)]
    else:
        lines, footer_text = _format_position_lines(renderer), _format_spectator_note(renderer)
        buttons = [*renderer.build_menu_buttons(), *renderer.build_install_buttons(), *_build_buttons(renderer)]
        lines += renderer.format_seed_lines().splitlines() if screen else []
    footer = [build_text(footer_text)] if footer_text else []
    # The turn line is outside the paginated text on the viewer's turn, so that every page has the deadline.
    header = [build_text(renderer.format_turn_line())] if _is_viewer_turn(renderer) else []
    reserved_height = estimate_height([build_container([*header, *footer, *pack_button_rows(buttons)])]) + ROW_HEIGHT
    page_text, page = paginate_text(lines, MAX_HEIGHT_PIXELS - reserved_height, requested_page)
    pager = page.build_buttons(lambda index: ButtonId(renderer.table.id, DETAILS, f"{name}:{index}"), translate)
    return build_container_message(
        *header, build_text(page_text), *footer, *pack_button_rows([*pager, *buttons]), accent=WAITING_ACCENT
    )


def _is_viewer_turn(renderer: TableRenderer) -> bool:
    is_playing = isinstance(renderer.table.stage, Playing)
    return is_playing and renderer.seat is not None and renderer.seat == renderer.status.current_seat


def _format_stage_line(renderer: TableRenderer) -> str | None:
    """Return why the game is paused, or whose turn it is unless it is the viewer's."""
    if isinstance(stage := renderer.table.stage, Paused):
        title = renderer.translate("paused-title", game=renderer.game_name)
        return f"**{title}**\n{renderer.translate(f'paused-{stage.reason}')}"
    return None if _is_viewer_turn(renderer) else renderer.format_turn_line(with_deadline=renderer.seat is not None)


def _format_position_lines(renderer: TableRenderer) -> list[str]:
    table, seat, place = renderer.table, renderer.seat, renderer.view.place
    heading, turn_log = f"### {renderer.format_title()}", renderer.format_turn_log(_TURN_LOG_HEIGHT)
    if table.has_ended:
        return _split_lines(heading, turn_log, renderer.format_latest_score_sheet())
    notes = None
    if seat is not None and place is not None:
        heading = f"### {renderer.format_player_place(seat, place)}"
        heading = "\n".join(_split_lines(heading, format_last_turn(renderer, seat)))
        turn_log = "" if turn_log in heading else turn_log
        if renderer.view.is_forfeited(seat):
            notes = renderer.translate("standings-absent", names=renderer.context.format_name(seat))
    elif (viewer_seat := renderer.viewer_seat) is not None:
        notes = renderer.presenter.build_more_section(renderer.game_view, renderer.context)[0]
        recent_turn_lines = [
            turn.format_line() for turn in renderer.iter_turn_summaries(first_turn=viewer_seat.last_turn)
        ]
        turn_log = max(turn_log, "\n".join(reversed(recent_turn_lines)), key=len)
    stage_line = _format_stage_line(renderer)
    return _split_lines(
        heading, stage_line, notes, renderer.format_position(), turn_log, renderer.format_latest_score_sheet()
    )


def _build_buttons(renderer: TableRenderer) -> list[Component]:
    table, rules_button = renderer.table, renderer.build_button("button-rules", DETAILS, RULES)
    refresh_button = renderer.build_button("button-refresh", DETAILS, CLOSE)
    if table.has_ended:
        return [*([renderer.build_button("button-record", "record")] if table.result else []), rules_button]
    if renderer.view.join_time == "next-deal":
        return [rules_button, refresh_button]
    if renderer.seat is None:
        play_next = (
            [] if renderer.view.join_time else [renderer.build_next_game_button("button-play-next", "play-next")]
        )
        return [*_build_join_buttons(renderer), *play_next, rules_button, refresh_button]
    if renderer.view.place is not None:
        play_again_button = renderer.build_next_game_button("button-play-again", "rematch", Style.SUCCESS)
        is_offered = renderer.can_open_lobby or table.event_id is not None
        return [play_again_button, refresh_button] if is_offered else [refresh_button]
    game_buttons = renderer.presenter.build_more_section(renderer.game_view, renderer.context)[1]
    return [*game_buttons, rules_button, renderer.build_button("options-back", DETAILS, CLOSE, Style.PRIMARY)]


def _format_spectator_note(renderer: TableRenderer) -> str | None:
    if renderer.view.join_time and not renderer.table.has_ended:
        return renderer.translate(f"seat-{renderer.view.join_time}")
    if not isinstance(renderer.table.stage, Playing) or renderer.seat is not None:
        return None
    if not _build_join_buttons(renderer):
        return format_subtext(renderer.translate("watch"))
    lines = [renderer.translate("watch-or-join")]
    if (join_time := renderer.view.new_seat_time) is not None:
        terms = renderer.translate(f"{renderer.table.game}-join-{join_time}")
        lines.append(f"**{renderer.translate('button-deal-in')}** · {terms}")
    return format_subtext("\n".join(lines))


def _build_join_buttons(renderer: TableRenderer) -> list[Component]:
    """Return a button for each seat that the viewer can request."""
    table, view = renderer.table, renderer.view
    if not view.can_request_seat:
        return []
    take_over = [
        build_button(
            renderer.translate("button-take-over", name=renderer.context.labels[seat]),
            str(ButtonId(table.id, "take-over", str(seat))),
            Style.PRIMARY,
        )
        for seat in renderer.status.remaining_seats
        if seat in table.computer_seats
    ]
    deal_in = renderer.build_button("button-deal-in", "deal-in", style=Style.PRIMARY)
    return [deal_in, *take_over] if view.new_seat_time else take_over


def _split_lines(*blocks: str | None) -> list[str]:
    return [line for block in blocks if block for line in block.splitlines()]
