"""Explains to the host why Discord refused the bot, or could not be reached."""

import aiohttp
import discord

from messaging.commands import GuildInstallDisabledError

PORTAL_URL = "https://discord.com/developers/applications"
GUILD_INSTALL_CAUSE = "The application has Guild Install turned off, so no server can add the bot."
GUILD_INSTALL_FIX = f"Tick Guild Install, on the Installation page at {PORTAL_URL}, and restart the bot."
DISCORD_ERRORS = (
    GuildInstallDisabledError,
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.PrivilegedIntentsRequired,
    discord.HTTPException,
    discord.GatewayNotFound,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)

_TOKEN_REJECTED_MESSAGE = (
    f"Discord rejected DISCORD_TOKEN. Press Reset Token on the application's Bot page at {PORTAL_URL}, "
    "and use the new token. A DISCORD_TOKEN in the environment beats the one in .env."
)
_AUTHENTICATION_FAILED, _DISALLOWED_INTENTS = 4004, 4014
_RESHARD_FIX = (
    "The bot needs a different number of shards. If SHARD_COUNT is set, change it in every process to the "
    "number that `cardtable doctor` gives. If it is not, start the bot again, and it asks Discord how many."
)
_CERTIFICATE_FIX = (
    "Check this machine's clock, and install its root certificates: the ca-certificates package on Linux, "
    "or Install Certificates.command in Python's folder on macOS. If a proxy or an antivirus inspects TLS, "
    "set SSL_CERT_FILE to its root certificate, in the environment and not in .env."
)
_INTENTS_FIX = "Discord refused the bot's intents, though none is privileged. Upgrade Cardtable."
_FIX_BY_CLOSE_CODE = {
    4010: _RESHARD_FIX,
    4011: _RESHARD_FIX,
    4012: "Discord has retired this version of its gateway. Upgrade Cardtable.",
    4013: _INTENTS_FIX,
    _DISALLOWED_INTENTS: _INTENTS_FIX,
}


def explain_error(error: BaseException) -> str:
    match error:
        case discord.GatewayNotFound() if error.__cause__:
            return explain_error(error.__cause__)
        case discord.LoginFailure() | discord.HTTPException(status=401):
            return _TOKEN_REJECTED_MESSAGE
        case discord.PrivilegedIntentsRequired():
            return _describe_close_code(_DISALLOWED_INTENTS)
        case discord.ConnectionClosed():
            return _TOKEN_REJECTED_MESSAGE if error.code == _AUTHENTICATION_FAILED else _describe_close_code(error.code)
        case GuildInstallDisabledError():
            return f"Discord refused the bot's commands. {GUILD_INSTALL_CAUSE} {GUILD_INSTALL_FIX}"
        case aiohttp.ClientConnectorCertificateError():
            reason = error.certificate_error
            return f"Python does not trust the TLS certificate of {error.host}: {reason}. {_CERTIFICATE_FIX}"
        case discord.HTTPException():
            # An error with no code comes from a proxy, and its text is a web page.
            detail = error.text if error.code else "try again in a few minutes."
            return f"Discord answered {error.status} {error.response.reason}: {detail}"
    cause = str(error).rstrip(".") or "no answer in time"
    return f"Cannot reach Discord: {cause}. Check this machine's connection and firewall, then try again."


def _describe_close_code(code: int) -> str:
    advice = _FIX_BY_CLOSE_CODE.get(code, "Start the bot again.")
    return f"Discord closed the connection for good, with code {code}. {advice}"
