"""The games: each one's command group and its presenter."""

from collections.abc import Callable

from discord.ext import commands

from cogs.tables.lobby_creator import LobbyCreator
from cogs.tables.phase10 import Phase10Cog
from cogs.tables.rules import RulesCog
from cogs.tables.uno import UnoCog
from ui.phase10.presenter import PRESENTER as PHASE10
from ui.presenter import AnyPresenter
from ui.uno.presenter import PRESENTER as UNO

GAMES: dict[Callable[[LobbyCreator, RulesCog], commands.Cog], AnyPresenter] = {Phase10Cog: PHASE10, UnoCog: UNO}
