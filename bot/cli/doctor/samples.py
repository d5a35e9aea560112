"""Builds the largest message of each kind, from an in-memory game with placeholder names."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

import msgspec
from msgspec.structs import replace

from bot import get_version
from bot.client import list_card_faces
from cogs.daily import messages as daily
from cogs.events import messages as event_messages
from cogs.events.standings import Standings, TournamentProgress
from cogs.events.tournament import MAX_ROUNDS, Tournament
from cogs.help import render_about, render_help
from cogs.results import history_messages
from cogs.results.leaderboard import PAGE_SIZE, BoardSection, render_leaderboard
from cogs.results.review import compute_review, render_record, render_review
from cogs.results.stats import Profile, render_stats
from cogs.settings import panels
from cogs.tables import game_list
from cogs.tables.rules import render_rules
from sessions.draft import Draft
from sessions.session import TableSession
from sessions.state.seats import HumanSeat, Seat
from sessions.state.stages import Lobby, Paused, PauseReason, SeatingGroup, Vote
from sessions.state.table import Move, Table, TableChannel, TableOptions
from sessions.transitions import game_end, gameplay
from sessions.transitions.lobby import MAX_PARTICIPANTS
from storage import events
from storage.player_store import Player
from storage.results import history, leaderboard, stats
from storage.settings import UserPreferences
from ui.boards import build_board_page
from ui.components import (
    MAX_COMPONENTS,
    MAX_TEXT_LENGTH,
    Component,
    build_button,
    build_container,
    build_rows,
    build_text,
    count_components,
)
from ui.context import RenderContext
from ui.ids import ButtonId
from ui.message import Message
from ui.pager import Page
from ui.presenter import AnyPresenter
from ui.table import details, notices, options
from ui.table.hand import HandRequest, render_hand
from ui.table.public import render_score_sheet, render_table
from ui.table.renderer import RendererFactory
from ui.table.thread_preview import render_thread_preview
from ui.tips import TipHistory
from ui.translator import LANGUAGES, Translator

TABLE_ID = "doctor"
_MAX_STEPS = 160


def build_samples(renderers: RendererFactory, bot_id: int, now: float) -> dict[str, Message]:
    """Return each message by name, in the language that makes it largest. Only `bot_id` is mentioned."""
    largest: dict[str, Message] = {}
    for translate in map(Translator, LANGUAGES):
        game_samples = (
            (f"{game} {kind}", message)
            for game, presenter in renderers.presenters.items()
            for kind, message in _iter_game_samples(renderers, presenter, translate, bot_id, now)
        )
        for name, message in chain(game_samples, _iter_other_samples(renderers, translate, now)):
            if message is not None:
                largest[name] = max(message, largest.get(name, message), key=_measure_message)
    return largest


def _build_max_size_message(renderers: RendererFactory) -> Message:
    """Return a message at `MAX_COMPONENTS` and `MAX_TEXT_LENGTH`, which a simulated game rarely reaches."""
    emojis, faces = renderers.emojis, cycle(list_card_faces())
    cards: list[Component] = []
    while count_components([build_container([build_text("W"), *build_rows(cards)])]) < MAX_COMPONENTS:
        custom_id = str(ButtonId(TABLE_ID, "card", str(len(cards))))
        cards.append(build_button("W", custom_id, emoji=emojis.get_button_emoji(next(faces))))
    return Message([build_container([build_text("W" * (MAX_TEXT_LENGTH - len(cards))), *build_rows(cards)])])


def _measure_message(message: Message) -> tuple[int, int]:
    return count_components(message.components), len(msgspec.json.encode(message.components))


def _format_name(index: int) -> str:
    return f"{'W' * 14}{index:02}"


def _iter_game_samples(
    renderers: RendererFactory, presenter: AnyPresenter, translate: Translator, bot_id: int, now: float
) -> Iterator[tuple[str, Message | None]]:
    game, random = presenter.game, Random(0)
    rules = list(game.presets.values())[-1]
    seats: list[Seat] = [HumanSeat(player_id) for player_id in range(game.seat_range[-1])]
    table_options = TableOptions(rules, hints=True)
    table = Table(TABLE_ID, game.name, TableChannel(0, 0), translate.language, table_options, seats, Lobby(now), now)
    players = {player_id: Player(player_id, bot_id, _format_name(player_id)) for player_id in range(MAX_PARTICIPANTS)}
    session = TableSession(game, table, bytes(32), players)
    yield "lobby", render_table(renderers.create_public(session))
    full_lobby = replace(table, waitlist=tuple(range(len(seats), MAX_PARTICIPANTS)))
    yield "lobby", render_table(renderers.create_public(TableSession(game, full_lobby, session.seed, session.players)))
    yield "options", render_hand(renderers.create_for_seat(session, 0, translate))
    for page in options.list_pages(presenter):
        hand_request = HandRequest(options.SCREEN_PREFIX + page)
        yield "options", render_hand(renderers.create_for_seat(session, 0, translate), hand_request)
    context = RenderContext(translate, (), emojis=renderers.emojis)
    yield "rules", render_rules(presenter, rules, translate("rules-of-this-table"), context)
    draft = Draft(session, now)
    gameplay.start_game(draft)
    while draft.table.is_live and draft.table.required_progress.step_count < _MAX_STEPS:
        session.table, seat = draft.table.copy(), draft.status.current_seat
        if seat is None:
            gameplay.deal_hand(draft)
            continue
        seat_renderer = renderers.create_for_seat(session, seat, translate)
        public_renderer = renderers.create_public(session)
        yield "hand", render_hand(seat_renderer, select_tip=TipHistory().select_tip)
        yield "details", render_hand(seat_renderer, HandRequest(details.POSITION))
        yield "table as text", render_table(public_renderer)
        yield "table with its picture", render_table(public_renderer, with_picture=True)
        gameplay.apply_action(draft, seat, game.computers["normal"](draft.get_game_view(seat), random))
    entries = [game_list.render_game_entry(seat_renderer, offer_resume=False)] * game_list.PAGE_SIZE
    yield "/games", game_list.render_game_list(entries, Page(0, 3, len(entries)), translate, only_paused=False)
    yield "thread's preview", render_thread_preview(public_renderer)
    yield "ping", notices.render_turn_ping(public_renderer, bot_id, now)
    yield "mention of everyone", notices.render_seats_ping(public_renderer)
    vote = Vote(1, "score", None, public_renderer.table.participant_ids[0], now, yes_votes=(0,))
    yield "ballot", notices.render_ballot(public_renderer, vote)
    session.table.stage = Paused(session.table.required_progress, None, PauseReason.VOTED, now)
    yield "pause", render_table(renderers.create_public(session))
    game_end.score_game(draft)
    session.table = draft.table
    yield "score sheet", render_score_sheet(renderers.create_public(session), 1)
    yield "standings", render_table(renderers.create_public(session))
    if game.compute_regret is not None:
        moves = [msgspec.json.decode(msgspec.json.encode(move), type=Move) for _, move in draft.moves]
        review = compute_review(session, moves, 0)
        yield "review", render_review(renderers.create_for_seat(session, 0, translate), review, 0)
    yield "record", render_record(renderers.create_public(session), b"{}")


def _iter_other_samples(renderers: RendererFactory, translate: Translator, now: float) -> Iterator[tuple[str, Message]]:
    games = list(renderers.presenters)
    entrants = [
        leaderboard.LeaderboardEntrant(0, _format_name(row), 999, 9999, 9999, 1000, 1) for row in range(3 * PAGE_SIZE)
    ]
    page, short_page = (build_board_page(entrants, lambda _: (), 0, size, None, translate) for size in (PAGE_SIZE, 3))
    sections = [BoardSection(leaderboard.LeaderboardKey(0, game, "week", True), page, short_page) for game in games]
    yield "/leaderboard", render_leaderboard(sections[:1], translate)
    win_record = stats.WinRecord(9999, 999, 9, 99)
    player_stats = [
        stats.PlayerStats(game, win_record, win_record, [1000, 1040, 1010], stats.HeadToHead(9, 9, 9), {}, {})
        for game in games
    ]
    profile = Profile(_format_name(0), _format_name(1), player_stats, frozenset(games))
    yield "/stats", render_stats(profile, renderers.presenters, translate, with_image=True)
    finishers = [history.Finisher(seat + 1, _format_name(seat), None, True, False) for seat in range(6)]
    finished_games = [
        history.FinishedGame(f"{TABLE_ID}{index}", games[0], now, True, finishers, True, True)
        for index in range(history_messages.PAGE_SIZE)
    ]
    history_page = Page(1, 3, len(finished_games))
    yield "/history", history_messages.render_game_list(finished_games, history_page, games, translate)
    event = events.Event(0, 0, 0, translate.language, "W" * 40, games[0], now, now)
    event_entrants = [
        events.EventEntrant(row, 0, _format_name(row), 99 - row, 9, 9) for row in range(3 * event_messages.PAGE_SIZE)
    ]
    standings, presenters = Standings(event, event_entrants), renderers.presenters
    all_events = [event, event._replace(id=1)]
    yield "event's board", event_messages.render_private_board(standings, all_events, presenters, 0, 0, now, translate)
    tournament_standings = _build_tournament_standings(renderers, event, event_entrants)
    yield "tournament's board", event_messages.render_public_board(tournament_standings, presenters, now - 1, translate)
    yield "event's podium", event_messages.render_podium(standings, translate)
    yield "/settings", panels.render_user_panel(UserPreferences(), translate, can_manage_guild=True)
    yield "/settings channels", panels.render_guild_panel("channels", [], None, None, [], translate)
    yield "/daily", daily.render_menu({(0, game): None for game in games}, 0, 999, translate)
    yield "/about", render_about(get_version(), None, translate)
    yield "the fullest hand", _build_max_size_message(renderers)
    yield "/help", render_help(renderers.presenters, None, translate)


def _build_tournament_standings(
    renderers: RendererFactory, event: events.Event, event_entrants: list[events.EventEntrant]
) -> Standings:
    """Return a tournament in the middle of its first round."""
    rules = next(iter(renderers.presenters[event.game or ""].game.presets.values()))
    tournament = Tournament(MAX_ROUNDS, TableOptions(rules), dealt=((SeatingGroup(TABLE_ID, ()),),), seated=1)
    return Standings(event, event_entrants, 1, TournamentProgress(tournament, [], [], {TABLE_ID: 0}, None))
