"""The handlers of a tournament's entry and organiser buttons."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from discord.ext import commands

from cogs.events import tournament as rules
from cogs.events import tournament_messages as messages
from cogs.events.permissions import load_guild_event, require_manageable_events
from cogs.events.rounds import RoundManager
from cogs.events.seating import seat_next_round
from cogs.events.standings import StandingsReader, TournamentProgress
from cogs.events.tournament import Tournament
from cogs.middleware import Access, InteractionMiddleware
from cogs.router import on_button
from cogs.rules_editor import RulesEdit, RulesEditor
from cogs.threads import ThreadManager
from messaging.request import Request
from sessions.committer import TableCommitter
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.limits import UsageLimits
from sessions.repository import TableRepository
from sessions.state.stages import InProgress, Playing
from sessions.transitions import game_end
from storage import player_store
from storage.database import Database
from storage.events import Event
from ui.boards import format_display_names
from ui.ids import NUMBER_PATTERN, ButtonId
from ui.message import build_text_message
from ui.presenter import AnyPresenter
from ui.table.options import MOMENTS, TABLE_PAGE, TIMEOUT_BY_VALUE, TOGGLE_VALUES, TURN_TIMEOUT

_NO_SHOW_SECONDS = 5 * 60


@dataclass(eq=False, kw_only=True)
class TournamentCog(commands.Cog):
    middleware: InteractionMiddleware
    database: Database
    reader: StandingsReader
    rounds: RoundManager
    tables: TableRepository
    committer: TableCommitter
    threads: ThreadManager
    limits: UsageLimits
    presenters: Mapping[str, AnyPresenter]
    random: Random

    @on_button(messages.JOIN_VERB)
    async def handle_join(self, request: Request, button: ButtonId) -> None:
        await load_guild_event(self.database, request, button.int_argument)
        async with (
            self.middleware.lock_player(request) as player,
            self.rounds.edit_tournament(button.int_argument, player) as (event, tournament),
        ):
            if player.player_id in tournament.removed:
                raise RefusedError("refused-removed-from-tournament")
            if not tournament.is_eligible(player.player_id):
                raise RefusedError("refused-entries-closed")
            if player.player_id not in tournament.entered:
                progress = await self._load_progress(event)
                self._require_entrant_capacity(request, event, len(progress.entered_players) + 1)
                tournament.entered += (player.player_id,)
            if not tournament.is_between_rounds and player.player_id not in tournament.rejoined:
                tournament.rejoined += (player.player_id,)
        await request.respond_with_text("done-entered-late" if tournament.dealt else "done-entered")

    @on_button(messages.LEAVE_VERB, access=Access.ANYONE)
    async def handle_leave(self, request: Request, button: ButtonId) -> None:
        await load_guild_event(self.database, request, button.int_argument)
        player = await player_store.resolve_player(
            self.database, request.guild_id, request.user_id, request.display_name
        )
        async with self.rounds.edit_tournament(button.int_argument) as (event, tournament):
            if player.player_id not in tournament.entered:
                raise RefusedError("refused-not-entered")
            tournament.withdraw_players([player.player_id])
        join_button, _ = messages.build_entry_buttons(event, request.translate)
        undo_buttons = [join_button] if tournament.is_eligible(player.player_id) else []
        await request.respond_privately(build_text_message(request.translate("done-withdrawn"), *undo_buttons))

    @on_button(messages.REMOVE_VERB)
    async def handle_remove_entrant(self, request: Request, button: ButtonId) -> None:
        """Apply the selected option of the removal menu, or show the menu if none is selected."""
        event_id, page_index = button.parse_argument(NUMBER_PATTERN, "[0-9]{0,9}")
        progress = await self._load_progress(event := await self._load_manageable_event(request, int(event_id)))
        removed_players = await player_store.load_players(self.database, progress.tournament.removed)
        candidates = [
            *progress.entered_players,
            *(player for player in removed_players.values() if self.reader.can_play(event, player)),
        ]
        if not candidates:
            raise RefusedError("refused-no-entrants")
        if request.selected_value is None:
            menu = messages.build_removal_menu(
                event, progress.tournament, candidates, int(page_index or 0), request.translate
            )
            await request.respond_privately(menu)
            return
        selection = button._replace(argument=request.selected_value)
        player_id, should_remove = map(int, selection.parse_argument("[0-9]{1,19}", "[01]"))
        async with self.rounds.edit_tournament(event.id) as (_, tournament):
            if player_id not in {*tournament.entered, *tournament.removed, *tournament.seated_player_ids}:
                raise RefusedError("refused-no-such-entrant")
            tournament.removed = tuple(other_id for other_id in tournament.removed if other_id != player_id)
            if should_remove:
                tournament.removed += (player_id,)
                tournament.withdraw_players([player_id])
        players_by_id = await player_store.load_players(self.database, [player_id])
        [name] = format_display_names([players_by_id[player_id].name], request.translate)
        message_id = "done-entrant-removed" if should_remove else "done-entrant-readmitted"
        await request.respond_with_text(message_id, name=name)

    @on_button(messages.OPTIONS_VERB)
    async def handle_options(self, request: Request, button: ButtonId) -> None:
        event_id, argument = button.parse_argument(NUMBER_PATTERN, ".*")
        event = await self._load_manageable_event(request, int(event_id))
        tournament = _require_not_started((await self._load_progress(event)).tournament)
        presenter, build_id = self.presenters[event.game or ""], messages.make_option_id_builder(event)

        async def save_edit(edit: RulesEdit) -> None:
            nonlocal tournament
            async with self.rounds.edit_tournament(event.id) as (_, tournament):
                options = _require_not_started(tournament).terms
                options.rules = edit(options.rules)

        async def show_page(page: str) -> None:
            message = messages.render_options(presenter, tournament.terms, page, build_id, request.translate)
            await request.respond_privately(message)

        if argument == TURN_TIMEOUT and (value := request.selected_value or "") in TIMEOUT_BY_VALUE:
            async with self.rounds.edit_tournament(event.id) as (_, tournament):
                _require_not_started(tournament).terms.turn_seconds = TIMEOUT_BY_VALUE[value]
            await show_page(TURN_TIMEOUT)
        elif argument == MOMENTS and (value := request.selected_value or "") in TOGGLE_VALUES:
            async with self.rounds.edit_tournament(event.id) as (_, tournament):
                _require_not_started(tournament).terms.moments = TOGGLE_VALUES[value]
            await show_page(TABLE_PAGE)
        else:
            editor = RulesEditor(request, presenter, tournament.terms.rules, build_id, save_edit, show_page)
            await editor.handle_argument(argument)

    @on_button(messages.DEAL_VERB)
    async def handle_deal(self, request: Request, button: ButtonId) -> None:
        """Deal the round whose number is in `button`, so that a repeated tap cannot deal another."""
        event_id, round_number = map(int, button.parse_argument(NUMBER_PATTERN, NUMBER_PATTERN))
        await self._load_manageable_event(request, event_id)
        self.middleware.require_allowed_channel(request)
        async with self.rounds.edit_tournament(event_id) as (event, tournament):
            if round_number != len(tournament.dealt) + 1 or not tournament.is_between_rounds:
                raise RefusedError("refused-round-dealt")
            standings = await self.reader.load_standings(event)
            assert standings.progress is not None
            entered_ids = [player.player_id for player in standings.progress.entered_players]
            player_ids = list(filter(tournament.is_eligible, entered_ids))
            if len(player_ids) < rules.MIN_ENTRANTS:
                raise RefusedError("refused-too-few-entrants")
            game = self.tables.games[event.game or ""]
            groups = seat_next_round(game, tournament, player_ids, standings.entrants, self.random)
            await self._require_table_capacity(request, event, len(groups), len(tournament.threads))
            tournament.dealt += (groups,)
        self.rounds.schedule_advance(event_id)
        await request.responder.acknowledge()

    @on_button(messages.SCORE_VERB)
    async def handle_score(self, request: Request, button: ButtonId) -> None:
        """Score the table whose id is in `button`, or prompt for one if there is no id."""
        event_id, table_id = button.parse_argument(NUMBER_PATTERN, "[0-9a-f]*")
        progress = await self._load_progress(event := await self._load_manageable_event(request, int(event_id)))
        if not progress.channels_by_table or (table_id and table_id not in progress.channels_by_table):
            raise RefusedError("refused-table-finished")
        if not table_id:
            await request.respond_privately(messages.render_score_prompt(event, progress, request.translate))
            return
        session = await self.tables.get_session(table_id)
        # An organiser could otherwise end their own game while leading.
        if session.has_played(request.user_id):
            raise RefusedError("refused-own-table")
        await self.committer.apply_change(session, _score_table)
        await request.respond_with_text("done-table-scored")

    async def _load_manageable_event(self, request: Request, event_id: int) -> Event:
        event = await load_guild_event(self.database, request, event_id)
        await require_manageable_events(self.database, request, [event])
        return event

    async def _load_progress(self, event: Event) -> TournamentProgress:
        if (progress := (await self.reader.load_standings(event)).progress) is None:
            raise RefusedError("refused-malformed")
        return progress

    def _require_entrant_capacity(self, request: Request, event: Event, entrant_count: int) -> None:
        if entrant_count > rules.MAX_ENTRANTS:
            raise RefusedError("refused-tournament-full", most=rules.MAX_ENTRANTS)
        max_seats = self.tables.games[event.game or ""].seat_range[-1]
        if entrant_count > max_seats and (reason := self.threads.find_blocker(event.channel_id)):
            raise RefusedError("refused-one-table-only", most=max_seats, why=request.translate(reason))

    async def _require_table_capacity(
        self, request: Request, event: Event, table_count: int, thread_count: int
    ) -> None:
        """Raise `RefusedError` if `table_count` tables could not be created."""
        with self.limits.reserve_guild_slot(event.guild_id, extra_count=table_count - 1):
            if table_count <= thread_count or (reason := self.threads.find_blocker(event.channel_id)) is None:
                return
        reason_text = request.translate(reason)
        if table_count > 1:
            raise RefusedError("refused-needs-threads", tables=table_count, why=reason_text)
        occupant = await self.tables.find_in_channel(event.guild_id, event.channel_id)
        if occupant and occupant.table.is_live:
            raise RefusedError("refused-busy-no-thread", why=reason_text)


def _require_not_started(tournament: Tournament) -> Tournament:
    if tournament.dealt:
        raise RefusedError("refused-tournament-started")
    return tournament


def _score_table(draft: Draft) -> None:
    """Score the game. A current player who has never moved misses the turn after `_NO_SHOW_SECONDS`."""
    stage, current_seat = draft.table.stage, draft.status.current_seat
    if isinstance(stage, Playing) and current_seat is not None and draft.now - stage.moved_at >= _NO_SHOW_SECONDS:
        seat = draft.table.occupied_seats.get(current_seat)
        if seat is not None and not seat.attendance.has_moved:
            seat.attendance.stand_in_turns += 1
    if isinstance(stage, InProgress):
        game_end.score_game(draft)
