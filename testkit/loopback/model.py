"""The loopback's data model: guilds, channels, messages and interactions."""

import asyncio
import itertools
import secrets
import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Self

from discord import Permissions
from discord.utils import DISCORD_EPOCH

from testkit.limits import extract_buttons, extract_text

Json = dict[str, Any]
ViolationKind = Literal[
    "unanswered",
    "answered twice",
    "invalid message",
    "mention",
    "foreign message",
    "private card",
    "absent bot",
    "sixth follow-up",
]

BOT_TOKEN = "the-loopback-application.sample.token-that-opens-nothing-real"
BOT_ID = 100_000_000_000_000_001
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
THREAD_CREATED = 18
RESPONSE_TIMEOUT_SECONDS = 3
TOKEN_LIFETIME_SECONDS = 15 * 60
MAX_USER_INSTALL_FOLLOWUPS = 5

_serials = itertools.count()


def generate_snowflake() -> int:
    return (int(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serials) % (1 << 22)


def build_default_permissions() -> Permissions:
    return Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        attach_files=True,
        read_message_history=True,
        use_external_apps=True,
    )


class DiscordError(Exception):
    """A Discord API error. A route raises it to send an error response, and a rejected tap raises it too."""

    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.code, self.message = status, code, message


@dataclass(frozen=True)
class Violation:
    kind: ViolationKind
    detail: str


@dataclass(frozen=True)
class ApiCall:
    route: str
    kind: Literal["token", "bot token"]
    status: int | None  # None means that the connection was dropped.
    started_at: float


@dataclass(frozen=True)
class Upload:
    id: int
    filename: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Message:
    """An immutable version of a message. An edit stores a new version in the channel."""

    channel: "Channel" = field(repr=False)
    id: int = field(default_factory=generate_snowflake)
    author_id: int = BOT_ID
    recipient_id: int | None = None
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    uploads: tuple[Upload, ...] = ()
    pinged_ids: frozenset[int] = frozenset()
    nonce: str | None = None
    is_follow_up: bool = False
    type: int = 0

    @cached_property
    def text(self) -> str:
        return self.content or extract_text(self.components)

    @cached_property
    def buttons(self) -> list[Json]:
        return list(extract_buttons(self.components))

    def find_button(self, label: str) -> Json | None:
        """Return the enabled button with `label`, or else the first whose label starts with it, or None."""
        enabled = [button for button in self.buttons if not button.get("disabled")]
        matches = [button for button in enabled if button["label"].startswith(label)]
        return min(matches, key=lambda button: button["label"] != label, default=None)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=generate_snowflake)
    locale: str = "en-US"
    permissions: Permissions = field(default_factory=build_default_permissions)
    has_bot: bool = True
    has_commands_only: bool = False  # The guild installed the app without the `bot` scope.
    routes_to_shard_0: bool = False  # Discord may do this for interactions from a guild without the bot.
    is_available: bool = True
    uploads_are_limited: bool = False

    @classmethod
    def create_on_shard(cls, shard: int, **fields: Any) -> Self:
        """Return a guild whose id maps to `shard` when there are two shards."""
        return cls(generate_snowflake() & ~(1 << 22) | shard << 22, **fields)


@dataclass(eq=False)
class Channel:
    guild: Guild | None  # None for a DM.
    parent: "Channel | None" = None  # Only a thread has a parent.
    id: int = field(default_factory=generate_snowflake)
    app_permissions: Permissions = field(default_factory=build_default_permissions)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    is_voice: bool = False
    is_private: bool = False  # Only a thread can be private.
    is_bot_member: bool = False  # A private thread is visible to members, and with Manage Threads.
    is_archived: bool = False
    is_group_dm: bool = False  # False for a user's DM with the bot.
    # In a DM with the bot, bot-token calls are rejected if the user shares no guild with it.
    has_mutual_guild: bool = True
    forces_ephemeral: bool = False  # Slowmode or AutoMod makes an absent bot's messages ephemeral.
    installer_id: int | None = None  # The user whose install provided the latest command here.

    @property
    def is_bot_absent(self) -> bool:
        return not self.guild.has_bot if self.guild else self.is_group_dm

    @property
    def has_guild_install(self) -> bool:
        """Return whether an interaction here has key "0" in `authorizing_integration_owners`."""
        if self.guild:
            return self.guild.has_bot or self.guild.has_commands_only
        return self.has_mutual_guild and not self.is_group_dm

    @property
    def denies_bot_access(self) -> bool:
        permissions = self.app_permissions
        lacks_membership = self.is_private and not (self.is_bot_member or permissions.manage_threads)
        return not permissions.view_channel or (self.is_voice and not permissions.connect) or lacks_membership

    def list_public(self) -> list[Message]:
        return [message for message in self.messages.values() if message.recipient_id is None]

    def list_ephemeral(self, user_id: int) -> list[Message]:
        return [message for message in self.messages.values() if message.recipient_id == user_id]

    def find_message(self, label: str, recipient_id: int | None = None) -> Message | None:
        """Return the newest message with button `label`: public, or ephemeral for `recipient_id` if given."""
        newest_first = reversed(self.messages.values())
        return next(
            (
                message
                for message in newest_first
                if message.recipient_id == recipient_id and message.find_button(label)
            ),
            None,
        )


@dataclass(eq=False)
class Interaction:
    description: str
    type: int
    channel: Channel
    user_id: int
    source_message: Message | None
    forces_ephemeral: bool = False
    id: int = field(default_factory=generate_snowflake)
    token: str = field(default_factory=secrets.token_hex, repr=False)
    sent_at: float = field(default_factory=time.monotonic)
    responded: asyncio.Event = field(default_factory=asyncio.Event)
    response_type: int | None = None
    response_seconds: float | None = None
    modal: Json | None = None
    original_id: int | None = None
    followup_ids: list[int] = field(default_factory=list)

    @property
    def age_seconds(self) -> float:
        return time.monotonic() - self.sent_at

    @property
    def message(self) -> Message:
        """The current version of the original response. After an update, that is `source_message`."""
        if self.original_id not in self.channel.messages:
            raise LookupError(f"{self.description} has no response message")
        return self.channel.messages[self.original_id]
