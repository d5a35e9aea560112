"""Advances the turn, withdraws a seat from the hand, and ends the hand."""

from msgspec.structs import replace

from games.interface import replace_item
from games.uno.cards import CARD_INFO
from games.uno.events import KnockedOut, Won
from games.uno.rules import KNOCK_OUT_POINTS
from games.uno.state import Clue, EndReason, HandMemory, ScoreSheet, State, StepContext, get_next_seat, update_totals


def get_seat_after(state: State, seat: int) -> int:
    return get_next_seat(state.still_in, seat, state.direction)


def start_turn(state: State, seat: int | None) -> State:
    """End the current turn and start `seat`'s. If `seat` is None, no turn starts."""
    decisions = list(state.decisions)
    for changed_seat in (state.to_act, seat):
        if changed_seat is not None:
            decisions[changed_seat] += 1
    return replace(
        state,
        to_act=seat,
        turn=state.turn + (seat is not None),
        decisions=tuple(decisions),
        choosing=False,
        called=False,
    )


def increment_decision(state: State, seat: int) -> State:
    """Increment `seat`'s decision number, because its options changed during its turn."""
    return replace(state, decisions=replace_item(state.decisions, seat, state.decisions[seat] + 1))


def withdraw_seat(state: State, seat: int) -> State:
    """Remove `seat` from `still_in`, and move its cards to `aside` until the next reshuffle."""
    return replace(
        state,
        still_in=tuple(other_seat for other_seat in state.still_in if other_seat != seat),
        aside=state.aside + state.hands[seat],
        hands=replace_item(state.hands, seat, ()),
        fresh=replace_item(state.fresh, seat, ()),
        clues=replace_item(state.clues, seat, Clue()),
        memories=replace_item(state.memories, seat, HandMemory()),
        exposed=None if state.exposed == seat else state.exposed,
    )


def apply_knock_out(state: State, seat: int, attacker: int | None, context: StepContext) -> State:
    context.events.append(KnockedOut(seat))
    state = replace(withdraw_seat(state, seat), knocked_out=(*state.knocked_out, seat))
    state = update_totals(state, seat, knocked_out=state.tallies[seat].knocked_out + 1)
    if attacker is not None and attacker != seat:
        state = update_totals(state, attacker, knock_outs=state.tallies[attacker].knock_outs + 1)
    if len(state.still_in) == 1:
        return end_hand(state, "survived", context)
    return start_turn(state, get_seat_after(state, seat))


def end_hand(state: State, reason: EndReason, context: StepContext) -> State:
    state = replace(start_turn(state, None), stack=None, roulette_by=None, exposed=None)
    winner = (state.out or state.still_in)[0]
    if state.rules.match_points:
        return _score_hand(state, winner, state.rules.match_points, context)
    if state.out:
        return replace(state, ended="went-out")
    context.events.append(Won(winner, survived=True))
    return replace(state, ended=reason)


def end_if_one_player_left(state: State) -> State:
    """End the match if all but one of its players have left."""
    is_one_left = state.ended is None and len(state.left) == len(state.hands) - 1
    return replace(state, ended="others-left") if is_one_left else state


def _score_hand(state: State, winner: int, match_points: int, context: StepContext) -> State:
    points_by_seat = [sum(CARD_INFO[card].points for card in hand) for hand in state.hands]
    for seat in state.knocked_out:
        points_by_seat[seat] = KNOCK_OUT_POINTS
    points_by_seat[winner] = 0
    context.events.append(Won(winner, survived=not state.out, points=sum(points_by_seat)))
    state = update_totals(state, winner, points=state.tallies[winner].points + sum(points_by_seat))
    totals = tuple(seat_totals.points for seat_totals in state.tallies)
    sheet = ScoreSheet(winner, tuple(points_by_seat), state.knocked_out, totals, state.hands)
    end_reason = "points" if sheet.totals[winner] >= match_points else None
    return end_if_one_player_left(replace(state, sheets=(*state.sheets, sheet), ended=end_reason))
