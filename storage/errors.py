"""Database exceptions and schema version checks."""


class StorageError(Exception):
    """The database is unavailable. The message is suitable for showing to the bot's host."""


class ConstraintError(Exception):
    """A write violates a schema constraint. This indicates a bug, not an unavailable database."""


class ChannelTakenError(ConstraintError):
    """The channel already has a lobby or a running game."""


class VersionConflictError(Exception):
    """Another process has updated the table since this one loaded it."""


def require_known_schema(version: int, latest_version: int) -> None:
    if version > latest_version:
        raise StorageError(
            f"a newer Cardtable wrote it (schema {version}, and this one knows {latest_version}). "
            "It is untouched; upgrade Cardtable to open it"
        )


def require_current_schema(version: int, latest_version: int) -> None:
    """Also refuse an older schema, because an admin command must not migrate a running bot's database."""
    require_known_schema(version, latest_version)
    if not version:
        raise StorageError("it is empty, so Cardtable has never run on it. Check DATABASE_PATH or DATABASE_URL")
    if version < latest_version:
        raise StorageError("it is an older version's. Start this version once, which upgrades it")


def wrap_storage_error(location: object, error: Exception) -> StorageError:
    cause = error.strerror if isinstance(error, OSError) else error
    is_corrupt = getattr(error, "sqlite_errorname", None) == "SQLITE_CORRUPT"
    advice = " `cardtable restore` replaces it with a backup." if is_corrupt else ""
    return StorageError(f"Cannot use the database at {location}: {cause}.{advice}")
