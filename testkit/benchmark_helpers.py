"""Helpers for large-scale benchmarks: bulk channel creation, memory usage and error checks."""

from pathlib import Path

from storage.database import Database
from storage.settings import GuildSettings, GuildSettingsStore
from testkit.loopback import BotProcess, Channel, Loopback

TURN_SECONDS = 3600
"""A turn timeout long enough that no turn expires while the other tables are set up."""

_TABLES_PER_GUILD = 20


async def add_channels(discord: Loopback, database: Database, count: int) -> list[Channel]:
    """Add `count` channels across new guilds, whose default turn timeout is `TURN_SECONDS`."""
    settings = GuildSettingsStore(database)
    channels = []
    for start in range(0, count, _TABLES_PER_GUILD):
        guild = await discord.add_guild()
        await settings.update_settings(guild.id, lambda _: GuildSettings(turn_seconds=TURN_SECONDS))
        channels += [await discord.add_channel(guild) for _ in range(min(_TABLES_PER_GUILD, count - start))]
    return channels


def read_resident_kb(bot: BotProcess) -> int:
    """Return the bot's resident memory. This works only on Linux."""
    status = Path(f"/proc/{bot.process.pid}/status").read_text(encoding="ascii")
    return int(status.partition("VmRSS:")[2].split()[0])


def check_run_is_clean(discord: Loopback, bot: BotProcess) -> bool:
    """Return whether the run had no violation and no traceback, and print any that it had."""
    for violation in discord.violations[:10]:
        print(f"{violation.kind}: {violation.detail}")
    if "Traceback" in bot.output:
        print(bot.output[-4000:])
    return not discord.violations and "Traceback" not in bot.output
