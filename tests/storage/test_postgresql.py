"""PostgreSQL's schema, its locks, and the commands that work on it."""

import asyncio
import re
import secrets
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import main
from storage import installation
from storage.admin import copying
from storage.errors import StorageError
from storage.factory import create_database, open_database
from storage.location import PostgresUrl
from storage.postgresql import schema
from storage.shards import ShardSet
from storage.sqlite.instance_lock import acquire_instance_lock
from storage.sqlite.schema import load_migrations
from testkit.loopback.server import wait_until
from tests.process.database_access import execute_sql
from tests.promises.released import FIXTURES
from tests.storage.finished_games import store_result

SQLITE_TYPE_BY_POSTGRES_TYPE = {"bigint": "INTEGER", "text": "TEXT", "bytea": "BLOB", "double precision": "REAL"}


@pytest.fixture
def url(postgres):
    return postgres.create_database()


@pytest.fixture
def run_cli(tmp_path, monkeypatch, capsys, postgres):
    """Return a CLI runner that gives (exit code, output), and asserts that no password is printed."""
    monkeypatch.chdir(tmp_path)

    async def run_command(*arguments, url=None):
        monkeypatch.setenv("DATABASE_URL", url or "")
        exit_code, output = await asyncio.to_thread(main, arguments), "".join(capsys.readouterr())
        assert postgres.password not in output
        return exit_code, output

    return run_command


@pytest.fixture
def released_database(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "cardtable.db")) as connection:
        connection.executescript((FIXTURES / "schema-12-snapshot-1-record-1/database.sql").read_text("utf-8"))
    return path


def parse_index_condition(definition):
    """Return the quoted values of an index's condition, which both databases print identically."""
    return tuple(re.findall(r"'(\w+)'", definition or ""))


def read_sqlite_schema(path):
    tables = "sqlite_schema AS t, pragma_{}(t.name) AS p WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
    columns = execute_sql(
        path, f"SELECT t.name, cid, p.name, p.type, `notnull` OR pk, dflt_value FROM {tables.format('table_info')}"
    )
    keys = execute_sql(path, f"SELECT t.name, p.name FROM {tables.format('table_info')} AND pk ORDER BY pk")
    indexes = {(table, tuple(name for key_table, name in keys if key_table == table), True, ()) for table, _ in keys}
    for table, index, is_unique in execute_sql(
        path, f"SELECT t.name, p.name, `unique` FROM {tables.format('index_list')}"
    ):
        names = tuple(name for (name,) in execute_sql(path, "SELECT name FROM pragma_index_info(?)", index))
        definition = execute_sql(path, "SELECT MAX(sql) FROM sqlite_schema WHERE name = ?", index)[0][0]
        indexes.add((table, names, bool(is_unique), parse_index_condition(definition)))
    foreign_keys = execute_sql(
        path, f"SELECT t.name, `from`, `table`, on_delete = 'CASCADE' FROM {tables.format('foreign_key_list')}"
    )
    return set(columns), indexes, set(foreign_keys)


def read_postgres_schema(url):
    columns = execute_sql(
        url,
        """SELECT table_name, ordinal_position - 1, column_name, data_type, is_nullable = 'NO', column_default
           FROM information_schema.columns WHERE table_schema = 'public'
               AND table_name != 'cardtable_schema'""",
    )
    indexes = execute_sql(url, "SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'")
    foreign_keys = execute_sql(
        url, "SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'"
    )
    return (
        {
            (table, position, name, SQLITE_TYPE_BY_POSTGRES_TYPE[kind], *rest)
            for table, position, name, kind, *rest in columns
        },
        {
            (
                table,
                tuple(re.search(r"\((.*?)\)", definition)[1].replace('"', "").split(", ")),
                "UNIQUE" in definition,
                parse_index_condition(definition),
            )
            for table, definition in indexes
        },
        {
            (table, *re.search(r"\((\w+)\) REFERENCES (\w+)", definition).groups(), "CASCADE" in definition)
            for table, definition in foreign_keys
        },
    )


async def test_postgres_schema_equals_sqlite_schema(url, tmp_path):
    for location in (url, path := tmp_path / "cardtable.db"):
        await (await open_database(location)).close()
    assert schema.get_latest_version() == len(load_migrations())
    for sqlite_items, postgres_items in zip(read_sqlite_schema(path), read_postgres_schema(url), strict=True):
        assert sqlite_items and sqlite_items == postgres_items


async def test_newer_schema_is_refused_and_failed_migration_rolls_back(url, monkeypatch):
    await (await open_database(url)).close()
    existing_migrations = schema.load_migrations()
    monkeypatch.setattr(
        schema, "load_migrations", lambda: existing_migrations | {99: "CREATE TABLE new (x text); SELECT oops"}
    )
    with pytest.raises(StorageError, match="upgrade to schema 99 failed and was undone"):
        await open_database(url)
    monkeypatch.setattr(schema, "load_migrations", lambda: existing_migrations | {99: "CREATE TABLE new (x text)"})
    await (await open_database(url)).close()
    monkeypatch.undo()
    with pytest.raises(StorageError, match=r"a newer Cardtable wrote it \(schema 99"):
        await open_database(url)


@pytest.mark.parametrize(
    ("other_shards", "can_run"),
    [(ShardSet(4, (2, 3)), True), (ShardSet(4, (2, 1)), False), (ShardSet(8, (7,)), False), (ShardSet(), False)],
)
async def test_shard_lock_requires_single_owner_and_equal_shard_count(url, other_shards, can_run):
    first, second = await open_database(url, ShardSet(4, (0, 1))), create_database(url, other_shards)
    start_task = asyncio.create_task(second.start(allow_standby=True))
    await wait_until(lambda: start_task.done() or second.is_standing_by)
    assert start_task.done() == can_run
    await first.close()
    await start_task
    await second.check_health()
    await second.close()


async def test_migration_waits_for_older_processes(url, monkeypatch):
    old_process, existing_migrations = await open_database(url, ShardSet(2, (0,))), schema.load_migrations()
    monkeypatch.setattr(schema, "load_migrations", lambda: existing_migrations | {99: "CREATE TABLE new (x text)"})
    new_process = create_database(url, ShardSet(2, (1,)))
    start_task = asyncio.create_task(new_process.start(allow_standby=True))
    await wait_until(lambda: new_process.is_standing_by)
    assert execute_sql(url, "SELECT version FROM cardtable_schema") == [(max(existing_migrations),)]
    with pytest.raises(StorageError, match="nobody is serving"):
        await new_process.check_health()
    await old_process.close()
    await start_task
    await new_process.close()
    assert execute_sql(url, "SELECT version FROM cardtable_schema") == [(99,)]


async def test_identify_reservations_are_spaced(database):
    assert [await installation.reserve_identify_slot(database, now, 5.0) for now in (100.0, 101.0, 102.0, 200.0)] == [
        100,
        105,
        110,
        200,
    ]


async def test_maintenance_commands_support_postgres(run_cli, url):
    database = await open_database(url)
    await store_result(database, 1, 2)
    await database.write("DELETE FROM ratings")
    assert "a bot is running" in (await run_cli("rebuild-ratings", url=url.secret))[1]
    exit_code, output = await run_cli("status", url=url.secret)
    assert exit_code == 0 and f"MB at {url}" in output
    assert (await run_cli("prune", "--older-than", "1", "--yes", url=url.secret))[0] == 0
    assert "sound and up to date" in (await run_cli("doctor", url=url.secret))[1]
    exit_code, output = await run_cli("backup", "copy.db", url=url.secret)
    assert exit_code == 1 and "pg_dump" in output
    await database.close()
    assert (await run_cli("rebuild-ratings", url=url.secret))[0] == 0
    assert [round(mu) for (mu,) in execute_sql(url, "SELECT mu FROM ratings ORDER BY mu")] == [950, 1050]


@pytest.mark.parametrize(
    ("url_template", "cause"),
    [
        ("mysql://cardtable:{password}@127.0.0.1/games", "must look like postgresql://"),
        ("postgresql://cardtable:a@{password}@127.0.0.1:{port}/games", "write @ as %40"),
        ("postgresql://cardtable:{password}/x@127.0.0.1:{port}/games", "write @ as %40"),
        ("postgresql://cardtable:{password}@127.0.0.1:{port}/games # live", "no comment"),
        ("postgresql://cardtable@127.0.0.1:{port}/games&password={password}", "options after a ?"),
        ("postgresql://cardtable:{password}%de@127.0.0.1:{port}/games", "not written as %25"),
        ("postgresql://cardtable:{password}@127.0.0.1:{closed},127.0.0.1:{port}/postgres", "has never run"),
        ("postgresql://cardtable:%zz{password}@127.0.0.1:{port}/games", "not written as %25"),
        ("postgresql://cardtable:x{password}@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://cardtable:{password}@127.0.0.1:{port}/nothing", "does not exist"),
        ("postgresql://cardtable@127.0.0.1:{closed}/games?password={password}", "Connection refused"),
        ("postgresql://cardtable:{password}@127.0.0.1:{port}/postgres", "has never run on it"),
        ("postgresql://cardtable:{password}@127.0.0.1:{port}/games?pgbouncer=true", 'option "pgbouncer"'),
        ("postgresql://cardtable:{password}@127.0.0.1:{port}/games?ssl=true&schema=public", '"schema"'),
        ("postgresql://cardtable@127.0.0.1:{port}/games?schema=public&password={password}", '"schema"'),
        ("postgresql://cardtable@127.0.0.1:{port}/games?password=a&{password}=b", "write & as %26"),
        ("postgresql://cardtable@127.0.0.1:{port}/games?password=a&{password}", "name=value"),
        ("postgresql://cardtable:%zz&{password}=b@127.0.0.1:{port}/games", "not written as %25"),
    ],
)
async def test_invalid_url_prints_one_line_without_password(run_cli, postgres, url_template, cause):
    with socket.socket() as closed_socket:
        closed_socket.bind(("127.0.0.1", 0))
        url = url_template.format(password=postgres.password, port=postgres.port, closed=closed_socket.getsockname()[1])
        exit_code, output = await run_cli("status", url=url)
    assert exit_code == 1 and cause in output and output.count("\n") == 1


async def test_misplaced_url_is_not_printed(run_cli, url, monkeypatch, postgres):
    secret = f"password={postgres.password}"
    for arguments in (("status", url.secret), ("backup", url.secret), ("copy-to", "host=db", secret), (secret,)):
        assert "belongs in DATABASE_URL" in (await run_cli(*arguments))[1]
    monkeypatch.setenv("DATABASE_PATH", url.secret)
    assert "belongs in DISCORD_TOKEN or DATABASE_URL" in (await run_cli("status"))[1]
    assert postgres.password not in f"{url} {url!r}"


async def test_missing_postgres_extra_is_reported(run_cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    exit_code, output = await run_cli("status", url=PostgresUrl("postgresql://127.0.0.1:1/games").secret)
    assert exit_code == 1 and '".[postgres]"' in output


async def test_copy_to_copies_released_database_and_leaves_it_unchanged(run_cli, url, released_database):
    before = released_database.read_bytes()
    await (await open_database(url)).close()
    exit_code, output = await run_cli("copy-to", url.secret)
    assert exit_code == 0 and "checked" in output and released_database.read_bytes() == before
    for query in (
        "SELECT * FROM moves ORDER BY 1, 2",
        "SELECT secret FROM installation",
        "SELECT * FROM ratings ORDER BY 1",
    ):
        assert sorted(execute_sql(url, query)) == sorted(execute_sql(released_database, query)) != []
    database = await open_database(url)
    await store_result(database, 1, 2)
    await database.close()
    assert "already holds data" in (await run_cli("copy-to", url.secret))[1]


async def test_copy_to_with_bot_on_source_or_target_refuses(run_cli, url, released_database):
    with acquire_instance_lock(released_database):
        assert "already running" in (await run_cli("copy-to", url.secret))[1]
    database = await open_database(url, ShardSet(2, (1,)))
    assert "a bot is running" in (await run_cli("copy-to", url.secret))[1]
    await database.close()


async def test_copy_with_mismatch_rolls_back(url, released_database):
    await (await open_database(url)).close()
    execute_sql(url, "CREATE FUNCTION spoil() RETURNS trigger AS 'BEGIN NEW.mu := 0; RETURN NEW; END' LANGUAGE plpgsql")
    execute_sql(url, "CREATE TRIGGER spoil BEFORE INSERT ON ratings FOR EACH ROW EXECUTE FUNCTION spoil()")
    with pytest.raises(StorageError, match="ratings differs"):
        copying.copy_to_postgres(released_database, url, lambda _: None, lambda _: None)
    assert not execute_sql(url, "SELECT 1 FROM players")


async def test_doctor_role_without_create_privilege_is_reported(run_cli, url, postgres):
    execute_sql(url, f"CREATE USER guest PASSWORD '{postgres.password}'")
    execute_sql(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert "may not create" in (await run_cli("doctor", url=url.secret.replace("cardtable:", "guest:")))[1]


@pytest.mark.parametrize("state", ["no CREATE", "no USAGE", "tables of another role"])
async def test_open_database_with_non_owner_role_names_fix(url, postgres, state):
    role = f"role_{secrets.token_hex(4)}"
    execute_sql(url, f"CREATE USER {role} PASSWORD '{postgres.password}'")
    if state == "tables of another role":
        await (await open_database(url)).close()
    else:
        execute_sql(url, f"REVOKE {state.removeprefix('no ')} ON SCHEMA public FROM PUBLIC")
    with pytest.raises(StorageError, match="Connect as the role that owns the database") as raised:
        await open_database(PostgresUrl(url.secret.replace("cardtable:", f"{role}:")))
    assert postgres.password not in str(raised.value)


def test_migrations_with_macos_metadata_files_ignores_them(tmp_path, monkeypatch):
    (directory := tmp_path / "migrations").mkdir()
    (directory / "016_schema.sql").write_text("SELECT 1")
    for name in (".DS_Store", "._016_schema.sql"):
        (directory / name).write_bytes(b"\0\xff")
    monkeypatch.setattr(schema, "files", lambda _: tmp_path)
    assert schema.load_migrations() == {16: "SELECT 1"}


async def test_non_utf8_database_is_refused(run_cli, postgres):
    execute_sql(postgres.get_url("postgres"), "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    exit_code, output = await run_cli("status", url=postgres.get_url("latin").secret)
    assert exit_code == 1 and "LATIN1" in output and "UTF8" in output


async def test_rebuild_ratings_while_bot_runs_prints_one_error(run_cli, url):
    running_database = await open_database(url)
    try:
        exit_code, output = await run_cli("rebuild-ratings", url=url.secret)
    finally:
        await running_database.close()
    assert exit_code == 1 and output.count("Cannot use") == 1 and "a bot is running" in output
