"""`python -m benchmarks.soak`: installs this checkout in a temporary directory, and soak-tests it."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.soak.audit import FAILURE_COUNTERS
from benchmarks.soak.run import SoakConfig, run_soak
from testkit.install import install_checkout


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1800, help="what has not ended by then is stuck")
    parser.add_argument("--postgres", action="store_true", help="two processes and a standby on PostgreSQL")
    config = SoakConfig(**vars(parser.parse_args()))

    directory = Path(tempfile.mkdtemp(prefix="cardtable-soak-"))
    install_checkout(directory / "installed")
    started = time.monotonic()
    counts = asyncio.run(run_soak(config, directory, PYTHONPATH=str(directory / "installed")))
    counts["seconds"] = round(time.monotonic() - started)
    for name in (*sorted(counts.keys() - set(FAILURE_COUNTERS)), *FAILURE_COUNTERS):
        print(f"{counts[name]:>8}  {name}")
    if counts["games finished"] < config.games or any(
        counts[name] for name in (*FAILURE_COUNTERS, "tracebacks logged")
    ):
        print(f"Failed. The bot's log, and any SQLite file, are in {directory}")
        return 1
    shutil.rmtree(directory)
    return 0


if __name__ == "__main__":
    sys.exit(main())
