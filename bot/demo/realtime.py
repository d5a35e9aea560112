"""Runs simcord, which is built for tests, in real time.

By default its clock is frozen, an interaction waits for every timer due in the next few seconds, the page
shows the bot's messages only when refreshed, and a fully typed slash command is posted as text. Changing
these needs simcord's private API, so its version is pinned.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

import discord
import simcord
from simcord._runtime import _CallbackRecord
from simcord.preview import Preview
from simcord.preview._pages import _Page

from bot.demo.integration_owners import add_integration_owners

_TICK_SECONDS = 0.1
# Advancing the clock once can take this long, because computers may play a whole game meanwhile.
_SETTLE_TIMEOUT_SECONDS = 120
_MAX_OLD_VIEWS = 64
_COMMAND_PATTERN = re.compile(r"/([\w -]+?)((?:\s+[\w-]+:.*)?)")


class WallClockEnv(simcord.Env):
    """Starts at wall-clock time. Only `sync_clock` fires timers, so no interaction waits for one."""

    def __init__(self, bot: discord.Client) -> None:
        shard_count = 1 if isinstance(bot, discord.AutoShardedClient) else None
        super().__init__(bot, settle_timeout=_SETTLE_TIMEOUT_SECONDS, shard_count=shard_count)
        self.backend.advance_clock(self._get_lag_seconds())
        add_integration_owners(self)

    async def sync_clock(self) -> None:
        await self.advance_time(max(0.0, self._get_lag_seconds()))

    def _get_lag_seconds(self) -> float:
        return time.time() - self.now().timestamp()

    def _schedule_timer(self, record: _CallbackRecord, *args: Any, **kwargs: Any) -> None:
        # A timer shorter than a tick still fires by itself, because the current tap may be waiting for it.
        if record.when is not None and record.when - self._virtual_time < _TICK_SECONDS:
            super()._schedule_timer(record, *args, **kwargs)


class RealtimePage:
    """Advances the clock and refreshes the page, but never while an action from the browser is running."""

    def __init__(self, preview: Preview, guide: simcord.MemberActor | None = None) -> None:
        self._guide = guide
        self.preview = preview
        self._lock = asyncio.Lock()
        self._replaced_views: deque[tuple[tuple[str, int], object]] = deque(maxlen=_MAX_OLD_VIEWS)
        self._original_action = preview._action
        preview._action = self._on_action  # type: ignore[method-assign]

    async def run(self) -> None:
        """Keep the page up to date until someone ends the session from it."""
        while not self.preview._closed:
            await self.run_tick()
            await asyncio.sleep(_TICK_SECONDS)

    async def run_tick(self) -> None:
        env = self.preview.env
        assert isinstance(env, WallClockEnv)
        async with self._lock:
            await env.sync_clock()
            # The page computes relative times, such as "in 45 seconds", from the presentation time.
            self.preview._advance_presentation_time()
            if env.backend.transcript and not self.preview._closed:
                self._save_current_views()
                await self.preview.refresh()
                env.backend.transcript.clear()
                env.backend.http_requests.clear()

    def _save_current_views(self) -> None:
        for page in self.preview._pages.values():
            self._replaced_views.append(((page.id, page.revision), page.snapshot))

    async def _on_action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Perform the browser's action, even from an outdated page revision, which simcord would reject."""
        async with self._lock:
            page = self.preview._get_page(context_id)
            view_id, key = (page.id, body.get("published_revision")), body.get("control_key")
            old_view = next((view for old_id, view in self._replaced_views if old_id == view_id), None)
            if old_view is not None and _find_control(old_view, key) == _find_control(page.snapshot, key):
                body = {**body, "published_revision": page.revision}
            command_action = self._build_command_action(page, body) if body.get("kind") == "send_message" else None
            self._save_current_views()
            receipt = await self._original_action(context_id, command_action or body)
            if command_action and receipt["rejected"] and self._guide is not None:
                await self._guide.send(self.preview.channel, _format_refusal(receipt))
            return receipt

    def _build_command_action(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any] | None:
        user_ids = {viewer.name.lower(): viewer.id for viewer in self.preview.viewers}
        command = _parse_command(str(body.get("content")), page.command_catalog, user_ids)
        if command is None:
            return None
        envelope = {key: body[key] for key in body.keys() - {"content", "reply_to_id", "target_id"}}
        return envelope | command | {"published_revision": page.revision}


def _find_control(node: object, key: str | None) -> object:
    """Return the control under `node` with `key`. Keys are positional, so an edit can change the match."""
    if key is None:
        return None
    if isinstance(node, dict) and node.get("control_key") == key:
        return node
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return next(filter(None, (_find_control(child, key) for child in children)), None)


def _parse_command(content: str, catalogue: Mapping[str, Any], user_ids: Mapping[str, int]) -> dict[str, Any] | None:
    """Return the page action for the slash command in `content`, or None if it is not a command."""
    match = _COMMAND_PATTERN.fullmatch(content.strip())
    name = match and " ".join(match[1].lower().split())
    entry = next((entry for entry in catalogue["entries"] if entry["invocation"] == name), None)
    if match is None or entry is None:
        return None
    kinds = {option["name"]: option["type"] for option in entry["options"]}
    # After the first option, only the command's option names start another, so `21:00` stays in its value.
    option_pattern = rf"([\w-]+):\s*(.*?)\s*(?=\s(?:{'|'.join(kinds)}):|$)"
    return {
        "kind": "run_command",
        "command_id": entry["commandId"],
        "path": entry["path"],
        "schema_fingerprint": entry["schemaFingerprint"],
        "options": {
            name: _parse_option_value(text, kinds.get(name), user_ids)
            for name, text in re.findall(option_pattern, match[2])
        },
    }


def _parse_option_value(text: str, kind: str | None, user_ids: Mapping[str, int]) -> str:
    return str(user_ids.get(text.removeprefix("@").lower(), text)) if kind == "user" else text


def _format_refusal(receipt: Mapping[str, Any]) -> str:
    """Return why simcord rejected a typed command, which the page does not display."""
    cause = receipt["diagnostics"][0]
    option = cause.get("subject", {}).get("commandOption")
    if option is None:
        return str(cause["message"])
    return f"That command has no such value for `{option}`. Type `/` and pick it to see what it takes."
