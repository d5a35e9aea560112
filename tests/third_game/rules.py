"""Each player is dealt a few French cards and shows one. The highest wins."""

from msgspec.structs import replace

from games.interface import FrozenStruct, Game, Outcome, Refusal, Standing, Status, Step, TaggedStruct

DECK = tuple(suit + rank for rank in "789JQKA" for suit in "CDHS")


class Rules(FrozenStruct, frozen=True):
    cards: int


class State(FrozenStruct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    shown_cards: tuple[str, ...]
    waiting: tuple[int, ...]


class View(FrozenStruct, frozen=True):
    hand: tuple[str, ...]
    shown_cards: tuple[str, ...]
    on_turn: bool


class Show(TaggedStruct, frozen=True):
    card: str


class CardShown(TaggedStruct, frozen=True):
    seat: int
    card: str


def start_game(rules, seats, rng):
    deck = rng.shuffle(DECK)
    hands = tuple(deck[seat::seats][: rules.cards] for seat in range(seats))
    return Step(State(hands, ("",) * seats, tuple(range(seats))), ())


def apply_action(state, seat, action, rng):
    if action not in list_legal_actions(get_view(state, seat)):
        return Refusal("highcard-refused")
    shown_cards = (*state.shown_cards[:seat], action.card, *state.shown_cards[seat + 1 :])
    return Step(replace(state, shown_cards=shown_cards, waiting=state.waiting[1:]), (CardShown(seat, action.card),))


def get_view(state, seat):
    return View(() if seat is None else state.hands[seat], state.shown_cards, state.waiting[:1] == (seat,))


def list_legal_actions(view):
    return [Show(card) for card in view.hand if view.on_turn]


def get_standings(state):
    scores = [DECK.index(card) + 1 if card else 0 for card in state.shown_cards]
    seats = (Standing(1 + sum(other_score > score for other_score in scores), score, False, {}) for score in scores)
    return Outcome("shown", tuple(seats))


def get_status(state):
    turn = len(state.hands) - len(state.waiting) + 1
    return Status(next(iter(state.waiting), None), turn, 1, tuple(range(len(state.hands))) if state.waiting else ())


def choose_highest_card(view, random):
    return Show(max(view.hand, key=DECK.index))


GAME = Game(
    name="highcard",
    revision=1,
    seat_range=range(3, 9),
    presets={"pair": Rules(2), "single": Rules(1), "triple": Rules(3)},
    rules_type=Rules,
    state_type=State,
    action_type=Show,
    event_type=CardShown,
    start=start_game,
    apply=apply_action,
    leave=lambda state, seat, rng: Step(
        replace(state, waiting=tuple(other_seat for other_seat in state.waiting if other_seat != seat)), ()
    ),
    deal=lambda state, rng: Step(state, ()),
    get_view=get_view,
    get_legal_actions=list_legal_actions,
    get_status=get_status,
    get_decision_number=lambda state, seat: int(seat not in state.waiting),
    get_outcome=lambda state: None if state.waiting else get_standings(state),
    get_standings=get_standings,
    stop=lambda state: state,
    is_last_hand=lambda state: True,
    estimate_turn_count=lambda rules, seats: seats,
    typical_turn_seconds=5,
    computers=dict.fromkeys(("easy", "normal", "expert"), choose_highest_card),
    baseline=choose_highest_card,
)
