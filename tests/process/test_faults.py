"""Storage failures, corrupt snapshots and exceptions in game rules, on a virtual clock."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from sessions import scheduler
from storage.errors import StorageError
from storage.sqlite import database
from testkit.simulated_guild import get_labels, get_response_text, get_text
from tests.process.database_access import execute_sql, load_saved_table
from ui.phase10.presenter import PRESENTER

GAME = PRESENTER.game


@pytest.fixture(autouse=True)
def short_lock_timeout(monkeypatch):
    monkeypatch.setattr(database, "_LOCK_TIMEOUT_SECONDS", 0.02)


@pytest.fixture
def computer_delay():
    return 10


@pytest.fixture
def patch_apply():
    """Yield a function that replaces `GAME.apply`. `GAME` is frozen, hence `object.__setattr__`."""
    original_apply = GAME.apply
    yield lambda apply: object.__setattr__(GAME, "apply", apply)
    object.__setattr__(GAME, "apply", original_apply)


def raise_on_apply(state, seat, action, rng):
    raise ZeroDivisionError


@asynccontextmanager
async def lock_database(sim):
    with closing(sqlite3.connect(sim.database_path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def fill_database(sim):
    """Cap `max_page_count` at the current size, and make each table update need a new page."""
    store = sim.bot.database
    await store.write("CREATE TABLE IF NOT EXISTS ballast (x)")
    await store.write(
        "CREATE TRIGGER grow AFTER UPDATE ON tables BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    )
    await store.run_transaction(lambda connection: connection.execute("PRAGMA max_page_count = 1").fetchall())
    yield
    await store.run_transaction(lambda connection: connection.execute("PRAGMA max_page_count = 1000000").fetchall())
    await store.write("DROP TRIGGER grow")


async def advance_seconds(sim, seconds):
    for _ in range(seconds // 5):
        await sim.env.advance_time(5)


async def play_until_computer_turn(sim):
    await sim.start_game("phase10", user_count=1, computers=1)
    while sim.get_current_user():
        await sim.make_move()
    return await sim.get_session()


def pop_logged_errors(caplog):
    messages = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    return messages


@pytest.mark.parametrize(("outage", "expected_error"), [(lock_database, "is locked"), (fill_database, "disk is full")])
async def test_storage_outage_refuses_move_and_suspends_timeouts(sim, caplog, outage, expected_error):
    await sim.start_game("phase10")
    session, player = await sim.get_session(), sim.get_current_user()
    state = session.table.progress.state
    async with outage(sim):
        await sim.make_move()
        assert "may be down, full or locked" in get_text(sim.get_hand(player))
        await advance_seconds(sim, 150)
        assert session.table == load_saved_table(sim.database_path, sim.channel)
    assert expected_error in pop_logged_errors(caplog)[0]

    await advance_seconds(sim, 50)
    assert session.table.progress.state == state
    assert not any(seat.attendance.stand_in_turn_numbers for seat in session.table.seats)
    await sim.make_move()
    assert session.table.progress.state != state
    assert session.table == load_saved_table(sim.database_path, sim.channel)


async def test_computer_resumes_after_storage_recovers(sim):
    session = await play_until_computer_turn(sim)
    step = session.table.progress.step_count
    async with lock_database(sim):
        await advance_seconds(sim, 30)
    assert session.table.progress.step_count == step
    await advance_seconds(sim, 25)
    assert session.table.progress.step_count > step


async def test_computer_resumes_after_restart_without_tap(sim):
    step = (await play_until_computer_turn(sim)).table.progress.step_count
    await sim.restart()
    await advance_seconds(sim, 5)
    assert load_saved_table(sim.database_path, sim.channel).progress.step_count > step


async def test_table_load_after_restart_retries_on_storage_error(sim, monkeypatch):
    step = (await play_until_computer_turn(sim)).table.progress.step_count

    async def raise_storage_error(*_):
        raise StorageError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr("storage.snapshots.load_row", raise_storage_error)
        await sim.restart()
    await advance_seconds(sim, 25)
    assert load_saved_table(sim.database_path, sim.channel).progress.step_count > step


async def test_restart_gives_full_turn_to_pinged_player(sim):
    await sim.start_game("phase10")
    await advance_seconds(sim, 50)
    assert sim.get_pings(sim.get_current_user())
    await sim.restart()
    await advance_seconds(sim, 55)
    assert not any(seat.attendance.stand_in_turn_numbers for seat in (await sim.get_session()).table.seats)
    await advance_seconds(sim, 10)
    assert any(seat.attendance.stand_in_turn_numbers for seat in (await sim.get_session()).table.seats)


def build_snapshot_update(path, value):
    return f"snapshot = CAST(json_set(CAST(snapshot AS TEXT), '{path}', json('{value}')) AS BLOB)"


@pytest.mark.parametrize(
    "corruption",
    [
        "snapshot = substr(snapshot, 1, 99)",
        "snapshot = x'ff00'",
        "format = 99",
        "game = 'chess'",
        build_snapshot_update("$.state", "null"),
        build_snapshot_update("$.state.seats", "[]"),
    ],
)
async def test_unreadable_snapshot_is_quarantined_while_others_load(sim, caplog, corruption):
    await sim.start_game("phase10")
    corrupt_table_id, table, first_channel = (await sim.get_session()).id, sim.find_public("My hand"), sim.channel
    sim.channel = sim.guild.create_text_channel("more-cards")
    step = (await play_until_computer_turn(sim)).table.progress.step_count
    execute_sql(sim.database_path, f"UPDATE tables SET {corruption} WHERE id = ?", corrupt_table_id)
    [(snapshot,)] = execute_sql(sim.database_path, "SELECT snapshot FROM tables WHERE id = ?", corrupt_table_id)

    await sim.restart()
    await advance_seconds(sim, 5)
    [error] = pop_logged_errors(caplog)
    assert f"Table {corrupt_table_id} cannot be read" in error
    assert load_saved_table(sim.database_path, sim.channel).progress.step_count > step
    assert execute_sql(sim.database_path, "SELECT snapshot FROM tables WHERE stage = 'unreadable'") == [(snapshot,)]
    assert "set aside" in get_response_text(await sim.tap(sim.ana, table, "My hand"))
    await sim.ana.slash(first_channel, "uno start")
    assert sim.find_public("Join", first_channel)


async def test_exception_in_player_move_is_rolled_back_reported_and_logged(sim, caplog, patch_apply):
    await sim.start_game("phase10")
    session, player, original_apply = await sim.get_session(), sim.get_current_user(), GAME.apply
    state = session.table.progress.state
    patch_apply(raise_on_apply)
    await sim.tap(
        player, sim.get_hand(player), next(label for label in get_labels(sim.get_hand(player)) if "Draw" in label)
    )

    assert "hit a bug" in get_text(sim.get_hand(player)) and "hit a bug" in get_text(sim.find_public("My hand"))
    assert session.table.progress.state == load_saved_table(sim.database_path, sim.channel).progress.state == state
    assert session.seed.hex() not in caplog.text and repr(session.seed) not in caplog.text
    [error] = pop_logged_errors(caplog)
    assert f"Table {session.id} failed at step 1. Last move tried: act Draw()" in error

    patch_apply(original_apply)
    await sim.make_move()
    assert session.table.progress.step_count == 2


async def test_exception_in_computer_turn_pauses_only_that_table(sim, caplog, patch_apply):
    session, original_apply = await play_until_computer_turn(sim), GAME.apply
    before, first_channel = session.table, sim.channel
    sim.channel = sim.guild.create_text_channel("more-cards")
    await sim.start_game("uno")
    # The turn's first action succeeds, and must be rolled back with the rest.
    patch_apply(
        lambda state, *args: (original_apply if state == before.progress.state else raise_on_apply)(state, *args)
    )
    await advance_seconds(sim, 30)

    assert "hit a bug" in get_text(sim.find_public("Resume", first_channel))
    assert (
        session.table.progress.state
        == load_saved_table(sim.database_path, first_channel).progress.state
        == before.progress.state
    )
    assert session.seed.hex() not in caplog.text and repr(session.seed) not in caplog.text
    [error] = pop_logged_errors(caplog)
    assert f"Table {session.id} failed at step {before.progress.step_count + 1}" in error
    assert f"Steps undone: {before.progress.step_count}: act" in error
    step = (other_session := await sim.get_session()).table.progress.step_count
    await sim.play_turn()
    assert other_session.table.progress.step_count > step

    patch_apply(original_apply)
    await sim.tap_public(sim.ana, "Resume", first_channel)
    await advance_seconds(sim, 15)
    assert session.table.progress.step_count > before.progress.step_count


async def test_table_in_infinite_commit_loop_is_paused(sim, caplog, monkeypatch):
    session = await play_until_computer_turn(sim)
    monkeypatch.setattr(scheduler, "_MAX_CONSECUTIVE_COMMITS", 5)
    monkeypatch.setattr("sessions.transitions.scheduled_actions._play_computer_turn", lambda draft, random: None)
    await advance_seconds(sim, 15)
    assert (session.table.stage.name, session.table.stage.reason) == ("paused", "fault")
    assert len(pop_logged_errors(caplog)) == 1


async def test_standings_posted_during_storage_outage_are_not_duplicated(sim, monkeypatch):
    await sim.start_game("uno", user_count=1, computers=1)

    async def raise_storage_error(*_):
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        for name in ("save_posts", "delete_posts"):
            patch.setattr(f"storage.posts.{name}", raise_storage_error)
        await sim.run_and_confirm(sim.ana, "table end", "Score it now")
    await sim.restart()
    assert sum("Rematch" in get_labels(message) for message in sim.get_messages()) == 1
