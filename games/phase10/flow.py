"""State transitions between actions: dealing, advancing the turn, ending a hand, joining and leaving."""

from typing import Literal

from msgspec.structs import replace

from games.interface import Step, replace_item
from games.phase10.cards import DECK, SKIP, Cards, remove_cards, score_cards, sort_cards
from games.phase10.events import Dealt, Ending, Event, HandEnded, HandReturned, LostTurn
from games.phase10.groups import flatten_groups, iter_placements
from games.phase10.rules import MAX_SEATS, MIN_SEATS, Rules
from games.phase10.scoring import has_laid_last_phase, is_last_hand, list_finishers, score_hand
from games.phase10.state import Seat, State
from games.rng import Rng

HAND_SIZE = 10
_MAX_STALLED_ROUNDS = 5

StepResult = Step[State, Event]


def start_game(rules: Rules, seat_count: int, rng: Rng) -> StepResult:
    if not MIN_SEATS <= seat_count <= MAX_SEATS:
        raise ValueError(f"Phase 10 requires {MIN_SEATS} to {MAX_SEATS} players, not {seat_count}")
    initial_state = State(
        rules=rules,
        seats=(Seat(),) * seat_count,
        sheets=(),
        playoff=(),
        hand_number=0,
        dealer=rng.generate_below(seat_count),
        stage="scored",
        current=0,
        took=False,
        discards=(),
        table=(),
        owners=(),
        reshuffles=0,
        quiet_turns=0,
        hands=((),) * seat_count,
        deck=DECK,
        drawn=None,
        held_back=(False,) * seat_count,
        left_with=(0,) * seat_count,
        turn=0,
        decision=0,
    )
    return deal_hand(initial_state, rng)


def deal_hand(state: State, rng: Rng) -> StepResult:
    deck = rng.shuffle(DECK)
    hands: list[Cards] = [()] * len(state.seats)
    for seat in state.active_seats:
        deck, hands[seat] = deck[:-HAND_SIZE], sort_cards(deck[-HAND_SIZE:])
    dealer, top_card = state.get_next_seat(state.dealer), deck[-1]
    skipped_seat = state.get_next_seat(dealer) if top_card == SKIP else None
    state = replace(
        state,
        seats=tuple(
            Seat(seat.phase, seat.total, seat.left, skip_waiting=index == skipped_seat, done=seat.done)
            for index, seat in enumerate(state.seats)
        ),
        hand_number=state.hand_number + 1,
        dealer=dealer,
        current=dealer,
        discards=(top_card,),
        table=(),
        owners=(),
        reshuffles=0,
        quiet_turns=0,
        hands=tuple(hands),
        deck=deck[:-1],
        draws=(),
        held_back=(False,) * len(hands),
        left_with=(0,) * len(hands),
        decision=state.decision + 1,
    )
    return advance_turn(state, Dealt(state.hand_number, dealer, top_card, bool(state.playoff)))


def advance_turn(state: State, *events: Event) -> StepResult:
    seats, quiet_turns = state.seats, state.quiet_turns
    seat = state.get_next_seat(state.current)
    while seats[seat].skip_waiting:
        seats = replace_item(seats, seat, replace(seats[seat], skip_waiting=False, just_skipped=state.rules.skip_once))
        events += (LostTurn(seat),)
        quiet_turns += 1
        seat = state.get_next_seat(seat)
    if seats[seat].just_skipped:
        seats = replace_item(seats, seat, replace(seats[seat], just_skipped=False))
    if _is_blocked(state):
        return end_hand(state, "blocked", None, *events)
    if quiet_turns >= _MAX_STALLED_ROUNDS * len(state.active_seats):
        return end_hand(state, "stalled", None, *events)
    state = replace(
        state,
        seats=seats,
        quiet_turns=quiet_turns,
        current=seat,
        stage="choose" if state.must_choose_phase(seat) else "draw",
        took=False,
        drawn=None,
        turn=state.turn + 1,
        this_turn=(),
    )
    return Step(state, events)


def end_hand(state: State, ending: Ending, out_seat: int | None, *events: Event) -> StepResult:
    state = score_hand(state, ending, out_seat, state.this_turn + events)
    if state.playoff:
        state = replace(state, stage="over", playoff=state.playoff if out_seat is None else (out_seat,))
    elif list_finishers(state):
        tied_seats = _find_tied_finishers(state)
        state = replace(state, stage="scored" if len(tied_seats) > 1 else "over", playoff=tied_seats)
    return Step(state, (*events, HandEnded(ending, out_seat)))


def get_join_timing(state: State) -> Literal["next-deal"] | None:
    has_next_deal = state.stage != "over" and not state.playoff and not is_last_hand(state)
    return "next-deal" if has_next_deal and len(state.seats) < MAX_SEATS else None


def add_seat(state: State, rng: Rng) -> StepResult:
    """Append a seat with the lowest phase and the highest total among the active seats."""
    players = [state.seats[seat] for seat in state.active_seats]
    trailing_player = min(players, key=lambda player: (player.phase, -player.total))
    new_seat = Seat(trailing_player.phase, max(player.total for player in players), done=trailing_player.done)
    state = replace(
        state,
        seats=(*state.seats, new_seat),
        hands=(*state.hands, ()),
        held_back=(*state.held_back, False),
        left_with=(*state.left_with, 0),
    )
    return Step(state, ())


def remove_seat(state: State, seat: int, rng: Rng) -> StepResult:
    if state.stage == "over" or state.seats[seat].left:
        return Step(state, ())
    hand = state.hands[seat]
    events = (HandReturned(seat),) if hand and state.is_in_play else ()
    state = replace(
        state,
        seats=replace_item(state.seats, seat, replace(state.seats[seat], left=True, skip_waiting=False, taken=())),
        playoff=tuple(other_seat for other_seat in state.playoff if other_seat != seat),
        hands=replace_item(state.hands, seat, ()),
        deck=hand + state.deck,
        drawn=None if seat == state.current else state.drawn,
        left_with=replace_item(state.left_with, seat, score_cards(hand, state.rules.skip_points)),
        decision=state.decision + 1,
    )
    if len(state.active_seats) == 1:
        if any(has_laid_last_phase(state, other_seat) for other_seat in range(len(state.seats))):
            return end_hand(state, "stopped", None, *events)
        return Step(replace(state, stage="over", drawn=None), events)
    if state.is_in_play and seat == state.current:
        return advance_turn(state, *events)
    return Step(state, events)


def _find_tied_finishers(state: State) -> tuple[int, ...]:
    """Return the finishers tied on the lowest total who have not left, or `()` if no playoff is due."""
    if state.rules.lowest_total_wins:
        return ()
    lowest_total = min(state.seats[seat].total for seat in list_finishers(state))
    tied_seats = [seat for seat in list_finishers(state) if state.seats[seat].total == lowest_total]
    return tuple(seat for seat in tied_seats if not state.seats[seat].left) if len(tied_seats) > 1 else ()


def _is_blocked(state: State) -> bool:
    if not all(state.seats[seat].down for seat in state.active_seats):
        return False
    # Reversed so that Wilds come early: one almost always fits, which short-circuits `any`.
    unplayed_cards = remove_cards(DECK, flatten_groups(state.table))[::-1]
    return not any(iter_placements(unplayed_cards, state.table))
