import gc
import logging
import os
from contextlib import suppress

import pytest
import simcord

from testkit.loopback.process import NON_INHERITED_SETTINGS
from testkit.postgres import INITDB, PostgresServer
from testkit.simulated_guild import SimulatedGuild, create_bot, seed_daily_deals

_TIMEOUT_SETTINGS_KEY = pytest.StashKey()
_SETTLE_SECONDS = 5  # simcord's settle timeout, which is not configurable during bot startup.
_SETTLE_ATTEMPTS = 12


def pytest_timeout_set_timer(item, settings):
    item.stash[_TIMEOUT_SETTINGS_KEY] = settings


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """Restart the timeout. pytest-timeout cancels it when a test fails, so teardown could hang."""
    if settings := item.stash.get(_TIMEOUT_SETTINGS_KEY, None):
        item.ihook.pytest_timeout_cancel_timer(item=item)
        item.ihook.pytest_timeout_set_timer(item=item, settings=settings)
    return (yield)


class SlowMachineEnv(simcord.Env):
    """Makes results independent of machine speed, by overriding simcord's private methods."""

    async def _settle_internal(self, **options):
        """Wait for the bot to fall idle, for up to a minute.

        A longer `settle_timeout` would not do: simcord also waits for every timer that is due within it.
        """
        # simcord can miss the transition to idle, and its default poll interval is 50 ms.
        options["idle"] = 0.002
        for _ in range(_SETTLE_ATTEMPTS - 1):
            with suppress(TimeoutError):
                return await super()._settle_internal(**options)
        return await super()._settle_internal(**options)

    async def _advance_to(self, target, deadline):
        await super()._advance_to(target, deadline + _SETTLE_SECONDS * (_SETTLE_ATTEMPTS - 1))

    def _schedule_timer(self, record, *arguments):
        """Leave long timers to `advance_time`. simcord would also fire them once a test had run that long."""
        if record.when - self._virtual_time < _SETTLE_SECONDS:
            super()._schedule_timer(record, *arguments)

    async def _detach_bot(self):
        """Close the bot before simcord cancels all its tasks, which it also does after a failed start.

        A write waits for ever if the task that commits it is cancelled. An open database would also keep
        the process from exiting.
        """
        try:
            await self.bot.close()
        finally:
            await super()._detach_bot()


def pytest_configure():
    """Set the environment that each `BotProcess` inherits."""
    # Without cached bytecode, each process would compile the whole bot again.
    for name in (*NON_INHERITED_SETTINGS, "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    os.environ["TABLE_SEED"] = "1"


def pytest_xdist_auto_num_workers():
    """Use one more worker than there are cores, since many tests wait for a process or a timer."""
    return (os.cpu_count() or 1) + 1


def pytest_terminal_summary(terminalreporter):
    if INITDB is None:
        terminalreporter.write_line("PostgreSQL is not installed, so the tests that need it were skipped.")


@pytest.fixture(scope="session")
def needs_postgres():
    if INITDB is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL's initdb")


@pytest.fixture(scope="session")
def postgres(needs_postgres):
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """Run the test on each kind of database."""
    if request.param == "sqlite":
        return tmp_path / "cardtable.db"
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture
def computer_delay():
    return 0


@pytest.fixture
def through_token():
    return False


@pytest.fixture
def simcord_bot(tmp_path, computer_delay, through_token):
    return create_bot(tmp_path / "cardtable.db", delay=computer_delay, table_through_token=through_token)


@pytest.fixture
async def simcord_env(simcord_bot):
    """Replace simcord's own fixture. Like that one, this fails the test if the bot raised an error."""
    env = SlowMachineEnv(simcord_bot)
    await env.start()
    yield env
    await env.shutdown()
    env._raise_errors_since(env._errors_acknowledged)


@pytest.fixture
async def sim(simcord_env, tmp_path, caplog):
    """Fail the test if the bot logs an error. A test that expects one reads `caplog`, then clears it."""
    sim = SimulatedGuild(simcord_env, tmp_path / "cardtable.db")
    await seed_daily_deals(sim.bot)
    yield sim
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def gc_disabled():
    """Disable the garbage collector, which in production never visits long-lived objects."""
    gc.disable()
    yield
    gc.enable()
