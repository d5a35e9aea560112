"""Loads an event's standings for its board, podium and CSV file."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from cogs.events import tournament as rules
from cogs.events.tournament import Tournament
from games.interface import AnyGame
from storage import events, player_store
from storage.bans import BanStore
from storage.database import Database
from storage.events import Event, EventEntrant
from storage.player_store import Player
from ui.boards import Board, build_board_page
from ui.translator import Translator


class TournamentProgress(NamedTuple):
    tournament: Tournament
    entered_players: list[Player]
    """The entered players, except those since banned or erased."""
    dropped_players: list[Player]
    """The current round's players who are no longer entered but may enter again."""
    channels_by_table: dict[str, int]
    """The channel id of each unfinished table, by table id."""
    organiser_id: int | None


class Standings(NamedTuple):
    event: Event
    entrants: list[EventEntrant]
    struck_count: int = 0
    progress: TournamentProgress | None = None
    """None unless the event is a tournament."""


class StandingsReader:
    def __init__(self, database: Database, bans: BanStore, games: Mapping[str, AnyGame]) -> None:
        self._database = database
        self._bans = bans
        self._games = games

    def decode_tournament(self, event: Event) -> Tournament | None:
        if event.tournament is None or event.game is None:
            return None
        return Tournament.decode(self._games[event.game], event.tournament)

    def can_play(self, event: Event, player: Player) -> bool:
        return player.user_id is not None and not self._bans.is_banned(event.guild_id, player.user_id)

    async def load_standings(self, event: Event) -> Standings:
        database = self._database
        if (tournament := self.decode_tournament(event)) is None:
            entrants = await events.load_entrants(database, event.id)
            return Standings(event, entrants, await events.count_struck_games(database, event))
        referenced_ids = {*tournament.seated_player_ids, *tournament.entered, event.creator or 0}
        players_by_id = await player_store.load_players(database, referenced_ids)
        groups = tournament.current_groups
        channels_by_table = await events.load_unfinished_channels(database, [group.table_id for group in groups])
        finishes = await events.load_finishes(database, tournament.table_ids, event.ends or math.inf)
        withdrawn_ids = {player_id for group in groups for player_id in group.players}.difference(tournament.entered)
        entered_players, dropped_players = (
            [players_by_id[player_id] for player_id in player_ids if self.can_play(event, players_by_id[player_id])]
            for player_ids in (tournament.entered, sorted(withdrawn_ids))
        )
        dropped_players = [player for player in dropped_players if tournament.is_eligible(player.player_id)]
        ranked_players = {
            player_id: players_by_id[player_id]
            for player_id in (*tournament.seated_player_ids, *(player.player_id for player in entered_players))
        }
        organiser_id = None if event.creator is None else players_by_id[event.creator].user_id
        return Standings(
            event,
            rules.compute_entrants(tournament, finishes, ranked_players),
            len({finish.table_id for finish in finishes if finish.struck}),
            TournamentProgress(tournament, entered_players, dropped_players, channels_by_table, organiser_id),
        )


def rank_entrants(
    standings: Standings, translate: Translator, page_size: int, page_index: int = 0, viewer_id: int | None = None
) -> Board[EventEntrant]:
    """Return one page of the ranking that the board, the podium and the CSV file share.

    A finalist who played keeps `final_place`, so a place above it that was forfeited stays vacant.
    """
    final_places = [entrant.final_place for entrant in standings.entrants if entrant.final_place and entrant.has_played]
    vacancy_count = max(0, max(final_places, default=0) - len(final_places))
    board = build_board_page(standings.entrants, rules.get_rank_key, page_index, page_size, viewer_id, translate)
    rows = [
        row._replace(
            place=(row.entrant.has_played and row.entrant.final_place) or row.place + vacancy_count,
            is_medal_eligible=row.entrant.has_played,
        )
        for row in board.rows
    ]
    return board._replace(rows=rows)
