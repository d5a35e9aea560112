"""`python bare_client.py URL`: the baseline client, which answers each tap with the same 25 buttons."""

import os
import sys

import discord
import uvloop
import yarl
from discord import ui


async def _run_client() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    layout = ui.LayoutView()
    for row in range(5):
        buttons = (ui.Button[ui.LayoutView](label=f"Card {column}", custom_id=f"{row}:{column}") for column in range(5))
        layout.add_item(ui.ActionRow(*buttons))
    layout.stop()

    @client.event
    async def on_connect() -> None:
        print(f"Connected as {client.user}", flush=True)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(view=layout)

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    url = yarl.URL(sys.argv[1])
    if url.host != "127.0.0.1":
        sys.exit("The URL must be on 127.0.0.1.")
    discord.http.Route.BASE = str(url / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws")
    uvloop.run(_run_client())
