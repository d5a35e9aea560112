"""The connection interface of both drivers, so that each query is written once.

Queries use `?` or `?1` placeholders and the SQL common to SQLite and PostgreSQL. Booleans are integers.
"""

from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Any, Protocol


class Topic(StrEnum):
    """The topic of a notification between processes, whose subject is a user, guild or table id."""

    PREFERENCE = "preference"
    GUILD_SETTINGS = "server-settings"
    BANS = "bars"
    ERASED = "erased"
    RECOUNT = "recount"
    TABLE_CHANGED = "table-changed"
    """A process that does not own the table has changed it."""
    TABLE_TAKEN = "table-taken"
    """The sender receives the table's interactions, and now owns it."""


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Any]: ...

    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Cursor: ...

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> object: ...

    def transaction(self) -> AbstractContextManager[None]:
        """Run an atomic transaction, and translate driver errors to those of `storage.errors`."""

    def lock_guild(self, guild_id: int) -> None:
        """Lock `guild_id`'s results against other processes until the transaction ends."""

    def notify(self, topic: Topic, subject_id: int | str) -> None:
        """Notify the other processes when the transaction commits."""

    def get_size_bytes(self) -> int: ...


def format_placeholders(values: Sized) -> str:
    """Return a `?` for each of `values`, or NULL if there is none, because PostgreSQL rejects `IN ()`."""
    return ", ".join("?" * len(values)) or "NULL"
