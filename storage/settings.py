"""Guild settings and user preferences."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Self

import msgspec

from games.interface import Game, RulesT
from storage.connection import Topic
from storage.database import Database

_log = logging.getLogger(__name__)


class GuildSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    """A guild's settings. The field names are part of the stored format."""

    rules: dict[str, Any] = {}
    """Each game's default rules, as builtins."""
    language: str | None = None
    """None selects the guild's Discord locale."""
    turn_seconds: int | msgspec.UnsetType | None = msgspec.UNSET
    """The default turn timeout. None means no limit."""
    channels: tuple[int, ...] = ()
    """The ids of the channels that allow tables. Empty allows every channel."""

    def get_rules(self, game: Game[RulesT, Any, Any, Any, Any]) -> RulesT:
        if game.name in self.rules:
            try:
                return msgspec.convert(self.rules[game.name], game.rules_type)
            except msgspec.ValidationError as error:
                _log.warning("A server's default %s rules cannot be read: %s", game.name, error)
        return next(iter(game.presets.values()))

    def with_rules(self, game: str, rules: Any) -> Self:
        return msgspec.structs.replace(self, rules={**self.rules, game: msgspec.to_builtins(rules)})


class GuildSettingsStore:
    """A write-through cache of all guild settings, which are small and needed by every new table."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings_by_guild: dict[int, GuildSettings] = {}
        self._lock = asyncio.Lock()

    async def load(self, guild_id: int | None = None) -> None:
        """Load the settings of `guild_id`, or of every guild if it is None."""
        async with self._lock:
            query = "SELECT guild_id, settings FROM server_settings"
            rows = await _read_rows(self._database, query, "guild_id", guild_id)
            self._settings_by_guild |= {row_id: msgspec.json.decode(data, type=GuildSettings) for row_id, data in rows}

    def get_settings(self, guild_id: int) -> GuildSettings:
        return self._settings_by_guild.get(guild_id) or GuildSettings()

    async def update_settings(self, guild_id: int, edit: Callable[[GuildSettings], GuildSettings]) -> None:
        """Apply `edit` and save the result. Edits are serialized, so concurrent ones are not lost."""
        async with self._lock:
            settings = edit(self.get_settings(guild_id))
            sql = "INSERT INTO server_settings VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET settings = ?2"
            await self._database.write_and_notify(Topic.GUILD_SETTINGS, sql, guild_id, msgspec.json.encode(settings))
            self._settings_by_guild[guild_id] = settings


PingMode = Literal["when-idle", "always", "never"]


class UserPreferences(NamedTuple):
    pings: PingMode = "when-idle"
    language: str | None = None
    """None selects the user's Discord locale."""
    card_names: bool = False


class PreferenceStore:
    """A write-through cache of all preferences, which few users set and every interaction needs."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._preferences_by_user: dict[int, UserPreferences] = {}
        self._lock = asyncio.Lock()

    async def load(self, user_id: int | None = None) -> None:
        """Load the preferences of `user_id`, or of every user if it is None."""
        async with self._lock:
            query = "SELECT user_id, pings, language, card_names FROM preferences"
            rows = await _read_rows(self._database, query, "user_id", user_id)
            if user_id is None:
                self._preferences_by_user.clear()
            else:
                self._preferences_by_user.pop(user_id, None)
            self._preferences_by_user |= {
                row_id: UserPreferences(pings, language, bool(card_names))
                for row_id, pings, language, card_names in rows
            }

    def get_preferences(self, user_id: int) -> UserPreferences:
        return self._preferences_by_user.get(user_id) or UserPreferences()

    async def set_preferences(self, user_id: int, preferences: UserPreferences) -> None:
        async with self._lock:
            if preferences == UserPreferences():
                sql = "DELETE FROM preferences WHERE user_id = ?"
                await self._database.write_and_notify(Topic.PREFERENCE, sql, user_id)
                self._preferences_by_user.pop(user_id, None)
            else:
                sql = """INSERT INTO preferences VALUES (?1, ?2, ?3, ?4)
                         ON CONFLICT (user_id) DO UPDATE SET pings = ?2, language = ?3, card_names = ?4"""
                await self._database.write_and_notify(Topic.PREFERENCE, sql, user_id, *preferences)
                self._preferences_by_user[user_id] = preferences


async def _read_rows(database: Database, query: str, column: str, row_id: int | None) -> Sequence[Any]:
    return await (database.read(query) if row_id is None else database.read(f"{query} WHERE {column} = ?", row_id))
