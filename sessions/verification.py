"""Verifies a record against its seed and the game's rules."""

from collections.abc import Sequence
from itertools import accumulate, permutations
from typing import Any

import msgspec

from games.interface import AnyGame, Refusal, Step, TaggedStruct
from games.rng import Rng, hash_seed
from sessions.records import InvalidRecordError, Record
from sessions.state.table import Move

_MAX_RNG_WORDS = 2_000_000
"""No real record uses this many RNG words, because each shuffled card takes several of its bytes."""


def check_shuffles(record: Record) -> int:
    """Verify the shuffles and return their count. This is independent of the rules' revision."""
    seed = bytes.fromhex(record.seed)
    if hash_seed(seed) != record.seed_hash:
        raise InvalidRecordError("its seed is wrong: it does not have the hash that the table showed")
    if not record.moves[0].shuffles:
        raise InvalidRecordError("its deal has no shuffle")
    # Verifying a shuffle regenerates its step's RNG stream from the start.
    word_count = sum(entry.first_word + len(entry.cards) for move in record.moves for entry in move.shuffles)
    if word_count > _MAX_RNG_WORDS:
        raise InvalidRecordError("it has more shuffling than any game does")
    for step_index, move in enumerate(record.moves):
        for shuffle in move.shuffles:
            if Rng(seed, step_index, shuffle.first_word).shuffle(shuffle.cards) != shuffle.cards:
                raise InvalidRecordError(f"the shuffle at step {step_index} does not come from its seed")
    return sum(len(move.shuffles) for move in record.moves)


def check_moves(game: AnyGame, record: Record) -> None:
    seed, state = bytes.fromhex(record.seed), None
    seat_counts = count_seats_per_step(record.moves, len(record.seats))
    for step_index, move in enumerate(record.moves):
        rng = Rng(seed, step_index)
        try:
            step = replay_step(game, record.rules, seat_counts[step_index], state, move, rng)
        except (msgspec.ValidationError, LookupError, ValueError, AssertionError) as error:
            raise InvalidRecordError(f"step {step_index} is an illegal move ({error})") from None
        if isinstance(step, Refusal):
            raise InvalidRecordError(f"step {step_index} is an illegal move ({step.code})")
        is_same = len(step.events) == len(move.events) and all(map(_is_recorded, step.events, move.events))
        if not is_same or tuple(rng.shuffles) != move.shuffles:
            raise InvalidRecordError(f"step {step_index} is not what the rules make of that move")
        state = step.state
    _check_result(game, record, state)


def _is_recorded(event: TaggedStruct, recorded: Any) -> bool:
    replayed = msgspec.json.decode(msgspec.json.encode(event))
    return recorded in (replayed, {field: replayed[field] for field in replayed if field not in event.optional_fields})


def count_seats_per_step(moves: Sequence[Move], final_count: int) -> list[int]:
    """Return the number of seats that the game had before each move."""
    joins = [int(move.kind == "join") for move in moves]
    return list(accumulate(joins, initial=final_count - sum(joins)))


def replay_step(
    game: AnyGame, rules: Any, seat_count: int, state: Any, move: Move, rng: Rng
) -> Step[Any, Any] | Refusal:
    if (move.kind == "start") != (state is None):
        raise ValueError("a game starts once, at its first step")
    if move.kind == "start":
        if seat_count not in game.seat_range:
            raise ValueError(f"the game does not start with {seat_count} seats")
        return game.start(msgspec.convert(rules, game.rules_type), seat_count, rng)
    if game.get_outcome(state) is not None:
        raise ValueError("the game was over")
    if move.kind == "deal":
        if game.get_status(state).current_seat is not None:
            raise ValueError("the hand was not over")
        return game.deal(state, rng)
    if move.kind == "join":
        join_time = game.get_join_timing(state) if game.get_join_timing else None
        is_early = join_time == "next-deal" and game.get_status(state).current_seat is not None
        if game.join is None or join_time is None or is_early or move.seat != seat_count:
            raise ValueError("nobody could join in that seat then")
        return game.join(state, rng)
    if move.seat is None or not 0 <= move.seat < seat_count:
        raise ValueError("there is no such seat")
    if move.kind == "leave":
        return game.leave(state, move.seat, rng)
    return game.apply(state, move.seat, msgspec.convert(move.action, game.action_type), rng)


def _check_result(game: AnyGame, record: Record, state: Any) -> None:
    outcome = game.get_standings(state) if record.stopped_early else game.get_outcome(state)
    if outcome is None:
        raise InvalidRecordError("it is truncated: its moves stop before the game ends")
    pairs = list(zip(record.seats, outcome.seats, strict=True))
    # Leaving (or absence, in earlier releases) can lower a place outside the game's rules.
    present = [(recorded, replayed) for recorded, replayed in pairs if recorded.exit is None]
    is_same_order = all(
        (recorded_a.place < recorded_b.place) == (replayed_a.place < replayed_b.place)
        for (recorded_a, replayed_a), (recorded_b, replayed_b) in permutations(present, 2)
    )
    if not is_same_order or any(recorded.score != replayed.score for recorded, replayed in pairs):
        raise InvalidRecordError("its result is not the one that its moves lead to")
