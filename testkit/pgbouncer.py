"""Runs PgBouncer on a free port of 127.0.0.1, in front of a `PostgresServer`."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from storage.location import PostgresUrl
from testkit.postgres import PostgresServer

# Debian installs it in /usr/sbin, which is only on root's PATH.
PGBOUNCER = shutil.which("pgbouncer", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
_START_TIMEOUT_SECONDS = 60


@contextmanager
def run_pgbouncer(server: PostgresServer, url: PostgresUrl, **settings: str | int) -> Iterator[PostgresUrl]:
    """Yield the URL that reaches the database at `url` through PgBouncer. `settings` go in its ini file."""
    assert PGBOUNCER is not None, "PgBouncer is not installed"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    settings |= {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "plain",
        "auth_file": "users.txt",
    }
    lines = ["[databases]", f"* = host=127.0.0.1 port={server.port}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    pooled_url = PostgresUrl(url.secret.replace(f":{server.port}/", f":{port}/"))
    # PgBouncer refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="cardtable-pgbouncer-") as directory:
        Path(directory, "pgbouncer.ini").write_text("\n".join(lines))
        Path(directory, "users.txt").write_text(f'"cardtable" "{server.password}"\n')
        if user is not None:
            for path in (Path(directory), *Path(directory).iterdir()):
                shutil.chown(path, user)
        with subprocess.Popen([PGBOUNCER, "--quiet", "pgbouncer.ini"], cwd=directory, user=user) as process:
            try:
                _wait_until_connectable(process, pooled_url)
                yield pooled_url
            finally:
                process.kill()


def _wait_until_connectable(process: subprocess.Popen[bytes], url: PostgresUrl) -> None:
    deadline = time.monotonic() + _START_TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(psycopg.OperationalError), psycopg.connect(url.secret):
            return
        time.sleep(0.02)
    raise TimeoutError(f"PgBouncer did not accept a connection (exit code {process.returncode})")
