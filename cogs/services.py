"""What features share. Only an extension's `setup` reads it, and passes each class its dependencies."""

from dataclasses import dataclass
from random import Random

from discord.ext import commands

from cogs.middleware import InteractionMiddleware
from cogs.signals import Signals
from cogs.table_context import PrivateTableRegistry, TableFinder
from cogs.threads import ThreadManager
from messaging.mentions import MentionLimiter
from messaging.private_messages import PrivateMessageRegistry
from messaging.rate_limiter import RateLimiter
from messaging.table.hand_renderer import HandRenderer
from messaging.table.publisher import TablePublisher
from messaging.transport import Transport
from sessions.committer import TableCommitter
from sessions.limits import UsageLimits
from sessions.outages import OutageTracker
from sessions.repository import TableRepository
from sessions.scheduler import Scheduler
from sessions.tasks import BackgroundTasks
from storage.bans import BanStore
from storage.database import Database
from storage.settings import GuildSettingsStore, PreferenceStore
from ui.table.renderer import RendererFactory


@dataclass(frozen=True, kw_only=True)
class Services:
    database: Database
    tasks: BackgroundTasks
    signals: Signals
    preferences: PreferenceStore
    guild_settings: GuildSettingsStore
    bans: BanStore
    outages: OutageTracker
    committer: TableCommitter
    tables: TableRepository
    limits: UsageLimits
    scheduler: Scheduler
    renderers: RendererFactory
    transport: Transport
    rate_limiter: RateLimiter
    private_messages: PrivateMessageRegistry
    hand_renderer: HandRenderer
    mentions: MentionLimiter
    publisher: TablePublisher
    middleware: InteractionMiddleware
    finder: TableFinder
    private_tables: PrivateTableRegistry
    threads: ThreadManager
    random: Random
    double_tap_seconds: float
    version: str
    support_url: str | None


class ServicesBot(commands.AutoShardedBot):
    """The type of the bot that an extension's `setup` receives."""

    services: Services
