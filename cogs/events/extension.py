from functools import partial

from cogs.events.boards import EventMessages, EventPublisher
from cogs.events.commands import EventCog
from cogs.events.rounds import RoundManager
from cogs.events.standings import StandingsReader
from cogs.events.tournament_buttons import TournamentCog
from cogs.services import ServicesBot


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    middleware, database, tasks, signals = services.middleware, services.database, services.tasks, services.signals
    tables, committer, presenters = services.tables, services.committer, services.renderers.presenters
    reader = StandingsReader(database=database, bans=services.bans, games=tables.games)
    rounds = RoundManager(
        database=database,
        reader=reader,
        tables=tables,
        committer=committer,
        publisher=services.publisher,
        threads=services.threads,
        tasks=tasks,
    )
    create_messages = partial(
        EventMessages,
        database=database,
        reader=reader,
        rounds=rounds,
        presenters=presenters,
        mentions=services.mentions,
        transport=services.transport,
        rate_limiter=services.rate_limiter,
        tasks=tasks,
    )
    event_publisher = EventPublisher(
        database=database,
        committer=committer,
        rounds=rounds,
        transport=services.transport,
        create_messages=create_messages,
    )
    signals.bans_changed.subscribe(event_publisher.refresh_boards)
    signals.recount_finished.subscribe(event_publisher.refresh_boards)
    signals.user_erased.subscribe(lambda _: event_publisher.refresh_boards())
    signals.subscribe_to_recovery(lambda: event_publisher.recover_events(tables.shards))
    for cog in (
        EventCog(
            middleware=middleware,
            database=database,
            reader=reader,
            event_publisher=event_publisher,
            guild_settings=services.guild_settings,
            presenters=presenters,
        ),
        TournamentCog(
            middleware=middleware,
            database=database,
            reader=reader,
            rounds=rounds,
            tables=tables,
            committer=committer,
            threads=services.threads,
            limits=services.limits,
            presenters=presenters,
            random=services.random,
        ),
    ):
        await bot.add_cog(cog)
