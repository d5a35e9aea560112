"""The interface of a table or an event that owns public messages."""

from typing import Protocol

from storage.posts import Posts


class PostOwner(Protocol):
    @property
    def log_name(self) -> str:
        """Return the owner's name for log lines."""

    @property
    def marker_ids(self) -> tuple[str, ...]:
        """Return the ids that identify the owner's messages. Each message has one in a `custom_id`."""

    @property
    def channel_ids(self) -> tuple[int, ...]:
        """Return the ids of the channels that may contain its messages, primary channel first."""

    async def load_posts(self) -> Posts | None:
        """Return the stored `Posts`, or None if the final state has been published."""

    async def save_posts(self, posts: Posts, shown_stage: str | None) -> None:
        """Store `posts`. `shown_stage` is the published stage of a paused or ended table."""
