"""Checks the token, application settings and guild permissions, without a gateway session."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator

import discord

from bot import identify_limits
from bot.cli.doctor import Finding
from bot.cli.doctor.channel import check_channel
from bot.client import PERMISSIONS, build_invite_url
from bot.discord_errors import DISCORD_ERRORS, GUILD_INSTALL_CAUSE, GUILD_INSTALL_FIX, PORTAL_URL, explain_error
from bot.undocumented import GuildInfo, SessionLimit, fetch_guilds, fetch_session_limit
from messaging.commands import build_user_install_url, is_guild_install_disabled
from messaging.http_trace import HttpTracer

_TIMEOUT_SECONDS = 30
_MAX_GUILDS_PER_SHARD = 2500
_ESSENTIAL_PERMISSIONS = ("read_messages", "send_messages")
_PERMISSION_LABELS = {"read_messages": "View Channels", "send_messages_in_threads": "Send Messages in Threads"}


async def check_application(token: str, shard_count: int | None, channel_id: int | None) -> AsyncIterator[Finding]:
    if not token:
        fix = f"Press Reset Token on the application's Bot page at {PORTAL_URL}, and put the token in .env."
        yield Finding("broken", "DISCORD_TOKEN is not set.", fix)
        return
    tracer = HttpTracer()
    async with discord.Client(intents=discord.Intents(guilds=True), http_trace=tracer.trace_config) as client:
        try:
            await asyncio.wait_for(client.login(token), _TIMEOUT_SECONDS)
            yield Finding("ok", f"Discord accepts the token, which is {client.user}'s.")
            assert client.application is not None
            for finding in _check_portal_settings(client.application):
                yield finding
            session_limit = await asyncio.wait_for(fetch_session_limit(client), _TIMEOUT_SECONDS)
            yield _check_sessions(session_limit, shard_count or session_limit.shard_count)
            guilds = await _fetch_guilds(client)
        except DISCORD_ERRORS as error:
            yield Finding("broken", "The token and the servers could not be checked.", explain_error(error))
            return
        if shard_count is not None:
            yield _check_shard_count(shard_count, session_limit.shard_count, guilds)
        invite_url = build_invite_url(client.application.id)
        if not guilds:
            yield Finding("warning", "The bot is in no server.", f"Add it with {invite_url}")
        for guild in guilds:
            yield _check_permissions(guild, invite_url)
        if channel_id is not None:
            async for finding in check_channel(client, tracer, channel_id):
                yield finding


def _check_portal_settings(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        summary = "Discord sends commands and taps to a web address, so the bot never sees them."
        yield Finding("broken", summary, f"Empty Interactions Endpoint URL, under General Information at {PORTAL_URL}")
    if application.bot_require_code_grant:
        fix = f"Turn off Requires OAuth2 Code Grant, on the Bot page at {PORTAL_URL}"
        yield Finding("warning", "The invite link cannot add the bot to a server.", fix)
    if is_guild_install_disabled(application):
        yield Finding("broken", GUILD_INSTALL_CAUSE, GUILD_INSTALL_FIX)
    if application.user_integration_config is None:
        fix = f"Tick User Install, on the Installation page at {PORTAL_URL}, and restart the bot."
        yield Finding("warning", "The app cannot play in friends' DMs, or in servers that have not added it.", fix)
    else:
        yield Finding("ok", f"People can install the app for themselves with {build_user_install_url(application.id)}")


def _check_shard_count(shard_count: int, recommended_count: int, guilds: list[GuildInfo]) -> Finding:
    summary = f"SHARD_COUNT is {shard_count}, and Discord recommends {recommended_count}."
    fix = f"Stop every process, set SHARD_COUNT={recommended_count} in each, and update any SHARD_IDS."
    guild_counts = Counter((guild.id >> 22) % shard_count for guild in guilds)
    if max(guild_counts.values(), default=0) > _MAX_GUILDS_PER_SHARD:
        cause = f"It refuses a shard with over {_MAX_GUILDS_PER_SHARD:,} servers."
        return Finding("broken", f"{summary} {cause}", fix)
    return Finding("warning", summary, fix) if shard_count < recommended_count else Finding("ok", summary)


def _check_sessions(session_limit: SessionLimit, shard_count: int) -> Finding:
    _, remaining, total, _ = session_limit
    summary = f"{remaining} of today's {total} gateway sessions are left. A start takes {shard_count}."
    if remaining >= identify_limits.LOW_SESSION_COUNT:
        return Finding("ok", summary)
    return Finding("warning", summary, "Find in the log why the bot keeps restarting. Until the reset, starts wait.")


async def _fetch_guilds(client: discord.Client) -> list[GuildInfo]:
    async with asyncio.timeout(_TIMEOUT_SECONDS):
        return [guild async for guild in fetch_guilds(client)]


def _check_permissions(guild: GuildInfo, invite_url: str) -> Finding:
    granted = guild.permissions
    missing = [name for name, is_required in PERMISSIONS if is_required and not getattr(granted, name)]
    # `!r` escapes control characters, because the guild name is untrusted and is printed to a terminal.
    prefix = f"In {guild.name!r} ({guild.id}) the bot"
    if granted.administrator or not missing:
        return Finding("ok", f"{prefix} has every permission that it needs.")
    names = ", ".join(_PERMISSION_LABELS.get(name, name.replace("_", " ").title()) for name in missing)
    return Finding(
        "broken" if set(missing) & set(_ESSENTIAL_PERMISSIONS) else "warning",
        f"{prefix} lacks {names}, except in any channel that grants them itself.",
        f"Turn them on for its role in Server Settings > Roles, or open {invite_url}&guild_id={guild.id}",
    )
