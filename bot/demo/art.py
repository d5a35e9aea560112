"""Makes simcord's page show the bot's emojis and pictures."""

import io
from typing import Any

import simcord
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.client import list_card_faces
from ui.emojis import draw_emoji


def create_preview(env: simcord.Env, channel: simcord.ChannelHandle, **options: Any) -> Preview:
    preview = env.preview(channel, layout="channel", assets=_load_emoji_assets(env), **options)
    prepare = preview._prepare_asset

    async def serve_asset(context_id: str | None, asset_id: str, **kwargs: Any) -> tuple[str, bytes, str]:
        # simcord validates each image in a subprocess, at most eight at once, which is too slow for a hand.
        _, record, body = preview._authorized_asset(context_id, asset_id)
        if record.contentType != "image/png":
            return await prepare(context_id, asset_id, **kwargs)
        record.width, record.height = Image.open(io.BytesIO(body)).size
        record.validated = True
        return record.contentType, body, record.filename

    preview._prepare_asset = serve_asset  # type: ignore[method-assign]
    return preview


def _load_emoji_assets(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Return each emoji's file name and image by its URL, since simcord does not keep uploaded emojis."""
    images = {image.name: image.png for image in map(draw_emoji, list_card_faces())}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", images[emoji.name])
        for emoji in env.backend.application_emojis.values()
    }
