from cogs.services import ServicesBot
from cogs.tables.game_list import GameListCog
from cogs.tables.games import GAMES
from cogs.tables.gateway_events import GatewayEvents
from cogs.tables.hand import HandCog
from cogs.tables.lobby import LobbyCog
from cogs.tables.lobby_creator import LobbyCreator
from cogs.tables.lobby_splitter import LobbySplitter
from cogs.tables.options import OptionsCog
from cogs.tables.rematches import RematchCog
from cogs.tables.resumer import GameResumer
from cogs.tables.rules import RulesCog
from cogs.tables.table_commands import TableCog


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    middleware, database, finder, tasks = services.middleware, services.database, services.finder, services.tasks
    tables, committer, publisher = services.tables, services.committer, services.publisher
    threads, limits, renderers = services.threads, services.limits, services.renderers
    lobby_creator = LobbyCreator(
        middleware=middleware,
        finder=finder,
        tables=tables,
        publisher=publisher,
        guild_settings=services.guild_settings,
        limits=limits,
        threads=threads,
    )
    splitter = LobbySplitter(
        database=database,
        tables=tables,
        committer=committer,
        publisher=publisher,
        threads=threads,
        limits=limits,
        tasks=tasks,
    )
    resumer = GameResumer(
        middleware=middleware, tables=tables, committer=committer, threads=threads, limits=limits, tasks=tasks
    )
    rules_cog = RulesCog(
        middleware=middleware, finder=finder, guild_settings=services.guild_settings, renderers=renderers
    )
    game_list = GameListCog(
        middleware=middleware,
        database=database,
        tables=tables,
        private_tables=services.private_tables,
        renderers=renderers,
    )
    for cog in (
        *(game_cog(lobby_creator, rules_cog) for game_cog in GAMES),
        rules_cog,
        game_list,
        LobbyCog(middleware=middleware, splitter=splitter),
        OptionsCog(presenters=renderers.presenters),
        RematchCog(
            middleware=middleware,
            finder=finder,
            lobby_creator=lobby_creator,
            tables=tables,
            committer=committer,
            bans=services.bans,
            tasks=tasks,
        ),
        HandCog(
            middleware=middleware,
            finder=finder,
            private_tables=services.private_tables,
            resumer=resumer,
            renderers=renderers,
            double_tap_seconds=services.double_tap_seconds,
        ),
        TableCog(middleware=middleware, finder=finder, game_list=game_list, renderers=renderers),
        GatewayEvents(
            client=bot,
            database=database,
            tables=tables,
            committer=committer,
            scheduler=services.scheduler,
            publisher=publisher,
            transport=services.transport,
            rate_limiter=services.rate_limiter,
        ),
    ):
        await bot.add_cog(cog)
