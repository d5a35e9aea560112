"""The rule options, the two presets, and the estimate of a game's length."""

from typing import Literal

from games.interface import FrozenStruct

MIN_SEATS, MAX_SEATS = 2, 6
HAND_SIZE = 7
CATCH_PENALTY = 2
KNOCK_OUT_POINTS = 250


class Rules(FrozenStruct, frozen=True):
    deck: Literal["house", "official"]
    drawing: Literal["one", "until-fit"]
    stacking: Literal["any", "rising", "off"]
    swaps: bool
    """Whether a 7 swaps two hands and a 0 rotates all hands."""
    free_draw: bool
    """Whether a player may draw while holding a playable card."""
    ending: Literal["play-on", "first-out", 250, 500, 1000]
    """When the game ends. A number means a match to that many points."""
    limit: Literal[15, 20, 25]
    """The hand size at which a player is knocked out."""

    @property
    def match_points(self) -> int | None:
        return self.ending if isinstance(self.ending, int) else None


PRESETS = {
    "house": Rules(
        deck="house", drawing="one", stacking="any", swaps=False, free_draw=False, ending="play-on", limit=25
    ),
    "official": Rules(
        deck="official",
        drawing="until-fit",
        stacking="rising",
        swaps=True,
        free_draw=False,
        ending="first-out",
        limit=25,
    ),
}


# The mean turns per hand, by drawing rule and seat count. Each is from 300 games among `normal` players,
# under each preset with each of the two endings.
_PLAY_ON_TURNS = {"one": {2: 34, 3: 68, 4: 103, 5: 141, 6: 184}, "until-fit": {2: 44, 3: 81, 4: 121, 5: 159, 6: 195}}
_FIRST_OUT_TURNS = {"one": {2: 34, 3: 47, 4: 49, 5: 54, 6: 64}, "until-fit": {2: 44, 3: 75, 4: 99, 5: 113, 6: 124}}
# Approximate fits to games among `normal` players: a hand's length at each `limit` relative to a limit of 25,
# and the points per seat that one hand of a match yields.
_LENGTH_FACTOR_BY_LIMIT = {15: 0.43, 20: 0.64, 25: 1.0}
_HAND_POINTS_PER_SEAT = 95


def estimate_turn_count(rules: Rules, seat_count: int) -> int:
    turns_per_hand = (_PLAY_ON_TURNS if rules.ending == "play-on" else _FIRST_OUT_TURNS)[rules.drawing][seat_count]
    hand_count = max(1, (rules.match_points or 0) / (_HAND_POINTS_PER_SEAT * seat_count))
    return round(turns_per_hand * _LENGTH_FACTOR_BY_LIMIT[rules.limit] * hand_count)
