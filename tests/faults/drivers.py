"""Drivers for two-player games on the loopback. Each has its own channel, to run concurrently."""

import asyncio
from random import Random

from testkit.limits import extract_buttons, extract_text
from testkit.loopback.faults import Fault
from testkit.loopback.server import wait_until
from testkit.scenario_driver import ScenarioDriver
from ui.ids import parse_id
from ui.table.hand import render_hand
from ui.table.public import render_table
from ui.translator import Translator


class LoopbackHarness:
    def __init__(self, discord, bot):
        self.discord = discord
        self.bot = bot

    async def create_driver(self):
        return ChannelDriver(self, await self.discord.add_channel())

    async def start_game(self, game="phase10"):
        driver = await self.create_driver()
        await driver.start_game(game)
        return driver

    async def run_scenarios(self, run_scenario, cases):
        """Run `scenario(driver, case)` concurrently for all `cases`, each in its own game."""

        async def run_case(driver, case):
            try:
                await run_scenario(driver, case)
            except Exception as error:
                error.add_note(f"In the case {case}")
                raise

        drivers = await asyncio.gather(*(self.start_game() for _ in cases))
        await asyncio.gather(*map(run_case, drivers, cases))


class ChannelDriver(ScenarioDriver):
    def __init__(self, harness, channel):
        self.discord, self.bot, self.channel = harness.discord, harness.bot, channel
        self.users = [self.discord.add_user(name) for name in ("Ana", "Binh")]
        self.ana, self.seated_users, self.random = self.users[0], self.users, Random(7)

    async def slash(self, user, command, **options):
        return await user.slash(self.channel, command, **options)

    async def tap(self, user, message, label=None, custom_id=None):
        return await (user.tap_id(message, custom_id) if custom_id else user.tap(message, label))

    def get_messages(self, viewer=None, channel=None):
        channel = channel or self.channel
        return channel.list_ephemeral(viewer.id) if viewer else channel.list_public()

    async def wait_until(self, condition):
        await wait_until(condition)

    async def wait_until_joined(self, user):
        await wait_until(lambda: self.get_messages(user) and self.find_public("Join"))
        table_id = parse_id(self.find_public("Join").find_button("Join")["custom_id"]).table_id
        self.session = await self.bot.services.tables.get_session(table_id, for_interaction=True)
        await wait_until(lambda: self.bot.services.publisher.has_editable_hand(self.session, user.id))

    async def start_game(self, game, user_count=2, **options):
        await super().start_game(game, user_count, **options)
        await wait_until(lambda: self.session.table.progress)
        await self.wait_until_current()

    def inject_fault(self, route, **fault_options):
        fault = Fault(route, channel_id=self.channel.id, **fault_options)
        self.discord.faults.add(fault)
        return fault

    def get_current_user(self):
        """Read the session instead of the hands, which an injected fault can leave outdated."""
        return self.users[self.session.status.current_seat]

    @property
    def table_messages(self):
        return [message for message in self.channel.list_public() if message.components and not message.pinged_ids]

    def are_hands_current(self):
        return all(
            _get_comparable_buttons(self.get_hand(member).buttons)
            == _get_comparable_buttons(extract_buttons(render_hand(self._get_renderer(seat)).components))
            for seat, member in enumerate(self.users)
        )

    def is_table_current(self):
        return [message.text for message in self.table_messages] == [
            extract_text(render_table(self._get_renderer(None), with_picture=True).components)
        ]

    async def wait_until_current(self):
        """Wait until there is one table message, and it and both hands show the current state."""
        await wait_until(lambda: self.is_table_current() and self.are_hands_current())

    def is_flushed(self):
        return self.bot.services.publisher._ensure_messages(self.session).is_idle

    async def wait_until_flushed(self):
        await wait_until(self.is_flushed)

    async def make_move(self, wait_for_hands=True):
        """Make one move, answering any prompts. Does not wait for the table message to update."""
        member, step = self.get_current_user(), self.session.table.progress.step_count
        while self.session.table.progress.step_count == step:
            hand = self.get_hand(member)
            await super().make_move()
            await wait_until(
                lambda hand=hand: self.session.table.progress.step_count > step or self.get_hand(member) != hand
            )
        if wait_for_hands:
            await wait_until(self.are_hands_current)

    def _choose_custom_id(self, hand):
        # Prefer taking the discard, because a draw from the deck does not update the other messages.
        take_button = hand.find_button("Take")
        return take_button["custom_id"] if take_button else super()._choose_custom_id(hand)

    def _get_turn_id(self):
        return self.session.status.current_seat

    async def send_chat_messages(self):
        for _ in range(8):
            await self.users[0].send_message(self.channel)

    def _get_renderer(self, seat):
        return self.bot.services.renderers.create_for_seat(self.session, seat, Translator("en"))


def _get_comparable_buttons(buttons):
    return buttons
