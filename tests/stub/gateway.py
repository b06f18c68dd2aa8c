"""The stub's gateway: sessions that identify, hear events, drop and resume."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.stub import payloads

MESSAGE_CONTENT = 1 << 15


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    shard: int
    shard_count: int
    intents: int
    frames: list = field(default_factory=list)
    sequence: int = 0
    stalled: list | None = None
    """While the connection stalls, the frames that are stuck in it."""

    def hears(self, server_id):
        return (server_id >> 22) % self.shard_count == self.shard

    async def dispatch(self, event, data, keep=True):
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        if keep:
            self.frames.append((self.sequence, frame))
        await self.send(frame)

    async def send(self, frame):
        if self.stalled is not None:
            self.stalled.append(frame)
            return
        with suppress(ConnectionError):
            await self.socket.send_str(frame)

    async def unstall(self):
        frames, self.stalled = self.stalled, None
        for frame in frames:
            await self.send(frame)


class Gateway:
    def __init__(self, stub):
        self.stub = stub
        self.sessions = []
        self.resumes = 0
        self.refuses_content = False
        self.replays = True
        self.silent, self.unanswered = False, 0

    @property
    def live(self):
        return [session for session in self.sessions if not session.socket.closed]

    async def dispatch(self, event, data, server_id):
        for session in self.sessions:
            if session.hears(server_id):
                await session.dispatch(event, data, self.replays)

    async def drop(self):
        for session in self.live:
            await session.socket.close(code=4000)

    async def handle(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                message = frame.json()
                if message["op"] == 1 and self.silent:
                    self.unanswered += 1
                elif message["op"] == 1:
                    await self._answer_heartbeat(socket)
                elif message["op"] == 2:
                    await self._identify(socket, message["d"])
                elif message["op"] == 6:
                    await self._resume(socket, message["d"])
                self.stub.changed()
        return socket

    async def _answer_heartbeat(self, socket):
        session = next((each for each in self.sessions if each.socket is socket), None)
        await (session.send if session else socket.send_str)(json.dumps({"op": 11}))

    async def _identify(self, socket, hello):
        if self.refuses_content and hello["intents"] & MESSAGE_CONTENT:
            await socket.close(code=4014)
            return
        session = Session(socket, *hello.get("shard", (0, 1)), hello["intents"])
        servers = list(filter(session.hears, self.stub.servers))
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": self.stub.gateway_url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(payloads.BOT_ID), "flags": self.stub.flags},
        }
        self.sessions.append(session)
        await session.dispatch("READY", ready, keep=False)
        for server in servers:
            data = payloads.server(server, self.stub.channels, self.stub.roles)
            await session.dispatch("GUILD_CREATE", data | {"unavailable": False}, keep=False)

    async def _resume(self, socket, hello):
        session = self.sessions[int(hello["session_id"])]
        session.socket = socket
        for sequence, frame in list(session.frames):
            if sequence > hello["seq"]:
                await socket.send_str(frame)
        await session.dispatch("RESUMED", {})
        self.resumes += 1
