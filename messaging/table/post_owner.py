"""The `PostOwner` implementation for a table."""

from dataclasses import dataclass

from sessions.session import TableSession
from storage import posts as post_store
from storage.database import Database
from storage.posts import Posts


@dataclass(eq=False)
class TablePostOwner:
    session: TableSession
    database: Database

    @property
    def log_name(self) -> str:
        return f"Table {self.session.id}"

    @property
    def marker_ids(self) -> tuple[str, ...]:
        return (self.session.id,)

    @property
    def channel_ids(self) -> tuple[int, ...]:
        channel = self.session.table.channel
        parent_ids = [channel.thread.parent_id] if channel.thread and channel.thread.has_preview else []
        return (channel.id, *parent_ids)

    async def load_posts(self) -> Posts | None:
        stored_posts = await post_store.load_posts(self.database, self.session.id)
        table = self.session.table
        return stored_posts or (None if table.has_ended else Posts(has_unconfirmed_send=table.is_live))

    async def save_posts(self, posts: Posts, shown_stage: str | None) -> None:
        await post_store.save_posts(self.database, self.session.id, posts, shown_stage)
