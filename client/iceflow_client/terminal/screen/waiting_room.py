"""What stands in the board's place before the start, and the form for the table's options."""

import io
from functools import lru_cache
from itertools import zip_longest
from typing import Any, ClassVar

import segno
from rich.console import Console
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Label, Select, Static

from iceflow_client import Address, RefusedError
from iceflow_client.terminal import choosing
from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.picture import thumbnail
from iceflow_client.terminal.visit import Visit
from iceflow_protocol.text import printable

_LEAST_BESIDE = 18


def waiting_room(visit: Visit, width: int) -> Text:
    """The maker is shown a QR code for as long as there is room for whoever scans it."""
    t, view = visit.words, visit.connection.view
    primer = Text("\n\n").join(
        Text.assemble((t(f"primer.{topic}"), "bold"), "\n", t(f"primer.{topic}.text"))
        for topic in ("goal", "floe", "explorer")
    )
    code = _qr_code(visit.link())
    inviting = visit.connection.owner and any(seat.kind == "empty" for seat in view.seats)
    if Address.parse(visit.link()).works_only_here:
        primer = Text.assemble("\n", primer, "\n\n", t("reach.alone"))
    elif inviting and (beside := width - len(code[0]) - 2) >= _LEAST_BESIDE:
        rows = zip_longest(code, primer.wrap(Console(), beside), fillvalue="")
        primer = Text("\n").join(
            Text.assemble(
                (f"{left:{len(code[0])}}", "#ffffff on #000000" if left else ""), "  ", right
            )
            for left, right in rows
        )
    else:
        primer = Text.assemble("\n", primer, "\n\n", t("seating.invite"))
    link = Text(printable(visit.link()), palette.LAMP)
    return Text("\n").join([primer, link, Text(" ".join(t.terms(view)), palette.QUIET)])


@lru_cache(maxsize=1)
def _qr_code(link: str) -> list[str]:
    segno.make_qr(link).terminal(drawn := io.StringIO(), compact=True, border=2)
    return drawn.getvalue().splitlines()


class TableOptions(ModalScreen[None]):
    """Each option is changed as soon as it is picked."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self._offers = visit, choosing.on_offer(visit)
        self._settled = {name: self._number(name) for name in self._offers}
        """What the server has, by its number among the values on offer."""

    def compose(self) -> ComposeResult:
        t = self._visit.words
        with Horizontal(classes="dialog"):
            with Vertical(id="questions"):
                yield Static(Text(t("seating.options"), "bold"))
                for name, values in self._offers.items():
                    labels = [Text(choosing.in_words(t, name, value)) for value in values]
                    with Horizontal():
                        yield Label(Text(t.word("new", name)))
                        yield Select(
                            [(label, number) for number, label in enumerate(labels)],
                            value=self._settled[name],
                            allow_blank=False,
                            compact=True,
                            id=name,
                        )
                yield Static(id="refusal")
                yield Button(t("common.close"), "warning", compact=True)
            yield Static(id="thumbnail")

    def on_select_changed(self, event: Select.Changed) -> None:
        self.run_worker(self._change(event.select))

    def on_button_pressed(self) -> None:
        self.dismiss()

    def _number(self, name: str) -> int:
        """A table may have a value that is not on offer. It stays until another is picked."""
        value = choosing.in_force(self._visit, name)
        if value not in self._offers[name]:
            self._offers[name] += (value,)
        return self._offers[name].index(value)

    async def _change(self, select: Select[Any]) -> None:
        connection, name, number = self._visit.connection, select.id or "", select.selection or 0
        try:
            if number != self._settled[name]:
                await choosing.change(self._visit, {name: self._offers[name][number]})
                self._settled[name] = number
                self.query_one("#refusal", Static).update()
        except RefusedError as error:
            refusal = Text(self._visit.words.refusal(error), palette.CAUTION)
            self.query_one("#refusal", Static).update(refusal)
            select.value = self._settled[name]
        self.query_one("#thumbnail", Static).update(thumbnail(connection.board))
