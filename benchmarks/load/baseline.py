"""Measures the baseline ("floor" in the report): the cost of a tap to a client that only responds."""

from pathlib import Path

from benchmarks.load.load_generator import TapStats, generate_load
from testkit.loopback import BotProcess, Loopback, Message
from testkit.loopback.model import COMPONENTS_V2, EPHEMERAL


class _BareClient(BotProcess):
    def __init__(self, discord: Loopback, directory: Path) -> None:
        super().__init__(discord, directory)
        self._command[-2] = str(Path(__file__).with_name("bare_client.py"))


async def measure_baseline(seconds: float, rate: float, directory: Path) -> TapStats:
    async with Loopback() as discord, _BareClient(discord, directory) as client:
        await client.wait_until_connected()
        channel, user = await discord.add_channel(), discord.add_user("Ana")
        blank = await discord.post_message(Message(channel, recipient_id=user.id, flags=COMPONENTS_V2 | EPHEMERAL))
        hand = (await user.tap_id(blank, "0:0")).message
        stats = await generate_load(seconds, rate, client, lambda: user.tap_id(hand, "0:0"))
        discord.assert_no_violations()
        return stats
