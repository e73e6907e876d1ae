"""The Python client: for the command line, for tests, and for your own scripts."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

from attrs import evolve

from iceflow_client.address import Address
from iceflow_client.errors import RefusedError
from iceflow_client.link import Link
from iceflow_client.narrator import Narrator
from iceflow_client.replica import GapError, Replica
from iceflow_protocol import (
    RELEASE,
    club,
    events,
    guide,
    limits,
    looking,
    puzzles,
    reach,
    replies,
    requests,
    series_of,
    show,
    study,
)
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import printable
from iceflow_protocol.view import (
    BoardView,
    ChatLine,
    Choice,
    GameView,
    News,
    PlayedStep,
    Status,
    TableSummary,
    View,
)

_Answer = TypeVar("_Answer")
_Fields = ParamSpec("_Fields")
_OfTheClub = club.Question | events.Question | reach.Question | show.Question | study.Question
_RESUME_ID = "resume"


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
    token = token or address.token or new_token()
    connection = Connection(address, token, password, patience, notify or (lambda _: None))
    async with connection._opened():
        yield connection


class Connection:
    """A `Link` to a server, and a `Replica` of the one table that is followed.

    A request that the server refuses raises `RefusedError`.
    """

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
        self.address, self.token, self._notify = address, token, notify
        self._link = Link(address, password, patience, self._hear, self._lost, self._resume)
        self._changed = asyncio.Event()
        self._replica: Replica | None = None
        self._watching: requests.Watch | None = None
        self._time_ahead = self._last_heard = 0.0
        self.listeners: set[Callable[[replies.Reply], None]] = set()
        """Each is given every message, once the view has taken it in."""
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

    @property
    def owner(self) -> bool:
        """Whether this connection's token made the table, or is the host's."""
        return self._table.role.owner

    @property
    def notice(self) -> str | None:
        """What has become of this token's seat, or of its wish for one."""
        return self._table.role.notice

    def may(self, intent: str, seat: int | None = None) -> bool:
        """Tell whether the server would grant an intent now, as in `may("lend", 1)`."""
        return self._table.may(intent, seat)

    def happenings(self, after: int = 0) -> list[tuple[int, News]]:
        """Return what has lately happened at the table besides steps and chat, with its numbers."""
        return [(number, news) for number, news in self._table.news if number > after]

    def seconds_left(self, seat: int) -> float | None:
        """Read a seat's clock, if the table has clocks."""
        if (clocks := self.view.clocks) is None:
            return None
        running = self.server_seconds - clocks.since / 1000
        return max(clocks.left[seat] / 1000 - (running if clocks.running == seat else 0), 0)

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

    async def tables(self, status: Status, most: int | None = None) -> list[TableSummary]:
        """List the tables that are open, playing or finished, from the newest."""
        found: list[TableSummary] = []
        while True:
            before = found[-1].number if found else None
            page = await self._ask(requests.ListTables(_new_id(), status, before), replies.Tables)
            found += page.tables
            if not page.more or (most and len(found) >= most):
                return found[:most]

    async def find(self, codes: Iterable[str], player: str | None = None) -> list[TableSummary]:
        """Return those of some tables that exist, and a player's latest, from the newest."""
        question = requests.FindTables(_new_id(), tuple(codes), player)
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
        return await self._make(requests.Create(_new_id(), self.token, seats, name, bot, **options))

    async def watch(self, table: str, others: Sequence[str] = ()) -> None:
        """Follow a table: from our seats if we have any there, and else as a spectator.

        Of any `others`, the token that has most at the table becomes this connection's.
        """
        watch = requests.Watch(_new_id(), table, self.token, others=tuple(others))
        if isinstance(answer := await self._ask(watch, object), club.Watching):
            self.token = (self.token, *others)[answer.chosen]
        self._watching = evolve(watch, id=_RESUME_ID, token=self.token, others=())

    async def unwatch(self) -> None:
        self._watching = None
        await self._do(requests.Unwatch(_new_id()))

    async def chat(self) -> list[ChatLine]:
        """Return the lines of chat that the table keeps."""
        while (known := self._table.last_line) < self.view.chat_count:
            await self._ask(requests.ListChat(_new_id(), self.view.code, known), replies.Chat)
        return self._table.chat

    async def steps(self, after: int = 0) -> list[PlayedStep]:
        """Return the game's steps up to the present view, leaving out the first `after`."""
        while (known := len(self._table.steps)) < self.view.step_count:
            await self._ask(requests.ListSteps(_new_id(), self.view.code, known), replies.Steps)
        return self._table.steps[after : self.view.step_count]

    async def history(self) -> AsyncIterator[tuple[int, PlayedStep | None]]:
        """Yield each step with its number, from the first and then live, until the game ends.

        An undo is the number of steps that remain, with `None`.
        """
        narrator = Narrator(lambda: self._table)
        self.listeners.add(narrator.note)
        try:
            while True:
                await self.steps()
                narrator.note()
                if not narrator.untold and self.view.result:
                    return
                while narrator.untold:
                    yield narrator.untold.popleft()
                await self.until(lambda: narrator.untold or narrator.behind or self.view.result)
        finally:
            self.listeners.remove(narrator.note)

    async def decisions(self) -> AsyncIterator[tuple[Choice, ...]]:
        """Yield our choices whenever the decision is ours, until the game ends."""
        while True:
            await self.until(lambda: self.choices or self.view.result)
            if self.view.result:
                return
            yield self.choices

    async def variant(self) -> bytes:
        """Return what the game is played by, as the file of a record with no steps."""
        question = requests.ShowVariant(_new_id(), self.view.code)
        return (await self._ask(question, replies.Variant)).record

    async def import_record(self, content: bytes) -> str:
        """Make a finished table of a record, follow it and return its code."""
        for offset in range(0, len(content), limits.UPLOAD_BYTES):
            piece = content[offset : offset + limits.UPLOAD_BYTES]
            await self._do(requests.Upload(_new_id(), offset, piece))
        return await self._make(requests.Import(_new_id(), self.token, len(content)))

    async def branch(self, step_count: int, name: str, seat: int | None = None) -> str:
        """Make a table that plays on from this one's first steps, sit at it and return its code."""
        branch = requests.Branch(_new_id(), self.view.code, self.token, step_count, name, seat)
        return await self._make(branch)

    async def join(
        self, table: str, name: str, seat: int | None = None, *, bot: bool = False
    ) -> None:
        """Take the first empty seat of a table, or a given one, and follow the table."""
        await self._do(requests.Join(_new_id(), table, self.token, name, seat, bot))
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
        await self._do(intent(_new_id(), self.view.code, self.token, *values, **named))

    async def explain(self, to: str, at: str | None = None) -> None:
        """Raise the refusal that keeps the deciding seat from a hex, if anything does."""
        await self._do(looking.Explain(_new_id(), to, at, self.view.code))

    async def outlook(self, step: str) -> tuple[Choice, ...]:
        """Return the moves that a drift or a rotation would make possible, or cheaper."""
        question = looking.Foresee(_new_id(), self.view.code, step)
        return (await self._ask(question, looking.Outlook)).moves

    async def look_back(self, step_count: int) -> GameView:
        """Return the game as it was after so many steps."""
        question = requests.LookBack(_new_id(), self.view.code, step_count)
        return (await self._ask(question, replies.Past)).game

    async def analysis(self) -> study.Analysis:
        """Return each player's chances over the game."""
        return await self._ask(study.Analyse(_new_id(), self.view.code), study.Analysis)

    async def advice(self, step_count: int | None = None) -> tuple[PlayedStep, ...]:
        """Return what the best bot would do now, or after so many steps."""
        return (await self.hint(step_count)).steps

    async def hint(self, step_count: int | None = None) -> study.Advice:
        """Return the same advice with its reasons."""
        count = self.view.step_count if step_count is None else step_count
        return await self._ask(study.Advise(_new_id(), self.view.code, count), study.Advice)

    async def suggestions(self) -> tuple[guide.Suggestion, ...]:
        """Return what the guide offers the deciding seat, if that has one."""
        question = guide.Suggest(_new_id(), self.view.code, self.view.revision)
        return (await self._ask(question, guide.Suggestions)).suggestions

    async def debrief(self, seat: int) -> study.Debrief:
        """Return what a seat may take from the game, once that is over."""
        return await self._ask(study.Review(_new_id(), self.view.code, seat), study.Debrief)

    async def ask_club(
        self,
        question: Callable[Concatenate[str, _Fields], _OfTheClub],
        *values: _Fields.args,
        **named: _Fields.kwargs,
    ) -> Any:
        """Ask anything of `iceflow_protocol.club` or `.events`, as in `ask_club(ListPlayers)`."""
        return await self._ask(question(_new_id(), *values, **named), object)

    async def ask_puzzles(self, question: puzzles.Question) -> Any:
        """Ask anything of `iceflow_protocol.puzzles`. The question's `id` may be left empty."""
        return await self._ask(evolve(question, id=_new_id()), object)

    @property
    def _table(self) -> Replica:
        if self._replica is None:
            raise RuntimeError("create, join or watch a table first")
        return self._replica

    async def _make(self, intent: requests.Creation) -> str:
        code = (await self._ask(intent, replies.Accepted)).table
        assert code
        await self.watch(code)
        return code

    async def _do(self, question: requests.Question) -> None:
        await self._ask(question, replies.Accepted)

    async def _ask(self, question: requests.Question, expected: type[_Answer]) -> _Answer:
        answer = await self._link.ask(question)
        if isinstance(answer, replies.Refused):
            raise RefusedError(answer)
        assert isinstance(answer, expected)
        return answer

    @asynccontextmanager
    async def _opened(self) -> AsyncIterator[None]:
        await self._link.open()
        self._running = asyncio.create_task(self._link.run())
        self._running.add_done_callback(lambda _: self._changed.set())
        try:
            yield
        finally:
            self._running.cancel()
            await asyncio.gather(self._running, return_exceptions=True)
            self._link.close()

    def _lost(self) -> None:
        self._notify("The connection is lost. Reconnecting...")
        self.heard += 1
        self._changed.set()

    def _resume(self) -> requests.Watch | None:
        self._notify("Connected again.")
        return self._watching

    def _hear(self, reply: replies.Reply) -> None:
        self._changed.set()
        self._last_heard = time.monotonic()
        self.heard += not isinstance(reply, replies.Pong)
        self.lobby_edition += isinstance(reply, replies.LobbyChanged | replies.Welcome)
        if isinstance(reply, replies.Welcome | replies.Pong):
            self._time_ahead = reply.time / 1000 - self._last_heard
        match reply:
            case replies.Welcome(release=release):
                self.server = reply
                if series_of(release) > series_of(RELEASE):
                    reason = Refusal.CLIENT_TOO_OLD
                    self._notify(
                        printable(str(RefusalError(reason, server=release, client=RELEASE)))
                    )
            case club.ServerChanged():
                self.server = evolve(self.server, name=reply.name, offers=reply.offers)
            case reach.AddressChanged():
                self.server = evolve(self.server, url=reply.url, named_url=reply.named_url)
            case replies.Snapshot():
                self._replica = Replica(reply, self._replica)
            case replies.Refused(id=asked, code=code) if asked == _RESUME_ID or (
                not asked and code == Refusal.NO_SUCH_TABLE.code
            ):
                raise RefusedError(reply)
            case _:
                try:
                    if self._replica:
                        self._replica.apply(reply)
                except GapError:
                    self._link.hang_up()
        for listener in self.listeners:
            listener(reply)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def _new_id() -> str:
    return secrets.token_urlsafe(9)
