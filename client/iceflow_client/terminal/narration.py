"""What happens at a table, told line by line as it happens."""

import asyncio
from collections.abc import Callable

from iceflow_client.terminal import position
from iceflow_client.terminal.visit import Visit
from iceflow_protocol.text import printable


class Narration:
    def __init__(self, visit: Visit, say: Callable[[str], object]) -> None:
        self._visit = visit
        self._say = say
        self._steps = self._lines = self._news = 0
        self._notes: set[str] = set()
        self._undos = visit.connection.view.undos
        self._turn = asyncio.Lock()

    def skip_the_past(self) -> None:
        self._steps = self._visit.connection.view.step_count

    async def follow(self) -> None:
        """Keep telling, until the game has ended."""
        connection = self._visit.connection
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
            chat, steps, view = await connection.chat(), await connection.steps(), connection.view
            if undone := view.undos - self._undos:
                self._steps, self._undos = max(self._steps - undone, 0), view.undos
            for number, news in connection.happenings(self._news):
                self._news = number
                if text := t.news(view, news):
                    self._say(text)
            for number, played in enumerate(steps[self._steps :], self._steps + 1):
                if deed := t.deed(view, played, number):
                    self._say(f"{number}. {deed}")
            self._steps = len(steps)
            for line in chat:
                if line.number > self._lines:
                    self._lines = line.number
                    self._say(t("plain.says", name=line.name, text=printable(line.text)))
            notes = self._worth_noting()
            for note in notes:
                if note not in self._notes:
                    self._say(note)
            self._notes = set(notes)

    def _worth_noting(self) -> list[str]:
        """Return what is said once, when it becomes so."""
        connection, t = self._visit.connection, self._visit.words
        view = connection.view
        notes = [*position.players(self._visit, None), *t.notes(view, connection.notice)]
        if not connection.choices and not (view.game and view.game.decision):
            notes.append(t.headline(view, connection.seats))
        return notes
