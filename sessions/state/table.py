"""A table's location, options, seats and stage."""

import secrets
from collections.abc import Mapping
from typing import Any, Literal

from msgspec.structs import replace

from games.interface import FrozenStruct, Status
from games.rng import Shuffle
from sessions.state.mutable_struct import MutableStruct
from sessions.state.seats import STAND_IN_LEVEL, ComputerSeat, HumanSeat, Level, Seat
from sessions.state.stages import (
    SEAT_MOTIONS,
    Closed,
    GameProgress,
    InProgress,
    Lobby,
    Over,
    Paused,
    PauseReason,
    Playing,
    Stage,
    Vote,
)
from storage.results.recording import GameResult
from storage.snapshots import Role

DEFAULT_TURN_SECONDS = 60
_SLOW_TURN_SECONDS = 3600
_MAX_BOT_ABSENT_TURN_SECONDS = 300


def generate_table_id() -> str:
    return secrets.token_hex(6)


def exclude_id(player_ids: tuple[int, ...], excluded_id: int | None) -> tuple[int, ...]:
    return tuple(player_id for player_id in player_ids if player_id != excluded_id)


class TableThread(FrozenStruct, frozen=True):
    """A thread that the bot created for this table, or for an earlier game of its series."""

    id: int
    parent_id: int
    has_preview: bool = True
    starts_at_preview: bool = False
    """True if the thread was created from its preview message, and so shares its id."""


class TableChannel(MutableStruct):
    """The Discord channel that shows a table."""

    guild_id: int
    """For a DM or group DM, which has its own results, this is the channel id."""
    id: int
    thread: TableThread | None = None
    is_dm: bool = False
    has_bot: bool = True
    """False in a DM or a guild without the bot, where only interaction tokens can send messages."""
    is_ephemeral_only: bool = False
    """True if Discord forces ephemeral messages. The only message is then the one player's hand."""

    def __post_init__(self) -> None:
        # Earlier releases stored `has_bot` as true in the bot's own DM.
        self.has_bot = self.has_bot and not self.is_dm

    @property
    def gateway_id(self) -> int:
        """The id that selects the channel's shard. Discord sends every DM to shard 0."""
        return 0 if self.is_dm else self.guild_id

    @property
    def url(self) -> str:
        return f"https://discord.com/channels/{'@me' if self.is_dm else self.guild_id}/{self.id}"

    def allows_timeout(self, turn_seconds: int | None) -> bool:
        """Return whether `turn_seconds` is allowed. Without the bot, a token must outlast the turn."""
        return self.has_bot or (turn_seconds or 0) <= _MAX_BOT_ABSENT_TURN_SECONDS


class TableOptions(MutableStruct):
    """The host's options. Rematches and the tables of a split lobby inherit them."""

    rules: Any
    level: Level = STAND_IN_LEVEL
    """The level of the next computer to be added."""
    turn_seconds: int | None = DEFAULT_TURN_SECONDS
    clock_asked_for: bool = False
    """True if the host set `turn_seconds` explicitly, so that it applies to a solo game too."""
    rated: bool = True
    hints: bool = False
    """True if hints are enabled in games between humans."""
    moments: bool = True
    """True if notable events, such as eliminations, each post a message in the channel."""

    @property
    def is_slow(self) -> bool:
        return (self.turn_seconds or 0) >= _SLOW_TURN_SECONDS


class Series(FrozenStruct, frozen=True):
    """The totals of the earlier games linked to this one by `Rematch`."""

    previous_table_id: str
    game_count: int
    wins_by_player: Mapping[int, int]
    priority_ids: tuple[int, ...] = ()
    """The players who were on the previous game's waitlist, and so are seated first."""


class Table(MutableStruct):
    id: str
    game: str
    location: TableChannel | None
    """None for a private table, which only its one player sees."""
    language: str
    options: TableOptions
    seats: list[Seat]
    stage: Stage
    saved_at: float
    """The table's timestamps are already corrected for every outage before this time."""
    locked: bool = False
    waitlist: tuple[int, ...] = ()
    """The ids of the players waiting for a seat, in join order."""
    kicked_ids: tuple[int, ...] = ()
    """The players kicked from the lobby or the game."""
    series: Series | None = None
    unseated_host_id: int | None = None
    """Set if the host chose not to play."""
    event_id: int | None = None
    """The tournament that created this table. Its players cannot stop it, because others wait on it."""
    event_label: str | None = None
    """The tournament's name and round, in the table's language."""

    @property
    def channel(self) -> TableChannel:
        assert self.location is not None, "A private table has no channel"
        return self.location

    @property
    def is_private(self) -> bool:
        return self.location is None

    @property
    def needs_seat_notice(self) -> bool:
        """Whether the players may have joined from another channel, and so need a link to this one."""
        return self.channel.thread is not None or self.event_id is not None

    @property
    def has_public_messages(self) -> bool:
        return self.location is not None and not self.location.is_ephemeral_only

    @property
    def is_bot_absent(self) -> bool:
        return self.location is not None and not self.location.has_bot

    @property
    def is_live(self) -> bool:
        """Whether the table occupies its channel, as a lobby or a running game."""
        return isinstance(self.stage, Lobby | Playing)

    @property
    def has_ended(self) -> bool:
        return isinstance(self.stage, Over | Closed)

    def is_paused_for(self, reason: PauseReason) -> bool:
        return isinstance(self.stage, Paused) and self.stage.reason is reason

    @property
    def progress(self) -> GameProgress | None:
        return None if isinstance(self.stage, Lobby) else self.stage.progress

    @property
    def required_progress(self) -> GameProgress:
        """`progress`, for a caller that knows that the game has started."""
        progress = self.progress
        assert progress is not None, "The table has not been dealt"
        return progress

    @property
    def vote(self) -> Vote | None:
        return self.stage.vote if isinstance(self.stage, InProgress) else None

    @property
    def deadline(self) -> float | None:
        return self.stage.deadline if isinstance(self.stage, Playing) else None

    @property
    def result(self) -> GameResult | None:
        return self.stage.result if isinstance(self.stage, Over) else None

    @property
    def vote_id(self) -> int | None:
        return None if self.vote is None else self.vote.id

    @property
    def applicant_id(self) -> int | None:
        """The id of the spectator whose seat request is being voted on."""
        return self.vote.proposer_id if self.vote is not None and self.vote.motion in SEAT_MOTIONS else None

    @property
    def human_seats(self) -> dict[int, HumanSeat]:
        """Every human's seat by index, including those of players who have left."""
        return {seat_index: seat for seat_index, seat in enumerate(self.seats) if isinstance(seat, HumanSeat)}

    @property
    def occupied_seats(self) -> dict[int, HumanSeat]:
        """The seats of the humans who have not left, including those who are away."""
        return {seat_index: seat for seat_index, seat in self.human_seats.items() if seat.exit is None}

    @property
    def computer_seats(self) -> dict[int, ComputerSeat]:
        return {seat_index: seat for seat_index, seat in enumerate(self.seats) if isinstance(seat, ComputerSeat)}

    def get_active_seats(self, status: Status) -> dict[int, HumanSeat]:
        """Return the seats of the humans who are still playing, whether or not they are away."""
        return {index: seat for index, seat in self.occupied_seats.items() if index in status.remaining_seats}

    def is_attended(self, seat_index: int) -> bool:
        """Return whether a human occupies `seat_index` and is not away."""
        seat = self.seats[seat_index]
        return isinstance(seat, HumanSeat) and seat.exit is None and not seat.is_away

    @property
    def is_solo(self) -> bool:
        """Whether only one human has had a seat, excluding late joiners who have left."""
        return sum(not (seat.joined_late and seat.exit) for seat in self.human_seats.values()) == 1

    @property
    def turn_timeout_seconds(self) -> int | None:
        """The turn's time limit, or None if there is none."""
        return None if self.is_solo and not self.options.clock_asked_for else self.options.turn_seconds

    @property
    def offers_hints(self) -> bool:
        return self.options.hints or (self.is_solo and not self.is_private)

    @property
    def participant_ids(self) -> list[int]:
        """The ids of the seated players, followed by the waitlist."""
        return [*(seat.player_id for seat in self.occupied_seats.values()), *self.waitlist]

    @property
    def host_id(self) -> int | None:
        return self.unseated_host_id or next(iter(self.participant_ids), None)

    @property
    def referenced_ids(self) -> set[int]:
        """Every player id that this table refers to."""
        player_ids = {self.host_id, self.applicant_id, *(seat.player_id for seat in self.human_seats.values())}
        player_ids.update(self.kicked_ids, self.waitlist, self.series.wins_by_player if self.series else ())
        player_ids.update(entry.player_id for entry in (self.progress.log if self.progress else ()))
        player_ids.update(self.stage.invited_ids if isinstance(self.stage, Lobby) else ())
        return {player_id for player_id in player_ids if player_id is not None}

    @property
    def roles(self) -> dict[int, Role]:
        """Each referenced player's role in an unfinished table, indexed for lookup by player."""
        if self.has_ended:
            return {}
        seated_ids = [seat.player_id for seat in self.occupied_seats.values()]
        waiting_ids = (*self.waitlist, self.unseated_host_id)
        return {
            player_id: "seated" if player_id in seated_ids else "waiting" if player_id in waiting_ids else "named"
            for player_id in self.referenced_ids
        }

    def without_state(self) -> "Table":
        """Return the table without the game state, which contains the hidden cards."""
        if self.progress is None:
            return self
        return replace(self, stage=replace(self.stage, progress=replace(self.progress, state=None)))


class Move(FrozenStruct, frozen=True, omit_defaults=True):
    """One step of a game, as stored in its record."""

    kind: Literal["start", "act", "leave", "deal", "join"]
    seat: int | None = None
    action: Any = None
    events: tuple[Any, ...] = ()
    shuffles: tuple[Shuffle, ...] = ()
