from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from messaging.commands import get_locale_str
from tests.third_game.rules import GAME


class HighCard(commands.GroupCog, group_name="highcard", group_description=get_locale_str("command-highcard")):
    def __init__(self, opener, rules_pages):
        self._opener = opener

    @app_commands.command(description=get_locale_str("command-start"))
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Literal["pair", "single", "triple"] | None = None,
        computers: app_commands.Range[int, 0, 7] = 0,
    ):
        await self._opener.handle_start_command(interaction, GAME, rules, computers, "normal")
