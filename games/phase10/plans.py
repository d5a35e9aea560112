"""Builds complete actions for the current seat, for both the buttons and the computers."""

from games.phase10.actions import Action, Choose, Discard, Hit, LayDown
from games.phase10.cards import remove_cards
from games.phase10.groups import flatten_groups
from games.phase10.hitting import plan_hits
from games.phase10.random_phases import estimate_difficulty
from games.phase10.solver import count_missing_cards, find_best_lay_down
from games.phase10.view import View

# The difficulty that offsets one missing card. Every phase must be completed eventually, so a hard one is
# worth attempting even with slightly more cards missing.
_DIFFICULTY_PER_CARD = 20


def plan_lay_down(view: View) -> LayDown | None:
    if view.seats[view.current].down:
        return None
    groups = find_best_lay_down(view.hand, view.get_phase(view.current), view.rules.natural_in, view.table)
    return LayDown(groups) if groups else None


def plan_hit_all(view: View) -> Hit | None:
    if not view.seats[view.current].down:
        return None
    placements = plan_hits(view.hand, view.table, keep_discard=view.rules.requires_final_discard)
    return Hit(placements) if placements else None


def plan_going_out(view: View) -> list[Action]:
    """Return the actions that go out this turn, including any lay-down, or an empty list if none do."""
    hand, table = view.hand, view.table
    actions: list[Action] = []
    if lay_down := plan_lay_down(view):
        actions.append(lay_down)
        hand, table = remove_cards(hand, flatten_groups(lay_down.groups)), table + lay_down.groups
    elif not view.seats[view.current].down:
        return []
    if placements := plan_hits(hand, table, keep_discard=view.rules.requires_final_discard):
        actions.append(Hit(placements))
        hand = remove_cards(hand, [placement.card for placement in placements])
    return [*actions, *map(Discard, hand)] if len(hand) <= 1 else []


def choose_nearest_phase(view: View) -> Choose:
    return Choose(min(view.list_remaining_phases(view.current), key=lambda index: count_missing_for_phase(view, index)))


def choose_cheapest_phase(view: View) -> Choose:
    """Choose the phase with the lowest `estimate_phase_cost`: missing cards, offset by difficulty."""
    return Choose(min(view.list_remaining_phases(view.current), key=lambda index: estimate_phase_cost(view, index)))


def estimate_phase_cost(view: View, phase_index: int) -> float:
    difficulty = estimate_difficulty(view.rules.phases[phase_index])
    return count_missing_for_phase(view, phase_index) - difficulty / _DIFFICULTY_PER_CARD


def count_missing_for_phase(view: View, phase_index: int) -> int:
    return count_missing_cards(view.hand, view.rules.phases[phase_index], view.rules.natural_in)
