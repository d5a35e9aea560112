"""A numba implementation of the No Mercy rules, because `games.uno` is too slow for training.

A table is one numpy record. Simplifications: a game ends at its first winner, UNO is always called, and no
player draws while holding a playable card.
"""

from typing import Any

import numpy as np

from games.uno.cards import CARD_INFO, DECKS
from games.uno.computers.position import (
    ATTACKS,
    DECLINE,
    DISCARD_ALL,
    FACE_COUNT,
    GAINED,
    HAND_COUNT,
    KIND_COUNT,
    LACKED,
    NAMED,
    NONE,
    REVERSE,
    REVERSE_4,
    ROULETTE,
    SINCE_STACK,
    SKIP,
    SKIP_ALL,
    SPIN,
    WILD,
    Move,
    RuleOptions,
    get_face,
    get_min_stack_penalty,
    get_penalty,
    is_playable,
)
from games.uno.rules import HAND_SIZE, MAX_SEATS
from training.uno.jit import compile_jit

Table = Any

_KIND_COUNTS = np.array([[DECKS[name].count(card) for card in CARD_INFO] for name in ("house", "official")])
TABLE_DTYPE = np.dtype(
    [(name, np.bool_) for name in ("official_deck", "until_fit", "stacking", "rising", "swaps", "roulette_pending")]
    + [
        (name, np.int64)
        for name in ("limit", "seat_count", "player_count", "seat", "direction", "winner", "turn_count")
    ]
    + [(name, np.int64) for name in ("top", "colour", "stack", "drawn", "deck_size")]
    + [
        ("is_learner", np.int8, MAX_SEATS),
        ("deck", np.int32, len(DECKS["official"])),
        ("discards", np.int32, KIND_COUNT),
        ("aside", np.int32, KIND_COUNT),
        # `hand_indexes` maps each seat to its hand index, or to NONE if the seat is out. The fields after it are
        # indexed by hand, so a swap changes only `hand_indexes`.
        ("hand_indexes", np.int64, MAX_SEATS),
        ("previous_holders", np.int64, MAX_SEATS),
        ("hands", np.int32, (MAX_SEATS, KIND_COUNT)),
        ("revealed", np.int32, (MAX_SEATS, KIND_COUNT)),
        ("remembered", np.int32, (MAX_SEATS, KIND_COUNT)),
        ("clues", np.int32, (MAX_SEATS, ATTACKS + 1)),
    ],
    align=True,
)


@compile_jit
def get_options(table: Table) -> RuleOptions:
    return RuleOptions(table.official_deck, table.until_fit, table.stacking, table.rising, table.swaps, table.limit)


@compile_jit
def count_copies(table: Table, kind: int) -> int:
    return int(_KIND_COUNTS[1 if table.official_deck else 0, kind])


@compile_jit
def deal_hand(table: Table) -> None:
    table.deck_size = table.stack = table.turn_count = 0
    table.winner = table.drawn = NONE
    table.player_count, table.direction, table.roulette_pending = table.seat_count, 1, False
    for kind in range(KIND_COUNT):
        table.discards[kind], table.aside[kind] = 0, count_copies(table, kind)
        for hand_index in range(MAX_SEATS):
            table.hands[hand_index, kind] = table.revealed[hand_index, kind] = table.remembered[hand_index, kind] = 0
    _refill_deck(table)
    for seat in range(table.seat_count):
        table.hand_indexes[seat], table.previous_holders[seat], clue = seat, NONE, table.clues[seat]
        clue[HAND_COUNT] = clue[ATTACKS] = 0
        clue[LACKED] = clue[NAMED] = clue[SINCE_STACK] = NONE
        for _ in range(HAND_SIZE):
            _draw_card(table, seat)
        clue[GAINED] = 0
    table.top = WILD
    while get_face(table.top) >= SKIP:
        table.top = _pop_random_card(table)
        table.discards[table.top] += 1
    table.colour, table.seat = table.top // FACE_COUNT, np.random.randint(0, table.seat_count)


@compile_jit
def get_seat_after(table: Table, seat: int) -> int:
    while True:
        seat = (seat + table.direction + table.seat_count) % table.seat_count
        if table.hand_indexes[seat] != NONE:
            return int(seat)


@compile_jit
def can_play(table: Table, kind: int) -> bool:
    if table.hands[table.hand_indexes[table.seat], kind] == 0:
        return False
    if table.drawn != NONE:
        return bool(kind == table.drawn)
    if table.stack:
        return get_penalty(kind) >= get_min_stack_penalty(table.top, get_options(table))
    return is_playable(kind, table.top, table.colour)


@compile_jit
def draw_for_turn(table: Table) -> None:
    hand_index = table.hand_indexes[table.seat]
    clue = table.clues[hand_index]
    clue[LACKED], clue[NAMED], clue[GAINED] = table.colour, NONE, 0
    while True:
        kind = _draw_card(table, hand_index)
        if clue[HAND_COUNT] < table.limit and is_playable(kind, table.top, table.colour):
            table.drawn = kind
            clue[GAINED] = 1
            return
        if clue[HAND_COUNT] >= table.limit or not table.until_fit:
            _end_turn(table)
            return


@compile_jit
def apply_move(table: Table, move: Move) -> None:
    hand_index = table.hand_indexes[table.seat]
    clue = table.clues[hand_index]
    if move.kind == SPIN:
        table.colour, table.roulette_pending, kind = move.colour, False, WILD
        while clue[HAND_COUNT] < table.limit and kind // FACE_COUNT != move.colour:
            kind = _draw_card(table, hand_index)
            table.revealed[hand_index, kind] += 1
            table.remembered[hand_index, kind] += 1
        _end_turn(table)
    elif move.kind == DECLINE:
        if table.stack:
            clue[SINCE_STACK] = clue[ATTACKS] = 0
        for _ in range(min(table.stack, table.limit - clue[HAND_COUNT])):
            _draw_card(table, hand_index)
        table.stack, table.drawn = 0, NONE
        _end_turn(table)
    else:
        _discard_card(table, hand_index, move)
        _apply_effect(table, hand_index, move)


@compile_jit
def _discard_card(table: Table, hand_index: int, move: Move) -> None:
    clue = table.clues[hand_index]
    _remove_card(table, hand_index, move.kind, table.drawn == NONE)
    if get_face(move.kind) == DISCARD_ALL:
        for kind in range(move.kind - DISCARD_ALL, move.kind - DISCARD_ALL + FACE_COUNT):
            for _ in range(table.hands[hand_index, kind]):
                _remove_card(table, hand_index, kind, True)
    clue[GAINED] -= table.drawn != NONE
    clue[ATTACKS] += get_penalty(move.kind) > 0
    table.top, table.drawn = move.kind, NONE
    if move.kind < WILD:
        table.colour = move.kind // FACE_COUNT
    elif move.colour != NONE:
        table.colour = clue[NAMED] = move.colour


@compile_jit
def _apply_effect(table: Table, hand_index: int, move: Move) -> None:
    seat, face = table.seat, get_face(move.kind)
    table.turn_count += 1
    if table.clues[hand_index, HAND_COUNT] == 0:
        table.winner = seat
        return
    table.stack += get_penalty(move.kind)
    table.roulette_pending = face == ROULETTE
    if face in (REVERSE, REVERSE_4):
        table.direction = -table.direction
    elif table.swaps and face in (0, 7):
        _move_hands(table, move)
    if face == SKIP:
        table.seat = get_seat_after(table, get_seat_after(table, seat))
    elif face != SKIP_ALL and not (table.player_count == 2 and face in (REVERSE, REVERSE_4)):
        table.seat = get_seat_after(table, seat)


@compile_jit
def _move_hands(table: Table, move: Move) -> None:
    seat = other_seat = table.seat
    _record_hand_memory(table, seat)
    for opponent in range(table.player_count - 1):
        other_seat = get_seat_after(table, other_seat)
        # Swapping with each opponent in turn rotates every hand by one seat.
        if move.opponent in (NONE, opponent):
            _record_hand_memory(table, other_seat)
            indexes = table.hand_indexes
            indexes[seat], indexes[other_seat] = indexes[other_seat], indexes[seat]


@compile_jit
def _record_hand_memory(table: Table, seat: int) -> None:
    hand_index = table.hand_indexes[seat]
    table.previous_holders[hand_index] = seat
    for kind in range(KIND_COUNT):
        table.remembered[hand_index, kind] = table.hands[hand_index, kind]


@compile_jit
def _remove_card(table: Table, hand_index: int, kind: int, was_held: bool) -> None:
    table.hands[hand_index, kind] -= 1
    table.clues[hand_index, HAND_COUNT] -= 1
    table.discards[kind] += 1
    if was_held:
        table.revealed[hand_index, kind] = max(table.revealed[hand_index, kind] - 1, 0)
        table.remembered[hand_index, kind] = max(table.remembered[hand_index, kind] - 1, 0)


@compile_jit
def _end_turn(table: Table) -> None:
    seat, hand_index = table.seat, table.hand_indexes[table.seat]
    table.turn_count += 1
    table.seat = get_seat_after(table, seat)
    if table.clues[hand_index, HAND_COUNT] >= table.limit:
        for kind in range(KIND_COUNT):
            table.aside[kind] += table.hands[hand_index, kind]
        table.hand_indexes[seat] = NONE
        table.player_count -= 1
        if table.player_count == 1:
            table.winner = table.seat


@compile_jit
def _draw_card(table: Table, hand_index: int) -> int:
    kind, clue = _pop_random_card(table), table.clues[hand_index]
    table.hands[hand_index, kind] += 1
    clue[HAND_COUNT] += 1
    clue[GAINED] += 1
    clue[SINCE_STACK] += clue[SINCE_STACK] != NONE
    return kind


@compile_jit
def _pop_random_card(table: Table) -> int:
    index = np.random.randint(0, table.deck_size)
    kind = int(table.deck[index])
    table.deck_size -= 1
    table.deck[index] = table.deck[table.deck_size]
    if table.deck_size == 0:
        table.discards[table.top] -= 1
        _refill_deck(table)
        table.discards[table.top] = 1
    return kind


@compile_jit
def _refill_deck(table: Table) -> None:
    for kind in range(KIND_COUNT):
        for _ in range(table.discards[kind] + table.aside[kind]):
            table.deck[table.deck_size] = kind
            table.deck_size += 1
        table.discards[kind] = table.aside[kind] = 0
