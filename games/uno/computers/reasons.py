"""Finds the simplest valid reason why the expert's move is better than an alternative."""

from collections.abc import Callable, Iterator
from typing import Literal

from games.uno.actions import Draw, Keep, Play, Spin, Take, TurnAction
from games.uno.cards import CARD_INFO, DECKS, Card, Cards, Colour, get_extra_discards, matches_top, remove_cards
from games.uno.computers.expert import find_winning_play, get_extra_turn_faces, rank_alternatives
from games.uno.legality import count_cards_after, get_incoming_hand_size, is_stack_knock_out, list_playable_cards
from games.uno.state import get_next_seat
from games.uno.view import View

Reason = Literal[
    "out",
    "chain",
    "no-fit",
    "no-swap",
    "no-answer",
    "save-answer",
    "keep",
    "only",
    "alike",
    "turn-away",
    "survive",
    "knock-out",
    "smaller-hand",
    "fewest",
    "least-harm",
    "pass-stack",
    "slow-down",
    "again",
    "shed",
    "save-wild",
    "save-draw",
    "save-bigger",
    "attack",
    "bigger-stack",
    "lacked",
    "longest",
    "save-action",
    "scarce",
    "variety",
    "one-fewer",
    "likely",
    "odds",
]
DEFAULT_REASON: Reason = "odds"

_THREAT_HAND_SIZE = 3
_MAX_GAINED_FOR_CLUE = 1


def explain_move(view: View, move: TurnAction, alternative: TurnAction | None = None) -> Reason:
    """Return why `move` is better than `alternative`, which defaults to the expert's second choice."""
    match move:
        case Draw():
            return "no-swap" if list_playable_cards(view) else "no-fit"
        case Take():
            return "save-answer" if list_playable_cards(view) else "no-answer"
        case Keep():
            return "keep"
        case Play(card) if count_cards_after(view, card) == 0:
            return "out"
    if move == find_winning_play(view):
        return "chain"
    if not rank_alternatives(view, move):
        return "only"
    compared_move = alternative or find_second_choice(view, move)
    if compared_move is None:
        return "alike"
    if _is_knock_out(view, move) and not _is_knock_out(view, compared_move):
        return "knock-out"
    if isinstance(compared_move, Take) and is_stack_knock_out(view):
        return "survive"
    return next(_iter_advantages(view, move, compared_move), DEFAULT_REASON)


def find_second_choice(view: View, move: TurnAction) -> TurnAction | None:
    """Return the best move that is not equivalent to `move` (as two Green numbers are), or None."""
    # Other cards sort first, because the choice of card needs explaining more than the choice of colour.
    other_moves = sorted(rank_alternatives(view, move), key=lambda other: _get_card(other) == _get_card(move))
    for other in other_moves:
        if any(_iter_advantages(view, move, other)) or not _is_equivalent(view, move, other):
            return other
    return None


def _iter_advantages(view: View, move: TurnAction, other: TurnAction) -> Iterator[Reason]:
    """Yield the reasons that are true of `move` and false of `other`, simplest first."""
    shared_reasons = _find_shared_reasons(view, move, other)
    for reason, metric in _METRIC_BY_REASON.items():
        if not _is_greater(metric(view, move), metric(view, other)):
            continue
        if reason not in shared_reasons:
            yield reason
        elif reason == "attack" and _compute_outgoing_stack(view, other):
            yield "bigger-stack"
        elif reason == "smaller-hand":
            yield "fewest"
        elif reason == "save-draw" and _get_penalty(other) > _get_penalty(move):
            yield "save-bigger"


def _find_shared_reasons(view: View, move: TurnAction, alternative: TurnAction) -> set[Reason]:
    """Return the reasons whose text is also true of `alternative`, even if `move` scores higher."""
    shared_reasons: set[Reason] = set()
    if get_move_colour(alternative) == get_move_colour(move):
        shared_reasons |= {"lacked", "longest"}
    if get_next_player(view, alternative) == get_next_player(view, move):
        shared_reasons |= {"turn-away", "attack"} if _is_attack(view, alternative) else {"turn-away"}
    if _get_hand_size_after(view, alternative) < len(view.hand):
        shared_reasons.add("one-fewer")
    if _is_swap_for_smaller(view, alternative):
        shared_reasons.add("smaller-hand")
    if _get_penalty(move):
        shared_reasons.add("save-draw")
    return shared_reasons


def _is_equivalent(view: View, move: TurnAction, other: TurnAction) -> bool:
    if type(move) is not type(other) or _get_hand_size_after(view, move) != _get_hand_size_after(view, other):
        return False
    if (_get_face(move) or "").isdigit() and (_get_face(other) or "").isdigit():
        is_same_colour = get_move_colour(move) == get_move_colour(other)
        return is_same_colour and _is_hand_kept(view, move) == _is_hand_kept(view, other)
    return _get_face(move) == _get_face(other) and _count_same_colour(view, move) == _count_same_colour(view, other)


def get_next_player(view: View, move: TurnAction) -> int:
    """Return the seat adjacent to `view.seat`, in the direction of play after `move`."""
    assert view.seat is not None
    direction = -view.direction if _get_face(move) in ("rev", "rev+4") else view.direction
    return get_next_seat(view.still_in, view.seat, direction)


def get_move_colour(move: TurnAction) -> Colour | None:
    if isinstance(move, Play):
        return move.colour or CARD_INFO[move.card].colour
    return move.colour if isinstance(move, Spin) else None


def _is_greater(first: float | None, second: float | None) -> bool:
    """Return `first > second`, or False if either is None (the metric does not apply)."""
    return first is not None and second is not None and first > second


def _get_card(move: TurnAction) -> Card | None:
    return move.card if isinstance(move, Play) else None


def _get_face(move: TurnAction) -> str | None:
    return CARD_INFO[move.card].face if isinstance(move, Play) else None


def _get_penalty(move: TurnAction) -> int:
    return CARD_INFO[move.card].penalty if isinstance(move, Play) else 0


def _get_remaining_cards(view: View, move: TurnAction) -> Cards:
    if not isinstance(move, Play):
        return view.hand
    return remove_cards(view.hand, (move.card, *get_extra_discards(move.card, view.hand)))


def _make_card_counter(predicate: Callable[[Card], object]) -> Callable[[View, TurnAction], float | None]:
    return lambda view, move: (
        sum(map(bool, map(predicate, _get_remaining_cards(view, move)))) if _is_hand_kept(view, move) else None
    )


def _is_hand_kept(view: View, move: TurnAction) -> bool:
    return get_incoming_hand_size(view, move) is None


def _compute_outgoing_stack(view: View, move: TurnAction) -> int:
    """Return the stack total that `move` passes to the next player, or 0 if it passes none."""
    targets_own_seat = _get_face(move) == "rev+4" and len(view.still_in) == 2
    if not isinstance(move, Play) or targets_own_seat or not CARD_INFO[move.card].penalty:
        return 0
    return CARD_INFO[move.card].penalty + (view.stack.total if view.stack else 0)


def _is_knock_out(view: View, move: TurnAction) -> bool:
    stack_total = _compute_outgoing_stack(view, move)
    return stack_total > 0 and view.hand_sizes[get_next_player(view, move)] + stack_total >= view.rules.limit


def _is_attack(view: View, move: TurnAction) -> bool:
    return bool(_compute_outgoing_stack(view, move)) or _get_face(move) in ("skip", "skipall", "roulette")


def _get_hand_size_after(view: View, move: TurnAction) -> int:
    incoming_size = get_incoming_hand_size(view, move)
    return len(_get_remaining_cards(view, move)) if incoming_size is None else incoming_size


def _is_swap_for_smaller(view: View, move: TurnAction) -> bool:
    return _get_hand_size_after(view, move) < len(_get_remaining_cards(view, move))


def _is_colour_lacked(view: View, move: TurnAction) -> bool:
    seat, colour = get_next_player(view, move), get_move_colour(move)
    clue = view.clues[seat]
    if not isinstance(move, Play) or _is_attack(view, move) or _get_face(move) in get_extra_turn_faces(view):
        return False
    is_clue_current = clue.lacked is not None and clue.lacked[1] == colour and clue.gained <= _MAX_GAINED_FOR_CLUE
    holds_colour = any(CARD_INFO[card].colour == colour for card in view.known_cards[seat])
    return is_clue_current and _is_hand_kept(view, move) and not holds_colour


def _count_same_colour(view: View, move: TurnAction) -> int | None:
    if (colour := get_move_colour(move)) is None or not _is_hand_kept(view, move):
        return None
    return sum(CARD_INFO[card].colour == colour for card in _get_remaining_cards(view, move))


def _list_unseen_cards(view: View) -> Cards:
    return remove_cards(DECKS[view.rules.deck], (*view.hand, *view.discards))


def _score_scarcity(view: View, move: TurnAction) -> int | None:
    if not isinstance(move, Play) or (colour := get_move_colour(move)) is None:
        return None
    return -sum(matches_top(card, move.card, colour) for card in _list_unseen_cards(view))


def _score_variety(view: View, move: TurnAction) -> int | None:
    """Return how many of the unseen cards the remaining hand could be played on."""
    if not isinstance(move, Play) or not _is_hand_kept(view, move):
        return None
    coloured_cards = [card for card in _get_remaining_cards(view, move) if CARD_INFO[card].colour]
    possible_tops = ((top, colour) for top in _list_unseen_cards(view) if (colour := CARD_INFO[top].colour))
    return sum(any(matches_top(card, top, colour) for card in coloured_cards) for top, colour in possible_tops)


def _count_unseen_of_colour(view: View, move: TurnAction) -> int | None:
    if not isinstance(move, Spin):
        return None
    return sum(CARD_INFO[card].colour == move.colour for card in _list_unseen_cards(view))


_METRIC_BY_REASON: dict[Reason, Callable[[View, TurnAction], float | None]] = {
    "smaller-hand": lambda view, move: _is_swap_for_smaller(view, move) / (1 + _get_hand_size_after(view, move)),
    "least-harm": lambda view, move: min(0, len(_get_remaining_cards(view, move)) - _get_hand_size_after(view, move)),
    "pass-stack": lambda view, move: bool(view.stack and _compute_outgoing_stack(view, move)),
    "again": lambda view, move: _get_face(move) in get_extra_turn_faces(view),
    "slow-down": lambda view, move: (
        _is_attack(view, move) and view.hand_sizes[get_next_player(view, move)] <= _THREAT_HAND_SIZE
    ),
    "shed": lambda view, move: max(1, len(view.hand) - len(_get_remaining_cards(view, move))),
    "save-wild": _make_card_counter(lambda card: CARD_INFO[card].colour is None),
    "save-draw": lambda view, move: (
        sum(CARD_INFO[card].penalty for card in _get_remaining_cards(view, move))
        if view.rules.stacking != "off" and _is_hand_kept(view, move)
        else None
    ),
    "attack": lambda view, move: _compute_outgoing_stack(view, move) or _is_attack(view, move),
    "turn-away": lambda view, move: (
        _get_face(move) == "rev"
        and view.hand_sizes[get_next_player(view, move)] > view.hand_sizes[get_next_player(view, Draw())]
    ),
    "lacked": _is_colour_lacked,
    "likely": _count_unseen_of_colour,
    "longest": _count_same_colour,
    "save-action": _make_card_counter(lambda card: not CARD_INFO[card].face.isdigit()),
    "variety": _score_variety,
    "scarce": _score_scarcity,
    "one-fewer": lambda view, move: isinstance(move, Play) and _is_hand_kept(view, move),
}
