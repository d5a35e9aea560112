"""Localises slash command descriptions, and syncs the command tree with Discord."""

import hashlib
import json
from collections.abc import Iterable

import discord
from discord import Locale, app_commands
from discord.ext import commands

from storage import installation
from storage.database import Database
from ui.translator import DEFAULT_LANGUAGE, Translator


class GuildInstallDisabledError(Exception):
    """Discord rejected the commands, because the application has Guild Install disabled."""


def get_locale_str(message_id: str) -> app_commands.locale_str:
    return app_commands.locale_str(Translator()(message_id), message_id=message_id)


class DescriptionTranslator(app_commands.Translator):
    """Translates only strings from `get_locale_str`, so command names are the same in every locale."""

    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if (message_id := string.extras.get("message_id")) is None:
            return None
        translate = Translator(locale.value)
        return None if translate.language == DEFAULT_LANGUAGE else translate(message_id)


def build_game_choices(game_names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=Translator()(f"{name}-name"), value=name) for name in game_names]


def build_user_install_url(application_id: int) -> str:
    return f"{discord.utils.oauth_url(application_id, scopes=['applications.commands'])}&integration_type=1"


def is_guild_install_disabled(application: discord.AppInfo) -> bool:
    """Return whether User Install is the only install type. With none listed, Guild Install applies."""
    return application.guild_integration_config is None and application.user_integration_config is not None


async def sync_commands_if_changed(bot: commands.AutoShardedBot, database: Database) -> None:
    """Sync the command tree only if its digest has changed, because Discord limits daily updates."""
    application_id, translator = bot.application_id, bot.tree.translator
    assert application_id is not None and translator is not None
    local_payloads = [await command.get_translated_payload(bot.tree, translator) for command in bot.tree.get_commands()]

    async def compute_digest() -> str:
        # Include the remote commands: another program may have synced, or the database may be a backup.
        remote_payloads = [
            command.to_dict() for command in sorted(await bot.tree.fetch_commands(), key=lambda command: command.id)
        ]
        return hashlib.sha256(json.dumps([local_payloads, remote_payloads], sort_keys=True).encode()).hexdigest()

    if await installation.load_commands_digest(database, application_id) != await compute_digest():
        try:
            await bot.tree.sync()
        except discord.HTTPException as error:
            if error.status == 400 and bot.application and is_guild_install_disabled(bot.application):
                raise GuildInstallDisabledError from error
            raise
        await installation.save_commands_digest(database, application_id, await compute_digest())
