"""One user's attempt at one day's deal, which is a private table."""

import hmac
import re
from itertools import count
from random import Random
from typing import NamedTuple, Self

import msgspec

from games.interface import AnyGame, Standing
from sessions.draft import Draft, TableChange, TableState
from sessions.errors import RefusedError
from sessions.state import codec
from sessions.state.seats import ComputerSeat, HumanSeat, Seat
from sessions.state.stages import Lobby
from sessions.state.table import Move, Table, TableOptions
from sessions.transitions import gameplay
from sessions.transitions.scheduled_actions import play_computer_turns
from storage.dailies import AttemptKey, AttemptRow, DailyDeal
from storage.player_store import Player

PLAYER_SEAT = 0
MIN_MOVES = 12
"""The minimum number of moves by an expert in `PLAYER_SEAT`. Some deals end before it moves at all."""

_PLAYER_ID = 1
_EXPERT_SEAT = ComputerSeat("expert")
_DAILY_ID_PATTERN = re.compile(r"x([0-9]{1,6})([a-z][0-9a-z]*)")
"""No other table's id starts with an x."""


def format_daily_id(day: int, game: str) -> str:
    return f"x{day}{game}"


def parse_daily_id(table_id: str) -> tuple[int, str] | None:
    """Return the day and game name in `table_id`, or None if it is not a daily deal's id."""
    match = _DAILY_ID_PATTERN.fullmatch(table_id)
    return None if match is None else (int(match[1]), match[2])


class Attempt(NamedTuple):
    key: AttemptKey
    game: AnyGame
    table: Table
    seed: bytes
    redeal_count: int
    """The number of the day's deals that were skipped for having fewer than `MIN_MOVES`."""
    moves: tuple[Move, ...] = ()
    par: Standing = Standing(0, 0, False, {})
    """The expert's result from the same seat."""

    @classmethod
    def create(cls, game: AnyGame, key: AttemptKey, secret: bytes, deal: DailyDeal, now: float) -> "Attempt":
        """Deal the day's hand. Experts may move first, so call this off the event loop."""
        attempt = _deal_attempt(game, key, secret, deal.redeals, HumanSeat(_PLAYER_ID), now)
        return attempt._replace(par=msgspec.json.decode(deal.par, type=Standing))

    @classmethod
    def from_row(cls, game: AnyGame, key: AttemptKey, secret: bytes, row: AttemptRow) -> Self:
        if row.snapshot is None or row.moves is None:
            raise RefusedError("history-pruned")
        return cls(
            key,
            game,
            codec.decode_table(game, row.format, row.snapshot),
            _derive_seed(secret, key, row.redeals),
            row.redeals,
            msgspec.json.decode(row.moves, type=tuple[Move, ...]),
            msgspec.json.decode(row.par, type=Standing),
        )

    @property
    def standing(self) -> Standing | None:
        """Return the player's result, or None if the hand is unfinished."""
        if self.table.result is None:
            return None
        seat = self.table.result.seats[PLAYER_SEAT]
        return Standing(seat.place, seat.score, seat.is_place_earned, seat.counters)

    def build_players(self, display_name: str) -> dict[int, Player]:
        return {_PLAYER_ID: Player(_PLAYER_ID, self.key.user_id, display_name)}

    def apply_change(self, change: TableChange, now: float) -> Self:
        """Return a new attempt with `change` and the experts' following moves applied."""
        draft = Draft(TableState(self.game, self.table, self.seed, self.build_players("")), now)
        change(draft)
        play_computer_turns(draft, Random(0))
        return self._replace(table=draft.table, moves=(*self.moves, *(move for _, move in draft.moves)))

    def to_row(self) -> AttemptRow:
        moves, par = msgspec.json.encode(self.moves), msgspec.json.encode(self.par)
        row = AttemptRow(codec.SNAPSHOT_FORMAT, codec.encode_table(self.table), moves, par, redeals=self.redeal_count)
        if (standing := self.standing) is None:
            return row
        return row._replace(place=standing.place, score=standing.score, standing=msgspec.json.encode(standing))


def find_deal(game: AnyGame, day: int, secret: bytes) -> DailyDeal:
    """Return the day's first deal with `MIN_MOVES`. This simulates hands, so call it off the event loop.

    The search is unbounded, because on some days only one deal in 40 qualifies.
    """
    key = AttemptKey(0, day, game.name)
    simulations = (_deal_attempt(game, key, secret, redeal_count, _EXPERT_SEAT, 0) for redeal_count in count())
    accepted = next(
        attempt for attempt in simulations if sum(move.seat == PLAYER_SEAT for move in attempt.moves) >= MIN_MOVES
    )
    return DailyDeal(accepted.redeal_count, msgspec.json.encode(accepted.standing))


def _deal_attempt(
    game: AnyGame, key: AttemptKey, secret: bytes, redeal_count: int, first_seat: Seat, now: float
) -> Attempt:
    """Deal with `first_seat` at `PLAYER_SEAT`, and play until a human's turn or the hand's end."""
    assert game.get_daily_rules is not None
    options, seats = TableOptions(game.get_daily_rules(key.day)), [first_seat, _EXPERT_SEAT, _EXPERT_SEAT, _EXPERT_SEAT]
    table = Table(format_daily_id(key.day, key.game), key.game, None, "", options, seats, Lobby(now), now)
    attempt = Attempt(key, game, table, _derive_seed(secret, key, redeal_count), redeal_count)
    return attempt.apply_change(lambda draft: gameplay.start_game(draft, one_hand=True), now)


def _derive_seed(secret: bytes, key: AttemptKey, redeal_count: int) -> bytes:
    return hmac.digest(secret, f"{key.day} {key.game} {redeal_count}".encode(), "sha256")
