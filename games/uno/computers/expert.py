"""The `expert` computer. It plays a forced win if there is one, and otherwise its network's best move."""

from random import Random

from games.uno.actions import Action, Call, Catch, Draw, Play, Take, TurnAction
from games.uno.cards import CARD_INFO, Card, Cards, get_extra_discards, matches_top, remove_cards
from games.uno.computers.features import extract_features
from games.uno.computers.network import score_features
from games.uno.computers.position import encode_move, encode_position
from games.uno.legality import (
    can_catch,
    get_incoming_hand_size,
    is_stack_knock_out,
    list_card_plays,
    list_playable_cards,
    list_turn_actions,
    should_call,
)
from games.uno.view import View

_BAD_SWAP_MIN_CARDS = 4
# The regret for moves that the network does not score, on its scale. These values only determine the order of
# a review.
_BLUNDER_REGRET, _FREE_DRAW_REGRET = 50.0, 3.0

_MAX_SEARCH_POSITIONS = 2000
"""The search limit of `find_winning_play`. Only a hand of a dozen extra-turn cards approaches it."""


def choose_expert_action(view: View, random: Random) -> Action | None:
    if can_catch(view):
        return Catch()
    move = choose_best_move(view) if view.is_own_turn else None
    return Call() if should_call(view, move) else move


def choose_best_move(view: View) -> TurnAction:
    """Return the best move for the current seat, excluding calls and catches."""
    moves = _list_candidate_moves(view)
    if len(moves) == 1:
        return moves[0]
    if winning_play := find_winning_play(view):
        return winning_play
    scores = score_moves(view, moves)
    return max(scores, key=scores.__getitem__)


def rank_alternatives(view: View, move: TurnAction) -> list[TurnAction]:
    """Return the legal turn actions other than `move`, best first."""
    alternatives = [alternative for alternative in list_turn_actions(view) if alternative != move]
    scores = score_moves(view, [alternative for alternative in alternatives if not isinstance(alternative, Draw)])
    return sorted(alternatives, key=lambda alternative: -scores.get(alternative, -_BLUNDER_REGRET))


def compute_regret(view: View, action: Action) -> float | None:
    if isinstance(action, Call | Catch) or len(list_turn_actions(view)) < 2:
        return None
    best = choose_best_move(view)
    if action == best or (isinstance(action, Play) and find_winning_play(view, action.card)):
        return 0
    if best == find_winning_play(view):
        return _BLUNDER_REGRET
    if action not in _list_candidate_moves(view) or isinstance(best, Draw):
        return _FREE_DRAW_REGRET if isinstance(action, Draw) else _BLUNDER_REGRET
    scores = score_moves(view, [best, action])
    return scores[best] - scores[action]


def score_moves(view: View, moves: list[TurnAction]) -> dict[TurnAction, float]:
    position = encode_position(view)
    return {move: score_features(extract_features(position, encode_move(view, move))) for move in moves}


def _list_candidate_moves(view: View) -> list[TurnAction]:
    """Return the moves for the network to score.

    The expert draws voluntarily only to avoid swapping for a much larger hand. It never takes a stack that
    would knock it out if it can add to the stack.
    """
    legal_moves = list_turn_actions(view)
    moves: list[TurnAction] = [move for move in legal_moves if not isinstance(move, Draw)]
    if Draw() in legal_moves and all(is_bad_swap(view, move) for move in moves):
        return [Draw()]
    if is_stack_knock_out(view) and len(moves) > 1:
        moves.remove(Take())
    return moves


def is_bad_swap(view: View, move: TurnAction) -> bool:
    incoming_size = get_incoming_hand_size(view, move)
    return incoming_size is not None and incoming_size - len(view.hand) >= _BAD_SWAP_MIN_CARDS


def find_winning_play(view: View, first_card: Card | None = None) -> Play | None:
    """Return the first play of a sequence that empties the hand before another seat's turn, or None.

    If `first_card` is given, the sequence must start with it.
    """
    extra_turn_faces = get_extra_turn_faces(view)
    visited: set[tuple[Card, Cards]] = set()

    def can_empty_hand(card: Card, hand: Cards) -> bool:
        info, remaining = CARD_INFO[card], remove_cards(hand, (card, *get_extra_discards(card, hand)))
        if not remaining:
            return True
        if info.face not in extra_turn_faces or (card, remaining) in visited or len(visited) >= _MAX_SEARCH_POSITIONS:
            return False
        visited.add((card, remaining))
        assert info.colour is not None
        return any(
            matches_top(next_card, card, info.colour) and can_empty_hand(next_card, remaining)
            for next_card in dict.fromkeys(remaining)
        )

    # A card that goes out immediately is tried before a longer sequence.
    cards = [first_card] if first_card else list_playable_cards(view)
    cards.sort(key=lambda card: CARD_INFO[card].face in extra_turn_faces)
    return next((list_card_plays(view, card)[0] for card in cards if can_empty_hand(card, view.hand)), None)


def get_extra_turn_faces(view: View) -> tuple[str, ...]:
    return ("skipall", "skip", "rev") if len(view.still_in) == 2 else ("skipall",)
