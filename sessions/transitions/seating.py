"""Seat transitions that apply at any stage."""

from sessions.draft import Draft
from sessions.state.seats import Departure
from sessions.state.stages import Closed, CloseReason, InProgress, Lobby
from sessions.state.table import exclude_id
from sessions.transitions import gameplay, lobby, votes


def leave_table(draft: Draft, user_id: int) -> None:
    table = draft.table
    if not isinstance(table.stage, InProgress):
        lobby.leave_lobby(draft, user_id)
    elif (player_id := draft.find_player_id(user_id)) in table.waitlist:
        table.waitlist = exclude_id(table.waitlist, player_id)
        table.required_progress.pending_ids = exclude_id(table.required_progress.pending_ids, player_id)
    else:
        gameplay.remove_player(draft, draft.require_seat(user_id), Departure.LEFT)


def remove_user(draft: Draft, user_id: int, departure: Departure) -> None:
    """Remove `user_id`'s seat, waitlist entry or seat request."""
    votes.withdraw_seat_request(draft, user_id)
    table, player_id, seat = draft.table, draft.find_player_id(user_id), draft.find_seat(user_id)
    if table.has_ended or player_id is None or player_id not in (*table.participant_ids, table.host_id):
        return
    if isinstance(table.stage, InProgress) and seat is not None:
        gameplay.remove_player(draft, seat, departure)
    else:
        leave_table(draft, user_id)


def remove_banned_user(draft: Draft, user_id: int) -> None:
    """Remove `user_id`. If that empties a lobby, close it as `CLEARED` to delete its messages."""
    was_lobby = isinstance(draft.table.stage, Lobby)
    remove_user(draft, user_id, Departure.KICKED)
    if was_lobby and isinstance(draft.table.stage, Closed):
        draft.table.stage.reason = CloseReason.CLEARED


def set_arrangement(draft: Draft, user_id: int, arrangement: str) -> None:
    draft.table.occupied_seats[draft.require_seat(user_id)].arrangement = arrangement
    gameplay.mark_present(draft, user_id)
