"""Applies a player's action, or removes a player who leaves."""

from msgspec.structs import replace

from games.interface import Refusal, Step, replace_item
from games.rng import Rng
from games.uno.actions import Action, Call, Catch, Draw, Keep, Play, Spin, Take, TurnAction
from games.uno.cards import CARD_INFO, Cards, Colour, matches_top, sort_cards
from games.uno.dealing import count_cards_to_limit, draw_cards
from games.uno.effects import play_card
from games.uno.events import Called, Cancelled, Caught, Drew, Event, Revealed, Took
from games.uno.legality import check_action, list_legal_actions
from games.uno.rules import CATCH_PENALTY
from games.uno.state import State, StepContext, update_totals
from games.uno.turns import (
    apply_knock_out,
    end_hand,
    end_if_one_player_left,
    get_seat_after,
    increment_decision,
    start_turn,
    withdraw_seat,
)
from games.uno.view import build_view


def apply_action(state: State, seat: int, action: Action, rng: Rng) -> Step[State, Event] | Refusal:
    if refusal := check_action(build_view(state, seat), action):
        return refusal
    context = StepContext(rng, [])
    if isinstance(action, Call):
        context.events.append(Called(seat))
        state = replace(state, exposed=None) if state.exposed == seat else replace(state, called=True)
    elif isinstance(action, Catch):
        state = _apply_catch(state, seat, context)
    else:
        state = _apply_turn_action(state, seat, action, context)
    return Step(state, tuple(context.events))


def remove_seat(state: State, seat: int, rng: Rng) -> Step[State, Event]:
    if state.ended or seat in state.left:
        return Step(state, ())
    context = StepContext(rng, [])
    state = replace(state, left=(*state.left, seat))
    if state.to_act is None:
        state = end_if_one_player_left(state)
    elif seat in state.still_in:
        state = _remove_from_hand_in_play(state, seat, state.to_act, context)
    return Step(state, tuple(context.events))


def _remove_from_hand_in_play(state: State, leaving_seat: int, current_seat: int, context: StepContext) -> State:
    if leaving_seat == current_seat and state.choosing:
        # `leaving_seat` has seen the top card of the deck, so no other seat may draw it next.
        state = draw_cards(state, leaving_seat, 1, context)
    state = withdraw_seat(state, leaving_seat)
    if len(state.still_in) == 1:
        return end_hand(state, "others-left", context)
    if leaving_seat != current_seat:
        return increment_decision(state, current_seat)
    if state.stack or state.roulette_by is not None:
        context.events.append(Cancelled(leaving_seat))
    return start_turn(replace(state, stack=None, roulette_by=None), get_seat_after(state, leaving_seat))


def _apply_catch(state: State, seat: int, context: StepContext) -> State:
    caught_seat = state.exposed
    assert caught_seat is not None
    context.events.append(Caught(caught_seat, seat))
    state = draw_cards(replace(state, exposed=None), caught_seat, CATCH_PENALTY, context)
    state = update_totals(state, seat, catches=state.tallies[seat].catches + 1)
    return increment_decision(state, caught_seat) if caught_seat == state.to_act else state


def _apply_turn_action(state: State, seat: int, action: TurnAction, context: StepContext) -> State:
    if not state.choosing:
        state = replace(state, exposed=None, fresh=replace_item(state.fresh, seat, ()))
    match action:
        case Play():
            if _has_pending_draw(state):
                state = _record_no_match(state, seat)
            return play_card(state, seat, action, context)
        case Draw():
            state = replace(state, called=False)
            return (_draw_one if state.rules.drawing == "one" else _draw_until_playable)(state, seat, context)
        case Keep():
            return _take_drawn_card(state, seat, context)
        case Take():
            return _take_stack(state, seat, context)
        case Spin(colour):
            return _resolve_roulette(state, seat, colour, context)


def _has_pending_draw(state: State) -> bool:
    """Return whether the player has drawn a single card that no event has reported yet."""
    return state.choosing and state.rules.drawing == "one"


def _record_no_match(state: State, seat: int) -> State:
    if state.rules.free_draw:
        return state
    clue = replace(state.clues[seat], lacked=(state.discards[-1], state.colour), gained=0, named=None)
    return replace(state, clues=replace_item(state.clues, seat, clue))


def _is_next_card_playable(state: State, seat: int) -> bool:
    return count_cards_to_limit(state, seat) > 1 and matches_top(state.deck[0], state.discards[-1], state.colour)


def _draw_one(state: State, seat: int, context: StepContext) -> State:
    if _is_next_card_playable(state, seat):
        return replace(state, choosing=True)
    return _take_drawn_card(state, seat, context)


def _take_drawn_card(state: State, seat: int, context: StepContext) -> State:
    state = draw_cards(_record_no_match(state, seat), seat, 1, context)
    context.events.append(Drew(seat, 1))
    return _end_turn(state, seat, None, context)


def _draw_until_playable(state: State, seat: int, context: StepContext) -> State:
    unplayable_count = 0
    while count_cards_to_limit(state, seat) and not _is_next_card_playable(state, seat):
        state = draw_cards(state, seat, 1, context)
        unplayable_count += 1
    if unplayable_count:
        context.events.append(Drew(seat, unplayable_count))
    if not count_cards_to_limit(state, seat):
        return apply_knock_out(state, seat, None, context)
    state = replace(_record_no_match(state, seat), choosing=True)
    # If there is no colour, target or call to choose, play the card without waiting for another action.
    match list_legal_actions(build_view(state, seat)):
        case [Play() as only_play]:
            return play_card(state, seat, only_play, context)
    return state


def _take_stack(state: State, seat: int, context: StepContext) -> State:
    stack = state.stack
    assert stack is not None
    count = min(stack.total, count_cards_to_limit(state, seat))
    clue = replace(state.clues[seat], since_stack=0, attacks=0)
    state = draw_cards(replace(state, stack=None, clues=replace_item(state.clues, seat, clue)), seat, count, context)
    context.events.append(Took(seat, count))
    if count_cards_to_limit(state, seat):
        state = update_totals(state, seat, biggest_stack=max(count, state.tallies[seat].biggest_stack))
    return _end_turn(state, seat, stack.by, context)


def _resolve_roulette(state: State, seat: int, colour: Colour, context: StepContext) -> State:
    revealed: Cards = ()
    while count_cards_to_limit(state, seat) and not (revealed and CARD_INFO[revealed[-1]].colour == colour):
        revealed += state.deck[:1]
        state = draw_cards(state, seat, 1, context)
    context.events.append(Revealed(seat, colour, revealed))
    clue = replace(state.clues[seat], revealed=sort_cards(state.clues[seat].revealed + revealed))
    state = replace(state, clues=replace_item(state.clues, seat, clue))
    if (memory := state.memories[seat]).seat is not None:
        memory = replace(memory, cards=sort_cards(memory.cards + revealed))
        state = replace(state, memories=replace_item(state.memories, seat, memory))
    return _end_turn(replace(state, colour=colour, roulette_by=None), seat, state.roulette_by, context)


def _end_turn(state: State, seat: int, attacker: int | None, context: StepContext) -> State:
    """End a turn in which `seat` drew cards, and knock it out if it reached `rules.limit`."""
    if not count_cards_to_limit(state, seat):
        return apply_knock_out(state, seat, attacker, context)
    return start_turn(state, get_seat_after(state, seat))
