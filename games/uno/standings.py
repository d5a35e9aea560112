"""Computes the game's status, decision numbers and standings."""

from games.interface import Outcome, Standing, Status
from games.uno.state import State

_RANK_OUT, _RANK_PLAYING, _RANK_KNOCKED_OUT, _RANK_LEFT = range(4)


def get_status(state: State) -> Status:
    remaining_seats = state.still_in
    if state.rules.match_points:
        remaining_seats = tuple(seat for seat in range(len(state.hands)) if seat not in state.left)
    return Status(
        current_seat=state.to_act,
        turn_number=state.turn,
        hand_number=state.hand_number,
        remaining_seats=() if state.ended else remaining_seats,
        exposed_seat=state.exposed,
        is_decided=bool(state.out) and state.to_act is not None,
    )


def get_decision_number(state: State, seat: int) -> int:
    # The result is odd only while `seat` decides on a drawn card, so later values do not reveal that the card
    # was playable.
    return 2 * state.decisions[seat] + (state.choosing and seat == state.to_act)


def get_outcome(state: State) -> Outcome | None:
    return get_standings(state) if state.ended else None


def get_standings(state: State) -> Outcome:
    ranks = [_get_rank_key(state, seat) for seat in range(len(state.hands))]
    places = [1 + sum(other_rank < rank for other_rank in ranks) for rank in ranks]
    seats = tuple(_build_standing(state, seat, place) for seat, place in enumerate(places))
    return Outcome(state.ended or ("went-out" if get_status(state).is_decided else "unfinished"), seats)


def _get_rank_key(state: State, seat: int) -> tuple[int, int]:
    """Return a sort key for the seat's place. Lower is better."""
    if state.rules.match_points:
        return (_RANK_LEFT, 0) if seat in state.left else (_RANK_PLAYING, -state.tallies[seat].points)
    if seat in state.out:
        return _RANK_OUT, state.out.index(seat)
    if seat in state.knocked_out:
        return _RANK_KNOCKED_OUT, -state.knocked_out.index(seat)
    return (_RANK_LEFT, 0) if seat in state.left else (_RANK_PLAYING, len(state.hands[seat]))


def _build_standing(state: State, seat: int, place: int) -> Standing:
    totals, card_count = state.tallies[seat], len(state.hands[seat])
    counters = {
        "knock_outs": totals.knock_outs,
        "biggest_stack": totals.biggest_stack,
        "catches": totals.catches,
        "knocked_out": totals.knocked_out,
        "went_out": int(seat in state.out),
        "cards_left": card_count,
    }
    if state.rules.match_points:
        return Standing(place, totals.points, totals.points >= state.rules.match_points, counters)
    return Standing(place, card_count, seat in state.out or seat in state.knocked_out, counters)
