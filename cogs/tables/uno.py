"""`/uno`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import ANYONE_ACCESS
from cogs.tables.lobby_creator import TIMEOUT_CHOICES, LobbyCreator
from cogs.tables.rules import RulesCog
from games.uno.game import GAME
from games.uno.rules import MAX_SEATS
from messaging.commands import get_locale_str
from sessions.state.seats import Level

Preset = Literal["house", "official"]


class UnoCog(commands.GroupCog, group_name="uno", group_description=get_locale_str("command-uno")):
    def __init__(self, lobby_creator: LobbyCreator, rules_cog: RulesCog) -> None:
        self._lobby_creator = lobby_creator
        self._rules_cog = rules_cog

    @app_commands.command(description=get_locale_str("command-start"))
    @app_commands.describe(
        rules=get_locale_str("uno-option-rules"),
        computers=get_locale_str("option-computers"),
        level=get_locale_str("option-level"),
        clock=get_locale_str("option-clock"),
    )
    @app_commands.choices(clock=TIMEOUT_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Preset | None = None,
        computers: app_commands.Range[int, 0, MAX_SEATS - 1] = 0,
        level: Level = "normal",
        clock: str | None = None,
    ) -> None:
        await self._lobby_creator.handle_start_command(interaction, GAME, rules, computers, level, clock)

    @app_commands.command(description=get_locale_str("command-rules"), extras=ANYONE_ACCESS)
    @app_commands.describe(rules=get_locale_str("option-rules-to-read"))
    async def rules(self, interaction: discord.Interaction, rules: Preset | None = None) -> None:
        await self._rules_cog.handle_rules_command(interaction, GAME.name, rules)
