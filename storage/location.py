"""The database's location: a SQLite path or a PostgreSQL URL."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from storage.errors import StorageError

_EXAMPLE_URL = "postgresql://user:password@host:5432/cardtable"
_HOST_PATTERN = r"(?:[\w.%-]*|\[[\w:.%]+\])(?::\d+)?"
_URL_PATTERN = re.compile(
    rf"\w+://(?:[^\s@/?#]*@)?(?P<address>{_HOST_PATTERN}(?:,{_HOST_PATTERN})*(?:/[\w.%-]*)?)(?:\?[^\s@#]*)?"
)


@dataclass(frozen=True)
class PostgresUrl:
    """A connection URL whose `str` has the host and database name, but never the password."""

    secret: str = field(repr=False)

    def __post_init__(self) -> None:
        """Reject a malformed URL here, because libpq's errors would quote parts of the password."""
        if not self.secret.startswith(("postgresql://", "postgres://")):
            raise StorageError(f"The database's URL must look like {_EXAMPLE_URL}.")
        if not _URL_PATTERN.fullmatch(self.secret):
            raise StorageError(
                f"The database's URL must look like {_EXAMPLE_URL}, with any options after a ? and no comment. "
                "In the password, write @ as %40, / as %2F, ? as %3F, # as %23, % as %25 and a space as %20."
            )

    def __str__(self) -> str:
        return _URL_PATTERN.sub(r"postgresql://\g<address>", self.secret)


DatabaseLocation = Path | PostgresUrl
