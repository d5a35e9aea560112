"""Builds Discord's JSON for each record, with only the fields that discord.py reads."""

from discord.utils import snowflake_time

from testkit.loopback.model import BOT_ID, Channel, Guild, Json, Message, Upload

_FIXED_TIMESTAMP = "2024-01-01T00:00:00+00:00"


def build_user(user_id: int = BOT_ID, name: str = "Cardtable") -> Json:
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT_ID}


def build_member(user: Json) -> Json:
    return {"user": user, "roles": [], "joined_at": _FIXED_TIMESTAMP, "flags": 0}


def build_application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Cardtable",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": build_user(1, "owner"),
        "verify_key": "",
    }


def build_guild(guild: Guild, channels: list[Channel]) -> Json:
    return {
        "id": str(guild.id),
        "name": "Loopback",
        "unavailable": not guild.is_available,
        "preferred_locale": guild.locale,
        "member_count": 1,
        "members": [build_member(build_user())],
        "roles": [{"id": str(guild.id), "name": "@everyone", "permissions": str(guild.permissions.value)}],
        "channels": [build_channel(channel) for channel in channels if not channel.parent],
        "threads": [build_channel(channel) for channel in channels if channel.parent],
    }


def build_channel(channel: Channel) -> Json:
    if channel.guild is None:
        return {"id": str(channel.id), "type": 3 if channel.is_group_dm else 1, "recipients": []}
    common = {"id": str(channel.id), "guild_id": str(channel.guild.id), "name": "cards"}
    if channel.parent is None:
        type_fields = {"type": 2, "bitrate": 64000, "user_limit": 0} if channel.is_voice else {"type": 0}
        return common | type_fields | {"position": 0, "permission_overwrites": []}
    return common | {
        "type": 12 if channel.is_private else 11,
        "parent_id": str(channel.parent.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": channel.is_archived,
            "auto_archive_duration": 1440,
            "archive_timestamp": _FIXED_TIMESTAMP,
        },
    }


def build_location(channel: Channel) -> Json:
    return {"channel_id": str(channel.id)} | ({"guild_id": str(channel.guild.id)} if channel.guild else {})


def build_message(message: Message) -> Json:
    return build_location(message.channel) | {
        "id": str(message.id),
        "type": message.type,
        "author": build_user() if message.author_id == BOT_ID else build_user(message.author_id, "someone"),
        "timestamp": snowflake_time(message.id).isoformat(),
        "edited_timestamp": None,
        # Without the message content intent, users' messages have empty content.
        "content": message.content,
        "flags": message.flags,
        "components": message.components,
        "attachments": [_build_attachment(upload) for upload in message.uploads],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "nonce": message.nonce,
    }


def _build_attachment(upload: Upload) -> Json:
    url = f"attachment://{upload.filename}"
    return {"id": str(upload.id), "filename": upload.filename, "size": len(upload.data), "url": url, "proxy_url": url}
