"""`doctor --channel` posts every kind of message in a real channel, and deletes each one again."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.cli.doctor import Finding
from bot.cli.doctor.samples import TABLE_ID, build_samples
from bot.client import get_presenters, list_card_faces
from bot.discord_errors import DISCORD_ERRORS, explain_error
from messaging.errors import ErrorKind, SendError, retry_on_transient_error
from messaging.http_trace import HttpTracer
from messaging.transport import MessageHandle, Transport, get_time
from ui.emojis import EmojiRegistry, draw_emoji
from ui.message import Message, build_text_message
from ui.table.renderer import RendererFactory

_Result = TypeVar("_Result")

# Discord allows about five writes to a channel in five seconds.
WRITE_INTERVAL_SECONDS = 1.25
_REPORT_BUG_FIX = "This is a bug in Cardtable. Report this line."
_FIX_BY_ERROR_KIND = {
    ErrorKind.CHANNEL_NOT_FOUND: "Check the id, and that the bot is in that server.",
    ErrorKind.FORBIDDEN: "In that channel, give the bot View Channel and Send Messages "
    "(in a thread, Send Messages in Threads; in a voice chat, Connect too). "
    "Add it to a private thread, and unlock a locked one.",
    ErrorKind.TRANSIENT: "Discord or the connection failed. Try again in a few minutes.",
}
_UPLOAD_FIX = (
    "Give the bot Attach Files in that channel. If it has that, Discord is limiting the server's uploads. "
    "Until then, tables are text."
)


async def check_channel(client: discord.Client, tracer: HttpTracer, channel_id: int) -> AsyncIterator[Finding]:
    emojis = EmojiRegistry()
    yield await _load_emojis(client, emojis)
    poster = _TestPoster(Transport(client, None), tracer, channel_id)
    finding = await poster.post_and_delete("A line of text", build_text_message("Cardtable is checking this channel."))
    if finding.fix == _REPORT_BUG_FIX:
        finding = finding._replace(fix="Choose a channel or thread that takes messages.")
    yield finding
    if finding.level == "broken":
        return
    if len(emojis):
        cards = "".join(emojis.format_inline(face) for face in list_card_faces() if emojis.has_emoji(face))
        yield await poster.post_and_delete("Every card emoji", build_text_message(cards))
    assert client.user is not None
    renderers = RendererFactory(get_presenters(), emojis)
    samples_by_name = await asyncio.to_thread(build_samples, renderers, client.user.id, get_time())
    for name, message in samples_by_name.items():
        yield await poster.post_and_delete(name, message)
    pictures = [message for name, message in samples_by_name.items() if name.endswith("picture")]
    lobby = next(iter(samples_by_name.values()))
    yield await poster.post_and_delete("A lobby edited into one picture, then another", lobby, *pictures)
    yield await poster.delete_leftovers()


async def _load_emojis(client: discord.Client, emojis: EmojiRegistry) -> Finding:
    faces = list_card_faces()
    try:
        uploaded = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
    except DISCORD_ERRORS as error:
        return Finding("broken", "The card emojis could not be listed.", explain_error(error))
    for face in faces:
        if (emoji := uploaded.get(draw_emoji(face).name)) is not None:
            emojis.add(face, emoji.name, emoji.id)
    summary = f"{len(emojis)} of {len(faces)} card emojis are uploaded."
    if len(emojis) == len(faces):
        return Finding("ok", summary)
    return Finding("warning", summary, "Start the bot, which uploads them in a few minutes, and check again.")


class _TestPoster:
    def __init__(self, transport: Transport, tracer: HttpTracer, channel_id: int) -> None:
        self._transport = transport
        self._tracer = tracer
        self._channel_id = channel_id
        self._undeleted_ids: set[int] = set()

    async def post_and_delete(self, summary: str, message: Message, *edits: Message) -> Finding:
        handle, last_message = None, message
        try:
            # The post is not retried: if only its response was lost, a copy could stay in the channel.
            handle = await self._throttle_call(partial(self._transport.post_message, self._channel_id, message))
            for last_message in edits:
                edit = partial(self._transport.edit_message, handle, last_message)
                await retry_on_transient_error(partial(self._throttle_call, edit))
        except SendError as error:
            summary = f"{summary}: Discord answered {error}"
            if last_message.upload and error.kind in (ErrorKind.FORBIDDEN, ErrorKind.REJECTED):
                return Finding("warning", summary, _UPLOAD_FIX)
            return Finding("broken", summary, _FIX_BY_ERROR_KIND.get(error.kind, _REPORT_BUG_FIX))
        finally:
            if handle is not None:
                await self._delete_message(handle.message_id)
        return Finding("ok", summary)

    async def delete_leftovers(self) -> Finding:
        with suppress(SendError):
            self._undeleted_ids.update(await self._transport.find_recent_message_ids((TABLE_ID,), self._channel_id))
        for message_id in list(self._undeleted_ids):
            await self._delete_message(message_id)
        if undeleted_count := len(self._undeleted_ids):
            return Finding("broken", f"{undeleted_count} messages could not be deleted.", "Delete them by hand.")
        return Finding("ok", "All of them are deleted.")

    async def _throttle_call(self, call: Callable[[], Awaitable[_Result]]) -> _Result:
        blocked_seconds = self._tracer.rate_limited_until - asyncio.get_running_loop().time()
        await asyncio.sleep(max(WRITE_INTERVAL_SECONDS, blocked_seconds))
        return await call()

    async def _delete_message(self, message_id: int) -> None:
        self._undeleted_ids.add(message_id)
        handle = MessageHandle(self._channel_id, message_id)
        try:
            await retry_on_transient_error(partial(self._transport.delete_message, handle))
        except SendError as error:
            if error.kind is not ErrorKind.MESSAGE_NOT_FOUND:
                return
        self._undeleted_ids.remove(message_id)
