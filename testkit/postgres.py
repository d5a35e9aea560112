"""Runs a temporary PostgreSQL server on a free port of 127.0.0.1, for tests and benchmarks."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

import psycopg

from storage.location import PostgresUrl

# Debian installs these programs outside PATH.
_SEARCH_PATHS = [os.environ.get("PATH", ""), *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))]
INITDB = shutil.which("initdb", path=os.pathsep.join(_SEARCH_PATHS))
_START_TIMEOUT_SECONDS = 60


class PostgresServer:
    """Unless `durable` is set, fsync is off: data survives `kill`, but not a power failure."""

    def __init__(self, *, durable: bool = False) -> None:
        assert INITDB is not None, "PostgreSQL is not installed"
        self.password = secrets.token_hex(8)
        self._bin_directory = Path(INITDB).resolve().parent
        self._durable = durable
        self._directory = Path(tempfile.mkdtemp(prefix="cardtable-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port = listener.getsockname()[1]

    def __enter__(self) -> Self:
        (password_file := self._directory / "password").write_text(self.password)
        if self._user is not None:
            for path in (self._directory, password_file):
                shutil.chown(path, self._user)
        options = [
            "--username=cardtable",
            f"--pwfile={password_file}",
            "--auth=password",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        initdb = [str(self._bin_directory / "initdb"), *options, "data"]
        subprocess.run(initdb, cwd=self._directory, user=self._user, check=True, capture_output=True)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self._directory)

    def get_url(self, name: str) -> PostgresUrl:
        return PostgresUrl(f"postgresql://cardtable:{self.password}@127.0.0.1:{self.port}/{name}")

    def create_database(self) -> PostgresUrl:
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self.get_url("postgres").secret, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.get_url(name)

    def start(self) -> None:
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": self._durable,
        }
        command = [
            str(self._bin_directory / "postgres"),
            "-D",
            "data",
            *(f"--{name}={value}" for name, value in settings.items()),
        ]
        deadline = time.monotonic() + _START_TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            self.process = subprocess.Popen(command, cwd=self._directory, user=self._user, stderr=subprocess.DEVNULL)
            # The server exits immediately while child processes of a killed server are still running.
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(psycopg.OperationalError), psycopg.connect(self.get_url("postgres").secret):
                    return
                time.sleep(0.02)
        raise TimeoutError("PostgreSQL did not start")

    def list_pids(self) -> list[int]:
        """Return the ids of the server's process and its children."""
        pid = self.process.pid
        return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]

    def kill(self) -> None:
        """End every process of the server with SIGKILL."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)
            for pid in self.list_pids():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            self.process.wait()
