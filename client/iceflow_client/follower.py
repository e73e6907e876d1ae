"""Keeping up with one table."""

from collections.abc import AsyncIterator, Callable, Sequence

from attrs import evolve

from iceflow_client.address import Address
from iceflow_client.errors import RefusedError
from iceflow_client.exchange import Exchange, new_id
from iceflow_client.narrator import Narrator
from iceflow_client.replica import GapError, Replica
from iceflow_protocol import club, replies, requests
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import (
    BoardView,
    ChatLine,
    Choice,
    News,
    PlayedStep,
    View,
)

_RESUME_ID = "resume"


class Follower(Exchange):
    """The part of a `Connection` that knows how its table stands."""

    def __init__(
        self,
        address: Address,
        token: str,
        password: str | None,
        patience: float | None,
        notify: Callable[[str], object],
    ) -> None:
        super().__init__(address, token, password, patience, notify)
        self._replica: Replica | None = None
        self._narrators: set[Narrator] = set()
        self._watching: requests.Watch | None = None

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

    async def watch(self, table: str, others: Sequence[str] = ()) -> None:
        """Follow a table: from our seats if we have any there, and else as a spectator.

        Of any `others`, the token that has most at the table becomes this connection's.
        """
        watch = requests.Watch(new_id(), table, self.token, others=tuple(others))
        if isinstance(answer := await self._ask(watch, object), club.Watching):
            self.token = (self.token, *others)[answer.chosen]
        self._watching = evolve(watch, id=_RESUME_ID, token=self.token, others=())

    async def unwatch(self) -> None:
        self._watching = None
        await self._do(requests.Unwatch(new_id()))

    async def chat(self) -> list[ChatLine]:
        """Return the lines of chat that the table keeps."""
        while (known := self._table.last_line) < self.view.chat_count:
            await self._ask(requests.ListChat(new_id(), self.view.code, known), replies.Chat)
        return self._table.chat

    async def steps(self, after: int = 0) -> list[PlayedStep]:
        """Return the game's steps up to the present view, leaving out the first `after`."""
        while (known := len(self._table.steps)) < self.view.step_count:
            await self._ask(requests.ListSteps(new_id(), self.view.code, known), replies.Steps)
        return self._table.steps[after : self.view.step_count]

    async def history(self) -> AsyncIterator[tuple[int, PlayedStep | None]]:
        """Yield each step with its number, from the first and then live, until the game ends.

        An undo is the number of steps that remain, with `None`.
        """
        narrator = Narrator()
        self._narrators.add(narrator)
        try:
            while True:
                await self.steps()
                narrator.note(self._table)
                if narrator.untold:
                    while narrator.untold:
                        yield narrator.untold.popleft()
                elif self.view.result:
                    return
                await self.until(
                    lambda: narrator.untold or narrator.behind(self._table) or self.view.result
                )
        finally:
            self._narrators.remove(narrator)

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

    def _resume(self) -> requests.Watch | None:
        super()._resume()
        return self._watching

    def _hear(self, reply: replies.Reply) -> None:
        super()._hear(reply)
        if isinstance(reply, replies.Snapshot):
            self._replica = Replica(reply, self._replica)
        elif isinstance(reply, replies.Refused) and (
            reply.id == _RESUME_ID or (not reply.id and reply.code == Refusal.NO_SUCH_TABLE.code)
        ):
            raise RefusedError(reply)
        elif self._replica:
            try:
                self._replica.apply(reply)
            except GapError:
                self._link.hang_up()
            for narrator in self._narrators:
                narrator.note(self._replica)
