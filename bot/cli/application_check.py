"""Refuses the token of an application that the database does not belong to.

That application is in other guilds, so it would close this database's games as if it had been removed.
"""

import discord

from bot import CommandError, undocumented
from messaging.http_trace import HttpTracer
from storage import installation
from storage.admin.application_record import ApplicationRecord
from storage.database import Database


class ApplicationMismatchError(CommandError):
    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause
        self.fix = fix


async def check_token(token: str, record: ApplicationRecord, new_application_id: int | None = None) -> int:
    """Return the id of `token`'s application, which must be the recorded one or `new_application_id`."""
    trace = HttpTracer().trace_config  # Counts these requests in the metrics.
    async with discord.Client(intents=discord.Intents(guilds=True), http_trace=trace) as client:
        await client.login(token)
        application_id = client.application_id
        assert application_id is not None
        if new_application_id not in (None, application_id):
            raise CommandError(
                f"--change-application is {new_application_id}, but DISCORD_TOKEN belongs to application "
                f"{application_id}. The database is unchanged."
            )
        if record.application_ids in ([], [application_id]):
            return application_id
        guild_ids = {guild.id async for guild in undocumented.fetch_guilds(client)}
    consequence = _describe_closing_tables(record, guild_ids)
    if new_application_id is None:
        raise ApplicationMismatchError(
            _describe_mismatch(record.application_ids, application_id),
            "Correct DISCORD_TOKEN, or give a test bot its own DATABASE_PATH or DATABASE_URL. "
            "To move the database to the token's application, run "
            f"`cardtable run --change-application {application_id}`. {consequence}",
        )
    print(f"Moving the database to application {application_id}. {consequence}", flush=True)
    return application_id


async def record_application(database: Database, application_id: int, previous_ids: list[int]) -> None:
    """Record `application_id`, unless another process replaced `previous_ids` while this was a standby."""
    current_ids = await installation.get_application_ids(database)
    if current_ids == [application_id]:
        return
    if current_ids not in ([], previous_ids):
        raise CommandError(_describe_mismatch(current_ids, application_id))
    await installation.set_application_id(database, application_id)


def _describe_mismatch(recorded_ids: list[int], application_id: int) -> str:
    relation = "belongs to application" if len(recorded_ids) == 1 else "has been used by applications"
    return (
        f"The database {relation} {' and '.join(map(str, recorded_ids))}, "
        f"and DISCORD_TOKEN belongs to application {application_id}."
    )


def _describe_closing_tables(record: ApplicationRecord, guild_ids: set[int]) -> str:
    lines = [
        f"  {table.game}: https://discord.com/channels/{table.guild_id}/{table.channel_id}"
        for table in record.tables
        if table.guild_id not in guild_ids
    ]
    if not lines:
        return "The move closes no game."
    return "\n".join(["The move closes these games, whose servers have not added this application:", *lines])
