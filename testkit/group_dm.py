"""Makes a simcord channel appear to the bot as a group DM, which simcord does not support."""

from collections.abc import Mapping
from typing import Any

import discord

from testkit.simulated_guild import SimulatedGuild

_GROUP_DM, _PRIVATE_CHANNEL_CONTEXT = 3, 2


class GroupDM:
    """A group DM in which Ana has installed the app. Unlike the loopback's, it has a virtual clock."""

    def __init__(self, sim: SimulatedGuild) -> None:
        self.channel = sim.guild.create_text_channel("group-dm")
        self._sim = sim
        self._emit = sim.env.backend.emit
        sim.env.backend.emit = self._emit_as_group_dm  # type: ignore[method-assign, assignment]

    def list_bot_token_calls(self) -> list[str]:
        calls = (request_line for kind, request_line, *_ in self._sim.env.backend.transcript if kind == "HTTP")
        return [call for call in calls if f"/channels/{self.channel.id}" in call]

    def _emit_as_group_dm(self, event: str, data: Mapping[str, Any]) -> None:
        if data.get("channel_id") != str(self.channel.id):
            self._emit(event, data)
        elif event == "INTERACTION_CREATE":
            payload: dict[str, Any] = _without_guild_fields(data) | {
                "user": data["member"]["user"],
                "channel": {"id": str(self.channel.id), "type": _GROUP_DM, "recipients": []},
                "context": _PRIVATE_CHANNEL_CONTEXT,
                "authorizing_integration_owners": {"1": str(self._sim.ana.id)},
                "app_permissions": str(discord.Permissions(attach_files=True, embed_links=True).value),
            }
            for key in payload.keys() & {"message", "data"}:
                payload[key] = _without_guild_fields(payload[key])
            if "resolved" in payload["data"]:
                payload["data"]["resolved"] = _without_guild_fields(payload["data"]["resolved"])
            self._emit(event, payload)


def _without_guild_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if not key.startswith(("guild", "member"))}
