"""Reads the cumulative resource usage of a process or PostgreSQL server from /proc (Linux only)."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psycopg

from testkit.postgres import PostgresServer

_PROCESS_TIME_FIELDS, _PROCESS_AND_CHILD_TIME_FIELDS = slice(11, 13), slice(11, 15)


class Usage(NamedTuple):
    cpu_seconds: float = 0
    wal_bytes: int = 0
    """The bytes written to the write-ahead log."""
    move_count: int = 0
    """The number of saved steps, by both humans and computers."""

    def compute_delta(self, earlier: "Usage") -> "Usage":
        return Usage(
            self.cpu_seconds - earlier.cpu_seconds,
            self.wal_bytes - earlier.wal_bytes,
            self.move_count - earlier.move_count,
        )


def read_cpu_seconds(pid: int, time_fields: slice = _PROCESS_TIME_FIELDS) -> float:
    """Return the user and system time of all the process's threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[time_fields])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def run_metered_postgres() -> Iterator[tuple[str, Callable[[], Usage]]]:
    """Run a server with fsync on. Yield a new database's URL, and a function that returns its `Usage`."""
    with PostgresServer(durable=True) as server:
        url = server.create_database().secret
        with psycopg.connect(url, autocommit=True) as connection:

            def read_usage() -> Usage:
                seconds = 0.0
                for pid in server.list_pids():
                    # The CPU time of a worker that has just exited is included in the server's child times.
                    with suppress(FileNotFoundError, ProcessLookupError):
                        seconds += read_cpu_seconds(pid, _PROCESS_AND_CHILD_TIME_FIELDS)
                query = "SELECT (pg_current_wal_lsn() - '0/0')::bigint, count(*) FROM moves"
                [(wal_bytes, move_count)] = connection.execute(query)
                return Usage(seconds, wal_bytes, move_count)

            yield url, read_usage
