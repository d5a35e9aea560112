"""The `expert` computer. It counts cards, infers what the next player needs, and explains its moves."""

from random import Random
from typing import Literal, NamedTuple

from games.phase10.actions import Action, Discard, Draw, Take
from games.phase10.cards import SKIP, WILD, Card, filter_naturals, score_cards, sort_cards
from games.phase10.computers import hand_evaluation, phase_odds
from games.phase10.computers.inference import estimate_take_chances, get_card_chance
from games.phase10.computers.weights import TUNED_WEIGHTS, Weights
from games.phase10.hitting import can_hit_more_with
from games.phase10.legality import can_take_discard, list_skippable_seats
from games.phase10.plans import choose_cheapest_phase, plan_going_out, plan_hit_all
from games.phase10.progress import measure_progress
from games.phase10.view import View

Reason = Literal[
    "bargain",
    "nothing-to-take",
    "deck-is-better",
    "cannot-hit",
    "wild",
    "nearer",
    "better-odds",
    "can-hit",
    "plays-more",
    "plays-no-more",
    "to-go-out",
    "go-out",
    "lay-down",
    "hit",
    "bridge",
    "keep-wild",
    "too-far-behind",
    "skip",
    "no-use",
    # Only `review` returns these, because they compare the expert's move with another move.
    "out-either-way",
    "still-out",
    "leaves-fewer",
    "better-hits",
    "needed-less",
    "costlier",
    "wanted-less",
    "not-the-wild",
    "further-on",
    "fewer-points",
    "nearer-out",
    "not-down",
    "alike",
    "preferred",
]

# The multiplier for `points_cost` when the lowest total wins.
_LOWEST_TOTAL_FACTOR = 4
# The multiplier for `points_cost` while no player has laid down.
_EARLY_POINTS_FACTOR = 0.1
# Points matter more with several opponents, because several players then finish in the same hand more often.
_MULTI_OPPONENT_POINTS_FACTOR = 2
_THREAT_PER_PHASE_BEHIND = 0.5
_MIN_DEFICIT_TO_DELAY = 50


class DiscardScore(NamedTuple):
    """The score components of one discard. `feed_cost` is the cost of helping the next player."""

    hand_utility: float
    points_gain: float
    feed_cost: float

    @property
    def total(self) -> float:
        return self.hand_utility + self.points_gain - self.feed_cost


class Advice(NamedTuple):
    action: Action
    reason: Reason


def choose_action(view: View, random: Random) -> Action | None:
    return get_advice(view).action if view.is_own_turn else None


def get_advice(view: View, weights: Weights | None = None) -> Advice:
    """Return the expert's next action and its reason. `view` must be the current seat's."""
    weights = weights or adjust_weights(view)
    if view.stage == "choose":
        return Advice(choose_cheapest_phase(view), "bargain")
    if _should_delay_finishing(view):
        return _choose_delaying_action(view)
    if view.stage == "draw":
        return _choose_draw(view, weights)
    if actions := plan_going_out(view):
        return Advice(actions[0], "go-out")
    if not view.seats[view.current].down:
        if lay_down := hand_evaluation.choose_lay_down(view, weights):
            return Advice(lay_down, "lay-down")
    elif _should_keep_wilds(view):
        if hit := hand_evaluation.plan_hits_saving_wilds(view):
            return Advice(hit, "bridge" if hit.placements[0].card == WILD else "hit")
    elif hit := plan_hit_all(view):
        return Advice(hit, "hit")
    return _choose_skip_target(view) if SKIP in view.hand else _choose_discard(view, weights)


def adjust_weights(view: View) -> Weights:
    """Return `TUNED_WEIGHTS`, adjusted for the opponent count and how far the next player trails.

    Tuning uses single hands, so it cannot learn that only the leading opponent has to be beaten.
    """
    opponents = [seat for seat in view.active_seats if seat != view.current]
    if len(opponents) == 1:
        return TUNED_WEIGHTS
    next_seat = view.get_next_seat(view.current)
    phases_behind = max(map(view.count_completed_phases, opponents)) - view.count_completed_phases(next_seat)
    threat_factor = _THREAT_PER_PHASE_BEHIND**phases_behind
    return TUNED_WEIGHTS._replace(
        feed_phase_cost=TUNED_WEIGHTS.feed_phase_cost * threat_factor,
        feed_cost_when_down=TUNED_WEIGHTS.feed_cost_when_down * threat_factor**2,
        points_cost=TUNED_WEIGHTS.points_cost * _MULTI_OPPONENT_POINTS_FACTOR,
    )


def _should_delay_finishing(view: View) -> bool:
    """Return whether laying the last phase would end the game while an opponent's total is far lower."""
    own_seat, rules = view.seats[view.current], view.rules
    if rules.winner != "lowest-total" or rules.advancing == "everyone" or own_seat.down:
        return False
    last_phase_seats = [seat for seat in view.active_seats if view.seats[seat].phase == len(rules.phases) - 1]
    if view.current not in last_phase_seats or any(view.seats[seat].down for seat in last_phase_seats):
        return False
    return own_seat.total - min(view.seats[seat].total for seat in view.active_seats) >= _MIN_DEFICIT_TO_DELAY


def _choose_delaying_action(view: View) -> Advice:
    if view.stage == "draw":
        return Advice(Draw(), "too-far-behind")
    highest_card = max(view.hand, key=lambda card: score_cards([card], view.rules.skip_points))
    return Advice(_choose_skip_target(view).action if highest_card == SKIP else Discard(highest_card), "too-far-behind")


def _choose_draw(view: View, weights: Weights) -> Advice:
    if not can_take_discard(view):
        return Advice(Draw(), "nothing-to-take")
    top_card = view.discards[-1]
    if view.seats[view.current].down:
        is_useful = can_hit_more_with(view.hand, top_card, view.table)
        return Advice(Take(), "can-hit") if is_useful else Advice(Draw(), "cannot-hit")
    if top_card == WILD:
        return Advice(Take(), "wild")
    hand, phase = (*view.hand, top_card), view.get_phase(view.current)
    if (leftover_count := hand_evaluation.count_leftover_cards(view, view.hand)) is not None:
        leftover_with_top = hand_evaluation.count_leftover_cards(view, sort_cards(hand))
        is_useful = leftover_with_top is not None and leftover_with_top <= leftover_count
        return Advice(Take(), "plays-more") if is_useful else Advice(Draw(), "plays-no-more")
    missing_before = measure_progress(view.hand, phase).missing_count
    missing_after = measure_progress(hand, phase).missing_count
    if missing_before and not missing_after:
        return Advice(Take(), "nearer")
    if estimate_take_gain(view, weights) > 0:
        return Advice(Take(), "nearer" if missing_after < missing_before else "better-odds")
    return Advice(Draw(), "deck-is-better")


def estimate_take_gain(view: View, weights: Weights) -> float:
    """Return the utility of taking the top discard minus that of drawing from the deck.

    The seat must not have laid down, and the top discard must be a natural card.
    """
    utilities = phase_odds.evaluate_discards(view, (*view.hand, view.discards[-1]), weights)
    gain = max(utilities.values()) - utilities[view.discards[-1]]
    return gain - weights.deck_draw_value * phase_odds.get_end_chance(view, weights) / 100


def _should_keep_wilds(view: View) -> bool:
    """Return whether to save Wilds for gaps in a run, which is safe until an opponent lays down."""
    is_only_seat_down = all(owner == view.current for owner in view.owners)
    return WILD in view.hand and is_only_seat_down and hand_evaluation.has_open_run(view.table)


def rank_threat(view: View, seat: int) -> tuple[float, int]:
    opponent, threat = view.seats[seat], float(view.count_completed_phases(seat))
    if view.rules.lowest_total_wins:
        threat = -opponent.total / 25
    if opponent.down:
        # The opponent has already laid down, so skipping them helps only if this seat has not.
        threat += -3 if view.seats[view.current].down else 3 / view.hand_sizes[seat]
    return threat, -opponent.total


def _choose_skip_target(view: View) -> Advice:
    target = max(list_skippable_seats(view), key=lambda seat: rank_threat(view, seat), default=None)
    return Advice(Discard(SKIP, target), "no-use" if target is None else "skip")


def _choose_discard(view: View, weights: Weights) -> Advice:
    if not filter_naturals(view.hand):
        return Advice(Discard(WILD), "no-use")
    scores = score_discards(view, weights)
    if view.took and view.drawn in scores and len(scores) > 1:
        # Do not discard the card that was just taken from the discards.
        del scores[view.drawn]
    card = max(scores, key=lambda card: scores[card].total)
    is_keeping_wilds = view.seats[view.current].down and _should_keep_wilds(view)
    return Advice(Discard(card), "keep-wild" if is_keeping_wilds else "preferred")


def score_discards(view: View, weights: Weights) -> dict[Card, DiscardScore]:
    """Return the `DiscardScore` of each natural card in the hand."""
    if view.seats[view.current].down:
        utilities = hand_evaluation.evaluate_discards(view, weights)
    else:
        utilities = phase_odds.evaluate_discards(view, view.hand, weights)
    gain_per_point = weights.points_cost / 5 * (1 if view.table else _EARLY_POINTS_FACTOR)
    if view.rules.lowest_total_wins:
        gain_per_point *= _LOWEST_TOTAL_FACTOR
    feed_costs = _estimate_feed_costs(view, list(utilities), weights)
    return {
        card: DiscardScore(utility, gain_per_point * score_cards([card], 0), feed_costs[card])
        for card, utility in utilities.items()
    }


def _estimate_feed_costs(view: View, cards: list[Card], weights: Weights) -> dict[Card, float]:
    seat = view.get_next_seat(view.current)
    while view.seats[seat].skip_waiting and view.get_next_seat(seat) != view.current:
        seat = view.get_next_seat(seat)
    is_down = view.seats[view.current].down
    if not view.seats[seat].down:
        cost = weights.feed_cost_when_down if is_down else weights.feed_phase_cost
        cost *= weights.multi_opponent_factor if len(view.active_seats) > 2 else 1
    else:
        cost = weights.feed_hit_cost
    take_chances = estimate_take_chances(view, seat)
    return {card: cost * get_card_chance(take_chances, card) for card in cards}
