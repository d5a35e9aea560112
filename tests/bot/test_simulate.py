import dataclasses
import json

import pytest

from bot.cli import main
from games.interface import Outcome, Standing
from games.simulation import compute_wilson_interval, simulate_game
from games.uno.game import GAME as UNO


def run_simulate(capsys, command_line):
    assert main(["simulate", *command_line.split()]) == 0
    return capsys.readouterr().out


def test_simulate_same_seed_is_independent_of_job_count(capsys):
    command_line = "uno --rules official --players normal,random,baseline --games 30 --json --seed"
    single_job, two_jobs, other_seed = (
        json.loads(run_simulate(capsys, f"{command_line} {suffix}")) for suffix in ("1 --jobs 1", "1 --jobs 2", "2")
    )
    assert single_job == two_jobs
    assert single_job["turns"] != other_seed["turns"]
    assert sum(single_job["wins"]) + single_job["shared"] == 30


def test_simulate_wins_follow_player_order(capsys):
    summary = json.loads(run_simulate(capsys, "phase10 --players random,normal --games 2 --json"))
    assert summary["wins"] == [0, 2]


def test_simulate_report_has_shares_intervals_and_turn_count(capsys):
    report = run_simulate(capsys, "uno --players normal,easy --games 10")
    assert report.count("% to ") == 2
    assert "Turns a game: mean" in report


def test_simulate_rotates_seats_between_games():
    first_seat_wins = Outcome("", tuple(Standing(place, 0, True, {}) for place in (1, 2, 3)))
    stub_game = dataclasses.replace(UNO, get_outcome=lambda state: first_seat_wins)
    results = [simulate_game(stub_game, UNO.presets["house"], ["normal"] * 3, 0, game_index) for game_index in range(4)]
    assert [game.winner_index for game in results] == [0, 1, 2, 0]


def test_confidence_interval_matches_wilson_score():
    assert compute_wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert compute_wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("command_line", "cause"),
    [
        ("poker", "Unknown game 'poker'. Choose from: phase10, uno."),
        ("uno --rules mine", "Unknown rules 'mine'"),
        ("uno --players expert,genius", "Unknown player 'genius'"),
        ("uno --players expert", "seats 2 to 6"),
        ("uno --players easy,easy,easy,easy,easy,easy,easy", "names 7"),
    ],
)
def test_simulate_unknown_name_or_seat_count_reports_cause(capsys, command_line, cause):
    assert main(["simulate", *command_line.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("count", ["0", "-3", "many", "1.5"])
def test_simulate_invalid_game_count_reports_cause(capsys, count):
    with pytest.raises(SystemExit):
        main(["simulate", "uno", f"--games={count}"])
    assert "a whole number from 1 up" in capsys.readouterr().err
