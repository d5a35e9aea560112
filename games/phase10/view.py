"""The part of the state that is visible to one seat, or to the public."""

from operator import attrgetter

from games.phase10.cards import Card, Cards
from games.phase10.state import PublicState, State

_get_public_fields = attrgetter(*PublicState.__struct_fields__)


class View(PublicState, frozen=True):
    hand_sizes: tuple[int, ...]
    deck_size: int
    seat: int | None
    hand: Cards
    drawn: Card | None
    """The card that this seat drew or took this turn."""
    held_back: bool
    draws: Cards = ()
    """The cards that this seat drew or took in this hand, in order."""

    @property
    def is_own_turn(self) -> bool:
        return self.is_in_play and self.seat == self.current


def build_view(state: State, seat: int | None) -> View:
    public_fields = dict(zip(PublicState.__struct_fields__, _get_public_fields(state), strict=True))
    return View(
        **public_fields,
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        drawn=state.drawn if seat == state.current else None,
        held_back=seat is not None and state.held_back[seat],
        draws=tuple([card for drawing_seat, card in state.draws if drawing_seat == seat]),
    )
