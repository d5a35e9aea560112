"""A game state builder with a short notation, and this game's adapter for the contract tests."""

from itertools import count

from msgspec.structs import replace

from games.interface import Refusal
from games.rng import Rng
from games.uno.actions import Call, Catch, Draw, Keep, Play, Spin, Take
from games.uno.cards import CARD_INFO, COLOURS, DECKS, remove_cards, sort_cards
from games.uno.game import GAME


def parse_cards(notation):
    return tuple(notation.split())


def build_rules(preset="house", **options):
    return replace(GAME.presets[preset], **options)


def build_filler_hand(size):
    """Return a hand of `size` green and yellow number cards."""
    return " ".join([colour + number for number in "12345689" for colour in "GGYY"][:size])


class UnoTable:
    """A game with seat 0 on turn. `deck` lists the top cards of the deck, above the unused cards."""

    def __init__(self, *hands, top="R5", colour=None, deck="", preset="house", **options):
        self._step_counter = count()
        state = GAME.start(build_rules(preset, **options), len(hands), self.create_rng()).state
        parsed_hands = tuple(sort_cards(parse_cards(hand)) for hand in hands)
        unused = remove_cards(DECKS[state.rules.deck], (*sum(parsed_hands, ()), *parse_cards(deck), top))
        self.state = replace(
            state,
            hands=parsed_hands,
            deck=parse_cards(deck) + unused,
            discards=(top,),
            colour=colour or top[0],
            dealer=len(hands) - 1,
            to_act=0,
        )
        self.events = ()

    def __getattr__(self, field):
        return getattr(self.state, field)

    def set(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def truncate_deck(self, size):
        """Keep the top `size` cards of the deck, and move the rest under the discards."""
        return self.set(deck=self.deck[:size], discards=self.deck[size:] + self.discards)

    def apply(self, action, seat=None):
        return self._store_step(GAME.apply(self.state, self._resolve_seat(seat), action, self.create_rng()))

    def play(self, card, colour=None, target=None):
        return self.apply(Play(card, colour, target))

    def leave(self, seat):
        return self._store_step(GAME.leave(self.state, seat, self.create_rng()))

    def join(self):
        return self._store_step(GAME.join(self.state, self.create_rng()))

    def deal(self):
        return self._store_step(GAME.deal(self.state, self.create_rng()))

    def get_refusal_code(self, action, seat=None):
        refusal = GAME.apply(self.state, self._resolve_seat(seat), action, self.create_rng())
        assert isinstance(refusal, Refusal)
        return refusal.code.removeprefix("uno-refused-")

    def get_view(self, seat):
        return GAME.get_view(self.state, seat)

    def get_legal_actions(self, seat=None):
        return set(GAME.get_legal_actions(self.get_view(self._resolve_seat(seat))))

    def format_hand(self, seat):
        return " ".join(self.hands[seat])

    @property
    def counts(self):
        return self.get_view(None).hand_sizes

    @property
    def outcome(self):
        return GAME.get_outcome(self.state)

    @property
    def places(self):
        return [seat.place for seat in GAME.get_standings(self.state).seats]

    def _resolve_seat(self, seat):
        return self.to_act if seat is None else seat

    def create_rng(self):
        return Rng(b"uno", next(self._step_counter))

    def _store_step(self, step):
        assert not isinstance(step, Refusal), step
        self.state, self.events = step.state, step.events
        return self


def list_all_cards(state):
    return sorted(sum(state.hands, ()) + state.deck + state.discards + state.aside)


def reshuffle_hidden(state, seat, random):
    """Redeal every card that `seat` cannot see."""
    visible_deck_count = int(state.choosing and seat == state.to_act)
    known_by_seat = [
        hand if holder == seat else memory.cards if memory.seat == seat else clue.revealed
        for holder, (hand, clue, memory) in enumerate(zip(state.hands, state.clues, state.memories, strict=True))
    ]
    hidden = [*state.deck[visible_deck_count:], *state.aside]
    for hand, visible in zip(state.hands, known_by_seat, strict=True):
        hidden += remove_cards(hand, visible)
    random.shuffle(hidden)

    def take_hidden(size):
        return tuple(hidden.pop() for _ in range(size))

    hands = tuple(
        sort_cards(visible + take_hidden(len(hand) - len(visible)))
        for hand, visible in zip(state.hands, known_by_seat, strict=True)
    )
    fresh = tuple(
        fresh_cards if holder == seat else hands[holder][: len(fresh_cards)]
        for holder, fresh_cards in enumerate(state.fresh)
    )
    memories = tuple(
        memory if memory.seat == seat else replace(memory, cards=hand[: len(memory.cards)])
        for memory, hand in zip(state.memories, hands, strict=True)
    )
    aside = take_hidden(len(state.aside))
    return replace(
        state,
        hands=hands,
        fresh=fresh,
        memories=memories,
        aside=aside,
        deck=state.deck[:visible_deck_count] + tuple(hidden),
    )


def generate_candidate_actions(state, seat, random):
    hand = GAME.get_view(state, seat).hand
    actions = [Draw(), Keep(), Take(), Call(), Catch(), Spin(random.choice(COLOURS))]
    for card in [*random.sample(hand, min(3, len(hand))), random.choice(list(CARD_INFO))]:
        target = random.randrange(-1, len(state.hands) + 1)
        actions += [Play(card), Play(card, random.choice(COLOURS)), Play(card, target=target)]
    return actions


def is_offered(view, action):
    return action in GAME.get_legal_actions(view)
