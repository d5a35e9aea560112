"""Simulates a Discord user. Each interaction returns when the bot responds, or after 3 seconds."""

import asyncio
from dataclasses import dataclass, field

from discord import Permissions

from testkit.limits import walk_components
from testkit.loopback import payloads
from testkit.loopback.model import (
    BOT_ID,
    RESPONSE_TIMEOUT_SECONDS,
    Channel,
    DiscordError,
    Interaction,
    Json,
    Message,
    build_default_permissions,
    generate_snowflake,
)
from testkit.loopback.state import DiscordState

_COMMAND, _COMPONENT, _MODAL_SUBMIT = 2, 3, 5
_ROW, _BUTTON, _SELECT, _TEXT_INPUT, _LABEL = 1, 2, 3, 4, 18


@dataclass(eq=False)
class SimulatedUser:
    state: DiscordState = field(repr=False)
    name: str
    locale: str = "en-US"
    permissions: Permissions = field(default_factory=build_default_permissions)
    id: int = field(default_factory=generate_snowflake)
    has_installed: bool = False

    async def send_message(self, channel: Channel) -> Message:
        return await self.state.post_message(Message(channel, author_id=self.id))

    async def slash(self, channel: Channel, command: str, /, **options: "str | int | SimulatedUser") -> Interaction:
        """Run a synced slash command, such as `run_command(channel, "uno start", computers=1)`."""
        name, *subcommands = command.split()
        synced = _get_by_name(self.state.commands, name)
        if not channel.has_guild_install and not (self.has_installed and 1 in synced["integration_types"]):
            raise LookupError(f"{self.name} has no /{name} here")
        if synced["contexts"] and _get_context_type(channel) not in synced["contexts"]:
            raise LookupError(f"/{name} is not offered in this kind of channel")
        channel.installer_id = self.id if self.has_installed else None
        users = [value for value in options.values() if isinstance(value, SimulatedUser)]
        data = {
            "id": synced["id"],
            "name": name,
            "type": 1,
            "options": _build_options(synced, subcommands, options),
            "resolved": {
                "users": {str(user.id): user._build_user_payload() for user in users},
                "members": {str(user.id): user._build_member_payload() for user in users if channel.guild},
            },
        }
        return await self._send_interaction(f"/{command}", _COMMAND, channel, data)

    async def tap(self, message: Message, label: str) -> Interaction:
        button = message.find_button(label)
        if button is None:
            raise LookupError(f"No enabled {label!r} among {[candidate['label'] for candidate in message.buttons]}")
        return await self.tap_id(message, button["custom_id"])

    async def tap_id(self, message: Message, custom_id: str) -> Interaction:
        """Send a button interaction with `custom_id`, even if `message` has no such button."""
        data = {"component_type": _BUTTON, "custom_id": custom_id}
        return await self._send_interaction(f"tap on {custom_id}", _COMPONENT, message.channel, data, message)

    async def select(self, message: Message, *values: str, custom_id: str | None = None) -> Interaction:
        """Choose `values` in the select with `custom_id` (default: the only select in `message`)."""
        if custom_id is None:
            [custom_id] = [part["custom_id"] for part in walk_components(message.components) if part["type"] == _SELECT]
        data = {"component_type": _SELECT, "custom_id": custom_id, "values": values}
        return await self._send_interaction(f"choice in {custom_id}", _COMPONENT, message.channel, data, message)

    async def submit_modal(self, opener: Interaction, values: Json) -> Interaction:
        """Submit the modal that `opener` opened. `values` maps each field's custom id to its value."""
        if opener.modal is None:
            raise LookupError(f"{opener.description} opened no modal")
        custom_id = opener.modal["custom_id"]
        data = {
            "custom_id": custom_id,
            "components": [_fill_component(component, values) for component in opener.modal["components"]],
        }
        return await self._send_interaction(
            f"modal {custom_id}", _MODAL_SUBMIT, opener.channel, data, opener.source_message
        )

    def _build_user_payload(self) -> Json:
        return payloads.build_user(self.id, self.name)

    def _build_member_payload(self) -> Json:
        return payloads.build_member(self._build_user_payload()) | {"permissions": str(self.permissions.value)}

    async def _send_interaction(
        self, description: str, interaction_type: int, channel: Channel, data: Json, tapped: Message | None = None
    ) -> Interaction:
        if tapped and tapped.recipient_id not in (None, self.id):
            raise LookupError(f"{self.name} cannot see someone else's ephemeral message")
        if tapped and channel.is_archived and not self.permissions.send_messages_in_threads:
            # This user cannot unarchive the thread, so the bot never receives the interaction.
            raise DiscordError(400, 50083, "Thread is archived")
        is_muted = channel.forces_ephemeral or bool(channel.guild and not self.permissions.use_external_apps)
        interaction = Interaction(
            f"{self.name}'s {description}",
            interaction_type,
            channel,
            self.id,
            tapped,
            channel.is_bot_absent and is_muted,
        )
        self.state.interactions[interaction.token] = interaction
        routing_guild = None if channel.guild and channel.guild.routes_to_shard_0 else channel.guild
        await self.state.gateway.dispatch(routing_guild, "INTERACTION_CREATE", self._build_event(interaction, data))
        try:
            await asyncio.wait_for(interaction.responded.wait(), RESPONSE_TIMEOUT_SECONDS - interaction.age_seconds)
        except TimeoutError:
            if not interaction.responded.is_set():
                self.state.record_violation("unanswered", interaction.description)
        return interaction

    def _build_event(self, interaction: Interaction, data: Json) -> Json:
        channel = interaction.channel
        # In a guild without the bot, the app has the invoking user's permissions.
        permissions = self.permissions if channel.guild and channel.is_bot_absent else channel.app_permissions
        owners = {"0": str(channel.guild.id if channel.guild else 0)} if channel.has_guild_install else {}
        owners |= {"1": str(channel.installer_id)} if channel.installer_id else {}
        event = payloads.build_location(channel) | {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": interaction.type,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": payloads.build_channel(channel),
            "locale": self.locale,
            "app_permissions": str(permissions.value),
            "context": _get_context_type(channel),
            "authorizing_integration_owners": owners,
            "attachment_size_limit": 10 * 1024 * 1024,
        }
        if tapped := interaction.source_message:
            # Even a stale tap includes the current version of the message.
            event["message"] = payloads.build_message(channel.messages.get(tapped.id, tapped))
        if channel.guild is None:
            return event | {"user": self._build_user_payload()}
        return event | {"member": self._build_member_payload(), "guild_locale": channel.guild.locale}


def _get_context_type(channel: Channel) -> int:
    return 0 if channel.guild else 2 if channel.is_group_dm else 1


def _get_by_name(choices: list[Json], name: str) -> Json:
    for choice in choices:
        if choice["name"] == name:
            return choice
    raise LookupError(f"The bot has synced no {name!r}, only {[choice['name'] for choice in choices]}")


def _build_options(command: Json, subcommands: list[str], values: Json) -> list[Json]:
    declared_options = command.get("options", [])
    if subcommands:
        subcommand = _get_by_name(declared_options, subcommands[0])
        return [
            {
                "name": subcommand["name"],
                "type": subcommand["type"],
                "options": _build_options(subcommand, subcommands[1:], values),
            }
        ]
    return [
        {
            "name": name,
            "type": _get_by_name(declared_options, name)["type"],
            "value": str(value.id) if isinstance(value, SimulatedUser) else value,
        }
        for name, value in values.items()
    ]


def _fill_component(component: Json, values: Json) -> Json:
    if component["type"] == _ROW:
        return {"type": _ROW, "components": [_fill_component(child, values) for child in component["components"]]}
    if component["type"] == _LABEL:
        return {"type": _LABEL, "component": _fill_component(component["component"], values)}
    if "custom_id" not in component:
        return {"type": component["type"]}
    value = values.get(component["custom_id"], "" if component["type"] == _TEXT_INPUT else [])
    key = "values" if isinstance(value, list) else "value"
    return {"type": component["type"], "custom_id": component["custom_id"], key: value}
