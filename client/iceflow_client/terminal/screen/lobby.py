"""The list of tables, and the ways to make one."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.base import LiveScreen
from iceflow_client.terminal.screen.new_table import NewTable
from iceflow_client.terminal.solving import Solving
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import limits

# A busy hall's lists are out of date at once, and asking without a pause would be a flood.
_PAUSE_SECONDS = 0.25


class Lobby(LiveScreen):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [("q", "app.quit")]

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.solving: Solving | None = None
        """The puzzle to show next, if that is what was picked."""
        self._edition = -1
        self._entries: dict[str, Callable[[], Awaitable[None]]] = {}
        self._tables, self._trouble = OptionList(), Static(id="detail")

    def compose(self) -> ComposeResult:
        visit, t = self.visit, self.visit.words
        parade = Text(" ").join(palette.explorer(colour, " ") for colour in range(4))
        yield Static(
            Text.assemble(
                parade, (f"  {t('title')}", "bold"), "\n", (t("lobby.tagline"), palette.QUIET)
            ),
            id="masthead",
        )
        with Horizontal(id="name") as row:
            row.display = not visit.watching
            yield Label(t("name.label"))
            yield Input(visit.saved.name, max_length=limits.NAME_CHARACTERS, compact=True)
        tables = self._tables
        tables.border_title = Text(t("lobby.tables", server=visit.connection.server.name))
        yield tables
        yield self._trouble
        yield Static(Text(t("terminal.keys.lobby")), id="keys")

    async def catch_up(self) -> None:
        visit, t = self.visit, self.visit.words
        if self._edition == (edition := visit.connection.lobby_edition):
            return
        self._edition = edition
        options: list[Option] = []
        entries: dict[str, Callable[[], Awaitable[None]]] = {}
        for level in () if visit.watching else visit.connection.server.levels:
            options.append(Option(Text(f"{t('new.bot')}: {t.word('level', level)}"), level))
            entries[level] = partial(visit.create, 2, level)
        # A server of the first release makes no offers, and has no puzzles.
        if not visit.watching and visit.connection.server.offers:
            options.append(Option(Text(t("lobby.puzzle")), "puzzle"))
            entries["puzzle"] = self._open_the_puzzle
        if not visit.watching:
            options.append(Option(Text(t("new.heading")), "new"))
        for which, tables in (await visit.lists()).items():
            if tables:
                options.append(Option(Text(f"\n{t(f'lobby.{which}')}", "bold"), disabled=True))
            for table in tables:
                options.append(Option(Text(t.listing(table)), table.code))
                entries[table.code] = partial(visit.open, table.code)
        self._show(options or [Option(Text(t("tv.idle")), disabled=True)])
        self._entries = entries
        await asyncio.sleep(_PAUSE_SECONDS)

    def redraw(self) -> None:
        lost = not self.visit.connection.online
        trouble = self.visit.words("link.reconnecting") if lost else self.complaint
        self._trouble.update(Text(trouble, palette.CAUTION))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.visit.saved.name = event.value.strip() or self.visit.words("name.default")

    def on_input_submitted(self) -> None:
        self._tables.focus()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == "new":
            self.app.push_screen(NewTable(self.visit), self._create)
        elif event.option_id:
            self._go(self._entries[event.option_id])

    async def _open_the_puzzle(self) -> None:
        visit = self.visit
        token = await visit.player()
        solving = Solving(visit.connection.ask_puzzles, visit.words, visit.saved.name, token)
        await solving.open()
        self.solving = solving

    def _create(self, settings: dict[str, Any] | None) -> None:
        if settings:
            self._go(partial(self.visit.create, **settings))

    def _go(self, enter: Callable[[], Awaitable[None]]) -> None:
        async def go() -> None:
            await enter()
            self.dismiss(not self.solving)

        if all(worker.group != "go" or worker.is_finished for worker in self.workers):
            self.run_worker(self.attempt(go()), group="go")

    def _show(self, options: list[Option]) -> None:
        tables = self._tables
        was = tables.highlighted_option
        ids = [option.id for option in options]
        tables.set_options(options)
        if was and was.id in ids:
            tables.highlighted = ids.index(was.id)
        else:
            tables.action_first()
