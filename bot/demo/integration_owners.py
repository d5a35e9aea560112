"""Fills in `authorizing_integration_owners`, which simcord leaves empty."""

from collections.abc import Mapping
from typing import Any

import simcord

_OWNERS_KEY = "authorizing_integration_owners"


def add_integration_owners(env: simcord.Env) -> None:
    """Make each interaction without owners name a guild install, as Discord does where the bot is present."""
    emit = env.backend.emit

    def emit_with_owners(event: str, data: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE" and not data[_OWNERS_KEY]:
            data = {**data, _OWNERS_KEY: {"0": data.get("guild_id", "0")}}
        emit(event, data)

    env.backend.emit = emit_with_owners  # type: ignore[method-assign, assignment]
