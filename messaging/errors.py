"""Classifies Discord API errors, and retries the transient ones."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import discord
import tenacity

from sessions.tasks import retry

_Result = TypeVar("_Result")


class ErrorKind(Enum):
    TRANSIENT = auto()
    """A 5xx, a rate limit or a dropped connection. The request may or may not have taken effect."""
    RATE_LIMITED = auto()
    """A request inside `raise_on_rate_limit` hit a long rate limit."""
    TOKEN_EXPIRED = auto()
    ALREADY_RESPONDED = auto()
    MESSAGE_NOT_FOUND = auto()
    MESSAGE_NOT_EDITABLE = auto()
    """The message is too old to edit, is a follow-up whose token expired, or is in an archived thread."""
    CHANNEL_NOT_FOUND = auto()
    FORBIDDEN = auto()
    REJECTED = auto()
    """Discord refused the content of the message."""
    NO_USABLE_TOKEN = auto()
    """The bot is not in the channel, and no interaction token can make the request."""
    FORCED_EPHEMERAL = auto()
    """The bot is not in the channel, and Discord made a public message ephemeral."""


TOO_OLD_TO_EDIT_CODE = 30046

_KIND_BY_STATUS = {401: ErrorKind.TOKEN_EXPIRED, 403: ErrorKind.FORBIDDEN, 429: ErrorKind.TRANSIENT}
_KIND_BY_CODE = {
    10003: ErrorKind.CHANNEL_NOT_FOUND,
    10004: ErrorKind.CHANNEL_NOT_FOUND,
    10007: ErrorKind.FORBIDDEN,
    10008: ErrorKind.MESSAGE_NOT_FOUND,
    10014: ErrorKind.REJECTED,
    10015: ErrorKind.TOKEN_EXPIRED,
    10062: ErrorKind.TOKEN_EXPIRED,
    TOO_OLD_TO_EDIT_CODE: ErrorKind.MESSAGE_NOT_EDITABLE,
    40060: ErrorKind.ALREADY_RESPONDED,
    40094: ErrorKind.NO_USABLE_TOKEN,
    50001: ErrorKind.FORBIDDEN,
    50005: ErrorKind.MESSAGE_NOT_EDITABLE,
    50013: ErrorKind.FORBIDDEN,
    50027: ErrorKind.TOKEN_EXPIRED,
    50035: ErrorKind.REJECTED,
    50083: ErrorKind.MESSAGE_NOT_EDITABLE,
    160005: ErrorKind.FORBIDDEN,
}


class SendError(Exception):
    def __init__(self, error: Exception | ErrorKind) -> None:
        self.retry_after = error.retry_after if isinstance(error, discord.RateLimited) else 0.0
        if isinstance(error, ErrorKind):
            self.kind = error
            super().__init__(error.name)
        elif isinstance(error, discord.HTTPException):
            status_kind = (
                ErrorKind.TRANSIENT if error.status >= 500 else _KIND_BY_STATUS.get(error.status, ErrorKind.REJECTED)
            )
            self.kind = _KIND_BY_CODE.get(error.code, status_kind)
            super().__init__(f"{error.status} (code {error.code}): {error.text}")
        else:
            self.kind = ErrorKind.RATE_LIMITED if isinstance(error, discord.RateLimited) else ErrorKind.TRANSIENT
            # A connection error's text can contain the URL, which contains an interaction token.
            super().__init__(type(error).__name__)


async def retry_on_transient_error(
    operation: Callable[[], Awaitable[_Result]], first_delay_seconds: float = 0.1
) -> _Result:
    """Await `operation`, with up to three attempts. For requests that no `MessageUpdater` retries."""
    return await retry(
        "A call to Discord",
        operation,
        lambda error: isinstance(error, SendError) and error.kind is ErrorKind.TRANSIENT,
        tenacity.wait_exponential(first_delay_seconds, exp_base=4),
        tenacity.stop_after_attempt(3),
    )
