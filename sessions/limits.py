"""Per-guild and per-user usage limits, enforced from in-memory state only."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from sessions.errors import RefusedError
from sessions.repository import TableRepository

_Key = TypeVar("_Key")

MAX_TABLES_PER_GUILD = 100
MAX_LOBBIES_PER_HOST = 3
MAX_SOLO_TABLES = 10
"""The maximum number of lobbies plus solo games that one user may host in a guild."""
MAX_TAP_BURST = 100
_MAX_THREADS_PER_USER, _THREAD_WINDOW_SECONDS = 5, 3600
_TAPS_PER_SECOND = 10
_FREE_CONCURRENT_TAPS = 2


class UsageLimits:
    def __init__(self, tables: TableRepository) -> None:
        self._tables = tables
        self._reserved_by_guild: Counter[int] = Counter()
        self._reserved_by_host: Counter[tuple[int, int]] = Counter()
        self._recent_threads: list[tuple[int, float]] = []
        self._active_taps: Counter[int] = Counter()
        self._bucket_full_at: OrderedDict[int, float] = OrderedDict()
        """The time at which each user's token bucket is full again, least recently used first."""

    @contextmanager
    def reserve_guild_slot(self, guild_id: int, *, extra_count: int = 0) -> Iterator[None]:
        """Reserve one of `guild_id`'s table slots while a table opens or resumes."""
        live_count = sum(session.table.channel.guild_id == guild_id for session in self._tables.list_live())
        if live_count + self._reserved_by_guild[guild_id] + extra_count >= MAX_TABLES_PER_GUILD:
            raise RefusedError("refused-too-many-tables", most=MAX_TABLES_PER_GUILD)
        with _increment_within(self._reserved_by_guild, guild_id):
            yield

    @contextmanager
    def reserve_host_slot(self, guild_id: int, user_id: int, *, is_lobby: bool) -> Iterator[None]:
        """Reserve one of `user_id`'s slots for a lobby or a solo game."""
        hosted_tables = [
            session.table
            for session in self._tables.list_live()
            if session.table.channel.guild_id == guild_id and session.is_host(user_id)
        ]
        lobby_count = self._reserved_by_host[guild_id, user_id] + sum(table.progress is None for table in hosted_tables)
        if is_lobby and lobby_count >= MAX_LOBBIES_PER_HOST:
            raise RefusedError("refused-too-many-lobbies", most=MAX_LOBBIES_PER_HOST)
        solo_count = sum(table.progress is not None and table.is_solo for table in hosted_tables)
        if lobby_count + solo_count >= MAX_SOLO_TABLES:
            raise RefusedError("refused-too-many-alone", most=MAX_SOLO_TABLES)
        with _increment_within(self._reserved_by_host, (guild_id, user_id)):
            yield

    def consume_thread_quota(self, user_id: int, now: float) -> None:
        """Count a thread creation for `user_id`. Raise `RefusedError` if it exceeds their quota."""
        self._recent_threads = [entry for entry in self._recent_threads if now - entry[1] < _THREAD_WINDOW_SECONDS]
        timestamps = [created_at for creator_id, created_at in self._recent_threads if creator_id == user_id]
        if len(timestamps) >= _MAX_THREADS_PER_USER:
            raise RefusedError("refused-too-many-threads", at=str(int(timestamps[0] + _THREAD_WINDOW_SECONDS)))
        self._recent_threads.append((user_id, now))

    @contextmanager
    def track_tap(self, user_id: int) -> Iterator[None]:
        """Count a tap in progress. Only concurrent taps consume tokens, so serial ones are never refused."""
        if self._active_taps[user_id] >= _FREE_CONCURRENT_TAPS:
            self._consume_token(user_id)
        with _increment_within(self._active_taps, user_id):
            yield

    def _consume_token(self, user_id: int) -> None:
        now = time.monotonic()
        while self._bucket_full_at and next(iter(self._bucket_full_at.values())) <= now:
            self._bucket_full_at.popitem(last=False)
        full_at = max(self._bucket_full_at.get(user_id, now), now) + 1 / _TAPS_PER_SECOND
        if full_at - now > MAX_TAP_BURST / _TAPS_PER_SECOND:
            raise RefusedError("refused-too-many-taps")
        self._bucket_full_at[user_id] = full_at
        self._bucket_full_at.move_to_end(user_id)


@contextmanager
def _increment_within(counts: Counter[_Key], key: _Key) -> Iterator[None]:
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
