"""The scenario steps that simcord and the loopback share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from testkit import scripted_player
from testkit.limits import extract_buttons, extract_text

_CONTAINER_TYPE = 17


class HasComponents(Protocol):
    @property
    def components(self) -> list[dict[str, Any]]: ...


UserT = TypeVar("UserT")
MessageT = TypeVar("MessageT", bound=HasComponents)
ChannelT = TypeVar("ChannelT")
ResultT = TypeVar("ResultT")


class ScenarioDriver(ABC, Generic[UserT, MessageT, ChannelT, ResultT]):
    """Plays a game in one channel. A subclass implements the abstract methods for one fake Discord."""

    users: list[UserT]
    seated_users: list[UserT]
    ana: UserT
    """The host, who opens the lobby and starts the game."""
    random: Random

    @abstractmethod
    async def slash(self, user: UserT, command: str, /, **options: Any) -> ResultT:
        """Run the slash command `command` as `user`."""

    @abstractmethod
    async def tap(
        self, user: UserT, message: MessageT, /, label: str | None = None, custom_id: str | None = None
    ) -> ResultT:
        """Tap the button of `message` that has `label` or `custom_id`."""

    @abstractmethod
    def get_messages(self, viewer: UserT | None = None, channel: ChannelT | None = None) -> Sequence[MessageT]:
        """Return the public messages, or the ephemeral ones of `viewer` if given, oldest first."""

    @abstractmethod
    async def wait_until(self, condition: Callable[[], object]) -> None:
        """Return when `condition` is true, or when it can no longer become true."""

    @abstractmethod
    async def wait_until_joined(self, user: UserT) -> None:
        """Return when the bot has finished adding `user` to the lobby."""

    def find_public(self, label: str, channel: ChannelT | None = None) -> MessageT | None:
        """Return the oldest public message with button `label`, so that a table precedes its pings."""
        matches = (message for message in self.get_messages(channel=channel) if _has_button(message, label))
        return next(matches, None)

    def get_hand(self, user: UserT, channel: ChannelT | None = None) -> MessageT:
        """Return the newest ephemeral message of `user` that ends with a container."""
        return [message for message in self.get_messages(user, channel) if _has_container(message)][-1]

    async def tap_public(self, user: UserT, label: str, channel: ChannelT | None = None) -> ResultT:
        await self.wait_until(lambda: self.find_public(label, channel))
        message = self.find_public(label, channel)
        assert message is not None, f"No public message has {label!r}"
        return await self.tap(user, message, label)

    async def tap_in_host_panel(self, user: UserT, label: str, channel: ChannelT | None = None) -> ResultT:
        """Open the host's panel with the lobby's `Options`, and tap its button `label`."""
        await self.tap_public(user, "Options", channel)
        return await self.tap(user, self.get_hand(user, channel), label)

    async def open_lobby(self, game: str, user_count: int = 2, **options: Any) -> None:
        self.seated_users = self.users[:user_count]
        await self.slash(self.ana, f"{game} start", **options)
        await self.wait_until_joined(self.ana)
        for user in self.seated_users[1:]:
            await self.tap_public(user, "Join")
            await self.wait_until_joined(user)

    async def start_game(self, game: str, user_count: int = 2, **options: Any) -> None:
        await self.open_lobby(game, user_count, **options)
        await self.tap_public(self.ana, "Start")

    def get_current_user(self) -> UserT | None:
        matches = (user for user in self.seated_users if "Your turn" in extract_text(self.get_hand(user).components))
        return next(matches, None)

    def get_waiting_user(self) -> UserT:
        return next(user for user in self.seated_users if user is not self.get_current_user())

    async def make_move(self) -> None:
        """Make one greedy tap as the user whose turn it is."""
        user = self.get_current_user()
        assert user is not None
        hand = self.get_hand(user)
        await self.tap(user, hand, custom_id=self._choose_custom_id(hand))

    async def play_turn(self, **move_options: Any) -> None:
        turn_id = self._get_turn_id()
        while self._get_turn_id() == turn_id:
            await self.make_move(**move_options)

    def _choose_custom_id(self, hand: MessageT) -> str:
        return str(scripted_player.choose_greedy_tap(hand.components, self.random))

    def _get_turn_id(self) -> object:
        """Return a value that changes when the turn ends."""
        return id(self.get_current_user())


def _has_button(message: HasComponents, label: str) -> bool:
    return any(
        button.get("label") == label and not button.get("disabled") for button in extract_buttons(message.components)
    )


def _has_container(message: HasComponents) -> bool:
    return bool(message.components) and message.components[-1]["type"] == _CONTAINER_TYPE
