"""Compares the moves and messages that a `GameDriver` observed with the database."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from games.interface import AnyGame, Step
from games.rng import Rng
from sessions.state import codec
from sessions.state.table import Move, Table
from storage.connection import Connection
from storage.snapshots import SnapshotRow
from testkit.game_driver import AcceptedMove, GameDriver
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.presenter import AnyPresenter
from ui.uno.presenter import PRESENTER as UNO

FAILURE_COUNTERS = (
    "accepted moves lost",
    "tables stuck",
    "results missing",
    "results doubled",
    "saves that differ from their replay",
    "calls that an absent bot may not make",
)

_PRESENTERS: dict[str, AnyPresenter] = {PHASE10.game.name: PHASE10, UNO.game.name: UNO}


class _RecordedAction(NamedTuple):
    seat: int
    action: Any
    state_before: Any


def audit_game(database: Connection, driver: GameDriver) -> Counter[str]:
    """Return one game's counters. It is stuck if it posted no standings, or needed a turn timeout."""
    rows = database.execute(
        f"SELECT {', '.join(SnapshotRow._fields)} FROM tables WHERE channel_id = ?", [driver.channel.id]
    ).fetchall()
    if not rows:
        return Counter({"accepted moves lost": len(driver.accepted_moves), "tables stuck": 1, "results missing": 1})
    row = SnapshotRow(*rows[0])
    presenter = _PRESENTERS[row.game]
    table = codec.decode_table(presenter.game, row.format, row.snapshot)
    if table.progress is None:
        return Counter({"accepted moves lost": len(driver.accepted_moves), "tables stuck": 1, "results missing": 1})
    recorded_actions, state = _replay_moves(database, presenter.game, table, row.seed)
    user_id_by_player_id = dict(database.execute("SELECT key, user_id FROM players").fetchall())
    seat_by_user_id = {
        user_id_by_player_id[seat.player_id]: seat_index for seat_index, seat in table.human_seats.items()
    }
    ((result_count,),) = database.execute(
        "SELECT COUNT(*) FROM results JOIN tables ON table_id = tables.id WHERE channel_id = ?",
        [driver.channel.id],
    )
    standings_count = sum(message.find_button("Rematch") is not None for message in driver.channel.list_public())
    is_bot_absent = driver.channel.is_bot_absent
    timed_out = any(seat.is_away or seat.attendance.stand_in_turns for seat in table.human_seats.values())
    return Counter(
        {
            "moves seen accepted": len(driver.accepted_moves),
            "steps recorded": table.required_progress.step_count,
            "accepted moves lost": _count_lost_moves(
                driver.accepted_moves, seat_by_user_id, recorded_actions, presenter
            ),
            "tables stuck": int(not standings_count or timed_out),
            "results missing": int(not result_count),
            "results doubled": int(result_count > 1 or (standings_count > 1 and not is_bot_absent)),
            # An absent bot cannot search the channel history for a message whose response was lost.
            "standings posted twice without the bot": int(standings_count > 1 and is_bot_absent),
            "saves that differ from their replay": int(state != table.required_progress.state),
        }
    )


def _replay_moves(database: Connection, game: AnyGame, table: Table, seed: bytes) -> tuple[list[_RecordedAction], Any]:
    recorded_actions, state = [], None
    for step_index, move_json in database.execute(
        "SELECT step, move FROM moves WHERE table_id = ? ORDER BY step", [table.id]
    ):
        move, rng = msgspec.json.decode(move_json, type=Move), Rng(seed, step_index)
        step: object
        if move.seat is None:
            step = game.deal(state, rng) if step_index else game.start(table.options.rules, len(table.seats), rng)
        else:
            recorded_actions.append(_RecordedAction(move.seat, msgspec.convert(move.action, game.action_type), state))
            step = game.apply(state, move.seat, recorded_actions[-1].action, rng)
        if not isinstance(step, Step):
            return recorded_actions, None
        state = step.state
    return recorded_actions, state


def _count_lost_moves(
    accepted: Sequence[AcceptedMove],
    seat_by_user_id: dict[int, int],
    recorded_actions: list[_RecordedAction],
    presenter: AnyPresenter,
) -> int:
    """Count the `accepted` moves missing from `recorded_actions`. Each action matches at most one."""
    game = presenter.game
    unmatched = {
        index: (recorded.seat, game.get_decision_number(recorded.state_before, recorded.seat))
        for index, recorded in enumerate(recorded_actions)
    }
    lost_count = 0
    for user_id, button in accepted:
        for index, (seat, decision) in unmatched.items():
            if seat == seat_by_user_id[user_id] and button.decision in (None, decision):
                expected_actions = list(
                    presenter.parse_move(game.get_view(recorded_actions[index].state_before, seat), button.argument)
                )
                if expected_actions and expected_actions == [
                    recorded.action for recorded in recorded_actions[index : index + len(expected_actions)]
                ]:
                    del unmatched[index]
                    break
        else:
            print(f"No step of the record is {button}, which seat {seat_by_user_id[user_id]} saw accepted.")
            lost_count += 1
    return lost_count
