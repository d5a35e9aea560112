"""Renders an event's board and podium."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from cogs.events import tournament, tournament_messages
from cogs.events.results_csv import build_csv
from cogs.events.standings import Standings, TournamentProgress, rank_entrants
from cogs.events.tournament_messages import get_board_marker
from storage.events import Event, EventEntrant
from ui.boards import MEDALS, Board, format_display_names
from ui.components import (
    FINISHED_ACCENT,
    TABLE_ACCENT,
    Component,
    Style,
    build_button,
    build_container,
    build_divider,
    build_rows,
    build_select,
    build_text,
    format_subtext,
)
from ui.ids import ButtonId
from ui.message import Message, Upload, build_text_message, format_countdown
from ui.names import escape_markdown
from ui.presenter import AnyPresenter
from ui.sizes import pack_button_rows
from ui.table.renderer import SHOW_EVENT
from ui.translator import Translator

PAGE_SIZE = 10
END_VERB, RESULTS_VERB = "event-end", "event-results"
_TOURNAMENT_PAGE_SIZE = 6
_PRIVATE_TOURNAMENT_PAGE_SIZE = 5
"""A private board also has tie-breaks, the viewer's row, `Join` and `Leave`."""
_MAX_MENU_EVENTS = 25


def get_podium_marker(event: Event) -> str:
    return f"p{event.id}"


def render_public_board(
    standings: Standings, presenters: Mapping[str, AnyPresenter], now: float, translate: Translator
) -> Message:
    """Render the public board. It always has a button, whose marker identifies duplicates."""
    event, progress = standings.event, standings.progress
    buttons = [] if progress is None else tournament_messages.build_board_buttons(event, progress, translate)
    if progress is not None and not progress.tournament.dealt:
        components = _render_entries(event, progress, presenters, buttons, translate)
    else:
        buttons += _build_view_buttons(event, get_board_marker(event), translate)
        board = _get_board_page(standings, translate)
        components = [*_render_standings(standings, board, now, translate), *pack_button_rows(buttons)]
    return Message([build_container(components, TABLE_ACCENT)])


def render_round_over(standings: Standings, translate: Translator) -> Message | None:
    """Return the organiser's notice if the tournament is between rounds, and otherwise None."""
    event, progress = standings.event, standings.progress
    if progress is None or not (progress.tournament.dealt and progress.tournament.is_between_rounds):
        return None
    standings_button, _ = _build_view_buttons(event, get_board_marker(event), translate)
    return tournament_messages.render_round_over(event, progress, translate, standings_button)


def render_private_board(
    standings: Standings,
    guild_events: Sequence[Event],
    presenters: Mapping[str, AnyPresenter],
    page_index: int,
    viewer_id: int,
    now: float,
    translate: Translator,
) -> Message:
    event, board = standings.event, _get_board_page(standings, translate, page_index, viewer_id)
    page_buttons = board.page.build_buttons(
        lambda target_index: ButtonId("", SHOW_EVENT, f"{event.id}:{target_index}"), translate
    )
    components = [
        *_render_standings(standings, board, now, translate, is_detailed=True),
        *build_rows([*page_buttons, _build_view_buttons(event, "", translate)[1]]),
    ]
    if (progress := standings.progress) and not progress.tournament.has_reached_final and event.is_running(now):
        entry_buttons = tournament_messages.build_entry_buttons(event, translate)
        if progress.tournament.dealt:
            components += build_rows(entry_buttons)
        else:
            components = _render_entries(event, progress, presenters, entry_buttons, translate)
    if guild_events[1:]:
        components.append(_build_event_menu(guild_events[:_MAX_MENU_EVENTS], event, now))
    return Message([build_container(components, TABLE_ACCENT if event.is_running(now) else FINISHED_ACCENT)])


def render_podium(standings: Standings, translate: Translator) -> Message:
    event, board = standings.event, _get_board_page(standings, translate)
    medal_rows = [row for row in board.rows if row.place in MEDALS and row.is_medal_eligible]
    winners = [row.name for row in medal_rows if row.place == 1]
    title = (
        translate("standings-winner", names=", ".join(winners), count=len(winners))
        if medal_rows
        else translate("tournament-no-winner" if any(row.entrant.games for row in board.rows) else "event-unplayed")
    )
    heading = build_text(
        f"### 🏁 {escape_markdown(event.name)}",
        f"## 🏆 {title}" if medal_rows else title,
        _format_struck_count(standings, translate),
    )
    medal_lines = board._replace(rows=medal_rows).format_lines(
        lambda medalist: (None if medalist.final_place else translate("event-points", points=medalist.points), None),
        use_medals=True,
    )
    top_finalists = [entrant for entrant in standings.entrants if entrant.final_place in MEDALS]
    if forfeited_names := [entrant.name for entrant in top_finalists if not entrant.has_played]:
        names = ", ".join(format_display_names(forfeited_names, translate))
        medal_lines.append(format_subtext(translate("tournament-no-medal", names=names)))
    medal_section = [build_divider(), build_text(*medal_lines)] if medal_rows else []
    button_rows = pack_button_rows(_build_view_buttons(event, get_podium_marker(event), translate))
    return Message([build_container([heading, *medal_section, *button_rows], FINISHED_ACCENT)])


def render_results_file(standings: Standings, translate: Translator, locale_code: str) -> Message:
    """Attach the CSV file, formatted for `locale_code`."""
    upload = Upload(f"event-{standings.event.id}.csv", build_csv(standings, translate, locale_code))
    file = {"type": 13, "file": {"url": f"attachment://{upload.name}"}}
    return Message([build_text(f"**{escape_markdown(standings.event.name)}**"), file], upload=upload)


def render_end_prompt(running_events: Sequence[Event], translate: Translator) -> Message:
    buttons = [
        build_button(translate("event-end", name=event.name), str(ButtonId("", END_VERB, str(event.id))), Style.DANGER)
        for event in running_events
    ]
    return build_text_message(
        translate("event-end-question"), *buttons, build_button(translate("button-cancel"), str(ButtonId("", "cancel")))
    )


def _render_entries(
    event: Event,
    progress: TournamentProgress,
    presenters: Mapping[str, AnyPresenter],
    buttons: list[Component],
    translate: Translator,
) -> list[Component]:
    return [
        build_text(f"### 🎉 {escape_markdown(event.name)}"),
        *tournament_messages.render_entry_list(event, progress, presenters[event.game or ""], translate),
        *pack_button_rows(buttons),
    ]


def _build_view_buttons(event: Event, marker_id: str, translate: Translator) -> list[Component]:
    return [
        build_button(translate("event-everyone"), str(ButtonId(marker_id, SHOW_EVENT, str(event.id)))),
        build_button(translate("event-results"), str(ButtonId(marker_id, RESULTS_VERB, str(event.id)))),
    ]


def _build_event_menu(guild_events: Sequence[Event], selected_event: Event, now: float) -> Component:
    """Build the event select menu. It cannot render Discord timestamps, so its dates are in UTC."""
    labels = {str(event.id): f"{'🎉' if event.is_running(now) else '🏁'} {event.name}" for event in guild_events}
    menu = build_select(str(ButtonId("", SHOW_EVENT)), labels, str(selected_event.id))
    for option, event in zip(menu["components"][0]["options"], guild_events, strict=True):
        # Subtract a second, so that an event that ends at midnight shows the previous date.
        timestamps = (event.began, None if event.ends is None else max(event.ends - 1, event.began))
        dates = (
            "…" if timestamp is None else f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d}"
            for timestamp in timestamps
        )
        option["description"] = " – ".join(dict.fromkeys(dates))
    return menu


def _render_standings(
    standings: Standings, board: Board[EventEntrant], now: float, translate: Translator, *, is_detailed: bool = False
) -> list[Component]:
    event, progress = standings.event, standings.progress
    has_ended = not event.is_running(now)
    details = [translate("event-rule") if progress is None else translate("tournament-rule", win=tournament.WIN_POINTS)]
    details += [translate(f"{event.game}-name")] if event.game and progress is None else []
    if event.ends is not None:
        end_text = f"<t:{int(event.ends)}:f>" + ("" if has_ended else f" ({format_countdown(event.ends)})")
        details.append(translate("event-ended" if has_ended else "event-ends", when=end_text))
    is_in_progress = progress is not None and progress.tournament.dealt and not has_ended
    heading = build_text(
        f"### {'🏁' if has_ended else '🎉'} {escape_markdown(event.name)}",
        tournament_messages.format_status(progress, translate) if progress and is_in_progress else None,
        format_subtext(" · ".join(details)),
        _format_struck_count(standings, translate),
    )
    if any(entrant.games for entrant in standings.entrants):
        with_tie_breaks = is_detailed and progress is not None
        lines = _format_rows(board, progress, translate, has_ended=has_ended, with_tie_breaks=with_tie_breaks)
    else:
        lines = []
    empty_message_id = "event-unplayed" if has_ended else "event-empty" if progress is None else "tournament-empty"
    return [heading, build_divider(), build_text(*lines or [translate(empty_message_id)])]


def _format_struck_count(standings: Standings, translate: Translator) -> str | None:
    return format_subtext(translate("event-struck", games=standings.struck_count)) if standings.struck_count else None


def _get_board_page(
    standings: Standings, translate: Translator, page_index: int = 0, viewer_id: int | None = None
) -> Board[EventEntrant]:
    """Return one page of the ranking. Erased players keep their places."""
    tournament_size = _TOURNAMENT_PAGE_SIZE if viewer_id is None else _PRIVATE_TOURNAMENT_PAGE_SIZE
    page_size = PAGE_SIZE if standings.progress is None else tournament_size
    return rank_entrants(standings, translate, page_size, page_index, viewer_id)


def _format_rows(
    board: Board[EventEntrant],
    progress: TournamentProgress | None,
    translate: Translator,
    *,
    has_ended: bool,
    with_tie_breaks: bool,
) -> list[str]:
    def format_details(entrant: EventEntrant) -> tuple[str, str | None]:
        score_text = (
            translate("tournament-finalist")
            if entrant.final_place
            else translate("event-points", points=entrant.points)
        )
        is_out = (
            progress
            and not has_ended
            and all(player.player_id != entrant.player_id for player in progress.entered_players)
        )
        score_text += f" · {translate('tournament-out')}" if is_out else ""
        note = translate("tournament-unplayed") if progress and entrant.games and not entrant.has_played else None
        if with_tie_breaks and not entrant.final_place:
            opponents_text = translate("tournament-opponents", points=f"{entrant.opponent_points:.1f}")
            return score_text, f"{note or translate('board-wins', wins=entrant.wins)} · {opponents_text}"
        return f"{score_text} · {note}" if note and not is_out else score_text, None

    return board.format_lines(format_details, use_medals=has_ended)
