"""The first screen: who is waiting, and the ways to begin. The lists of tables are under "More"."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from iceflow_client.terminal import entrance, voyage
from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.base import LiveScreen
from iceflow_client.terminal.solving import Solving
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import limits

# A busy hall's lists are out of date at once, and asking without a pause would be a flood.
_PAUSE_SECONDS = 0.25
_CODE_CHARACTERS = 12


class Lobby(LiveScreen):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [("q", "app.quit"), ("escape", "turn_to(False)")]

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.solving: Solving | None = None
        """The puzzle to show next, if that is what was picked."""
        self.event: str | None = None
        """The code of the event to go to, if that is."""
        self._edition = -1
        self._further = visit.watching
        self._pages: dict[bool, list[Option]] = {False: [], True: []}
        self._picked = False
        """Until the person moves the highlight, it stays on whatever comes first."""
        self._tables, self._trouble = OptionList(), Static(id="detail")

    def compose(self) -> ComposeResult:
        visit, t = self.visit, self.visit.words
        parade = Text(" ").join(palette.explorer(colour, colour, " ") for colour in range(4))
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
            yield Label(t("code.short"))
            yield Input(id="code", max_length=_CODE_CHARACTERS, compact=True)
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
        lists, first, further = await visit.lists(), [], []
        if not visit.watching:
            first = await entrance.first_ways(visit, lists)
            first.append(Action(t("lobby.puzzle"), "puzzle"))
            first.append(Action(t("lobby.rest"), "more"))
            further.append(Option(Text(t("terminal.back")), "back"))
            further += (Option(Text(each.label), each.line) for each in await voyage.stages(visit))
        listed = []
        for which, tables in lists.items():
            if tables:
                listed.append(Option(Text(t(f"lobby.{which}"), "bold"), disabled=True))
            listed += (Option(Text(f"  {t.listing(table)}"), table.code) for table in tables)
        further[1:1] = listed
        self._pages = {
            False: [Option(Text(offer.label), offer.line) for offer in first],
            True: further or [Option(Text(t("tv.idle")), disabled=True)],
        }
        self._show()
        await asyncio.sleep(_PAUSE_SECONDS)

    def redraw(self) -> None:
        lost = not self.visit.connection.online
        trouble = self.visit.words("link.reconnecting") if lost else self.complaint
        self._trouble.update(Text(trouble, palette.CAUTION))

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.id != "code":
            self.visit.saved.name = event.value.strip() or self.visit.words("name.default")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input.id == "code" and event.value.strip():
            self._go(event.value)
        else:
            self._tables.focus()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._picked = event.option_index > 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id in ("more", "back"):
            self.action_turn_to(event.option_id == "more")
        elif event.option_id:
            self._go(event.option_id)

    def action_turn_to(self, further: bool) -> None:
        self._further, self._picked = further or self.visit.watching, False
        self._show()

    def _go(self, line: str) -> None:
        async def go() -> None:
            if line == "puzzle":
                await self._open_the_puzzle()
            else:
                self.event = await entrance.enter(self.visit, line)
            self.dismiss(not (self.solving or self.event))

        if all(worker.group != "go" or worker.is_finished for worker in self.workers):
            self.run_worker(self.attempt(go()), group="go")

    async def _open_the_puzzle(self) -> None:
        visit = self.visit
        token = await visit.player()
        solving = Solving(visit.connection.ask_puzzles, visit.words, visit.saved.name, token)
        await solving.open()
        self.solving = solving

    def _show(self) -> None:
        tables, options = self._tables, self._pages[self._further]
        was = tables.highlighted_option if self._picked else None
        ids = [option.id for option in options]
        tables.set_options(options)
        if was and was.id in ids:
            tables.highlighted = ids.index(was.id)
        else:
            tables.action_first()
