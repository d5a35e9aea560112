from cogs.services import ServicesBot
from cogs.settings.commands import SettingsCog
from cogs.settings.forget_me import ForgetMeCog
from storage.connection import Topic


async def setup(bot: ServicesBot) -> None:
    services = bot.services
    settings_cog = SettingsCog(
        middleware=services.middleware,
        preferences=services.preferences,
        guild_settings=services.guild_settings,
        private_messages=services.private_messages,
        presenters=services.renderers.presenters,
    )
    forget_me = ForgetMeCog(
        middleware=services.middleware,
        database=services.database,
        preferences=services.preferences,
        tables=services.tables,
        committer=services.committer,
        tasks=services.tasks,
        on_erased=services.signals.user_erased.emit,
    )
    services.signals.subscribe_to_topic(Topic.ERASED, lambda user_id: forget_me.on_remote_erasure(int(user_id)))
    services.signals.subscribe_to_recovery(forget_me.delete_expired_hashes)
    await bot.add_cog(settings_cog)
    await bot.add_cog(forget_me)
