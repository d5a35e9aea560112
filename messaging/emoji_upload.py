"""Uploads the cards as application emojis, in the background."""

import asyncio
import logging
from collections.abc import Iterable

import aiohttp
import discord
import tenacity

from messaging.errors import ErrorKind, SendError
from messaging.rate_limiter import Priority, RateLimiter
from sessions.tasks import retry
from ui.art.faces import Face
from ui.emojis import EmojiImage, EmojiRegistry, draw_emoji, is_card_emoji_name

_log = logging.getLogger(__name__)

_MIN_RETRY_SECONDS = 6
_MAX_RETRY_SECONDS = 3600
_MAX_POLL_SECONDS = 60


async def sync_card_emojis(
    client: discord.Client, rate_limiter: RateLimiter, faces: Iterable[Face], emojis: EmojiRegistry, *, can_upload: bool
) -> None:
    """Retry until every face has an emoji. Without `can_upload`, poll for another process's uploads."""
    images_by_face = await asyncio.to_thread(lambda: {face: draw_emoji(face) for face in faces})

    async def sync_emojis() -> bool:
        """Return whether every face has an emoji. A failure after progress returns False, to reset the backoff."""
        previous_count = len(emojis)
        try:
            missing, outdated = await _fetch_emoji_diff(client, rate_limiter, images_by_face, emojis)
            if can_upload:
                await _apply_emoji_diff(client, rate_limiter, missing, outdated, emojis)
            return can_upload or not missing
        except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
            failure = SendError(error)
        if len(emojis) == previous_count:
            raise failure
        _log.warning("%d of %d card emojis are uploaded: %s", len(emojis), len(images_by_face), failure)
        return False

    backoff = tenacity.wait_exponential(_MIN_RETRY_SECONDS, _MAX_RETRY_SECONDS)
    poll_seconds, known_count = _MIN_RETRY_SECONDS, len(emojis)
    while not await retry("The emoji upload", sync_emojis, lambda error: type(error) is SendError, backoff):
        if len(emojis) > known_count:
            poll_seconds, known_count = _MIN_RETRY_SECONDS, len(emojis)
        await asyncio.sleep(poll_seconds)
        poll_seconds = min(2 * poll_seconds, _MAX_POLL_SECONDS)


async def _fetch_emoji_diff(
    client: discord.Client, rate_limiter: RateLimiter, images_by_face: dict[Face, EmojiImage], emojis: EmojiRegistry
) -> tuple[dict[Face, EmojiImage], list[discord.Emoji]]:
    """Add the uploaded faces to `emojis`. Return the missing faces and the outdated emojis."""
    async with rate_limiter.acquire(Priority.BACKGROUND, emojis):
        emojis_by_name = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    missing = {}
    for face, image in images_by_face.items():
        if (emoji := emojis_by_name.pop(image.name, None)) is None:
            missing[face] = image
        else:
            emojis.add(face, emoji.name, emoji.id)
    return missing, [emoji for name, emoji in emojis_by_name.items() if is_card_emoji_name(name)]


async def _apply_emoji_diff(
    client: discord.Client,
    rate_limiter: RateLimiter,
    missing: dict[Face, EmojiImage],
    outdated: list[discord.Emoji],
    emojis: EmojiRegistry,
) -> None:
    rejection = None
    for face, image in missing.items():
        try:
            async with rate_limiter.acquire(Priority.BACKGROUND, emojis):
                emoji = await client.create_application_emoji(name=image.name, image=image.png)
        except discord.HTTPException as error:
            if SendError(error).kind is not ErrorKind.REJECTED:
                raise
            # A rejected image must not block the remaining uploads.
            rejection = error
        else:
            emojis.add(face, emoji.name, emoji.id)
    for emoji in outdated:
        async with rate_limiter.acquire(Priority.BACKGROUND, emojis):
            await emoji.delete()
    if rejection is not None:
        raise rejection
