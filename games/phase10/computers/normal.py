"""The `normal` computer. It uses simple heuristics, and does not count cards."""

from random import Random

from games.phase10.actions import Action, Discard, Draw, Take
from games.phase10.cards import (
    COLOUR_BY_CARD,
    NUMBER_BY_CARD,
    SKIP,
    WILD,
    Card,
    filter_naturals,
    remove_cards,
    score_cards,
)
from games.phase10.groups import iter_placements
from games.phase10.hitting import can_hit_more_with
from games.phase10.legality import can_take_discard, list_skippable_seats
from games.phase10.phases import RUN_KINDS
from games.phase10.plans import choose_cheapest_phase, plan_hit_all, plan_lay_down
from games.phase10.progress import measure_progress
from games.phase10.view import View


def choose_action(view: View, random: Random) -> Action | None:
    if not view.is_own_turn:
        return None
    if view.stage == "choose":
        return choose_cheapest_phase(view)
    if view.stage == "draw":
        return Take() if can_take_discard(view) and _should_take(view, view.discards[-1]) else Draw()
    return plan_lay_down(view) or plan_hit_all(view) or _choose_discard(view, random)


def _should_take(view: View, card: Card) -> bool:
    hand = view.hand
    if view.seats[view.current].down:
        return can_hit_more_with(hand, card, view.table)
    phase = view.get_phase(view.current)
    missing_count = measure_progress(hand, phase).missing_count
    return card == WILD or measure_progress((*hand, card), phase).missing_count < missing_count


def _choose_discard(view: View, random: Random) -> Discard:
    if SKIP in view.hand:
        seats = list_skippable_seats(view)
        return Discard(SKIP, max(seats, key=lambda seat: _rank_threat(view, seat), default=None))
    if view.seats[view.current].down:
        return Discard(max(view.hand, key=lambda card: _rank_discard(view, card)))
    cards = list(dict.fromkeys(filter_naturals(view.hand) or view.hand))
    random.shuffle(cards)
    return Discard(min(cards, key=lambda card: _rank_usefulness(view, card)))


def _rank_threat(view: View, seat: int) -> tuple[int, int, int]:
    return view.seats[seat].phase, -view.hand_sizes[seat], -view.seats[seat].total


def _rank_usefulness(view: View, card: Card) -> tuple[int, int, bool, int]:
    """Return a sort key for how much the hand needs `card` before laying down."""
    missing_count, option_count = measure_progress(remove_cards(view.hand, [card]), view.get_phase(view.current))
    is_hittable = any(iter_placements((card,), view.table))
    return missing_count, -option_count, is_hittable, -score_cards([card], view.rules.skip_points)


def _rank_discard(view: View, card: Card) -> tuple[bool, int]:
    """Return a sort key that is highest for the best discard after laying down.

    A card near the end of a run is kept, because it may still be hit.
    """
    is_near_run = card in NUMBER_BY_CARD and any(
        group.kind in RUN_KINDS
        and NUMBER_BY_CARD[card] in (group.low - 2, group.high + 2)
        and group.colour in (None, COLOUR_BY_CARD[card])
        for group in view.table
    )
    return not is_near_run, score_cards([card], view.rules.skip_points)
