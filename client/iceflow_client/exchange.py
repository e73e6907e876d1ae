"""Asking a server, and waiting for what it says."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from attrs import evolve

from iceflow_client.address import Address
from iceflow_client.errors import RefusedError
from iceflow_client.link import Link
from iceflow_protocol import club, events, puzzles, reach, replies, requests, show, study

_Answer = TypeVar("_Answer")
_Fields = ParamSpec("_Fields")
_OfTheClub = club.Question | events.Question | reach.Question | show.Question | study.Question


class Exchange:
    """The part of a `Connection` that needs no table."""

    server: replies.Welcome
    _running: asyncio.Task[None]

    def __init__(
        self,
        address: Address,
        token: str,
        password: str | None,
        patience: float | None,
        notify: Callable[[str], object],
    ) -> None:
        self.address = address
        self.token = token
        self._notify = notify
        self._link = Link(address, password, patience, self._hear, self._lost, self._resume)
        self._changed = asyncio.Event()
        self._time_ahead = self._last_heard = 0.0
        self.listeners: set[Callable[[replies.Reply], None]] = set()
        """Each is given every message."""
        self.heard = 0
        """Rises with every message but a pong, and when the connection is lost."""
        self.lobby_edition = 0
        """Rises when the lists of tables that were asked for are out of date."""

    @property
    def online(self) -> bool:
        """False while reconnecting."""
        return self._link.online

    @property
    def server_seconds(self) -> float:
        """The server's time. It stands still while the server is away, which costs nobody."""
        return (time.monotonic() if self.online else self._last_heard) + self._time_ahead

    async def ask_club(
        self,
        question: Callable[Concatenate[str, _Fields], _OfTheClub],
        *values: _Fields.args,
        **named: _Fields.kwargs,
    ) -> Any:
        """Ask anything of `iceflow_protocol.club` or `.events`, as in `ask_club(ListPlayers)`."""
        answer = await self._link.ask(question(new_id(), *values, **named))
        if isinstance(answer, replies.Refused):
            raise RefusedError(answer)
        return answer

    async def ask_puzzles(self, question: puzzles.Question) -> Any:
        """Ask anything of `iceflow_protocol.puzzles`. The question's `id` may be left empty."""
        return await self._ask(evolve(question, id=new_id()), object)

    def check(self) -> None:
        """Raise what has ended the connection for good, if anything has."""
        if self._running.done():
            self._running.result()

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until `condition()` is true. It is tried now, and after every change."""
        while not condition():
            self.check()
            self._changed.clear()
            await self._changed.wait()

    async def news(self) -> AsyncIterator[None]:
        """Yield now, and again whenever something has been heard since the last time."""
        while True:
            heard = self.heard
            yield
            await self.until(lambda: self.heard != heard)  # noqa: B023

    async def _open(self) -> None:
        self.server = await self._link.open()
        self._running = asyncio.create_task(self._link.run())
        self._running.add_done_callback(lambda _: self._changed.set())

    async def _close(self) -> None:
        self._running.cancel()
        await asyncio.gather(self._running, return_exceptions=True)
        self._link.close()

    def _lost(self) -> None:
        self._notify("The connection is lost. Reconnecting...")
        self.heard += 1
        self._changed.set()

    def _resume(self) -> requests.Watch | None:
        self._notify("Connected again.")
        return None

    def _hear(self, reply: replies.Reply) -> None:
        self._changed.set()
        self._last_heard = time.monotonic()
        self.heard += not isinstance(reply, replies.Pong)
        self.lobby_edition += isinstance(reply, replies.LobbyChanged | replies.Welcome)
        for listener in self.listeners:
            listener(reply)
        if isinstance(reply, replies.Welcome | replies.Pong):
            self._time_ahead = reply.time / 1000 - time.monotonic()
        elif isinstance(reply, club.ServerChanged):
            self.server = evolve(self.server, name=reply.name, offers=reply.offers)
        elif isinstance(reply, reach.AddressChanged):
            self.server = evolve(self.server, url=reply.url, named_url=reply.named_url)

    async def _do(self, question: requests.Question) -> None:
        await self._ask(question, replies.Accepted)

    async def _ask(self, question: requests.Question, expected: type[_Answer]) -> _Answer:
        answer = await self._link.ask(question)
        if isinstance(answer, replies.Refused):
            raise RefusedError(answer)
        assert isinstance(answer, expected)
        return answer


def new_id() -> str:
    return secrets.token_urlsafe(9)
