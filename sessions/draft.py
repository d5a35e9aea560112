"""A mutable copy of a table, which has no effect until `TableCommitter` saves it."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.interface import AnyGame, Refusal, Status, Step
from games.rng import Rng
from sessions.errors import IllegalMoveError, RefusedError
from sessions.state.stages import InProgress, Lobby, LogEntry, Note, Paused, Playing
from sessions.state.table import Move, Table
from storage.player_store import Player

_MIN_LOG_ENTRIES, _MAX_LOG_ENTRIES = 36, 150
_LOBBY_STATUS = Status(current_seat=None, turn_number=0, hand_number=0, remaining_seats=())


class Actor(NamedTuple):
    user_id: int
    is_moderator: bool = False


class TableState:
    """A table with its game, seed and players: the queries shared by `Draft` and `TableSession`."""

    def __init__(self, game: AnyGame, table: Table, seed: bytes, players: Mapping[int, Player]) -> None:
        self.game = game
        self.table = table
        self.seed = seed
        self.players = players

    @property
    def status(self) -> Status:
        progress = self.table.progress
        return _LOBBY_STATUS if progress is None or progress.state is None else self.game.get_status(progress.state)

    @property
    def has_more_hands(self) -> bool:
        progress = self.table.required_progress
        return not (progress.is_last_hand or self.game.is_last_hand(progress.state))

    def get_decision_id(self, seat: int | None) -> int | None:
        progress = self.table.progress
        return None if seat is None or progress is None else self.game.get_decision_number(progress.state, seat)

    def find_player_id(self, user_id: int) -> int | None:
        return next((player_id for player_id, player in self.players.items() if player.user_id == user_id), None)

    def find_played_seat(self, user_id: int) -> int | None:
        """Return `user_id`'s seat index, even if they have left the game."""
        player_id = self.find_player_id(user_id)
        return next((index for index, seat in self.table.human_seats.items() if seat.player_id == player_id), None)

    def find_seat(self, user_id: int) -> int | None:
        player_id = self.find_player_id(user_id)
        return next((index for index, seat in self.table.occupied_seats.items() if seat.player_id == player_id), None)

    def require_seat(self, user_id: int) -> int:
        if (seat := self.find_seat(user_id)) is None:
            raise RefusedError(self.find_kick_refusal(user_id) or "refused-not-seated")
        return seat

    def has_played(self, user_id: int) -> bool:
        return self.find_played_seat(user_id) is not None

    def can_have_played(self, user_id: int) -> bool:
        """Return whether `user_id` or any erased player, who could be the same user, has had a seat."""
        players = (self.players[seat.player_id] for seat in self.table.human_seats.values())
        return any(player.user_id in (user_id, None) for player in players)

    def is_host(self, user_id: int) -> bool:
        return self.table.host_id is not None and self.find_player_id(user_id) == self.table.host_id

    def is_waiting(self, user_id: int) -> bool:
        return self.find_player_id(user_id) in self.table.waitlist

    def has_seat_finished(self, seat: int | None) -> bool:
        """Return whether `seat` has finished while the game continues."""
        return isinstance(self.table.stage, InProgress) and seat is not None and seat not in self.status.remaining_seats

    def is_away(self, user_id: int) -> bool:
        seat = self.find_seat(user_id)
        return seat is not None and not self.table.is_attended(seat)

    def find_kick_refusal(self, user_id: int) -> str | None:
        """Return the refusal's message id if `user_id` was kicked, or else None."""
        if self.find_player_id(user_id) not in self.table.kicked_ids:
            return None
        return "seat-kicked-from-lobby" if isinstance(self.table.stage, Lobby) else "seat-kicked"


class Draft(TableState):
    def __init__(self, source: TableState, now: float) -> None:
        super().__init__(source.game, source.table.copy(), source.seed, source.players)
        self.now = now
        self.moves: list[tuple[int, Move]] = []
        self.new_player: Player | None = None
        self.is_time_corrected = False
        self.attempted_move: Move | None = None
        """The move being applied, which is logged if it raises."""
        self.fallback_table: Table | None = None
        """The table to save instead if a restarting game's channel is in use."""

    def require_lobby(self) -> Lobby:
        stage = self.table.stage
        if not isinstance(stage, Lobby):
            raise RefusedError("refused-ended" if self.table.has_ended else "refused-started")
        return stage

    def require_playing(self) -> Playing:
        stage = self.table.stage
        if isinstance(stage, Playing):
            return stage
        if isinstance(stage, Lobby):
            raise RefusedError("refused-not-started")
        raise RefusedError("refused-paused" if isinstance(stage, Paused) else "refused-ended")

    def get_game_view(self, seat: int) -> Any:
        return self.game.get_view(self.table.required_progress.state, seat)

    def add_player(self, player: Player) -> None:
        self.players = {**self.players, player.player_id: player}
        self.new_player = player

    def add_note(self, note: Note, seat: int | None = None, player_id: int | None = None) -> None:
        self._append_log([LogEntry(self.status.turn_number, note=note, seat=seat, player_id=player_id)])

    def apply_step(self, move: Move, rule: Callable[[Any, Rng], Step[Any, Any] | Refusal]) -> None:
        """Apply `rule` to the game state, and record `move` and its events."""
        self.attempted_move = move
        progress, turn = self.table.required_progress, self.status.turn_number
        rng = Rng(self.seed, progress.step_count)
        step = rule(progress.state, rng)
        if isinstance(step, Refusal):
            raise IllegalMoveError(step)
        self.moves.append((progress.step_count, replace(move, events=step.events, shuffles=tuple(rng.shuffles))))
        progress.state, progress.step_count = step.state, progress.step_count + 1
        self._append_log([LogEntry(turn, event) for event in step.events])

    def _append_log(self, entries: list[LogEntry]) -> None:
        """Append `entries`, and trim the log to those since any player's last turn, within its size limits."""
        progress = self.table.required_progress
        log = (*progress.log, *entries)
        last_turns = (seat.last_turn for seat in self.table.get_active_seats(self.status).values())
        oldest_turn = min(last_turns, default=math.inf)
        unseen_count = sum(entry.turn > oldest_turn for entry in log)
        progress.log = log[-min(max(unseen_count, _MIN_LOG_ENTRIES), _MAX_LOG_ENTRIES) :]


TableChange = Callable[[Draft], object]
