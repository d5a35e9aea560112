"""The rule options, the two presets, and the estimate of a game's length."""

from typing import Literal

from msgspec.structs import replace

from games.interface import FrozenStruct
from games.phase10.phases import STANDARD_PHASES, Phase

MIN_SEATS, MAX_SEATS = 2, 6
NaturalIn = Literal["phase", "group"]


class Rules(FrozenStruct, frozen=True):
    skip_points: int
    last_card: Literal["discard", "hit-or-discard"]
    natural_in: NaturalIn  # Whether each group needs a natural card, or only the phase as a whole.
    winner: Literal["finisher", "lowest-total"]
    skip_hits: Literal["chosen", "next"]  # Which seat a Skip targets.
    phases: tuple[Phase, ...]
    advancing: Literal["laying-down", "everyone"]  # Who advances to the next phase after a hand.
    order: Literal["fixed", "any"] = "fixed"
    skip_once: bool = False
    """Whether a player who has just lost a turn must play before being skipped again."""

    @property
    def lowest_total_wins(self) -> bool:
        return self.winner == "lowest-total" or self.advancing == "everyone"

    @property
    def requires_final_discard(self) -> bool:
        return self.last_card == "discard"


HOUSE_RULES = Rules(
    skip_points=25,
    last_card="discard",
    natural_in="phase",
    winner="finisher",
    skip_hits="chosen",
    phases=STANDARD_PHASES,
    advancing="laying-down",
)
OFFICIAL_RULES = replace(HOUSE_RULES, skip_points=15, last_card="hit-or-discard", natural_in="group", skip_once=True)


# The mean turns per game by seat count, from `cardtable simulate phase10 --games 15 --seed 1` among `normal`
# players.
_TURNS_FOR_TEN_PHASES = {2: 170, 3: 227, 4: 287, 5: 349, 6: 420}
# The same measurement when everyone advances after each hand, so that no phase is repeated.
_TURNS_FOR_TEN_HANDS = {2: 158, 3: 178, 4: 188, 5: 211, 6: 225}


def estimate_turn_count(rules: Rules, seat_count: int) -> int:
    turns_by_seat_count = _TURNS_FOR_TEN_HANDS if rules.advancing == "everyone" else _TURNS_FOR_TEN_PHASES
    return turns_by_seat_count[seat_count] * len(rules.phases) // 10
