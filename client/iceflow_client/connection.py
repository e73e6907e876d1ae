"""The Python client: for the command line, for tests, and for your own scripts."""

import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec

from iceflow_client.address import Address
from iceflow_client.exchange import new_id
from iceflow_client.follower import Follower
from iceflow_protocol import limits, replies, requests
from iceflow_protocol.view import (
    Choice,
    GameView,
    PlayedStep,
    Status,
    TableSummary,
)

_Fields = ParamSpec("_Fields")


@asynccontextmanager
async def connect(
    address: str | Address,
    *,
    token: str | None = None,
    password: str | None = None,
    patience: float | None = None,
    notify: Callable[[str], object] | None = None,
) -> AsyncIterator["Connection"]:
    """Connect to a server, and stay connected for as long as the block lasts.

    Pass the `token` of an earlier connection to be in its seats. A server that goes away is
    waited for, without end or for `patience` seconds; one that is not there at first is not.
    `notify` is given a line for a person when the connection is lost, and when it is back.
    """
    if isinstance(address, str):
        address = Address.parse(address)
    connection = Connection(
        address,
        token or address.token or new_token(),
        password,
        patience,
        notify or (lambda _: None),
    )
    await connection._open()
    try:
        yield connection
    finally:
        await connection._close()


class Connection(Follower):
    """Follows one table at a time. A request that the server refuses raises `RefusedError`."""

    async def tables(self, status: Status, most: int | None = None) -> list[TableSummary]:
        """List the tables that are open, playing or finished, from the newest."""
        found: list[TableSummary] = []
        while True:
            before = found[-1].number if found else None
            page = await self._ask(requests.ListTables(new_id(), status, before), replies.Tables)
            found += page.tables
            if not page.more or (most and len(found) >= most):
                return found[:most]

    async def find(self, codes: Iterable[str], player: str | None = None) -> list[TableSummary]:
        """Return those of some tables that exist, and a player's latest, from the newest."""
        question = requests.FindTables(new_id(), tuple(codes), player)
        return list((await self._ask(question, replies.Tables)).tables)

    async def create(
        self,
        seats: int | None = None,
        name: str | None = None,
        *,
        bot: bool = False,
        **options: Any,
    ) -> str:
        """Make a table, follow it and return its code. With a `name`, take its first seat.

        With no count of `seats`, it gathers whoever comes, until it is started.
        The `options` are the fields of `iceflow_protocol.options.Options`.
        """
        return await self._make(requests.Create(new_id(), self.token, seats, name, bot, **options))

    async def offered_board(self, title: str) -> replies.Board:
        """Return one of the boards that `server.offers` names."""
        return await self._ask(requests.ShowBoard(new_id(), title), replies.Board)

    async def variant(self) -> bytes:
        """Return what the game is played by, as the file of a record with no steps."""
        question = requests.ShowVariant(new_id(), self.view.code)
        return (await self._ask(question, replies.Variant)).record

    async def import_record(self, content: bytes) -> str:
        """Make a finished table of a record, follow it and return its code."""
        for offset in range(0, len(content), limits.UPLOAD_BYTES):
            piece = content[offset : offset + limits.UPLOAD_BYTES]
            await self._do(requests.Upload(new_id(), offset, piece))
        return await self._make(requests.Import(new_id(), self.token, len(content)))

    async def branch(self, step_count: int, name: str, seat: int | None = None) -> str:
        """Make a table that plays on from this one's first steps, sit at it and return its code."""
        branch = requests.Branch(new_id(), self.view.code, self.token, step_count, name, seat)
        return await self._make(branch)

    async def join(
        self, table: str, name: str, seat: int | None = None, *, bot: bool = False
    ) -> None:
        """Take the first empty seat of a table, or a given one, and follow the table."""
        await self._do(requests.Join(new_id(), table, self.token, name, seat, bot))
        await self.watch(table)

    async def add_bot(self, level: str = "normal", seat: int | None = None) -> None:
        await self.act(requests.AddBot, level, seat)

    async def vacate(self, seat: int) -> None:
        await self.act(requests.Vacate, seat)

    async def start(self, first: int = 0) -> None:
        await self.act(requests.Start, first)

    async def play(self, step: str, revision: int | None = None) -> None:
        """Play a step, as an answer to the view at `revision`: by default, the present one."""
        await self.act(requests.Play, self.view.revision if revision is None else revision, step)

    async def undo(self) -> None:
        await self.act(requests.Undo, self.view.revision)

    async def act(
        self,
        intent: Callable[Concatenate[str, str, str, _Fields], requests.TableIntent],
        *values: _Fields.args,
        **named: _Fields.kwargs,
    ) -> None:
        """Send any intent about this table, as in `act(requests.Say, "Good luck!")`."""
        await self._do(intent(new_id(), self.view.code, self.token, *values, **named))

    async def explain(self, to: str, at: str | None = None) -> None:
        """Raise the refusal that keeps the deciding seat from a hex, if anything does."""
        await self._do(requests.Explain(new_id(), to, at, self.view.code))

    async def outlook(self, step: str) -> tuple[Choice, ...]:
        """Return the moves that a drift or a rotation would make possible, or cheaper."""
        question = requests.Foresee(new_id(), self.view.code, step)
        return (await self._ask(question, replies.Outlook)).moves

    async def look_back(self, step_count: int) -> GameView:
        """Return the game as it was after so many steps."""
        question = requests.LookBack(new_id(), self.view.code, step_count)
        return (await self._ask(question, replies.Past)).game

    async def analysis(self) -> replies.Analysis:
        """Return each player's chances over the game."""
        return await self._ask(requests.Analyse(new_id(), self.view.code), replies.Analysis)

    async def advice(self, step_count: int | None = None) -> tuple[PlayedStep, ...]:
        """Return what the best bot would do now, or after so many steps."""
        return (await self.hint(step_count)).steps

    async def hint(self, step_count: int | None = None) -> replies.Advice:
        """Return the same advice with its reasons."""
        count = self.view.step_count if step_count is None else step_count
        return await self._ask(requests.Advise(new_id(), self.view.code, count), replies.Advice)

    async def debrief(self, seat: int) -> replies.Debrief:
        """Return what a seat may take from the game, once that is over."""
        return await self._ask(requests.Review(new_id(), self.view.code, seat), replies.Debrief)

    async def _make(self, intent: requests.Creation) -> str:
        code = (await self._ask(intent, replies.Accepted)).table
        assert code
        await self.watch(code)
        return code


def new_token() -> str:
    return secrets.token_urlsafe(24)
