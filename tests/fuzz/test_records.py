"""`cardtable replay` prints or refuses any file, with bounded work."""

import json
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import msgspec
import pytest

from bot import CommandError
from bot.cli.replay import format_replay
from bot.client import get_presenters
from games.rng import Rng, hash_seed
from sessions import verification
from sessions.records import RECORD_FORMAT, Record, RecordedSeat
from sessions.state.table import Move

SEED = bytes(32)
DEEPLY_NESTED_LIST = reduce(lambda inner, _: [inner], range(200), [])
EDGE_CASE_VALUES = (
    None,
    True,
    0,
    -1,
    5,
    99,
    10**9,
    10**30,
    1.5,
    "",
    "x",
    "R1",
    "x" * 1000,
    [],
    [[]],
    {},
    [0],
    DEEPLY_NESTED_LIST,
)


def build_record(game_name):
    """Return the record of a three-player game that stopped in its first hand."""
    game, rng = get_presenters()[game_name].game, Rng(SEED, 0)
    rules = next(iter(game.presets.values()))
    step = game.start(rules, 3, rng)
    moves = [Move("start", events=step.events, shuffles=tuple(rng.shuffles))]
    while len(moves) < 40 and (seat := game.get_status(step.state).current_seat) is not None:
        action, rng = game.baseline(game.get_view(step.state, seat), Random(0)), Rng(SEED, len(moves))
        step = game.apply(step.state, seat, action, rng)
        moves.append(Move("act", seat, action, step.events, tuple(rng.shuffles)))
    seats = [
        RecordedSeat("Ana", standing.place, standing.score, None) for standing in game.get_standings(step.state).seats
    ]
    seed = SEED.hex(), hash_seed(SEED)
    record = Record(RECORD_FORMAT, "t", game_name, game.revision, rules, *seed, True, seats, len(moves), moves)
    return json.loads(msgspec.json.encode(record))


@pytest.fixture
def replay_record(tmp_path):
    def write_and_replay(record):
        (path := tmp_path / "record.json").write_text(json.dumps(record))
        return format_replay(path)

    return write_and_replay


def iter_paths(value, path=()):
    """Yield the path of every nested item of `value`, taking at most 6 items of a list."""
    keys = value if isinstance(value, dict) else range(min(len(value), 6)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from iter_paths(value[key], (*path, key))


@pytest.mark.parametrize("game_name", get_presenters())
def test_replay_randomly_corrupted_record_prints_or_refuses(replay_record, game_name):
    valid_record, random = build_record(game_name), Random(0)
    assert "are legal" in replay_record(valid_record)
    paths, encoded = list(iter_paths(valid_record)), json.dumps(valid_record)
    for _ in range(500):
        record, (*parents, last_key) = json.loads(encoded), random.choice(paths)
        # Under another revision, events are printed without being checked.
        record["revision"] -= random.randrange(2)
        reduce(getitem, parents, record)[last_key] = random.choice(EDGE_CASE_VALUES)
        with suppress(CommandError):
            replay_record(record)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("moves", 0, "shuffles", 0, "cards"), ["R1"] * 200_000),
        (("moves", 0, "shuffles"), [{"first_word": 10_000, "cards": ["R1", "R1"]}] * 5000),
        (("moves",), [{"kind": "deal", "shuffles": [{"first_word": 10_000, "cards": ["R1", "R1"]}] * 9}] * 40),
        (("moves", 0, "events", 0, "hand"), 10**30),
        (("seats",), [{"name": "Ana", "place": 1, "score": 0, "exit": None}] * 5000),
        (("seats", 0, "name"), "\u0315\u0316" * 30_000),
        (("rules", "phases", 0, 0, "size"), 10**9),
    ],
    ids=["cards", "shuffles", "late shuffles", "number", "seats", "name", "group"],
)
def test_replay_oversized_record_is_refused_before_shuffling(replay_record, monkeypatch, path, value):
    record = build_record("phase10")
    reduce(getitem, path[:-1], record)[path[-1]] = value
    monkeypatch.setattr(verification, "Rng", lambda *_: pytest.fail("It began to shuffle."))
    with pytest.raises(CommandError, match="than any game does"):
        replay_record(record)


@pytest.mark.parametrize("phase", [[{"kind": "S", "size": 999_999}], [{"kind": "S", "size": 0}] * 400, []])
def test_replay_invalid_phase_is_refused(replay_record, phase):
    record = build_record("phase10")
    record["rules"]["phases"] = [phase]
    with pytest.raises(CommandError, match=r"phases\[0\]"):
        replay_record(record)


def test_replay_hit_event_may_omit_groups_but_must_match_rules(replay_record):
    release = Path(__file__).parents[1] / "promises/fixtures/schema-12-snapshot-1-record-1"
    record = json.loads((release / "record.json").read_text("utf-8"))
    hit = next(event for move in record["moves"] for event in move.get("events", ()) if event["type"] == "CardsHit")
    assert "onto" not in hit and "are legal" in replay_record(record)
    hit["onto"] = [{"kind": "S", "value": 1, "cards": []}]
    with pytest.raises(CommandError, match="not what the rules make"):
        replay_record(record)
    del hit["onto"], hit["cards"]
    with pytest.raises(CommandError, match="not what the rules make"):
        replay_record(record)
