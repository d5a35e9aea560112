"""Replay and review of games with a late join."""

from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from bot import CommandError
from bot.cli.replay import format_replay
from bot.client import get_presenters
from cogs.results.review import compute_review
from games.rng import Rng, hash_seed
from sessions.records import RECORD_FORMAT, Record, RecordedSeat, parse_record
from sessions.state.seats import HumanSeat
from sessions.state.table import Move

SEED = bytes(32)


def build_late_join_record(name):
    """Return the record of a game for two that Citra joined, which was stopped after her sixth move."""
    game, rng = get_presenters()[name].game, Rng(SEED, 0)
    rules = game.presets["house"]
    step = game.start(rules, 2, rng)
    moves = [Move("start", events=step.events, shuffles=tuple(rng.shuffles))]
    while sum(move.seat == 2 for move in moves) < 7:
        state, rng = step.state, Rng(SEED, len(moves))
        seat = game.get_status(state).current_seat
        if len(state.hands) == 2 and len(moves) > 3 and (seat is None or game.get_join_timing(state) == "now"):
            move, step = Move("join", 2), game.join(state, rng)
        elif seat is None:
            move, step = Move("deal"), game.deal(state, rng)
        else:
            action = game.baseline(game.get_view(state, seat), Random(0))
            move, step = Move("act", seat, action), game.apply(state, seat, action, rng)
        moves.append(replace(move, events=step.events, shuffles=tuple(rng.shuffles)))
    results = zip(("Ana", "Binh", "Citra"), game.get_standings(step.state).seats, strict=True)
    seats = [RecordedSeat(name, standing.place, standing.score, None) for name, standing in results]
    seed = SEED.hex(), hash_seed(SEED)
    record = Record(RECORD_FORMAT, "t", name, game.revision, rules, *seed, True, seats, len(moves), moves)
    return parse_record(msgspec.json.encode(record))


def replay_record(record, directory):
    (path := directory / "record.json").write_bytes(msgspec.json.encode(record))
    return format_replay(path)


@pytest.mark.parametrize("name", ["phase10", "uno"])
def test_replay_reports_late_join_and_verifies_moves(name, tmp_path):
    output = replay_record(build_late_join_record(name), tmp_path)
    assert "Citra was dealt in." in output and "are legal" in output


@pytest.mark.parametrize(
    ("name", "extra_moves", "step"),
    [
        ("phase10", [Move("join", 2)], 1),
        ("uno", [Move("join", 1)], 1),
        ("uno", [Move("leave", 2), Move("join", 2)], 1),
        ("uno", [Move("join", 2)] * 3, 0),
    ],
    ids=["in mid-hand", "in a taken seat", "after moving", "with nobody there"],
)
def test_replay_of_impossible_join_is_refused(name, extra_moves, step, tmp_path):
    record = build_late_join_record(name)
    moves = (record.moves[0], *extra_moves)
    with pytest.raises(CommandError, match=f"step {step} is an illegal move"):
        replay_record(replace(record, moves=moves, steps=len(moves)), tmp_path)


@pytest.mark.parametrize("name", ["phase10", "uno"])
def test_review_with_late_join_covers_only_own_moves(name):
    record, game = build_late_join_record(name), get_presenters()[name].game
    seats = [HumanSeat(player) for player in range(3)]
    table = SimpleNamespace(
        seats=seats, human_seats=seats, required_progress=record, options=SimpleNamespace(rules=record.rules)
    )
    session = SimpleNamespace(game=game, table=table, seed=SEED)
    assert compute_review(session, record.moves, 0).move_count
    assert 0 < compute_review(session, record.moves, 2).move_count <= 6
