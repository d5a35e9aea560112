"""Simulated users who run random commands and tap random buttons from the bot's registries."""

from collections import Counter
from random import Random

import discord
from discord import app_commands

from testkit import scripted_player
from testkit.group_dm import GroupDM
from testkit.limits import walk_components
from testkit.simulated_guild import get_buttons, get_moves
from ui.ids import ButtonId, parse_id

SAMPLE_TEXTS = ("Cup", "2h", "3 days", "R7, S3+S3", "@everyone **", "7 of something")
_STRING_MENU = 3
_MAX_SEEN_CUSTOM_IDS = 300


class RandomWalker:
    def __init__(self, sim, seed):
        self.sim, self.random = sim, Random(seed)
        self.moderator = sim.add_user("Mod", manage_guild=True, manage_messages=True)
        self.members = [*sim.users[:4], self.moderator]
        self.group_dm = GroupDM(sim)
        self.base_channels = [sim.channel, sim.guild.create_text_channel("more-cards"), self.group_dm.channel]
        self.use_counts = Counter()
        """Use count by command (such as "/uno start") and by button verb."""
        self._seen_custom_ids = []
        """Custom ids of previously visible buttons, for stale taps."""

    @property
    def commands(self):
        all_commands = self.sim.bot.tree.walk_commands()
        return {
            f"/{command.qualified_name}": command
            for command in all_commands
            if isinstance(command, app_commands.Command)
        }

    @property
    def verbs(self):
        return sorted(self.sim.bot.router.handlers_by_verb)

    @property
    def channels(self):
        return [*self.base_channels, *self.sim.get_threads()]

    def get_public_messages(self):
        return [message for channel in self.channels for message in self.sim.get_messages(channel=channel)]

    def get_ephemeral_messages(self, member):
        messages = [message for channel in self.channels for message in self.sim.get_messages(member, channel)]
        return sorted(messages, key=lambda message: message.id)

    async def run_random_action(self, member):
        """Run a random command or tap as `member`. Return the command or custom id, and its result."""
        action = self.random.choices([self._run_command, self._tap_visible_control, self._tap_stale_button], [3, 8, 2])[
            0
        ]
        return await action(member) or await self._run_command(member)

    async def play_moves(self, max_taps):
        """Make up to `max_taps` moves in any running game, so that some games finish."""
        for _ in range(max_taps):
            hands = [(owner, hand) for owner in self.members for hand in self.get_ephemeral_messages(owner)[-6:]]
            if not (playable := [(owner, hand) for owner, hand in hands if get_moves(hand)]):
                return
            member, hand = playable[-1] if self.random.random() < 0.5 else self.random.choice(playable)
            custom_id = str(scripted_player.choose_greedy_tap(hand.components, self.random))
            yield member, custom_id, await self._send_tap(member, hand, custom_id)

    def _choose_least_used(self, choices, get_name):
        """Choose from `choices` at random, weighted towards the lowest `use_counts`."""
        return self.random.choices(choices, [1 / (1 + self.use_counts[get_name(choice)]) for choice in choices])[0]

    async def _run_command(self, member):
        should_start = self.random.random() < 0.25
        names = [name for name in self.commands if name.endswith("start") or not should_start]
        name = self._choose_least_used(names, str)
        options = {
            item.display_name: self._choose_value(item)
            for item in self.commands[name].parameters
            if item.required or self.random.random() < 0.5
        }
        self.use_counts[name] += 1
        active_threads = [item for item in self.sim.get_threads() if not item._channel.thread_metadata.archived]
        channel = self.random.choice([*self.base_channels, *active_threads[-1:]])
        return name, await member.slash(channel, name[1:], **options)

    def _choose_value(self, parameter):
        if parameter.choices:
            return self.random.choice(parameter.choices).value
        return self.random.choice(
            {
                discord.AppCommandOptionType.user: self.members[2:4],
                discord.AppCommandOptionType.integer: [parameter.min_value, parameter.min_value, 1, 2],
                discord.AppCommandOptionType.string: SAMPLE_TEXTS,
                discord.AppCommandOptionType.boolean: [True, False],
            }[parameter.type]
        )

    def _get_visible_messages(self, member):
        public = sorted(self.get_public_messages(), key=lambda message: message.id)
        return [*public[-6:], *self.get_ephemeral_messages(member)[-3:]]

    async def _tap_visible_control(self, member):
        controls = [
            (message, component)
            for message in self._get_visible_messages(member)
            for component in walk_components(message.components)
            if parse_id(component.get("custom_id", ""))
            and (component in get_buttons(message) or "options" in component)
        ]
        if not controls:
            return None
        self._seen_custom_ids = [*self._seen_custom_ids, *(component["custom_id"] for _, component in controls)][
            -_MAX_SEEN_CUSTOM_IDS:
        ]
        # Favour join and start, because most other controls need a running game.
        preferred = [control for control in controls if parse_id(control[1]["custom_id"]).verb in ("join", "start")]
        choices = preferred if preferred and self.random.random() < 0.3 else controls
        message, component = self._choose_least_used(choices, lambda control: parse_id(control[1]["custom_id"]).verb)
        values = [self.random.choice(component["options"])["value"]] if component["type"] == _STRING_MENU else []
        return component["custom_id"], await self._send_tap(member, message, component["custom_id"], *values)

    async def _tap_stale_button(self, member):
        """Tap a previously visible button, or send its table id and argument with another verb."""
        # Use an ephemeral message: the bot would treat a public one with another table's button as a
        # duplicate of that table's message.
        if not (self._seen_custom_ids and (messages := self.get_ephemeral_messages(member)[-3:])):
            return None
        button = parse_id(self.random.choice(self._seen_custom_ids))
        if self.random.random() < 0.7:
            verb = min(self.verbs, key=self.use_counts.__getitem__)
            button = ButtonId(button.table_id, verb, self.random.choice(["", button.argument]), button.decision)
        return str(button), await self._send_tap(member, self.random.choice(messages), str(button))

    async def _send_tap(self, member, message, custom_id, *values):
        self.use_counts[parse_id(custom_id).verb] += 1
        result = await self.sim.send_tap(member, message, custom_id, *values)
        if result.modal:
            return await member.submit_modal(result, {"text": self.random.choice(SAMPLE_TEXTS)})
        return result
