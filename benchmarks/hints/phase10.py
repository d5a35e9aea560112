"""Checks each reason that a Phase 10 hint can give."""

from benchmarks.hints.phase10_search import count_max_playable
from benchmarks.hints.runner import FollowedHint, HintChecker
from games.phase10.actions import Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import NUMBER_BY_CARD, SKIP, WILD, filter_naturals, score_cards
from games.phase10.computers.expert import adjust_weights, score_discards
from games.phase10.computers.review import explain_best_action
from games.phase10.groups import flatten_groups, iter_placements
from games.phase10.plans import estimate_phase_cost, plan_lay_down
from games.phase10.progress import measure_progress
from games.phase10.view import View
from ui.phase10.presenter import PRESENTER

_EPSILON = 1e-9


def _is_reason_true(turn: list[FollowedHint]) -> bool:
    (reason, view, (action, *_), _, after), final_state = turn[0], turn[-1].after
    actions = [action for step in turn for action in step.actions]
    hits = [placement.card for step in actions if isinstance(step, Hit) for placement in step.placements]
    top, phase = view.discards[-1] if view.discards else None, view.get_phase(0)
    has_gone_out, was_laid = not final_state.hands[0], any(isinstance(step, LayDown) for step in actions)
    if (
        action == Take()
        and not has_gone_out
        and actions[-1] == Discard(view.discards[-1])
        and top not in view.hand
        and not was_laid
    ):
        return False
    if action == Draw() and reason != "too-far-behind" and _is_take_better(view):
        return False
    if isinstance(action, Discard) and action.card in NUMBER_BY_CARD and reason != "too-far-behind":
        has_played_all = reason == "keep-wild" or not count_max_playable(view, view.hand)
        return has_played_all and _is_discard_reason_true(turn[0], action)
    if isinstance(action, Discard) and action.target is not None and reason != "too-far-behind":
        return _is_target_reason_true(turn[0], action.target)
    match reason:
        case "go-out" | "out-either-way":
            return has_gone_out
        case "to-go-out":
            # A hand whose every card is playable goes out after any draw.
            return has_gone_out and count_max_playable(view, view.hand) < len(view.hand)
        case "bargain":
            return all(
                estimate_phase_cost(view, action.phase) <= estimate_phase_cost(view, other_phase)
                for other_phase in view.list_remaining_phases(0)
            )
        case "nothing-to-take":
            return top in (None, SKIP)
        case "cannot-hit" | "deck-is-better":
            return isinstance(action, Draw)
        case "plays-no-more":
            return action == Draw() and count_max_playable(view, view.hand) > 0
        case "plays-more":
            played_count = len(hits) + sum(
                len(flatten_groups(step.groups)) for step in actions if isinstance(step, LayDown)
            )
            return bool(played_count + final_state.hands[0].count(WILD) > count_max_playable(view, view.hand))
        case "can-hit":
            return any(NUMBER_BY_CARD.get(card) == NUMBER_BY_CARD.get(view.discards[-1]) for card in hits)
        case "wild":
            return top == WILD
        case "nearer":
            return (
                was_laid
                or measure_progress(final_state.hands[0], phase).missing_count
                < measure_progress(view.hand, phase).missing_count
            )
        case "better-odds":
            return top in final_state.hands[0] and not count_max_playable(view, view.hand)
        case "lay-down":
            return bool(after.seats[0].down) and action == plan_lay_down(view)
        case "better-hits" | "alike":
            return bool(after.seats[0].down) and action != plan_lay_down(view)
        case "keep-wild":
            return WILD in final_state.hands[0] and set(view.owners) == {0}
        case "hit":
            return len(after.hands[0]) < len(view.hand)
        case "bridge":
            return hits[0] == WILD and bool(filter_naturals(hits))
        case "no-use":
            return action.card == SKIP or not any(iter_placements(view.hand, view.table))
        case "too-far-behind":
            return not was_laid and view.seats[0].total - min(seat.total for seat in view.seats) >= 50
    return False


def _is_take_better(view: View) -> bool:
    if not view.discards or view.discards[-1] == SKIP:
        return False
    return count_max_playable(view, (*view.hand, view.discards[-1])) > count_max_playable(view, view.hand)


def _is_discard_reason_true(hint: FollowedHint, action: Discard) -> bool:
    """Check the reason against the card that it names. Chances are checked against the expert's estimates."""
    view = hint.view
    if hint.reason == "keep-wild":
        return WILD in hint.after.hands[0] and set(view.owners) == {0}
    scores, rejected = score_discards(view, adjust_weights(view)), explain_best_action(view).rejected
    score = scores[action.card]
    if not isinstance(rejected, Discard):
        other_scores = [other for card, other in scores.items() if not (view.took and card == view.drawn)]
        return hint.reason == "alike" and all(other.total <= score.total + _EPSILON for other in other_scores)
    match hint.reason:
        case "not-the-wild":
            return rejected.card == WILD and WILD in hint.after.hands[0]
        case "costlier":
            return score_cards([action.card], 0) > score_cards([rejected.card], 0)
        case "needed-less":
            return score.hand_utility > scores[rejected.card].hand_utility
        case "wanted-less":
            return score.feed_cost < scores[rejected.card].feed_cost
    return hint.reason == "preferred"


def _is_target_reason_true(hint: FollowedHint, target: int) -> bool:
    """Check the reason for a Skip's `target` against the seat that it names."""
    state, rejected = hint.before, explain_best_action(hint.view).rejected
    if not isinstance(rejected, Discard) or rejected.target is None:
        return hint.reason == "skip"
    seat, other_seat = state.seats[target], state.seats[rejected.target]
    is_true_by_reason = {
        "further-on": seat.phase > other_seat.phase,
        "fewer-points": seat.total < other_seat.total,
        "nearer-out": seat.down and len(state.hands[target]) < len(state.hands[rejected.target]),
        "not-down": other_seat.down and not seat.down,
        "preferred": True,
    }
    return bool(is_true_by_reason.get(hint.reason))


HINT_CHECKER = HintChecker(PRESENTER, lambda view: explain_best_action(view).reason, _is_reason_true, "preferred")
