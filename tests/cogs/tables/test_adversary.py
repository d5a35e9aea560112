"""Stateful property test: an adversary controls one seat, the clock and every table button.

The victim misses one turn, never votes to end the game, and answers each resume request within 48 hours.
"""

from random import Random

import pytest

from testkit import scripted_player
from testkit.simulated_guild import get_moves

DAY_SECONDS = 24 * 3600
MOTIONS = ("pause", "pause", "pause", "abandon", "score", "after-hand", "finish", "kick")
MAX_STEPS = 3000


class AdversarialGame:
    def __init__(self, sim, session, seed):
        self.sim, self.session, self.random = sim, session, Random(seed)
        self.adversary, self.victim = sim.seated_users[:2]
        self.victim_seat = session.find_seat(self.victim.id)
        self.home_channel, self.hidden_channel = sim.channel, sim.guild.create_text_channel("hidden")
        self.turns_before_miss = self.random.randrange(4)
        self.answer_at = None
        """Timestamp at which the victim will answer the latest resume request."""
        self.present_until = 0
        """Timestamp until which the victim counts as present during a pause."""
        handlers = sim.bot.tree.router.handlers_by_verb.items()
        self.verbs = sorted(verb for verb, (_, route) in handlers if route.scope.name != "NO_TABLE")

    @property
    def now(self):
        return self.sim.env.now().timestamp()

    @property
    def channel(self):
        channels = [self.home_channel, self.hidden_channel, *self.sim.get_threads()]
        return next(channel for channel in channels if channel.id == self.session.table.channel.id)

    async def send_tap(self, member, verb, argument="", channel=None):
        message = (await member.slash(channel or self.channel, "about")).response
        return await self.sim.send_tap(member, message, f"1:{self.session.id}::{verb}:{argument}")

    async def play_turn(self, member):
        turn = self.session.status.turn_number
        hand = (await self.send_tap(member, "hand")).response
        while self.session.status.turn_number == turn and hand and get_moves(hand):
            await self.sim.tap(
                member, hand, custom_id=str(scripted_player.choose_greedy_tap(hand.components, self.random))
            )

    async def expire_turn(self):
        table = self.session.table
        await self.sim.env.advance_time((table.deadline or table.stage.moved_at + 2 * DAY_SECONDS) - self.now + 0.1)

    async def run_adversary_action(self):
        adversary, random, vote_number = self.adversary, self.random, self.session.table.progress.vote_count
        actions = [
            lambda: self.send_tap(adversary, "propose", random.choice(MOTIONS)),
            lambda: self.send_tap(
                adversary, random.choice([verb for verb in self.verbs if verb != "quit"]), vote_number
            ),
            lambda: self.send_tap(adversary, "agree", vote_number),
            lambda: adversary.slash(self.channel, "table kick", player=self.victim),
            lambda: self.send_tap(
                adversary, random.choice(["resume", "continue-without"]), channel=self.hidden_channel
            ),
            lambda: self.send_tap(adversary, random.choice(["resume", "continue-without"])),
            lambda: adversary.slash(self.channel, "phase10 start", clock="86400", computers=1),
        ]
        rare_actions = [lambda: self.send_tap(adversary, "quit"), self.erase_adversary, *[self.restart_bot] * 2]
        await random.choice(rare_actions if random.random() < 0.02 else actions)()

    async def erase_adversary(self):
        prompt = (await self.adversary.slash(self.home_channel, "forget-me")).response
        await self.sim.tap(self.adversary, prompt, "Yes, forget me")

    async def restart_bot(self):
        await self.sim.restart()
        self.session = await self.sim.bot.services.tables.get_session(self.session.id)

    async def advance_pause(self):
        """Advance the clock. Once `answer_at` is reached, the victim answers or sends a resume request."""
        if self.answer_at is None:
            self.answer_at = self.now + self.random.choice([60, 14 * 3600, 2 * DAY_SECONDS - 60])
        if self.now < self.answer_at:
            await self.sim.env.advance_time(min(self.answer_at - self.now + 1, self.random.choice([200, DAY_SECONDS])))
            return
        self.answer_at, self.present_until = None, self.now + max(self.session.table.turn_timeout_seconds or 0, 300)
        await self.send_tap(self.victim, self.random.choice(["resume", "continue-without"]))
        for bystander in self.sim.seated_users[2:]:
            await self.send_tap(bystander, "resume")

    async def advance_play(self):
        vote, seat = self.session.table.vote, self.session.status.current_seat
        member = next(member for member in self.sim.seated_users if self.session.find_seat(member.id) == seat)
        if vote and vote.motion == "pause":
            for voter in self.sim.seated_users[1:]:
                await self.send_tap(voter, "agree", vote.id)
        elif member is self.victim:
            self.turns_before_miss -= 1
            await (self.expire_turn() if self.turns_before_miss == -1 else self.play_turn(member))
        elif member is self.adversary and self.random.random() < 0.3:
            await self.expire_turn()
        else:
            await self.play_turn(member)

    async def play_step(self):
        was_paused, has_clock = (
            self.session.table.stage.name == "paused",
            self.session.table.turn_timeout_seconds is not None,
        )
        if self.random.random() < 0.5:
            await self.run_adversary_action()
        else:
            await (self.advance_pause() if was_paused else self.advance_play())
        table = self.session.table
        if was_paused and table.stage.name == "playing":
            self.answer_at = None
            assert self.now <= self.present_until or not has_clock or len(self.sim.seated_users) > 2
        assert table.channel.id != self.hidden_channel.id and self.session.find_seat(self.victim.id) == self.victim_seat


@pytest.mark.parametrize("clock", ["30", "86400", "none"])
@pytest.mark.parametrize(
    ("humans", "computers", "has_threads"), [(2, 0, True), (2, 0, False), (2, 1, False), (3, 1, True)]
)
@pytest.mark.parametrize(("game", "options"), [("uno", {}), ("phase10", {"phases": 1})])
async def test_result_against_adversary_counts_with_place_from_cards(
    sim, game, options, humans, computers, has_threads, clock
):
    sim.users[0] = sim.ana = sim.add_user("Adversary", manage_messages=True)
    sim.channel = sim.channel if has_threads else sim.guild.create_voice_channel("voice")
    await sim.start_game(game, user_count=humans, clock=clock, computers=computers, **options)
    await sim.play_until_all_moved()
    model = AdversarialGame(sim, await sim.get_session(), f"{game} {humans} {computers} {has_threads} {clock}")
    for _ in range(MAX_STEPS):
        if model.session.table.has_ended:
            break
        if model.victim_seat in model.session.status.remaining_seats:
            await model.play_step()
        else:
            await sim.env.advance_time(2 * DAY_SECONDS)

    table = model.session.table
    seat = table.result.seats[model.victim_seat]
    cards_place = model.session.game.get_standings(table.progress.state).seats[model.victim_seat].place
    # If the adversary leaves a two-seat game before it has a winner, the victim is first by walkover.
    is_walkover = len(table.occupied_seats) == len(table.seats) - 1 == 1
    assert seat.place == (1 if is_walkover else cards_place) and seat.is_counted and seat.rating is not None
    assert table.seats[model.victim_seat].attendance.stand_in_turns <= 1 and not seat.forfeited
    if humans + computers == 2 and [other.place for other in table.result.seats].count(1) == 1 == seat.place:
        assert seat.rating_change == 50
        assert await sim.bot.database.read("SELECT SUM(wins) FROM tallies WHERE period = 'all'") == [(1,)]
