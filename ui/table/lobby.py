"""Renders the lobby, which is a table's stage before the deal."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.interface import AnyGame
from sessions.state.stages import Lobby
from sessions.state.table import DEFAULT_TURN_SECONDS, Table, TableOptions
from sessions.transitions.lobby_split import compute_table_sizes
from ui.components import (
    TABLE_ACCENT,
    WAITING_ACCENT,
    Style,
    build_button,
    build_container,
    build_divider,
    build_rows,
    build_text,
    format_subtext,
    join_lines,
)
from ui.ids import ButtonId
from ui.lesson import LESSON_VERB
from ui.message import Message, build_container_message, format_countdown
from ui.pager import paginate_text
from ui.rule_option import CUSTOM_MODE, find_mode_name
from ui.sizes import (
    LINE_HEIGHT,
    MAX_HEIGHT_PIXELS,
    ROW_HEIGHT,
    estimate_height,
    estimate_text_height,
    pack_button_rows,
)
from ui.table.renderer import TableRenderer
from ui.translator import Translator

_COMPUTER_TURN_SECONDS = 2
_SLOW_TURN_USED_FRACTION = 1 / 8
"""The estimated fraction of a long turn timeout that players use: 3 hours of 24."""
_MAX_PLAYER_LIST_HEIGHT = 5 * LINE_HEIGHT


def render_lobby(renderer: TableRenderer, stage: Lobby) -> Message:
    table, translate = renderer.table, renderer.translate
    if stage.groups:
        retry_at = stage.thread_retry_at
        wait_line = None if retry_at is None else translate("lobby-waits", when=format_countdown(retry_at))
        split_line = translate("lobby-splitting", tables=len(stage.groups))
        return build_container_message(
            build_text(f"### {renderer.game_name}", split_line, wait_line), accent=TABLE_ACCENT
        )
    seat_buttons = [
        renderer.build_button("button-join", "join", style=Style.PRIMARY),
        renderer.build_button("button-leave", "leave"),
        renderer.build_button("button-start", "start", style=Style.SUCCESS),
    ]
    lesson_button = build_button(translate("button-how-to-play"), str(ButtonId("", LESSON_VERB, f"{table.game}:0")))
    other_buttons = [
        *([lesson_button] if renderer.presenter.lesson else []),
        renderer.build_button("button-options", "options"),
        *renderer.build_menu_buttons(),
    ]
    sample_cards = renderer.presenter.format_sample_cards(renderer.context)
    header = build_text(
        f"### {renderer.game_name}",
        sample_cards and f"## {sample_cards}",
        translate(f"{table.game}-pitch"),
        _format_mode_line(renderer),
        format_subtext(join_lines(_format_unusual_options(renderer), renderer.format_series_line(table.series))),
    )
    return build_container_message(
        header,
        build_divider(),
        build_text(_format_seating(renderer), format_subtext(_format_overflow(renderer, stage))),
        *build_rows(seat_buttons),
        *pack_button_rows(other_buttons),
        accent=TABLE_ACCENT,
    )


def render_table_rules(renderer: TableRenderer, page_index: int) -> Message:
    """Render a page of what `Options` shows a guest: the table's rules, and how they differ from the official ones."""
    table, translate = renderer.table, renderer.translate
    timeout = format_turn_timeout(get_turn_seconds(table), translate)
    header = build_text(f"### {translate('lobby-rules-title')}", format_subtext(timeout))
    rules_rows = build_rows(
        [build_button(translate("button-full-rules"), str(ButtonId("", "rules", f"{table.game}::0")))]
    )
    lines = renderer.presenter.format_rules_summary(table.options.rules, translate).splitlines()
    max_height = MAX_HEIGHT_PIXELS - estimate_height([build_container([header, *rules_rows])]) - ROW_HEIGHT
    page_text, page = paginate_text(lines, max_height, page_index)
    pager = page.build_buttons(lambda index: ButtonId(table.id, "terms", str(index)), translate)
    return build_container_message(header, build_text(page_text), *build_rows(pager), *rules_rows, accent=TABLE_ACCENT)


def format_mode_name(renderer: TableRenderer, mode_name: str) -> str:
    if mode_name == CUSTOM_MODE:
        return renderer.translate("mode-custom")
    return renderer.translate(f"{renderer.table.game}-mode-name", mode=mode_name)


def _format_mode_line(renderer: TableRenderer) -> str:
    presenter, rules = renderer.presenter, renderer.table.options.rules
    if presenter.modes:
        name = format_mode_name(renderer, find_mode_name(presenter.modes, rules))
    else:
        name = presenter.format_rules_summary(rules, renderer.translate).splitlines()[0]
    return f"**{name}** · {format_table_duration(renderer, rules)}"


def _format_unusual_options(renderer: TableRenderer) -> str:
    table, translate, turn_seconds = renderer.table, renderer.translate, get_turn_seconds(renderer.table)
    candidates = [
        (turn_seconds != DEFAULT_TURN_SECONDS, format_turn_timeout(turn_seconds, translate)),
        (not table.options.rated, translate("options-rated-off")),
        (table.locked, translate("lobby-locked")),
    ]
    return " · ".join(label for is_shown, label in candidates if is_shown)


def get_turn_seconds(table: Table) -> int | None:
    """Return the turn timeout to display. A lone host who has added no computer is assumed to expect guests."""
    return table.turn_timeout_seconds if table.computer_seats else table.options.turn_seconds


def format_player_list(names: Sequence[str], translate: Translator) -> str:
    """Return the count and list of `names`, newest first so that a new player sees their own name."""
    visible_names = list(reversed(names))
    while estimate_text_height(", ".join(visible_names)) > _MAX_PLAYER_LIST_HEIGHT:
        visible_names[-2:] = ["…"]
    return f"{translate('lobby-people', people=len(names))}\n{', '.join(visible_names)}".strip()


def _format_seating(renderer: TableRenderer) -> str:
    table, translate = renderer.table, renderer.translate
    if table.waitlist:
        return format_player_list(
            [renderer.format_player_name(player_id) for player_id in table.participant_ids], translate
        )
    lines = [translate("lobby-seats", taken=len(table.seats), seats=renderer.game.seat_range[-1])]
    for seat_index in range(len(table.seats)):
        name = renderer.format_seat_name(seat_index)
        lines.append(
            f"{seat_index + 1}. {translate('seat-host', name=name) if is_host_seat(renderer, seat_index) else name}"
        )
    return "\n".join(lines)


def _format_overflow(renderer: TableRenderer, stage: Lobby) -> str:
    """Return what happens to the players who exceed one table's seats, or "" if there are none."""
    table, translate = renderer.table, renderer.translate
    assert table.host_id is not None
    sizes = compute_table_sizes(renderer.game, len(table.participant_ids))
    if sizes[1:] and not stage.thread_refusal:
        return translate("lobby-will-split", host=renderer.format_player_name(table.host_id), tables=len(sizes))
    if not table.waitlist:
        return ""
    overflow = translate("lobby-overflow", waiting=len(table.waitlist))
    return f"{overflow} {translate(stage.thread_refusal)}" if stage.thread_refusal else overflow


def format_table_duration(renderer: TableRenderer, rules: Any) -> str:
    """Return the estimated duration of a game under `rules`, with the lobby's current seats and turn timeout."""
    game, table = renderer.game, renderer.table
    options = replace(table.options, rules=rules, turn_seconds=get_turn_seconds(table))
    seat_count = max(len(table.seats), game.seat_range[0])
    return format_estimated_duration(game, options, seat_count, renderer.translate, len(table.computer_seats))


def format_estimated_duration(
    game: AnyGame,
    options: TableOptions,
    seat_count: int,
    translate: Translator,
    computer_count: int = 0,
    game_count: int = 1,
) -> str:
    human_turn_seconds = (
        (options.turn_seconds or 0) * _SLOW_TURN_USED_FRACTION if options.is_slow else game.typical_turn_seconds
    )
    round_seconds = computer_count * _COMPUTER_TURN_SECONDS + (seat_count - computer_count) * human_turn_seconds
    minutes = game_count * game.estimate_turn_count(options.rules, seat_count) / seat_count * round_seconds / 60
    if options.is_slow:
        return translate("lobby-days", days=max(1, round(minutes / (24 * 60))))
    return translate("lobby-length", minutes=max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5))


def render_waiting_hand(renderer: TableRenderer) -> Message:
    """Render the private message that becomes a guest's hand at the deal."""
    status_line = renderer.translate("seat-waiting", game=renderer.game_name)
    tip = format_subtext(renderer.translate("seat-rules")) if renderer.presenter.lesson else None
    return build_container_message(build_text(status_line, tip), accent=WAITING_ACCENT)


def is_host_seat(renderer: TableRenderer, seat: int | None) -> bool:
    player = None if seat is None else renderer.view.get_player(seat)
    return player is not None and player.player_id == renderer.table.host_id


def format_turn_timeout(seconds: int | None, translate: Translator) -> str:
    if seconds is None:
        return translate("clock-none")
    if seconds <= 60:
        return translate("clock-seconds", count=seconds)
    if seconds < 3600:
        return translate("clock-minutes", count=seconds // 60)
    return translate("clock-hours", count=seconds // 3600)
