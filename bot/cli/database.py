"""Implements the database commands: `status`, `backup`, `prune`, `rebuild-ratings` and `copy-to`."""

import argparse
import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from bot import CommandError, backups, get_version
from bot.settings import Settings, load_settings
from storage.admin import pruning
from storage.admin.inspection import get_database_stats
from storage.factory import open_admin_connection, open_database, require_psycopg
from storage.location import DatabaseLocation, PostgresUrl
from storage.results import recount
from storage.results.periods import get_period_start
from storage.snapshots import UNREADABLE_STAGE
from storage.sqlite.backup import backup_database
from storage.sqlite.instance_lock import acquire_instance_lock
from storage.sqlite.schema import require_existing

_DAY_SECONDS = 24 * 3600
_MAX_PRUNE_DAYS = 100 * 365


def print_status(_: argparse.Namespace) -> None:
    settings, now = load_settings(), time.time()
    guild_count, count_by_stage, (today, this_week), size_bytes = get_database_stats(
        settings.database, [now - now % _DAY_SECONDS, get_period_start("week", now)]
    )
    playing, lobbies, paused = (count_by_stage.get(stage, 0) for stage in ("playing", "lobby", "paused"))
    values_by_label = {
        "Version": get_version(),
        "Servers": f"{guild_count:,}",
        "Live tables": f"{playing + lobbies:,} (in play {playing:,}, lobbies {lobbies:,})",
        "Paused games": f"{paused:,}",
        "Games finished": f"{today:,} today, {this_week:,} this week (UTC)",
        "Saves set aside": f"{count_by_stage[UNREADABLE_STAGE]:,}",
        "Database": f"{size_bytes / 1e6:,.1f} MB at {settings.database}",
    }
    if settings.database_url is None:
        values_by_label["Latest backup"] = _describe_latest_backup(settings)
    for label, value in values_by_label.items():
        print(f"{label:<17}{value}")


def _describe_latest_backup(settings: Settings) -> str:
    if (directory := settings.backup_directory) is None:
        return "none is made, since BACKUP_FOLDER is off"
    if (latest := backups.find_latest(settings.database_path, directory)) is None:
        return f"none yet in {directory}"
    return f"{latest.age_seconds / 3600:,.1f} hours old, in {directory}"


def run_backup(arguments: argparse.Namespace) -> None:
    if not isinstance(path := load_settings().database, Path):
        raise CommandError(
            "This command copies a SQLite file. For PostgreSQL, which can stay running, use: "
            "pg_dump --format=custom --file=FILE URL"
        )
    require_existing(path)
    backup_database(path, arguments.file, overwrite=arguments.force)
    print(f"Backed up {path} to {arguments.file}.")


def run_prune(arguments: argparse.Namespace) -> None:
    location, days = load_settings().database, arguments.older_than
    age = "1 day" if days == 1 else f"{days} days"
    plan = pruning.plan_prune(location, time.time() - min(days, _MAX_PRUNE_DAYS) * _DAY_SECONDS)
    if not any(plan):
        print(f"Nothing in {location} is older than {age}.")
        return
    print(f"Older than {age} in {location}, and to be dropped for good:")
    print(f"{len(plan.finished_ids):>9,}  finished games' moves and snapshots (their results and ratings stay)")
    print(f"{len(plan.daily_keys):>9,}  daily deals' moves and snapshots (streaks stay)")
    print(f"{len(plan.closed_ids):>9,}  closed tables")
    print(f"{len(plan.guild_ids):>9,}  servers that removed the bot, with their results and ratings")
    if not (arguments.yes or read_confirmation("Drop them?")):
        raise CommandError("Nothing was dropped. Answer yes, or pass --yes.")
    pruning.prune_database(location, plan)
    print("Dropped. The database keeps its size, and new games fill the room.")


def read_confirmation(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False


def run_rebuild_ratings(_: argparse.Namespace) -> None:
    settings = load_settings()
    asyncio.run(rebuild_ratings(settings.database, settings.backup_directory))


async def rebuild_ratings(location: DatabaseLocation, backup_directory: Path | None = None) -> None:
    with ExitStack() as stack:
        if isinstance(location, Path):
            require_existing(location)
            stack.enter_context(acquire_instance_lock(location))
            if backup_directory is not None:
                backups.backup_before_upgrade(location, backup_directory)
        else:
            # This refuses a database that the bot has never run on.
            with open_admin_connection(location):
                pass
        database = await open_database(location)
        try:
            await recount.request_all_recounts(database)
            for guild_id in await recount.list_pending_guilds(database):
                await recount.recount_guild(database, guild_id)
        finally:
            await database.close()
    print("The ratings have been rebuilt.")


def run_copy_to(arguments: argparse.Namespace) -> None:
    path, url = load_settings().database_path, PostgresUrl(arguments.url)
    require_psycopg()
    from storage.admin.copying import copy_to_postgres

    with tqdm(unit=" rows", unit_scale=True, disable=None) as progress_bar:
        row_count = copy_to_postgres(path, url, progress_bar.reset, progress_bar.update)
    print(f"Copied {row_count:,} rows from {path} to {url}, and checked them. {path} is as it was.")
    print("Set DATABASE_URL to that URL with its password, remove any BACKUP_FOLDER, and start the bot.")
