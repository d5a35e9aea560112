"""Helpers for a large lobby in one loopback channel."""

from collections.abc import Sequence

from testkit.loopback.model import Channel
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.users import SimulatedUser

_LOBBY_TIMEOUT_SECONDS = 60


async def fill_lobby(channel: Channel, users: Sequence[SimulatedUser], command: str, **options: str | int) -> None:
    """Open a lobby with `command` as the first of `users`, and join it as the others."""
    await users[0].slash(channel, command, **options)
    lobby = await wait_until(lambda: channel.find_message("Start"), _LOBBY_TIMEOUT_SECONDS)
    for guest in users[1:]:
        await guest.tap(lobby, "Join")


def get_user_ids_by_thread(discord: Loopback, channel: Channel) -> dict[Channel, frozenset[int]]:
    """Return the pinged user ids for each thread of `channel` that shows a table."""
    threads = (item for item in discord.channels.values() if item.parent is channel)
    return {
        thread: message.pinged_ids
        for thread in threads
        for message in thread.list_public()
        if "this is your table" in message.text and any(item.uploads for item in thread.list_public())
    }
