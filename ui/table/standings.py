"""Renders the final standings of a game."""

from games.interface import Standing
from sessions.state.stages import Over, StopReason
from sessions.transitions.lobby_split import advance_series
from storage.results.recording import GameResult
from ui.boards import format_place
from ui.components import (
    FINISHED_ACCENT,
    Component,
    Style,
    build_container,
    build_divider,
    build_rows,
    build_text,
    format_subtext,
)
from ui.ids import DETAILS
from ui.message import Message, build_container_message
from ui.sizes import MAX_HEIGHT_PIXELS, SMALL_LINE_HEIGHT, estimate_height
from ui.table.renderer import TableRenderer

_TURN_LOG_HEIGHT = 3 * SMALL_LINE_HEIGHT


def render_standings(renderer: TableRenderer, *extra_buttons: Component) -> Message:
    buttons = [
        renderer.build_next_game_button("button-rematch", "rematch", Style.SUCCESS),
        renderer.build_button("button-details", DETAILS),
        *extra_buttons,
    ]
    rows = build_rows(buttons)
    return build_container_message(*build_standings_components(renderer, rows), *rows, accent=FINISHED_ACCENT)


def build_standings_components(renderer: TableRenderer, siblings: list[Component]) -> list[Component]:
    """Build the standings. To fit with `siblings`, drop the highlights, then shorten the heading."""
    result, translate = _get_result(renderer), renderer.translate
    winner_count = sum(seat.has_won for seat in result.seats)
    title = f"# {'🏆 ' if winner_count else ''}{renderer.format_result_title()}"
    heading = [title, format_subtext(f"{renderer.game_name} · {_format_end_reason(renderer)}")]
    series_line = renderer.format_series_line(advance_series(renderer.table)) if renderer.table.series else None
    seat_lines = format_seat_results(renderer)
    places = [build_divider(), build_text(*seat_lines, series_line and format_subtext(series_line))]
    without_highlights = [build_text(*heading, _format_deciding_move(renderer)), *places]
    highlights = [
        line for counter in renderer.presenter.highlight_counters if (line := _format_highlight(renderer, counter))
    ]
    highlight_parts = [build_divider(), build_text(*map(format_subtext, highlights))] if highlights else []
    for layout in (without_highlights + highlight_parts, without_highlights):
        if estimate_height([build_container([*layout, *siblings])]) <= MAX_HEIGHT_PIXELS:
            return layout
    short_title = title if winner_count <= 1 else f"# 🏆 {translate('standings-shared-win')}"
    return [build_text(short_title, *heading[1:]), *places]


def _format_end_reason(renderer: TableRenderer) -> str:
    table, result, translate = renderer.table, _get_result(renderer), renderer.translate
    absent_names = [
        renderer.context.format_name(seat_index)
        for seat_index, seat in table.human_seats.items()
        if result.seats[seat_index].forfeited and seat.attendance.has_moved and seat.attendance.is_mostly_absent
    ]
    sentences = []
    if isinstance(table.stage, Over) and table.stage.stop_reason:
        sentences.append(translate(f"ended-{table.stage.stop_reason}"))
    elif (winner := _get_demoted_winner(renderer)) is None:
        if any(seat.has_won for seat in result.seats):
            sentences.append(translate(f"{table.game}-ended-{result.reason}"))
    elif winner not in table.occupied_seats:
        sentences.append(translate("ended-others-left"))
    if result.reason != StopReason.EXPIRED and (ended_by_line := renderer.format_ended_by()):
        sentences.append(ended_by_line)
    if absent_names:
        sentences.append(translate("standings-absent", names=", ".join(absent_names)))
    return " ".join([*sentences, *_format_unrated_reasons(renderer)])


def _format_unrated_reasons(renderer: TableRenderer) -> list[str]:
    table, result, translate = renderer.table, _get_result(renderer), renderer.translate
    seat_by_name = {
        renderer.context.format_name(seat_index): seat
        for seat_index, seat in enumerate(result.seats)
        if seat.player_id is not None
    }
    if not any(seat.eligible for seat in seat_by_name.values()):
        return [
            translate("standings-too-short" if table.options.rated and table.event_id is None else "standings-unrated")
        ]
    names_by_reason = {
        "standings-no-move": [name for name, seat in seat_by_name.items() if not seat.eligible],
        "standings-walkover": [name for name, seat in seat_by_name.items() if seat.eligible and not seat.is_counted],
    }
    if not any(seat.is_counted for seat in seat_by_name.values()):
        return [translate("history-struck-note")]
    sentences = [translate(reason, names=", ".join(names)) for reason, names in names_by_reason.items() if names]
    is_unrated = result.ended_early and any(seat.contested for seat in result.seats)
    return [*sentences, translate("standings-unrated")] if is_unrated else sentences


def _format_deciding_move(renderer: TableRenderer) -> str:
    entries = renderer.table.required_progress.winning_turn if _get_demoted_winner(renderer) is None else ()
    return renderer.format_turn_log(_TURN_LOG_HEIGHT, entries)


def _get_demoted_winner(renderer: TableRenderer) -> int | None:
    """Return the rules' winner if its stored place is not first: it left, or in an old result was absent."""
    winner = renderer.view.winner_seat
    return winner if winner is not None and _get_result(renderer).seats[winner].place > 1 else None


def format_last_turn(renderer: TableRenderer, seat: int) -> str:
    """Format the turn that ended the game for `seat`."""
    return renderer.format_turn_log(_TURN_LOG_HEIGHT, renderer.table.required_progress.final_turn_by_seat.get(seat, ()))


def render_player_result(renderer: TableRenderer, seat: int) -> Message:
    """Render the private message that replaces the hand of `seat` when the game ends."""
    if not renderer.table.has_public_messages:
        return render_standings(renderer, *renderer.build_review_buttons())
    result, translate = _get_result(renderer), renderer.translate
    footer_message_id = "standings-where" if renderer.table.event_id is None else "standings-where-in-tournament"
    place = renderer.format_player_place(seat, result.seats[seat].place)
    lines = build_text(
        f"### {place}",
        format_last_turn(renderer, seat) or _format_deciding_move(renderer),
        format_subtext(translate(footer_message_id)),
    )
    return build_container_message(lines, *build_rows(renderer.build_review_buttons()), accent=FINISHED_ACCENT)


def format_seat_results(renderer: TableRenderer) -> list[str]:
    """Return each seat's result, in order of place."""
    seats = _get_result(renderer).seats
    return [
        _format_seat_result(renderer, seat) for seat in sorted(range(len(seats)), key=lambda seat: seats[seat].place)
    ]


def _format_seat_result(renderer: TableRenderer, seat_index: int) -> str:
    seat = _get_result(renderer).seats[seat_index]
    standing = Standing(seat.place, seat.score, seat.is_place_earned, seat.counters)
    parts = [
        renderer.format_seat_name(seat_index),
        renderer.presenter.format_standing(standing, renderer.table.options.rules, renderer.translate),
    ]
    if seat.exit == "kicked" or (seat.exit == "away" and not renderer.table.human_seats[seat_index].is_away):
        has_played = seat.exit == "kicked" or renderer.table.human_seats[seat_index].attendance.has_moved
        parts.append(renderer.translate(f"standings-{seat.exit}" if has_played else "tournament-unplayed"))
    has_medal = not seat.forfeited and any(other_seat.has_won for other_seat in _get_result(renderer).seats)
    line = f"{format_place(seat.place, use_medals=has_medal)} {' · '.join(parts)}"
    if seat.rating is None:
        return line
    change = f"{seat.rating_change:+}".replace("-", "−") if seat.rating_change else "±0"
    return f"{line}\n{format_subtext(renderer.translate('standings-rating', rating=str(seat.rating), change=change))}"


def _format_highlight(renderer: TableRenderer, counter: str) -> str | None:
    counts = [seat.counters.get(counter, 0) for seat in _get_result(renderer).seats]
    max_count = max(counts)
    leaders = [renderer.context.format_name(seat) for seat, count in enumerate(counts) if count == max_count]
    if not max_count or len(leaders) == len(counts):
        return None
    return renderer.translate(f"{renderer.table.game}-highlight-{counter}", names=", ".join(leaders), count=max_count)


def _get_result(renderer: TableRenderer) -> GameResult:
    assert renderer.table.result is not None
    return renderer.table.result
