"""The stand-in's websocket: one session for each shard, whichever process it belongs to."""

import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.standin.world import BOT_ID, BOT_USER, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse | None
    shard: int
    shard_count: int
    id: str = field(default_factory=lambda: str(snowflake()))
    opened_at: float = field(default_factory=time.monotonic)
    sequence: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=1000))  # replayed on a resume

    def serves(self, guild):
        return guild.shard(self.shard_count) == self.shard

    async def dispatch(self, name, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)


class Gateway:
    def __init__(self, guilds):
        self.url = None
        self.sessions = {}  # by shard
        self.logins = 0
        self.refusal = None  # a close code that answers every IDENTIFY, such as 4004
        self.silent = False  # new connections are accepted and never greeted
        self._guilds = guilds

    def session_for(self, guild):
        return next((s for s in reversed(self.sessions.values()) if s.serves(guild)), None)

    async def dispatch(self, guild, name, data):
        """As at Discord, an event for a server that no shard serves is lost."""
        if session := self.session_for(guild):
            await session.dispatch(name, data)

    async def hang_up(self, code=4000):
        """With the default code the bot resumes, and is sent what it missed."""
        for session in list(self.sessions.values()):
            socket, session.socket = session.socket, None
            if socket is not None:
                await socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            if not self.silent:
                await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, **frame.json())
        for session in self.sessions.values():
            if session.socket is socket:
                session.socket = None
        return socket

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif op == IDENTIFY and self.refusal:
            await socket.close(code=self.refusal)
        elif op == IDENTIFY:
            await self._identify(Session(socket, *d.get("shard", (0, 1))))
        elif op == RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _identify(self, session):
        guilds = [guild for guild in self._guilds if session.serves(guild)]
        ready = {
            "user": BOT_USER,
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild.payload())
        self.sessions.pop(session.shard, None)
        self.sessions[session.shard] = session
        self.logins += 1

    async def _resume(self, socket, session_id, seen):
        session = next((s for s in self.sessions.values() if s.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        while missed := [entry for entry in session.recent if entry[0] > seen]:
            seen, frame = missed[0]
            await socket.send_str(frame)
        session.socket = socket
        await session.dispatch("RESUMED", {})
