"""Ballots, resume requests and ratings that a release could store, but that no fixture has."""

import json
import sqlite3
from contextlib import closing

import pytest

from testkit.simulated_guild import get_labels, get_text
from tests.promises.released import FIXTURES, dump_database, open_fixed_id_guild

DAY_SECONDS = 24 * 3600
RELEASES = {1: "schema-12-snapshot-1-record-1", 2: "schema-17-snapshot-2-record-1"}
CHANNEL_IDS = {"uno": 2001, "paused": 2003}
parametrize_format = pytest.mark.parametrize("snapshot_format", RELEASES)


def write_edited_dump(directory, snapshot_format, channel, build_fields, sql=""):
    """Return the path of a copy of the fixture, with `build_fields(table)` set on `channel`'s stage."""
    path = directory / "edited.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript((FIXTURES / RELEASES[snapshot_format] / "database.sql").read_text("utf-8") + sql)
        where_clause = f"WHERE channel_id = {CHANNEL_IDS[channel]}"
        table = json.loads(connection.execute(f"SELECT snapshot FROM tables {where_clause}").fetchone()[0])
        (table if snapshot_format == 1 else table["stage"]).update(build_fields(table))
        connection.execute(f"UPDATE tables SET snapshot = ? {where_clause}", (json.dumps(table).encode(),))
    (directory / "edited.sql").write_text(dump_database(path), "utf-8")
    return directory / "edited.sql"


@parametrize_format
@pytest.mark.parametrize(
    ("motion", "no_votes", "stays_open"), [("pause", [], True), ("pause", [1], False), ("kick", [], False)]
)
async def test_stored_ballot_follows_current_rules(tmp_path, snapshot_format, motion, no_votes, stays_open):
    def build_vote(table):
        vote = {
            "number": 1,
            "motion": motion,
            "target": None,
            "closes_at": table["saved_at"] + 120,
            "ayes": [0],
            "noes": no_votes,
        }
        vote_fields = {"proposer": table["seats"][0]["player"], "voters": [0, 1], "passes_unopposed": True}
        return {"vote": vote if snapshot_format == 1 else vote | vote_fields}

    dump = write_edited_dump(tmp_path, snapshot_format, "uno", build_vote)
    async with open_fixed_id_guild(tmp_path / "cardtable.db", dump) as sim:
        sim.channel = sim.channels["uno"]
        await sim.slash(sim.ana, "hand")
        assert bool(sim.find_public("Agree")) == stays_open
        if stays_open:
            assert "1 of the 2 needed" in get_text(sim.find_public("Agree"))
            await sim.tap_public(sim.binh, "Agree")
        assert (await sim.get_session()).table.is_live != stays_open


@parametrize_format
async def test_stored_resume_request_waits_for_explicit_continue(tmp_path, snapshot_format):
    def build_resume_request(table):
        returned = [0] if snapshot_format == 1 else {"0": CHANNEL_IDS["paused"]}
        return {"returned": returned, "resume_by": table["saved_at"] + 2 * DAY_SECONDS}

    dump = write_edited_dump(tmp_path, snapshot_format, "paused", build_resume_request)
    async with open_fixed_id_guild(tmp_path / "cardtable.db", dump) as sim:
        sim.channel = sim.channels["paused"]
        await sim.env.advance_time(3 * DAY_SECONDS)
        hand = (await sim.slash(sim.ana, "hand")).response
        await sim.send_tap(sim.ana, hand, f"1:{(await sim.get_session()).id}::resume:")
        assert not (await sim.get_session()).table.is_live and "Continue without them" in get_labels(
            sim.get_hand(sim.ana)
        )
        await sim.tap_in_hand(sim.ana, "Continue without them")
        assert (await sim.get_session()).table.is_live


@parametrize_format
async def test_upgrade_recounts_stored_ratings(tmp_path, snapshot_format):
    dump = write_edited_dump(tmp_path, snapshot_format, "uno", lambda _: {}, "UPDATE ratings SET mu = 7;")
    async with open_fixed_id_guild(tmp_path / "cardtable.db", dump) as sim:
        assert "1050" in get_text((await sim.slash(sim.ana, "leaderboard")).response)
