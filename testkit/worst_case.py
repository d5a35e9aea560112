"""Generates the bot's largest messages: six long names, 24 cards and the longest rules, in any language."""

import dataclasses
from random import Random

import msgspec
from msgspec.structs import replace
from simcord import MemberActor
from simcord.backend.models import Message

from games.phase10.phase_list_parser import MAX_PHASES
from games.phase10.phases import Requirement
from games.uno.cards import CARD_INFO, Card, sort_cards
from sessions.session import TableSession
from storage.settings import UserPreferences
from testkit.phone import copy_message
from testkit.simulated_guild import AnyMessage, SimulatedGuild, get_buttons
from ui.ids import parse_id
from ui.table.public import render_table

LONG_NAMES = (
    "W" * 16,
    "Nguyễn Thị Hường",
    "Bambang Sutrisno",
    "MAXIMILIAN MOORE",
    "山田太郎と山田花子の大冒険です",
    "Kusumawardhani 9",
)
_LARGEST_HAND = " ".join(card for card in CARD_INFO if card[0] == "R") + " B7 G7 Y7 Wroulette Wrev+4 W+6 W+10 B1"
_WIDEST_PHASE = (
    Requirement("F", 2),
    Requirement("K", 2),
    Requirement("F", 2),
    Requirement("E", 2),
    Requirement("R", 2),
)
_READ_ONLY_VERBS = {"details", "hint", "s", "options", "history-game", "history-sheets", "history-seed"}


class WorstCaseCollector:
    """Plays both games, opens every screen, and collects each distinct message."""

    def __init__(self, sim: SimulatedGuild, language: str, *, card_names: bool, longest_rules: bool = False) -> None:
        self.message_by_json: dict[bytes, Message] = {}
        self._sim = sim
        self._language = language
        self._card_names = card_names
        self._longest_rules = longest_rules
        self._random = Random(language)

    async def collect_messages(self, move_count: int) -> list[Message]:
        """Play each game for `move_count` moves and then end it. Return the collected messages."""
        sim = self._sim
        sim.users = [sim.add_user(name, manage_guild=True) for name in LONG_NAMES]
        sim.ana = sim.users[0]
        await sim.bot.services.guild_settings.update_settings(
            sim.guild.id, lambda server: replace(server, language=self._language)
        )
        for user in sim.users:
            await sim.bot.services.preferences.set_preferences(
                user.id, UserPreferences(language=self._language, card_names=self._card_names)
            )
        for game in ("phase10", "uno"):
            sim.channel = sim.guild.create_text_channel(game)
            await self._run_lobby(game)
            session = await sim.get_session()
            await self._play_game(session, move_count)
            await self._end_game(session)
        await sim.slash(sim.ana, "settings")
        await self._visit_screens(sim.ana, depth=4)
        return list(self.message_by_json.values())

    async def _run_lobby(self, game: str) -> None:
        sim = self._sim
        sim.seated_users = sim.users
        await sim.slash(sim.ana, f"{game} start", rules="official")
        session = await sim.get_session()
        for user in sim.users[1:]:
            await sim.send_tap(user, sim.get_messages()[0], f"1:{session.id}::join:")
        rules = (
            replace(session.table.options.rules, free_draw=True, ending=1000)
            if game == "uno"
            else session.table.options.rules
        )
        longest_rules = rules if game == "uno" else replace(rules, phases=(_WIDEST_PHASE,) * MAX_PHASES, skip_points=25)
        await sim.set_options(rules=longest_rules, hints=True, turn_seconds=None)
        for user in sim.users[:2]:
            await sim.send_tap(user, sim.get_messages()[0], f"1:{session.id}::options:")
            await self._visit_screens(user, depth=2)
        await sim.send_tap(sim.ana, sim.get_messages()[0], f"1:{session.id}::mode:", "quick")
        self._collect_latest(sim.ana)
        if game == "phase10" and self._longest_rules:
            rules = replace(longest_rules, order="any")
        await sim.set_options(rules=rules, turn_seconds=86400)
        await sim.send_tap(sim.ana, sim.get_messages()[0], f"1:{session.id}::start:")

    async def _play_game(self, session: TableSession, move_count: int) -> None:
        sim, game = self._sim, session.table.game
        for move_index in range(move_count):
            if session.status.current_seat is None:
                break
            user = sim.seated_users[session.status.current_seat]
            if game == "uno" and move_index == 0:
                state, seat = session.table.required_progress.state, session.status.current_seat
                largest_hand = sort_cards(tuple(map(Card, _LARGEST_HAND.split())))
                hands = (*state.hands[:seat], largest_hand, *state.hands[seat + 1 :])
                await sim.set_game_state(replace(state, hands=hands, fresh=hands, discards=("R7",), colour="R"))
            if move_index % 25 == 0:
                await self._visit_screens(user, depth=2 if move_index == 0 else 1)
                await sim.slash(user, "hand")
            if move_index % 5 == 0:
                self._collect_latest(user)
                self._collect_message(
                    dataclasses.replace(
                        sim.get_hand(user),
                        components=render_table(sim.bot.services.renderers.create_public(session)).components,
                    )
                )
            await sim.make_computer_move(self._random)

    async def _end_game(self, session: TableSession) -> None:
        sim, moderator = self._sim, self._sim.add_user("Mod", manage_messages=True)
        await sim.slash(sim.ana, "table end")
        self._collect_latest(sim.ana)
        await sim.slash(moderator, "table pause")
        await sim.slash(sim.ana, "table resume")
        self._collect_latest(sim.ana)
        await sim.send_tap(moderator, sim.get_messages()[-1], f"1:{session.id}::propose:score")
        self._collect_latest(sim.ana)
        await sim.send_tap(sim.ana, sim.get_messages()[-1], f"1:{session.id}::details:")
        await sim.slash(sim.ana, "history")
        await self._visit_screens(sim.ana, depth=2)

    async def _visit_screens(self, user: MemberActor, depth: int, visited_ids: set[str] | None = None) -> None:
        """Tap each read-only button of the newest ephemeral message of `user`, recursively to `depth`."""
        visited_ids = set() if visited_ids is None else visited_ids
        self._collect_latest(user)
        for custom_id in _list_read_only_ids(self._sim.get_messages(user)[-1]) if depth else ():
            if custom_id not in visited_ids:
                visited_ids.add(custom_id)
                await self._sim.send_tap(user, self._sim.get_messages(user)[-1], custom_id)
                await self._visit_screens(user, depth - 1, visited_ids)

    def _collect_latest(self, user: MemberActor) -> None:
        for message in (*self._sim.get_messages()[-2:], *self._sim.get_messages(user)[-2:]):
            self._collect_message(message)

    def _collect_message(self, message: Message) -> None:
        if message.components and (key := msgspec.json.encode(message.components)) not in self.message_by_json:
            self.message_by_json[key] = copy_message(message)


def _list_read_only_ids(message: AnyMessage) -> list[str]:
    ids = (parse_id(button["custom_id"]) for button in get_buttons(message))
    read_only_ids = [
        button_id
        for button_id in ids
        if button_id and (button_id.verb in _READ_ONLY_VERBS or "show" in button_id.argument)
    ]
    # Many card buttons open a prompt screen, so only the first and last few are tapped.
    return [
        str(button_id)
        for index, button_id in enumerate(read_only_ids)
        if button_id.verb != "s" or index < 2 or len(read_only_ids) - index < 5
    ]
