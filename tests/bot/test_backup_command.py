import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from storage.factory import open_database
from storage.sqlite.schema import migrate_schema
from testkit.simulated_guild import create_bot
from tests.process.database_access import execute_sql


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "cardtable.db")


@pytest.fixture
async def database(tmp_path):
    database = await open_database(tmp_path / "cardtable.db")
    yield database
    await database.close()


def list_file_names():
    return {path.name for path in Path().iterdir()}


async def test_backup_of_games_in_progress_restores_playable_games(sim, tmp_path):
    channels = {game: sim.guild.create_text_channel(game) for game in ("phase10", "uno")}
    states = {}
    for game, sim.channel in channels.items():
        await sim.start_game(game)
        await sim.play_turn()
        states[game] = (await sim.get_session()).table.progress.state
    assert main(["backup", "copy.db"]) == 0
    await sim.play_turn()
    assert (await sim.get_session()).table.progress.state != states["uno"]

    await sim.env.bot.close()
    shutil.copy("copy.db", sim.database_path)
    await sim.env.restart_bot(create_bot(sim.database_path))
    for game, sim.channel in channels.items():
        session = await sim.get_session()
        assert session.table.progress.state == states[game]
        for member in sim.seated_users:
            await sim.tap_public(member, "My hand")
        turn = session.status.turn_number
        await sim.play_turn()
        assert session.status.turn_number > turn
    assert await sim.play_to_end()


async def test_backup_during_writes_has_no_partial_transaction(database):
    def insert_two_players(connection):
        for _ in range(2):
            connection.execute("INSERT INTO players (guild_id) VALUES (1)")

    for index in range(5):
        backup = asyncio.create_task(asyncio.to_thread(main, ["backup", f"{index}.db"]))
        await database.run_transaction(insert_two_players)
        while not backup.done():
            await database.run_transaction(insert_two_players)
        assert backup.result() == 0
        [(player_count,)] = execute_sql(f"{index}.db", "SELECT count(*) FROM players")
        assert player_count % 2 == 0 and player_count >= 2 * index


def test_backup_creates_one_owner_only_file(database):
    before = list_file_names()
    assert main(["backup", "copy.db"]) == 0
    assert list_file_names() - before == {"copy.db"}
    assert Path("copy.db").stat().st_mode & 0o077 == 0


def test_backup_existing_target_requires_force(database, capsys):
    Path("notes").write_text("mine")
    assert main(["backup", "notes"]) == 1
    assert "--force" in capsys.readouterr().err and Path("notes").read_text() == "mine"
    assert main(["backup", "notes", "--force"]) == 0
    assert execute_sql("notes", "SELECT count(*) FROM tables") == [(0,)]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        *((name, "live database") for name in ("cardtable.db", "cardtable.db-wal", "cardtable.db.lock", "link")),
        (".", "is a folder"),
        ("nowhere/copy.db", "No such file"),
    ],
)
def test_backup_unsafe_target_is_refused_with_force(database, capsys, target, cause):
    Path("link").symlink_to("cardtable.db")
    before = list_file_names()
    assert main(["backup", target, "--force"]) == 1
    assert cause in capsys.readouterr().err
    assert list_file_names() == before


def test_backup_without_database_creates_nothing(capsys):
    assert main(["backup", "copy.db"]) == 1
    assert "no database" in capsys.readouterr().err and not list_file_names()


def test_backup_of_corrupt_database_keeps_existing_target():
    with closing(sqlite3.connect("cardtable.db")) as connection:
        migrate_schema(connection)
        connection.execute("PRAGMA journal_mode = DELETE").fetchall()
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    with Path("cardtable.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    Path("copy.db").write_text("good")
    assert main(["backup", "copy.db", "--force"]) == 1
    assert Path("copy.db").read_text() == "good" and list_file_names() == {"cardtable.db", "copy.db"}
