"""Installs this checkout in a directory, so that a benchmark runs the packaged code."""

import subprocess
import sys
from pathlib import Path


def install_checkout(target_directory: Path) -> Path:
    offline_flags = ("--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check")
    checkout = Path(__file__).parents[1]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--quiet", *offline_flags, "--target", target_directory, checkout],
        check=True,
    )
    return target_directory
