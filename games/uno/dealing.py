"""Deals hands, adds a late joiner, and draws cards from the deck."""

from typing import Literal

from msgspec.structs import replace

from games.interface import Step, replace_item
from games.rng import Rng
from games.uno.cards import CARD_INFO, DECKS, Cards, is_number, sort_cards
from games.uno.events import Dealt, Event, Reshuffled
from games.uno.rules import HAND_SIZE, MAX_SEATS, Rules
from games.uno.state import Clue, HandMemory, SeatTotals, State, StepContext, get_next_seat
from games.uno.turns import start_turn


def start_game(rules: Rules, seat_count: int, rng: Rng) -> Step[State, Event]:
    dealer = rng.generate_below(seat_count)
    return _start_first_turn(_build_hand_state(rules, seat_count, tuple(range(seat_count)), dealer, rng))


def deal_hand(state: State, rng: Rng) -> Step[State, Event]:
    """Deal the next hand of a match."""
    seat_count = len(state.hands)
    active_seats = tuple(seat for seat in range(seat_count) if seat not in state.left)
    return _start_first_turn(
        replace(
            _build_hand_state(state.rules, seat_count, active_seats, get_next_seat(active_seats, state.dealer, 1), rng),
            tallies=state.tallies,
            sheets=state.sheets,
            left=state.left,
            turn=state.turn,
            decisions=state.decisions,
            hand_number=state.hand_number + 1,
        )
    )


def get_join_timing(state: State) -> Literal["now", "next-deal"] | None:
    if state.ended or len(state.hands) == MAX_SEATS:
        return None
    if state.rules.match_points:
        return "next-deal"
    return None if state.out or state.knocked_out else "now"


def add_seat(state: State, rng: Rng) -> Step[State, Event]:
    """Append a seat with as many cards as the largest hand. In a match, it waits for the next deal."""
    context = StepContext(rng, [])
    hand: Cards = ()
    if not state.rules.match_points:
        count = max(HAND_SIZE, *map(len, state.hands))
        if len(state.deck) <= count:
            state = _refill_deck(state, context)
        # Skip the top card, because the current player may be deciding on it.
        hand, deck = sort_cards(state.deck[1 : count + 1]), state.deck[:1] + state.deck[count + 1 :]
        state = replace(state, deck=deck, still_in=(*state.still_in, len(state.hands)))
    state = replace(
        state,
        tallies=(*state.tallies, SeatTotals()),
        decisions=(*state.decisions, 0),
        hands=(*state.hands, hand),
        fresh=(*state.fresh, ()),
        clues=(*state.clues, Clue()),
        memories=(*state.memories, HandMemory()),
    )
    return Step(state, tuple(context.events))


def draw_cards(state: State, seat: int, count: int, context: StepContext) -> State:
    """Move `count` cards from the deck to `seat`'s hand, stopping at `rules.limit`."""
    drawn: Cards = ()
    count = min(count, count_cards_to_limit(state, seat))
    while missing_count := count - len(drawn):
        if not state.deck:
            raise RuntimeError("Cannot draw: the deck is empty after a reshuffle")
        drawn += state.deck[:missing_count]
        state = replace(state, deck=state.deck[missing_count:])
        if not state.deck:
            state = _refill_deck(state, context)
    clue = state.clues[seat]
    since_stack = None if clue.since_stack is None else clue.since_stack + count
    return replace(
        state,
        hands=replace_item(state.hands, seat, sort_cards(state.hands[seat] + drawn)),
        fresh=replace_item(state.fresh, seat, state.fresh[seat] + drawn),
        clues=replace_item(state.clues, seat, replace(clue, gained=clue.gained + count, since_stack=since_stack)),
    )


def count_cards_to_limit(state: State, seat: int) -> int:
    """Return how many more cards would knock `seat` out."""
    return state.rules.limit - len(state.hands[seat])


def _refill_deck(state: State, context: StepContext) -> State:
    context.events.append(Reshuffled())
    deck = state.deck + context.rng.shuffle(state.discards[:-1] + state.aside)
    return replace(state, deck=deck, discards=state.discards[-1:], aside=())


def _build_hand_state(rules: Rules, seat_count: int, active_seats: tuple[int, ...], dealer: int, rng: Rng) -> State:
    deck = rng.shuffle(DECKS[rules.deck])
    hands: list[Cards] = [()] * seat_count
    for seat in active_seats:
        hands[seat], deck = sort_cards(deck[:HAND_SIZE]), deck[HAND_SIZE:]
    flipped_count = 1 + next(position for position, card in enumerate(deck) if is_number(card))
    colour = CARD_INFO[deck[flipped_count - 1]].colour
    assert colour is not None
    return State(
        rules=rules,
        tallies=(SeatTotals(),) * seat_count,
        decisions=(0,) * seat_count,
        dealer=dealer,
        hands=tuple(hands),
        fresh=((),) * seat_count,
        clues=(Clue(),) * seat_count,
        memories=(HandMemory(),) * seat_count,
        deck=deck[flipped_count:],
        discards=deck[:flipped_count],
        colour=colour,
        still_in=active_seats,
    )


def _start_first_turn(state: State) -> Step[State, Event]:
    first_seat = get_next_seat(state.still_in, state.dealer, 1)
    return Step(start_turn(state, first_seat), (Dealt(state.dealer, state.discards[-1]),))
