import logging
import os
import re
from importlib.resources import files

import pytest

from storage.results import recount
from testkit.limits import assert_within_limits
from testkit.simulated_guild import get_labels, get_text
from tests.process.database_access import execute_sql
from tests.walk.walker import RandomWalker
from ui.translator import LANGUAGES

STEP_COUNT = 700
SEEDS = range(int(os.environ.get("WALKS", "2")))
DAY_SECONDS = 24 * 3600
CLOCK_JUMP_SECONDS = (5, 20, 70, 70, 200, 1000, DAY_SECONDS, 3 * DAY_SECONDS)
STORES_USER_ID_PATTERN = re.compile(
    r"/\w+ start|/daily|.*:(join|rematch|play-alone|play-next|take-over|deal-in|prefer):.*|.*:daily:"
)
"""Commands and custom ids that legitimately store a user's id again after `/forget-me`."""


def load_catalogue_texts(language):
    texts = [path.read_text("utf-8") for path in (files("ui") / "locales" / language).iterdir()]
    return set(re.findall(r"^[\w-]+ = (.+)$", "\n".join(texts), re.MULTILINE))


CATALOGUES = {language: load_catalogue_texts(language) for language in LANGUAGES}
FOREIGN_TEXTS = {language: set().union(*CATALOGUES.values()) - own_texts for language, own_texts in CATALOGUES.items()}


def dump_database(sim, *, excluded=()):
    names = [name for (name,) in execute_sql(sim.database_path, "SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return {name: execute_sql(sim.database_path, f"SELECT * FROM {name}") for name in names if name not in excluded}


class InvariantChecker:
    def __init__(self, walker, caplog):
        self.walker, self.sim, self.caplog = walker, walker.sim, caplog
        self.erased_user_ids = set()

    def is_posting_forbidden(self, member):
        """Return whether `member` is banned and has no seat in an unfinished game."""
        path = self.sim.database_path
        player_rows = execute_sql(path, "SELECT key FROM players WHERE user_id = ?", member.id)
        unfinished = str(execute_sql(path, "SELECT snapshot FROM tables WHERE stage IN ('playing', 'paused')"))
        is_seated = any(
            re.search(rf'"player_id":{player_id},"away_since":[^,]+,"exit":null', unfinished)
            for (player_id,) in player_rows
        )
        return execute_sql(path, "SELECT 1 FROM bars WHERE user_id = ?", member.id) and not is_seated

    def get_public_message_ids(self):
        """Exclude pings, which can be sent at any time, and the DM, where guild bans do not apply."""
        dm_channel_id = self.walker.group_dm.channel.id
        return {
            message.id
            for message in self.walker.get_public_messages()
            if not message.content and message.channel_id != dm_channel_id
        }

    def check_response(self, member, action, result):
        assert result.acknowledged, action
        # `/table end` may have no reply, because the table message reports the closure.
        assert not action.startswith("/") or action == "/table end" or result.response or result.followups, action
        if STORES_USER_ID_PATTERN.fullmatch(action):
            self.erased_user_ids.discard(member.id)
        if action.endswith(":forget:yes"):
            self.erased_user_ids.add(member.id)

    def check_invariants(self, action):
        assert not [record for record in self.caplog.records if record.levelno >= logging.ERROR], action
        if self.erased_user_ids:
            database_dump = str(dump_database(self.sim, excluded=("bars", "moves")))
            assert not [user_id for user_id in self.erased_user_ids if str(user_id) in database_dump], action
        overdue_query = (
            "SELECT id FROM tables WHERE stage IN ('lobby', 'playing', 'paused') AND COALESCE(wake_at, 0) < ?"
        )
        assert not execute_sql(self.sim.database_path, overdue_query, self.sim.env.now().timestamp() - 10), action
        language_by_user_id = dict(execute_sql(self.sim.database_path, "SELECT user_id, language FROM preferences"))
        for member in self.walker.members:
            active_message_ids = {
                tracked.handle.message_id
                for tracked in self.sim.bot.services.private_messages.get_messages(member.id)
                if tracked.is_editable
            }
            for message in self.walker.get_ephemeral_messages(member):
                if message.id in active_message_ids:
                    assert_within_limits(message.components)
                    assert not FOREIGN_TEXTS[language_by_user_id.get(member.id) or "en"].intersection(
                        get_labels(message)
                    ), action

    async def check_totals_match_recount(self):
        before = dump_database(self.sim, excluded=("heartbeats",))
        await recount.request_all_recounts(self.sim.bot.database)
        for guild_id in (self.sim.guild.id, self.walker.group_dm.channel.id):
            await recount.recount_guild(self.sim.bot.database, guild_id)
        assert dump_database(self.sim, excluded=("heartbeats",)) == before


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_walk_preserves_invariants(sim, caplog, seed):
    walker = RandomWalker(sim, seed)
    checker, random = InvariantChecker(walker, caplog), walker.random
    for step in range(STEP_COUNT):
        if step % 150 == 149:
            action = "a restart"
            await sim.restart()
        elif (chance := random.random()) < 0.04:
            action = "a clock jump"
            await sim.env.advance_time(random.choice(CLOCK_JUMP_SECONDS))
        elif chance < 0.08:
            action = "playing on"
            async for member, button, result in walker.play_moves(40):
                checker.check_response(member, button, result)
        else:
            member = random.choice(walker.members)
            is_silenced, before = checker.is_posting_forbidden(member), checker.get_public_message_ids()
            action, result = await walker.run_random_action(member)
            checker.check_response(member, action, result)
            assert not is_silenced or checker.get_public_message_ids() <= before, (
                action,
                [get_text(message) for message in walker.get_public_messages()[-3:]],
            )
        checker.check_invariants(action)

    for _ in range(3):
        await sim.env.advance_time(33 * DAY_SECONDS)
    assert not execute_sql(sim.database_path, "SELECT id FROM tables WHERE stage NOT IN ('over', 'closed')")
    checker.check_invariants("the end")
    assert execute_sql(sim.database_path, "SELECT 1 FROM results")
    assert execute_sql(sim.database_path, "SELECT 1 FROM tables WHERE guild_id = ?", walker.group_dm.channel.id)
    assert not walker.group_dm.list_bot_token_calls()
    await checker.check_totals_match_recount()
    assert {*walker.commands, *walker.verbs} <= {name for name, use_count in walker.use_counts.items() if use_count}
