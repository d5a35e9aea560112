"""Measures messages as Chromium lays them out in a viewport 390 pixels wide."""

import copy
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from playwright.async_api import Page, ViewportSize
from simcord.backend.models import Message
from simcord.preview import Preview

from bot.demo.art import create_preview
from testkit.browser import open_browser
from testkit.simulated_guild import SimulatedGuild

PHONE_VIEWPORT: ViewportSize = {"width": 390, "height": 844}
_BATCH_SIZE = 40
_EPHEMERAL = 1 << 6
_MEASURE_SCRIPT = """ids => ids.map(id => {
    const message = document.querySelector(`[data-message-id="${id}"] .message-components`);
    const [first, last] = [message.firstElementChild, message.lastElementChild];
    const top = first.getBoundingClientRect().top - parseFloat(getComputedStyle(first).marginTop);
    const foot = last.getBoundingClientRect().bottom + parseFloat(getComputedStyle(last).marginBottom);
    return foot - top;
})"""
_IS_RENDERED_SCRIPT = """ids => window.simcordPreview.ready
    && ids.every(id => document.querySelector(`[data-message-id="${id}"] .message-components`))
    && [...document.querySelectorAll(".gallery-image")].every(image => image.naturalWidth)"""


def copy_message(message: Message) -> Message:
    """Return a copy of the message, because simcord edits the original in place."""
    return copy.deepcopy(message)


class PhonePreview:
    def __init__(self, sim: SimulatedGuild, preview: Preview, page: Page) -> None:
        self.page = page
        self._backend = sim.env.backend
        self._preview = preview

    async def measure_heights(self, messages: Sequence[Message]) -> list[float]:
        """Return each message's height in pixels, including its margins but not the author line."""
        heights = []
        for start in range(0, len(messages), _BATCH_SIZE):
            heights += await self.page.evaluate(
                _MEASURE_SCRIPT, await self._render_messages(messages[start : start + _BATCH_SIZE])
            )
        return heights

    async def _render_messages(self, messages: Sequence[Message]) -> list[str]:
        channel_id = self._preview.channel.id
        message_by_id = self._backend.messages[channel_id]
        message_by_id.clear()
        for message in messages:
            copied = replace(
                message, id=self._backend.snowflake(), channel_id=channel_id, flags=message.flags & ~_EPHEMERAL
            )
            message_by_id[copied.id] = copied
        await self._preview.refresh()
        ids = list(map(str, message_by_id))
        await self.page.wait_for_function(_IS_RENDERED_SCRIPT, arg=ids)
        return ids


@asynccontextmanager
async def open_phone_preview(sim: SimulatedGuild) -> AsyncIterator[PhonePreview]:
    channel = sim.guild.create_text_channel("phone")
    async with open_browser() as browser, create_preview(sim.env, channel, viewers=[sim.ana]) as preview:
        page = await browser.new_page(viewport=PHONE_VIEWPORT, bypass_csp=True)
        await page.goto(preview.url)
        await page.wait_for_function("window.simcordPreview?.ready")
        yield PhonePreview(sim, preview, page)
