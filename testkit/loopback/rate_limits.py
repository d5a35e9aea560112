"""Enforces Discord's rate limits. A window starts at its first request, and ignores rejected ones."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Scope = Literal["global", "channel", "token", "route", "follow-ups"]


@dataclass
class _Window:
    closes_at: float
    remaining: int


class _Limit:
    def __init__(self, scope: Scope, max_requests: int, window_seconds: float) -> None:
        self.scope, self.max_requests, self._window_seconds = scope, max_requests, window_seconds
        self._windows: OrderedDict[str, _Window] = OrderedDict()

    def get_window(self, key: str, now: float) -> _Window:
        while self._windows and next(iter(self._windows.values())).closes_at <= now:
            self._windows.popitem(last=False)
        return self._windows.setdefault(key, _Window(now + self._window_seconds, self.max_requests))


class RateLimitResult(NamedTuple):
    headers: dict[str, str]
    error_body: dict[str, object] | None = None  # The body of the 429, if the request is rejected.


class RateLimits:
    def __init__(self) -> None:
        self.rejection_counts: Counter[Scope] = Counter()
        self._global = _Limit("global", 50, 1)
        self._channel = _Limit("channel", 5, 5)
        # Discord reports a limit on every other route too. These values are estimates.
        self._route = _Limit("route", 50, 1)
        self._token = _Limit("token", 5, 2)
        self._follow_ups = _Limit("follow-ups", 30, 60)

    def check_request(self, route: str, path: Mapping[str, str], channel_id: int | None = None) -> RateLimitResult:
        if route == "create_response":
            return RateLimitResult({})
        now = time.monotonic()
        if (
            route == "create_followup"
            and (followup_result := self._consume_request(self._follow_ups, str(channel_id), now)).error_body
        ):
            return followup_result
        if "token" in path:
            return self._consume_request(self._token, path["token"], now)
        global_window = self._global.get_window("", now)
        if not global_window.remaining:
            return self._reject_request("global", _get_seconds_left(global_window, now), {"X-RateLimit-Global": "true"})
        global_window.remaining -= 1
        if route in ("post", "edit", "open_thread", "open_thread_from_message"):
            return self._consume_request(self._channel, path["channel"], now)
        return self._consume_request(self._route, path.get("channel", ""), now)

    def _consume_request(self, limit: _Limit, key: str, now: float) -> RateLimitResult:
        window = limit.get_window(key, now)
        is_allowed, seconds = window.remaining > 0, _get_seconds_left(window, now)
        window.remaining -= is_allowed
        headers = {
            "X-RateLimit-Limit": str(limit.max_requests),
            "X-RateLimit-Remaining": str(window.remaining),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": f"{seconds:.3f}",
            "X-RateLimit-Bucket": limit.scope,
        }
        return RateLimitResult(headers) if is_allowed else self._reject_request(limit.scope, seconds, headers)

    def _reject_request(self, scope: Scope, seconds: float, headers: dict[str, str]) -> RateLimitResult:
        self.rejection_counts[scope] += 1
        is_global = scope == "global"
        extra_headers = {
            "Retry-After": str(math.ceil(seconds)),
            "X-RateLimit-Scope": "global" if is_global else "user",
            "Via": "1.1 loopback",
        }
        body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
        return RateLimitResult(headers | extra_headers, body)


def _get_seconds_left(window: _Window, now: float) -> float:
    return math.ceil((window.closes_at - now) * 1000) / 1000
