"""The form for a new table. It asks whatever the server offers."""

from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Label, Select, Static

from iceflow_client import RefusedError
from iceflow_client.terminal.screen.picture import thumbnail
from iceflow_client.terminal.visit import Visit
from iceflow_protocol.options import OFFERS, Offer, Options
from iceflow_protocol.shapes import structure, unstructure

_SEATS = (2, 3, 4)


class NewTable(ModalScreen[dict[str, Any] | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit
        # A server of the first release names no offers, but takes all that are not about the board.
        offers = visit.connection.server.offers or [
            Offer(each.name, tuple(unstructure(each)["values"])) for each in OFFERS
        ]
        self._offers = {each.name: each for each in offers if hasattr(Options, each.name)}

    def compose(self) -> ComposeResult:
        t = self._visit.words
        questions = {"seats": [(Text(str(count)), count) for count in _SEATS]} | {
            name: [(Text(self._label(name, value)), n) for n, value in enumerate(offer.values)]
            for name, offer in self._offers.items()
        }
        with Horizontal(classes="dialog"):
            with Vertical(id="questions"):
                yield Static(Text(t("new.heading"), "bold"))
                for name, options in questions.items():
                    with Horizontal():
                        yield Label(Text(t.word("new", name)))
                        yield Select(options, allow_blank=False, compact=True, id=name)
                yield Button(t("new.create"), "warning", compact=True)
            yield Static(id="thumbnail")

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "board":
            self.run_worker(self._show_board(self._chosen("board")), exclusive=True)

    def on_button_pressed(self) -> None:
        plain = {name: self._chosen(name) for name in self._offers}
        options = structure(plain, Options, unknown_keys="refuse")
        seats = self.query_one("#seats", Select).value
        self.dismiss({"seats": seats} | {name: getattr(options, name) for name in plain})

    def _chosen(self, name: str) -> Any:
        index = self.query_one(f"#{name}", Select).value
        assert isinstance(index, int)
        return self._offers[name].values[index]

    async def _show_board(self, title: str) -> None:
        try:
            shown = thumbnail((await self._visit.connection.offered_board(title)).board)
        except RefusedError as error:
            shown = Text(self._visit.words.refusal(error))
        self.query_one("#thumbnail", Static).update(shown)

    def _label(self, name: str, value: object) -> str:
        t = self._visit.words
        match value:
            case {"seconds": int(seconds)}:
                return f"{seconds / 60:g}"
            case str() if name == "board":
                return t.word("board.name", value)
            case _:
                return t.word(f"new.{name}", str(value).lower())
