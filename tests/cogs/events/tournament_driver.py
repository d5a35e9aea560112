"""Drives a tournament through the real bot."""

import csv
import io
import re
from copy import copy

from msgspec.structs import replace

from sessions.state.seats import Attendance
from sessions.transitions import game_end
from testkit.simulated_guild import get_labels, get_text


class TournamentDriver:
    def __init__(self, sim, organiser):
        self.sim, self.organiser = sim, organiser

    @property
    def board(self):
        return next(message for message in self.sim.get_messages() if re.match("### . Cup", get_text(message)))

    async def open_signup(self, entrant_count, rounds=1, game="uno"):
        await self.sim.slash(self.organiser, "event start", name="Cup", game=game, rounds=rounds)
        self.members = [*self.sim.users, *(self.sim.add_user(f"Guest{index}") for index in range(entrant_count - 7))][
            :entrant_count
        ]
        for member in self.members:
            await self.click("Join", member)

    async def start(self, *args, **kwargs):
        await self.open_signup(*args, **kwargs)
        await self.click("Start")

    async def click(self, label, member=None):
        return await self.sim.tap(member or self.organiser, self.board, label)

    def get_tables(self):
        """Return a copy of `sim` for each running table, with `seated` in seat order."""
        members_by_id, tables = {member.id: member for member in self.members}, []
        channels = {channel.id: channel for channel in (self.sim.channel, *self.sim.get_threads())}
        for session in sorted(self.sim.bot.services.tables.list_live(), key=lambda session: session.table.channel.id):
            if session.table.event_id is not None:
                tables.append(table := copy(self.sim))
                table.channel = channels[session.table.channel.id]
                table.seated_users = [
                    members_by_id[session.players[player_id].user_id] for player_id in session.table.participant_ids
                ]
        return tables

    async def finish_table(self, table):
        for member in table.seated_users:
            await table.slash(member, "hand")
        await table.play_to_end()

    async def score_all(self):
        for _ in self.get_tables():
            prompt = (await self.click("Score a table")).response
            await self.sim.tap(self.organiser, prompt, get_labels(prompt)[0])

    async def move_all_players(self):
        for table in self.get_tables():
            for member in table.seated_users:
                await table.slash(member, "hand")
            await table.play_until_all_moved()

    async def play_round(self):
        """Have every seated player make a move, and then score every table."""
        await self.move_all_players()
        await self.score_all()

    async def score_with_hand_sizes(self, hand_sizes, absent_index=None):
        """Score the channel's table with `hand_sizes`, and return its players in seat order.

        Everyone has moved, except that a stand-in has played every turn of the seat at `absent_index`.
        """

        def arrange_result(draft):
            state = draft.table.required_progress.state
            hands = tuple(state.hands[0][:1] * size for size in hand_sizes)
            draft.table.required_progress.state = replace(state, hands=hands)
            if absent_index is not None:
                draft.table.seats[absent_index].attendance = Attendance(stand_in_turns=3)
            game_end.score_game(draft)

        [table] = self.get_tables()
        await self.move_all_players()
        await self.sim.apply_change(arrange_result)
        return table.seated_users

    async def download_csv(self):
        message = (await self.click("Results", self.sim.ana)).response
        return self.sim.env.backend.cdn.get(message.attachments[0].url).decode("utf-8-sig")

    async def read_results(self):
        return list(csv.reader(io.StringIO(await self.download_csv())))
