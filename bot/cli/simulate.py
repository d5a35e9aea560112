"""`cardtable simulate` has computers play each other, and reports how often each one wins."""

import argparse
import json
import os
import signal
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing import Pool

from tqdm import tqdm

from bot import CommandError
from bot.client import get_presenters
from games.interface import AnyGame
from games.simulation import SimulationResult, compute_wilson_interval, get_strategies, simulate_game


def main(arguments: argparse.Namespace) -> None:
    game, players = arguments.game.lower(), arguments.players.lower().replace(",", " ").split()
    rules = (arguments.rules or next(iter(_get_game(game).presets))).lower()
    simulation = Simulation(game, rules, players, arguments.games, arguments.seed)
    simulation.validate()
    print(format_report(simulation, simulation.play_games(arguments.jobs), as_json=arguments.json))


@dataclass(frozen=True)
class Simulation:
    game: str
    rules: str
    players: Sequence[str]
    games: int
    seed: int

    def validate(self) -> None:
        game = _get_game(self.game)
        _require_choice("rules", self.rules, list(game.presets))
        for player in self.players:
            _require_choice("player", player, list(get_strategies(game)))
        if len(self.players) not in game.seat_range:
            raise CommandError(
                f"A table seats {game.seat_range[0]} to {game.seat_range[-1]}, "
                f"and --players names {len(self.players)}. "
                "Separate the names with commas, as in expert,baseline."
            )

    def play_game(self, game_index: int) -> SimulationResult:
        game = _get_game(self.game)
        return simulate_game(game, game.presets[self.rules], self.players, self.seed, game_index)

    def play_games(self, jobs: int | None = None) -> list[SimulationResult]:
        worker_count = min(jobs or os.cpu_count() or 1, self.games)
        # The workers ignore SIGINT, or each would print a traceback.
        with Pool(worker_count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            chunk_size = max(1, min(20, self.games // (50 * worker_count)))
            results = pool.imap(self.play_game, range(self.games), chunk_size)
            return list(tqdm(results, total=self.games, unit="game", leave=False, disable=None))


def format_report(simulation: Simulation, results: Sequence[SimulationResult], *, as_json: bool) -> str:
    wins = [sum(game.winner_index == index for game in results) for index in range(len(simulation.players))]
    intervals = [compute_wilson_interval(win_count, simulation.games) for win_count in wins]
    lengths = [game.turn_count for game in results]
    turns = {"mean": round(statistics.fmean(lengths), 1), "median": statistics.median(lengths), "most": max(lengths)}
    shared_win_count = simulation.games - sum(wins)
    if as_json:
        shares = [win_count / simulation.games for win_count in wins]
        metrics = {"wins": wins, "shared": shared_win_count, "shares": shares, "intervals": intervals, "turns": turns}
        return json.dumps(vars(simulation) | metrics)
    lines = [f"{simulation.game}, {simulation.rules} rules, seed {simulation.seed}. Games: {simulation.games}", ""]
    lines.append(f"{'Player':<10}{'Wins':>8}{'Share':>9}   95% interval")
    for player, win_count, (low, high) in zip(simulation.players, wins, intervals, strict=True):
        lines.append(f"{player:<10}{win_count:>8}{win_count / simulation.games:>9.1%}   {low:.1%} to {high:.1%}")
    if shared_win_count:
        lines.append(f"Shared wins, which count for nobody: {shared_win_count}")
    lines += ["", "Turns a game: mean {mean:g}, median {median:g}, most {most}".format(**turns)]
    return "\n".join(lines)


def _get_game(name: str) -> AnyGame:
    _require_choice("game", name, list(get_presenters()))
    return get_presenters()[name].game


def _require_choice(kind: str, name: str, choices: list[str]) -> None:
    if name not in choices:
        raise CommandError(f"Unknown {kind} {name!r}. Choose from: {', '.join(choices)}.")
