"""Renders one user's private message for each stage of a table."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sessions.state.seats import HumanSeat
from sessions.state.stages import Closed, Lobby, Over, Paused, PauseReason, Playing, Readiness, Stage
from sessions.transitions import pauses
from ui.components import (
    BUTTON,
    MAX_COMPONENTS,
    WAITING_ACCENT,
    YOUR_TURN_ACCENT,
    Component,
    Style,
    build_container,
    build_rows,
    build_text,
    count_components,
    format_subtext,
)
from ui.ids import DETAILS
from ui.message import Message, build_container_message, build_text_message, format_countdown
from ui.pager import Page
from ui.presenter import HandPanel, Hint
from ui.sizes import MAX_HEIGHT_PIXELS, SMALL_LINE_HEIGHT, estimate_height, pack_button_rows
from ui.table import details, host_panel, options
from ui.table.lobby import render_waiting_hand
from ui.table.public import build_between_hands_text, render_closed
from ui.table.renderer import TableRenderer
from ui.table.standings import render_player_result, render_standings
from ui.tips import TipSelector

_TURN_LOG_HEIGHT, _PRIVATE_GAME_LOG_HEIGHT = 2 * SMALL_LINE_HEIGHT, 5 * SMALL_LINE_HEIGHT
_PAGE_SEPARATOR = "@"
_MIN_ROWS_PER_PAGE = 2


NoticeFormatter = Callable[[TableRenderer], str]
"""Returns a notice line for a hand. It is called at each render, so it uses the viewer's current language."""


class HandRequest(NamedTuple):
    """The screen, notice and hint that an interaction requests for a hand."""

    screen: str = ""
    notice: NoticeFormatter | None = None
    """A line shown above the buttons, such as the reason that a tap was rejected."""
    wants_hint: bool = False
    played_label: str | None = None
    """The Markdown label of the button whose move was just applied, or None if no move was."""


def create_notice(message_id: str) -> NoticeFormatter:
    return lambda renderer: renderer.translate(message_id)


def create_extra_tap_notice(played_label: str | None) -> NoticeFormatter:
    message_id = "hand-extra-tap-after-move" if played_label else "hand-extra-tap"
    return lambda renderer: f"⚠️ {renderer.translate(message_id, move=played_label or '')}"


def render_hand(
    renderer: TableRenderer,
    request: HandRequest = HandRequest(),
    *,
    hint: Hint | None = None,
    select_tip: TipSelector | None = None,
) -> Message:
    seat, table = renderer.seat, renderer.table
    in_lobby = isinstance(table.stage, Lobby)
    if table.progress is not None and details.is_details_screen(request.screen):
        return details.render_details(renderer, request.screen)
    notice = f"💡 {hint.text}" if hint else request.notice(renderer) if request.notice else None
    is_idle = table.is_paused_for(PauseReason.SOLO_IDLE) or _can_resume_on_any_tap(table.stage)
    is_in_play = isinstance(table.stage, Playing) or is_idle
    if is_in_play and seat in renderer.status.remaining_seats:
        return _render_with_cards(renderer, request, notice, hint.button if hint else None, select_tip)
    if in_lobby and seat is None and notice and not request.screen:
        return build_text_message(notice)
    message = _render_without_cards(renderer, request.screen)
    return message if notice is None else Message([build_text(notice), *message.components])


def _can_resume_on_any_tap(stage: Stage) -> bool:
    return isinstance(stage, Paused) and stage.reason is PauseReason.UNREACHABLE and not stage.ready_by_seat


def _render_without_cards(renderer: TableRenderer, screen: str) -> Message:
    seat = renderer.seat
    match stage := renderer.table.stage:
        case Closed():
            return render_closed(renderer, stage)
        case Over():
            return render_standings(renderer) if seat is None else render_player_result(renderer, seat)
        case Lobby() if options.is_options_screen(screen):
            return options.render_options_panel(renderer, screen)
        case Lobby() if host_panel.should_show_host_panel(renderer, screen):
            return host_panel.render_host_panel(renderer, screen)
        case Lobby():
            return (
                build_text_message(renderer.translate("seat-none")) if seat is None else render_waiting_hand(renderer)
            )
        case Paused() if seat is not None and (renderer.view.place is None or seat in stage.ready_by_seat):
            return _render_paused(renderer, stage)
    return details.render_details(renderer, "")


def _render_paused(renderer: TableRenderer, stage: Paused) -> Message:
    """Render a paused hand. It has a `Resume` button only if the public message cannot be posted."""
    if renderer.seat is not None and (readiness := stage.ready_by_seat.get(renderer.seat)) is not None:
        return _render_readiness(renderer, stage, readiness)
    if stage.reason is not PauseReason.PERMISSIONS and renderer.table.has_public_messages:
        return build_container_message(build_text(renderer.translate("done-pause")), accent=WAITING_ACCENT)
    resume_button = renderer.build_button("button-resume", "resume", style=Style.SUCCESS)
    return build_container_message(
        build_text(renderer.translate(f"paused-{stage.reason}")), *build_rows([resume_button]), accent=WAITING_ACCENT
    )


def _render_readiness(renderer: TableRenderer, stage: Paused, readiness: Readiness) -> Message:
    """Render the hand of a player who has tapped `Resume`, as of `table.saved_at`."""
    table, status, translate = renderer.table, renderer.status, renderer.translate
    buttons = [renderer.build_button("button-resume", "resume", style=Style.SUCCESS)]
    if pauses.find_restart_channel(table, status, table.saved_at):
        return build_container_message(
            build_text(translate("resume-busy")), *build_rows(buttons), accent=WAITING_ACCENT
        )
    ready_seats = pauses.get_ready_seats(table, table.saved_at)
    rule_message_id = "resume-rule" if readiness.channel_id == table.channel.id else "resume-waiting-here"
    lines = [
        translate("resume-waiting", when=f"<t:{int(readiness.expires_at)}:f>"),
        format_subtext(translate(rule_message_id)),
    ]
    missing_seats = [
        seat for seat in pauses.get_awaited_seats(table, status, table.saved_at) if seat not in ready_seats
    ]
    if missing_seats:
        lines.append(translate("resume-missing", names=(renderer.context.format_names(missing_seats))))
    timeouts = pauses.get_unanswered_calls(table, status, renderer.seat)
    if unresponsive_seats := [seat for seat, timeout_at in timeouts.items() if timeout_at <= table.saved_at]:
        lines.append(translate("resume-unanswered", names=(renderer.context.format_names(unresponsive_seats))))
        buttons.append(renderer.build_button("button-continue-without", "continue-without", style=Style.DANGER))
    elif timeouts and min(timeouts.values()) < stage.paused_at + pauses.EXPIRY_SECONDS:
        lines.append(format_subtext(translate("resume-continue-later", when=format_countdown(min(timeouts.values())))))
    return build_container_message(build_text(*lines), *pack_button_rows(buttons), accent=WAITING_ACCENT)


def _render_with_cards(
    renderer: TableRenderer,
    request: HandRequest,
    notice: str | None,
    hint_button: Component | None,
    select_tip: TipSelector | None,
) -> Message:
    viewer_seat = renderer.viewer_seat
    assert viewer_seat is not None
    if renderer.status.current_seat is None:
        toolbar_rows = pack_button_rows(_build_toolbar(renderer, viewer_seat, "", is_main=True))
        return build_container_message(build_between_hands_text(renderer), *toolbar_rows, accent=WAITING_ACCENT)
    screen, _, page = request.screen.partition(_PAGE_SEPARATOR)
    panel = renderer.presenter.build_hand_panel(renderer.game_view, screen, renderer.context)
    hinted_id = hint_button["custom_id"] if hint_button else None
    if hint_button and hinted_id not in _list_enabled_ids(panel.controls):
        panel = panel._replace(play_rows=[*pack_button_rows([dict(hint_button)]), *panel.play_rows])
    is_main = panel.table_text is not None
    toolbar = [*panel.toolbar, *_build_toolbar(renderer, viewer_seat, request.screen, is_main=is_main)]
    headline = [renderer.format_turn_line(), renderer.translate("hand-away") if viewer_seat.is_away else None]
    public_game_height = 0 if panel.needs_log_space else _TURN_LOG_HEIGHT
    max_height = public_game_height if renderer.table.has_public_messages else _PRIVATE_GAME_LOG_HEIGHT
    turn_log, minimal_log = (
        (renderer.format_player_turn_log(max_height), renderer.format_player_turn_log(0)) if is_main else (None, None)
    )
    winner_line = renderer.format_winner_line() if is_main else None
    tip = select_tip(panel.tips) if select_tip and not notice else None
    tip_line = format_subtext(tip.text) if tip else None

    def build_layout(turn_log: str | None, play_rows: Sequence[Component], toolbar: list[Component]) -> list[Component]:
        winner_text = winner_line and format_subtext(winner_line)
        header = build_text(*headline, turn_log, winner_text, panel.table_text, panel.hand_text, tip_line, notice)
        return [header, *play_rows, *panel.draw_rows, *pack_button_rows(toolbar)]

    pages, page_size = [build_layout(turn_log, panel.play_rows, toolbar)], len(panel.play_rows)
    # All pages use the same `page_size`. Otherwise a row could be missing from every page.
    while page_size >= _MIN_ROWS_PER_PAGE and not all(map(_can_fit, pages)):
        pages = [
            build_layout(minimal_log, play_rows, [*pager, *toolbar])
            for play_rows, pager in _iter_pages(panel, page_size, screen, renderer)
        ]
        page_size -= 1
    requested_page = pages[Page.from_request(len(pages), page).page_index]
    components = next(
        (layout for layout in pages if hinted_id and hinted_id in _list_enabled_ids(layout)), requested_page
    )
    accent = YOUR_TURN_ACCENT if renderer.status.current_seat == renderer.seat else WAITING_ACCENT
    return Message([build_container(_mark_hinted_button(components, hinted_id) if hint_button else components, accent)])


def _can_fit(components: list[Component]) -> bool:
    height = estimate_height([build_container(components)])
    return height <= MAX_HEIGHT_PIXELS and count_components(components) < MAX_COMPONENTS


def _iter_pages(
    panel: HandPanel, page_size: int, screen: str, renderer: TableRenderer
) -> Iterator[tuple[Sequence[Component], list[Component]]]:
    """Yield each page's rows of `panel.play_rows`, and its pager buttons."""
    for page_index in range(Page.from_request(len(panel.play_rows), 0, page_size).page_count):
        page = Page.from_request(len(panel.play_rows), page_index, page_size)
        pager = page.build_buttons(
            lambda index: renderer.context.build_screen_id(f"{screen}{_PAGE_SEPARATOR}{index}"), renderer.translate
        )
        yield page.get_items(panel.play_rows), pager


def _build_toolbar(renderer: TableRenderer, viewer_seat: HumanSeat, screen: str, *, is_main: bool) -> list[Component]:
    if viewer_seat.is_away:
        return [renderer.build_button("button-back-again", "hand", style=Style.SUCCESS)]
    buttons = []
    if renderer.table.offers_hints and renderer.status.current_seat == renderer.seat:
        buttons.append(
            renderer.build_button("button-hint", "hint", "" if is_main and _PAGE_SEPARATOR not in screen else screen)
        )
    if is_main and renderer.status.is_decided:
        buttons.append(renderer.build_button("button-finish", "propose", "finish"))
    return [*buttons, renderer.build_button("button-more", DETAILS)] if is_main else buttons


def _list_buttons(components: list[Component]) -> list[Component]:
    return [child for part in components for child in part.get("components", ()) if child["type"] == BUTTON]


def _list_enabled_ids(components: list[Component]) -> list[str]:
    return [button["custom_id"] for button in _list_buttons(components) if not button.get("disabled")]


def _mark_hinted_button(components: list[Component], hinted_id: str | None) -> list[Component]:
    """Give the button with `hinted_id` the success style, and all others the secondary style."""
    for button in _list_buttons(components):
        button["style"] = int(Style.SUCCESS if button["custom_id"] == hinted_id else Style.SECONDARY)
    return components
