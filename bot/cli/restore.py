"""`cardtable restore` replaces the SQLite database with a backup."""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from bot import CommandError, backups
from bot.cli.database import read_confirmation
from bot.settings import Settings, load_settings
from sessions.state.unrating import make_unrated
from storage.sqlite.instance_lock import lock_database
from storage.sqlite.restore import prepare_backup, replace_database

_SUMMARY = """\
{backup} is a sound backup, from {created_at:%Y-%m-%d %H:%M} UTC. If it replaces {database}:
  - Every move, result, setting and bar since the backup is undone, and daily deals can be played again.
  - Names erased by /forget-me since then come back. Those people must use it again.
  - Games in progress ({game_count:,}) become unrated, since their players may have seen the seeds.
    A tournament's game still gives its points."""


def main(arguments: argparse.Namespace) -> None:
    settings = load_settings()
    if not isinstance(database := settings.database, Path):
        raise CommandError("This command restores a SQLite file. For PostgreSQL, use pg_restore.")
    backup = arguments.file or _find_default_backup(settings)
    with lock_database(database), prepare_backup(backup, database, make_unrated) as prepared:
        created_at = datetime.fromtimestamp(backups.get_backup_time(backup), UTC)
        game_count = prepared.unrated_game_count
        print(_SUMMARY.format(backup=backup, created_at=created_at, database=database, game_count=game_count))
        if not (arguments.yes or read_confirmation("Restore it?")):
            raise CommandError("Nothing was restored. Answer yes, or pass --yes.")
        replaced_directory = replace_database(database, prepared)
    print("Restored. Start the bot. `/table show` posts a table again.")
    if replaced_directory is not None:
        print(f"The replaced files are in {replaced_directory}. Delete it when you no longer need them.")


def _find_default_backup(settings: Settings) -> Path:
    if (directory := settings.backup_directory) is None:
        raise CommandError("BACKUP_FOLDER is off, so name the backup: cardtable restore FILE")
    if (latest := backups.find_latest(settings.database_path, directory)) is None:
        raise CommandError(f"There is no backup in {directory}. Name one: cardtable restore FILE")
    return latest.path
