"""Simulates Discord on 127.0.0.1, for what simcord cannot test: a separate process, races, faults and load.

    async with Loopback() as discord, BotProcess(discord, directory) as bot:
        await bot.wait_until_connected()
        channel, ana = await discord.add_channel(), discord.add_user("Ana")
        await ana.run_command(channel, "uno start", computers=1)
        lobby = await wait_until(lambda: channel.find_message("Start"))

        discord.faults.add(Fault("edit_by_token", status=503, times=2))
        await ana.tap(lobby, "Start")  # Returns when the bot responds, or after 3 seconds.
        await ana.tap(lobby, "Start")  # A Message is immutable, so this tap is stale.

        await bot.kill()
        discord.assert_no_violations()

The `loopback` fixture in `fixtures.py` makes that last assertion. Faults and `discord.calls` identify a route
by its handler's name in `token_routes.py` or `bot_routes.py`.

`Fault("post", status=503, after_effect=True)` creates the message but returns an error, and
`discord.limit_threads()` responds to each thread creation with a 429 of four minutes.

`discord.add_dm()` creates a group DM, and `Guild(has_bot=False)` a guild without the bot. In those, only a
user with `has_installed` has commands, and a bot-token call or a sixth follow-up is a violation.

`Loopback(rate_limits=True)` enforces Discord's limits, and counts its 429s in
`discord.rate_limits.rejection_counts`.
`Loopback(tls_context=create_tls_context(path))` serves TLS, with a self-signed certificate from `tls.py`.
"""

from testkit.loopback.faults import Fault
from testkit.loopback.model import Channel, Guild, Interaction, Message
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, wait_until
from testkit.loopback.users import SimulatedUser

__all__ = [
    "BotProcess",
    "Channel",
    "Fault",
    "Guild",
    "Interaction",
    "Loopback",
    "Message",
    "SimulatedUser",
    "wait_until",
]
