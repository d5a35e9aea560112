"""`cardtable run` connects the bot to Discord."""

import argparse
import asyncio
import os
from contextlib import AsyncExitStack, ExitStack

from bot import CommandError, backups, identify_limits
from bot.cli.application_check import check_token, record_application
from bot.cli.token_prompt import TOKEN_STEPS, prompt_for_token, save_token
from bot.client import Cardtable, build_invite_url
from bot.discord_errors import DISCORD_ERRORS, explain_error
from bot.monitoring import serve_monitoring
from bot.process import run_until_stopped
from bot.settings import Settings, load_settings
from bot.tuning import collect_garbage_periodically, create_event_loop, tune_interpreter
from messaging.commands import build_user_install_url
from storage.admin.application_record import read_application_record
from storage.sqlite.instance_lock import acquire_instance_lock

_CONNECT_TIMEOUT_SECONDS = 90

_NO_TOKEN_MESSAGE = f"""\
{TOKEN_STEPS}
  3. Save it in a file named .env in this folder, as the line: DISCORD_TOKEN=your-token
  4. Start Cardtable again. It prints the link that adds the bot to your server.

To play right now without one, run `make demo` or `cardtable demo`."""


def main(arguments: argparse.Namespace) -> None:
    settings = load_settings()
    if is_token_new := not settings.discord_token:
        settings = load_settings({**os.environ, "DISCORD_TOKEN": _request_token()})
    tune_interpreter()
    run_until_stopped(
        run_bot(settings, arguments.change_application, is_token_new), settings.discord_token, create_event_loop
    )


def _request_token() -> str:
    if os.isatty(0) and os.isatty(1):
        return prompt_for_token()
    raise CommandError(_NO_TOKEN_MESSAGE)


async def run_bot(settings: Settings, new_application_id: int | None, is_token_new: bool) -> None:
    """`new_application_id` is the value of --change-application. A new token is saved once it is accepted."""
    try:
        with ExitStack() as stack:
            if settings.database_url is None:
                stack.enter_context(acquire_instance_lock(settings.database_path))
            record = read_application_record(settings.database)
            application_id = await check_token(settings.discord_token, record, new_application_id)
            if is_token_new:
                save_token(settings.discord_token)
            if settings.backup_directory is not None:
                backups.require_not_lost(settings.database_path, settings.backup_directory)
                backups.backup_before_upgrade(settings.database_path, settings.backup_directory)
                if record.application_ids not in ([], [application_id]):
                    backups.make_dated_backup(settings.database_path, settings.backup_directory)
            previous_ids = record.application_ids
            # After losing its shard locks, the process creates a new bot, which starts as a standby.
            while True:
                await _serve_until_replaced(Cardtable(settings), settings, application_id, previous_ids)
                previous_ids = [application_id]
    except DISCORD_ERRORS as error:
        raise CommandError(explain_error(error)) from None


async def _serve_until_replaced(
    bot: Cardtable, settings: Settings, application_id: int, previous_ids: list[int]
) -> None:
    """Return only if another process takes over the shards."""
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(bot)
        stack.callback(asyncio.create_task(collect_garbage_periodically()).cancel)
        if settings.health_port is not None:
            await stack.enter_async_context(serve_monitoring(bot, settings.health_host, settings.health_port))
        await bot.open_storage()
        await record_application(bot.database, application_id, previous_ids)
        stack.push_async_callback(bot.drain_interactions)
        if settings.backup_directory is not None:
            bot.tasks.spawn(backups.run_daily_backups(settings.database_path, settings.backup_directory))
        await bot.login(settings.discord_token)
        bot.tasks.spawn(bot.services.outages.run_heartbeat_loop())
        await identify_limits.wait_to_start(bot)
        connection = asyncio.create_task(_run_gateway(bot))
        lock_lost = asyncio.create_task(bot.database.lock_lost.wait())
        for task in (connection, lock_lost):
            stack.callback(task.cancel)
        await asyncio.wait([connection, lock_lost], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
            raise CommandError("Discord closed the connection.")


async def _run_gateway(bot: Cardtable) -> None:
    """Connect to the gateway. Only the first connection has a timeout: discord.py retries later ones."""
    bot.use_recommended_shards()
    async with asyncio.timeout(_CONNECT_TIMEOUT_SECONDS) as timeout:
        announcement = asyncio.create_task(_print_invite_links(bot, timeout))
        try:
            await bot.connect()
        finally:
            announcement.cancel()


async def _print_invite_links(bot: Cardtable, connect_timeout: asyncio.Timeout) -> None:
    await bot.wait_for("connect")
    connect_timeout.reschedule(None)
    assert bot.application_id is not None
    lines = [f"Connected as {bot.user}. Add the bot to a server with this link:", build_invite_url(bot.application_id)]
    if bot.is_user_installable:
        lines += [
            "Add it to your own account, to play in DMs and in any server:",
            build_user_install_url(bot.application_id),
        ]
    else:
        lines.append("It cannot play in friends' DMs yet. `cardtable doctor` says how to switch that on.")
    print("\n".join(lines), flush=True)
