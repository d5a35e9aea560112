"""Entry point for hosting panels that run one Python file with no arguments."""

import sys

from bot.cli import main

if __name__ == "__main__":
    sys.exit(main(["run"]))
