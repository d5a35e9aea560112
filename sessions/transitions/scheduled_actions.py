"""A table's timed actions: computer turns, deals and timeouts."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.interface import AnyGame, Status
from sessions.draft import Draft
from sessions.state.seats import STAND_IN_LEVEL, ComputerSeat
from sessions.state.stages import CloseReason, Lobby, Note, Paused, PauseReason, Playing, StopReason
from sessions.state.table import Table
from sessions.transitions import deadlines, game_end, gameplay, pauses, votes

_LOBBY_TIMEOUT_SECONDS, _SHARED_LOBBY_TIMEOUT_SECONDS = 15 * 60, 3600
_BOT_ABSENT_LOBBY_TIMEOUT_SECONDS = 13 * 60
"""Shorter than an interaction token's lifetime, so the lobby's message can be edited on closing."""
_SOLO_IDLE_SECONDS = 15 * 60
_MISSES_UNTIL_AWAY = 2
_MAX_ACTIONS_PER_TURN = 200
_FAST_FORWARD_STEPS_PER_COMMIT = 40


@dataclass(frozen=True)
class DelayConfig:
    """Delays that let players follow the game. A `move_seconds` of 0 disables them all."""

    move_seconds: float

    @property
    def catch_seconds(self) -> float:
        return 4.0 if self.move_seconds else 0.0

    @property
    def deal_seconds(self) -> float:
        return 8.0 if self.move_seconds else 0.0


class ScheduledAction(NamedTuple):
    due_at: float
    callback: Callable[[Draft, Random], None]


def find_next_action(game: AnyGame, table: Table, delays: DelayConfig) -> ScheduledAction | None:
    match stage := table.stage:
        case Lobby() if not stage.groups:
            solo_timeout = _BOT_ABSENT_LOBBY_TIMEOUT_SECONDS if table.is_bot_absent else _LOBBY_TIMEOUT_SECONDS
            timeout = solo_timeout if len(table.participant_ids) < 2 else _SHARED_LOBBY_TIMEOUT_SECONDS
            closes_at = stage.changed_at + max(timeout, table.options.turn_seconds or 0)
            return ScheduledAction(closes_at, lambda draft, _: game_end.close_table(draft, CloseReason.IDLE))
        case Paused():
            expires_at = stage.paused_at + pauses.EXPIRY_SECONDS
            candidates = [ScheduledAction(expires_at, lambda draft, _: game_end.score_game(draft, StopReason.EXPIRED))]
        case Playing():
            candidates = _list_gameplay_actions(table, stage, game.get_status(stage.progress.state), delays)
        case _:
            return None
    if table.vote is not None:
        candidates.append(ScheduledAction(table.vote.closes_at, lambda draft, _: votes.resolve_vote(draft)))
    return min(candidates, key=lambda action: action.due_at)


def play_computer_turns(draft: Draft, random: Random) -> None:
    """Play computer turns without delays until a human must act or the hand ends."""
    while isinstance(draft.table.stage, Playing):
        if draft.table.required_progress.exposed_at is not None:
            _offer_catch(draft, random)
        seat = draft.status.current_seat
        if seat is None or draft.table.is_attended(seat):
            return
        _play_computer_turn(draft, random)


def apply_side_effects(draft: Draft) -> None:
    """Resolve the vote, and pause or restart the game if necessary. Call this after every change."""
    votes.resolve_vote(draft)
    pauses.pause_if_all_away(draft)
    pauses.restart_if_ready(draft)


def _list_gameplay_actions(table: Table, stage: Playing, status: Status, delays: DelayConfig) -> list[ScheduledAction]:
    if not table.get_active_seats(status):
        return [ScheduledAction(stage.moved_at, _run_fast_forward)]
    if status.current_seat is None:
        return [ScheduledAction(stage.moved_at + delays.deal_seconds, lambda draft, _: gameplay.deal_hand(draft))]
    candidates = []
    computer_move_at = stage.moved_at + delays.move_seconds
    if (exposed_at := stage.progress.exposed_at) is not None:
        computer_move_at = max(computer_move_at, exposed_at + delays.catch_seconds)
        if not table.computer_seats.keys().isdisjoint(status.remaining_seats):
            candidates.append(ScheduledAction(exposed_at + delays.catch_seconds, _offer_catch))
    if not table.is_attended(status.current_seat):
        candidates.append(ScheduledAction(computer_move_at, _play_computer_turn))
    elif stage.deadline is not None:
        candidates.append(ScheduledAction(stage.deadline, _handle_turn_timeout))
    elif table.is_solo:
        idle_at = stage.moved_at + _SOLO_IDLE_SECONDS
        candidates.append(ScheduledAction(idle_at, lambda draft, _: pauses.pause_game(draft, PauseReason.SOLO_IDLE)))
    else:
        candidates.append(ScheduledAction(stage.moved_at + deadlines.AWAY_AFTER_SECONDS, _handle_turn_timeout))
    return candidates


def _handle_turn_timeout(draft: Draft, random: Random) -> None:
    seat_index = draft.status.current_seat
    assert seat_index is not None
    seat = draft.table.occupied_seats[seat_index]
    seat.attendance.consecutive_misses += 1
    if seat.attendance.consecutive_misses >= _MISSES_UNTIL_AWAY:
        seat.away_since = draft.now
    draft.add_note(Note.AWAY, seat_index)
    _play_computer_turn(draft, random)


def _play_computer_turn(draft: Draft, random: Random) -> None:
    """Play a computer's or stand-in's whole turn, so that it takes one commit and one edit."""
    turn, seat_index = draft.status.turn_number, draft.status.current_seat
    assert seat_index is not None
    seat = draft.table.seats[seat_index]
    strategy = draft.game.computers[seat.level if isinstance(seat, ComputerSeat) else STAND_IN_LEVEL]
    if not isinstance(seat, ComputerSeat):
        seat.attendance.stand_in_turn_numbers += (turn,)
    for _ in range(_MAX_ACTIONS_PER_TURN):
        gameplay.apply_action(draft, seat_index, strategy(draft.get_game_view(seat_index), random))
        if not draft.table.is_live or (draft.status.turn_number, draft.status.current_seat) != (turn, seat_index):
            return
    raise RuntimeError("Computer turn exceeded _MAX_ACTIONS_PER_TURN")


def _offer_catch(draft: Draft, random: Random) -> None:
    """Let each computer catch the exposed seat, except the one on turn, which can do so in its move."""
    status = draft.status
    draft.table.required_progress.exposed_at = None
    for seat_index in status.remaining_seats:
        seat = draft.table.computer_seats.get(seat_index)
        is_excluded = seat_index in (status.exposed_seat, status.current_seat)
        if seat is None or is_excluded or draft.status.exposed_seat is None:
            continue
        if action := draft.game.computers[seat.level](draft.get_game_view(seat_index), random):
            gameplay.apply_action(draft, seat_index, action)


def _run_fast_forward(draft: Draft, random: Random) -> None:
    """Play one commit's worth of steps without delays, because no human is still playing."""
    while draft.table.is_live and len(draft.moves) < _FAST_FORWARD_STEPS_PER_COMMIT:
        if draft.status.current_seat is None:
            gameplay.deal_hand(draft)
        else:
            _play_computer_turn(draft, random)
