"""`python -m benchmarks.solver`: times the search for the best Phase 10 lay-down.

Every hand can complete its phase, five other players have laid down, and the caches are cleared.
"""

import sys
from collections.abc import Callable
from random import Random
from time import thread_time

from games.phase10 import progress
from games.phase10.cards import DECK, WILD, Cards, sort_cards
from games.phase10.groups import Groups
from games.phase10.phases import STANDARD_PHASES, Phase
from games.phase10.solver import find_best_lay_down
from testkit.phases import generate_random_phase

_PhaseGenerator = Callable[[Random], Phase]

_HANDS_PER_WILD_COUNT = 1000
_TARGETS: dict[str, tuple[_PhaseGenerator, float]] = {
    "The standard phases": (lambda random: random.choice(STANDARD_PHASES), 2.0),
    "Any allowed phase": (generate_random_phase, 20.0),
}
_NON_WILD_CARDS = [card for card in DECK if card != WILD]


def _generate_complete_hand(
    generate_phase: _PhaseGenerator, wild_count: int, random: Random
) -> tuple[Cards, Phase, Groups]:
    while True:
        hand = sort_cards([*random.sample(_NON_WILD_CARDS, 11 - wild_count), *[WILD] * wild_count])
        phase = generate_phase(random)
        if groups := find_best_lay_down(hand, phase, "phase", ()):
            return hand, phase, groups


def _time_solver_ms(generate_phase: _PhaseGenerator, wild_count: int, lay_downs: list[Groups], random: Random) -> float:
    hand, phase, _ = _generate_complete_hand(generate_phase, wild_count, random)
    table = tuple(group for groups in random.sample(lay_downs, 5) for group in groups)
    for cached_function in (find_best_lay_down, progress._match_best_target, progress.can_complete):
        cached_function.cache_clear()
    started = thread_time()
    find_best_lay_down(hand, phase, "phase", table)
    return (thread_time() - started) * 1000


def main() -> int:
    random, is_met = Random(10), True
    for name, (generate_phase, target_ms) in _TARGETS.items():
        lay_downs, worst_p99 = [_generate_complete_hand(generate_phase, 2, random)[2] for _ in range(200)], 0.0
        print(f"{name}\nWilds   p50 ms   p99 ms   max ms")
        for wild_count in range(9):
            durations_ms = sorted(
                _time_solver_ms(generate_phase, wild_count, lay_downs, random) for _ in range(_HANDS_PER_WILD_COUNT)
            )
            p50, p99 = durations_ms[len(durations_ms) // 2], durations_ms[len(durations_ms) * 99 // 100]
            worst_p99 = max(worst_p99, p99)
            print(f"{wild_count:5}{p50:9.2f}{p99:9.2f}{durations_ms[-1]:9.2f}", flush=True)
        print(f"Worst p99: {worst_p99:.2f} ms of CPU (target: under {target_ms:g})")
        is_met &= worst_p99 < target_ms
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
