"""Verifies each reason that a No Mercy hint can give, where possible against the move's outcome."""

from benchmarks.hints.runner import FollowedHint, HintChecker
from games.interface import Refusal
from games.rng import Rng
from games.uno.actions import Call, Catch, Draw, Play, TurnAction
from games.uno.cards import CARD_INFO, DECKS, Cards, matches_top, remove_cards
from games.uno.computers.expert import choose_best_move
from games.uno.computers.reasons import (
    DEFAULT_REASON,
    explain_move,
    find_second_choice,
    get_move_colour,
    get_next_player,
)
from games.uno.game import GAME
from games.uno.legality import can_catch, list_playable_cards, list_turn_actions, should_call
from games.uno.view import View
from ui.uno.presenter import PRESENTER

_NON_COMPARATIVE_REASONS = ("knock-out", "attack", "slow-down", "pass-stack", "turn-away", "longest")


def _get_reason(view: View) -> str:
    if can_catch(view):
        return "catch"
    return "call" if should_call(view, choose_best_move(view)) else explain_move(view, choose_best_move(view))


def _is_reason_true(turn: list[FollowedHint]) -> bool:
    reason, view, (move,), before, _ = turn[0]
    if isinstance(move, Call | Catch):
        return before.exposed is not None if reason == "catch" else turn[-1].after.exposed != 0
    second_best = find_second_choice(view, move)
    if second_best and reason in _NON_COMPARATIVE_REASONS and _is_reason_shared(turn[0], second_best):
        return False
    return _check_reason(turn[0], second_best)


def _is_reason_shared(hint: FollowedHint, rejected: TurnAction) -> bool:
    """Return whether the hint's text is also true of `rejected`, by applying that move to the real state."""
    [move], view = hint.actions, hint.view
    if hint.reason in ("attack", "turn-away") and get_next_player(view, move) != get_next_player(view, rejected):
        return False
    if hint.reason == "longest":
        return get_move_colour(move) == get_move_colour(rejected)
    if not isinstance(rejected, Play):
        return False
    step = GAME.apply(hint.before, 0, rejected, Rng(bytes(32), 0))
    assert not isinstance(step, Refusal)
    return _check_reason(hint._replace(actions=[rejected], after=step.state), move)


def _check_reason(hint: FollowedHint, second_best: TurnAction | None) -> bool:
    reason, view, (move,), before, after = hint
    remaining_hand = after.hands[0]
    opponent = get_next_player(view, move)
    colour = get_move_colour(move)
    spared_card = (
        CARD_INFO[second_best.card] if isinstance(second_best, Play) and second_best.card in remaining_hand else None
    )
    unseen_cards: Cards = remove_cards(DECKS[view.rules.deck], (*view.hand, *view.discards))
    opponent_faces_stack = bool(after.stack) and after.to_act == opponent
    harms_opponent = opponent_faces_stack or (
        isinstance(move, Play) and CARD_INFO[move.card].face in ("skip", "skipall", "roulette")
    )
    match reason:
        case "out":
            return 0 in after.out or after.to_act is None
        case "chain" | "again":
            return bool(after.to_act == 0)
        case "no-fit" | "no-answer":
            return not list_playable_cards(view)
        case "no-swap":
            return move == Draw() and all(CARD_INFO[card].face in ("0", "7") for card in list_playable_cards(view))
        case "save-answer":
            return bool(list_playable_cards(view)) and 0 not in after.knocked_out
        case "keep":
            return view.drawn in remaining_hand or 0 in after.knocked_out
        case "only":
            return len(list_turn_actions(view)) == 1
        case "alike":
            faces_offered = {CARD_INFO[card].face.strip("0123456789") for card in list_playable_cards(view)}
            return len(faces_offered) <= 1 and Draw() not in list_turn_actions(view)
        case "turn-away":
            return bool(after.to_act == opponent and after.direction != view.direction)
        case "survive":
            return bool(len(view.hand) + view.stack.total >= view.rules.limit)
        case "knock-out":
            return opponent_faces_stack and len(after.hands[opponent]) + after.stack.total >= view.rules.limit
        case "smaller-hand":
            return len(remaining_hand) < len(view.hand) - 1
        case "fewest":
            step = GAME.apply(before, 0, second_best or move, Rng(bytes(32), 0))
            return not isinstance(step, Refusal) and len(remaining_hand) < len(step.state.hands[0])
        case "least-harm":
            return isinstance(second_best, Play) and CARD_INFO[second_best.card].face in ("0", "7")
        case "pass-stack":
            return opponent_faces_stack
        case "bigger-stack":
            return opponent_faces_stack and CARD_INFO[move.card].penalty > (spared_card.penalty if spared_card else 0)
        case "slow-down" | "attack":
            return harms_opponent and (reason == "attack" or view.hand_sizes[opponent] <= 3)
        case "shed":
            return len(remaining_hand) < len(view.hand) - 1
        case "save-wild":
            return spared_card is not None and spared_card.colour is None
        case "save-draw":
            return not CARD_INFO[move.card].penalty and any(CARD_INFO[card].penalty for card in remaining_hand)
        case "save-bigger":
            return spared_card is not None and spared_card.penalty > CARD_INFO[move.card].penalty
        case "save-action":
            return any(not CARD_INFO[card].face.isdigit() for card in remaining_hand)
        case "lacked":
            is_known = any(CARD_INFO[card].colour == colour for card in view.known_cards[opponent])
            return not is_known and (
                view.rules.free_draw or sum(CARD_INFO[card].colour == colour for card in before.hands[opponent]) <= 1
            )
        case "longest":
            return any(
                CARD_INFO[card].colour == colour
                for card in remove_cards(view.hand, [move.card] if isinstance(move, Play) else [])
            )
        case "likely":
            chosen_count, alternative_count = (
                sum(CARD_INFO[card].colour == option for card in unseen_cards)
                for option in (colour, second_best and get_move_colour(second_best))
            )
            return chosen_count > alternative_count
        case "scarce":
            assert isinstance(second_best, Play)
            chosen_count, alternative_count = (
                sum(matches_top(card, option.card, get_move_colour(option) or view.colour) for card in unseen_cards)
                for option in (move, second_best)
            )
            return chosen_count < alternative_count
        case "variety":
            return (
                isinstance(second_best, Play) and second_best.card != move.card and second_best.card in remaining_hand
            )
        case "one-fewer":
            return len(remaining_hand) < len(view.hand)
    return reason == DEFAULT_REASON


HINT_CHECKER = HintChecker(PRESENTER, _get_reason, _is_reason_true, DEFAULT_REASON)
