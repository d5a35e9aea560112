"""A guild with fixed ids, so that a database stored by one version can be opened by the next.

`python -m tests.promises.released` adds a fixture of the current formats, and lists the current public
surface. It never replaces a fixture.
"""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.demo.integration_owners import add_integration_owners
from sessions import records
from sessions.state import codec
from storage.admin.copying import copy_to_postgres
from storage.location import PostgresUrl
from storage.sqlite.schema import load_migrations
from testkit import scripted_player
from testkit.simulated_guild import NAMES, SimulatedGuild, create_bot, get_text
from tests.cogs.support import download_record, open_options, select_option, set_preference, submit_phase_list
from tests.promises.surface import get_public_surface

FIXTURES = Path(__file__).with_name("fixtures")
PUBLIC_SURFACE_PATH = Path(__file__).with_name("public.txt")
CURRENT_FIXTURE_NAME = (
    f"schema-{len(load_migrations())}-snapshot-{codec.SNAPSHOT_FORMAT}-record-{records.RECORD_FORMAT}"
)
CHANNEL_NAMES = ("finished", "uno", "phase10", "paused", "lobby", "house", "cup")


class FixedIdGuild(SimulatedGuild):
    def __init__(self, env, database_path):
        self.env, self.database_path, self.random = env, database_path, Random(7)
        self.guild = env.create_guild("Card club", id=1000)
        self.channels = {
            name: self._create_with_id(2000 + index, self.guild.create_text_channel, name)
            for index, name in enumerate(CHANNEL_NAMES)
        }
        self.channel = self.channels["finished"]
        users = [self._create_with_id(3000 + index, env.create_user, name) for index, name in enumerate(NAMES[:2])]
        self.users = self.seated_users = self.ana, self.binh = [self.guild.add_member(user) for user in users]
        self.citra = self.add_user("Onlooker")

    def _create_with_id(self, object_id, create, name):
        with patch.object(self.env.backend, "snowflake", return_value=object_id):
            return create(name)


@asynccontextmanager
async def open_fixed_id_guild(database_path, dump_path=None, location=None):
    """With `dump_path`, restart the bot on that SQL dump, or on its PostgreSQL copy at `location`."""
    async with simcord.run(create_bot(database_path)) as env:
        try:
            add_integration_owners(env)
            sim = FixedIdGuild(env, database_path)
            if dump_path is not None:
                sim.database_path = database_path.with_name("restored.db")
                with closing(sqlite3.connect(sim.database_path)) as connection:
                    connection.executescript(dump_path.read_text("utf-8"))
                if isinstance(location, PostgresUrl):
                    copy_to_postgres(sim.database_path, location, lambda _: None, lambda _: None)
                    sim.database_path = location
                await sim.restart()
            yield sim
        finally:
            await env.bot.close()


def dump_database(path):
    with closing(sqlite3.connect(path)) as connection:
        ((version,),) = connection.execute("PRAGMA user_version")
        return "\n".join([*connection.iterdump(), f"PRAGMA user_version = {version};\n"])


async def _populate_database(sim):
    """Create a table at each stage, and return the finished game's record."""
    await set_preference(sim, sim.binh, "Ping me every turn")
    manager = sim.add_user("Manager", manage_guild=True)
    sim.channel = sim.channels["cup"]
    await sim.slash(manager, "event start", name="Cup", game="uno", rounds=1)
    for member in sim.seated_users:
        await sim.tap_public(member, "Join")
    await sim.tap_public(manager, "Start")
    sim.channel = sim.channels["finished"]
    await sim.slash(manager, "event start", name="Winter")
    await sim.start_game("phase10", phases=1)
    finished = await sim.get_session()
    await sim.play_to_end()
    record = await download_record(sim, finished)

    for game, options in (("uno", {"rules": "official"}), ("phase10", {"phases": 1})):
        sim.channel = sim.channels[game]
        await sim.start_game(game, **options)
        for _ in range(9):
            await sim.make_move()
    sim.channel = sim.channels["house"]
    panel = await open_options(sim, "phase10")
    await submit_phase_list(sim, panel, "colour run of 3 + colour even or odd of 3\n7 even or odd")
    await select_option(sim, panel, "Phases in any order")
    await sim.tap_public(sim.ana, "Start")
    for _ in range(5):
        await sim.make_move()
    sim.channel = sim.channels["finished"]
    daily = (await sim.slash(sim.ana, "daily", game="uno")).response
    await sim.tap(sim.ana, daily, custom_id=str(scripted_player.choose_greedy_tap(daily.components, sim.random)))
    sim.channel = sim.channels["paused"]
    await sim.start_game("uno", computers=1, level="expert")
    for member in sim.seated_users:
        await sim.slash(member, "table pause")
    sim.channel = sim.channels["lobby"]
    await sim.open_lobby("phase10", computers=1)
    panel = (await sim.slash(manager, "settings")).response
    await select_option(sim, (await sim.tap(manager, panel, "Server settings")).response, "2 minutes a turn", manager)
    return record


async def _play_to_end(sim, game):
    """Finish `game`, and return its result and the taps that produced it."""
    sim.channel = sim.channels[game]
    session, taps = await sim.get_session(), []
    while (member := sim.get_current_user()) is not None:
        custom_id = str(scripted_player.choose_greedy_tap(sim.get_hand(member).components, sim.random))
        taps.append([member.name, custom_id])
        await sim.tap(member, sim.get_hand(member), custom_id=custom_id)
    assert "🏆" in get_text(sim.find_public("Rematch"))
    return {"result": [[seat.place, seat.score] for seat in session.table.result.seats], "taps": taps}


async def main():
    with TemporaryDirectory() as temp_directory:
        async with open_fixed_id_guild(Path(temp_directory, "cardtable.db")) as sim:
            listed_lines = (
                set(PUBLIC_SURFACE_PATH.read_text("utf-8").splitlines()) if PUBLIC_SURFACE_PATH.exists() else set()
            )
            PUBLIC_SURFACE_PATH.write_text(
                "".join(f"{line}\n" for line in sorted(listed_lines | get_public_surface(sim))), "utf-8"
            )
            if not (directory := FIXTURES / CURRENT_FIXTURE_NAME).exists():
                record = await _populate_database(sim)
                dump = dump_database(sim.database_path)
                endings = {game: await _play_to_end(sim, game) for game in ("uno", "phase10", "house")}
                directory.mkdir(parents=True)
                (directory / "record.json").write_bytes(record)
                (directory / "database.sql").write_text(dump, "utf-8")
                (directory / "endings.json").write_text(json.dumps(endings), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
