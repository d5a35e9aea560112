"""`/settings`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast, get_args

import discord
from discord import app_commands
from discord.ext import commands
from msgspec import structs

from cogs.middleware import ANYONE_ACCESS, Access, InteractionMiddleware
from cogs.router import on_button
from cogs.rules_editor import RulesEdit, RulesEditor
from cogs.settings import panels
from messaging.commands import get_locale_str
from messaging.private_messages import PrivateMessageRegistry
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.transitions import deadlines
from storage.settings import GuildSettingsStore, PingMode, PreferenceStore, UserPreferences
from ui.ids import ButtonId
from ui.presenter import AnyPresenter
from ui.table.options import SHOW, TIMEOUT_BY_VALUE
from ui.translator import LANGUAGES

_LANGUAGES_BY_VALUE = {panels.AUTO_LANGUAGE: None, **{language: language for language in LANGUAGES}}


@dataclass(eq=False, kw_only=True)
class SettingsCog(commands.Cog):
    middleware: InteractionMiddleware
    preferences: PreferenceStore
    guild_settings: GuildSettingsStore
    private_messages: PrivateMessageRegistry
    presenters: Mapping[str, AnyPresenter]

    @app_commands.command(description=get_locale_str("command-settings"), extras=ANYONE_ACCESS)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.middleware.handle_interaction(interaction) as request:
            await _show_user_panel(request)

    @on_button(panels.PREFERENCE_VERB, access=Access.ANYONE)
    async def handle_preference(self, request: Request, button: ButtonId) -> None:
        if button.argument != SHOW:
            async with self.middleware.get_user_lock(request.user_id):
                old_preference = self.preferences.get_preferences(request.user_id)
                preference = _apply_preference(old_preference, button.argument, request.selected_value)
                await self.preferences.set_preferences(request.user_id, preference)
            request.preference = preference
            self.private_messages.refresh_messages(request.user_id)
        await _show_user_panel(request)

    @on_button(panels.GUILD_VERB, access=Access.ANYONE)
    async def handle_guild_setting(self, request: Request, button: ButtonId) -> None:
        _require_manager(request)
        setting, _, page = button.argument.partition(".")
        if setting != SHOW:
            page = setting
            fields = _parse_guild_setting(request, setting)
            await self.guild_settings.update_settings(
                request.guild_id, lambda settings: structs.replace(settings, **fields)
            )
        settings = self.guild_settings.get_settings(request.guild_id)
        default_rules = [(presenter, settings.get_rules(presenter.game)) for presenter in self.presenters.values()]
        turn_timeout = deadlines.get_default_turn_seconds(settings)
        channel_ids = self.middleware.get_allowed_channel_ids(request)
        timeout_choices = filter(request.channel.allows_timeout, deadlines.TURN_SECONDS_CHOICES)
        await request.respond_privately(
            panels.render_guild_panel(
                page, default_rules, settings.language, turn_timeout, channel_ids, request.translate, timeout_choices
            )
        )

    @on_button(panels.DEFAULT_RULES_VERB, access=Access.ANYONE)
    async def handle_default_rules(self, request: Request, button: ButtonId) -> None:
        _require_manager(request)
        game_name, _, argument = button.argument.partition(".")
        presenter = self.presenters.get(game_name)
        if presenter is None:
            raise RefusedError("refused-malformed")

        def get_rules() -> Any:
            return self.guild_settings.get_settings(request.guild_id).get_rules(presenter.game)

        async def save_edit(edit: RulesEdit) -> None:
            await self.guild_settings.update_settings(
                request.guild_id, lambda settings: settings.with_rules(game_name, edit(get_rules()))
            )

        async def show_page(page: str) -> None:
            panel = panels.render_default_rules_panel(presenter, get_rules(), page, request.translate)
            await request.respond_privately(panel)

        build_id = panels.make_rules_id_builder(game_name)
        await RulesEditor(request, presenter, get_rules(), build_id, save_edit, show_page).handle_argument(argument)


async def _show_user_panel(request: Request) -> None:
    panel = panels.render_user_panel(request.preference, request.translate, can_manage_guild=request.can_manage_guild)
    await request.respond_privately(panel)


def _apply_preference(preference: UserPreferences, setting: str, value: str | None) -> UserPreferences:
    if setting == "pings" and value in get_args(PingMode):
        return preference._replace(pings=cast(PingMode, value))
    if setting == "language" and value in _LANGUAGES_BY_VALUE:
        return preference._replace(language=_LANGUAGES_BY_VALUE[value])
    if setting == "cards" and value in panels.CARD_NAMES_BY_VALUE:
        return preference._replace(card_names=panels.CARD_NAMES_BY_VALUE[value])
    raise RefusedError("refused-malformed")


def _require_manager(request: Request) -> None:
    """Require Manage Server on every tap, because the user may lose it while the panel is open."""
    if not request.can_manage_guild:
        raise RefusedError("refused-not-manager")


def _parse_guild_setting(request: Request, setting: str) -> dict[str, Any]:
    value, values = request.selected_value, request.data.get("values", ())
    if setting == "language" and value in _LANGUAGES_BY_VALUE:
        return {"language": _LANGUAGES_BY_VALUE[value]}
    if setting == "clock" and value in TIMEOUT_BY_VALUE:
        return {"turn_seconds": TIMEOUT_BY_VALUE[value]}
    if setting == "channels" and all(channel_id.isdecimal() for channel_id in values):
        return {"channels": tuple(map(int, values))}
    raise RefusedError("refused-malformed")
