"""Advances a batch of tables, each until a learning seat has a decision to make."""

from typing import Any, NamedTuple

import numpy as np

from games.uno.computers.features import extract_features
from games.uno.computers.position import (
    ATTACKS,
    DECLINE,
    FACE_COUNT,
    HAND_COUNT,
    KIND_COUNT,
    KNOWN,
    NONE,
    ROULETTE,
    SPIN,
    WILD,
    Move,
    Position,
    get_face,
    get_penalty,
)
from games.uno.rules import MAX_SEATS
from training.uno.jit import compile_jit
from training.uno.table import (
    Table,
    apply_move,
    can_play,
    count_copies,
    deal_hand,
    draw_for_turn,
    get_options,
    get_seat_after,
)

Array = Any

MAX_MOVES = 64
HIDDEN_FEATURE_COUNT = 12
_COLOUR_COUNT = WILD // FACE_COUNT


class DecisionBatch(NamedTuple):
    """The pending decision at each table."""

    moves: Array
    offsets: Array
    """The index in `features` of each table's first move, followed by the number of rows in use."""
    features: Array
    """One row of features for each move."""
    hidden_features: Array
    """Features of the hidden hands. Only the critic uses them, and it is discarded after training."""
    seats: Array
    winners: Array
    """The winner of a game that ended since the table's previous decision, or NONE."""


class PositionBuffers(NamedTuple):
    hand: Array
    unseen: Array
    unseen_colours: Array
    opponents: Array
    known_cards: Array


def allocate_batch(table_count: int, feature_count: int) -> DecisionBatch:
    return DecisionBatch(
        np.zeros((table_count, MAX_MOVES, len(Move._fields)), np.int64),
        np.zeros(table_count + 1, np.int64),
        np.zeros((table_count * MAX_MOVES, feature_count), np.float32),
        np.zeros((table_count, HIDDEN_FEATURE_COUNT), np.float32),
        np.zeros(table_count, np.int64),
        np.zeros(table_count, np.int64),
    )


def allocate_buffers() -> PositionBuffers:
    shapes = (KIND_COUNT,), (KIND_COUNT,), (_COLOUR_COUNT + 1,), (MAX_SEATS, KNOWN + 1), (MAX_SEATS, KIND_COUNT)
    return PositionBuffers(*(np.zeros(shape, np.int64) for shape in shapes))


@compile_jit
def seed_random(seed: int) -> None:
    np.random.seed(seed)


@compile_jit
def advance_tables(tables: Array, move_indexes: Array, batch: DecisionBatch, buffers: PositionBuffers) -> None:
    """Apply each table's move from `move_indexes` (NONE deals), and play until its next decision."""
    row = 0
    for index in range(len(tables)):
        table, moves = tables[index], batch.moves[index]
        if move_indexes[index] == NONE:
            deal_hand(table)
        else:
            apply_move(table, _read_move(moves, move_indexes[index]))
        batch.winners[index] = NONE
        move_count = _play_until_decision(table, moves)
        while move_count == 0:
            if batch.winners[index] == NONE:
                batch.winners[index] = table.winner
            deal_hand(table)
            move_count = _play_until_decision(table, moves)
        position = _build_position(table, buffers)
        for move_index in range(move_count):
            values = extract_features(position, _read_move(moves, move_index))
            for column in range(len(values)):
                batch.features[row, column] = values[column]
            row += 1
        batch.offsets[index + 1], batch.seats[index] = row, table.seat
        _write_hidden_features(table, batch.hidden_features[index])


@compile_jit
def _read_move(moves: Array, move_index: int) -> Move:
    return Move(moves[move_index, 0], moves[move_index, 1], moves[move_index, 2])


@compile_jit
def _play_until_decision(table: Table, moves: Array) -> int:
    """Play until a learning seat has several moves. Return their count, or 0 if the game has ended."""
    while table.winner == NONE:
        move_count = _list_moves(table, moves)
        if move_count == 0:
            draw_for_turn(table)
        elif move_count == 1:
            apply_move(table, _read_move(moves, 0))
        elif table.is_learner[table.seat]:
            return move_count
        else:
            apply_move(table, _read_move(moves, _choose_baseline_move(table, moves, move_count)))
    return 0


@compile_jit
def _list_moves(table: Table, moves: Array) -> int:
    move_count = 0
    if table.roulette_pending:
        for colour in range(_COLOUR_COUNT):
            move_count = _append_move(moves, move_count, SPIN, colour, NONE)
        return move_count
    for kind in range(KIND_COUNT):
        if table.hands[table.hand_indexes[table.seat], kind] == 0 or not can_play(table, kind):
            continue
        if kind >= WILD and kind != ROULETTE:
            for colour in range(_COLOUR_COUNT):
                move_count = _append_move(moves, move_count, kind, colour, NONE)
        elif table.swaps and get_face(kind) == 7:
            for opponent in range(table.player_count - 1):
                move_count = _append_move(moves, move_count, kind, NONE, opponent)
        else:
            move_count = _append_move(moves, move_count, kind, NONE, NONE)
    if table.stack or (table.drawn != NONE and not table.until_fit):
        move_count = _append_move(moves, move_count, DECLINE, NONE, NONE)
    return move_count


@compile_jit
def _append_move(moves: Array, move_count: int, kind: int, colour: int, opponent: int) -> int:
    moves[move_count, 0], moves[move_count, 1], moves[move_count, 2] = kind, colour, opponent
    return move_count + 1


@compile_jit
def _choose_baseline_move(table: Table, moves: Array, move_count: int) -> int:
    """Choose the card and then its colour or target, as `games.uno.computers.baseline` does."""
    hand = table.hands[table.hand_indexes[table.seat]]
    card, min_cost = moves[0, 0], np.inf
    for move_index in range(move_count):
        kind = moves[move_index, 0]
        if kind < KIND_COUNT and (move_index == 0 or kind != moves[move_index - 1, 0]):
            for _ in range(hand[kind]):
                cost = (get_penalty(kind) if table.stack else int(kind >= WILD)) + np.random.random()
                if cost < min_cost:
                    card, min_cost = kind, cost
    best_index, min_cost = 0, np.inf
    for move_index in range(move_count):
        move = _read_move(moves, move_index)
        if move.kind != card:
            continue
        cost = np.random.random()
        if move.colour != NONE:
            for face in range(FACE_COUNT):
                cost -= hand[move.colour * FACE_COUNT + face]
        elif move.opponent != NONE:
            cost += table.clues[_get_opponent_hand_index(table, move.opponent), HAND_COUNT]
        if cost < min_cost:
            best_index, min_cost = move_index, cost
    return best_index


@compile_jit
def _get_opponent_hand_index(table: Table, opponent: int) -> int:
    seat = table.seat
    for _ in range(opponent + 1):
        seat = get_seat_after(table, seat)
    return int(table.hand_indexes[seat])


@compile_jit
def _build_position(table: Table, buffers: PositionBuffers) -> Position:
    own_hand, opponent_count = table.hands[table.hand_indexes[table.seat]], table.player_count - 1
    for kind in range(KIND_COUNT):
        buffers.unseen[kind] = count_copies(table, kind) - table.discards[kind]
    for opponent in range(opponent_count):
        hand_index = _get_opponent_hand_index(table, opponent)
        was_own_hand = table.previous_holders[hand_index] == table.seat
        known = table.remembered[hand_index] if was_own_hand else table.revealed[hand_index]
        buffers.opponents[opponent, KNOWN] = _list_cards(known, buffers.known_cards[opponent], buffers.unseen)
        for column in range(ATTACKS + 1):
            buffers.opponents[opponent, column] = table.clues[hand_index, column]
    card_count = _list_cards(own_hand, buffers.hand, buffers.unseen)
    buffers.unseen_colours.fill(0)
    for kind in range(KIND_COUNT):
        buffers.unseen_colours[kind // FACE_COUNT] += buffers.unseen[kind]
    return Position(
        get_options(table), table.colour, table.top, table.stack, buffers.hand[:card_count],
        buffers.unseen, buffers.unseen_colours, buffers.opponents[:opponent_count], buffers.known_cards,
    )  # fmt: skip


@compile_jit
def _list_cards(copies: Array, cards: Array, unseen: Array) -> int:
    """Write the kinds counted in `copies` to `cards`, subtract them from `unseen`, and return the count."""
    card_count = 0
    for kind in range(KIND_COUNT):
        for _ in range(copies[kind]):
            cards[card_count] = kind
            unseen[kind] -= 1
            card_count += 1
    return card_count


@compile_jit
def _write_hidden_features(table: Table, hidden_features: Array) -> None:
    """Encode both neighbours' draw cards, wilds and cards in colour, and whether the next seat learns."""
    for side in range(2):
        hand = table.hands[_get_opponent_hand_index(table, side * (table.player_count - 2))]
        draw_cards = max_penalty = wilds = in_colour = 0
        for kind in range(KIND_COUNT):
            if hand[kind]:
                draw_cards += hand[kind] * (get_penalty(kind) > 0)
                max_penalty = max(max_penalty, get_penalty(kind))
                wilds += hand[kind] * (kind >= WILD)
                in_colour += hand[kind] * (kind // FACE_COUNT == table.colour)
        is_learner = table.is_learner[get_seat_after(table, table.seat)]
        values = (
            draw_cards / 2,
            1.0 * (draw_cards > 0),
            max_penalty / 6,
            wilds / 2,
            min(in_colour, 2) / 2,
            1.0 * is_learner,
        )
        for column in range(len(values)):
            hidden_features[side * len(values) + column] = values[column]
