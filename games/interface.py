"""The `Game` interface that every game implements, and the frozen structs that games share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec

from games.rng import Rng

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")
_Item = TypeVar("_Item")


class FrozenStruct(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable, serializable struct. Its field names are part of the snapshot format.

    It cannot be part of a reference cycle, so `gc=False` is safe.
    """


class TaggedStruct(FrozenStruct, frozen=True, tag=True):
    """The base class of actions and events. A subclass's name is its tag in serialized data."""

    optional_fields: ClassVar[tuple[str, ...]] = ()
    """The event's fields that older records of the same revision lack. Each needs a default."""


class Refusal(FrozenStruct, frozen=True):
    """The reason for refusing a request: a Fluent message id (`code`) and its arguments."""

    code: str
    args: dict[str, str | int] = msgspec.field(default_factory=dict)


class Step(FrozenStruct, Generic[StateT, EventT], frozen=True):
    state: StateT
    events: tuple[EventT, ...]
    """The events that the step produced. They contain only public information."""


class Status(FrozenStruct, frozen=True):
    """The game-independent summary of a state, which sessions use to run any game."""

    current_seat: int | None
    """The seat that must act, or None between hands and after the game."""
    turn_number: int
    """The number of turns started in the whole game. A seat's extra turn counts as a new one."""
    hand_number: int
    """The number of the hand being played or just scored. The first hand is 1."""
    remaining_seats: tuple[int, ...]
    """The seats that may still get a turn in this game."""
    exposed_seat: int | None = None
    """The seat that the others may act against out of turn, as after a missed UNO call."""
    is_decided: bool = False
    """Whether the winner is known, so that further play only decides the lower places."""


class Standing(FrozenStruct, frozen=True):
    place: int
    """The seat's place, where 1 is first. Tied seats share a place and the next is skipped: 1, 1, 3."""
    score: int
    earned: bool
    """Whether `place` is final, so that the player keeps it after leaving."""
    counters: dict[str, int]


class Outcome(FrozenStruct, frozen=True):
    reason: str
    seats: tuple[Standing, ...]


@dataclass(frozen=True)
class Game(Generic[RulesT, StateT, ViewT, ActionT, EventT]):
    name: str
    revision: int
    """The version of the rules. Increment it whenever the same moves could give a different result."""
    seat_range: range
    presets: Mapping[str, RulesT]
    """The named sets of rules. The first is the default."""
    rules_type: type[RulesT]
    state_type: type[StateT]
    action_type: Any
    event_type: Any

    start: Callable[[RulesT, int, Rng], Step[StateT, EventT]]
    apply: Callable[[StateT, int, ActionT, Rng], Step[StateT, EventT] | Refusal]
    leave: Callable[[StateT, int, Rng], Step[StateT, EventT]]
    deal: Callable[[StateT, Rng], Step[StateT, EventT]]
    """Deal the next hand. Called only when `current_seat` is None and the game has no outcome."""

    get_view: Callable[[StateT, int | None], ViewT]
    """Return the view for a seat index, or the public view for None."""
    get_legal_actions: Callable[[ViewT], Iterable[ActionT]]
    get_status: Callable[[StateT], Status]
    get_decision_number: Callable[[StateT, int], int]
    """Return a counter that increases when the seat's turn options change, but not on an UNO call."""
    get_outcome: Callable[[StateT], Outcome | None]
    """Return the final result, or None if the game has not ended."""
    get_standings: Callable[[StateT], Outcome]
    """Return the result that the game would have if it stopped now."""

    stop: Callable[[StateT], StateT]
    """Return the state to display after the game, with a score sheet for any interrupted hand."""
    is_last_hand: Callable[[StateT], bool]
    estimate_turn_count: Callable[[RulesT, int], int]
    """Estimate the number of turns in a game, given the rules and the seat count."""
    typical_turn_seconds: int
    """The estimated duration of a human's turn, used for the lobby's estimate of game length."""

    computers: Mapping[str, Callable[[ViewT, Random], ActionT | None]]
    """The strategy function for each difficulty level.

    While `exposed_seat` is set, a strategy is also called once out of turn. Only then may it return None.
    """
    baseline: Callable[[ViewT, Random], ActionT | None]
    """The fixed strategy that `computers` are benchmarked against. Never tuned or used at a table."""

    compute_regret: Callable[[ViewT, ActionT], float | None] | None = None
    """Return the expert's score for its own move minus the action's, or None if the move was forced."""
    get_daily_rules: Callable[[int], RulesT] | None = None
    """Return the daily deal's rules for a day number. Requires a deterministic expert."""
    get_join_timing: Callable[[StateT], Literal["now", "next-deal"] | None] | None = None
    """Return when another player can join, or None if no player can."""
    join: Callable[[StateT, Rng], Step[StateT, EventT]] | None = None
    """Append a seat, without changing the active seat or any seat's decision number.

    Called immediately if `get_join_timing` returns "now", or just before `deal` if it returns "next-deal".
    """


AnyGame = Game[Any, Any, Any, Any, Any]


def replace_item(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
