"""Measures the CPU time of the Phase 10 expert's decisions, on standard and on random phases."""

from random import Random
from statistics import mean
from time import process_time

from msgspec.structs import replace

from games.phase10.actions import Action
from games.phase10.game import GAME
from games.phase10.rules import HOUSE_RULES, Rules
from games.phase10.view import View
from games.selfplay import play_game
from testkit.phases import generate_random_phase

_RANDOM_PHASES = tuple(generate_random_phase(Random(seed)) for seed in range(10))
_GAMES_PER_SEAT_COUNT = 4


def _time_decisions(rules: Rules) -> list[float]:
    random, durations = Random(1), []

    def time_decision(view: View, random: Random) -> Action | None:
        start = process_time()
        action = GAME.computers["expert"](view, random)
        durations.append(process_time() - start)
        return action

    for seat_count in (2, 4, 6) * _GAMES_PER_SEAT_COUNT:
        play_game(GAME, rules, [time_decision] * seat_count, random.randbytes(32), random)
    return durations


def main() -> None:
    for name, rules in (("house", HOUSE_RULES), ("any phases", replace(HOUSE_RULES, phases=_RANDOM_PHASES))):
        durations = _time_decisions(rules)
        summary = f"mean {mean(durations) * 1e3:.2f} ms, worst {max(durations) * 1e3:.0f} ms"
        print(f"{name}: {len(durations)} decisions, {summary}")


if __name__ == "__main__":
    main()
