from cogs.daily.commands import DailyCog
from cogs.daily.tables import DailyTables
from cogs.services import ServicesBot


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    middleware, database, renderers = services.middleware, services.database, services.renderers
    tables = DailyTables(
        middleware=middleware,
        database=database,
        games=services.tables.games,
        hand_renderer=services.hand_renderer,
        private_messages=services.private_messages,
        tasks=services.tasks,
    )
    services.private_tables.providers.append(tables)
    services.signals.user_erased.subscribe(tables.on_user_erased)
    await bot.add_cog(
        DailyCog(
            middleware=middleware, database=database, tables=tables, renderers=renderers, transport=services.transport
        )
    )
