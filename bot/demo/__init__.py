"""`cardtable demo` runs the real bot in a simulated Discord, which is played in the browser."""

import argparse
from importlib.util import find_spec

from bot import CommandError
from bot.process import run_until_stopped
from bot.settings import load_settings


def main(arguments: argparse.Namespace) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it"))):
        raise CommandError('The demo needs extra packages. In the Cardtable folder, run: pip install ".[demo]"')
    from bot.demo.serve import serve_demo

    run_until_stopped(serve_demo(load_settings(), arguments.port, open_browser=not arguments.no_browser))
