"""Handles the routes that the bot calls with its own token."""

import base64
import re

from aiohttp import web

from testkit.loopback import payloads
from testkit.loopback.bodies import Body, read_body
from testkit.loopback.model import BOT_ID, THREAD_CREATED, Channel, DiscordError, Json, Message, generate_snowflake
from testkit.loopback.state import DiscordState

_ARCHIVE_MINUTES = (None, 60, 1440, 4320, 10080)


async def get_current_user(state: DiscordState, request: web.Request) -> Json:
    return payloads.build_user()


def _get_install_types(state: DiscordState) -> set[int]:
    return {
        kind for kind, is_allowed in enumerate((state.allows_guild_install, state.allows_user_install)) if is_allowed
    }


async def get_application(state: DiscordState, request: web.Request) -> Json:
    installs = map(str, _get_install_types(state))
    return payloads.build_application() | {"integration_types_config": {kind: {} for kind in installs}}


async def list_guilds(state: DiscordState, request: web.Request) -> list[Json]:
    guilds = sorted(
        (guild for guild in state.guilds if guild.id > int(request.query.get("after", 0))), key=lambda guild: guild.id
    )
    page = guilds[: int(request.query["limit"])]
    return [{"id": str(guild.id), "name": "Loopback", "permissions": str(guild.permissions.value)} for guild in page]


async def get_guild(state: DiscordState, request: web.Request) -> Json:
    for guild in state.guilds:
        if guild.id == int(request.match_info["guild"]):
            return payloads.build_guild(guild, [])
    raise DiscordError(404, 10004, "Unknown Guild")


async def get_gateway(state: DiscordState, request: web.Request) -> Json:
    remaining = 1000 - state.gateway.identify_count
    limit = {"total": 1000, "remaining": remaining, "reset_after": state.gateway.reset_after_ms, "max_concurrency": 1}
    return {"url": state.gateway.url, "shards": state.gateway.shard_count, "session_start_limit": limit}


async def list_commands(state: DiscordState, request: web.Request) -> list[Json]:
    return state.commands


async def sync_commands(state: DiscordState, request: web.Request) -> list[Json]:
    payload = await request.json()
    if any(set(command.get("integration_types") or ()) - _get_install_types(state) for command in payload):
        raise DiscordError(400, 50035, "Invalid Form Body: the application lacks one of these install types")
    ids = {command["name"]: command["id"] for command in state.commands}
    state.commands = [
        command | {"id": ids.get(command["name"], str(generate_snowflake())), "application_id": str(BOT_ID)}
        for command in payload
    ]
    return state.commands


async def list_emojis(state: DiscordState, request: web.Request) -> Json:
    return {"items": list(state.emojis.values())}


async def upload_emoji(state: DiscordState, request: web.Request) -> Json:
    payload = await request.json()
    is_name_taken = any(emoji["name"] == payload["name"] for emoji in state.emojis.values())
    is_too_large = len(base64.b64decode(payload["image"].partition(",")[2])) > 256 * 1024
    if is_name_taken or is_too_large or not re.fullmatch(r"\w{2,32}", payload["name"], re.ASCII):
        raise DiscordError(400, 50035, "Invalid Form Body: the name is taken or malformed, or the image too big")
    emoji = {"id": str(generate_snowflake()), "name": payload["name"]}
    state.emojis[emoji["id"]] = emoji
    return emoji


async def delete_emoji(state: DiscordState, request: web.Request) -> None:
    if not state.emojis.pop(request.match_info["emoji"], None):
        raise DiscordError(404, 10014, "Unknown Emoji")


async def list_messages(state: DiscordState, request: web.Request) -> list[Json]:
    channel = _require_channel(state, request)
    if not channel.app_permissions.read_message_history:
        return []
    limit, after = int(request.query.get("limit", 50)), int(request.query.get("after", 0))
    before = int(request.query.get("before", 1 << 64))
    messages = [message for message in channel.list_public() if after < message.id < before]
    page = messages[:limit] if "after" in request.query else messages[-limit:]
    return [payloads.build_message(message) for message in reversed(page)]


async def post(state: DiscordState, request: web.Request) -> Json:
    body = await read_body(request)
    channel = _require_channel(state, request, body)
    permissions = channel.app_permissions
    if not (permissions.send_messages_in_threads if channel.parent else permissions.send_messages):
        raise DiscordError(403, 50013, "Missing Permissions")
    channel.is_archived = False
    if body.json.get("enforce_nonce") and (nonce := body.json.get("nonce")):
        for earlier in channel.list_public():
            if earlier.nonce == nonce:
                return payloads.build_message(earlier)
    return payloads.build_message(await state.post_message(state.build_message(channel, body)))


async def get(state: DiscordState, request: web.Request) -> Json:
    return payloads.build_message(_require_public_message(state, request))


async def edit(state: DiscordState, request: web.Request) -> Json:
    body = await read_body(request)
    message = _require_public_message(state, request, body)
    if message.author_id != BOT_ID or message.is_follow_up:
        # Discord documents only that editing a follow-up this way is unsupported, so this error code is
        # assumed.
        raise DiscordError(403, 50005, "Cannot edit a message authored by another user")
    return payloads.build_message(state.edit_message(message, body))


async def delete(state: DiscordState, request: web.Request) -> None:
    message = _require_public_message(state, request)
    if message.author_id != BOT_ID and not message.channel.app_permissions.manage_messages:
        raise DiscordError(403, 50013, "Missing Permissions")
    await state.delete_message(message)


async def get_channel(state: DiscordState, request: web.Request) -> Json:
    return payloads.build_channel(_require_channel(state, request))


async def open_thread(state: DiscordState, request: web.Request) -> Json:
    parent, payload = _require_channel(state, request), await request.json()
    _check_new_thread(parent, payload)
    thread = await state.add_channel(parent=parent, is_private=payload.get("type") != 11)
    if not thread.is_private:
        await state.post_message(Message(parent, content=payload["name"], type=THREAD_CREATED))
    return payloads.build_channel(thread)


async def open_thread_from_message(state: DiscordState, request: web.Request) -> Json:
    payload = await request.json()
    message = _require_public_message(state, request)
    _check_new_thread(message.channel, payload)
    if message.id in state.channels:
        raise DiscordError(400, 160004, "A thread has already been created for this message")
    return payloads.build_channel(await state.add_channel(parent=message.channel, id=message.id))


async def archive_thread(state: DiscordState, request: web.Request) -> Json:
    thread = _require_channel(state, request)
    thread.is_archived = (await request.json())["archived"]
    return payloads.build_channel(thread)


async def get_thread_member(state: DiscordState, request: web.Request) -> Json:
    thread = _require_channel(state, request)
    if thread.is_private and not thread.is_bot_member:
        raise DiscordError(404, 10007, "Unknown Member")
    return {"id": str(thread.id), "user_id": str(BOT_ID), "join_timestamp": "2024-01-01T00:00:00+00:00", "flags": 0}


def _check_new_thread(parent: Channel, payload: Json) -> None:
    if not parent.app_permissions.create_public_threads:
        raise DiscordError(403, 50013, "Missing Permissions")
    if parent.parent or parent.is_voice:
        raise DiscordError(400, 50024, "Cannot execute action on this channel type")
    if not 1 <= len(payload["name"]) <= 100 or payload.get("auto_archive_duration") not in _ARCHIVE_MINUTES:
        raise DiscordError(400, 50035, "Invalid Form Body: name or auto_archive_duration")


def _require_channel(state: DiscordState, request: web.Request, body: Body | None = None) -> Channel:
    channel = state.get_channel(int(request.match_info["channel"]))
    if channel.is_bot_absent:
        state.record_violation("absent bot", f"the bot's own token made a {request.method} where the bot is not")
    if channel.is_bot_absent or channel.denies_bot_access:
        raise DiscordError(403, 50001, "Missing Access")
    if not channel.has_mutual_guild:
        raise DiscordError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
    if body and body.uploads and not channel.app_permissions.attach_files:
        raise DiscordError(403, 50013, "Missing Permissions")
    return channel


def _require_public_message(state: DiscordState, request: web.Request, body: Body | None = None) -> Message:
    message = state.get_message(_require_channel(state, request, body).id, int(request.match_info["message"]))
    if message.channel.is_archived and request.method != "GET":
        raise DiscordError(400, 50083, "Thread is archived")
    if message.recipient_id is not None:
        state.record_violation("foreign message", "the bot token requested an ephemeral message")
        raise DiscordError(404, 10008, "Unknown Message")
    return message


_APPLICATION, _MESSAGES = "/applications/{application}", "/channels/{channel}/messages"
ROUTES = [
    ("GET", "/users/@me", get_current_user),
    ("GET", "/users/@me/guilds", list_guilds),
    ("GET", "/oauth2/applications/@me", get_application),
    ("GET", "/guilds/{guild}", get_guild),
    ("GET", "/gateway/bot", get_gateway),
    ("GET", _APPLICATION + "/commands", list_commands),
    ("PUT", _APPLICATION + "/commands", sync_commands),
    ("GET", _APPLICATION + "/emojis", list_emojis),
    ("POST", _APPLICATION + "/emojis", upload_emoji),
    ("DELETE", _APPLICATION + "/emojis/{emoji}", delete_emoji),
    ("GET", "/channels/{channel}", get_channel),
    ("PATCH", "/channels/{channel}", archive_thread),
    ("POST", "/channels/{channel}/threads", open_thread),
    ("POST", _MESSAGES + "/{message}/threads", open_thread_from_message),
    ("GET", "/channels/{channel}/thread-members/{user}", get_thread_member),
    ("GET", _MESSAGES, list_messages),
    ("POST", _MESSAGES, post),
    ("GET", _MESSAGES + "/{message}", get),
    ("PATCH", _MESSAGES + "/{message}", edit),
    ("DELETE", _MESSAGES + "/{message}", delete),
]
