"""Parses the bot's request bodies, and validates their messages against Discord's rules."""

import re
import traceback
from dataclasses import dataclass

import msgspec
from aiohttp import web

from testkit.limits import assert_within_limits
from testkit.loopback.model import COMPONENTS_V2, Json, Message, Upload, generate_snowflake
from ui.ids import parse_id

_MENTIONS = {
    "users": re.compile(r"<@!?(\d+)>"),
    "roles": re.compile(r"<@&\d+>"),
    "everyone": re.compile(r"@everyone|@here"),
}


@dataclass(frozen=True)
class Body:
    json: Json
    uploads: tuple[Upload, ...] = ()


async def read_body(request: web.Request) -> Body:
    """Parse a JSON or multipart body. aiohttp's multipart reader is too slow for a load test."""
    content = await request.read()
    content_type, _, boundary = request.headers.get("Content-Type", "").partition("; boundary=")
    if content_type != "multipart/form-data":
        return Body(msgspec.json.decode(content))
    _, *parts, end = (b"\r\n" + content).split(f"\r\n--{boundary}".encode())
    assert end.startswith(b"--"), "the form is not closed"
    payload, uploads = None, []
    for part in parts:
        headers, _, value = part.partition(b"\r\n\r\n")
        if match := re.search(rb'name="files\[\d\]"; filename="([^"]+)"', headers):
            uploads.append(Upload(generate_snowflake(), match[1].decode(), value))
        elif b'name="payload_json"' in headers:
            payload = msgspec.json.decode(value)
    assert payload is not None, "the form has no payload_json"
    return Body(payload, tuple(uploads))


def find_message_error(message: Message, payload: Json) -> str | None:
    """Return the reason that Discord would reject `message`, or None if it is valid."""
    if message.flags & COMPONENTS_V2 and (payload.get("content") or payload.get("embeds")):
        return "a Components V2 message can have no content or embeds"
    if not message.flags & COMPONENTS_V2 and (
        len(message.content) > 2000 or any(part["type"] != 1 for part in message.components)
    ):
        return "without the Components V2 flag, a message has only rows and 2,000 characters of content"
    if not (message.components or message.content):
        return "the message is empty"
    if len(str(payload.get("nonce", ""))) > 25:
        return "the nonce is over 25 characters"
    users = [str(user) for user in (payload.get("allowed_mentions") or {}).get("users") or ()]
    if len(set(users)) < len(users):
        return "allowed_mentions.users repeats an id"
    referenced_files = set(
        re.findall(r'"url":"attachment://([^"]+)"', msgspec.json.encode(message.components).decode())
    )
    if missing := referenced_files - {upload.filename for upload in message.uploads if upload.data}:
        return f"no upload, or an empty one, for {sorted(missing)}"
    try:
        assert_within_limits(message.components)
    except AssertionError as error:
        return f"over a limit: {traceback.extract_tb(error.__traceback__)[-1].line}"
    return None


def find_private_labels(message: Message) -> list[str]:
    """Return the labels of buttons that belong only in a private hand: a player's moves, and `More`."""
    ids = ((button["label"], parse_id(button.get("custom_id", ""))) for button in message.buttons)
    labels = [label for label, button_id in ids if button_id and button_id.decision is not None]
    return labels + [button["label"] for button in message.buttons if button["label"] == "More"]


def find_unlisted_mentions(text: str, payload: Json) -> list[str]:
    """Return the mentions that would ping someone whom `allowed_mentions` does not list by id."""
    allowed = payload.get("allowed_mentions")
    kinds = _MENTIONS if allowed is None else allowed.get("parse", ())
    return [match[0] for kind in kinds for match in _MENTIONS[kind].finditer(text)]


def get_pinged_ids(text: str, payload: Json) -> frozenset[int]:
    allowed_ids = (payload.get("allowed_mentions") or {}).get("users", ())
    return frozenset(map(int, allowed_ids)) & frozenset(map(int, _MENTIONS["users"].findall(text)))
