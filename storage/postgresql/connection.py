"""A PostgreSQL connection that accepts the same SQL as the SQLite one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import InsufficientPrivilege, InvalidSchemaName

from storage.connection import Cursor, Topic
from storage.errors import ChannelTakenError, ConstraintError, StorageError
from storage.location import PostgresUrl

NOTIFY_CHANNEL = "cardtable"
"""The LISTEN/NOTIFY channel of every notification."""
_MIN_POSTGRES_VERSION = 14  # For `idle_session_timeout`.
# These detect an unreachable server within seconds. The URL can override any of them.
_DEFAULT_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "client_encoding": "utf8",
}


class PostgresConnection:
    def __init__(self, url: PostgresUrl) -> None:
        try:
            options: dict[str, Any] = {**_DEFAULT_OPTIONS, **conninfo_to_dict(url.secret)}
        except (psycopg.Error, UnicodeError):
            # The library's message can quote the password.
            raise StorageError(_describe_invalid_url(url)) from None
        with translate_errors():
            self.raw = psycopg.connect(autocommit=True, cursor_factory=psycopg.RawCursor, **options)
        if self.raw.info.server_version < _MIN_POSTGRES_VERSION * 10_000:
            self.close()
            raise StorageError(f"Cardtable needs PostgreSQL {_MIN_POSTGRES_VERSION} or newer")
        if (encoding := self.raw.info.parameter_status("server_encoding")) not in ("UTF8", "SQL_ASCII"):
            self.close()
            raise StorageError(f"its encoding is {encoding}, which cannot hold every name. Use a UTF8 database")

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Cursor:
        return self.raw.execute(_convert_placeholders(sql), _convert_parameters(parameters))

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> None:
        converted_rows = [_convert_parameters(row) for row in rows]
        if len(converted_rows) == 1:
            # A single row skips `executemany`, which has the overhead of starting a pipeline.
            self.raw.execute(_convert_placeholders(sql), converted_rows[0])
        elif converted_rows:
            self.raw.cursor().executemany(_convert_placeholders(sql), converted_rows)

    def fetch_value(self, sql: str, *parameters: object) -> Any:
        """Return the result of a query that has one row and one column."""
        return self.execute(sql, parameters).fetchall()[0][0]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with translate_errors(), self.raw.transaction():
            yield

    def lock_guild(self, guild_id: int) -> None:
        self.execute("SELECT pg_advisory_xact_lock(?)", (guild_id,))

    def notify(self, topic: Topic, subject_id: int | str) -> None:
        self.execute("SELECT pg_notify(?, ?)", (NOTIFY_CHANNEL, f"{topic} {subject_id}"))

    def get_size_bytes(self) -> int:
        return int(self.fetch_value("SELECT pg_database_size(current_database())"))

    def close(self) -> None:
        self.raw.close()


@contextmanager
def translate_errors() -> Iterator[None]:
    try:
        yield
    except (psycopg.IntegrityError, psycopg.DataError) as error:
        # The error's details would quote the row, which can hold a seed.
        is_taken = error.diag.constraint_name == "one_live_table_per_channel"
        raise (ChannelTakenError() if is_taken else ConstraintError(_get_first_line(error))) from None
    except (InsufficientPrivilege, InvalidSchemaName) as error:
        # A role without USAGE on the schema gets InvalidSchemaName from CREATE TABLE.
        raise StorageError(
            f"{_get_first_line(error)}. Connect as the role that owns the database and its tables, "
            "or make this role their owner with ALTER DATABASE and REASSIGN OWNED"
        ) from None
    except psycopg.Error as error:
        raise StorageError(_get_first_line(error)) from None


def _describe_invalid_url(url: PostgresUrl) -> str:
    """Name the first unknown option, unless it follows `password=` and so may be part of the password."""
    follows_password = False
    for name in re.findall(r"[?&]([\w.-]+)=", url.secret[url.secret.rfind("@") + 1 :]):
        try:
            conninfo_to_dict(f"postgresql://?{name}=true")
        except psycopg.Error:
            if follows_password:
                return "its URL has an unknown option after the password. Remove it, or write & as %26"
            return f'its URL has the option "{name}", which PostgreSQL does not know. Remove that option'
        follows_password |= name.endswith("password")
    return "its URL has an option that is not written as name=value, or a % that is not written as %25"


def _get_first_line(error: psycopg.Error) -> str:
    return str(error).partition("\n")[0].rstrip(".")


@lru_cache(maxsize=1024)
def _convert_placeholders(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?(\d*)", lambda match: f"${match[1] or next(numbers)}", sql)


def _convert_parameters(parameters: Sequence[Any]) -> list[Any]:
    return [
        int(value) if isinstance(value, bool) else value.value if isinstance(value, Enum) else value
        for value in parameters
    ]
