"""Drives one game in a loopback channel, by reading messages and tapping buttons as its users."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from testkit import scripted_player
from testkit.loopback.model import Channel, Interaction, Message
from testkit.loopback.server import Loopback
from testkit.loopback.users import SimulatedUser
from ui.ids import MOVE, ButtonId, parse_id

_CONTAINER, _UPDATE = 17, 7
_IDLE_TIMEOUT_SECONDS = 0.5


class AcceptedMove(NamedTuple):
    """A move whose effect was observed in its player's hand."""

    user_id: int
    button: ButtonId


class GameDriver:
    """Plays as `users`, of whom the first opens the lobby. It waits while `bot_is_up` is clear."""

    def __init__(
        self,
        discord: Loopback,
        channel: Channel,
        users: Sequence[SimulatedUser],
        random: Random,
        bot_is_up: asyncio.Event | None = None,
    ) -> None:
        self.channel = channel
        self.users = users
        self.accepted_moves: list[AcceptedMove] = []
        self._discord = discord
        self._random = random
        self._bot_is_up = bot_is_up
        self._unconfirmed_moves: dict[int, tuple[ButtonId, int]] = {}
        """By user id: the last move whose effect is not yet observed, and the id of the tapped message."""
        self._message_changed = asyncio.Event()

    async def play(
        self, game: str, options: Mapping[str, str | int], stop_condition: Callable[[], object] | None = None
    ) -> None:
        """Play until the standings are posted or `stop_condition` is true. A later call continues the game."""
        self._discord.message_listeners.append(self._on_message)
        try:
            is_idle = True
            while not (self.channel.find_message("Rematch") or (stop_condition and stop_condition())):
                if self._bot_is_up is not None:
                    await self._bot_is_up.wait()
                self._message_changed.clear()
                if not await self._try_move(is_idle=is_idle) and is_idle:
                    await self._advance_idle_table(game, options)
                is_idle = not await self._wait_for_change()
        finally:
            self._discord.message_listeners.remove(self._on_message)

    def get_hand(self, user_id: int) -> Message | None:
        """Return the newest hand message of `user_id`, which is the one that a real user would see."""
        with_components = (message for message in reversed(self.channel.list_ephemeral(user_id)) if message.components)
        return next((message for message in with_components if message.components[-1]["type"] == _CONTAINER), None)

    async def _wait_for_change(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._message_changed.wait(), _IDLE_TIMEOUT_SECONDS)
        return self._message_changed.is_set()

    def _on_message(self, message: Message) -> None:
        if message.channel is not self.channel:
            return
        self._message_changed.set()
        user_id = message.recipient_id
        if user_id is None or message is not self.get_hand(user_id):
            return
        tapped, hand_id = self._unconfirmed_moves.get(user_id, (None, None))
        if tapped is not None and tapped.decision not in {
            button_id.decision for button_id in _list_button_ids(message)
        }:
            del self._unconfirmed_moves[user_id]
            # A new hand message may have been rendered before the tap, so it does not confirm the move.
            if message.id == hand_id and not _is_refusal(message):
                self.accepted_moves.append(AcceptedMove(user_id, tapped))

    async def _try_move(self, *, is_idle: bool) -> bool:
        for user in self.users:
            if (hand := self.get_hand(user.id)) and (button := self._choose_button(user, hand)):
                is_turn_move = button.verb == MOVE and button.decision is not None
                if is_turn_move:
                    # A stale hand message offers an already counted move. While the table is changing,
                    # another edit can precede or replace the refusal, and the tap would appear accepted.
                    if not is_idle and self._is_counted(user.id, button.decision):
                        continue
                    self._unconfirmed_moves[user.id] = button, hand.id
                interaction = await user.tap_id(hand, str(button))
                if button.verb == MOVE and not is_turn_move and _was_accepted(interaction):
                    self.accepted_moves.append(AcceptedMove(user.id, button))
                return True
        return False

    def _is_counted(self, user_id: int, decision: int | None) -> bool:
        return any((move.user_id, move.button.decision) == (user_id, decision) for move in self.accepted_moves)

    def _choose_button(self, user: SimulatedUser, hand: Message) -> ButtonId | None:
        """Choose the next button for `user`, repeating an unconfirmed move if it is still offered."""
        choices = scripted_player.list_moves(hand.components)
        unconfirmed_button, _ = self._unconfirmed_moves.get(user.id, (None, None))
        if unconfirmed_button in choices:
            return unconfirmed_button
        if all(choice.decision is None for choice in choices):
            return None
        return scripted_player.choose_greedy_tap(hand.components, self._random)

    async def _advance_idle_table(self, game: str, options: Mapping[str, str | int]) -> None:
        """Open, join or start the lobby, or answer a turn notice. A missing notice stalls the game."""
        host = self.users[0]
        if not self.channel.list_public():
            await host.slash(self.channel, f"{game} start", **options)
            if self.channel.is_bot_absent and not self.channel.list_public():
                await host.slash(self.channel, "table show")
        elif lobby := self.channel.find_message("Start"):
            for guest in self.users[1:]:
                if guest.name not in lobby.text:
                    await guest.tap(lobby, "Join")
            if all(user.name in self.channel.messages.get(lobby.id, lobby).text for user in self.users):
                await host.tap(lobby, "Start")
        else:
            for user in self.users:
                if turn_notice := next(
                    (message for message in self.channel.list_public() if _is_turn_notice_for(message, user)), None
                ):
                    await user.tap(turn_notice, "My hand")
            if self.channel.is_bot_absent and not self._message_changed.is_set():
                await self._resume_without_bot(self._random.choice(self.users))

    async def _resume_without_bot(self, user: SimulatedUser) -> None:
        """Send an interaction, because where the bot is absent a game needs one to continue after a restart."""
        if self.channel.find_message("Resume"):
            # A game with a turn timeout resumes only when more than half of its players are ready.
            for seated_user in self.users:
                if table := self.channel.find_message("Resume"):
                    await seated_user.tap(table, "Resume")
            return
        if table := self.channel.find_message("My hand"):
            await user.tap(table, "My hand")
            return
        for label in ("More", "Review"):
            if hand := self.channel.find_message(label, user.id):
                await user.tap(hand, label)
        await self.users[0].slash(self.channel, "hand")


def _list_button_ids(message: Message) -> list[ButtonId]:
    return [button_id for button in message.buttons if (button_id := parse_id(button.get("custom_id", "")))]


def _is_refusal(hand: Message) -> bool:
    return "\n⚠️" in f"\n{hand.text}"


def _was_accepted(interaction: Interaction) -> bool:
    response = interaction.channel.messages.get(interaction.original_id or 0)
    return interaction.response_type == _UPDATE and response is not None and not _is_refusal(response)


def _is_turn_notice_for(message: Message, user: SimulatedUser) -> bool:
    is_named = user.id in message.pinged_ids or f"**{user.name}** to play" in message.text
    return is_named and message.find_button("My hand") is not None
