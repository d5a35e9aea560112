"""Explains the expert's move for a hint, and scores a human's move for a review."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from games.interface import replace_item
from games.phase10.actions import Action, Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import NUMBER_BY_CARD, SKIP, WILD, filter_naturals, remove_cards, score_cards, sort_cards
from games.phase10.computers.expert import (
    Advice,
    Reason,
    adjust_weights,
    estimate_take_gain,
    get_advice,
    rank_threat,
    score_discards,
)
from games.phase10.computers.hand_evaluation import evaluate_lay_down
from games.phase10.computers.inference import estimate_arrival_rates
from games.phase10.groups import flatten_groups
from games.phase10.hitting import compute_leftover
from games.phase10.legality import iter_legal_actions, list_skippable_seats
from games.phase10.plans import estimate_phase_cost, plan_going_out, plan_hit_all, plan_lay_down
from games.phase10.progress import measure_progress
from games.phase10.view import View

# The regret for mistakes that the expert does not score, on the scale of `DiscardScore.total`. These values
# only determine the order of a review.
_REGRET_BY_REASON = {
    "go-out": 4.0,
    "to-go-out": 4.0,
    "still-out": 4.0,
    "lay-down": 3.0,
    "wild": 1.5,
    "hit": 1.0,
    "can-hit": 1.0,
    "plays-more": 1.0,
    "leaves-fewer": 1.0,
}
_WILD_DISCARD_REGRET, _REGRET_PER_MISSING_CARD, _DEFAULT_REGRET, _TOLERANCE = 2.0, 0.5, 0.2, 1e-6


class Explanation(NamedTuple):
    action: Action
    reason: Reason
    rejected: Action | None = None
    """The move that `reason` compares `action` with, or None if it applies to `action` alone."""


def explain_best_action(view: View) -> Explanation:
    """Return the expert's move, with a reason that distinguishes it from the second choice."""
    best, reason = _get_turn_advice(view)
    if isinstance(best, Discard) and reason in ("preferred", "skip"):
        if rejected := _find_second_discard(view, best):
            return Explanation(best, _compare_discards(view, best, rejected, reason), rejected)
        return Explanation(best, "skip" if reason == "skip" else "alike")
    # The hand's main button makes the default lay-down or hit, so the reason must exclude that move.
    if reason == "lay-down" and isinstance(best, LayDown) and (lay_down := plan_lay_down(view)) and lay_down != best:
        rates = estimate_arrival_rates(view, adjust_weights(view))
        gain = evaluate_lay_down(view, best.groups, rates) - evaluate_lay_down(view, lay_down.groups, rates)
        return Explanation(best, "better-hits" if gain > _TOLERANCE else "alike", lay_down)
    if reason == "hit" and (hit := plan_hit_all(view)) and _count_wilds_hit(hit) > _count_wilds_hit(best):
        return Explanation(best, "keep-wild", hit)
    return Explanation(best, reason)


def _get_turn_advice(view: View) -> Advice:
    """Return the expert's advice, with a reason for `Take` that agrees with the rest of the turn."""
    advice = get_advice(view)
    if advice.action != Take():
        return advice
    next_view = _simulate_take(view)
    next_advice, phase = get_advice(next_view), view.get_phase(view.current)
    if next_advice.reason == "go-out":
        return Advice(Take(), "out-either-way" if _can_go_out_with_any_card(view) else "to-go-out")
    if next_view.drawn == WILD:
        return Advice(Take(), "wild")
    if advice.reason == "nearer" and isinstance(next_advice.action, Discard):
        next_hand = remove_cards(next_view.hand, [next_advice.action.card])
        is_closer = measure_progress(next_hand, phase).missing_count < measure_progress(view.hand, phase).missing_count
        return Advice(Take(), "nearer" if is_closer else "better-odds")
    return advice


def _find_second_discard(view: View, best: Discard) -> Discard | None:
    """Return the best discard that scores below `best`. For a Skip, only other targets are considered."""
    if best.target is not None:
        threats = {seat: rank_threat(view, seat) for seat in list_skippable_seats(view)}
        seats = [seat for seat, threat in threats.items() if threat < threats[best.target]]
        return Discard(SKIP, max(seats, key=threats.__getitem__)) if seats else None
    totals = {card: score.total for card, score in score_discards(view, adjust_weights(view)).items()}
    if cards := [card for card, total in totals.items() if total < totals[best.card] - _TOLERANCE]:
        return Discard(max(cards, key=totals.__getitem__))
    return Discard(WILD) if WILD in view.hand else None


def explain_difference(view: View, action: Action) -> Explanation:
    """Return the expert's move, with a reason that distinguishes it from `action`."""
    best, reason = _get_turn_advice(view)
    if isinstance(best, Discard) and isinstance(action, Discard):
        reason = _compare_discards(view, best, action, reason)
    elif isinstance(best, LayDown | Hit) and isinstance(action, LayDown | Hit):
        reason = _compare_placements(view, best, action) or "preferred"
    elif isinstance(best, Discard) and isinstance(action, Hit):
        reason = "keep-wild" if _count_wilds_hit(action) else "preferred"
    elif reason == "too-far-behind" and not isinstance(action, LayDown):
        reason = "preferred"
    return Explanation(best, reason, action)


def _compare_placements(view: View, best: LayDown | Hit, other: LayDown | Hit) -> Reason | None:
    """Return why `best` is better than `other`, or None if the turn can end as well after `other`."""
    best_view, other_view = _simulate_placement(view, best), _simulate_placement(view, other)
    if _can_go_out(other_view):
        return None
    if _can_go_out(best_view):
        return "still-out"
    if _count_unplayable_cards(best_view) < _count_unplayable_cards(other_view):
        return "leaves-fewer"
    # The expert's hit is its whole plan for the turn, so it keeps every Wild that the hit omits.
    return "keep-wild" if _count_wilds_hit(other) > _count_wilds_hit(best) and _can_hit_wild(best_view) else None


def _can_hit_wild(view: View) -> bool:
    return _count_wilds_hit(plan_hit_all(view)) > 0


def _can_go_out(view: View) -> bool:
    return not view.hand or bool(plan_going_out(view))


def _count_unplayable_cards(view: View) -> int:
    return compute_leftover(filter_naturals(view.hand), view.hand.count(WILD), view.table).card_count


def _count_wilds_hit(action: Action | None) -> int:
    return sum(placement.card == WILD for placement in action.placements) if isinstance(action, Hit) else 0


def _compare_targets(view: View, best_seat: int, other_seat: int) -> Reason:
    best, other = view.seats[best_seat], view.seats[other_seat]
    has_more_phases = view.count_completed_phases(best_seat) > view.count_completed_phases(other_seat)
    if has_more_phases and not view.rules.lowest_total_wins:
        return "further-on"
    if view.seats[view.current].down:
        if other.down and not best.down:
            return "not-down"
    elif best.down and view.hand_sizes[best_seat] < view.hand_sizes[other_seat]:
        return "nearer-out"
    return "fewer-points" if best.total < other.total else "preferred"


def _compare_discards(view: View, best: Discard, other: Discard, reason: Reason) -> Reason:
    if best.target is not None and other.target is not None:
        return _compare_targets(view, best.target, other.target)
    if reason == "too-far-behind":
        best_points, other_points = (score_cards([discard.card], view.rules.skip_points) for discard in (best, other))
        return reason if best_points > other_points else "preferred"
    if best.card == SKIP:
        return reason
    if other.card == WILD:
        return "not-the-wild"
    scores = score_discards(view, adjust_weights(view))
    best_score, other_score = scores[best.card], scores[other.card]
    margins: dict[Reason, float] = {
        "needed-less": best_score.hand_utility - other_score.hand_utility,
        "costlier": best_score.points_gain - other_score.points_gain,
        "wanted-less": other_score.feed_cost - best_score.feed_cost,
    }
    main_reason = max(margins, key=margins.__getitem__)
    return main_reason if margins[main_reason] > _TOLERANCE else "preferred"


def compute_regret(view: View, action: Action) -> float | None:
    if len(list(islice(iter_legal_actions(view), 2))) < 2 or (len(view.hand) == 1 and view.stage == "play"):
        return None
    best, reason = _get_turn_advice(view)
    weights = adjust_weights(view)
    if action == best:
        return 0
    if isinstance(action, LayDown | Hit) and isinstance(best, LayDown | Hit):
        advantage = _compare_placements(view, best, action)
        return _REGRET_BY_REASON.get(advantage, _DEFAULT_REGRET) if advantage else 0
    if isinstance(action, Choose) and isinstance(best, Choose):
        extra_cost = estimate_phase_cost(view, action.phase) - estimate_phase_cost(view, best.phase)
        return extra_cost * _REGRET_PER_MISSING_CARD
    if isinstance(action, Draw | Take) and reason != "too-far-behind" and _can_go_out_with_any_card(view):
        return 0
    if isinstance(action, Draw | Take) and reason in ("nearer", "better-odds", "deck-is-better"):
        return abs(estimate_take_gain(view, weights)) or _DEFAULT_REGRET
    if isinstance(action, Discard) and isinstance(best, Discard) and reason != "too-far-behind":
        if action.card == WILD:
            return _WILD_DISCARD_REGRET
        if action.target is not None and best.target is not None:
            return 0 if rank_threat(view, action.target) == rank_threat(view, best.target) else _DEFAULT_REGRET
        if SKIP not in (action.card, best.card) and best.card in NUMBER_BY_CARD:
            scores = score_discards(view, weights)
            score_loss = scores[best.card].total - scores[action.card].total
            return score_loss if score_loss > _TOLERANCE else 0
    return _REGRET_BY_REASON.get(reason, _DEFAULT_REGRET)


def _can_go_out_with_any_card(view: View) -> bool:
    """Return whether the seat would go out even if it drew a Skip, which can only be discarded."""
    return bool(plan_going_out(replace(view, hand=sort_cards((*view.hand, SKIP)))))


def _simulate_placement(view: View, action: LayDown | Hit) -> View:
    """Return `view` with the hand, the table and the seat's `down` flag as they are after `action`."""
    if isinstance(action, LayDown):
        table, cards = view.table + action.groups, flatten_groups(action.groups)
    else:
        table, cards = view.table, tuple(placement.card for placement in action.placements)
        for placement in action.placements:
            table = replace_item(
                table, placement.group, table[placement.group].with_card(placement.card, placement.low)
            )
    seats = replace_item(view.seats, view.current, replace(view.seats[view.current], down=True))
    return replace(view, hand=remove_cards(view.hand, cards), table=table, seats=seats)


def _simulate_take(view: View) -> View:
    card, seat = view.discards[-1], view.current
    seat_state = replace(view.seats[seat], taken=(*view.seats[seat].taken, card))
    return replace(
        view,
        stage="play",
        took=True,
        drawn=card,
        hand=sort_cards((*view.hand, card)),
        hand_sizes=replace_item(view.hand_sizes, seat, view.hand_sizes[seat] + 1),
        discards=view.discards[:-1],
        seats=replace_item(view.seats, seat, seat_state),
    )
