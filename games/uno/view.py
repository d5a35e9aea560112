"""The part of the state that is visible to one seat or the public. Only this filters hidden cards."""

from games.interface import FrozenStruct
from games.uno.cards import Card, Cards, Colour, sort_cards
from games.uno.rules import Rules
from games.uno.state import Clue, ScoreSheet, Stack, State


class View(FrozenStruct, frozen=True):
    """The state visible to `seat`. A field named like one of `State` has the same meaning."""

    rules: Rules
    seat: int | None
    hand: Cards
    fresh: Cards
    drawn: Card | None
    """The drawn card that `seat` must play or keep. It is in `hand`, but not counted in `hand_sizes`."""

    hand_sizes: tuple[int, ...]
    clues: tuple[Clue, ...]
    known_cards: tuple[Cards, ...]
    """The cards known to be in each seat's hand, from a Roulette or because this seat gave that hand away."""
    deck_size: int
    discards: Cards
    colour: Colour
    direction: int
    still_in: tuple[int, ...]
    out: tuple[int, ...]
    knocked_out: tuple[int, ...]
    left: tuple[int, ...]
    sheets: tuple[ScoreSheet, ...]

    to_act: int | None
    stack: Stack | None
    roulette_by: int | None
    called: bool
    exposed: int | None

    @property
    def top_card(self) -> Card:
        return self.discards[-1]

    @property
    def is_own_turn(self) -> bool:
        return self.seat is not None and self.seat == self.to_act


def build_view(state: State, seat: int | None) -> View:
    hand, new_cards = ((), ()) if seat is None else (state.hands[seat], state.fresh[seat])
    drawn = state.deck[0] if state.choosing and seat == state.to_act else None
    if drawn:
        hand, new_cards = sort_cards((*hand, drawn)), (*new_cards, drawn)
    return View(
        rules=state.rules,
        seat=seat,
        hand=hand,
        fresh=new_cards,
        drawn=drawn,
        hand_sizes=tuple(map(len, state.hands)),
        clues=state.clues,
        known_cards=tuple(
            memory.cards if seat is not None and memory.seat == seat else clue.revealed
            for clue, memory in zip(state.clues, state.memories, strict=True)
        ),
        deck_size=len(state.deck),
        discards=state.discards,
        colour=state.colour,
        direction=state.direction,
        still_in=state.still_in,
        out=state.out,
        knocked_out=state.knocked_out,
        left=state.left,
        sheets=state.sheets,
        to_act=state.to_act,
        stack=state.stack,
        roulette_by=state.roulette_by,
        called=state.called,
        exposed=state.exposed,
    )
