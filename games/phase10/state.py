"""The state of a Phase 10 game."""

from typing import Literal

from games.interface import FrozenStruct
from games.phase10.cards import Card, Cards
from games.phase10.events import Ending, Event
from games.phase10.groups import Groups
from games.phase10.phases import Phase
from games.phase10.rules import Rules

Stage = Literal["choose", "draw", "play", "scored", "over"]

_MAX_RESHUFFLES = 2


class Seat(FrozenStruct, frozen=True):
    """The public state of one player."""

    phase: int = 0
    """The number of phases that the player has completed or been advanced past."""
    total: int = 0  # Penalty points over the whole game.
    left: bool = False  # Whether the player has left the game.

    down: bool = False  # Whether the player has laid down in this hand.
    skip_waiting: bool = False  # Whether the player's next turn will be skipped.
    taken: Cards = ()
    """The cards taken from the discard pile in this hand and not played since."""
    discarded: Cards = ()
    passed: Cards = ()
    """The top discards that the player declined in this hand by drawing from the deck."""
    just_skipped: bool = False
    done: tuple[int, ...] = ()
    """The indexes of the completed phases. Used only when `rules.order` is "any"."""
    trying: int | None = None
    """The index of the phase chosen for this hand. Used only when `rules.order` is "any"."""


class ScoreLine(FrozenStruct, frozen=True):
    """One seat's result in one hand."""

    seat: int
    phase: int
    laid: bool
    points: int
    total: int
    cards: Cards = ()
    """The cards that the seat held when the hand ended."""
    behind: int | None = None
    """The number of phases completed before this hand. Set only when `rules.order` is "any"."""

    @property
    def completed_phase_count(self) -> int:
        return self.phase if self.behind is None else self.behind


class ScoreSheet(FrozenStruct, frozen=True):
    hand: int
    ending: Ending
    out_seat: int | None
    playoff: bool
    lines: tuple[ScoreLine, ...]
    last_turn: tuple[Event, ...] = ()
    """The events of the turn that ended the hand."""


class PublicState(FrozenStruct, frozen=True):
    """The fields that `State` and `View` share."""

    rules: Rules
    seats: tuple[Seat, ...]
    sheets: tuple[ScoreSheet, ...]
    playoff: tuple[int, ...]
    """The seats in the tie-break hand. Empty unless several finishers tied."""
    hand_number: int
    dealer: int
    stage: Stage
    current: int  # The seat whose turn it is.
    took: bool
    """Whether this turn's card was taken from the discard pile."""
    discards: Cards
    """The discard pile, with its top card last."""
    table: Groups
    owners: tuple[int, ...]
    """The seat that laid each group of `table`."""
    reshuffles: int
    quiet_turns: int
    """The number of turns since the last draw from the deck, lay-down or hit."""

    @property
    def is_in_play(self) -> bool:
        return self.stage in ("choose", "draw", "play")

    @property
    def can_reshuffle(self) -> bool:
        return self.reshuffles < _MAX_RESHUFFLES

    @property
    def active_seats(self) -> tuple[int, ...]:
        """The seats that are dealt in."""
        return self.playoff or tuple([index for index, seat in enumerate(self.seats) if not seat.left])

    def get_next_seat(self, seat: int) -> int:
        active_seats = self.active_seats
        return next((other_seat for other_seat in active_seats if other_seat > seat), active_seats[0])

    def list_remaining_phases(self, seat: int) -> list[int]:
        seat_state, indexes = self.seats[seat], range(len(self.rules.phases))
        if self.rules.order == "any":
            return [index for index in indexes if index not in seat_state.done]
        return list(indexes[seat_state.phase :])

    def get_phase_index(self, seat: int) -> int:
        """Return the index of `seat`'s current phase, or of its first remaining one if none is chosen."""
        if (chosen_index := self.seats[seat].trying) is not None:
            return chosen_index
        if self.rules.order == "any" and (remaining_indexes := self.list_remaining_phases(seat)):
            return remaining_indexes[0]
        return self.count_completed_phases(seat)

    def count_completed_phases(self, seat: int) -> int:
        """Return `seat`'s completed phase count, capped at the last phase's index for a playoff."""
        return min(self.seats[seat].phase, len(self.rules.phases) - 1)

    def must_choose_phase(self, seat: int) -> bool:
        return (
            self.rules.order == "any" and self.seats[seat].trying is None and len(self.list_remaining_phases(seat)) > 1
        )

    def get_phase(self, seat: int) -> Phase:
        return self.rules.phases[self.get_phase_index(seat)]

    def get_groups(self, seat: int) -> Groups:
        return tuple(group for group, owner in zip(self.table, self.owners, strict=True) if owner == seat)


class State(PublicState, frozen=True):
    hands: tuple[Cards, ...]
    deck: Cards
    """The deck, with its top card last."""
    drawn: Card | None
    held_back: tuple[bool, ...]
    """For each seat, whether it has discarded in this hand while able to lay down."""
    left_with: tuple[int, ...]
    """The points in each seat's hand when it left. They count only if it had laid down the last phase."""
    turn: int
    decision: int
    this_turn: tuple[Event, ...] = ()
    """The events of the turn so far, for the score sheet if the turn ends the hand."""
    draws: tuple[tuple[int, Card], ...] = ()
    """The `(seat, card)` of each draw or take in this hand, from which `grouping` derives a seat's earlier hands."""
