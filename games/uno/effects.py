"""Plays a card and applies its effect."""

from msgspec.structs import replace

from games.interface import replace_item
from games.uno.actions import Play
from games.uno.cards import CARD_INFO, Cards, get_extra_discards, remove_cards
from games.uno.dealing import draw_cards
from games.uno.events import Finished, Passed, Played, Reversed, Shed, Skipped, Swapped, TurnRepeated, Won
from games.uno.state import HandMemory, Stack, State, StepContext
from games.uno.turns import end_hand, get_seat_after, start_turn, withdraw_seat


def play_card(state: State, seat: int, action: Play, context: StepContext) -> State:
    is_two_player = len(state.still_in) == 2
    state = _discard_card(state, seat, action, context)
    if not state.hands[seat]:
        state = _mark_out(state, seat, context)
        if is_two_player or state.rules.ending != "play-on":
            return end_hand(state, "went-out", context)
    elif len(state.hands[seat]) == 1 and not state.called:
        state = replace(state, exposed=seat)

    info = CARD_INFO[action.card]
    if info.penalty:
        state = replace(state, stack=Stack(info.penalty + (state.stack.total if state.stack else 0), seat))
    if info.face in ("rev", "rev+4"):
        state = replace(state, direction=-state.direction)
        if not is_two_player:
            context.events.append(Reversed())
    elif info.face == "roulette":
        state = replace(state, roulette_by=seat)
    elif action.target is not None:
        context.events.append(Swapped(seat, action.target))
        state = _move_hands(state, {seat: action.target, action.target: seat})
    elif info.face == "0" and state.rules.swaps:
        context.events.append(Passed())
        state = _move_hands(state, {get_seat_after(state, source): source for source in state.still_in})
    return start_turn(state, _resolve_next_seat(state, seat, info.face, is_two_player, context))


def _discard_card(state: State, seat: int, action: Play, context: StepContext) -> State:
    card, was_drawn = action.card, state.choosing
    if was_drawn:
        state = draw_cards(state, seat, 1, context)
    stack_total = state.stack.total + CARD_INFO[card].penalty if state.stack else 0
    context.events.append(Played(seat, card, action.colour, was_drawn, stack_total))
    extra_discards = get_extra_discards(card, state.hands[seat])
    if extra_discards:
        context.events.append(Shed(seat, extra_discards))
    discarded: Cards = (*extra_discards, card)
    previously_held = extra_discards if was_drawn else discarded
    clue, memory = state.clues[seat], state.memories[seat]
    clue = replace(
        clue,
        gained=clue.gained - bool(was_drawn),
        revealed=remove_cards(clue.revealed, previously_held),
        named=action.colour or clue.named,
        attacks=clue.attacks + bool(CARD_INFO[card].penalty),
    )
    return replace(
        state,
        hands=replace_item(state.hands, seat, remove_cards(state.hands[seat], discarded)),
        fresh=replace_item(state.fresh, seat, remove_cards(state.fresh[seat], discarded)),
        clues=replace_item(state.clues, seat, clue),
        memories=replace_item(state.memories, seat, replace(memory, cards=remove_cards(memory.cards, previously_held))),
        discards=state.discards + discarded,
        colour=action.colour or CARD_INFO[card].colour or state.colour,
    )


def _mark_out(state: State, seat: int, context: StepContext) -> State:
    if state.out:
        context.events.append(Finished(seat, len(state.out) + 1))
    elif not state.rules.match_points:
        context.events.append(Won(seat, survived=False))
    return replace(withdraw_seat(state, seat), out=(*state.out, seat))


def _move_hands(state: State, source_by_seat: dict[int, int]) -> State:
    """Give each key of `source_by_seat` its value's hand. Receiving one card needs no UNO call."""
    sources = [source_by_seat.get(seat, seat) for seat in range(len(state.hands))]
    return replace(
        state,
        hands=tuple(state.hands[source] for source in sources),
        clues=tuple(state.clues[source] for source in sources),
        memories=tuple(
            state.memories[seat] if source == seat else HandMemory(source, state.hands[source])
            for seat, source in enumerate(sources)
        ),
        fresh=tuple(() if seat in source_by_seat else cards for seat, cards in enumerate(state.fresh)),
        exposed=None,
    )


def _resolve_next_seat(state: State, seat: int, face: str, is_two_player: bool, context: StepContext) -> int:
    if is_two_player and face == "rev+4":
        return seat
    if seat in state.still_in and (face == "skipall" or (is_two_player and face in ("skip", "rev"))):
        context.events.append(TurnRepeated(seat))
        return seat
    next_seat = get_seat_after(state, seat)
    if face != "skip":
        return next_seat
    context.events.append(Skipped(next_seat))
    return get_seat_after(state, next_seat)
