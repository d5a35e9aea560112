from cogs.results.history import HistoryCog
from cogs.results.leaderboard import LeaderboardCog
from cogs.results.recounts import RecountRunner
from cogs.results.review import ReviewCog
from cogs.results.stats import StatsCog
from cogs.services import ServicesBot
from storage.connection import Topic


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    middleware, database, signals = services.middleware, services.database, services.signals
    tables, renderers = services.tables, services.renderers
    recounts = RecountRunner(database=database, shards=tables.shards, on_recounted=signals.recount_finished.emit)
    signals.subscribe_to_topic(Topic.RECOUNT, lambda _: recounts.run_pending())
    signals.subscribe_to_recovery(recounts.run_pending)
    for cog in (
        LeaderboardCog(middleware=middleware, database=database, game_names=tables.games),
        StatsCog(
            middleware=middleware, database=database, presenters=renderers.presenters, transport=services.transport
        ),
        HistoryCog(middleware=middleware, database=database, tables=tables, renderers=renderers, recounts=recounts),
        ReviewCog(renderers=renderers),
    ):
        await bot.add_cog(cog)
