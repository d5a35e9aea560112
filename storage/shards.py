"""Which of Discord's shards one process serves."""

from typing import NamedTuple


class ShardSet(NamedTuple):
    total: int | None = None
    """The bot's shard count. If None, this process runs as many as Discord recommends."""
    ids: tuple[int, ...] = (0,)

    @property
    def fraction(self) -> float:
        return len(self.ids) / (self.total or 1)

    @property
    def is_complete(self) -> bool:
        return self.fraction == 1

    def contains_guild(self, gateway_id: int) -> bool:
        """Return whether these shards receive the events of `gateway_id`: a guild id, or 0 for DMs."""
        return (gateway_id >> 22) % (self.total or 1) in self.ids
