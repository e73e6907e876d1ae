"""The Python client: for the command line, for tests, and for your own scripts."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from iceflow_client.address import Address
from iceflow_client.errors import RefusedError
from iceflow_client.link import Link
from iceflow_client.replica import GapError, Replica
from iceflow_protocol import replies, requests
from iceflow_protocol.view import BoardView, Choice, Floes, PlayedStep, Status, TableSummary, View

_Answer = TypeVar("_Answer", bound=replies.Answer)
_RESUME_ID = "resume"


@asynccontextmanager
async def connect(
    address: str | Address,
    *,
    token: str | None = None,
    patience: float | None = None,
    notify: Callable[[str], object] = lambda line: None,
) -> AsyncIterator["Connection"]:
    """Connect to a server, and stay connected for as long as the block lasts.

    Pass the `token` of an earlier connection to be in its seats. A server that goes away is
    waited for, without end or for `patience` seconds; one that is not there at first is not.
    `notify` is given a line for a person when the connection is lost, and when it is back.
    """
    if isinstance(address, str):
        address = Address.parse(address)
    connection = Connection(address, token or secrets.token_urlsafe(24), patience, notify)
    await connection._open()
    try:
        yield connection
    finally:
        await connection._close()


class Connection:
    """Follows one table at a time. A request that the server refuses raises `RefusedError`."""

    server: replies.Welcome
    _running: asyncio.Task[None]

    def __init__(
        self, address: Address, token: str, patience: float | None, notify: Callable[[str], object]
    ) -> None:
        self.token = token
        self._notify = notify
        self._link = Link(address, patience, self._hear, self._lost, self._resume)
        self._replica: Replica | None = None
        self._changed = asyncio.Event()

    @property
    def online(self) -> bool:
        """False while reconnecting."""
        return self._link.online

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def board(self) -> BoardView:
        return self._table.board

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that this connection's token holds."""
        return self._table.role.seats

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Every legal choice, while the decision is ours."""
        return self._table.choices

    async def tables(self, status: Status) -> list[TableSummary]:
        """List the tables that are open, playing or finished, from the newest."""
        found: list[TableSummary] = []
        while True:
            before = found[-1].number if found else None
            page = await self._ask(requests.ListTables(_new_id(), status, before), replies.Tables)
            found += page.tables
            if not page.more:
                return found

    async def create(
        self,
        seats: int,
        name: str | None = None,
        *,
        bot: bool = False,
        floes: Floes = "free",
        quick_start: bool = False,
        start_when_full: bool = False,
    ) -> str:
        """Make a table, follow it and return its code. With a `name`, take its first seat."""
        create = requests.Create(
            _new_id(), self.token, seats, name, bot, floes, quick_start, start_when_full
        )
        code = (await self._ask(create, replies.Accepted)).table
        assert code
        await self.watch(code)
        return code

    async def watch(self, table: str) -> None:
        """Follow a table: from our seats if we have any there, and else as a spectator."""
        await self._do(requests.Watch(_new_id(), table, self.token))

    async def join(
        self, table: str, name: str, seat: int | None = None, *, bot: bool = False
    ) -> None:
        """Take the first empty seat of a table, or a given one, and follow the table."""
        await self._do(requests.Join(_new_id(), table, self.token, name, seat, bot))
        await self.watch(table)

    async def add_bot(self, level: str = "normal", seat: int | None = None) -> None:
        await self._do(requests.AddBot(_new_id(), self.view.code, self.token, level, seat))

    async def vacate(self, seat: int) -> None:
        await self._do(requests.Vacate(_new_id(), self.view.code, self.token, seat))

    async def start(self) -> None:
        await self._do(requests.Start(_new_id(), self.view.code, self.token))

    async def play(self, step: str, revision: int | None = None) -> None:
        """Play a step, as an answer to the view at `revision`: by default, the present one."""
        view = self.view
        seen = view.revision if revision is None else revision
        await self._do(requests.Play(_new_id(), view.code, self.token, seen, step))

    async def steps(self, after: int = 0) -> list[PlayedStep]:
        """Return the game's steps up to the present view, leaving out the first `after`."""
        while (known := len(self._table.steps)) < self.view.step_count:
            await self._ask(requests.ListSteps(_new_id(), self.view.code, known), replies.Steps)
        return self._table.steps[after : self.view.step_count]

    async def history(self) -> AsyncIterator[tuple[int, PlayedStep]]:
        """Yield each step with its number, from the first and then live, until the game ends."""
        told = 0

        def more_to_tell() -> bool:
            return self.view.step_count > told

        while True:
            await self.until(lambda: more_to_tell() or self.view.result)
            if not more_to_tell():
                return
            for played in await self.steps(after=told):
                told += 1
                yield told, played

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until `condition()` is true. It is tried now, and after every change."""
        while not condition():
            if self._running.done():
                self._running.result()
            self._changed.clear()
            await self._changed.wait()

    async def decisions(self) -> AsyncIterator[tuple[Choice, ...]]:
        """Yield our choices whenever the decision is ours, until the game ends."""
        while True:
            await self.until(lambda: self.choices or self.view.result)
            if self.view.result:
                return
            yield self.choices

    @property
    def _table(self) -> Replica:
        if self._replica is None:
            raise RuntimeError("create, join or watch a table first")
        return self._replica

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
        self._changed.set()

    def _resume(self) -> requests.Watch | None:
        self._notify("Connected again.")
        self._changed.set()
        return requests.Watch(_RESUME_ID, self.view.code, self.token) if self._replica else None

    def _hear(self, reply: replies.Reply) -> None:
        self._changed.set()
        if isinstance(reply, replies.Snapshot):
            self._replica = Replica(reply, self._replica)
        elif isinstance(reply, replies.Refused) and reply.id == _RESUME_ID:
            raise RefusedError(reply)
        elif self._replica:
            try:
                self._replica.apply(reply)
            except GapError:
                self._link.hang_up()

    async def _do(self, question: requests.Question) -> None:
        await self._ask(question, replies.Accepted)

    async def _ask(self, question: requests.Question, expected: type[_Answer]) -> _Answer:
        answer = await self._link.ask(question)
        if isinstance(answer, replies.Refused):
            raise RefusedError(answer)
        assert isinstance(answer, expected)
        return answer


def _new_id() -> str:
    return secrets.token_urlsafe(9)
