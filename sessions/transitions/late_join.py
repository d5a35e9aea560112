"""Adds a seat to a game in progress, for a spectator whose request the players have accepted."""

from typing import Literal

from sessions.draft import Draft, TableState
from sessions.state.seats import HumanSeat
from sessions.state.stages import SEAT_MOTIONS, InProgress, Note, Playing
from sessions.state.table import Move, Table, exclude_id
from sessions.transitions import deadlines


def get_pending_ids(table: Table) -> list[int]:
    """Return the ids of the players who will be seated at the next deal."""
    return list(table.stage.progress.pending_ids) if isinstance(table.stage, InProgress) else []


def get_confirmed_ids(table_state: TableState) -> list[int]:
    """Return the pending player ids, or none if the game will end before its next deal."""
    return player_ids if (player_ids := get_pending_ids(table_state.table)) and table_state.has_more_hands else []


def get_join_time(table_state: TableState, user_id: int) -> Literal["next-deal", "next-game"] | None:
    """Return when `user_id` gets a seat, or None if they are not on the waitlist."""
    if not table_state.is_waiting(user_id):
        return None
    return "next-deal" if table_state.find_player_id(user_id) in get_confirmed_ids(table_state) else "next-game"


def cancel_seat_request(stage: InProgress) -> None:
    """Close any open vote on a seat request, and allow the applicant to request again."""
    if (vote := stage.vote) is not None and vote.motion in SEAT_MOTIONS:
        stage.progress.applicant_ids = exclude_id(stage.progress.applicant_ids, vote.proposer_id)
        stage.vote = None


def has_asked_or_played(table: Table, player_id: int | None) -> bool:
    seated_ids = [seat.player_id for seat in table.human_seats.values()]
    return player_id in (*table.required_progress.applicant_ids, *seated_ids)


def can_request_seat(table_state: TableState, player_id: int | None) -> bool:
    """Return whether `player_id` may request a seat, and an active player is present to vote."""
    table = table_state.table
    if not isinstance(table.stage, Playing) or player_id in table.kicked_ids or has_asked_or_played(table, player_id):
        return False
    return any(not seat.is_away for seat in table.get_active_seats(table_state.status).values())


def get_new_seat_time(table_state: TableState) -> Literal["now", "next-deal"] | None:
    """Return when a new seat would be added, or None if none can be."""
    table, game = table_state.table, table_state.game
    if not isinstance(table.stage, Playing) or table.locked or table.is_private or game.get_join_timing is None:
        return None
    join_time = game.get_join_timing(table.required_progress.state)
    is_too_late = join_time == "next-deal" and not table_state.has_more_hands
    is_full = len(table.seats) + len(get_pending_ids(table)) >= game.seat_range[-1]
    return None if is_too_late or is_full else join_time


def accept_player(draft: Draft, player_id: int) -> None:
    table = draft.table
    table.waitlist = tuple(dict.fromkeys((*table.waitlist, player_id)))
    table.required_progress.pending_ids += (player_id,)
    if draft.game.get_join_timing is not None and draft.game.get_join_timing(table.required_progress.state) == "now":
        seat_pending_players(draft)


def seat_pending_players(draft: Draft) -> None:
    """Seat the pending players. Any whom the game cannot add stay on the waitlist."""
    table, game, progress = draft.table, draft.game, draft.table.required_progress
    for player_id in get_pending_ids(table):
        if game.join is None or game.get_join_timing is None or game.get_join_timing(progress.state) is None:
            break
        draft.apply_step(Move("join", len(table.seats)), game.join)
        draft.add_note(Note.DEALT_IN, len(table.seats))
        table.seats.append(HumanSeat(player_id, last_turn=draft.status.turn_number, joined_late=True))
        table.waitlist = exclude_id(table.waitlist, player_id)
        # A solo game may have had no deadline.
        if table.deadline is None:
            deadlines.reset_deadline(draft)
    progress.pending_ids = ()
