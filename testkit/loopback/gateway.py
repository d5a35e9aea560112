"""Simulates Discord's websocket gateway. Each shard has a session, which it can resume after a drop."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web
from discord import Intents

from testkit.loopback import payloads
from testkit.loopback.model import BOT_ID, BOT_TOKEN, Guild, Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_MAX_GUILDS_PER_SHARD = 2500


@dataclass
class _Session:
    socket: web.WebSocketResponse
    intents: Intents
    shard: int
    shard_count: int
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    sent_frames: deque[Json] = field(default_factory=lambda: deque(maxlen=1000))

    def has_guild(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count == self.shard

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        self.sent_frames.append({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        await _send_frame(self.socket, self.sent_frames[-1])


class Gateway:
    def __init__(self, get_guilds: Callable[[], list[Json]]) -> None:
        self.url = ""
        self.shard_count = 1  # The shard count that /gateway/bot recommends.
        self.is_down = False  # While true, new connections are rejected.
        self.rejection_code: int | None = None  # If set, it is the close code for each IDENTIFY and RESUME.
        self.connection_count = 0  # Includes rejected connections.
        self.identify_count = 0
        self.identified_at: list[float] = []
        self.reset_after_ms = 86_400_000  # The time until the daily IDENTIFY limit resets.
        self.resume_count = 0
        self._get_guilds = get_guilds
        self._sessions: dict[int, _Session] = {}
        self._sockets: set[web.WebSocketResponse] = set()

    async def dispatch(self, guild: Guild | None, event: str, data: Json) -> None:
        """Send an event. A disconnected bot gets it after a RESUME, but not after a new IDENTIFY."""
        for session in list(self._sessions.values()):
            is_subscribed = session.intents.guild_messages or not event.startswith("MESSAGE_")
            if is_subscribed and session.has_guild(guild.id if guild else 0):
                await session.dispatch(event, data)

    async def send_heartbeat_acks(self) -> None:
        for socket in list(self._sockets):
            await _send_frame(socket, {"op": _HEARTBEAT_ACK})

    async def drop_connections(self, code: int = 4000, *, resumable: bool = True) -> None:
        if not resumable:
            self._sessions.clear()
        for socket in list(self._sockets):
            await socket.close(code=code)

    def pause_reading(self) -> None:
        """Stop reading from the open connections, so that even a close frame gets no response."""
        for socket in self._sockets:
            assert socket._req and socket._req.transport
            socket._req.transport.pause_reading()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        self.connection_count += 1
        if self.is_down:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await _send_frame(socket, {"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._handle_frame(socket, frame.json())
        finally:
            self._sockets.discard(socket)
        return socket

    async def _handle_frame(self, socket: web.WebSocketResponse, frame: Json) -> None:
        if frame["op"] == _HEARTBEAT:
            await _send_frame(socket, {"op": _HEARTBEAT_ACK})
        elif frame["op"] in (_IDENTIFY, _RESUME) and frame["d"]["token"] != BOT_TOKEN:
            await _close_immediately(socket, 4004)
        elif frame["op"] in (_IDENTIFY, _RESUME) and self.rejection_code:
            await _close_immediately(socket, self.rejection_code)
        elif frame["op"] == _IDENTIFY:
            await self._handle_identify(socket, frame["d"])
        elif frame["op"] == _RESUME:
            await self._handle_resume(socket, frame["d"])

    async def _handle_identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        self.identify_count += 1
        self.identified_at.append(time.monotonic())
        intents = Intents(data["intents"])
        if intents.members or intents.presences or intents.message_content:
            await _close_immediately(socket, 4014)
            return
        shard, shard_count = data.get("shard", (0, 1))
        session = _Session(socket, intents, shard, shard_count)
        guilds = [guild for guild in self._get_guilds() if session.has_guild(int(guild["id"]))]
        if len(guilds) > _MAX_GUILDS_PER_SHARD:
            await _close_immediately(socket, 4011)
            return
        self._sessions[shard] = session
        ready = {
            "user": payloads.build_user(),
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shard_count],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            if not guild["unavailable"]:
                await session.dispatch("GUILD_CREATE", guild)

    async def _handle_resume(self, socket: web.WebSocketResponse, data: Json) -> None:
        session = next((candidate for candidate in self._sessions.values() if candidate.id == data["session_id"]), None)
        if session is None or session.sent_frames[0]["s"] > data["seq"] + 1:
            await _send_frame(socket, {"op": _INVALID_SESSION, "d": False})
            return
        self.resume_count += 1
        session.socket = socket
        for missed in [frame for frame in session.sent_frames if frame["s"] > data["seq"]]:
            await _send_frame(socket, missed)
        await session.dispatch("RESUMED", {})


async def _close_immediately(socket: web.WebSocketResponse, code: int) -> None:
    """Send a close frame and close the transport, without waiting for the client's close frame."""
    assert socket._req and socket._req.transport
    await socket.send_frame(code.to_bytes(2), WSMsgType.CLOSE)
    socket._req.transport.close()


async def _send_frame(socket: web.WebSocketResponse, frame: Json) -> None:
    with suppress(ConnectionError):
        await socket.send_frame(msgspec.json.encode(frame), WSMsgType.TEXT)
