"""`/mod`, which bans a user from a guild's games. `InteractionMiddleware` enforces the ban."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS, InteractionMiddleware
from cogs.services import ServicesBot
from messaging.commands import get_locale_str
from messaging.request import Request
from sessions.committer import TableCommitter
from sessions.errors import RefusedError
from sessions.repository import TableRepository
from sessions.transitions import seating
from storage import player_store, snapshots
from storage.bans import BanStore
from storage.database import Database
from ui.names import escape_markdown, sanitize_name


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@dataclass(eq=False, kw_only=True)
class ModerationCog(commands.GroupCog, group_name="mod", group_description=get_locale_str("command-mod")):
    middleware: InteractionMiddleware
    database: Database
    bans: BanStore
    tables: TableRepository
    committer: TableCommitter
    on_bans_changed: Callable[[int], None]
    """Called with the guild id."""

    @app_commands.command(description=get_locale_str("command-mod-bar"), extras=ANYONE_ACCESS)
    @app_commands.describe(player=get_locale_str("option-bar-player"))
    async def bar(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            _require_moderator(request)
            async with self.middleware.get_user_lock(player.id):
                await self.bans.add_ban(request.guild_id, player.id)
                is_still_seated = await self._remove_from_tables(request, player.id)
            self.on_bans_changed(request.guild_id)
            name = escape_markdown(sanitize_name(player.display_name))
            await request.respond_with_text("done-barred-but-seated" if is_still_seated else "done-barred", name=name)

    @app_commands.command(description=get_locale_str("command-mod-unbar"), extras=ANYONE_ACCESS)
    @app_commands.describe(player=get_locale_str("option-unbar-player"))
    async def unbar(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            _require_moderator(request)
            was_banned = self.bans.is_banned(request.guild_id, player.id)
            await self.bans.remove_ban(request.guild_id, player.id)
            self.on_bans_changed(request.guild_id)
            name = escape_markdown(sanitize_name(player.display_name))
            await request.respond_with_text("done-unbarred" if was_banned else "refused-not-barred", name=name)

    async def _remove_from_tables(self, request: Request, user_id: int) -> bool:
        """Unseat `user_id`, and return whether any seat remains.

        A seat in a game against this moderator is kept, so that a ban cannot win the game.
        """
        is_still_seated = False
        player_id = (await player_store.resolve_player(self.database, request.guild_id, user_id, "")).player_id
        table_ids = await snapshots.list_referencing_player(self.database, player_id)
        for session in await self.tables.load_readable(table_ids):
            is_opponent = session.table.progress is not None and session.can_have_played(request.user_id)
            if is_opponent and session.find_seat(user_id) is not None:
                is_still_seated = True
                continue
            with suppress(RefusedError):  # The game has already ended.
                await self.committer.apply_change(session, partial(seating.remove_banned_user, user_id=user_id))
        return is_still_seated


def _require_moderator(request: Request) -> None:
    if not (request.actor.is_moderator or request.can_manage_guild):
        raise RefusedError("refused-not-moderator")


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    cog = ModerationCog(
        middleware=services.middleware,
        database=services.database,
        bans=services.bans,
        tables=services.tables,
        committer=services.committer,
        on_bans_changed=services.signals.bans_changed.emit,
    )
    await bot.add_cog(cog)
