"""Applies a player's action to the state."""

from msgspec.structs import replace

from games.interface import Refusal, Step, replace_item
from games.phase10.actions import Action, Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import Card, Cards, remove_cards, sort_cards
from games.phase10.events import CardsHit, Chose, Discarded, Drew, Event, LaidDown, Reshuffled, Took
from games.phase10.flow import StepResult, advance_turn, end_hand
from games.phase10.groups import Groups, Placement, flatten_groups
from games.phase10.legality import can_take_discard, check_action
from games.phase10.solver import can_lay_down
from games.phase10.state import Seat, State
from games.rng import Rng


def apply_action(state: State, seat: int, action: Action, rng: Rng) -> StepResult | Refusal:
    if refusal := check_action(state, seat, state.hands[state.current], action):
        return refusal
    state = replace(state, decision=state.decision + 1)
    match action:
        case Choose(phase):
            seats = replace_item(state.seats, seat, replace(state.seats[seat], trying=phase))
            return _record_turn_events(replace(state, seats=seats, stage="draw"), Chose(seat, phase + 1))
        case Draw():
            return _draw_card(state, rng)
        case Take():
            return _take_discard(state)
        case LayDown(groups):
            return _lay_down(state, groups)
        case Hit(placements):
            return _apply_hits(state, placements)
        case Discard(card, target):
            return _discard_card(state, card, target)


def _draw_card(state: State, rng: Rng) -> StepResult:
    events: tuple[Event, ...] = (Drew(state.current),)
    if not state.deck:
        if not state.can_reshuffle:
            return end_hand(state, "deck-spent", None)
        deck = rng.shuffle(state.discards[:-1])
        state = replace(state, deck=deck, discards=state.discards[-1:], reshuffles=state.reshuffles + 1)
        events = (Reshuffled(), *events)
    player = state.seats[state.current]
    if can_take_discard(state):
        player = replace(player, passed=(*player.passed, state.discards[-1]))
    state = _add_to_hand(state, player, state.deck[-1])
    return _record_turn_events(replace(state, deck=state.deck[:-1], quiet_turns=0), *events)


def _take_discard(state: State) -> StepResult:
    card, player = state.discards[-1], state.seats[state.current]
    state = _add_to_hand(state, replace(player, taken=(*player.taken, card)), card)
    state = replace(state, discards=state.discards[:-1], took=True, quiet_turns=state.quiet_turns + 1)
    return _record_turn_events(state, Took(state.current, card))


def _lay_down(state: State, groups: Groups) -> StepResult:
    seat = state.current
    groups = tuple(group.with_sorted_cards() for group in groups)
    state = _remove_from_hand(state, replace(state.seats[seat], down=True), flatten_groups(groups))
    state = replace(state, table=state.table + groups, owners=state.owners + (seat,) * len(groups))
    return _finish_placement(state, LaidDown(seat, state.get_phase_index(seat) + 1, groups))


def _apply_hits(state: State, placements: tuple[Placement, ...]) -> StepResult:
    table = list(state.table)
    for placement in placements:
        table[placement.group] = table[placement.group].with_card(placement.card, placement.low)
    cards = tuple(placement.card for placement in placements)
    target_groups = tuple(state.table[placement.group] for placement in placements)
    state = replace(_remove_from_hand(state, state.seats[state.current], cards), table=tuple(table))
    return _finish_placement(state, CardsHit(state.current, cards, target_groups))


def _finish_placement(state: State, event: Event) -> StepResult:
    if not state.hands[state.current]:
        return end_hand(state, "out", state.current, event)
    return _record_turn_events(replace(state, quiet_turns=0), event)


def _discard_card(state: State, card: Card, target: int | None) -> StepResult:
    seat, player = state.current, state.seats[state.current]
    if not player.down and can_lay_down(state.hands[seat], state.get_phase(seat), state.rules.natural_in):
        state = replace(state, held_back=replace_item(state.held_back, seat, True))
    state = _remove_from_hand(state, replace(player, discarded=(*player.discarded, card)), (card,))
    seats = state.seats
    if target is not None:
        seats = replace_item(seats, target, replace(seats[target], skip_waiting=True))
    state = replace(state, seats=seats, discards=(*state.discards, card))
    event = Discarded(seat, card, target)
    return advance_turn(state, event) if state.hands[seat] else end_hand(state, "out", seat, event)


def _record_turn_events(state: State, *events: Event) -> StepResult:
    return Step(replace(state, this_turn=state.this_turn + events), events)


def _add_to_hand(state: State, player: Seat, card: Card) -> State:
    seat = state.current
    hands = replace_item(state.hands, seat, sort_cards((*state.hands[seat], card)))
    seats, draws = replace_item(state.seats, seat, player), (*state.draws, (seat, card))
    return replace(state, hands=hands, seats=seats, drawn=card, draws=draws, stage="play")


def _remove_from_hand(state: State, player: Seat, cards: Cards) -> State:
    seat = state.current
    return replace(
        state,
        hands=replace_item(state.hands, seat, remove_cards(state.hands[seat], cards)),
        seats=replace_item(state.seats, seat, replace(player, taken=remove_cards(player.taken, cards))),
    )
