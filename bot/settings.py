"""The host's settings, from the environment or a `.env` file in the working directory."""

import io
import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any

import chardet
import msgspec
from dotenv import dotenv_values
from msgspec import Meta

from bot import DATABASE_SECRET_PATTERN, CommandError
from storage.errors import StorageError
from storage.location import DatabaseLocation, PostgresUrl
from storage.shards import ShardSet

ENV_FILE = Path(".env")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_PADDING = " \t\r\"'“”‘’\u00a0\u200b"
"""`docker run --env-file`, Windows' `set` and copying from a page leave these around a value."""
_TOKEN_PATTERN = re.compile(r"[\w-]{20,}\.[\w-]{6,7}\.[\w-]{20,}")
_INVALID_PATH_PATTERN = re.compile(rb"[\0-\x1f]|\s#(\s|[^\d/\\.]*$)|\.\w+\s+#|[^/\\]{256}|^.{1001}")
_EXPECTED_TOKEN = "the token behind Reset Token on the application's Bot page, not its id, public key or secret"
_EXPECTED_PATH = (
    "a path of at most 1,000 bytes, with no comment and no unknown ~user. "
    "Leave out double quotes, which make \\n a line break"
)


class SettingsError(CommandError):
    """A setting is invalid. The message names it and never quotes a value, which may be a secret."""


@dataclass(frozen=True)
class Settings:
    """Each field with `expected` is read from `variable`, which defaults to its name in upper case."""

    discord_token: Annotated[str, Meta(pattern=r"^[\w-]+(\.[\w-]+)+\Z")] = field(
        default="", repr=False, metadata={"expected": _EXPECTED_TOKEN}
    )
    database_path: Path = field(default=Path("cardtable.db"), metadata={"expected": _EXPECTED_PATH})
    computer_delay_seconds: Annotated[float, Meta(ge=0, le=60)] = field(
        default=1.5,
        metadata={"variable": "COMPUTER_DELAY", "expected": "a number of seconds from 0 to 60, such as 1.5"},
    )
    table_through_token: bool = field(default=False, metadata={"expected": "true or false"})
    health_port: Annotated[int, Meta(ge=1, le=65535)] | None = field(
        default=None, metadata={"expected": "a number from 1 to 65535"}
    )
    health_host: str = field(default="127.0.0.1", metadata={"expected": "an address"})
    support_url: Annotated[str, Meta(pattern=r"^https?://[^\s<>]{3,300}\Z")] | None = field(
        default=None, metadata={"expected": "one https:// link"}
    )
    backup_directory: Path | None = field(
        default=None, metadata={"variable": "BACKUP_FOLDER", "expected": _EXPECTED_PATH}
    )
    """None if backups are off, or the database is PostgreSQL."""
    database_url: PostgresUrl | None = None
    shards: ShardSet = ShardSet()

    @property
    def database(self) -> DatabaseLocation:
        return self.database_url or self.database_path


def load_settings(environ: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Settings:
    """Read each setting from `environ`, or else from `env_file`. An empty value counts as not set."""
    pairs = (*_read_env_file(env_file).items(), *environ.items())
    variables = {name.upper(): value for name, text in pairs if (value := text.strip(_PADDING))}
    values = {
        setting.name: _convert_value(name, variables[name], setting.type, setting.metadata["expected"])
        for setting in fields(Settings)
        if setting.metadata and (name := setting.metadata.get("variable", setting.name.upper())) in variables
    }
    try:
        url = PostgresUrl(variables["DATABASE_URL"]) if "DATABASE_URL" in variables else None
    except StorageError as error:
        raise SettingsError(f"DATABASE_URL cannot be used. {error}") from None
    shards = _parse_shards(variables.get("SHARD_COUNT", ""), variables.get("SHARD_IDS", ""))
    settings = Settings(**values, database_url=url, shards=shards)
    if url is None and not shards.is_complete:
        raise SettingsError(
            "SHARD_IDS leaves shards to other processes, and only PostgreSQL can be shared. Set DATABASE_URL."
        )
    if "DYNO" in variables and url is None and "database_path" not in values:
        raise SettingsError(
            "DYNO is set, so this is Heroku, which wipes its disk every day and would lose every game. "
            "Add a PostgreSQL database, and set DATABASE_URL."
        )
    if variables.get("BACKUP_FOLDER", "").lower() == "off":
        return replace(settings, backup_directory=None)
    if url is None:
        return replace(
            settings, backup_directory=settings.backup_directory or settings.database_path.parent / "backups"
        )
    if settings.backup_directory is not None:
        raise SettingsError("BACKUP_FOLDER is only for SQLite. Back up PostgreSQL with pg_dump.")
    return settings


def detect_encoding(data: bytes) -> str:
    """Return the codec of a file from Notepad or PowerShell. For binary `data`, no codec has the result."""
    return str(chardet.detect(data, include_encodings=_ENCODINGS)["encoding"])


def _read_env_file(path: Path) -> dict[str, str]:
    invalid_line_error = SettingsError(f"Each line of {path} must be NAME=value. If they are, save it again as UTF-8.")

    def raise_parse_error(record: logging.LogRecord) -> bool:
        """dotenv only logs a line that it cannot parse, and its setting would silently take the default."""
        raise SettingsError(f"{invalid_line_error} ({record.getMessage()})")

    logging.getLogger("dotenv.main").filters = [raise_parse_error]
    try:
        # Some people name their virtual environment .env.
        data = path.read_bytes() if path.is_file() else b""
        values = dotenv_values(stream=io.StringIO(data.decode(detect_encoding(data))), interpolate=False)
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from None
    except (LookupError, UnicodeError):
        raise invalid_line_error from None
    if any(value is None or not name.isprintable() for name, value in values.items()):
        raise invalid_line_error
    return {name: value for name, value in values.items() if value and not value.startswith("#")}


def _convert_value(name: str, text: str, value_type: Any, expected: str) -> Any:
    # Later messages quote paths and addresses, so a secret must not become one.
    if name != "DISCORD_TOKEN" and (_TOKEN_PATTERN.search(text) or DATABASE_SECRET_PATTERN.search(text)):
        raise SettingsError(f"{name} seems to hold a secret that belongs in DISCORD_TOKEN or DATABASE_URL.")
    try:
        return msgspec.convert(text, value_type, strict=False, dec_hook=_decode_path)
    except (msgspec.ValidationError, RuntimeError):
        raise SettingsError(f"{name} must be {expected}.") from None


def _decode_path(_: type, text: str) -> Path:
    """Raise ValueError for an invalid path, and RuntimeError for an unknown home directory."""
    if _INVALID_PATH_PATTERN.search(os.fsencode(text)):
        raise ValueError
    return Path(text).expanduser()


def _parse_shards(count_text: str, ids_text: str) -> ShardSet:
    if not count_text:
        if ids_text:
            raise SettingsError("SHARD_IDS needs SHARD_COUNT, which is how many shards there are in all.")
        return ShardSet()
    count = _convert_value("SHARD_COUNT", count_text, Annotated[int, Meta(ge=1, le=9999)], "a number from 1 to 9999")
    shard_ids = set[int]()
    for part in filter(str.strip, ids_text.split(",")) if ids_text.strip(", ") else [f"0-{count - 1}"]:
        match = re.fullmatch(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?", part.strip())
        if match is None or not int(match[1]) <= int(match[2] or match[1]) < count:
            raise SettingsError(f"SHARD_IDS must list shards from 0 to {count - 1}, in the form 0-3 or 0,2.")
        shard_ids.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return ShardSet(count, tuple(sorted(shard_ids)))
