"""Fills the demo's leaderboards and history with games that computers play under sample names."""

from functools import partial
from random import Random

from msgspec.structs import replace

from cogs.services import Services
from games.interface import AnyGame
from games.phase10.phases import STANDARD_PHASES
from messaging.transport import get_time
from sessions.committer import TableCommitter
from sessions.draft import Draft
from sessions.session import TableSession
from sessions.state.seats import STAND_IN_LEVEL, HumanSeat
from sessions.state.stages import Lobby
from sessions.state.table import Table, TableChannel, TableOptions, generate_table_id
from sessions.transitions import gameplay
from sessions.transitions.scheduled_actions import DelayConfig
from storage.player_store import Player

SAMPLE_NAMES = ("Sample A", "Sample B", "Sample C", "Sample D")
_SEAT_COUNT = 3
# The games are played while the demo starts, so they must be short.
_SHORT_RULES_BY_GAME: dict[str, dict[str, object]] = {
    "phase10": {"phases": STANDARD_PHASES[:1]},
    "uno": {"ending": "first-out"},
}


async def record_sample_games(services: Services, channel: TableChannel, players: list[Player]) -> None:
    """Play and store one game of each kind for each rotation of `players`."""
    # This committer has no listeners, so no message is posted and no timer is set.
    committer = TableCommitter(services.database, DelayConfig(0), services.outages, services.tables.shards, get_time)
    random = Random(1)
    for rotation in range(len(players)):
        seated_players = (players[rotation:] + players[:rotation])[:_SEAT_COUNT]
        for game in services.tables.games.values():
            table = _build_lobby(game, channel, seated_players)
            players_by_id = {player.player_id: player for player in seated_players}
            session = TableSession(game, table, random.randbytes(32), players_by_id)
            await committer.create_table(session, seated_players, gameplay.start_game)
            await committer.apply_change(session, partial(_play_to_end, random=random))


def _build_lobby(game: AnyGame, channel: TableChannel, players: list[Player]) -> Table:
    rules = replace(next(iter(game.presets.values())), **_SHORT_RULES_BY_GAME.get(game.name, {}))
    now = get_time()
    table = Table(generate_table_id(), game.name, channel, "en", TableOptions(rules), [], Lobby(now), now)
    table.seats += [HumanSeat(player.player_id) for player in players]
    return table


def _play_to_end(draft: Draft, random: Random) -> None:
    choose_action = draft.game.computers[STAND_IN_LEVEL]
    while draft.table.is_live:
        if (seat := draft.status.current_seat) is None:
            gameplay.deal_hand(draft)
        else:
            draft.table.occupied_seats[seat].attendance.has_moved = True
            gameplay.apply_action(draft, seat, choose_action(draft.get_game_view(seat), random))
