"""The network's inputs: values of roughly unit scale that describe the table after a move.

The trainer compiles these functions with numba, so they use only numbers, tuples and loops. Any change to
their results requires retraining: `python -m training.uno`.
"""

from typing import NamedTuple

from games.uno.computers.position import (
    ATTACKS,
    DECLINE,
    DISCARD_ALL,
    DRAW_2,
    DRAW_4,
    FACE_COUNT,
    GAINED,
    HAND_COUNT,
    KIND_COUNT,
    KNOWN,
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
    WILD_4,
    WILD_6,
    WILD_10,
    Move,
    Position,
    get_face,
    get_min_stack_penalty,
    get_penalty,
    is_playable,
)

Features = tuple[float, ...]


class _MoveResult(NamedTuple):
    """The state of the table after a move."""

    played_index: int
    """The index in the hand of the card played."""
    discard_all_colour: int
    """The colour that a Discard All discards, or NONE."""
    hand_size: int
    top: int
    min_stack_penalty: int
    colour: int
    stack: int
    extra_turn: bool
    hands_rotated: bool
    taken_from: int
    """The index of the opponent whose hand the player receives, or NONE."""
    given_to: int


class _UnseenFractions(NamedTuple):
    """The fractions of unseen cards that match the colour, are playable, are wild, or can be stacked."""

    colour: float
    playable: float
    wild: float
    stackable: float


def extract_features(position: Position, move: Move) -> Features:
    result = _simulate_move(position, move)
    fractions = _compute_unseen_fractions(position, result)
    opponent_count, face = len(position.opponents), get_face(move.kind)
    next_index, direction = (opponent_count - 1, -1) if face in (REVERSE, REVERSE_4) else (0, 1)
    if face == SKIP:
        next_index = 1 % opponent_count
    return (
        _encode_table(position, result, fractions)
        + _encode_played_card(position, move, result)
        + _encode_hand(position, result)
        + _encode_colours(position, result)
        + _encode_next_opponent(position, result, fractions, next_index)
        + _encode_other_opponent(position, result, (next_index + direction) % opponent_count)
        + _encode_other_opponent(position, result, (next_index - direction) % opponent_count)
        + _encode_incoming_hand(position, result)
    )


def _simulate_move(position: Position, move: Move) -> _MoveResult:
    kind, face, last_opponent, hand = move.kind, get_face(move.kind), len(position.opponents) - 1, position.hand
    if kind >= KIND_COUNT:
        colour = position.colour if kind == DECLINE else move.colour
        min_penalty = get_min_stack_penalty(position.top, position.options)
        return _MoveResult(NONE, NONE, len(hand), position.top, min_penalty, colour, 0, False, False, NONE, NONE)
    hands_rotated = position.options.swaps and face == 0
    discard_all_colour = kind // FACE_COUNT if face == DISCARD_ALL else NONE
    played_index, discarded_count = NONE, 0
    for index in range(len(hand)):
        played_index = index if hand[index] == kind else played_index
        discarded_count += hand[index] // FACE_COUNT == discard_all_colour
    return _MoveResult(
        played_index,
        discard_all_colour,
        len(hand) - max(discarded_count, 1),
        kind,
        get_min_stack_penalty(kind, position.options),
        kind // FACE_COUNT if kind < WILD else move.colour,
        position.stack + get_penalty(kind),
        _is_extra_turn_face(face, last_opponent == 0) or (last_opponent == 0 and face == REVERSE_4),
        hands_rotated,
        last_opponent if hands_rotated else move.opponent,
        0 if hands_rotated else move.opponent,
    )


def _is_extra_turn_face(face: int, is_two_player: bool) -> bool:
    return face == SKIP_ALL or (is_two_player and face in (SKIP, REVERSE))


def _is_card_kept(result: _MoveResult, index: int, kind: int) -> bool:
    return index != result.played_index and kind // FACE_COUNT != result.discard_all_colour


def _compute_unseen_fractions(position: Position, result: _MoveResult) -> _UnseenFractions:
    unseen, wild = position.unseen, position.unseen_colours[WILD // FACE_COUNT]
    total, same_face, twos, fours = wild, 0, 0, unseen[WILD_4] + unseen[REVERSE_4]
    for colour_index in range(WILD // FACE_COUNT):
        total += position.unseen_colours[colour_index]
        twos += unseen[colour_index * FACE_COUNT + DRAW_2]
        fours += unseen[colour_index * FACE_COUNT + DRAW_4]
        if result.top < WILD and colour_index != result.colour:
            same_face += unseen[colour_index * FACE_COUNT + result.top % FACE_COUNT]
    stackable = 0
    for penalty, copies in ((2, twos), (4, fours), (6, unseen[WILD_6]), (10, unseen[WILD_10])):
        stackable += copies if penalty >= result.min_stack_penalty else 0
    colour = 0 if result.colour == NONE else position.unseen_colours[result.colour]
    total = max(total, 1)
    return _UnseenFractions(colour / total, (colour + wild + same_face) / total, wild / total, stackable / total)


def _encode_table(position: Position, result: _MoveResult, fractions: _UnseenFractions) -> Features:
    options, opponent_count = position.options, len(position.opponents)
    min_hand_size = options.limit
    for opponent in range(opponent_count):
        min_hand_size = min(min_hand_size, position.opponents[opponent][HAND_COUNT])
    return (
        _flag(options.official_deck), _flag(options.until_fit), _flag(not options.stacking), _flag(options.rising),
        _flag(options.swaps), _flag(opponent_count == 1), _flag(opponent_count == 2), opponent_count / 4,
        2 / min_hand_size, min_hand_size / 8, _flag(position.stack > 0), position.stack / 8, _flag(result.stack > 0),
        result.stack / 8, 12 * fractions.colour - 2.5, 8 * fractions.playable - 3, 12 * fractions.wild - 2,
        8 * fractions.stackable - 1.5,
    )  # fmt: skip


def _encode_played_card(position: Position, move: Move, result: _MoveResult) -> Features:
    face, is_swap = get_face(move.kind), result.taken_from != NONE
    hand_size = position.opponents[result.taken_from][HAND_COUNT] if is_swap else result.hand_size
    hand_size += position.stack if face == DECLINE else 0
    cards_to_limit = position.options.limit - hand_size
    return (
        _flag(face == DECLINE), _flag(face == SPIN), _flag(face == SKIP), _flag(face == REVERSE),
        _flag(face == DISCARD_ALL), _flag(face in (DRAW_2, DRAW_4)), _flag(WILD <= face < KIND_COUNT),
        _flag(face == ROULETTE), _flag(face == REVERSE_4), get_penalty(move.kind) / 5, _flag(result.extra_turn),
        _flag(result.extra_turn and result.stack > 0), _flag(result.colour == position.colour), _flag(is_swap),
        is_swap * (result.hand_size - hand_size) / 5, _flag(result.hand_size == 0), _flag(hand_size == 1),
        _flag(hand_size == 2), 3 / (hand_size + 1), hand_size / 8, _flag(cards_to_limit <= 0),
        4 / max(cards_to_limit, 2),
    )  # fmt: skip


def _encode_hand(position: Position, result: _MoveResult) -> Features:
    """Encode the cards that remain in the hand after the move, whichever seat holds them next."""
    is_two_player, swaps = len(position.opponents) == 1, position.options.swaps
    draw_cards = stackable = playable = extra_turns = playable_extra_turns = swap_cards = playable_swaps = same_face = 0
    coloured_draws = playable_draws = discard_alls = wilds = roulettes = fours = reverse_fours = sixes = tens = 0
    for index, kind in enumerate(position.hand):
        if not _is_card_kept(result, index, kind):
            continue
        penalty = get_penalty(kind)
        draw_cards += penalty > 0
        stackable += penalty >= result.min_stack_penalty
        if kind >= WILD:
            wilds += kind == WILD
            roulettes += kind == ROULETTE
            fours += kind == WILD_4
            reverse_fours += kind == REVERSE_4
            sixes += kind == WILD_6
            tens += kind == WILD_10
            continue
        face, can_play = kind % FACE_COUNT, is_playable(kind, result.top, result.colour)
        playable += can_play
        same_face += result.top < WILD and face == result.top % FACE_COUNT
        discard_alls += face == DISCARD_ALL
        if penalty:
            coloured_draws += 1
            playable_draws += can_play
        elif _is_extra_turn_face(face, is_two_player):
            extra_turns += 1
            playable_extra_turns += can_play
        elif swaps and face in (0, 7):
            swap_cards += 1
            playable_swaps += can_play
    return (
        float(wilds), float(roulettes), float(fours), float(reverse_fours), float(sixes), float(tens),
        _flag(draw_cards > 0), _flag(draw_cards > 1), draw_cards / 2, coloured_draws / 2, _flag(playable_draws > 0),
        _flag(stackable > 0), stackable / 2, _flag(playable > 0), playable / 3, same_face / 2, discard_alls / 2,
        extra_turns / 2, _flag(playable_extra_turns > 0), playable_extra_turns / 2, swap_cards / 2,
        _flag(playable_swaps > 0), _flag(playable_draws == playable and playable > 0),
        _flag(playable_swaps == playable and playable > 0),
    )  # fmt: skip


def _encode_colours(position: Position, result: _MoveResult) -> Features:
    """Encode the colour distribution of the remaining cards, and the turns needed to play them."""
    is_two_player = len(position.opponents) == 1
    colours = max_in_colour = in_colour = turns = coloured = discardable = discardable_now = singles = 0
    seen_face_bits = repeated_faces = index = 0
    for colour in range(WILD // FACE_COUNT):
        count = extra_turns = face_bits = 0
        while index < len(position.hand) and position.hand[index] // FACE_COUNT == colour:
            face = position.hand[index] % FACE_COUNT
            if index != result.played_index and colour != result.discard_all_colour:
                count += 1
                extra_turns += _is_extra_turn_face(face, is_two_player)
                face_bits |= 1 << face
                repeated_faces += seen_face_bits >> face & 1
            index += 1
        seen_face_bits |= face_bits
        has_discard_all = face_bits >> DISCARD_ALL & 1
        turns += 1 if has_discard_all else count - extra_turns
        discardable += has_discard_all * (count - 1)
        colours += count > 0
        singles += count == 1
        coloured += count
        max_in_colour = max(max_in_colour, count)
        if colour == result.colour:
            in_colour, discardable_now = count, has_discard_all * count
    return (
        colours / 2, _flag(colours <= 1), singles / 2, max_in_colour / 4, repeated_faces / 2, discardable / 3,
        _flag(in_colour > 0), _flag(in_colour > 1), in_colour / 3, in_colour / max(coloured, 1), discardable_now / 3,
        _flag(coloured == 0), _flag(turns <= 1), 3 / (turns + 1), turns / 6,
    )  # fmt: skip


def _encode_next_opponent(
    position: Position, result: _MoveResult, fractions: _UnseenFractions, opponent: int
) -> Features:
    """Encode the first opponent to play after the move."""
    gets_own_hand, hand_index = opponent == result.given_to, _get_hand_index(result, opponent)
    clue = position.opponents[hand_index]
    known = playable = in_colour = stackable = wilds = swap_cards = 0
    for index in range(len(position.hand) if gets_own_hand else clue[KNOWN]):
        kind = position.hand[index] if gets_own_hand else position.known_cards[hand_index][index]
        if not gets_own_hand or _is_card_kept(result, index, kind):
            can_play = is_playable(kind, result.top, result.colour)
            known += 1
            playable += can_play
            in_colour += kind // FACE_COUNT == result.colour
            stackable += get_penalty(kind) >= result.min_stack_penalty
            wilds += kind >= WILD
            swap_cards += can_play and position.options.swaps and get_face(kind) in (0, 7)
    count = result.hand_size if gets_own_hand else clue[HAND_COUNT]
    hidden = max(count - known, 0)
    # A hand that had no playable card held no wild then, and one that took a stack probably held no draw card.
    gained = hidden if clue[LACKED] == NONE else min(hidden, clue[GAINED])
    stack_candidates = hidden if clue[SINCE_STACK] == NONE else min(hidden, clue[SINCE_STACK])
    lacked = not gets_own_hand and clue[LACKED] != NONE and clue[LACKED] == result.colour
    p_no_colour = 0.0 if in_colour else (1 - fractions.colour) ** (gained if lacked else hidden)
    p_no_play = 0.0 if playable else (1 - fractions.playable) ** (gained if lacked else hidden)
    p_no_stack = 0.0 if stackable else (1 - fractions.stackable) ** stack_candidates
    cards_to_limit = position.options.limit - count - result.stack
    return (
        _flag(count == 1), _flag(count == 2), 3 / (count + 1), count / 8, _flag(cards_to_limit <= 0),
        4 / max(cards_to_limit, 2), _flag(lacked), 2 * p_no_colour, 2 * p_no_play, 2 * p_no_stack,
        2 * p_no_stack * (result.stack > 0), _flag(clue[NAMED] != NONE and clue[NAMED] == result.colour),
        _flag(clue[LACKED] == NONE), _flag(clue[LACKED] != NONE and clue[GAINED] <= 1), min(clue[GAINED], 20) / 8,
        gained / 6, stack_candidates / 6, min(clue[SINCE_STACK], 20) / 8, min(clue[ATTACKS], 6) / 2,
        known / max(count, 1), in_colour / 3, stackable / 2, wilds / 2, _flag(swap_cards > 0),
    )  # fmt: skip


def _encode_other_opponent(position: Position, result: _MoveResult, opponent: int) -> Features:
    if len(position.opponents) == 1:
        return 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    clue = position.opponents[_get_hand_index(result, opponent)]
    count = result.hand_size if opponent == result.given_to else clue[HAND_COUNT]
    stack_candidates = count if clue[SINCE_STACK] == NONE else min(count, clue[SINCE_STACK])
    lacked, named = clue[LACKED] == result.colour != NONE, clue[NAMED] == result.colour != NONE
    return (3 / (count + 1), count / 8, stack_candidates / 6, min(clue[ATTACKS], 6) / 2, _flag(lacked), _flag(named))


def _get_hand_index(result: _MoveResult, opponent: int) -> int:
    """Return the index of the hand that `opponent` holds after the move. It must not be `result.given_to`."""
    return max(opponent - 1, 0) if result.hands_rotated else opponent


def _encode_incoming_hand(position: Position, result: _MoveResult) -> Features:
    if result.taken_from == NONE:
        return 0.0, 0.0, 0.0, 0.0
    known, draw_cards, wilds, playable = position.opponents[result.taken_from][KNOWN], 0, 0, 0
    for index in range(known):
        kind = position.known_cards[result.taken_from][index]
        draw_cards += get_penalty(kind) > 0
        wilds += kind >= WILD
        playable += kind // FACE_COUNT == result.colour
    return known / 6, draw_cards / 2, wilds / 2, playable / 3


def _flag(condition: bool) -> float:
    return 1.0 if condition else 0.0
