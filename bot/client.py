"""The Discord client, its list of extensions, and its startup and shutdown."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import discord
from discord import app_commands

from bot import identify_limits, undocumented
from bot.services import build_services
from bot.settings import Settings
from cogs.router import AccessCheckedTree, InteractionRouter
from cogs.services import ServicesBot
from cogs.tables.games import GAMES
from cogs.tables.hand import DOUBLE_TAP_SECONDS
from messaging.commands import DescriptionTranslator, sync_commands_if_changed
from messaging.emoji_upload import sync_card_emojis
from messaging.http_trace import HttpTracer
from sessions.tasks import BackgroundTasks
from storage.factory import create_database
from storage.guild_store import OutageScope
from ui.art.faces import Face
from ui.presenter import AnyPresenter

# discord.py executes each of these modules anew for every bot, and drops it and its submodules from
# `sys.modules` on close. So a package's `setup` is in a leaf module, and its classes keep their identity.
EXTENSIONS = (
    "cogs.tables.extension",
    "cogs.daily.extension",
    "cogs.events.extension",
    "cogs.results.extension",
    "cogs.moderation",
    "cogs.settings.extension",
    "cogs.lesson.extension",
    "cogs.help",
)

_DRAIN_TIMEOUT_SECONDS = 2
_DISCONNECT_TIMEOUT_SECONDS = 1
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)


def get_presenters() -> dict[str, AnyPresenter]:
    return {presenter.game.name: presenter for presenter in GAMES.values()}


def list_card_faces() -> list[Face]:
    return list(dict.fromkeys(face for presenter in GAMES.values() for face in presenter.faces))


def build_invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class Cardtable(ServicesBot):
    def __init__(
        self, settings: Settings, random: Random | None = None, double_tap_seconds: float = DOUBLE_TAP_SECONDS
    ) -> None:
        """Tests pass `random` for reproducible deals, and `double_tap_seconds=0` to disable the double-tap check."""
        self.database = create_database(settings.database, settings.shards)
        self._tracer = HttpTracer(self.database.is_lock_confirmed)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=AccessCheckedTree,
            shard_count=settings.shards.total or 1,
            shard_ids=None if settings.shards.total is None else list(settings.shards.ids),  # type: ignore[arg-type]
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            http_trace=self._tracer.trace_config,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._settings = settings
        self._double_tap_seconds = double_tap_seconds
        self._random = random or secrets.SystemRandom()
        self.tasks = BackgroundTasks()
        self._is_storage_open = False
        self.is_set_up = False
        self._has_started_recovery = False
        self._connected_shard_ids: set[int] = set()

    @property
    def is_online(self) -> bool:
        return len(self._connected_shard_ids) == len(self._own_shard_ids)

    @property
    def _own_shard_ids(self) -> Sequence[int]:
        return self.shard_ids or range(self.shard_count or 1)

    @property
    def is_user_installable(self) -> bool:
        return self.application is not None and self.application.user_integration_config is not None

    def use_recommended_shards(self) -> None:
        """Call this before `connect`. Otherwise there is one shard, as a simulated Discord needs."""
        if self._settings.shards.total is None:
            self.shard_count = None  # type: ignore[assignment]

    async def open_storage(self) -> None:
        """Open the database. Blocks while another process holds the locks of this one's shards."""
        if not self._is_storage_open:
            self._is_storage_open = True
            await self.database.start(allow_standby=True)

    async def setup_hook(self) -> None:
        await self.open_storage()
        self.services = services = await build_services(
            self,
            settings=self._settings,
            database=self.database,
            tasks=self.tasks,
            tracer=self._tracer,
            presenters=get_presenters(),
            random=self._random,
            double_tap_seconds=self._double_tap_seconds,
        )
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        assert isinstance(self.tree, AccessCheckedTree)
        self.router = self.tree.router = InteractionRouter(
            services.middleware, services.finder, services.private_tables, services.limits, self.cogs.values()
        )
        await self.add_cog(self.router)
        self.is_set_up = True
        # Discord rejects commands for an install type that the application has not enabled.
        is_user_app = self.is_user_installable
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=is_user_app)
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=is_user_app
        )
        await self.tree.set_translator(DescriptionTranslator())
        if has_first_shard := 0 in self._own_shard_ids:
            await sync_commands_if_changed(self, self.database)
        faces, emojis = list_card_faces(), services.renderers.emojis
        self.tasks.spawn(sync_card_emojis(self, services.rate_limiter, faces, emojis, can_upload=has_first_shard))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._settings.shards.is_complete:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await identify_limits.wait_for_identify_slot(self.database)
        if not initial:
            # The gateway can be available while the session limit endpoint is not.
            with suppress(discord.GatewayNotFound):
                await identify_limits.wait_to_reconnect(self)

    async def on_shard_connect(self, shard_id: int) -> None:
        """Start recovery once. A table's timers resume only when its own shard is connected."""
        if self.is_set_up and not self._has_started_recovery:
            self._has_started_recovery = True
            self.services.outages.split_by_shard(self._own_shard_ids, self.shard_count)
            self.database.listener = self.services.signals
            self.services.signals.recovery_started.emit(None)
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._connected_shard_ids.add(shard_id)
        if self.is_set_up:
            self.services.scheduler.end_outage(OutageScope(None, shard_id, self.shard_count))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected_shard_ids.discard(shard_id)
        if self.is_set_up:
            self.services.scheduler.begin_outage(OutageScope(None, shard_id, self.shard_count))

    async def on_message(self, message: discord.Message, /) -> None:
        """Skip discord.py's prefix command processing, since the bot has no such commands."""

    async def drain_interactions(self) -> None:
        """Disconnect the shards, and wait for the running interaction handlers."""
        if not self.is_set_up:
            return
        disconnects = [asyncio.create_task(shard.disconnect()) for shard in self.shards.values()]
        await asyncio.sleep(0)
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_TIMEOUT_SECONDS):
                await asyncio.gather(*disconnects, *self.services.middleware.handler_tasks, return_exceptions=True)
                await self.services.publisher.pause_tables_without_bot()

    async def __aexit__(self, *_: object) -> None:
        """Override discord.py's, which waits indefinitely for a disconnect that timed out in `close`."""
        await self.close()

    async def close(self) -> None:
        if self.is_set_up:
            self.services.scheduler.close()
        await self.tasks.close()
        if self._has_started_recovery and self._is_storage_open:
            await self.services.outages.save_heartbeat()
        try:
            await asyncio.wait_for(asyncio.shield(super().close()), _DISCONNECT_TIMEOUT_SECONDS)
        except TimeoutError:
            await undocumented.close_http_session(self)
        finally:
            was_storage_open, self._is_storage_open = self._is_storage_open, False
            if was_storage_open:
                await self.database.close()
