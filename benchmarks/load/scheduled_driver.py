"""A game driver that taps only when the load generator requests it."""

import re
import time
from collections.abc import Awaitable, Mapping, Sequence
from random import Random

from benchmarks.load.lag import PUBLIC_VIEWER_ID, Delays, LagTracker, Turn
from testkit.game_driver import GameDriver
from testkit.large_lobby import fill_lobby
from testkit.loopback.model import Channel, Interaction, Message
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.users import SimulatedUser

_TURN_PATTERN = re.compile(
    r"(?:\*\*▶ (Your) turn\*\*|\*\*(\w+)\*\* to play)(?: · ends <t:(\d+))?|The next hand is dealt"
)
_START_TIMEOUT_SECONDS = 60
_TAKE_PROBABILITY = 0.25


class ScheduledGameDriver(GameDriver):
    def __init__(
        self,
        discord: Loopback,
        channel: Channel,
        users: Sequence[SimulatedUser],
        command: str,
        options: Mapping[str, str | int],
        delays: Delays,
    ) -> None:
        super().__init__(discord, channel, users, Random(len(discord.channels)))
        self.lag_tracker = LagTracker((), delays)
        self.is_playing = False
        self._command, self._options, self._delays = command, options, delays
        self._name_by_user_id = {user.id: user.name for user in users}
        self._away_user_ids: set[int] = set()
        self._tapped_at: float | None = None

    async def open_lobby(self) -> None:
        await fill_lobby(self.channel, self.users, self._command, **self._options)

    async def start_game(self) -> None:
        self.lag_tracker = LagTracker(self._name_by_user_id, self._delays)
        lobby = await wait_until(lambda: self.channel.find_message("Start"), _START_TIMEOUT_SECONDS)
        await self.users[0].tap(lobby, "Start")
        await wait_until(lambda: self.lag_tracker.current_name, _START_TIMEOUT_SECONDS)
        self.is_playing = True

    def on_message(self, message: Message) -> None:
        text, viewer_id = message.text, message.recipient_id or PUBLIC_VIEWER_ID
        if "A stand-in is playing for you" in text:
            self._away_user_ids.add(viewer_id)
        if match := _TURN_PATTERN.search(text):
            name = self._name_by_user_id[viewer_id] if match[1] else match[2] or ""
            self.lag_tracker.record_update(viewer_id, Turn(name, match[3] or ""), time.monotonic(), self._tapped_at)

    def create_next_tap(self) -> Awaitable[Interaction] | None:
        if not self.is_playing or self._tapped_at is not None:
            return None
        for user in self.users:
            if user.id in self._away_user_ids and (hand := self.get_hand(user.id)):
                self._away_user_ids.remove(user.id)
                if return_button := hand.find_button("I'm back"):
                    return self._create_tap(user, hand, return_button["custom_id"])
            is_on_turn = user.name == self.lag_tracker.current_name
            if is_on_turn and (hand := self.get_hand(user.id)) and (button := self._choose_button(user, hand)):
                # `GameDriver` never takes the discard. That costs the bot more than a draw, so it is added here.
                take_button = hand.find_button("Take") if self._random.random() < _TAKE_PROBABILITY else None
                return self._create_tap(user, hand, take_button["custom_id"] if take_button else str(button))
        return None

    def _create_tap(self, user: SimulatedUser, hand: Message, custom_id: str) -> Awaitable[Interaction]:
        async def send_tap() -> Interaction:
            try:
                return await user.tap_id(hand, custom_id)
            finally:
                self._tapped_at = None

        self._tapped_at = time.monotonic()
        return send_tap()
