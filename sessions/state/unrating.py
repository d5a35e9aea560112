"""Makes a stored game unrated without upgrading its snapshot."""

import msgspec


def make_unrated(snapshot_format: int, snapshot: bytes) -> bytes:
    """Return `snapshot`, still in `snapshot_format`, with `rated` off. Raise ValueError if it is invalid."""
    try:
        table = msgspec.json.decode(snapshot)
        (table if snapshot_format == 1 else table["terms" if snapshot_format == 2 else "options"])["rated"] = False
    except (msgspec.MsgspecError, LookupError, TypeError) as error:
        raise ValueError(str(error)) from error
    return msgspec.json.encode(table)
