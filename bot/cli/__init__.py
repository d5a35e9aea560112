"""Parses the `cardtable` command's arguments, and runs the chosen subcommand."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from bot import DATABASE_SECRET_PATTERN, CommandError, get_version

_INTERRUPTED_EXIT_CODE = 130
# Only the chosen command's module is imported, which keeps `--help` quick.
_HANDLERS = {
    "run": "bot.cli.run:main",
    "doctor": "bot.cli.doctor.report:main",
    "status": "bot.cli.database:print_status",
    "prune": "bot.cli.database:run_prune",
    "backup": "bot.cli.database:run_backup",
    "restore": "bot.cli.restore:main",
    "demo": "bot.demo:main",
    "simulate": "bot.cli.simulate:main",
    "replay": "bot.cli.replay:main",
    "rebuild-ratings": "bot.cli.database:run_rebuild_ratings",
    "copy-to": "bot.cli.database:run_copy_to",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # argparse quotes an invalid argument in its error, and this one may contain a password.
    if any(map(DATABASE_SECRET_PATTERN.search, argv)) and (argv[0] != "copy-to" or argv[2:] or argv[1].startswith("-")):
        print("A database's URL belongs in DATABASE_URL, or alone and in quotes after copy-to.", file=sys.stderr)
        return 1
    arguments = _build_parser().parse_args(argv)
    from storage.errors import StorageError

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names and cards are not ASCII, and a Windows pipe may be unable to encode them.
        sys.stdout.reconfigure(errors="replace")
    try:
        resolve_name(_HANDLERS[arguments.command])(arguments)
    except (CommandError, StorageError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        if arguments.command not in ("run", "demo"):
            is_posting = arguments.command == "doctor" and arguments.channel
            print(f"Interrupted.{' One message may be left in that channel.' * bool(is_posting)}", file=sys.stderr)
            return _INTERRUPTED_EXIT_CODE
    return 0


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="cardtable", description="Phase 10 and UNO No Mercy for Discord.")
    parser.add_argument("--version", action="version", version=f"cardtable {get_version()}")
    commands = parser.add_subparsers(title="commands", dest="command", required=True, metavar="COMMAND")

    run = commands.add_parser(
        "run",
        help="connect to Discord and host games",
        description="Connect to Discord and host games. Reads DISCORD_TOKEN and the other "
        "settings from the environment, or from a .env file in this folder.",
    )
    run.add_argument(
        "--change-application",
        metavar="ID",
        type=_parse_count,
        help="move the database to the Discord application with this id, which DISCORD_TOKEN must belong to",
    )

    doctor = commands.add_parser(
        "doctor",
        help="check the settings, database, token and permissions",
        description="Check the settings, the database, the token and the bot's permissions in each server, "
        "and say how to fix what is wrong. It is safe while the bot runs.",
    )
    doctor.add_argument(
        "--channel",
        metavar="ID",
        type=_parse_channel_id,
        help="also post every kind of message in this channel, and delete each again",
    )

    commands.add_parser(
        "status",
        help="count the servers, tables and games",
        description="Print the version, and what the database holds. It is safe while the bot runs.",
    )

    prune = commands.add_parser(
        "prune",
        help="drop old moves, and servers that have removed the bot",
        description="Drop the moves and snapshots of games that ended more than DAYS ago, tables closed that "
        "long, and all data of servers that removed the bot that long ago. Other results and ratings stay. "
        "It is safe while the bot runs.",
    )
    prune.add_argument("--older-than", metavar="DAYS", type=_parse_count, required=True)
    prune.add_argument("--yes", action="store_true", help="do not ask first")

    backup = commands.add_parser(
        "backup",
        help="copy the database to a file",
        description="Copy the database, games in progress included. It is safe while the bot runs.",
    )
    backup.add_argument("file", metavar="FILE", type=Path)
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")

    restore = commands.add_parser(
        "restore",
        help="replace the database with a backup",
        description="Check a backup and put it in place of the database, whose files are kept. "
        "Games in progress become unrated. Stop the bot first.",
    )
    restore.add_argument("file", metavar="FILE", type=Path, nargs="?", help="default: the newest backup")
    restore.add_argument("--yes", action="store_true", help="do not ask first")

    demo = commands.add_parser(
        "demo",
        help="play in the browser, with no token or account",
        description="Play the real bot in a simulated Discord on this machine. Nothing is kept.",
    )
    demo.add_argument("--port", type=_parse_port, default=0, help="the page's port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the address without opening it")

    simulate = commands.add_parser(
        "simulate",
        help="have computers play each other",
        description="Have computers play each other, with no Discord, and print each one's share of wins.",
    )
    simulate.add_argument("game", metavar="GAME", help="the name of its slash command, such as uno")
    simulate.add_argument("--rules", help="a preset, such as official (default: the game's first)")
    simulate.add_argument(
        "--players",
        default="expert,baseline",
        help="one a seat, from easy, normal, expert, baseline and random, with commas (default: %(default)s)",
    )
    simulate.add_argument("--games", type=_parse_count, default=200, help="how many (default: %(default)s)")
    simulate.add_argument("--seed", type=int, default=0, help="the same seed gives the same result")
    simulate.add_argument("--jobs", type=_parse_count, help="how many cores to use (default: all)")
    simulate.add_argument("--json", action="store_true", help="print JSON")

    replay = commands.add_parser(
        "replay",
        help="check and print a finished game's record",
        description="Check a record from /history against its seed and the rules, and print the game.",
    )
    replay.add_argument("file", metavar="FILE", type=Path)

    commands.add_parser(
        "rebuild-ratings",
        help="work out every rating again from the results",
        description="Work out every rating again from the results in the database. Stop the bot first.",
    )

    copy_to = commands.add_parser(
        "copy-to",
        help="copy the SQLite database to PostgreSQL",
        description="Copy the file at DATABASE_PATH, games in progress included, to an empty PostgreSQL "
        "database, and check the copy. Stop the bot first.",
    )
    copy_to.add_argument("url", metavar="URL", help="such as postgresql://user:password@host/cardtable")
    return parser


def _parse_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"a count is a whole number from 1 up, not {text!r}")
    return int(text)


def _parse_channel_id(text: str) -> int:
    """Return a channel's id, given either the id or the channel's link."""
    if (match := re.fullmatch(r"(?:https://.+/channels/[0-9]+/)?([0-9]{15,19})/?", text.strip())) is None:
        raise argparse.ArgumentTypeError("give a channel's link (Copy Link, in its menu) or its id")
    return int(match[1])


def _parse_port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
