"""Transitions that apply game steps, and update the turn deadline and attendance."""

from collections.abc import Callable, Sequence
from typing import Any

from games.interface import Status
from sessions.draft import Draft
from sessions.errors import RefusedError
from sessions.state.seats import ComputerSeat, Departure, HumanSeat, Takeover
from sessions.state.stages import GameProgress, InProgress, Note, Paused, Playing
from sessions.state.table import Move, exclude_id
from sessions.transitions import deadlines, game_end, late_join


def start_game(draft: Draft, *, one_hand: bool = False) -> None:
    table, game = draft.table, draft.game
    table.stage = Playing(GameProgress(None, game.revision, draft.now, is_last_hand=one_hand), None, draft.now)
    draft.apply_step(Move("start"), lambda _, rng: game.start(table.options.rules, len(table.seats), rng))
    deadlines.reset_deadline(draft)


def deal_hand(draft: Draft) -> None:
    draft.table.required_progress.log = ()
    late_join.seat_pending_players(draft)
    draft.apply_step(Move("deal"), draft.game.deal)
    deadlines.reset_deadline(draft)


def play_move(draft: Draft, user_id: int, decision_id: int | None, get_actions: Callable[[Any], Sequence[Any]]) -> None:
    """Apply `user_id`'s move. `get_actions` maps their game view to the button's actions."""
    seat = draft.require_seat(user_id)
    draft.require_playing()
    if decision_id is not None and decision_id != draft.get_decision_id(seat):
        raise RefusedError(get_stale_refusal(draft.status, seat))
    actions = get_actions(draft.get_game_view(seat))
    if not actions:
        raise RefusedError("refused-malformed")
    mark_present(draft, user_id)
    draft.table.occupied_seats[seat].attendance.has_moved = True
    for action in actions:
        apply_action(draft, seat, action)


def request_hint(draft: Draft, user_id: int) -> None:
    draft.require_seat(user_id)
    draft.require_playing()
    mark_present(draft, user_id)


def get_stale_refusal(status: Status, seat: int) -> str:
    return "refused-stale" if status.current_seat == seat else "refused-stale-off-turn"


def apply_action(draft: Draft, seat: int, action: Any) -> None:
    before, decision_id = draft.status, draft.get_decision_id(seat)
    draft.apply_step(Move("act", seat, action), lambda state, rng: draft.game.apply(state, seat, action, rng))
    if before.current_seat == seat and decision_id != draft.get_decision_id(seat):
        deadlines.extend_after_action(draft)
    _update_after_step(draft, before)


def remove_player(draft: Draft, seat_index: int, departure: Departure) -> None:
    table, seat = draft.table, draft.table.occupied_seats[seat_index]
    if departure is Departure.KICKED:
        table.kicked_ids = (*table.kicked_ids, seat.player_id)
    if seat.takeover is not None:
        _return_seat_to_computer(draft, seat_index, seat.takeover)
    else:
        _release_seat(draft, seat_index, departure)
        if table.is_solo and table.turn_timeout_seconds is None:
            deadlines.reset_deadline(draft)
    if isinstance(table.stage, Paused) and not table.occupied_seats:
        game_end.score_game(draft)


def take_over_seat(draft: Draft, seat_index: int, player_id: int) -> None:
    table = draft.table
    takeover = Takeover(table.computer_seats[seat_index].level, draft.status.turn_number + 1)
    table.seats[seat_index] = HumanSeat(player_id, takeover=takeover)
    table.waitlist = exclude_id(table.waitlist, player_id)
    draft.add_note(Note.TOOK_OVER, seat_index)
    # A solo game may have had no deadline.
    if draft.status.current_seat == seat_index or table.deadline is None:
        deadlines.reset_deadline(draft)


def mark_present(draft: Draft, user_id: int) -> None:
    seat_index = draft.find_seat(user_id)
    if seat_index is None or not isinstance(draft.table.stage, InProgress):
        return
    seat = draft.table.occupied_seats[seat_index]
    if seat.is_away:
        seat.away_since, seat.attendance.consecutive_misses = None, 0
        draft.add_note(Note.BACK, seat_index)
        if draft.status.current_seat == seat_index:
            deadlines.reset_deadline(draft)


def _return_seat_to_computer(draft: Draft, seat_index: int, takeover: Takeover) -> None:
    """Revert `takeover`, so that joining and then leaving cannot remove a computer from the game."""
    draft.add_note(Note.HANDED_BACK, seat_index, draft.table.occupied_seats[seat_index].player_id)
    draft.table.seats[seat_index] = ComputerSeat(takeover.level)
    if draft.status.current_seat == seat_index or draft.table.turn_timeout_seconds is None:
        deadlines.reset_deadline(draft)


def _release_seat(draft: Draft, seat_index: int, departure: Departure) -> None:
    before = draft.status
    draft.table.occupied_seats[seat_index].exit = departure
    draft.add_note(Note.KICKED if departure is Departure.KICKED else Note.LEFT, seat_index)
    draft.apply_step(Move("leave", seat_index), lambda state, rng: draft.game.leave(state, seat_index, rng))
    outcome = draft.game.get_outcome(draft.table.required_progress.state)
    if outcome is not None and not before.is_decided:
        game_end.finish_by_walkover(draft, outcome)
    else:
        _update_after_step(draft, before)


def _update_after_step(draft: Draft, before: Status) -> None:
    progress, after = draft.table.required_progress, draft.status
    if after.exposed_seat != before.exposed_seat or after.turn_number != before.turn_number:
        progress.exposed_at = None if after.exposed_seat is None else draft.now
    outcome = draft.game.get_outcome(progress.state)
    if (outcome or after.is_decided) and not progress.winning_turn and before.current_seat is not None:
        progress.winning_turn = tuple(entry for entry in progress.log if entry.turn == before.turn_number)
    finished_seats = set(before.remaining_seats).difference(after.remaining_seats)
    for seat_index in sorted(draft.table.occupied_seats.keys() & finished_seats):
        turn_entries = tuple(entry for entry in progress.log if entry.turn == before.turn_number)
        progress.final_turn_by_seat = {**progress.final_turn_by_seat, seat_index: turn_entries}
    turn_ended = (after.turn_number, after.current_seat) != (before.turn_number, before.current_seat)
    if before.current_seat is not None and (turn_ended or outcome):
        _count_turn(draft, before.current_seat, before.turn_number)
    if outcome is not None:
        game_end.finish_game(draft, outcome)
    elif after.current_seat is None and progress.is_last_hand:
        game_end.score_game(draft)
    elif turn_ended:
        deadlines.reset_deadline(draft)


def _count_turn(draft: Draft, seat_index: int, turn: int) -> None:
    if isinstance(seat := draft.table.seats[seat_index], HumanSeat):
        seat.last_turn = turn
        if turn in seat.attendance.stand_in_turn_numbers[-1:]:
            seat.attendance.stand_in_turns += 1
        elif seat.exit is None:
            seat.attendance.own_turns += 1
            seat.attendance.consecutive_misses = 0
