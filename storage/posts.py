"""The ids of the bot's public messages, persisted so that they can be edited after a restart."""

import msgspec

from storage.database import Database


class Post(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    channel_id: int
    message_id: int
    posted_at: float = msgspec.field(name="at")


class Posts(msgspec.Struct, forbid_unknown_fields=True):
    table: Post | None = None
    page: int = 1
    """The number of the hand that the table message shows."""
    preview: Post | None = msgspec.field(default=None, name="card")
    """The message in the parent channel of the table's thread."""
    preview_is_lost: bool = msgspec.field(default=False, name="card_is_lost")
    previewed_thread: int | None = None
    """The id of the last thread whose starter message was used as the preview."""
    notices: dict[str, Post] = msgspec.field(default_factory=dict)
    """A table's pings and ballots, or an event's board and podium."""
    to_delete: list[Post] = msgspec.field(default_factory=list, name="litter")
    has_unconfirmed_send: bool = msgspec.field(default=False, name="unsure")
    """True if a send was in progress, so the channel may have a message that is not listed here."""


async def load_posts(database: Database, table_id: str) -> Posts | None:
    rows = await database.read("SELECT posts, stage FROM posts JOIN tables ON id = table_id WHERE id = ?", table_id)
    if not rows:
        return None
    posts = decode_posts(rows[0][0])
    # The standings may have been posted while database writes were failing.
    posts.has_unconfirmed_send |= rows[0][1] == "over"
    return posts


def decode_posts(data: bytes) -> Posts:
    try:
        return msgspec.json.decode(data, type=Posts)
    except msgspec.DecodeError:
        # Messages can be reposted, so corrupt data here must not make the table unreadable.
        return Posts(has_unconfirmed_send=True)


async def save_posts(database: Database, table_id: str, posts: Posts, published_stage: str | None = None) -> None:
    sql = """INSERT INTO posts VALUES (?1, ?2, ?3)
             ON CONFLICT (table_id) DO UPDATE SET posts = ?2, shown_stage = ?3"""
    await database.write(sql, table_id, msgspec.json.encode(posts), published_stage)


async def delete_posts(database: Database, table_id: str) -> None:
    await database.write("DELETE FROM posts WHERE table_id = ?", table_id)
