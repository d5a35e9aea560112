"""Lists the legal actions, and returns a `Refusal` for an illegal one."""

from collections.abc import Iterator

from games.interface import Refusal
from games.phase10.actions import Action, Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import SKIP, Card, Cards, contains_cards, remove_cards
from games.phase10.groups import Group, Groups, Placement, flatten_groups, iter_placements
from games.phase10.search import LayDownSearch
from games.phase10.solver import iter_unranked_lay_downs
from games.phase10.state import PublicState
from games.phase10.view import View


def iter_legal_actions(view: View) -> Iterator[Action]:
    """Yield the legal actions. Non-minimal lay-downs and multiple hits are legal too, but are not listed."""
    if not view.is_own_turn:
        return
    if view.stage == "choose":
        yield from map(Choose, view.list_remaining_phases(view.current))
        return
    if view.stage == "draw":
        yield Draw()
        if can_take_discard(view):
            yield Take()
        return
    for card in dict.fromkeys(view.hand):
        yield from (Discard(card, target) for target in get_discard_targets(view, view.hand, card))
    yield from (Hit((placement,)) for placement in list_single_hits(view))
    if not view.seats[view.current].down:
        yield from map(LayDown, iter_unranked_lay_downs(view.hand, view.get_phase(view.current), view.rules.natural_in))


def can_take_discard(state: PublicState) -> bool:
    return bool(state.discards) and state.discards[-1] != SKIP


def list_single_hits(view: View) -> list[Placement]:
    if not view.seats[view.current].down or _check_card_removal(view, view.hand, view.hand[:1]):
        return []
    return list(iter_placements(view.hand, view.table))


def get_discard_targets(state: PublicState, hand: Cards, card: Card) -> tuple[int | None, ...]:
    """Return the seats that discarding `card` can skip, or `(None,)` if it skips no seat."""
    if card != SKIP or len(hand) == 1:
        return (None,)
    seats = state.active_seats if state.rules.skip_hits == "chosen" else (state.get_next_seat(state.current),)
    eligible_seats = [
        seat
        for seat in seats
        if seat != state.current and not (state.seats[seat].skip_waiting or state.seats[seat].just_skipped)
    ]
    return tuple(eligible_seats) or (None,)


def list_skippable_seats(view: View) -> list[int]:
    return [seat for seat in get_discard_targets(view, view.hand, SKIP) if seat is not None]


def check_action(state: PublicState, seat: int, hand: Cards, action: Action) -> Refusal | None:
    if not state.is_in_play:
        return Refusal("phase10-hand-over")
    if seat != state.current:
        return Refusal("phase10-not-your-turn")
    if isinstance(action, Choose):
        is_allowed = state.stage == "choose" and action.phase in state.list_remaining_phases(seat)
        return None if is_allowed else Refusal("phase10-cannot-choose")
    if state.stage == "choose":
        return Refusal("phase10-choose-first")
    if isinstance(action, Draw | Take):
        if state.stage != "draw":
            return Refusal("phase10-already-drew")
        if isinstance(action, Take) and not can_take_discard(state):
            return Refusal("phase10-skip-stays" if state.discards else "phase10-nothing-to-take")
        return None
    if state.stage == "draw":
        return Refusal("phase10-draw-first")
    if isinstance(action, LayDown):
        return check_lay_down(state, hand, action.groups)
    if isinstance(action, Hit):
        return _check_hits(state, hand, action.placements)
    if action.card not in hand:
        return Refusal("phase10-not-held")
    return None if action.target in get_discard_targets(state, hand, action.card) else Refusal("phase10-wrong-target")


def check_lay_down(state: PublicState, hand: Cards, groups: Groups) -> Refusal | None:
    phase = state.get_phase(state.current)
    if state.seats[state.current].down:
        return Refusal("phase10-already-down")
    if len(groups) != len(phase) or not all(map(Group.matches_requirement, groups, phase)):
        return Refusal("phase10-not-the-phase")
    all_wild_flags = [group.is_all_wild for group in groups]
    if any(all_wild_flags) if state.rules.natural_in == "group" else all(all_wild_flags):
        return Refusal(f"phase10-needs-natural-in-{state.rules.natural_in}")
    return _check_card_removal(state, hand, flatten_groups(groups))


def can_complete_phase(view: View, first_groups: Groups) -> bool:
    """Return whether the rest of the hand can complete a lay-down that starts with `first_groups`."""
    if not contains_cards(view.hand, flatten_groups(first_groups)):
        return False
    search = LayDownSearch(view.rules.natural_in == "phase", minimize_wilds=True)
    remaining_cards = remove_cards(view.hand, flatten_groups(first_groups))
    solutions = search.iter_solutions(remaining_cards, view.get_phase(view.current)[len(first_groups) :])
    return any(check_lay_down(view, view.hand, first_groups + solution.groups) is None for solution in solutions)


def _check_hits(state: PublicState, hand: Cards, placements: tuple[Placement, ...]) -> Refusal | None:
    if not state.seats[state.current].down:
        return Refusal("phase10-not-down")
    if not placements:
        return Refusal("phase10-does-not-fit")
    table = dict(enumerate(state.table))
    for placement in placements:
        group = table.get(placement.group)
        if group is None or not group.can_add(placement.card, placement.low):
            return Refusal("phase10-does-not-fit")
        if placement.card not in hand:
            return Refusal("phase10-not-held")
        table[placement.group] = group.with_card(placement.card, placement.low)
    return _check_card_removal(state, hand, tuple(placement.card for placement in placements))


def _check_card_removal(state: PublicState, hand: Cards, cards: Cards) -> Refusal | None:
    if not contains_cards(hand, cards):
        return Refusal("phase10-not-held")
    if state.rules.requires_final_discard and len(cards) == len(hand):
        return Refusal("phase10-keep-a-discard")
    return None
