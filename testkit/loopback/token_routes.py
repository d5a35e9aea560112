"""Handles the routes that the bot calls with an interaction's token."""

from dataclasses import replace

from aiohttp import web

from testkit.loopback import payloads
from testkit.loopback.bodies import Body, read_body
from testkit.loopback.model import (
    EPHEMERAL,
    LOADING,
    MAX_USER_INSTALL_FOLLOWUPS,
    RESPONSE_TIMEOUT_SECONDS,
    TOKEN_LIFETIME_SECONDS,
    DiscordError,
    Interaction,
    Json,
    Message,
)
from testkit.loopback.state import DiscordState

_REPLY, _DEFER_REPLY, _DEFER_UPDATE, _UPDATE, _MODAL = 4, 5, 6, 7, 9


async def create_response(state: DiscordState, request: web.Request) -> Json | None:
    body = await read_body(request)
    interaction = state.interactions.get(request.match_info["token"])
    if interaction and interaction.responded.is_set():
        state.record_violation("answered twice", interaction.description)
        raise DiscordError(400, 40060, "Interaction has already been acknowledged.")
    if not interaction or interaction.age_seconds > RESPONSE_TIMEOUT_SECONDS:
        raise DiscordError(404, 10062, "Unknown interaction")

    response_type = body.json["type"]
    message = _apply_response(state, interaction, response_type, Body(body.json.get("data") or {}, body.uploads))
    interaction.response_type, interaction.response_seconds = response_type, interaction.age_seconds
    interaction.original_id = message.id if message else None
    interaction.responded.set()
    if message and response_type in (_REPLY, _DEFER_REPLY):
        await state.post_message(message)

    if request.query.get("with_response") not in ("1", "true", "True"):
        return None
    summary: Json = {"id": str(interaction.id), "type": interaction.type}
    resource: Json = {"type": response_type}
    if message and response_type != _DEFER_UPDATE:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = bool(message.flags & LOADING)
        summary["response_message_ephemeral"] = message.recipient_id is not None
        if response_type != _DEFER_REPLY:
            resource["message"] = payloads.build_message(message)
    return {"interaction": summary, "resource": resource}


def _apply_response(state: DiscordState, interaction: Interaction, response_type: int, body: Body) -> Message | None:
    """Apply the interaction response, and return the message that `@original` now refers to."""
    if response_type == _REPLY:
        return state.build_message(interaction.channel, body, interaction)
    if response_type == _DEFER_REPLY:
        ephemeral_flag = EPHEMERAL if interaction.forces_ephemeral else body.json.get("flags", 0) & EPHEMERAL
        return Message(
            interaction.channel,
            recipient_id=interaction.user_id if ephemeral_flag else None,
            flags=ephemeral_flag | LOADING,
        )
    if response_type == _DEFER_UPDATE and interaction.source_message:
        return interaction.source_message
    if response_type == _UPDATE and interaction.source_message:
        return state.edit_message(state.get_message(interaction.channel.id, interaction.source_message.id), body)
    if response_type == _MODAL:
        interaction.modal = body.json
        return None
    state.record_violation("invalid message", f"an answer of type {response_type} to {interaction.description}")
    raise DiscordError(400, 50035, "Invalid Form Body: type")


async def create_followup(state: DiscordState, request: web.Request) -> Json:
    body = await read_body(request)
    interaction = _require_valid_token(state, request)
    original = interaction.channel.messages.get(interaction.original_id or 0)
    if original and original.flags & LOADING:
        # The first follow-up replaces a deferred reply, and inherits its visibility.
        return payloads.build_message(state.edit_message(original, body))
    if not interaction.channel.has_guild_install and len(interaction.followup_ids) >= MAX_USER_INSTALL_FOLLOWUPS:
        state.record_violation("sixth follow-up", interaction.description)
        raise DiscordError(400, 40094, "This interaction has hit the maximum number of follow up messages")
    message = replace(state.build_message(interaction.channel, body, interaction), is_follow_up=True)
    interaction.followup_ids.append(message.id)
    return payloads.build_message(await state.post_message(message))


async def get_by_token(state: DiscordState, request: web.Request) -> Json:
    return payloads.build_message(_require_token_message(state, request))


async def edit_by_token(state: DiscordState, request: web.Request) -> Json:
    body = await read_body(request)
    return payloads.build_message(state.edit_message(_require_token_message(state, request), body))


async def delete_by_token(state: DiscordState, request: web.Request) -> None:
    await state.delete_message(_require_token_message(state, request))


def _require_valid_token(state: DiscordState, request: web.Request) -> Interaction:
    interaction = state.interactions.get(request.match_info["token"])
    if not interaction or not interaction.responded.is_set():
        raise DiscordError(404, 10015, "Unknown Webhook")
    if interaction.age_seconds > TOKEN_LIFETIME_SECONDS:
        raise DiscordError(401, 50027, "Invalid Webhook Token")
    return interaction


def _require_token_message(state: DiscordState, request: web.Request) -> Message:
    interaction = _require_valid_token(state, request)
    message_ref = request.match_info["message"]
    message_id = interaction.original_id if message_ref == "@original" else int(message_ref)
    if message_id not in (interaction.original_id, *interaction.followup_ids):
        state.record_violation("foreign message", f"the token of {interaction.description} requested {message_ref}")
        raise DiscordError(404, 10008, "Unknown Message")
    return state.get_message(interaction.channel.id, message_id)


_WEBHOOK = "/webhooks/{application}/{token}"
ROUTES = [
    ("POST", "/interactions/{id}/{token}/callback", create_response),
    ("POST", _WEBHOOK, create_followup),
    ("GET", _WEBHOOK + "/messages/{message}", get_by_token),
    ("PATCH", _WEBHOOK + "/messages/{message}", edit_by_token),
    ("DELETE", _WEBHOOK + "/messages/{message}", delete_by_token),
]
