"""What happens at a table, told line by line as it happens."""

import asyncio
from collections.abc import Callable, Sequence

from iceflow_client.terminal import position
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import dealt
from iceflow_protocol.text import printable
from iceflow_protocol.view import PlayedStep, View


class Narration:
    def __init__(self, visit: Visit, say: Callable[[str], object]) -> None:
        self._visit = visit
        self._say = say
        self._steps = self._lines = self._news = 0
        self._past = 0
        """How many steps were over before this began to tell."""
        self._moments: set[tuple[str, int]] = set()
        self._notes: set[str] = set()
        self._undos = visit.connection.view.undos
        self._turn = asyncio.Lock()

    def skip_the_past(self) -> None:
        self._steps = self._past = self._visit.connection.view.step_count

    async def follow(self) -> None:
        """Keep telling, until the game has ended."""
        connection = self._visit.connection
        await self._visit.commentary.caught_up()
        async for _ in connection.news():
            ended = connection.view.result
            await self.catch_up()
            if ended:
                return

    async def catch_up(self) -> None:
        connection, t = self._visit.connection, self._visit.words
        if not connection.online:
            self._say(t("link.reconnecting"))
            await connection.until(lambda: connection.online)
        async with self._turn:
            if connection.view.result:
                await self._visit.commentary.caught_up()
            chat, steps, view = await connection.chat(), await connection.steps(), connection.view
            if undone := view.undos - self._undos:
                self._steps, self._undos = max(self._steps - undone, 0), view.undos
                self._past = min(self._past, self._steps)
            for number, news in connection.happenings(self._news):
                self._news = number
                if text := t.news(view, news):
                    self._say(text)
            self._tell_steps(view, steps)
            for line in chat:
                if line.number > self._lines:
                    self._lines = line.number
                    self._say(t("plain.says", name=line.name, text=printable(line.text)))
            notes = self._worth_noting()
            for note in notes:
                if note not in self._notes:
                    self._say(note)
            self._notes = set(notes)

    def _tell_steps(self, view: View, steps: Sequence[PlayedStep]) -> None:
        """Tell those that are new, each followed by its moments if they are known by now."""
        t, set_out = self._visit.words, dealt(view, steps)
        lines = [(0, t("step.quick_start"))] if self._steps < set_out else []
        first = max(self._steps, set_out)
        for number, played in enumerate(steps[first:], first + 1):
            if deed := t.deed(view, played, number):
                lines.append((number, f"{number}. {deed}"))
        moments = {
            (each.kind, each.step_count): each
            for each in self._visit.commentary.moments
            if self._past < each.step_count <= len(steps)
        }
        lines += (
            (each.step_count, t.moment(view, each))
            for key, each in moments.items()
            if key not in self._moments
        )
        self._steps, self._moments = len(steps), set(moments)
        for _, line in sorted(lines, key=lambda each: each[0]):
            if line:
                self._say(line)

    def _worth_noting(self) -> list[str]:
        """Return what is said once, when it becomes so."""
        connection, t = self._visit.connection, self._visit.words
        view = connection.view
        notes = [*position.players(self._visit, None), *t.notes(view, connection.notice)]
        notes += t.awards(view, self._visit.commentary.awards)
        if stakes := t.stakes(view, self._visit.commentary.stakes):
            notes.append(stakes)
        if not connection.choices and not (view.game and view.game.decision):
            notes.append(t.headline(view, connection.seats))
        return notes
