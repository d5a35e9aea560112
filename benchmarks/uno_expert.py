"""Measures the CPU time of the No Mercy expert's decisions that have more than one legal move."""

from random import Random
from statistics import mean
from time import process_time

from games.selfplay import play_game
from games.uno.actions import Action
from games.uno.computers.expert import choose_expert_action
from games.uno.game import GAME
from games.uno.legality import list_turn_actions
from games.uno.view import View

_GAME_COUNT = 40


def main() -> None:
    durations_ms: list[float] = []

    def time_decision(view: View, random: Random) -> Action | None:
        started = process_time()
        action = choose_expert_action(view, random)
        elapsed = process_time() - started
        if len(list_turn_actions(view)) > 1:
            durations_ms.append(1000 * elapsed)
        return action

    for rules in GAME.presets.values():
        for seat_count in (2, 4, 6):
            for seed in range(_GAME_COUNT):
                play_game(GAME, rules, [time_decision] * seat_count, bytes([seed]), Random(seed))
    print(f"{len(durations_ms)} decisions: mean {mean(durations_ms):.2f} ms, worst {max(durations_ms):.1f} ms")


if __name__ == "__main__":
    main()
