"""Measures the win rate of `normal` against random play. For other matchups, use `cardtable simulate`."""

import argparse

from bot.cli.simulate import Simulation
from games.simulation import compute_wilson_interval

_MATCHUPS = (
    Simulation("uno", "house", ("normal", "random"), 4000, 2026),
    Simulation("phase10", "house", ("normal", "random"), 100, 2026),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=("uno", "phase10"))
    selected_game = parser.parse_args().game
    for simulation in _MATCHUPS:
        if selected_game in (None, simulation.game):
            wins = sum(result.winner_index == 0 for result in simulation.play_games())
            low, high = compute_wilson_interval(wins, simulation.games)
            win_rate_text = f"{wins / simulation.games:.1%} of {simulation.games} ({low:.1%} to {high:.1%})"
            print(f"{simulation.game} {simulation.rules} {','.join(simulation.players)}: {win_rate_text}", flush=True)


if __name__ == "__main__":
    main()
