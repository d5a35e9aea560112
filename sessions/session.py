"""A loaded table, and the view of it that one user may see."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from games.interface import AnyGame, Status
from games.rng import hash_seed
from sessions.draft import TableState
from sessions.state.seats import HumanSeat
from sessions.state.table import Table
from sessions.transitions import late_join, pauses
from storage.player_store import Player
from storage.snapshots import Role


@dataclass(frozen=True)
class TableView:
    """The input for rendering a message. It holds a view of the game, never its hidden state."""

    table: Table
    players: Mapping[int, Player]
    seat: int | None
    status: Status
    seed_hash: str
    seed: str | None
    """Set once the table has ended. A private table's seed appears only in its record."""
    game_view: Any = None
    decision_id: int | None = None
    winner_seat: int | None = None
    """The winning seat's index, once the game is decided."""
    place: int | None = None
    """The viewer's finishing place, if they have finished while the game continues."""
    can_request_seat: bool = False
    """True if the viewer is a spectator who may request a seat."""
    new_seat_time: Literal["now", "next-deal"] | None = None
    """When a spectator would get a new seat, or None if none can be added."""
    join_time: Literal["next-deal", "next-game"] | None = None
    """When the viewer gets a seat, if they are on the waitlist."""
    pending_ids: tuple[int, ...] = ()
    """The ids of the players who will be seated at the next deal."""

    def is_forfeited(self, seat_index: int) -> bool:
        """Return whether `seat_index` currently forfeits any win from its place."""
        if (result := self.table.result) is not None:
            return result.seats[seat_index].forfeited
        seat = self.table.seats[seat_index]
        return isinstance(seat, HumanSeat) and seat.attendance.is_mostly_absent

    def get_player(self, seat_index: int) -> Player | None:
        seat = self.table.seats[seat_index]
        return self.players[seat.player_id] if isinstance(seat, HumanSeat) else None


class TableSession(TableState):
    """A loaded table. `table` mirrors the database: it is never mutated, only replaced on commit."""

    def __init__(self, game: AnyGame, table: Table, seed: bytes, players: Mapping[int, Player]) -> None:
        super().__init__(game, table, seed, players)
        self.id = table.id
        self.lock = asyncio.Lock()
        self.version = 0
        self.gateway_id = 0
        """The id that selects the shard whose process loads the table at startup."""
        self.stored_roles: Mapping[int, Role] | None = None
        """The last written value of `table.roles`, or None if unknown."""
        self.is_remote = False
        """True if another process owns the table. A change is then only saved, and the owner notified."""
        self.stalled_at: float | None = None
        """When saves of the table began to fail. Deadlines are extended by the time since."""
        self._seed_hash = hash_seed(seed)

    @property
    def is_ready_to_restart(self) -> bool:
        return pauses.find_restart_channel(self.table, self.status, self.table.saved_at) is not None

    def get_join_time(self, user_id: int) -> Literal["next-deal", "next-game"] | None:
        return late_join.get_join_time(self, user_id)

    def build_view(self, seat: int | None = None, user_id: int | None = None) -> TableView:
        table, status, winner_seat = self.table, self.status, None
        state, result = None if table.progress is None else table.progress.state, table.result
        if status.is_decided or result:
            standings = self.game.get_standings(state)
            winner_seat = next(seat_index for seat_index, standing in enumerate(standings.seats) if standing.place == 1)
        if result:
            state = self.game.stop(state)
        has_finished = self.has_seat_finished(seat)
        player_id = None if user_id is None else self.find_player_id(user_id)
        return TableView(
            table=table.without_state(),
            players=self.players,
            seat=seat,
            status=status,
            seed_hash=self._seed_hash,
            seed=self.seed.hex() if table.has_ended and not table.is_private else None,
            game_view=None if state is None else self.game.get_view(state, seat),
            decision_id=self.get_decision_id(seat),
            winner_seat=winner_seat,
            place=self.game.get_standings(state).seats[seat].place if seat is not None and has_finished else None,
            can_request_seat=seat is None and late_join.can_request_seat(self, player_id),
            new_seat_time=late_join.get_new_seat_time(self) if seat is None else None,
            join_time=None if user_id is None else late_join.get_join_time(self, user_id),
            pending_ids=tuple(late_join.get_confirmed_ids(self)),
        )
