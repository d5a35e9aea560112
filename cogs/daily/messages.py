"""Renders a daily deal's menu, result, board and shared result."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import msgspec

from cogs.daily.attempt import PLAYER_SEAT, Attempt, format_daily_id
from games.interface import Standing
from storage.dailies import AttemptKey, AttemptRow, DailyEntrant
from storage.results.periods import DAY_SECONDS
from ui.boards import build_board_page
from ui.components import (
    FINISHED_ACCENT,
    TABLE_ACCENT,
    Component,
    Style,
    build_button,
    build_container,
    build_divider,
    build_section,
    build_text,
    format_subtext,
)
from ui.ids import DAILY_MENU, ButtonId
from ui.message import Message, build_text_message, format_countdown
from ui.pager import paginate_text
from ui.sizes import (
    MAX_HEIGHT_PIXELS,
    ROW_HEIGHT,
    SMALL_LINE_HEIGHT,
    estimate_height,
    estimate_text_height,
    pack_button_rows,
)
from ui.table.renderer import TableRenderer
from ui.table.standings import format_seat_results
from ui.translator import Translator

DAILY_VERB = "daily"
BEGIN_ACTION, OPEN_ACTION, BOARD_ACTION, SHARE_ACTION = "", "open", "board", "share"
"""The arguments of a `DAILY_VERB` button. Only `BEGIN_ACTION` can create an attempt."""
_BOARD_PAGE_SIZE = 5


def render_menu(
    rows_by_day_and_game: Mapping[tuple[int, str], AttemptRow | None], today: int, streak: int, translate: Translator
) -> Message:
    """Render the menu. `rows_by_day_and_game` has today's and yesterday's attempts."""
    title, subtitle = f"### {translate('daily-title')}", format_subtext(translate("daily-pitch"))
    components = [build_text(title, subtitle, _format_streak(streak, translate))]
    for (day, game), row in rows_by_day_and_game.items():
        if day == today or row is not None:
            stage = "play" if row is None else "continue" if row.place is None else "result"
            name = translate(f"{game}-name")
            label = f"**{name}**" if day == today else format_subtext(translate("daily-yesterday", game=name))
            style = Style.SUCCESS if day == today and stage != "result" else Style.SECONDARY
            button_id = ButtonId(format_daily_id(day, game), DAILY_VERB, OPEN_ACTION if row else BEGIN_ACTION)
            button = build_button(translate(f"daily-{stage}"), str(button_id), style)
            components.append(build_section(build_text(label), button))
    return Message([build_container(components, TABLE_ACCENT)])


def render_game_entry(key: AttemptKey, today: int, translate: Translator) -> Component:
    """Render the `/games` row of an unfinished attempt."""
    game = translate(f"{key.game}-name")
    label = game if key.day == today else translate("daily-yesterday", game=game)
    button_id = ButtonId(format_daily_id(key.day, key.game), DAILY_VERB, OPEN_ACTION)
    continue_button = build_button(translate("daily-continue"), str(button_id))
    return build_section(build_text(f"**{translate('daily-title')}**", format_subtext(label)), continue_button)


def render_result(renderer: TableRenderer, attempt: Attempt, streak: int, today: int, requested_page: str) -> Message:
    """Render the comparison with par above the score sheet, which is paginated if it does not fit."""
    translate, standing, is_past_day = renderer.translate, attempt.standing, attempt.key.day < today
    assert standing is not None
    next_deal = None if is_past_day else translate("daily-next", when=format_countdown((today + 1) * DAY_SECONDS))
    lines = [
        format_subtext(translate("daily-of-game", game=renderer.game_name)),
        f"### {translate(f'daily-{_compare_with_par(attempt)}')}",
        translate("daily-yours", result=_format_standing(renderer, standing)),
        translate("daily-par", result=_format_standing(renderer, attempt.par)),
        format_subtext(" · ".join(filter(None, [_format_streak(streak, translate), next_deal]))),
    ]
    buttons = [
        *renderer.build_review_buttons(),
        renderer.build_button("daily-board", DAILY_VERB, BOARD_ACTION),
        renderer.build_button("daily-share", DAILY_VERB, SHARE_ACTION, Style.PRIMARY),
        *([renderer.build_button("button-record", "record")] if is_past_day else []),
    ]
    heading, button_rows = [build_text(*lines), build_divider()], pack_button_rows(buttons)
    max_height = MAX_HEIGHT_PIXELS - estimate_height([build_container([*heading, *button_rows])])
    sheet_lines = _format_sheet_lines(renderer)
    if estimate_text_height("\n".join(sheet_lines)) > max_height:
        max_height -= ROW_HEIGHT
    sheet_text, page = paginate_text(sheet_lines, max_height, requested_page)
    page_buttons = page.build_buttons(
        lambda page_index: ButtonId(renderer.table.id, DAILY_VERB, f"{OPEN_ACTION}:{page_index}"), translate
    )
    components = [*heading, build_text(sheet_text), *pack_button_rows(page_buttons), *button_rows]
    return Message([build_container(components, FINISHED_ACCENT)])


def _format_sheet_lines(renderer: TableRenderer) -> list[str]:
    """Return the score sheet without its heading, or the last turn and the places if the game has no sheet."""
    if score_sheet := renderer.format_latest_score_sheet():
        return score_sheet.splitlines()[1:]
    return [*renderer.format_turn_log(2 * SMALL_LINE_HEIGHT).splitlines(), *format_seat_results(renderer)]


def render_board(
    renderer: TableRenderer, attempt: Attempt, entrants: Sequence[DailyEntrant], requested_page: str
) -> Message:
    translate, user_id = renderer.translate, attempt.key.user_id
    board = build_board_page(
        entrants, lambda entrant: (entrant.place, entrant.score), requested_page, _BOARD_PAGE_SIZE, user_id, translate
    )
    lines = board.format_lines(
        lambda entrant: (None, _format_standing(renderer, msgspec.json.decode(entrant.standing, type=Standing)))
    )
    par_text = translate("daily-board-par", result=_format_standing(renderer, attempt.par))
    heading = build_text(f"### {translate('daily-of-game', game=renderer.game_name)}", format_subtext(par_text))
    page_buttons = board.page.build_buttons(
        lambda page_index: ButtonId(renderer.table.id, DAILY_VERB, f"{BOARD_ACTION}:{page_index}"), translate
    )
    back_button = renderer.build_button("options-back", DAILY_VERB, OPEN_ACTION)
    button_rows = pack_button_rows([*page_buttons, back_button])
    return Message([build_container([heading, build_divider(), build_text(*lines), *button_rows], FINISHED_ACCENT)])


def render_shared_result(renderer: TableRenderer, attempt: Attempt, streak: int, today: int) -> Message:
    """Render the public result. It only compares with par, so it reveals nothing about the cards."""
    translate, day = renderer.translate, attempt.key.day
    line = translate(
        "daily-shared",
        name=renderer.context.format_name(PLAYER_SEAT),
        game=renderer.game_name,
        result=_compare_with_par(attempt),
        # A Discord timestamp would shift the date to each reader's time zone.
        date="today" if day == today else datetime.fromtimestamp(day * DAY_SECONDS, UTC).date().isoformat(),
    )
    play_button = build_button(translate("daily-title"), str(ButtonId("", DAILY_MENU)))
    return build_text_message("\n".join(filter(None, [line, _format_streak(streak, translate)])), play_button)


def _format_streak(streak: int, translate: Translator) -> str | None:
    return translate("daily-streak", days=streak) if streak else None


def _compare_with_par(attempt: Attempt) -> str:
    assert attempt.standing is not None
    player_rank, par_rank = ((standing.place, standing.score) for standing in (attempt.standing, attempt.par))
    return "beat" if player_rank < par_rank else "matched" if player_rank == par_rank else "missed"


def _format_standing(renderer: TableRenderer, standing: Standing) -> str:
    details = renderer.presenter.format_standing(standing, renderer.table.options.rules, renderer.translate)
    return f"{renderer.translate('daily-place', place=standing.place)} · {details}"
