import asyncio
from random import Random

import pytest

from benchmarks.soak.audit import FAILURE_COUNTERS
from benchmarks.soak.run import SoakConfig, run_soak
from testkit.game_driver import GameDriver
from testkit.loopback import Interaction, Message
from ui.components import TABLE_ACCENT, build_button, build_container, build_rows


async def test_short_soak_loses_nothing(tmp_path):
    counts = await run_soak(SoakConfig(games=4, kills=2, seed=1, seconds=110), tmp_path)
    assert (counts["games finished"], counts["kills"]) == (4, 2)
    assert counts["moves seen accepted"] and counts["Discord calls failed"]
    assert not {name: counts[name] for name in (*FAILURE_COUNTERS, "tracebacks logged") if counts[name]}


class LateCopyScript:
    """Accepts a move at decision 1, then delivers a copy of the hand that was requested before that move."""

    def __init__(self, discord, channel, *, refuses_repeat=False, updates_copy=False):
        self.id = 7
        self.tap_count = 0
        self.is_finished = False
        self._discord = discord
        self._channel = channel
        self._refuses_repeat = refuses_repeat
        self._updates_copy = updates_copy
        self._earlier_request = Interaction("/hand", 2, channel, self.id, None, response_type=6)
        discord.interactions[self._earlier_request.token] = self._earlier_request
        self._show_hand(1)

    async def tap_id(self, hand, custom_id):
        self.tap_count += 1
        if self.tap_count > 1:
            self._update_copy(hand.id, "⚠️ Too late" if self._refuses_repeat else "")
            return
        self._show_hand(2, id=hand.id)
        copy = self._show_hand(1)
        self._earlier_request.followup_ids.append(copy.id)
        if self._updates_copy:
            asyncio.get_running_loop().call_later(0.01, self._update_copy, copy.id, "")

    def _update_copy(self, message_id, content):
        self._show_hand(2, id=message_id, content=content)
        self.is_finished = True

    def _show_hand(self, decision, **fields):
        draw = build_button("Draw", f"1:abc123:{decision}:m:draw")
        hand = Message(
            self._channel,
            recipient_id=self.id,
            components=[build_container(build_rows([draw]), TABLE_ACCENT)],
            **fields,
        )
        self._channel.messages[hand.id] = hand
        for watcher in self._discord.message_listeners:
            watcher(hand)
        return hand


@pytest.mark.parametrize(
    ("behaviour", "tap_count", "accepted_count"),
    [({}, 2, 2), ({"refuses_repeat": True}, 2, 1), ({"updates_copy": True}, 1, 1)],
    ids=["accepted", "refused", "copy updated first"],
)
async def test_tap_on_late_copy_unless_refused_is_counted(loopback, behaviour, tap_count, accepted_count):
    channel = await loopback.add_channel()
    script = LateCopyScript(loopback, channel, **behaviour)
    game_driver = GameDriver(loopback, channel, [script], Random(0))
    await game_driver.play("uno", {}, stop_condition=lambda: script.is_finished)
    assert (script.tap_count, len(game_driver.accepted_moves)) == (tap_count, accepted_count)
