"""Filters mentions by user preference and cooldown."""

from collections.abc import Iterable

from messaging.transport import get_time
from storage.settings import PreferenceStore

_MENTION_COOLDOWN_SECONDS = 5 * 60


class MentionLimiter:
    def __init__(self, preferences: PreferenceStore) -> None:
        self._preferences = preferences
        self._mentioned_at: dict[tuple[int, int], float] = {}
        """The time of the last mention by (actor id, mentioned user id), oldest first."""

    def claim_mentions(self, user_ids: Iterable[int], actor_id: int | None, *, is_forced: bool) -> tuple[int, ...]:
        """Return the mentionable `user_ids` and start their cooldowns. `is_forced` overrides "never"."""
        opted_in_ids = tuple(
            user_id for user_id in user_ids if is_forced or self._preferences.get_preferences(user_id).pings != "never"
        )
        if actor_id is None:
            return opted_in_ids
        mentioned_at, now = self._mentioned_at, get_time()
        while mentioned_at and now - mentioned_at[oldest_pair := next(iter(mentioned_at))] >= _MENTION_COOLDOWN_SECONDS:
            del mentioned_at[oldest_pair]
        allowed_ids = tuple(user_id for user_id in opted_in_ids if (actor_id, user_id) not in mentioned_at)
        mentioned_at.update({(actor_id, user_id): now for user_id in allowed_ids})
        return allowed_ids
