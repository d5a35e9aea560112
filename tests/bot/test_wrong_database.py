"""Commands that open the database refuse a foreign file, an empty file and an old SQLite."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage.errors import StorageError
from storage.factory import open_database

COMMANDS = [["backup", "copy.db"], ["rebuild-ratings"], ["doctor"]]
DATABASE_PATH = Path("cardtable.db")


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(DATABASE_PATH))
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)


@pytest.fixture(params=[0, 3, 40])
def foreign_database(request):
    with closing(sqlite3.connect(DATABASE_PATH)) as connection:
        connection.executescript(f"CREATE TABLE players (name); PRAGMA user_version = {request.param}")
    before = DATABASE_PATH.read_bytes()
    yield
    assert DATABASE_PATH.read_bytes() == before


def run_expecting_failure(command, capsys):
    assert main(command) == 1
    assert not Path("copy.db").exists()
    return "".join(capsys.readouterr())


async def test_open_database_foreign_file_is_refused_unchanged(foreign_database):
    with pytest.raises(StorageError, match="another program's SQLite file"):
        await open_database(DATABASE_PATH)


@pytest.mark.parametrize("command", COMMANDS)
def test_command_foreign_file_is_refused_unchanged(foreign_database, command, capsys):
    assert "another program's SQLite file" in run_expecting_failure(command, capsys)


@pytest.mark.parametrize("command", COMMANDS[:2])
def test_backup_and_rebuild_empty_file_is_refused(command, capsys):
    DATABASE_PATH.touch()
    assert "the file is empty" in run_expecting_failure(command, capsys)
    assert DATABASE_PATH.read_bytes() == b""


async def test_open_database_old_sqlite_reports_required_version(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.37 or newer, and this Python has 3\.36\.0"):
        await open_database(DATABASE_PATH)


@pytest.mark.parametrize("exists", [False, True])
def test_doctor_old_sqlite_reports_required_version(monkeypatch, capsys, exists):
    if exists:
        DATABASE_PATH.touch()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    assert "needs SQLite 3.37" in run_expecting_failure(["doctor"], capsys)
