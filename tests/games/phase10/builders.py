"""Builders of game states and actions from a short notation."""

from random import Random

from msgspec.structs import replace

from games.interface import Refusal
from games.phase10.actions import Discard, Draw, Hit, LayDown
from games.phase10.cards import DECK, parse_cards, remove_cards, sort_cards
from games.phase10.game import GAME
from games.phase10.groups import Group, Placement, flatten_groups
from games.phase10.phases import Requirement
from games.phase10.rules import HOUSE_RULES
from games.phase10.state import Seat
from games.rng import Rng

FILLER_HAND = "R1 B3 G5 Y7"


def build_rng(step=0):
    return Rng(bytes(32), step)


def parse_phase(notation):
    return tuple(Requirement(part[0], int(part[1:])) for part in notation.split("+"))


def parse_groups(notation):
    """Parse `"S8: R8 B8 W, R3: R3 W G5 Y6"`: each group's kind and value, then its cards."""
    parts = (part.strip().split(":") for part in notation.split(",") if part)
    return tuple(Group(head[0], int(head[1:]), parse_cards(cards)) for head, cards in parts)


def build_state(
    *hands, rules=HOUSE_RULES, phase_numbers=None, totals=None, down=None, discards="Y12", stage="play", **changes
):
    """Seat 0 is on turn. `phase_numbers` are 1-based, and `down` maps seats to their groups."""
    parsed_hands = tuple(sort_cards(parse_cards(hand)) for hand in hands)
    laid_groups = [(seat, group) for seat, notation in (down or {}).items() for group in parse_groups(notation)]
    table = tuple(group for _, group in laid_groups)
    discard_pile = parse_cards(discards)
    state = replace(
        GAME.start(rules, len(hands), build_rng()).state,
        seats=tuple(
            Seat(
                phase_numbers[seat] - 1 if phase_numbers else 0,
                totals[seat] if totals else 0,
                down=seat in (down or {}),
            )
            for seat in range(len(hands))
        ),
        hands=parsed_hands,
        table=table,
        owners=tuple(seat for seat, _ in laid_groups),
        discards=discard_pile,
        deck=remove_cards(
            DECK, [*(card for hand in parsed_hands for card in hand), *discard_pile, *flatten_groups(table)]
        )[::-1],
        dealer=len(hands) - 1,
        current=0,
        stage=stage,
    )
    return replace(state, **changes)


def build_lay_down(notation):
    return LayDown(parse_groups(notation))


def build_hit(card, group, low=False):
    return Hit((Placement(card, group, low),))


def apply_actions(state, *actions):
    for action in actions:
        step = GAME.apply(state, state.current, action, build_rng(state.decision))
        assert not isinstance(step, Refusal), (action, step)
        state = step.state
    return state


def get_action(player, state, seed=0):
    return player(GAME.get_view(state, state.current), Random(seed))


def play_plain_turn(state):
    state = apply_actions(state, Draw())
    return apply_actions(
        state, Discard(next(card for card in (state.drawn, *state.hands[state.current]) if card != "S"))
    )


def get_refusal_code(state, action, seat=None):
    return GAME.apply(state, state.current if seat is None else seat, action, build_rng()).code.removeprefix("phase10-")


def remove_seats(state, *seats):
    for seat in seats:
        state = GAME.leave(state, seat, build_rng()).state
    return state


def deal_hand(state):
    return GAME.deal(state, build_rng(state.decision)).state


def get_places(outcome):
    return [standing.place for standing in outcome.seats]
