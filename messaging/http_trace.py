"""aiohttp trace hooks that inspect each request, and each response before discord.py handles it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from types import SimpleNamespace

import aiohttp
import discord

from messaging import metrics
from messaging.errors import TOO_OLD_TO_EDIT_CODE

_log = logging.getLogger(__name__)

_MAX_RATE_LIMIT_WAIT_SECONDS = 2
_raises_on_rate_limit = ContextVar("raises_on_rate_limit", default=False)
_has_timeout = ContextVar("has_timeout", default=False)
_needs_lock = ContextVar("needs_lock", default=False)


class LockUnconfirmedError(aiohttp.ClientError):
    """The request was not sent, because another process may now own this process's shards."""


@asynccontextmanager
async def limit_request(timeout_seconds: float, *, needs_lock: bool) -> AsyncIterator[None]:
    """Time out after `timeout_seconds`, and raise on a global rate limit instead of sleeping.

    `RateLimiter` waits for that limit instead: cancelling a request during discord.py's own sleep would block
    all others permanently. With `needs_lock`, a request other than a GET raises `LockUnconfirmedError` unless
    the shard lock is confirmed.
    """
    timeout_reset_token, lock_reset_token = _has_timeout.set(True), _needs_lock.set(needs_lock)
    try:
        async with asyncio.timeout(timeout_seconds):
            yield
    finally:
        _has_timeout.reset(timeout_reset_token)
        _needs_lock.reset(lock_reset_token)


@contextmanager
def raise_on_rate_limit() -> Iterator[None]:
    """Fail with `ErrorKind.RATE_LIMITED` on a long rate limit, instead of sleeping."""
    reset_token = _raises_on_rate_limit.set(True)
    try:
        yield
    finally:
        _raises_on_rate_limit.reset(reset_token)


class HttpTracer:
    """Raises from trace hooks to abort requests that discord.py would otherwise sleep on and retry."""

    def __init__(self, is_lock_confirmed: Callable[[], bool] = lambda: True) -> None:
        self._is_lock_confirmed = is_lock_confirmed
        self.has_seen_rate_limit = False
        """True once a response has had rate limit headers. The demo's simulator sends none."""
        self.rate_limited_until = 0.0
        """The event loop time at which the global rate limit ends."""
        self.trace_config = aiohttp.TraceConfig()
        self.trace_config.on_request_start.append(self._on_request_start)
        self.trace_config.on_request_end.append(self._on_request_end)
        self.trace_config.on_request_exception.append(_on_request_exception)

    async def _on_request_start(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, params: aiohttp.TraceRequestStartParams
    ) -> None:
        """Check the shard lock. This runs after all queueing, and again on each retry by discord.py."""
        if _needs_lock.get() and params.method != "GET" and not self._is_lock_confirmed():
            raise LockUnconfirmedError

    async def _on_request_end(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        response, uses_bot_token = params.response, "Authorization" in params.headers
        _count_request(params.headers, failure_label=str(response.status) if response.status >= 400 else None)
        if uses_bot_token and "X-RateLimit-Bucket" in response.headers:
            self.has_seen_rate_limit = True
        if response.status >= 500 and not {"webhooks", "interactions"}.isdisjoint(params.url.parts):
            # Interaction requests have no nonce, so a retry could respond or post twice.
            raise await _build_http_error(response)
        if response.status == 429 and response.content_type == "application/json":
            await self._handle_rate_limit(response, uses_bot_token=uses_bot_token)

    async def _handle_rate_limit(self, response: aiohttp.ClientResponse, *, uses_bot_token: bool) -> None:
        body = await response.json()
        retry_after = body.get("retry_after", 0)
        if body.get("code") == TOO_OLD_TO_EDIT_CODE:
            # Retrying never clears this error, and would block the table's updates.
            raise await _build_http_error(response)
        if body.get("global") and uses_bot_token and _has_timeout.get():
            _log.warning("Global rate limit: bot-token requests are blocked for %g s", retry_after)
            self.rate_limited_until = max(self.rate_limited_until, asyncio.get_running_loop().time() + retry_after)
            raise await _build_http_error(response)
        if retry_after > _MAX_RATE_LIMIT_WAIT_SECONDS and _raises_on_rate_limit.get():
            raise discord.RateLimited(retry_after)


async def _on_request_exception(
    _: aiohttp.ClientSession, __: SimpleNamespace, params: aiohttp.TraceRequestExceptionParams
) -> None:
    # Errors raised by `HttpTracer` also reach this hook, and are already counted.
    if not isinstance(params.exception, discord.DiscordException):
        _count_request(params.headers, failure_label="no answer")


def _count_request(request_headers: Mapping[str, str], failure_label: str | None) -> None:
    if "Upgrade" in request_headers:
        return  # The gateway handshake uses the same session, and is not an API call.
    token_type = "bot" if "Authorization" in request_headers else "interaction"
    metrics.API_CALLS.labels(token_type).inc()
    if failure_label is not None:
        metrics.API_CALL_FAILURES.labels(token_type, failure_label).inc()


async def _build_http_error(response: aiohttp.ClientResponse) -> discord.HTTPException:
    is_json = response.content_type == "application/json"
    return discord.HTTPException(response, await (response.json() if is_json else response.text()))
