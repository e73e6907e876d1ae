"""At an event, the standings take the lobby's place, and each game comes up by itself."""

import asyncio
from contextlib import suppress
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import OptionList, Static

from iceflow_client.terminal import event_words
from iceflow_client.terminal.attendance import Attendance
from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.app import Terminal
from iceflow_client.terminal.screen.base import LiveScreen
from iceflow_client.terminal.screen.dialogs import Question
from iceflow_client.terminal.screen.table import Table
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.text import printable

RESULT_SECONDS = 10.0


class EventTerminal(Terminal):
    def __init__(self, attendance: Attendance) -> None:
        super().__init__(attendance.visit, at_table=False)
        self._attendance = attendance

    async def _go_back_and_forth(self) -> None:
        attendance = self._attendance
        # The connection or the event says why, once the terminal is back to normal.
        with suppress(IceflowError):
            while True:
                seated = attendance.called and await attendance.take_seat()
                screen = Table(attendance.visit) if seated else Standings(attendance)
                left = asyncio.ensure_future(self.push_screen(screen, wait_for_dismiss=True))
                moved = asyncio.create_task(self._time_to_move(seated=seated))
                try:
                    either: list[asyncio.Future[Any]] = [left, moved]
                    await asyncio.wait(either, return_when="FIRST_COMPLETED")
                finally:
                    moved.cancel()
                while screen in self.screen_stack:
                    await self.pop_screen()
                if moved.done():
                    moved.result()
        self.exit()

    async def _time_to_move(self, *, seated: bool) -> None:
        attendance, connection = self._attendance, self._attendance.visit.connection
        if seated:
            await connection.until(lambda: attendance.called or connection.view.result)
        with suppress(TimeoutError):
            async with asyncio.timeout(RESULT_SECONDS if seated else None):
                await connection.until(lambda: attendance.event.view and attendance.called)


class Standings(LiveScreen):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [("q", "app.quit")]
    DEFAULT_CSS = """
    Standings VerticalScroll { height: 1fr; padding: 0 1; border: round #8ccdf5; }
    Standings OptionList { height: auto; margin: 0 1; background: $background; }
    """

    def __init__(self, attendance: Attendance) -> None:
        super().__init__(attendance.visit)
        self._attendance = attendance
        self._offers: list[Action] = []
        self._heading, self._rows = Static(id="masthead"), Static()
        self._outlook, self._choices = Static(id="detail"), OptionList(compact=True)

    def compose(self) -> ComposeResult:
        yield self._heading
        with VerticalScroll(self._rows) as standings:
            standings.border_title = self.visit.words("event.standings")
        yield from (self._outlook, self._choices)
        yield Static(Text(self.visit.words("terminal.keys.event")), id="keys")

    def on_mount(self) -> None:
        self.set_interval(1, self.redraw)

    def redraw(self) -> None:
        with suppress(IceflowError):
            self._draw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        offer = self._offers[event.option_index]

        async def obey(yes: int | None) -> None:
            if offer.line == "table":
                await self._attendance.obey(offer.line)
                self.dismiss(True)
            elif yes:
                await self.attempt(self._attendance.obey(offer.line))

        if offer.question:
            self.app.push_screen(Question(self.visit.words, offer.question), obey)
        else:
            self.run_worker(obey(1))

    def _draw(self) -> None:
        t, connection = self.visit.words, self.visit.connection
        view, role = self._attendance.event.view, self._attendance.event.role
        stage = event_words.stage(t, view)
        if view.ends_at is not None:
            left = max(round(view.ends_at / 1000 - connection.server_seconds), 0)
            stage += f"  {left // 60}:{left % 60:02}" if left else f"  {t('event.time_up')}"
        name = (printable(view.name), f"bold {palette.LAMP}")
        self._heading.update(Text.assemble(name, "\n", stage))
        heading, *lines = event_words.standings(t, view)
        rows = (
            Text(line, f"bold {palette.LAMP}" if number == role.entrant else "")
            for number, line in zip(view.order, lines, strict=True)
        )
        self._rows.update(Text("\n").join([Text(heading, palette.QUIET), *rows]))
        trouble = self.complaint if connection.online else t("link.reconnecting")
        outlook = Text(event_words.outlook(t, view, role))
        self._outlook.update(Text(trouble, palette.CAUTION) if trouble else outlook)
        if self._offers != (offers := self._attendance.offers()):
            self._offers = offers
            self._choices.set_options(Text(offer.label) for offer in offers)
            self._choices.action_first()
