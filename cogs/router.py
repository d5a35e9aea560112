"""Checks access for every command and tap, and routes each tap to the handler of its verb.

Buttons keep no state in memory, so they work after a restart. An unknown verb raises `refused-malformed`.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import discord
from discord import app_commands
from discord.ext import commands

from cogs.middleware import Access, InteractionMiddleware
from cogs.table_context import ChannelContext, PrivateTables, TableContext, TableFinder
from messaging.request import Request
from sessions.errors import RefusedError
from sessions.limits import UsageLimits
from ui.ids import ButtonId, parse_id

_COMPONENT_INTERACTIONS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_Context = TypeVar("_Context")
_Handler = Callable[[Any, _Context, ButtonId], Awaitable[None]]


class _TableScope(Enum):
    NO_TABLE = auto()
    CHANNEL_TABLE = auto()
    ANY_TABLE = auto()


class _Route(NamedTuple):
    verbs: tuple[str, ...]
    scope: _TableScope
    access: Access


_ROUTES_BY_HANDLER: WeakKeyDictionary[object, _Route] = WeakKeyDictionary()


def on_button(*verbs: str, access: Access = Access.PLAYERS) -> Callable[[_Handler[Request]], _Handler[Request]]:
    """Register a handler for `verbs` whose ids refer to no table."""
    return lambda method: _register_route(method, _Route(verbs, _TableScope.NO_TABLE, access))


def on_table_button(
    *verbs: str, access: Access = Access.SEATED
) -> Callable[[_Handler[ChannelContext]], _Handler[ChannelContext]]:
    """Register a handler for `verbs` whose ids refer to a table in a channel."""
    return lambda method: _register_route(method, _Route(verbs, _TableScope.CHANNEL_TABLE, access))


def on_hand_button(
    *verbs: str, access: Access = Access.SEATED
) -> Callable[[_Handler[TableContext]], _Handler[TableContext]]:
    """Register a handler for `verbs` whose ids refer to any table, including a private one."""
    return lambda method: _register_route(method, _Route(verbs, _TableScope.ANY_TABLE, access))


def _register_route(method: _Handler[_Context], route: _Route) -> _Handler[_Context]:
    _ROUTES_BY_HANDLER[method] = route
    return method


class InteractionRouter(commands.Cog):
    def __init__(
        self,
        middleware: InteractionMiddleware,
        finder: TableFinder,
        private_tables: PrivateTables,
        limits: UsageLimits,
        cogs: Iterable[object],
    ) -> None:
        self._middleware = middleware
        self._finder = finder
        self._private_tables = private_tables
        self._limits = limits
        self.handlers_by_verb: dict[str, tuple[Callable[[Any, ButtonId], Awaitable[None]], _Route]] = {}
        for cog in cogs:
            for name, method in inspect.getmembers(type(cog), inspect.isfunction):
                for verb in _ROUTES_BY_HANDLER[method].verbs if method in _ROUTES_BY_HANDLER else ():
                    if verb in self.handlers_by_verb:
                        raise ValueError(f"The button verb {verb!r} is registered twice")
                    self.handlers_by_verb[verb] = getattr(cog, name), _ROUTES_BY_HANDLER[method]

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _COMPONENT_INTERACTIONS:
            async with self._middleware.handle_interaction(interaction) as request:
                with self._limits.track_tap(request.user_id):
                    await self._dispatch_component(request)

    async def check_command_access(self, interaction: discord.Interaction) -> bool:
        """Return whether the command may run. If not, respond with the refusal."""
        access = interaction.command.extras.get("access", Access.PLAYERS) if interaction.command else Access.ANYONE
        # `Access.SEATED` is checked later, once the command's table has been found.
        if access is not Access.PLAYERS or not self._middleware.is_banned(interaction):
            return True
        async with self._middleware.handle_interaction(interaction):
            self._middleware.check_access(interaction, access)
        return False

    async def _dispatch_component(self, request: Request) -> None:
        button = parse_id(request.data.get("custom_id", ""))
        if button is None or button.verb not in self.handlers_by_verb:
            raise RefusedError("refused-malformed")
        handler, route = self.handlers_by_verb[button.verb]
        if route.scope is _TableScope.NO_TABLE:
            self._middleware.check_access(request.interaction, route.access)
            await handler(request, button)
        elif route.scope is _TableScope.ANY_TABLE and self._private_tables.has_table(button.table_id):
            self._middleware.check_access(request.interaction, route.access)
            await handler(await self._private_tables.open_context(request, button.table_id), button)
        else:
            async with self._finder.enter_button_table(request, button) as ctx:
                self._middleware.check_access(request.interaction, route.access, ctx.session)
                await handler(ctx, button)


class AccessCheckedTree(app_commands.CommandTree):
    """Calls `InteractionRouter.check_command_access` before every slash command."""

    router: InteractionRouter

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.router.check_command_access(interaction)
