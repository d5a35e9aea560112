"""Injects delays and failures into the bot's API calls."""

import random
from collections.abc import Collection
from dataclasses import dataclass


@dataclass
class Fault:
    """Delays a call, then responds with `status` or drops the connection. With neither, it only delays."""

    route: str | None = None  # None matches every route.
    status: int | None = None
    code: int = 0
    retry_after: float = 0.05  # The seconds to wait that a 429 reports.
    is_global: bool = False  # Whether a 429 reports the global limit.
    drop: bool = False
    after_effect: bool = False  # The call takes effect, and only its response is late or lost.
    delay: float = 0
    times: int | None = 1  # The number of calls to affect. None means no limit.
    rate: float = 1  # The probability of affecting a matching call.
    channel_id: int | None = None  # None matches every channel.
    skips_ephemeral: bool = False  # Calls that target an ephemeral message are not affected.


class FaultInjector:
    def __init__(self, sender: Collection[str], seed: int) -> None:
        self._routes = sender
        self._random = random.Random(seed)
        self._faults: list[Fault] = []

    def add(self, fault: Fault) -> None:
        if fault.route is not None and fault.route not in self._routes:
            raise ValueError(f"No route is named {fault.route!r}. There are: {', '.join(self._routes)}")
        self._faults.append(fault)

    def clear(self) -> None:
        self._faults.clear()

    def take_matching(self, route: str, channel_id: int | None = None, is_ephemeral: bool = False) -> Fault | None:
        """Return the first fault that matches this call and decrement its `times`, or return None."""
        for fault in self._faults:
            if fault.channel_id not in (None, channel_id) or (is_ephemeral and fault.skips_ephemeral):
                continue
            if fault.route in (None, route) and fault.times != 0 and self._random.random() < fault.rate:
                if fault.times is not None:
                    fault.times -= 1
                return fault
        return None
