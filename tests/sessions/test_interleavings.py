"""Property test: no order of player actions, timeouts and restarts loses or blocks a game."""

import asyncio
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.phase10.game import GAME as PHASE10
from games.uno.game import GAME as UNO
from sessions.committer import TableCommitter
from sessions.draft import Actor
from sessions.errors import RefusedError
from sessions.outages import OutageTracker
from sessions.repository import TableRepository
from sessions.state import codec
from sessions.state.seats import ComputerSeat, HumanSeat
from sessions.state.stages import Lobby, Motion, Paused
from sessions.state.table import Table, TableChannel, TableOptions
from sessions.transitions import gameplay, lobby, pauses, seating, votes
from sessions.transitions.scheduled_actions import DelayConfig, find_next_action
from storage import player_store, snapshots
from storage.factory import open_database
from storage.guild_store import OutageScope
from storage.results import recording
from storage.shards import ShardSet
from tests.games.phase10 import support as phase10
from tests.games.uno import support as uno

DELAYS = DelayConfig(1.5)
GUILD_ID = 1
USER_IDS = range(100, 105)
MODERATOR_ID = 200
ALL_CARDS = {"uno": uno.list_all_cards, "phase10": phase10.list_all_cards}
GAMES = {
    "uno house": (UNO, UNO.presets["house"]),
    "uno official": (UNO, UNO.presets["official"]),
    "uno match": (UNO, replace(UNO.presets["official"], ending=250)),
    "phase10": (PHASE10, replace(PHASE10.presets["house"], phases=PHASE10.presets["house"].phases[:2])),
}
# Method names of `TableSimulation`. Repeats are weights, so that most games last long enough for rare events
# to combine.
EVENTS = [
    *["play_turns"] * 4,
    *["play_random_move", "run_scheduled_action", "mark_present", "request_resume", "cast_vote", "propose_motion"] * 2,
    "skip_unanswered",
    "kick_player",
    "restart_services",
    "leave_table",
    "request_seat",
]


def strip_timestamps(table):
    table = table.copy()
    table.saved_at = table.progress.exposed_at = 0
    for name in {"moved_at", "deadline", "paused_at"}.intersection(table.stage.__struct_fields__):
        setattr(table.stage, name, 0)
    for seat in table.occupied_seats.values():
        seat.away_since = seat.away_since and 1
    if isinstance(table.stage, Paused):
        table.stage.calls = tuple(replace(call, created_at=0) for call in table.stage.calls)
    if table.vote:
        table.stage.vote = replace(table.vote, closes_at=0)
    return table


class TableSimulation:
    """One table on a real database, with a manually advanced clock."""

    def __init__(self, path, game, seed):
        self.path, self.game, self.random, self.now = path, game, Random(seed), 0.0
        self.loaded_table = None

    async def start_services(self):
        self.database = await open_database(self.path)
        self.outages = outages = await OutageTracker.load(self.database, lambda: self.now)
        outages.end_outage(OutageScope())
        self.committer = TableCommitter(self.database, DELAYS, outages, ShardSet(), lambda: self.now)
        self.tables = TableRepository(
            self.database, [self.game], self.committer, outages, ShardSet(), lambda: self.random.randbytes(32)
        )

    async def start_game(self, rules, human_count, computer_count, timeout_seconds):
        host, *guests = [await self.get_player(user_id) for user_id in USER_IDS[:human_count]]
        seats, options = (
            [HumanSeat(host.player_id), *[ComputerSeat("normal")] * computer_count],
            TableOptions(rules, turn_seconds=timeout_seconds),
        )
        table = Table("t", self.game.name, TableChannel(GUILD_ID, 1), "en", options, seats, Lobby(self.now), self.now)
        self.session = await self.tables.create_table(table, [host])
        for guest in guests:
            await self.try_transition(lobby.join_lobby, guest)
        await self.try_transition(lobby.start_game, Actor(host.user_id))
        self.cards = sorted(ALL_CARDS[self.game.name](self.session.table.progress.state))

    async def get_player(self, user_id):
        return await player_store.resolve_player(self.database, GUILD_ID, user_id, f"Player {user_id}")

    async def try_transition(self, transition, *args, **options):
        """Apply `transition`, ignoring `RefusedError`. Bugs are also logged, and the test checks the log."""
        with suppress(RefusedError):
            await self.committer.apply_change(self.session, lambda draft: transition(draft, *args, **options))

    def get_current_user_id(self):
        table, seat = self.session.table, self.session.status.current_seat
        if table.stage.name == "playing" and seat is not None and table.is_attended(seat):
            return self.session.players[table.seats[seat].player_id].user_id
        return None

    async def play_turns(self, _):
        for _ in range(8):
            if (user_id := self.get_current_user_id()) is not None:
                step, choose_action = self.session.table.progress.step_count, self.game.computers["normal"]
                await self.try_transition(
                    gameplay.play_move, user_id, None, lambda view, policy=choose_action: [policy(view, self.random)]
                )
                assert self.session.table.progress.step_count > step
            elif self.session.table.stage.name == "playing":
                await self.run_scheduled_action(None)

    async def play_random_move(self, user_id):
        def choose_random_move(view):
            offered_moves = list(islice(self.game.get_legal_actions(view), 30))
            return self.random.sample(offered_moves, min(1, len(offered_moves)))

        await self.try_transition(
            gameplay.play_move,
            user_id,
            self.session.get_decision_id(self.session.find_seat(user_id)),
            choose_random_move,
        )

    async def run_scheduled_action(self, _):
        if (scheduled := find_next_action(self.game, self.session.table, DELAYS)) is not None:
            before, self.now = self.session.table, max(self.now, scheduled.due_at)
            await self.try_transition(scheduled.callback, self.random)
            assert self.session.table != before

    async def mark_present(self, user_id):
        await self.try_transition(gameplay.mark_present, user_id)

    async def request_resume(self, user_id):
        await self.try_transition(pauses.mark_ready, user_id, self.random.choice([1, 2]))

    async def skip_unanswered(self, user_id):
        await self.request_resume(user_id)
        if isinstance(self.session.table.stage, Paused) and self.session.table.vote is None:
            self.now += 48 * 3600
        await self.try_transition(pauses.skip_unanswered, user_id, self.session.table.channel.id)

    async def kick_player(self, user_id):
        await self.try_transition(
            votes.kick_player, Actor(self.random.choice([user_id, MODERATOR_ID]), is_moderator=True), user_id
        )

    async def propose_motion(self, user_id):
        motion = self.random.choice([*get_args(Motion), *["pause"] * 3])
        actor = Actor(MODERATOR_ID, is_moderator=True) if self.random.random() < 0.1 else Actor(user_id)
        await self.try_transition(votes.propose_motion, actor, motion)

    async def cast_vote(self, user_id):
        await self.try_transition(
            votes.cast_vote, user_id, self.session.table.progress.vote_count, is_yes=self.random.random() < 0.6
        )

    async def leave_table(self, user_id):
        await self.try_transition(seating.leave_table, user_id)

    async def request_seat(self, user_id):
        await self.try_transition(votes.request_seat, await self.get_player(user_id), self.random.randrange(6))

    async def restart_services(self, _):
        await self.outages.save_heartbeat()
        await self.database.close()
        self.now += 300
        await self.start_services()
        self.session = await self.tables.get_session(self.session.id)
        self.loaded_table = table = self.session.table
        assert table.deadline is None or table.deadline >= self.now + min(60, table.options.turn_seconds)

    async def check_invariants(self):
        table = self.session.table
        snapshot_row = await snapshots.load_row(self.database, table.id)
        saved = codec.decode_table(self.game, snapshot_row.format, snapshot_row.snapshot)
        if table is self.loaded_table:
            # A restart adjusts timestamps in memory, and they are not stored until the next commit.
            saved, table = strip_timestamps(saved), strip_timestamps(table)
        if saved.result is not None:
            saved.stage.result = await recording.load_current_ratings(self.database, table.id, saved.result)
        assert saved == table
        table = self.session.table
        assert sorted(ALL_CARDS[self.game.name](table.progress.state)) == self.cards
        assert table.has_ended or find_next_action(self.game, table, DELAYS)
        counts = await self.database.read("SELECT (SELECT count(*) FROM results), count(*) FROM moves")
        assert tuple(counts[0]) == (table.stage.name == "over", table.progress.step_count)

    async def run_until_ended(self):
        for _ in range(2000):
            if self.session.table.has_ended:
                return
            await self.run_scheduled_action(None)
        raise AssertionError("the table never ended")


@pytest.mark.parametrize("name", GAMES)
def test_any_event_order_keeps_game_saved_and_progressing(name, caplog):
    game, rules = GAMES[name]

    async def run_simulation(path, seed, seats, timeout_seconds, events):
        simulation = TableSimulation(path, game, seed)
        await simulation.start_services()
        try:
            await simulation.start_game(rules, *seats, timeout_seconds)
            for event, user_id in events:
                await getattr(simulation, event)(user_id)
                await simulation.check_invariants()
            await simulation.run_until_ended()
            await simulation.check_invariants()
        finally:
            await simulation.database.close()

    # Shrinking is disabled because it would exceed the test's timeout.
    @settings(phases=[Phase.generate], derandomize=True, database=None, deadline=None, max_examples=8)
    @given(
        st.integers(0, 2**32),
        st.sampled_from([(3, 1), (4, 0), (2, 2), (2, 0), (1, 1), (5, 1)]),
        st.sampled_from([60, None]),
        st.lists(st.tuples(st.sampled_from(EVENTS), st.sampled_from(USER_IDS)), min_size=30, max_size=60),
    )
    def check_property(seed, seats, timeout_seconds, events):
        caplog.clear()
        with TemporaryDirectory() as directory:
            asyncio.run(run_simulation(Path(directory) / "cardtable.db", seed, seats, timeout_seconds, events))
        assert not [record for record in caplog.records if record.exc_info]

    check_property()
