"""A device: a token, and a connection that keeps what it is told, in stock msgpack."""

import asyncio
from contextlib import suppress
from itertools import count

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from iceflow_protocol import codec
from iceflow_server.runtime import AnyIntent

_IDS = count()
_REPEATED = 4


def new_id():
    return f"request {next(_IDS)}"


def patched(old, patch):
    if not isinstance(patch, dict):
        return patch
    old = old if isinstance(old, dict) else {}
    new = old | {key: patched(old.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in new.items() if value is not None}


class Device:
    def __init__(self, label, token=None):
        self.label, self.token = label, token or f"the secret token of {label}"
        self.view = self.role = self.choices = None
        self.events, self.event_roles = {}, {}
        self._accepted, self._player, self.answered_otherwise = {}, None, []

    async def open(self, server):
        """Connect, and follow again whatever was followed before."""
        url = f"ws://127.0.0.1:{server.port}/ws"
        self._socket = await connect(url, proxy=None, close_timeout=0, ping_interval=None)
        await self._socket.send(msgpack.packb({"type": "hello", "protocol": 1}))
        self.welcome = msgpack.unpackb(await self._socket.recv())
        self._answers = {}
        self._listening = asyncio.create_task(self._listen())
        view, events, self.view, self.events = self.view, self.events, None, {}
        if view:
            await self.watch(view["code"])
        for code in events:
            await self.follow(code)

    async def close(self):
        await self._socket.close()
        await self._listening

    async def ask(self, kind, /, **fields):
        fields.setdefault("id", new_id())
        answer = self._answers[fields["id"]] = asyncio.get_running_loop().create_future()
        await self._socket.send(msgpack.packb({"type": kind, **fields}))
        if (await answer)["type"] != "refused" and issubclass(codec.REQUESTS[kind], AnyIntent):
            self._accepted.setdefault(fields["id"], (kind, fields, answer.result()))
        return answer.result()

    async def repeat_if_changed(self, player, existing):
        """Send its latest intents again, if something has become of its player."""
        was, self._player = self._player, [*map((player or {}).get, ("number", "name", "banned"))]
        for kind, fields, first in [*self._accepted.values()][-_REPEATED:] * (was != self._player):
            # Receipts go with their table or event.
            kept = (first.get("table") or first.get("event") or fields["event"]) in existing
            if kept and (again := await self.ask(kind, **fields)) != first:
                self.answered_otherwise.append(f"{kind} was answered {first}, and then {again}")

    async def watch(self, code):
        """One that watches already keeps the role that it was sent, as a page would."""
        if not self.view or self.view["code"] != code:
            await self.ask("watch", table=code, token=self.token)
        # Whatever was on its way has come once this is answered.
        await self.ask("identify", token=self.token)

    async def follow(self, code):
        if code not in self.events:
            for other in list(self.events)[:-1]:
                await self.ask("unfollow_event", event=other)
                self.events.pop(other, None)
            await self.ask("follow_event", event=code, token=self.token)

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for frame in self._socket:
                self._hear(msgpack.unpackb(frame))
        for answer in self._answers.values():
            answer.set_exception(ConnectionError(f"the server hung up on {self.label}"))

    def _hear(self, message):
        match message:
            case {"id": asked}:
                self._answers.pop(asked).set_result(message)
            case {"type": "snapshot", "view": view}:
                self.view, self.choices = view, None
            case {"type": "diff", "patch": patch}:
                self.view = patched(self.view, patch)
            case {"type": "role"}:
                self.role = message
            case {"type": "choices"}:
                self.choices = message
            case {"type": "refused", "code": "no_such_table"}:
                self.view = None
            case {"type": "event_snapshot", "event": code, "event_view": view}:
                self.events[code] = view
            case {"type": "event_snapshot", "event": code}:
                self.events.pop(code, None)
            case {"type": "event_diff", "event": code, "patch": patch}:
                self.events[code] = patched(self.events[code], patch)
            case {"type": "event_role", "event": code}:
                self.event_roles[code] = message
