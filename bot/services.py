"""Builds the services that features share."""

from collections.abc import Mapping
from functools import partial
from random import Random

import discord

from bot import get_version
from bot.settings import Settings
from cogs.middleware import InteractionMiddleware
from cogs.services import Services
from cogs.signals import Signals
from cogs.table_context import PrivateTableRegistry, TableFinder
from cogs.threads import ThreadManager
from messaging.http_trace import HttpTracer
from messaging.mentions import MentionLimiter
from messaging.private_messages import PrivateMessageRegistry
from messaging.rate_limiter import RateLimiter
from messaging.table.hand_renderer import HandRenderer
from messaging.table.messages import TableMessages
from messaging.table.publisher import TablePublisher
from messaging.transport import Transport, get_time
from sessions.committer import TableCommitter
from sessions.limits import UsageLimits
from sessions.outages import OutageTracker
from sessions.repository import TableRepository
from sessions.scheduler import Scheduler
from sessions.signals import ListenerOrder
from sessions.tasks import BackgroundTasks
from sessions.transitions.scheduled_actions import DelayConfig
from storage.bans import BanStore
from storage.connection import Topic
from storage.database import Database
from storage.guild_store import OutageScope
from storage.settings import GuildSettingsStore, PreferenceStore
from ui.emojis import EmojiRegistry
from ui.presenter import AnyPresenter
from ui.table.renderer import RendererFactory

_QUEUE_WARNING = "Tables wait over five seconds for Discord's request limit. TABLE_THROUGH_TOKEN=true serves more."


async def build_services(
    client: discord.Client,
    *,
    settings: Settings,
    database: Database,
    tasks: BackgroundTasks,
    tracer: HttpTracer,
    presenters: Mapping[str, AnyPresenter],
    random: Random,
    double_tap_seconds: float,
) -> Services:
    """Build the services and load their caches from `database`, which must be open."""
    shards, through_token = settings.shards, settings.table_through_token
    preferences, guild_settings, bans = PreferenceStore(database), GuildSettingsStore(database), BanStore(database)
    for cache in (preferences, guild_settings, bans):
        await cache.load()
    outages = await OutageTracker.load(database, get_time, shards.ids[0])
    delays, games = DelayConfig(settings.computer_delay_seconds), [presenter.game for presenter in presenters.values()]
    committer = TableCommitter(database, delays, outages, shards, get_time)
    tables = TableRepository(database, games, committer, outages, shards, lambda: random.randbytes(32))
    scheduler = Scheduler(database, tables, committer, outages, delays, get_time, tasks, Random(random.random()))
    renderers = RendererFactory(presenters, EmojiRegistry())
    transport = Transport(client, renderers.emojis)
    rate_limiter = RateLimiter(tracer, None if through_token else _QUEUE_WARNING, shards.fraction)
    private_messages, mentions = PrivateMessageRegistry(transport), MentionLimiter(preferences)
    hand_renderer = HandRenderer(renderers, preferences, bans, database, scheduler, transport)
    create_messages = partial(
        TableMessages,
        database=database,
        scheduler=scheduler,
        preferences=preferences,
        mentions=mentions,
        renderers=renderers,
        hand_renderer=hand_renderer,
        private_messages=private_messages,
        transport=transport,
        rate_limiter=rate_limiter,
        tasks=tasks,
        through_token=through_token,
    )
    publisher = TablePublisher(
        committer=committer,
        hand_renderer=hand_renderer,
        private_messages=private_messages,
        create_messages=create_messages,
    )
    middleware = InteractionMiddleware(
        database, transport, private_messages, preferences, guild_settings, bans, tasks, tables.games
    )
    services = Services(
        database=database,
        tasks=tasks,
        signals=Signals(tasks),
        preferences=preferences,
        guild_settings=guild_settings,
        bans=bans,
        outages=outages,
        committer=committer,
        tables=tables,
        limits=UsageLimits(tables),
        scheduler=scheduler,
        renderers=renderers,
        transport=transport,
        rate_limiter=rate_limiter,
        private_messages=private_messages,
        hand_renderer=hand_renderer,
        mentions=mentions,
        publisher=publisher,
        middleware=middleware,
        finder=TableFinder(middleware, database, tables, committer, publisher),
        private_tables=PrivateTableRegistry(),
        threads=ThreadManager(client, database, committer, transport, rate_limiter, tasks),
        random=random,
        double_tap_seconds=double_tap_seconds,
        version=get_version(),
        support_url=settings.support_url,
    )
    _subscribe_services(services)
    return services


def _subscribe_services(services: Services) -> None:
    signals, tables, scheduler = services.signals, services.tables, services.scheduler

    async def reload_preference(user_id: str) -> None:
        await services.preferences.load(int(user_id))
        services.private_messages.refresh_messages(int(user_id))

    async def recover_tables() -> None:
        """Reload the outdated tables first, so that none is published from stale memory."""
        await tables.reload_stale_tables()
        await scheduler.recover_tables(services.publisher.restore_messages)

    signals.user_erased.subscribe(services.private_messages.refresh_messages)
    signals.database_disconnected.subscribe(lambda _: scheduler.begin_outage(OutageScope()))
    signals.database_reconnected.subscribe(lambda _: scheduler.end_outage(OutageScope()))
    signals.subscribe_to_topic(Topic.PREFERENCE, reload_preference)
    signals.subscribe_to_topic(Topic.GUILD_SETTINGS, lambda guild_id: services.guild_settings.load(int(guild_id)))
    signals.subscribe_to_topic(Topic.BANS, lambda _: services.bans.load())
    signals.subscribe_to_topic(Topic.TABLE_CHANGED, tables.reload_table)
    table_taken = signals.notifications[Topic.TABLE_TAKEN]
    table_taken.subscribe(tables.release_table, ListenerOrder.REPOSITORY)
    table_taken.subscribe(scheduler.release_table, ListenerOrder.SCHEDULER)
    table_taken.subscribe(services.publisher.release_table, ListenerOrder.PUBLISHER)
    for cache in (services.preferences, services.guild_settings, services.bans):
        signals.subscribe_to_recovery(cache.load)
    signals.subscribe_to_recovery(recover_tables)
    signals.subscribe_to_recovery(partial(services.threads.recover_threads, tables.shards))
