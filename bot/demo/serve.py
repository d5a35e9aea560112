"""`cardtable demo` serves one guild, one channel and four users, on a temporary database."""

import logging
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import CommandError
from bot.client import Cardtable
from bot.demo.art import create_preview
from bot.demo.menu import DemoMenuCog, render_menu
from bot.demo.page import patch_page
from bot.demo.realtime import RealtimePage, WallClockEnv
from bot.demo.sample_games import SAMPLE_NAMES, record_sample_games
from bot.settings import Settings
from sessions.state.table import TableChannel
from storage.player_store import resolve_player

_ADMIN_NAME, _MEMBER_NAMES = "Ana", ("Binh", "Citra", "Dewi")


async def serve_demo(settings: Settings, port: int, *, open_browser: bool) -> None:
    # The sample games would otherwise log two lines each before the demo's URL.
    logging.getLogger("sessions").setLevel(logging.WARNING)
    async with open_demo(settings, port) as page:
        print(f"The demo is at {page.preview.url}", flush=True)
        print("Pick a game or a lesson there. Ctrl-C stops it.", flush=True)
        if open_browser:
            # On a thread, since a terminal browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[page.preview.url], daemon=True).start()
        await page.run()


@asynccontextmanager
async def open_demo(settings: Settings, port: int, random: Random | None = None) -> AsyncIterator[RealtimePage]:
    async with AsyncExitStack() as stack:
        directory = stack.enter_context(TemporaryDirectory(prefix="cardtable-demo-"))
        # Copy only these settings, so that the demo never uses the host's real database.
        demo_settings = Settings(
            database_path=Path(directory, "demo.db"),
            computer_delay_seconds=settings.computer_delay_seconds,
            support_url=settings.support_url,
        )
        bot = Cardtable(demo_settings, random)
        stack.push_async_callback(bot.close)
        await bot.add_cog(DemoMenuCog(bot))
        env = WallClockEnv(bot)
        env.backend.bot_user.name = "Cardtable"
        await env.start()
        stack.push_async_callback(env.shutdown)

        guild = env.create_guild("Cardtable demo")
        # The page shows one channel, so a table in a thread could not be reached.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel("card-table", overwrites={guild.default_role: no_threads})
        admins = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
        members = [guild.add_member(env.create_user(_ADMIN_NAME), roles=[admins])]
        members += [guild.add_member(env.create_user(name)) for name in _MEMBER_NAMES]
        guide = guild.add_member(env.create_user("Guide", bot=True))
        await _add_sample_games(bot, env, guild)
        await bot.services.transport.post_message(channel.id, render_menu(bot.services.tables.games))
        patch_page()
        preview = create_preview(env, channel, viewers=members, port=port)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise CommandError(
                f"Port {port} is taken or not allowed. Choose another, or leave --port out for any free one."
            ) from None
        yield RealtimePage(preview, guide)


async def _add_sample_games(bot: Cardtable, env: simcord.Env, guild: simcord.GuildHandle) -> None:
    """Use other users and another channel, so that the viewers and their channel start with no history."""
    users = [guild.add_member(env.create_user(name)) for name in SAMPLE_NAMES]
    players = [await resolve_player(bot.database, guild.id, user.id, user.name) for user in users]
    channel = TableChannel(guild.id, guild.create_text_channel("samples").id)
    await record_sample_games(bot.services, channel, players)
