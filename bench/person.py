"""Somebody at one table, in bare messages, since the Python client talks to no older server."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Self

import click
import msgpack
from websockets.asyncio.client import ClientConnection, connect

from iceflow_protocol import VERSION, diffs

Message = dict[str, Any]


class Person:
    """Reads only while it waits for something, and so asks one thing at a time."""

    def __init__(self, socket: ClientConnection) -> None:
        self.token, self.view = secrets.token_hex(16), Message()
        self._socket, self._offered = socket, Message()

    @classmethod
    @asynccontextmanager
    async def at(cls, port: int) -> AsyncIterator[Self]:
        url = f"ws://127.0.0.1:{port}/ws"
        async with connect(url, proxy=None, ping_interval=None, max_queue=None) as socket:
            await socket.send(msgpack.packb({"type": "hello", "protocol": VERSION}))
            yield cls(socket)

    @property
    def choices(self) -> list[Message]:
        current = self._offered and self._offered["revision"] == self.view["revision"]
        return self._offered["choices"] if current else []

    async def ask(self, kind: str, *, needed: bool = True, **fields: object) -> Message:
        id = secrets.token_hex(8)
        await self._socket.send(msgpack.packb({"type": kind, "id": id} | fields))
        while (answer := await self._hear()).get("id") != id:
            pass
        if answer["type"] == "refused" and needed:
            raise click.ClickException(f"{kind}: {answer['message']}")
        return answer

    async def sit(self, kind: str, **fields: Any) -> None:
        """Make a table with a seat at it, and follow it."""
        made = await self.ask(kind, token=self.token, name="Ada", **fields)
        await self.ask("watch", table=made["table"], token=self.token)
        await self.until(lambda: self.view)

    async def act(self, kind: str, **fields: Any) -> None:
        await self.ask(kind, table=self.view["code"], token=self.token, **fields)

    async def next_choices(self) -> list[Message]:
        """Wait for a decision. There are no choices once the game is over."""
        await self.until(lambda: self.choices or self.view.get("result"))
        return self.choices

    async def play(self, step: str) -> None:
        revision = self.view["revision"]
        await self.act("play", revision=revision, step=step)
        await self.until(lambda: self.view["revision"] > revision)

    async def imported(self, record: bytes) -> str:
        await self.ask("upload", offset=0, content=record)
        code: str = (await self.ask("import", token=self.token, size=len(record)))["table"]
        return code

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._hear()

    async def _hear(self) -> Message:
        message: Message = msgpack.unpackb(await self._socket.recv(decode=False))
        if message["type"] == "snapshot":
            self.view = message["view"]
        elif message["type"] == "diff":
            self.view = diffs.patch(self.view, message["patch"])
        elif message["type"] == "choices":
            self._offered = message
        return message
