"""`cardtable restore`, and a backup that was copied over a crashed database by hand."""

import io
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage.errors import StorageError
from storage.factory import open_database
from storage.sqlite.instance_lock import acquire_instance_lock
from storage.sqlite.schema import migrate_schema
from testkit.loopback import BotProcess
from testkit.simulated_guild import get_text
from tests.process.database_access import execute_sql
from tests.promises.released import FIXTURES, dump_database, open_fixed_id_guild

DATABASE, BACKUP = Path("cardtable.db"), Path("copy.db")
PLAYER_IDS_QUERY = "SELECT key FROM players"


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setattr("bot.cli.doctor.report.configure_logging", lambda: None)


def read_data_files(directory=Path()):
    return {name: (directory / name).read_bytes() for name in ("cardtable.db", "cardtable.db-wal")}


@pytest.fixture
def crashed_files(capsys):
    """Create a backup with player 1, and a crashed database whose `-wal` adds player 2."""
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as connection:
        migrate_schema(connection)
        connection.execute("INSERT INTO players (key, guild_id) VALUES (1, 1)")
        assert main(["backup", str(BACKUP)]) == 0
        connection.execute("INSERT INTO players (key, guild_id) VALUES (2, 1)")
        contents = read_data_files()
    for name, content in contents.items():
        Path(name).write_bytes(content)
    capsys.readouterr()
    return contents


@pytest.fixture
def overwritten_database(crashed_files):
    shutil.copy(BACKUP, DATABASE)
    expected = read_data_files()
    yield
    assert read_data_files() == expected and not Path("cardtable.db-shm").exists()


@pytest.mark.parametrize(
    "command", ["status", "doctor", "backup other.db", "prune --older-than 1 --yes", "rebuild-ratings"]
)
def test_command_with_stale_wal_refuses_before_connecting(overwritten_database, capsys, command):
    assert main(command.split()) == 1
    assert "cardtable.db-wal belongs to the database that it replaced" in "".join(capsys.readouterr())


def test_copy_to_with_stale_wal_refuses_before_connecting(overwritten_database, postgres, capsys):
    assert main(["copy-to", postgres.create_database().secret]) == 1
    assert "cardtable restore" in capsys.readouterr().err


async def test_run_with_stale_wal_refuses_before_connecting(overwritten_database, loopback, tmp_path):
    async with BotProcess(loopback, tmp_path) as bot:
        assert await bot.wait_for_exit() == 1 and "cardtable restore" in bot.output
    with pytest.raises(StorageError, match="cardtable restore"):
        await open_database(DATABASE)


def test_restore_with_stale_wal_discards_it(crashed_files):
    shutil.copy(BACKUP, DATABASE)
    assert main(["restore", str(BACKUP), "--yes"]) == main(["status"]) == 0
    assert execute_sql(DATABASE, PLAYER_IDS_QUERY) == [(1,)]


def test_restore_after_crash_keeps_replaced_files_and_can_be_undone(crashed_files, capsys):
    original = BACKUP.read_bytes()
    assert main(["restore", str(BACKUP), "--yes"]) == 0
    [directory] = Path().glob("cardtable.db-replaced-*")
    output = capsys.readouterr().out
    assert directory.name in output and "/forget-me" in output
    assert read_data_files(directory) == crashed_files and BACKUP.read_bytes() == original
    assert execute_sql(DATABASE, PLAYER_IDS_QUERY) == [(1,)] and DATABASE.stat().st_mode & 0o777 == 0o600
    assert main(["restore", str(directory / DATABASE), "--yes"]) == 0
    assert execute_sql(DATABASE, PLAYER_IDS_QUERY + " ORDER BY key") == [(1,), (2,)]


@pytest.mark.parametrize(("answer", "exit_code"), [("y\n", 0), ("n\n", 1), ("", 1)])
def test_restore_without_file_offers_newest_backup(crashed_files, monkeypatch, capsys, answer, exit_code):
    Path("backups").mkdir()
    BACKUP.rename("backups/cardtable-2026-01-02-120000.db")
    (older_backup := Path("backups/cardtable-schema-12.db")).touch()
    os.utime(older_backup, (time.mktime((2026, 1, 1, 0, 0, 0, 0, 0, 0)),) * 2)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert main(["restore"]) == exit_code and "cardtable-2026-01-02-120000.db" in capsys.readouterr().out
    assert len(execute_sql(DATABASE, PLAYER_IDS_QUERY)) == (2 if exit_code else 1) and not list(
        Path().glob(".restore-*")
    )


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "no backup in backups"),
        ("missing.db", "no such file"),
        pytest.param("x" * 5000, "Cannot restore", id="overlong"),
        ("cardtable.db", "the database itself"),
        ("notes.txt", "not a database"),
        ("foreign.db", "not a Cardtable database"),
        ("newer.db", "a newer Cardtable"),
        ("truncated.db", "malformed"),
    ],
)
def test_restore_with_unusable_file_changes_nothing(crashed_files, capsys, file, cause):
    Path("notes.txt").write_text("Some notes. " * 100)
    Path("truncated.db").write_bytes(BACKUP.read_bytes()[:-4096])
    execute_sql("foreign.db", "CREATE TABLE other (name)")
    execute_sql(shutil.copy(BACKUP, "newer.db"), "PRAGMA user_version = 999")
    assert main(["restore", "--yes", *file.split()]) == 1
    assert cause in capsys.readouterr().err and read_data_files() == crashed_files


def test_restore_while_bot_runs_refuses(crashed_files, capsys):
    with acquire_instance_lock(DATABASE):
        assert main(["restore", str(BACKUP), "--yes"]) == 1
    assert "already running" in capsys.readouterr().err and read_data_files() == crashed_files


@pytest.mark.parametrize("release", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
async def test_restore_of_any_release_unrates_games_and_reseeds_lobbies(tmp_path, release):
    with closing(sqlite3.connect(BACKUP)) as connection:
        connection.executescript((release / "database.sql").read_text("utf-8"))
    assert main(["restore", str(BACKUP), "--yes"]) == 0
    for query in ("PRAGMA user_version", "SELECT id, format, seed FROM tables WHERE stage != 'lobby'"):
        assert execute_sql(DATABASE, query) == execute_sql(BACKUP, query)
    lobby_seeds = "SELECT seed FROM tables WHERE stage = 'lobby'"
    assert execute_sql(DATABASE, lobby_seeds) != execute_sql(BACKUP, lobby_seeds)

    (dump := tmp_path / "dump.sql").write_text(dump_database(DATABASE), "utf-8")
    async with open_fixed_id_guild(tmp_path / "unused.db", dump) as sim:
        tables = [
            (await sim.bot.services.tables.get_session(table_id)).table
            for (table_id,) in execute_sql(BACKUP, "SELECT id FROM tables WHERE stage IN ('playing', 'paused')")
        ]
        assert len(tables) >= 3 and not any(table.options.rated for table in tables)
        assert any(table.event_id for table in tables) == (int(release.name.split("-")[1]) >= 17)
        sim.channel = sim.channels["lobby"]
        assert (await sim.get_session()).table.options.rated
        sim.channel = sim.channels["phase10"]
        for member in sim.seated_users:
            await sim.slash(member, "hand")
        await sim.play_to_end()
        assert "Not rated" in get_text(sim.find_public("Rematch"))
