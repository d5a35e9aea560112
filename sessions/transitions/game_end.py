"""Transitions that end a table, and the calculation of its result."""

from msgspec.structs import replace

from games.interface import Outcome, Standing
from sessions.draft import Draft
from sessions.state.seats import ComputerSeat, Departure, HumanSeat, Seat
from sessions.state.stages import Closed, CloseReason, InProgress, Over, StopReason
from storage.results.rating_calculator import Walkover
from storage.results.recording import Exit, GameResult, SeatResult

_EXIT_BY_DEPARTURE: dict[Departure, Exit] = {Departure.LEFT: "left", Departure.KICKED: "kicked"}


def close_table(draft: Draft, reason: CloseReason) -> None:
    """End the table without a result."""
    if not draft.table.has_ended:
        draft.table.stage = Closed(draft.table.progress, reason)


def handle_channel_deleted(draft: Draft) -> None:
    """Close the table, or score it if it already has a winner."""
    if isinstance(draft.table.stage, InProgress) and draft.status.is_decided:
        score_game(draft)
    else:
        close_table(draft, CloseReason.CHANNEL_DELETED)


def score_game(draft: Draft, reason: StopReason = StopReason.SCORED) -> None:
    """Score the game in its current state. It has ended early unless it is decided or has expired."""
    standings = draft.game.get_standings(draft.table.required_progress.state)
    _set_result(draft, standings, reason, ended_early=not (draft.status.is_decided or reason is StopReason.EXPIRED))


def finish_game(draft: Draft, outcome: Outcome) -> None:
    draft.table.required_progress.end_voters = None
    _set_result(draft, outcome, None, ended_early=False)


def finish_by_walkover(draft: Draft, outcome: Outcome) -> None:
    """Finish an undecided game that a departure ended. No leaver earns first place this way."""
    pairs = [(_has_left(seat), entry) for seat, entry in zip(draft.table.seats, outcome.seats, strict=True)]
    best_place = min(standing.place for has_left, standing in pairs if not has_left)
    standings = (
        replace(entry, earned=False) if has_left and entry.place <= best_place else entry for has_left, entry in pairs
    )
    finish_game(draft, replace(outcome, seats=tuple(standings)))


def _set_result(draft: Draft, outcome: Outcome, stop_reason: StopReason | None, *, ended_early: bool) -> None:
    table, is_eligible = draft.table, _is_game_eligible(draft, ended_early=ended_early)
    starter_count = sum(seat.is_original_player for seat in table.human_seats.values())
    ranks = [
        (_has_left(seat) and not standing.earned, standing.place)
        for seat, standing in zip(table.seats, outcome.seats, strict=True)
    ]

    def build_seat_result(seat: Seat, standing: Standing, rank: tuple[bool, int]) -> SeatResult:
        place = 1 + sum(other_rank < rank for other_rank in ranks)
        if isinstance(seat, ComputerSeat):
            return SeatResult(
                player_id=None,
                level=seat.level,
                place=place,
                score=standing.score,
                exit=None,
                contested=False,
                is_place_earned=standing.earned,
                counters=standing.counters,
                eligible=is_eligible,
            )
        attendance = seat.attendance
        # The last remaining human wins even before their first move.
        is_absent = attendance.is_mostly_absent or not (attendance.has_moved or len(table.occupied_seats) == 1)
        forfeited = rank[0] or is_absent
        return SeatResult(
            player_id=seat.player_id,
            level=None,
            place=place,
            score=standing.score,
            exit=_EXIT_BY_DEPARTURE[seat.exit] if seat.exit else "away" if is_absent else None,
            contested=seat.is_original_player and starter_count >= 2,
            is_place_earned=standing.earned,
            counters=standing.counters,
            forfeited=forfeited,
            eligible=is_eligible and attendance.has_moved,
            walkover=Walkover.ONCE_A_DAY if forfeited else None,
        )

    seats = tuple(map(build_seat_result, table.seats, outcome.seats, ranks))
    progress = table.required_progress
    result = GameResult(draft.now, str(stop_reason or outcome.reason), ended_early, seats, progress.dealt_at)
    table.stage = Over(progress, result, stop_reason)


def _is_game_eligible(draft: Draft, *, ended_early: bool) -> bool:
    """Return whether enough was played to count. A player who never moved cannot void the game."""
    table, status = draft.table, draft.status
    has_complete_hand = status.hand_number > 1 or status.current_seat is None
    starting_seats = [seat for seat in table.human_seats.values() if seat.is_original_player]
    is_contested = sum(seat.attendance.has_moved for seat in starting_seats) >= min(len(starting_seats), 2)
    return table.options.rated and is_contested and (has_complete_hand or not ended_early)


def _has_left(seat: Seat) -> bool:
    return isinstance(seat, HumanSeat) and seat.exit is not None
