"""The context that a command or component handler receives for one interaction."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import discord

from messaging.commands import build_user_install_url
from messaging.private_messages import PrivateMessageRegistry
from messaging.responder import Responder
from messaging.transport import MessageHandle
from sessions.draft import Actor
from sessions.state.table import TableChannel
from storage.settings import UserPreferences
from ui.message import Message, build_text_message
from ui.translator import Translator


@dataclass
class Request:
    interaction: discord.Interaction
    responder: Responder
    preference: UserPreferences
    translate_public: Translator
    """The translator for the guild's public messages."""
    is_banned: bool
    private_messages: PrivateMessageRegistry
    table_language: str | None = None
    """The language of the request's table, whose button labels the response may quote."""
    on_refused: Callable[[MessageHandle], None] | None = None
    """Called with the handle of a refusal message, so that it can be deleted once obsolete."""

    @property
    def locale(self) -> str:
        return self.interaction.locale.value

    @property
    def translate(self) -> Translator:
        public_language = self.table_language or self.translate_public.language
        return Translator(self.preference.language or self.locale, public_language)

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int:
        """Return the guild id, or the channel id in a DM or group DM."""
        return self.interaction.guild_id or self.channel_id

    @property
    def channel(self) -> TableChannel:
        is_dm = self.interaction.guild_id is None
        return TableChannel(self.guild_id, self.channel_id, is_dm=is_dm, has_bot=self.responder.token.has_bot)

    @property
    def is_bot_dm(self) -> bool:
        return self.interaction.context.dm_channel

    @property
    def install_url(self) -> str | None:
        """Return the user install URL, or None if the user already has the commands here."""
        has_commands = self.responder.token.has_bot or self.is_bot_dm or self.interaction.is_user_integration()
        return None if has_commands else build_user_install_url(self.interaction.application_id)

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def data(self) -> Mapping[str, Any]:
        return self.interaction.data or {}

    @property
    def selected_value(self) -> str | None:
        """Return the first selected value of a select menu."""
        return next(iter(self.data.get("values", ())), None)

    @property
    def modal_text(self) -> str:
        """Return the value of a modal's text input."""
        input_values = (label.get("component", {}).get("value") for label in self.data.get("components", ()))
        return str(next(input_values, None) or "")

    @property
    def display_name(self) -> str:
        return self.interaction.user.display_name

    @property
    def can_manage_guild(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def actor(self) -> Actor:
        return Actor(self.user_id, self.interaction.permissions.manage_messages)

    async def respond_privately(self, message: Message) -> None:
        """Respond ephemerally, replacing the source message if that is ephemeral."""
        self.private_messages.release_message(self.user_id, self.responder.source_message_id)
        handle = await self.responder.send_private(message, replace_source=True)
        self.private_messages.notify_response(self.user_id, handle)

    async def respond_publicly(self, message: Message) -> MessageHandle:
        """Respond publicly, or ephemerally if the user is banned or the response was already deferred."""
        handle = None if self.is_banned else await self.responder.send_public(message)
        return handle or await self.responder.send_private(message)

    async def respond_with_text(self, message_id: str, /, **args: str | int) -> None:
        await self.respond_privately(build_text_message(self.translate(message_id, **args)))
