"""Renders the tournament sections of an event's board, and the organiser's messages."""

from collections.abc import Sequence

from cogs.events import tournament as rules
from cogs.events.standings import TournamentProgress
from cogs.events.tournament import Tournament
from sessions.state.table import TableOptions
from sessions.transitions.lobby_split import compute_table_sizes
from storage.events import Event
from storage.player_store import Player
from ui.boards import format_display_names
from ui.components import (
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
from ui.message import Message, build_ping_message, format_countdown
from ui.names import escape_markdown, make_unique_names
from ui.pager import Page
from ui.presenter import AnyPresenter
from ui.rule_option import IdBuilder
from ui.sizes import SMALL_LINE_HEIGHT, pack_button_rows, truncate_to_height
from ui.table.lobby import format_estimated_duration, format_player_list, format_turn_timeout
from ui.table.options import (
    MOMENTS,
    SHOW,
    TABLE_PAGE,
    TURN_TIMEOUT,
    build_rules_controls,
    build_tabs,
    build_timeout_select,
    build_toggle,
    list_pages,
    resolve_page,
)
from ui.translator import Translator

JOIN_VERB, LEAVE_VERB, REMOVE_VERB = "event-join", "event-leave", "event-remove"
OPTIONS_VERB, DEAL_VERB, SCORE_VERB = "event-options", "event-deal", "event-score"
_MAX_MENU_OPTIONS = 25
_MAX_RULES_HEIGHT_PIXELS, _MAX_NAMES_HEIGHT_PIXELS = 7 * SMALL_LINE_HEIGHT, 4 * SMALL_LINE_HEIGHT


def get_board_marker(event: Event) -> str:
    """Return the marker that identifies the board, in the table id field of its `ButtonId`s."""
    return f"e{event.id}"


def render_entry_list(
    event: Event, progress: TournamentProgress, presenter: AnyPresenter, translate: Translator
) -> list[Component]:
    """Render the board's content before the first round."""
    game, tournament, options = presenter.game, progress.tournament, progress.tournament.terms
    entrant_count = len(progress.entered_players)
    seat_count = max(compute_table_sizes(game, entrant_count)[0], 4 if entrant_count < 2 else 2)
    duration_text = format_estimated_duration(game, options, seat_count, translate, game_count=tournament.rounds + 1)
    end_texts = [] if event.ends is None else [translate("event-ends", when=f"<t:{int(event.ends)}:f>")]
    rules_text = format_subtext(presenter.format_rules_summary(options.rules, translate))
    summary = build_text(
        translate("tournament-pitch", game=translate(f"{game.name}-name"), rounds=tournament.rounds),
        truncate_to_height(rules_text, _MAX_RULES_HEIGHT_PIXELS),
        format_subtext(" · ".join([duration_text, format_turn_timeout(options.turn_seconds, translate), *end_texts])),
    )
    names = format_display_names([player.name for player in progress.entered_players], translate)
    next_step = translate("tournament-entries", when=format_countdown(rules.get_entry_deadline(event)))
    return [summary, build_divider(), build_text(format_player_list(names, translate), format_subtext(next_step))]


def format_status(progress: TournamentProgress, translate: Translator) -> str:
    tournament = progress.tournament
    lines = [f"**{format_round_name(tournament, translate)}** · "]
    if tournament.is_between_rounds:
        lines[0] += translate("tournament-round-over")
    elif progress.channels_by_table:
        channel_ids = (progress.channels_by_table.get(group.table_id) for group in tournament.current_groups)
        table_numbers = [str(table_number) for table_number, channel_id in enumerate(channel_ids, 1) if channel_id]
        links = [f"<#{channel_id}>" for channel_id in progress.channels_by_table.values()]
        # A thread link takes a whole line on a phone, so over three tables are listed by number.
        tables_text = ", ".join(links if len(links) <= 3 else table_numbers)
        lines[0] += translate("tournament-playing", tables=tables_text, count=len(links))
    else:
        lines[0] += translate("preview-opening")
    if tournament.is_open_for_entry or tournament.is_between_rounds:
        lines[0] += f" · {translate('lobby-people', people=len(progress.entered_players))}"
    if tournament.waits_until is not None:
        lines.append(format_subtext(translate("tournament-waits", when=format_countdown(tournament.waits_until))))
    return "\n".join(lines)


def build_entry_buttons(event: Event, translate: Translator) -> list[Component]:
    return [
        _build_button(event, translate("button-join"), JOIN_VERB, style=Style.PRIMARY),
        _build_button(event, translate("button-leave"), LEAVE_VERB),
    ]


def build_board_buttons(event: Event, progress: TournamentProgress, translate: Translator) -> list[Component]:
    tournament = progress.tournament
    buttons = [] if tournament.has_reached_final else build_entry_buttons(event, translate)
    if tournament.is_between_rounds:
        buttons.append(_build_deal_button(event, tournament, translate))
    if not tournament.dealt:
        buttons.append(_build_button(event, translate("button-options"), OPTIONS_VERB, f":{SHOW}"))
    if progress.channels_by_table:
        buttons.append(_build_button(event, translate("tournament-score"), SCORE_VERB, ":"))
    if not tournament.has_reached_final:
        buttons.append(_build_button(event, translate("tournament-remove"), REMOVE_VERB, ":0"))
    return buttons


def render_round_over(
    event: Event, progress: TournamentProgress, translate: Translator, *extra_buttons: Component
) -> Message:
    """Render the organiser's notice that the round is over, with the dropped players."""
    mention_ids = [] if progress.organiser_id is None else [progress.organiser_id]
    message_id = "tournament-final-again" if progress.tournament.final_was_void else "tournament-call"
    announcement = translate(message_id, name=escape_markdown(event.name), number=len(progress.tournament.dealt))
    line = " ".join([*(f"<@{user_id}>" for user_id in mention_ids), announcement])
    if dropped_names := [player.name for player in progress.dropped_players]:
        dropped_text = translate("tournament-dropped", names=", ".join(format_display_names(dropped_names, translate)))
        line += "\n" + truncate_to_height(format_subtext(dropped_text), _MAX_NAMES_HEIGHT_PIXELS)
    deal_button = _build_deal_button(event, progress.tournament, translate)
    return build_ping_message(line, mention_ids, deal_button, *extra_buttons, *build_entry_buttons(event, translate))


def build_removal_menu(
    event: Event, tournament: Tournament, players: Sequence[Player], page_index: int, translate: Translator
) -> Message:
    """Render a page of `players`. Option values are `<id>:1` to remove, or `<id>:0` to readmit."""
    players = sorted(players, key=lambda player: (player.name or "").casefold())
    labels = {}
    for player, name in zip(players, make_unique_names([player.name or "" for player in players]), strict=True):
        if player.player_id in tournament.removed:
            labels[f"{player.player_id}:0"] = translate("tournament-readmit", name=name)
        else:
            labels[f"{player.player_id}:1"] = name
    page = Page.from_request(len(players), page_index, _MAX_MENU_OPTIONS)
    menu = build_select(str(ButtonId("", REMOVE_VERB, f"{event.id}:")), dict(page.get_items(list(labels.items()))))
    page_buttons = page.build_buttons(lambda index: ButtonId("", REMOVE_VERB, f"{event.id}:{index}"), translate)
    cancel_button = build_button(translate("button-cancel"), str(ButtonId("", "cancel")))
    question = build_text(translate("tournament-remove-question"))
    return Message([question, menu, *build_rows([*page_buttons, cancel_button])])


def render_score_prompt(event: Event, progress: TournamentProgress, translate: Translator) -> Message:
    table_buttons = [
        _build_button(
            event, translate("tournament-table", number=table_number), SCORE_VERB, f":{group.table_id}", Style.DANGER
        )
        for table_number, group in enumerate(progress.tournament.current_groups, 1)
        if group.table_id in progress.channels_by_table
    ]
    cancel_button = build_button(translate("button-cancel"), str(ButtonId("", "cancel")))
    question = build_text(translate("tournament-score-question"))
    return Message([question, *pack_button_rows([*table_buttons, cancel_button])])


def make_option_id_builder(event: Event) -> IdBuilder:
    return lambda argument: str(ButtonId("", OPTIONS_VERB, f"{event.id}:{argument}"))


def render_options(
    presenter: AnyPresenter, options: TableOptions, page: str, build_id: IdBuilder, translate: Translator
) -> Message:
    page_names = [*list_pages(presenter), TURN_TIMEOUT, *([TABLE_PAGE] if presenter.format_key_moment else [])]
    if (page := resolve_page(page, page_names)) == TURN_TIMEOUT:
        controls = [build_timeout_select(build_id(TURN_TIMEOUT), options.turn_seconds, translate)]
    elif page == TABLE_PAGE:
        controls = [build_toggle(MOMENTS, options.moments, build_id, translate)]
    else:
        controls = build_rules_controls(presenter, options.rules, page, build_id, translate)
    heading = build_text(translate("options-heading", game=translate(f"{presenter.game.name}-name")))
    tab_rows = pack_button_rows(build_tabs(page_names, page, build_id, translate))
    return Message([build_container([heading, *controls, build_divider(), *tab_rows], TABLE_ACCENT)])


def format_round_name(tournament: Tournament, translate: Translator) -> str:
    if tournament.has_reached_final:
        return translate("tournament-final")
    return translate("tournament-round", number=len(tournament.dealt), rounds=tournament.rounds)


def _build_deal_button(event: Event, tournament: Tournament, translate: Translator) -> Component:
    next_round_id = "tournament-next-round" if tournament.is_open_for_entry else "tournament-final"
    label = translate(next_round_id if tournament.dealt else "button-start")
    return _build_button(event, label, DEAL_VERB, f":{len(tournament.dealt) + 1}", Style.SUCCESS)


def _build_button(event: Event, label: str, verb: str, suffix: str = "", style: Style = Style.SECONDARY) -> Component:
    return build_button(label, str(ButtonId(get_board_marker(event), verb, f"{event.id}{suffix}")), style)
