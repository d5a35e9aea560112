"""Creates a lobby for a game's `start` command or for a rematch."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.middleware import InteractionMiddleware
from cogs.table_context import TableFinder
from cogs.threads import ThreadManager, ThreadRateLimitError, find_thread_refusal
from games.interface import AnyGame
from messaging.commands import get_locale_str
from messaging.errors import SendError
from messaging.request import Request
from messaging.table.publisher import TablePublisher
from messaging.transport import get_time
from sessions.errors import RefusedError
from sessions.limits import UsageLimits
from sessions.repository import TableRepository
from sessions.session import TableSession
from sessions.state.seats import ComputerSeat, HumanSeat, Level
from sessions.state.stages import Lobby, ThreadRefusal
from sessions.state.table import DEFAULT_TURN_SECONDS, Table, TableOptions, generate_table_id
from sessions.transitions import deadlines
from storage.errors import ChannelTakenError
from storage.player_store import Player
from storage.settings import GuildSettingsStore
from ui.message import format_countdown
from ui.names import sanitize_name
from ui.table.options import TIMEOUT_BY_VALUE

TIMEOUT_CHOICES = [
    app_commands.Choice(name=get_locale_str(f"option-clock-{value}"), value=value) for value in TIMEOUT_BY_VALUE
]


def build_lobby(request: Request, game: AnyGame, options: TableOptions, computers: Sequence[ComputerSeat]) -> Table:
    """Return an unsaved lobby for the request's channel. `LobbyCreator.create_lobby` seats the host."""
    channel, language, now = request.channel, request.translate_public.language, get_time()
    return Table(generate_table_id(), game.name, channel, language, options, [*computers], Lobby(now), now)


@dataclass(eq=False, kw_only=True)
class LobbyCreator:
    middleware: InteractionMiddleware
    finder: TableFinder
    tables: TableRepository
    publisher: TablePublisher
    guild_settings: GuildSettingsStore
    limits: UsageLimits
    threads: ThreadManager

    async def handle_start_command(
        self,
        interaction: discord.Interaction,
        game: AnyGame,
        preset: str | None,
        computer_count: int,
        level: Level,
        timeout_choice: str | None = None,
        **rule_overrides: Any,
    ) -> None:
        """Create and show a lobby. Non-None `rule_overrides` apply to `preset` or the guild's rules."""
        async with self.middleware.handle_interaction(interaction) as request:
            settings = self.guild_settings.get_settings(request.guild_id)
            overrides = {name: value for name, value in rule_overrides.items() if value is not None}
            rules = replace(game.presets[preset] if preset else settings.get_rules(game), **overrides)
            default_timeout = deadlines.get_default_turn_seconds(settings)
            if not request.channel.allows_timeout(default_timeout):
                default_timeout = DEFAULT_TURN_SECONDS
            turn_timeout = default_timeout if timeout_choice is None else TIMEOUT_BY_VALUE[timeout_choice]
            computer_count = max(computer_count, int(request.is_bot_dm))
            options = TableOptions(rules, level, turn_timeout, clock_asked_for=timeout_choice is not None)
            lobby = build_lobby(request, game, options, [ComputerSeat(level)] * computer_count)
            await self.show_lobby(request, await self.create_lobby(request, lobby))

    async def create_lobby(self, request: Request, lobby: Table, other_players: Iterable[Player] = ()) -> TableSession:
        """Save `lobby` with the user as host, in a new thread if the channel has a live table.

        `other_players` are the other players whose ids `lobby` contains.
        """
        deadlines.require_allowed_timeout(lobby)
        self.middleware.require_allowed_channel(request)
        await self.middleware.require_bot_can_post(request)
        with (
            self.limits.reserve_host_slot(request.guild_id, request.user_id, is_lobby=True),
            self.limits.reserve_guild_slot(request.guild_id),
        ):
            with suppress(ChannelTakenError):
                return await self._save_lobby(request, lobby, other_players)
            return await self._save_in_thread(request, lobby, other_players)

    async def show_lobby(self, request: Request, session: TableSession) -> None:
        """Respond to `request` with the new lobby and the host's hand."""
        with self.finder.enter_table(request, session) as ctx:
            if session.table.channel.id == request.channel_id:
                await ctx.show_lobby()
            await ctx.show_hand()

    async def _save_lobby(self, request: Request, lobby: Table, other_players: Iterable[Player]) -> TableSession:
        async with self.middleware.lock_player(request) as host:
            table = lobby.copy()
            table.seats.insert(0, HumanSeat(host.player_id))
            session = await self.tables.create_table(table, [*other_players, host])
        self.publisher.on_table_created(session)
        return session

    async def _save_in_thread(self, request: Request, lobby: Table, other_players: Iterable[Player]) -> TableSession:
        if (blocker := find_thread_refusal(request, lobby)) is not None:
            raise RefusedError("refused-busy-no-thread", why=request.translate(blocker))
        self.limits.consume_thread_quota(request.user_id, get_time())
        translate = request.translate_public
        game_name = translate(f"{lobby.game}-name")
        name = translate("thread-hosted", game=game_name, name=sanitize_name(request.display_name))
        try:
            parent_id = request.channel_id if lobby.channel.thread is None else lobby.channel.thread.parent_id
            async with self.threads.create_with_rollback(lobby, parent_id, name) as thread:
                lobby.channel.id, lobby.channel.thread = thread.id, thread
                return await self._save_lobby(request, lobby, other_players)
        except ThreadRateLimitError as error:
            reason = request.translate("no-threads-yet", when=format_countdown(error.retry_at))
        except SendError:
            reason = request.translate(ThreadRefusal.REFUSED)
        raise RefusedError("refused-busy-no-thread", why=reason)
