"""Provides the `loopback` fixture. A conftest.py must import it for its tests to use it."""

from collections.abc import AsyncIterator

import pytest

from testkit.loopback.server import Loopback


@pytest.fixture
async def loopback() -> AsyncIterator[Loopback]:
    """Serve a simulated Discord, and fail the test if it recorded any violation."""
    async with Loopback() as discord:
        yield discord
    discord.assert_no_violations()
