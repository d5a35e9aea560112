"""Access checks and error handling for every interaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import partial
from weakref import WeakValueDictionary

import discord

from games.interface import Refusal
from messaging import metrics
from messaging.errors import SendError
from messaging.private_messages import PrivateMessageRegistry
from messaging.request import Request
from messaging.responder import Responder
from messaging.transport import Transport, get_time
from sessions.errors import RefusedError
from sessions.session import TableSession
from sessions.state.stages import InProgress
from sessions.tasks import BackgroundTasks
from storage import erasures, player_store
from storage.bans import BanStore
from storage.database import Database
from storage.errors import StorageError
from storage.player_store import Player
from storage.settings import GuildSettingsStore, PreferenceStore
from ui.message import build_text_message, format_countdown
from ui.translator import Translator, format_start_commands

_log = logging.getLogger(__name__)


class Access(Enum):
    """Who may use a command or button. The default is `PLAYERS`."""

    PLAYERS = auto()
    """Any user who is not banned from the guild's games."""
    SEATED = auto()
    """`PLAYERS`, and a banned user who still has a seat at the interaction's table."""
    ANYONE = auto()
    """Any user, even if banned, for actions that neither play nor post."""


SEATED_ACCESS, ANYONE_ACCESS = {"access": Access.SEATED}, {"access": Access.ANYONE}
"""Values for a command's `extras`."""


class InteractionMiddleware:
    def __init__(
        self,
        database: Database,
        transport: Transport,
        private_messages: PrivateMessageRegistry,
        preferences: PreferenceStore,
        guild_settings: GuildSettingsStore,
        bans: BanStore,
        tasks: BackgroundTasks,
        game_names: Collection[str],
    ) -> None:
        self.handler_tasks: set[asyncio.Task[object]] = set()
        """The handlers in progress, which shutdown waits for."""
        self._database = database
        self._transport = transport
        self._private_messages = private_messages
        self._preferences = preferences
        self._guild_settings = guild_settings
        self._bans = bans
        self._tasks = tasks
        self._game_names = game_names
        self._user_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def handle_interaction(self, interaction: discord.Interaction) -> AsyncIterator[Request]:
        """Yield the `Request` for `interaction`, and report any exception to the user ephemerally."""
        responder = Responder(interaction, self._transport, self._tasks)
        preference = self._preferences.get_preferences(interaction.user.id)
        if (locale := interaction.guild_locale) is None:
            translate_public = Translator(preference.language or interaction.locale.value)
        else:
            settings = self._guild_settings.get_settings(interaction.guild_id or 0)
            translate_public = Translator(settings.language or locale.value)
        request = Request(
            interaction, responder, preference, translate_public, self.is_banned(interaction), self._private_messages
        )
        task = asyncio.current_task()
        assert task is not None
        self.handler_tasks.add(task)
        outcome = "done"
        try:
            yield request
        except SendError as send_error:
            outcome = "unanswered"
            _log.warning("Failed to send an interaction response: %s", send_error)
        except Exception as error:
            refusal = convert_to_refusal(error)
            outcome = "failed" if refusal.code in ("refused-storage", "refused-fault") else "refused"
            with suppress(SendError):
                message = build_text_message(self.format_refusal(refusal, request.translate))
                handle = await responder.send_private(message)
                if request.on_refused is not None:
                    request.on_refused(handle)
        finally:
            metrics.INTERACTIONS.labels(outcome).inc()
            self.handler_tasks.discard(task)
            responder.close()

    def format_refusal(self, refusal: Refusal, translate: Translator) -> str:
        return translate(refusal.code, starts=format_start_commands(self._game_names, translate), **refusal.args)

    def is_banned(self, interaction: discord.Interaction) -> bool:
        return self._bans.is_banned(interaction.guild_id, interaction.user.id)

    def check_access(
        self, interaction: discord.Interaction, access: Access, session: TableSession | None = None
    ) -> None:
        """Raise `RefusedError` if a ban denies `access`. `session` is the interaction's table, if any."""
        if access is Access.ANYONE or not self.is_banned(interaction):
            return
        is_seated = (
            session
            and isinstance(session.table.stage, InProgress)
            and session.find_seat(interaction.user.id) is not None
        )
        if not (access is Access.SEATED and is_seated):
            raise RefusedError("refused-barred")

    def get_user_lock(self, user_id: int) -> asyncio.Lock:
        """Return the lock to hold while storing data about, banning or erasing `user_id`."""
        return self._user_locks.setdefault(user_id, asyncio.Lock())

    @asynccontextmanager
    async def lock_player(self, request: Request) -> AsyncIterator[Player]:
        """Yield the user's `Player` under their lock, because a new id is stored only with the seat."""
        async with self.get_user_lock(request.user_id):
            await self.require_can_play(request)
            yield await player_store.resolve_player(
                self._database, request.guild_id, request.user_id, request.display_name
            )

    async def require_can_play(self, request: Request) -> None:
        """Call with the user's lock held, because a ban or erasure may have occurred while waiting."""
        self.check_access(request.interaction, Access.PLAYERS)
        if (cooldown_end := await erasures.find_cooldown_end(self._database, request.user_id, get_time())) is not None:
            raise RefusedError("refused-just-erased", when=format_countdown(cooldown_end))

    async def update_stored_name(self, request: Request) -> None:
        """Update the user's stored display name, before rendering a board that shows it."""
        with suppress(StorageError):
            await player_store.rename_player(self._database, request.guild_id, request.user_id, request.display_name)

    def get_allowed_channel_ids(self, request: Request) -> list[int]:
        """Return the ids of the channels to which the guild restricts tables, except deleted ones."""
        guild, configured_ids = request.interaction.guild, self._guild_settings.get_settings(request.guild_id).channels
        return [
            channel_id
            for channel_id in configured_ids
            if guild is None or guild.unavailable or guild.get_channel(channel_id)
        ]

    def require_allowed_channel(self, request: Request) -> None:
        allowed_ids, channel = self.get_allowed_channel_ids(request), request.interaction.channel
        channel_id = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
        if allowed_ids and channel_id not in allowed_ids:
            raise RefusedError("refused-channel", channels=", ".join(f"<#{channel}>" for channel in allowed_ids))

    async def require_bot_can_post(self, request: Request) -> None:
        """Raise if the bot cannot post here. Discord delivers commands even from such channels."""
        require_permissions(request)
        channel, bot_user = request.interaction.channel, request.interaction.client.user
        # A private thread is accessible only to its members and to those with Manage Threads.
        if not (isinstance(channel, discord.Thread) and channel.is_private()) or bot_user is None:
            return
        if request.interaction.app_permissions.manage_threads or not request.channel.has_bot:
            return
        if await self._transport.is_inaccessible(partial(channel.fetch_member, bot_user.id)):
            raise RefusedError("refused-private-thread", bot=bot_user.mention)


def require_permissions(request: Request) -> None:
    if not request.channel.has_bot:
        return
    channel = request.interaction.channel
    send_permission = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    required_permissions = ["view_channel", send_permission]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        required_permissions.append("connect")
    permissions = request.interaction.app_permissions
    if missing_permissions := [name for name in required_permissions if not getattr(permissions, name)]:
        labels = ", ".join(request.translate(f"permission-{name}") for name in missing_permissions)
        raise RefusedError("refused-permissions", names=labels)


def convert_to_refusal(error: Exception) -> Refusal:
    """Return the `Refusal` to show for `error`, and log any error other than `RefusedError`."""
    if isinstance(error, RefusedError):
        return error.refusal
    if isinstance(error, StorageError):
        _log.error("Storage error in an interaction handler: %s", error)
        return Refusal("refused-storage")
    _log.error("Unhandled error in an interaction handler", exc_info=error)
    return Refusal("refused-fault")
