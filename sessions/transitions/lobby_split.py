"""Splits an oversized lobby into several tables, and tracks a series of rematches."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from games.interface import AnyGame
from sessions.draft import Actor, Draft, TableState
from sessions.state.seats import ComputerSeat, HumanSeat
from sessions.state.stages import CloseReason, Lobby, SeatingGroup
from sessions.state.table import Series, Table, generate_table_id
from sessions.transitions import game_end, gameplay, lobby


def compute_table_sizes(game: AnyGame, player_count: int) -> list[int]:
    table_count = max(1, ceil(player_count / game.seat_range[-1]))
    return [player_count // table_count + (index < player_count % table_count) for index in range(table_count)]


def assign_groups(draft: Draft, actor: Actor, points_by_player: Mapping[int, int]) -> None:
    """Assign the participants to seating groups by descending points, and then by join order."""
    stage = lobby.require_host(draft, actor)
    ranked_ids = sorted(draft.table.participant_ids, key=lambda player_id: -points_by_player.get(player_id, 0))
    for size in compute_table_sizes(draft.game, len(ranked_ids)):
        stage.groups += (SeatingGroup(generate_table_id(), tuple(ranked_ids[:size])),)
        del ranked_ids[:size]


def get_remaining_ids(table: Table, group: SeatingGroup) -> list[int]:
    return [] if table.has_ended else [player_id for player_id in group.players if player_id in table.participant_ids]


def set_thread_retry_time(draft: Draft, retry_at: float) -> None:
    if isinstance(draft.table.stage, Lobby):
        draft.table.stage.thread_retry_at = retry_at


def finish_split(draft: Draft, unseated_groups: Sequence[SeatingGroup]) -> None:
    """Close a split lobby, or else start the first of `unseated_groups` here and waitlist the rest."""
    remaining_groups = [ids for group in unseated_groups if (ids := get_remaining_ids(draft.table, group))]
    if not remaining_groups:
        game_end.close_table(draft, CloseReason.SPLIT)
        return
    draft.require_lobby()
    draft.table.seats = [HumanSeat(player_id) for player_id in remaining_groups[0]]
    draft.table.waitlist = tuple(player_id for player_ids in remaining_groups[1:] for player_id in player_ids)
    start_group_game(draft)


def start_group_game(draft: Draft) -> None:
    """Start a group's game, adding computers to reach the minimum seat count."""
    table = draft.table
    table.seats += [ComputerSeat(table.options.level)] * (draft.game.seat_range[0] - len(table.seats))
    gameplay.start_game(draft)


def advance_series(table: Table) -> Series:
    wins = Counter(table.series.wins_by_player if table.series else {})
    game_count = table.series.game_count if table.series else 0
    seats = () if table.result is None else table.result.seats
    # In an unrated series, every game counts.
    counted_seats = [
        seat for seat in seats if seat.player_id is not None and (seat.is_counted or not table.options.rated)
    ]
    wins.update(seat.player_id for seat in counted_seats if seat.has_won and seat.player_id is not None)
    return Series(table.id, game_count + bool(counted_seats), dict(wins.most_common()), table.waitlist)


def sync_rematch_lobby(draft: Draft, previous: TableState, invited_ids: Sequence[int]) -> None:
    """Update the series and invitations of a rematch lobby that opened before `previous` ended."""
    if isinstance(stage := draft.table.stage, Lobby):
        draft.table.series, draft.players = advance_series(previous.table), {**previous.players, **draft.players}
        stage.invited_ids = tuple(dict.fromkeys((*stage.invited_ids, *invited_ids)))
