"""Serves the simulated Discord over HTTP. It records each call, and applies any fault that matches it."""

import asyncio
import ssl
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Self, TypeVar

import msgspec
from aiohttp import web

from testkit.loopback import bot_routes, token_routes
from testkit.loopback.faults import Fault, FaultInjector
from testkit.loopback.model import BOT_TOKEN, LOADING, ApiCall, DiscordError, Violation, ViolationKind
from testkit.loopback.rate_limits import RateLimits
from testkit.loopback.state import DiscordState
from testkit.loopback.users import SimulatedUser

_Route = Callable[[DiscordState, web.Request], Awaitable[object]]
_Result = TypeVar("_Result")
_ROUTES = [*token_routes.ROUTES, *bot_routes.ROUTES]


class Loopback(DiscordState):
    def __init__(self, seed: int = 0, *, rate_limits: bool = False, tls_context: ssl.SSLContext | None = None) -> None:
        super().__init__()
        self._tls_context = tls_context
        self.url = ""
        self.calls: list[ApiCall] = []
        self.faults = FaultInjector([route.__name__ for _, _, route in _ROUTES], seed)
        self.rate_limits = RateLimits() if rate_limits else None
        app = web.Application(client_max_size=10 * 1024 * 1024)
        app.router.add_get("/", self.gateway.connect)
        for method, path, route in _ROUTES:
            app.router.add_route(method, "/api/v10" + path, partial(self._handle_request, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls_context).start()
        port = self._runner.addresses[0][1]
        http_scheme, websocket_scheme = ("https", "wss") if self._tls_context else ("http", "ws")
        self.url = f"{http_scheme}://127.0.0.1:{port}"
        self.gateway.url = f"{websocket_scheme}://127.0.0.1:{port}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.drop_connections()
        await self._runner.cleanup()

    def add_user(self, name: str, *, has_installed: bool = False) -> SimulatedUser:
        return SimulatedUser(self, name, has_installed=has_installed)

    def advance_token_age(self, seconds: float) -> None:
        """Add `seconds` to the age of every issued token, without changing the bot's clock."""
        for interaction in self.interactions.values():
            interaction.sent_at -= seconds

    def limit_threads(self, seconds: float = 240, times: int | None = None) -> None:
        """Make both thread creation routes return 429, for `times` calls or until the faults are cleared."""
        for route in (bot_routes.open_thread, bot_routes.open_thread_from_message):
            self.faults.add(Fault(route.__name__, status=429, retry_after=seconds, times=times))

    def pop_violations(self, kind: ViolationKind) -> list[Violation]:
        """Remove and return the violations of `kind`, for a test that causes them, such as by `kill -9`."""
        removed = [violation for violation in self.violations if violation.kind == kind]
        self.violations = [violation for violation in self.violations if violation.kind != kind]
        return removed

    def assert_no_violations(self) -> None:
        messages = [message for channel in self.channels.values() for message in channel.messages.values()]
        still_deferred = [
            Violation("unanswered", "a deferred reply") for candidate in messages if candidate.flags & LOADING
        ]
        violations = self.violations + still_deferred
        assert not violations, "\n".join(f"{violation.kind}: {violation.detail}" for violation in violations)

    async def _handle_request(self, route: _Route, request: web.Request) -> web.Response:
        fault = self.faults.take_matching(route.__name__, *self._resolve_target(request))
        started = time.monotonic()
        response = await (
            self._apply_fault(fault, route, request) if fault else self._respond_with_limits(route, request)
        )
        status = None if fault and fault.drop else response.status
        by_token = "token" in request.match_info
        self.calls.append(ApiCall(route.__name__, "token" if by_token else "bot token", status, started))
        return response

    def _resolve_target(self, request: web.Request) -> tuple[int | None, bool]:
        """Return the id of the channel that `request` targets, and whether it targets an ephemeral message."""
        path = request.match_info
        interaction = self.interactions.get(path.get("token", ""))
        if interaction is None:
            return int(path.get("channel", 0)) or None, False
        message_ref = path.get("message", "0")
        message_id = interaction.original_id if message_ref == "@original" else int(message_ref)
        message = interaction.channel.messages.get(message_id or 0)
        return interaction.channel.id, message is not None and message.recipient_id is not None

    async def _respond_with_limits(self, route: _Route, request: web.Request) -> web.Response:
        if "token" not in request.match_info and request.headers.get("Authorization") != f"Bot {BOT_TOKEN}":
            return _build_json_response(401, {"code": 0, "message": "401: Unauthorized"})
        if self.rate_limits is None:
            return await self._run_route(route, request)
        headers, refusal = self.rate_limits.check_request(
            route.__name__, request.match_info, self._resolve_target(request)[0]
        )
        response = _build_json_response(429, refusal) if refusal else await self._run_route(route, request)
        response.headers.update(headers)
        return response

    async def _run_route(self, route: _Route, request: web.Request) -> web.Response:
        try:
            result = await route(self, request)
        except DiscordError as error:
            return _build_json_response(error.status, {"code": error.code, "message": error.message})
        except ConnectionError:
            # The bot disconnected before sending the whole request.
            return web.Response(status=400)
        return web.Response(status=204) if result is None else _build_json_response(200, result)

    async def _apply_fault(self, fault: Fault, route: _Route, request: web.Request) -> web.Response:
        response = await self._respond_with_limits(route, request) if fault.after_effect else None
        await asyncio.sleep(fault.delay)
        if fault.drop:
            if request.transport:
                request.transport.close()
            return web.Response()
        if fault.status:
            return _build_fault_response(fault.status, fault)
        return await self._respond_with_limits(route, request) if response is None else response


async def wait_until(condition: Callable[[], _Result | None], timeout_seconds: float = 15) -> _Result:
    """Poll `condition` until it returns a truthy value, and return it. Raise after `timeout_seconds`."""
    async with asyncio.timeout(timeout_seconds):
        while not (result := condition()):  # noqa: ASYNC110 (the condition can be about anything)
            await asyncio.sleep(0.01)
        return result


def _build_json_response(status: int, body: object) -> web.Response:
    # discord.py parses a body only if the content type is exactly this, with no charset.
    return web.Response(status=status, body=msgspec.json.encode(body), content_type="application/json")


def _build_fault_response(status: int, fault: Fault) -> web.Response:
    error = {"code": fault.code, "message": "Injected fault"}
    if status != 429:
        return _build_json_response(status, error)
    response = _build_json_response(status, error | {"retry_after": fault.retry_after, "global": fault.is_global})
    # discord.py treats a 429 without this header as a ban, and does not retry.
    response.headers["Via"] = "1.1 loopback"
    return response
