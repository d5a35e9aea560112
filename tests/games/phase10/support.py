"""Phase 10's adapter for the contract tests."""

from collections import Counter
from itertools import islice

from msgspec.structs import replace

from games.phase10.actions import Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import DECK, remove_cards, sort_cards
from games.phase10.game import GAME
from games.phase10.groups import Group, Placement, flatten_groups
from tests.games.phase10 import oracle


def list_all_cards(state):
    return [
        *(card for hand in state.hands for card in hand),
        *state.deck,
        *state.discards,
        *flatten_groups(state.table),
    ]


def reshuffle_hidden(state, seat, random):
    known_by_seat = [
        hand if other_seat == seat else state.seats[other_seat].taken for other_seat, hand in enumerate(state.hands)
    ]
    hidden = [*state.deck]
    for hand, known_cards in zip(state.hands, known_by_seat, strict=True):
        hidden += remove_cards(hand, known_cards)
    random.shuffle(hidden)
    hands = tuple(
        sort_cards([*known_cards, *(hidden.pop() for _ in range(len(hand) - len(known_cards)))])
        for hand, known_cards in zip(state.hands, known_by_seat, strict=True)
    )
    drawn = state.drawn
    if drawn and seat != state.current and not state.took:
        drawn = random.choice(hands[state.current])
    held_back = tuple(
        has_held_back if other_seat == seat else random.random() < 0.5
        for other_seat, has_held_back in enumerate(state.held_back)
    )
    draws = tuple(draw for draw in state.draws if draw[0] == seat)
    return replace(state, hands=hands, deck=tuple(hidden), drawn=drawn, draws=draws, held_back=held_back)


def generate_candidate_actions(state, seat, random):
    def pick_card():
        return random.choice(state.hands[seat] if state.hands[seat] and random.random() < 0.85 else DECK)

    def pick_placement():
        return Placement(pick_card(), random.randint(-1, len(state.table)), random.random() < 0.3)

    offered = list(islice(GAME.get_legal_actions(GAME.get_view(state, seat)), 60))
    actions = [
        Draw(),
        Take(),
        Hit(()),
        LayDown(()),
        Choose(random.randint(-1, 3)),
        *random.sample(offered, min(4, len(offered))),
    ]
    actions += [Discard(pick_card()), Discard(pick_card(), random.randint(-1, 6)), Discard("S", random.randint(-1, 6))]
    actions += [Hit((pick_placement(),)), Hit((pick_placement(), pick_placement()))]
    random_groups = [
        Group(need.kind, random.randint(0, 12), tuple(pick_card() for _ in range(need.size)))
        for need in state.get_phase(seat)
    ]
    actions.append(LayDown(tuple(random_groups)))
    if hits := [action.placements[0] for action in offered if isinstance(action, Hit)]:
        actions.append(Hit(tuple(random.choices(hits, k=random.randint(2, 3)))))
    if lay_downs := [action.groups for action in offered if isinstance(action, LayDown)]:
        *other_groups, last_group = groups = random.choice(lay_downs)
        actions += [
            LayDown(groups[::-1]),
            LayDown((*groups, last_group)),
            LayDown((*other_groups, replace(last_group, value=last_group.value + 1))),
            LayDown((*other_groups, replace(last_group, cards=last_group.cards[:-1]))),
            LayDown((*other_groups, replace(last_group, cards=(*last_group.cards, pick_card())))),
        ]
    return actions


def is_offered(view, action):
    if isinstance(action, LayDown):
        return _can_lay_down(view, action.groups)
    if isinstance(action, Hit) and len(action.placements) > 1:
        return _can_hit(view, action.placements)
    return action in GAME.get_legal_actions(view)


def _can_shed(view, cards):
    return (
        view.stage == "play"
        and view.seat == view.current
        and not Counter(cards) - Counter(view.hand)
        and (len(cards) < len(view.hand) or view.rules.last_card != "discard")
    )


def _can_lay_down(view, groups):
    phase = view.get_phase(view.current)
    if [group.kind for group in groups] != [need.kind for need in phase]:
        return False
    extra_counts = [len(group.cards) - need.size for group, need in zip(groups, phase, strict=True)]
    if not any(extra_counts):
        offered = (action.groups for action in GAME.get_legal_actions(view) if isinstance(action, LayDown))
        return oracle.normalize_groups(groups) in map(oracle.normalize_groups, offered)
    return (
        min(extra_counts) >= 0
        and not view.seats[view.current].down
        and _can_shed(view, flatten_groups(groups))
        and all(oracle.is_group(*group) for group in oracle.normalize_groups(groups))
        and oracle.has_naturals(oracle.normalize_groups(groups), view.rules.natural_in)
    )


def _can_hit(view, placements):
    table = {index: (group.kind, group.value, group.cards) for index, group in enumerate(view.table)}
    for placement in placements:
        table[placement.group] = table.get(placement.group) and oracle.apply_hit(
            table[placement.group], placement.card, placement.low
        )
    return (
        view.seats[view.current].down
        and all(table.values())
        and _can_shed(view, [placement.card for placement in placements])
    )
