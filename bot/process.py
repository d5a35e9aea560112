"""Process setup: logging with token redaction, and graceful shutdown on a signal."""

import asyncio
import logging
import os
import re
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord

from bot.undocumented import patch_gateway_reconnection

_log = logging.getLogger(__name__)

_SHUTDOWN_TIMEOUT_SECONDS = 4.5
_NETWORK_ERRORS = (OSError, aiohttp.ClientError, discord.ConnectionClosed)
_URL_TOKEN_PATTERN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.%-]+")
_REDACTED = "[hidden]"


def run_until_stopped(
    awaitable: Awaitable[None], token: str = "", loop_factory: Callable[[], asyncio.AbstractEventLoop] | None = None
) -> None:
    """Run `awaitable` until it ends or SIGTERM or SIGINT cancels it. Redact `token` from the log."""
    configure_logging(token)
    patch_gateway_reconnection()
    with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_cancel_on_signal(awaitable))


async def _cancel_on_signal(awaitable: Awaitable[None]) -> None:
    task = asyncio.current_task()
    assert task is not None

    def request_stop() -> None:
        # A second signal must not interrupt the shutdown: an open database keeps the process alive.
        if not task.cancelling():
            task.cancel()
            timer = threading.Timer(_SHUTDOWN_TIMEOUT_SECONDS, _exit_immediately)
            timer.daemon = True
            timer.start()

    # Windows has no signal handlers in asyncio. There, the runner itself cancels this task on Ctrl-C.
    with suppress(NotImplementedError):
        for signal_number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(signal_number, request_stop)
    await awaitable


def _exit_immediately() -> None:
    """End the process without waiting for its threads, one of which may be stuck in a DNS look-up."""
    _log.warning("Stopping without waiting for unfinished work. Every accepted move is saved.")
    os._exit(0)


class RedactingFormatter(logging.Formatter):
    """Redacts the bot token and interaction tokens, which a library's exception may contain."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _URL_TOKEN_PATTERN.sub(rf"\1{_REDACTED}", super().format(record))
        return text.replace(self._token, _REDACTED) if self._token else text


def configure_logging(token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_shorten_network_errors)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _shorten_network_errors(record: logging.LogRecord) -> bool:
    """Replace the traceback that discord.py logs for each reconnection with one line."""
    if record.exc_info and isinstance(error := record.exc_info[1], _NETWORK_ERRORS):
        record.msg, record.args, record.exc_info = "%s (%s)", (record.getMessage(), error), None
    return True
