"""Runs each `doctor` check and prints its findings."""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from bot import CommandError
from bot.cli.application_check import ApplicationMismatchError, check_token
from bot.cli.doctor import Finding
from bot.cli.doctor.application import check_application
from bot.cli.doctor.database import check_backups, check_database
from bot.discord_errors import DISCORD_ERRORS
from bot.process import configure_logging
from bot.settings import Settings, SettingsError, load_settings
from storage.admin.application_record import read_application_record
from storage.errors import StorageError

_TIMEOUT_SECONDS = 30


def main(arguments: argparse.Namespace) -> None:
    configure_logging()
    asyncio.run(_print_report(arguments.channel))


async def _print_report(channel_id: int | None) -> None:
    broken_count = 0
    async for finding in _run_checks(channel_id):
        print(finding, flush=True)
        broken_count += finding.level == "broken"
    if broken_count:
        raise CommandError(f"Things to mend: {broken_count}.")
    print("Nothing is broken.")


async def _run_checks(channel_id: int | None) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except SettingsError as error:
        yield Finding("broken", str(error), "Correct it in .env or the environment, then check again.")
        return
    yield Finding("ok", "The settings can be read.")
    for finding in check_database(settings.database):
        yield finding
    if settings.backup_directory is not None:
        yield check_backups(settings.backup_directory)
    async for finding in check_application(settings.discord_token, settings.shards.total, channel_id):
        yield finding
    async for finding in _check_application_record(settings):
        yield finding


async def _check_application_record(settings: Settings) -> AsyncIterator[Finding]:
    # The earlier checks report an unusable database, a rejected token and an unreachable Discord.
    with suppress(StorageError, *DISCORD_ERRORS):
        record = read_application_record(settings.database)
        if settings.discord_token and record.application_ids:
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    await check_token(settings.discord_token, record)
            except ApplicationMismatchError as error:
                yield Finding("broken", error.cause, error.fix)
            else:
                yield Finding("ok", "The database belongs to the token's application.")
