"""`--plain` at an event: each game in turn, and the standings between them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from iceflow_client import RefusedError
from iceflow_client.terminal import event_words
from iceflow_client.terminal.attendance import Attendance
from iceflow_client.terminal.plain import Plain
from iceflow_protocol.text import printable


class PlainEvent:
    def __init__(
        self,
        attendance: Attendance,
        read: Callable[[], Awaitable[str | None]],
        say: Callable[[str], object],
        *,
        interactive: bool,
    ) -> None:
        """Unless `interactive`, every line is for a game, and none is read between them."""
        self._attendance, self._event = attendance, attendance.event
        self._t = attendance.visit.words
        self._read, self._say, self._interactive = read, say, interactive
        self._games = Plain(attendance.visit, read, say, interactive=interactive)

    async def run(self) -> None:
        attendance, event = self._attendance, self._event
        with suppress(EOFError):
            while not event.over:
                if attendance.called and await attendance.take_seat():
                    await self._games.play_to_the_end()
                else:
                    await self._wait()
            self._tell()

    async def _wait(self) -> None:
        """Say how things stand, and wait for an answer or for that to be out of date."""
        attendance, told = self._attendance, self._gist()
        offers = attendance.offers() if self._interactive else []
        self._tell()
        for number, offer in enumerate(offers, 1):
            self._say(f"  {number}) {offer.label}")
        news = asyncio.ensure_future(
            self._event.connection.until(lambda: attendance.called or self._gist() != told)
        )
        reading = asyncio.ensure_future(self._read() if self._interactive else asyncio.Future())
        done, pending = await asyncio.wait([news, reading], return_when="FIRST_COMPLETED")
        for each in pending:
            each.cancel()
        if news in done:
            return news.result()
        if (line := reading.result()) is None or line.strip().lower() == "quit":
            raise EOFError
        for number, offer in enumerate(offers, 1):
            if line.strip().lower() in (str(number), offer.line) and await self._sure(
                offer.question
            ):
                try:
                    await attendance.obey(offer.line)
                except RefusedError as error:
                    self._say(self._t.refusal(error))
        return None

    async def _sure(self, question: str | None) -> bool:
        if not question:
            return True
        self._say(f"{question} {self._t('plain.confirm')}")
        answer = (await self._read() or "").strip().lower()
        return answer in ("y", "yes", self._t("common.yes").lower())

    def _gist(self) -> tuple[str, str]:
        view = self._event.view
        return event_words.stage(self._t, view), event_words.outlook(
            self._t, view, self._event.role
        )

    def _tell(self) -> None:
        view, (stage, outlook) = self._event.view, self._gist()
        table = event_words.standings(self._t, view) if view.played else []
        for line in (f"{printable(view.name)}: {stage}", *table, outlook):
            self._say(line)
