"""Scores a hand, and ranks the seats."""

from collections import Counter

from msgspec.structs import replace

from games.interface import Outcome, Standing
from games.phase10.cards import score_cards
from games.phase10.events import Ending, Event
from games.phase10.phases import STANDARD_PHASES, format_notation
from games.phase10.state import ScoreLine, ScoreSheet, State


def score_hand(state: State, ending: Ending, out_seat: int | None = None, last_turn: tuple[Event, ...] = ()) -> State:
    """Return the state with this hand's score sheet added, and the totals and phases updated."""
    seats = list(state.seats)
    lines = []
    for index, seat in enumerate(state.seats):
        if state.playoff:
            if index in state.playoff:
                lines.append(ScoreLine(index, state.get_phase_index(index), seat.down, 0, seat.total))
        elif not seat.left or has_laid_last_phase(state, index):
            hand = state.hands[index]
            points = state.left_with[index] + score_cards(hand, state.rules.skip_points)
            advances = seat.down or (state.rules.advancing == "everyone" and ending != "stopped")
            phase_index, is_any_order = state.get_phase_index(index), state.rules.order == "any"
            done = (*seat.done, phase_index) if advances and is_any_order else seat.done
            seats[index] = replace(seat, phase=seat.phase + advances, total=seat.total + points, done=done, trying=None)
            completed_count = seat.phase if is_any_order else None
            lines.append(ScoreLine(index, phase_index, seat.down, points, seat.total + points, hand, completed_count))
    sheet = ScoreSheet(state.hand_number, ending, out_seat, bool(state.playoff), tuple(lines), last_turn)
    return replace(state, seats=tuple(seats), sheets=(*state.sheets, sheet), stage="scored", drawn=None)


def stop_game(state: State) -> State:
    return replace(score_hand(state, "stopped") if state.is_in_play else state, stage="over")


def is_last_hand(state: State) -> bool:
    """Return whether the game will end when a player goes out in this hand."""
    last_index = len(state.rules.phases) - 1
    all_on_last_phase = all(state.count_completed_phases(seat) == last_index for seat in state.active_seats)
    is_last_phase_laid = any(has_laid_last_phase(state, seat) for seat in state.active_seats)
    return state.is_in_play and (all_on_last_phase or is_last_phase_laid)


def has_laid_last_phase(state: State, seat: int) -> bool:
    """Return whether the seat has laid down the last phase in the hand being played."""
    return state.is_in_play and state.seats[seat].down and state.seats[seat].phase == len(state.rules.phases) - 1


def list_finishers(state: State) -> list[int]:
    return [index for index, seat in enumerate(state.seats) if seat.phase == len(state.rules.phases)]


def get_outcome(state: State) -> Outcome | None:
    return get_standings(state) if state.stage == "over" else None


def get_standings(state: State) -> Outcome:
    reason = _get_end_reason(state)
    if state.is_in_play:
        state = score_hand(state, "stopped")
    last_index = len(state.rules.phases) - 1
    earned_seats = {
        line.seat
        for sheet in state.sheets
        for line in sheet.lines
        if line.laid and line.completed_phase_count == last_index
    }
    ranks = [_get_rank_key(state, seat, seat in earned_seats) for seat in range(len(state.seats))]
    return Outcome(
        reason,
        tuple(
            Standing(
                place=1 + sum(other_rank < rank for other_rank in ranks),
                score=state.seats[seat].total,
                earned=seat in earned_seats,
                counters=_build_counters(state, seat),
            )
            for seat, rank in enumerate(ranks)
        ),
    )


def _get_end_reason(state: State) -> str:
    if state.stage != "over":
        return "unfinished"
    if not list_finishers(state):
        return "last-player"
    if state.playoff:
        return "playoff"
    if state.rules.lowest_total_wins:
        return "lowest-total"
    return "several-finished" if len(list_finishers(state)) > 1 else "finished"


def _get_rank_key(state: State, index: int, is_earned: bool) -> tuple[int, ...]:
    seat = state.seats[index]
    if seat.left and not is_earned:
        return (1,)
    if state.rules.lowest_total_wins:
        return 0, seat.total
    return 0, index not in state.playoff, -seat.phase, seat.total


def _build_counters(state: State, seat: int) -> dict[str, int]:
    counters = Counter(phases_done=0, went_out=0, hands=0)
    for sheet in state.sheets:
        for line in sheet.lines:
            if line.seat == seat and not sheet.playoff:
                phase = format_notation(state.rules.phases[line.phase])
                counters["hands"] += 1
                counters["went_out"] += sheet.out_seat == seat
                counters["phases_done"] += line.laid
                counters[f"hands_on:{phase}"] += 1
                counters[f"laid:{phase}"] += line.laid
    if state.rules.advancing == "laying-down" and (granted_count := state.seats[seat].phase - counters["phases_done"]):
        # A late joiner starts at a later phase without having laid the earlier ones.
        counters["phases_given"] = granted_count
    is_full_game = state.rules.phases == STANDARD_PHASES and counters["phases_done"] == len(STANDARD_PHASES)
    return {**counters, "full_game": int(is_full_game)}
