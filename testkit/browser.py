"""Launches the browser for tests, benchmarks and the README's screenshots."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@asynccontextmanager
async def open_browser() -> AsyncIterator[Browser]:
    """Open the Chromium on PATH, or else the one that `playwright install chromium` fetches."""
    async with async_playwright() as playwright, await playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser
