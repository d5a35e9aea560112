"""`python -m benchmarks.load`: installs this checkout in a temporary directory, and load-tests it on Linux."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import uvloop

from benchmarks.load.baseline import measure_baseline
from benchmarks.load.load_generator import TapStats
from benchmarks.load.run import LoadConfig, LoadResults, measure_bot
from benchmarks.load.usage import Usage, run_metered_postgres
from testkit.install import install_checkout

_MAX_CPU_RATIO_TO_BASELINE = 5.5
_MAX_P99_SECONDS = 0.1
_MAX_HAND_DELAY_SECONDS = 2
_MAX_TABLE_DELAY_SECONDS = 5


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--experts", type=int, default=20, help="how many of the tables have experts")
    parser.add_argument("--rate", type=float, default=100, help="taps a second")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--rate-limits", action="store_true", help="enforce Discord's rate limits")
    parser.add_argument("--through-token", action="store_true", help="set TABLE_THROUGH_TOKEN")
    parser.add_argument("--postgres", action="store_true", help="use a PostgreSQL server, and measure it too")
    parser.add_argument("--checkout", action="store_true", help="run the checkout without installing it")
    options = vars(parser.parse_args())
    checkout, postgres = options.pop("checkout"), options.pop("postgres")
    config = LoadConfig(**options)
    if not 0 <= config.experts < config.tables or config.rate * config.sample_seconds < 10:
        parser.error("there must be more tables than experts' tables, and time for at least 20 taps")

    directory = Path(tempfile.mkdtemp(prefix="cardtable-load-"))
    source = Path(__file__).parents[2] if checkout else install_checkout(directory / "installed")
    baseline = uvloop.run(measure_baseline(config.sample_seconds, config.rate, directory))
    with run_metered_postgres() if postgres else nullcontext(("", Usage)) as (url, read_usage):
        results = uvloop.run(measure_bot(config, directory, read_usage, PYTHONPATH=str(source), DATABASE_URL=url))
    _print_report(baseline, results)
    if missed_targets := _list_missed_targets(config, baseline, results):
        print(f"Missed: {', '.join(missed_targets)}. The bot's files are in {directory}")
        return 1
    shutil.rmtree(directory)
    return 0


def _print_report(baseline: TapStats, results: LoadResults) -> None:
    print(f"Set up in {results.setup_seconds:.0f} s")
    stages = {"Floor": baseline, "People alone": results.humans_only, "With experts": results.with_experts}
    for name, stage in stages.items():
        print(
            f"{name}: {len(stage.latencies)} taps answered, {stage.lost_count} lost, {stage.unsent_count} unsent\n"
            f"  CPU a tap: {stage.cpu_per_tap * 1000:.2f} ms, "
            f"{stage.cpu_per_tap / baseline.cpu_per_tap:.2f} times the floor\n"
            f"  CPU in all: {stage.cpu_seconds:.1f} s, and the harness's {stage.harness_cpu_seconds:.1f} s\n"
            f"  tap to answer: {_format_percentiles(stage.latencies)}"
        )
        if (usage := stage.database_usage).move_count:
            print(
                f"  PostgreSQL: {usage.cpu_seconds / stage.tap_count * 1000:.2f} ms of CPU and "
                f"{usage.wal_bytes / stage.tap_count / 1000:.1f} kB of log a tap, and {usage.move_count} moves saved"
            )
    print(f"Until every hand shows a finished turn: {_format_percentiles(results.delays.hands)}")
    print(f"Until the table shows it: {_format_percentiles(results.delays.tables)}")
    counts = Counter(f"{call.kind} calls: {call.route}" for call in results.calls)
    counts["429s"] = sum(call.status == 429 for call in results.calls)
    counts["turns finished"] = len(results.delays.hands)
    for name, count in sorted({**counts, **results.counts}.items()):
        print(f"{count:>8}  {name}")


def _list_missed_targets(config: LoadConfig, baseline: TapStats, results: LoadResults) -> list[str]:
    humans_only, with_experts, counts = results.humans_only, results.with_experts, results.counts
    is_met_by_target = {
        "no tap lost": not (humans_only.lost_count or with_experts.lost_count),
        "the pace of taps": not (humans_only.unsent_count or with_experts.unsent_count),
        "hands current": max(results.delays.hands, default=0) <= _MAX_HAND_DELAY_SECONDS,
        "no faults": not (counts["tracebacks logged"] or counts["rules of Discord broken"]),
    }
    if config.rate_limits:
        is_met_by_target["tables current"] = (
            _compute_percentile(results.delays.tables, 0.99) <= _MAX_TABLE_DELAY_SECONDS
        )
    else:
        is_met_by_target["CPU a tap"] = humans_only.cpu_per_tap <= _MAX_CPU_RATIO_TO_BASELINE * baseline.cpu_per_tap
        is_met_by_target["tap to answer"] = _compute_percentile(with_experts.latencies, 0.99) < _MAX_P99_SECONDS
    return [name for name, is_met in is_met_by_target.items() if not is_met]


def _format_percentiles(seconds: Sequence[float]) -> str:
    quantiles = {"p50": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(
        f"{name} {_compute_percentile(seconds, quantile) * 1000:.0f} ms" for name, quantile in quantiles.items()
    )


def _compute_percentile(values: Sequence[float], quantile: float) -> float:
    return sorted(values)[min(int(quantile * len(values)), len(values) - 1)] if values else float("nan")


if __name__ == "__main__":
    sys.exit(main())
