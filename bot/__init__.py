"""This package holds the command line, the settings and the Discord client. None of it is a public API.

`cardtable --help` imports this module, so it must import nothing slow.
"""

import re
from importlib import metadata

DATABASE_SECRET_PATTERN = re.compile(r"postgres[\w+]*:/|://[^/]*:.*@|password=", re.IGNORECASE)
"""Matches text that may contain a database password, and so must never be printed."""


class CommandError(Exception):
    """Ends the command with a message for the host and no traceback."""


def get_version() -> str:
    return metadata.version("cardtable")
