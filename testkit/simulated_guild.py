"""A simcord guild with the real bot, and users who interact with it through commands and buttons."""

import re
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import discord
import simcord
from msgspec.structs import replace
from simcord import ChannelHandle, MemberActor
from simcord.actors import _component_interaction
from simcord.backend.models import Message as StoredMessage
from simcord.results import InteractionResult, ResponseMessage

from bot.client import Cardtable
from bot.demo.integration_owners import add_integration_owners
from bot.settings import Settings
from sessions.draft import Draft, TableChange
from sessions.session import TableSession
from sessions.transitions import deadlines
from storage.location import DatabaseLocation
from testkit import scripted_player
from testkit.limits import assert_within_limits, extract_buttons, extract_text
from testkit.scenario_driver import ScenarioDriver
from ui.components import Component
from ui.ids import ButtonId, parse_id
from ui.translator import Translator

AnyMessage = StoredMessage | ResponseMessage

NAMES = ("Ana", "Binh", "Citra", "Dewi", "Eko", "Fitri", "Giang")
_THREAD_CREATED = 18
_PAGE_NUMBER = re.compile(r"\(\d+/\d+\)$")
_SUITS = {"R": "Red", "B": "Blue", "G": "Green", "Y": "Yellow", "W": "Wild"}


def get_text(message: AnyMessage) -> str:
    return "\n".join(filter(None, [message.content, extract_text(message.components)]))


def get_buttons(message: AnyMessage) -> list[Component]:
    return [button for button in extract_buttons(message.components) if not button.get("disabled")]


def get_labels(message: AnyMessage) -> list[str]:
    return [button["label"] for button in get_buttons(message)]


def get_moves(message: AnyMessage) -> list[Component]:
    move_ids = set(map(str, scripted_player.list_moves(message.components)))
    return [button for button in get_buttons(message) if button.get("custom_id") in move_ids]


def _get_button_names(button: Component) -> tuple[str, str]:
    suit = _SUITS.get(button.get("emoji", {}).get("name", " ")[0], "")
    return button["label"], f"{suit} {button['label']}"


def get_response_text(result: InteractionResult) -> str:
    """Return the text of the ephemeral response to a command or tap."""
    message = result.followups[-1] if result.followups else result.response
    assert message is not None and message.ephemeral
    return get_text(message)


def create_bot(
    database: DatabaseLocation, seed: int = 1, delay: float = 0, double_tap_seconds: float = 0, **settings: Any
) -> Cardtable:
    settings["database_path" if isinstance(database, Path) else "database_url"] = database
    return Cardtable(Settings(computer_delay_seconds=delay, **settings), Random(seed), double_tap_seconds)


async def seed_daily_deals(bot: Cardtable) -> None:
    """Replace the random secret of a new database, so that daily deals are deterministic."""
    await bot.database.write("UPDATE installation SET secret = ?", bytes(32))


def disable_turn_timeout(draft: Draft) -> None:
    draft.table.options.turn_seconds = draft.require_playing().deadline = None


class SimulatedGuild(ScenarioDriver[MemberActor, StoredMessage, ChannelHandle, InteractionResult]):
    def __init__(self, env: simcord.Env, database_path: DatabaseLocation) -> None:
        add_integration_owners(env)
        self.env = env
        self.database_path = database_path
        self.guild = env.create_guild("Card club")
        self.channel = self.guild.create_text_channel("cards")
        self.users = [self.add_user(name) for name in NAMES]
        self.ana, self.binh, self.citra = self.users[:3]
        self.seated_users: list[MemberActor] = []
        self.random = Random(7)

    @property
    def bot(self) -> Cardtable:
        assert isinstance(self.env.bot, Cardtable)
        return self.env.bot

    def add_user(self, name: str, **permissions: bool) -> MemberActor:
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def get_threads(self) -> list[ChannelHandle]:
        """Return the guild's threads, oldest first."""
        channels = self.env.backend.channels.values()
        return [ChannelHandle(self.env, self.guild, channel) for channel in channels if channel.thread_metadata]

    def get_messages(
        self, viewer: MemberActor | None = None, channel: ChannelHandle | None = None
    ) -> list[StoredMessage]:
        """Return the public messages, or the ephemeral ones of `viewer` if given, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        if viewer is None:
            return [message for message in stored if not message.is_ephemeral and message.type != _THREAD_CREATED]
        return [message for message in stored if message.is_ephemeral and message.visible_to(viewer.id)]

    def get_pings(self, user: MemberActor) -> list[StoredMessage]:
        return [message for message in self.get_messages() if user.mention in get_text(message)]

    async def tap(
        self, user: MemberActor, message: AnyMessage, label: str | None = None, custom_id: str | None = None
    ) -> InteractionResult:
        result = await user.click(self.to_response_message(message), label=label, custom_id=custom_id)
        assert result.acknowledged
        return result

    def to_response_message(self, message: AnyMessage) -> ResponseMessage:
        return message if isinstance(message, ResponseMessage) else ResponseMessage(self.env, message)

    async def slash(self, user: MemberActor, command: str, /, **options: Any) -> InteractionResult:
        return await user.slash(self.channel, command, **options)

    async def wait_until(self, condition: Callable[[], object]) -> None:
        """Return at once, since every simcord action waits until the bot is idle."""

    async def wait_until_joined(self, user: MemberActor) -> None:
        """Return at once, as `wait_until` does."""

    async def make_computer_move(self, random: Random, seconds_per_tap: float = 0) -> list[ButtonId]:
        """Make the `normal` computer's move as the user whose turn it is, and return the tapped ids."""
        session = await self.get_session()
        seat = session.status.current_seat
        assert seat is not None
        user = next(item for item in self.seated_users if session.find_seat(item.id) == seat)
        planned_taps = scripted_player.plan_computer_taps(
            self.bot.services.renderers.create_for_seat(session, seat, Translator()), random
        )
        tapped_ids = []
        for button in planned_taps:
            while str(button) not in (
                available_ids := [item["custom_id"] for item in get_buttons(self.get_hand(user))]
            ):
                tapped_ids.append(
                    next(
                        item
                        for item in map(parse_id, reversed(available_ids))
                        if item and scripted_player.is_page_button(item)
                    )
                )
                assert tapped_ids.count(tapped_ids[-1]) == 1, f"No page has {button}: {available_ids}"
                await self.tap(user, self.get_hand(user), custom_id=str(tapped_ids[-1]))
            tapped_ids.append(button)
            if seconds_per_tap:
                await self.env.advance_time(seconds_per_tap)
            await self.tap(user, self.get_hand(user), custom_id=str(button))
        return tapped_ids

    async def play_turn(self, **move_options: Any) -> None:
        # With one seated user, `on_turn` can stay the same until the game ends.
        if len(self.seated_users) > 1:
            await super().play_turn(**move_options)

    async def play_to_end(self) -> StoredMessage | None:
        for _ in range(5000):
            if self.get_current_user() is None:
                return self.find_public("Rematch")
            await self.make_move()
            for message in self.get_messages()[-2:]:
                assert_within_limits(message.components)
        raise AssertionError("the game did not end")

    async def send_tap(
        self, user: MemberActor, message: AnyMessage, custom_id: str, *selected_values: str
    ) -> InteractionResult:
        """Send `custom_id` even if `message` no longer has that component, as on a slow connection."""
        stored = self.env.backend.get_message(message.channel_id, message.id)
        component_data = (
            {"component_type": 3, "values": list(selected_values)} if selected_values else {"component_type": 2}
        )
        return await _component_interaction(user, stored, {"custom_id": custom_id, **component_data})

    async def get_session(self) -> TableSession:
        """Return the session of the channel's table, including state hidden from players."""
        find_session, channel_id = self.bot.services.tables.find_in_channel, self.channel.id
        session = await find_session(self.guild.id, channel_id) or await find_session(channel_id, channel_id)
        assert session is not None, "The channel has no table"
        return session

    async def apply_change(self, change: TableChange) -> None:
        """Commit `change` directly, to set up a state that would take too many taps to reach."""
        bot = self.bot

        async def on_message(_: discord.Message) -> None:
            bot.remove_listener(on_message)
            await self.bot.services.committer.apply_change(await self.get_session(), change)

        # simcord's virtual clock only drives timers that the bot sets while handling an event.
        bot.add_listener(on_message)
        await self.ana.delete(await self.ana.send(self.guild.channels["cards"], "One moment"))

    async def set_options(self, **options: Any) -> None:
        def change(draft: Draft) -> None:
            draft.table.options = replace(draft.table.options, **options)

        await self.apply_change(change)

    async def set_game_state(self, state: Any) -> None:
        """Replace the running game's state with `state`, at the start of a new turn."""

        def change(draft: Draft) -> None:
            draft.table.required_progress.state = replace(state, turn=draft.status.turn_number + 1)
            draft.table.options.rules = state.rules
            deadlines.reset_deadline(draft)

        await self.apply_change(change)

    async def tap_in_hand(self, user: MemberActor, *label_prefixes: str) -> None:
        """Tap the hand buttons of `user` whose labels start with `label_prefixes`, in order.

        A card also matches by its full name, although its button has only an emoji and a face name.
        """
        for prefix in label_prefixes:
            hand = self.get_hand(user)
            matches = [
                button
                for button in get_buttons(hand)
                if any(name.startswith(prefix) for name in _get_button_names(button))
            ]
            assert matches, get_labels(hand)
            await self.tap(user, hand, custom_id=matches[0]["custom_id"])

    async def read_details(self, user: MemberActor) -> str:
        """Tap `Details` on the newest public message that has it, and return the response text."""
        message = next(candidate for candidate in reversed(self.get_messages()) if "Details" in get_labels(candidate))
        return get_response_text(await self.tap(user, message, "Details"))

    async def read_pages(self, user: MemberActor, message: AnyMessage) -> list[str]:
        """Return the text of each page of an ephemeral `message`, tapping `Next` until it wraps around."""
        page_texts = [get_text(message)]
        while next_label := next((label for label in get_labels(message) if _PAGE_NUMBER.search(label)), None):
            await self.tap(user, message, next_label)
            assert_within_limits(message.components)
            if get_text(message) == page_texts[0]:
                break
            page_texts.append(get_text(message))
        return page_texts

    async def read_response(self, user: MemberActor, command: str, **options: Any) -> str:
        """Run `command`, and return the text of every page of its ephemeral response."""
        response = (await self.slash(user, command, **options)).response
        assert response is not None and response.ephemeral
        return "\n".join(await self.read_pages(user, response))

    async def run_and_confirm(self, user: MemberActor, command: str, label: str) -> InteractionResult:
        """Run `command`, and tap `label` on its ephemeral confirmation prompt."""
        await self.slash(user, command)
        return await self.tap(user, self.get_messages(user)[-1], label)

    async def take_over_seat(self, user: MemberActor) -> None:
        """Make `user` take over a computer's seat, with every seated user voting yes."""
        await self.tap_public(user, "My hand")
        await self.tap_in_hand(user, "Take over")
        for voter in self.seated_users:
            await self.tap_public(voter, "Agree")

    async def play_until_all_moved(self) -> None:
        session = await self.get_session()
        while not all(seat.attendance.has_moved for seat in session.table.human_seats.values()):
            await self.make_move()

    async def expire_turn(self) -> None:
        session = await self.get_session()
        turn = session.status.turn_number
        while session.status.turn_number == turn and session.table.deadline is not None:
            await self.env.advance_time(session.table.deadline - self.env.now().timestamp() + 0.01)

    async def time_out_until_away(self) -> None:
        """Expire the current user's turns until they are marked away. The other users play normally."""
        session, user = await self.get_session(), self.get_current_user()
        assert user is not None
        while not session.is_away(user.id):
            await (self.expire_turn() if self.get_current_user() is user else self.make_move())

    async def restart(self, **settings: Any) -> None:
        await self.env.bot.close()
        await self.env.restart_bot(create_bot(self.database_path, seed=2, **settings))
