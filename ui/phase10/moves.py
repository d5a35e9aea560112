"""The moves in button ids.

phase:3   draw   take   hit-all   out   discard:R9   discard:S:2   hit:W:3:low   lay:8=R8B8W/3=R3WG5Y6
"""

import re
from collections.abc import Sequence

from games.phase10.actions import Action, Choose, Discard, Draw, Hit, LayDown, Take
from games.phase10.cards import Card, Cards
from games.phase10.groups import Group, Groups, Placement
from games.phase10.phases import Phase
from games.phase10.plans import plan_going_out, plan_hit_all
from games.phase10.view import View

DRAW = "draw"
TAKE = "take"
HIT_ALL = "hit-all"
GO_OUT = "out"
COPY_SEPARATOR = "~"
"""Precedes a suffix whose only purpose is to give a duplicate card's button a unique id."""

_CARD_PATTERN = "[RBGY](?:1[0-2]|[1-9])|[WS]"
_GROUP_PATTERN = re.compile(f"([0-9]{{1,2}})=((?:{_CARD_PATTERN})*)")
_DISCARD_PATTERN = re.compile(f"discard:({_CARD_PATTERN})(?::([0-9]))?")
_CHOOSE_PATTERN = re.compile("phase:([0-9]{1,2})")
_HIT_PATTERN = re.compile(f"hit:({_CARD_PATTERN}):([0-9]{{1,2}})(:low)?")


def encode_discard(card: Card, target: int | None) -> str:
    return f"discard:{card}" if target is None else f"discard:{card}:{target}"


def encode_phase_choice(phase: int) -> str:
    return f"phase:{phase}"


def encode_hit(placement: Placement) -> str:
    return f"hit:{placement.card}:{placement.group}{':low' if placement.low else ''}"


def encode_lay_down(groups: Groups) -> str:
    return f"lay:{encode_groups(groups)}"


def encode_groups(groups: Groups) -> str:
    return "/".join(f"{group.value}={''.join(group.cards)}" for group in groups)


def decode_cards(encoded: str) -> Cards:
    return tuple(re.findall(_CARD_PATTERN, encoded))


def decode_groups(encoded: str, phase: Phase) -> Groups | None:
    """Parse the output of `encode_groups` as the first groups of `phase`. Return None if it is malformed."""
    parts = encoded.split("/") if encoded else []
    groups = tuple(
        Group(need.kind, int(match[1]), decode_cards(match[2]))
        for part, need in zip(parts, phase, strict=False)
        if (match := _GROUP_PATTERN.fullmatch(part))
    )
    return groups if len(groups) == len(parts) else None


def parse_move(view: View, move: str) -> Sequence[Action]:
    if view.seat is None:
        return ()
    move = move.partition(COPY_SEPARATOR)[0]
    if move in (DRAW, TAKE):
        return (Draw() if move == DRAW else Take(),)
    if move in (HIT_ALL, GO_OUT) and view.is_own_turn and view.stage == "play":
        if move == GO_OUT:
            return plan_going_out(view)
        return (hit,) if (hit := plan_hit_all(view)) else ()
    if match := _CHOOSE_PATTERN.fullmatch(move):
        return (Choose(int(match[1])),)
    if match := _DISCARD_PATTERN.fullmatch(move):
        return (Discard(Card(match[1]), int(match[2]) if match[2] else None),)
    if match := _HIT_PATTERN.fullmatch(move):
        return (Hit((Placement(Card(match[1]), int(match[2]), bool(match[3])),)),)
    verb, _, encoded = move.partition(":")
    if verb == "lay" and (groups := decode_groups(encoded, view.get_phase(view.seat))):
        return (LayDown(groups),)
    return ()
