"""Stores the simulated guilds, channels and messages, and dispatches their gateway events."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from discord import Permissions

from testkit.loopback import payloads
from testkit.loopback.bodies import (
    Body,
    find_message_error,
    find_private_labels,
    find_unlisted_mentions,
    get_pinged_ids,
)
from testkit.loopback.gateway import Gateway
from testkit.loopback.model import (
    EPHEMERAL,
    LOADING,
    Channel,
    DiscordError,
    Guild,
    Interaction,
    Json,
    Message,
    Violation,
    ViolationKind,
)


class DiscordState:
    def __init__(self) -> None:
        self.guilds = [Guild()]
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.commands: list[Json] = []
        self.allows_guild_install = True
        self.allows_user_install = True
        self.emojis: dict[str, Json] = {}
        self.violations: list[Violation] = []
        # Each listener is called whenever a message with components is posted or edited.
        self.message_listeners: list[Callable[[Message], None]] = []
        self.gateway = Gateway(lambda: [self._build_guild_payload(guild) for guild in self.guilds])

    def _build_guild_payload(self, guild: Guild) -> Json:
        return payloads.build_guild(guild, [channel for channel in self.channels.values() if channel.guild is guild])

    async def add_guild(self, locale: str = "en-US") -> Guild:
        await self.add_bot(guild := Guild(locale=locale))
        return guild

    async def add_bot(self, guild: Guild) -> None:
        guild.has_bot = True
        self.guilds.append(guild)
        # Discord omits "unavailable" when the bot joins a guild, and sends it when an outage ends.
        payload = {key: value for key, value in self._build_guild_payload(guild).items() if key != "unavailable"}
        await self.gateway.dispatch(guild, "GUILD_CREATE", payload)

    async def set_available(self, guild: Guild, is_available: bool) -> None:
        guild.is_available = is_available
        if is_available:
            await self.gateway.dispatch(guild, "GUILD_CREATE", self._build_guild_payload(guild))
        else:
            await self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    async def add_channel(self, guild: Guild | None = None, *, parent: Channel | None = None, **fields: Any) -> Channel:
        """Add a channel to `guild` (default: the first guild), or a thread if `parent` is given."""
        channel = Channel(parent.guild if parent else guild or self.guilds[0], parent, **fields)
        self.channels[channel.id] = channel
        event = "THREAD_CREATE" if parent else "CHANNEL_CREATE"
        await self._dispatch_channel_event(channel, event, payloads.build_channel(channel))
        return channel

    def add_dm(self, *, is_group: bool = True) -> Channel:
        """Add a group DM, or a user's DM with the bot if `is_group` is false."""
        permissions = Permissions(attach_files=True, embed_links=True)
        channel = Channel(None, app_permissions=permissions, is_group_dm=is_group)
        self.channels[channel.id] = channel
        return channel

    async def _dispatch_channel_event(self, channel: Channel, event: str, data: Json) -> None:
        """Dispatch `event` if `channel` is in a guild that has the bot."""
        if channel.guild is not None and channel.guild.has_bot:
            await self.gateway.dispatch(channel.guild, event, data)

    def record_violation(self, kind: ViolationKind, detail: str) -> None:
        self.violations.append(Violation(kind, detail))

    def get_channel(self, channel_id: int) -> Channel:
        if channel_id not in self.channels:
            raise DiscordError(404, 10003, "Unknown Channel")
        return self.channels[channel_id]

    def get_message(self, channel_id: int, message_id: int | None) -> Message:
        messages = self.get_channel(channel_id).messages
        if message_id not in messages:
            raise DiscordError(404, 10008, "Unknown Message")
        return messages[message_id]

    def build_message(self, channel: Channel, body: Body, interaction: Interaction | None = None) -> Message:
        """Build and validate a message without posting it. It can be ephemeral only with `interaction`."""
        self.get_channel(channel.id)
        is_ephemeral = interaction is not None and (
            interaction.forces_ephemeral or body.json.get("flags", 0) & EPHEMERAL
        )
        blank = Message(
            channel,
            recipient_id=interaction.user_id if interaction and is_ephemeral else None,
            flags=EPHEMERAL if is_ephemeral else 0,
            nonce=body.json.get("nonce"),
        )
        message = self._apply_body(blank, body)
        pinged = get_pinged_ids(message.text, body.json)
        if pinged and not message.content:
            self.record_violation("mention", "a phone's notification of a Components V2 message is blank")
        return replace(message, pinged_ids=pinged)

    async def post_message(self, message: Message) -> Message:
        self._store_message(message)
        if message.recipient_id is None:
            await self._dispatch_channel_event(message.channel, "MESSAGE_CREATE", payloads.build_message(message))
        return message

    def edit_message(self, message: Message, body: Body) -> Message:
        edited = self._apply_body(message, body)
        self._store_message(edited)
        return edited

    async def delete_message(self, message: Message) -> None:
        """Delete `message`. An ephemeral one dispatches no event, as when its recipient reloads Discord."""
        del message.channel.messages[message.id]
        if message.recipient_id is None:
            event = payloads.build_location(message.channel) | {"id": str(message.id)}
            await self._dispatch_channel_event(message.channel, "MESSAGE_DELETE", event)

    async def delete_channel(self, channel: Channel) -> None:
        self._remove_channels(lambda candidate: channel in (candidate, candidate.parent))
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        await self.gateway.dispatch(channel.guild, event, payloads.build_channel(channel))

    async def remove_bot(self, guild: Guild) -> None:
        self.guilds.remove(guild)
        guild.has_bot = False
        self._remove_channels(lambda channel: channel.guild is guild)
        await self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def _remove_channels(self, should_remove: Callable[[Channel], bool]) -> None:
        self.channels = {
            channel_id: channel for channel_id, channel in self.channels.items() if not should_remove(channel)
        }

    def _store_message(self, message: Message) -> None:
        message.channel.messages[message.id] = message
        if message.components:
            for listener in self.message_listeners:
                listener(message)

    def _apply_body(self, original: Message, body: Body) -> Message:
        if body.uploads and original.channel.guild and original.channel.guild.uploads_are_limited:
            raise DiscordError(400, 400001, "Access to file uploads has been limited for this guild")
        retained_ids = {str(attachment["id"]) for attachment in body.json.get("attachments", ())}
        uploads = [
            attachment
            for attachment in original.uploads
            if "attachments" not in body.json or str(attachment.id) in retained_ids
        ]
        message = replace(
            original,
            flags=original.flags & ~LOADING | body.json.get("flags", 0) & ~EPHEMERAL,
            content=body.json.get("content", original.content) or "",
            components=body.json.get("components", original.components),
            uploads=(*uploads, *body.uploads),
        )
        if problem := find_message_error(message, body.json):
            self.record_violation("invalid message", problem)
            raise DiscordError(400, 50035, f"Invalid Form Body: {problem}")
        emoji_ids = [button.get("emoji", {}).get("id") for button in message.buttons]
        if any(emoji_id and str(emoji_id) not in self.emojis for emoji_id in emoji_ids):
            raise DiscordError(400, 50035, "Invalid Form Body: Invalid emoji")
        if message.recipient_id is None and (leaked := find_private_labels(message)):
            self.record_violation("private card", f"a public message shows {leaked}")
        for mention in find_unlisted_mentions(message.text, body.json):
            self.record_violation("mention", f"{mention} can ping, though allowed_mentions does not name it")
        return message
