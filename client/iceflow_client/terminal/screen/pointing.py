"""What a table and a puzzle have in common: a cursor on the board, a selection, a line to type."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.events import Key
from textual.screen import Screen
from textual.suggester import SuggestFromList
from textual.widgets import Input

from iceflow_client.terminal.screen.board import Board
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.words import in_board_order
from iceflow_protocol.view import BoardView, Choice

_BOARD_CELLS, _SIDE_CELLS = 58, 22
# A terminal is told letters and not keys. These are on the shortcuts' keys in Cyrillic and Greek.
_LATIN = dict(zip("тзкгувефдрьйνπρθεδταλημ", "npruedtalhmqnpruedtalhm", strict=True))


class Pointing(Screen[bool]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left", "move(-1, 0)"),
        ("right", "move(1, 0)"),
        ("up", "move(0, -1)"),
        ("down", "move(0, 1)"),
        ("n,tab", "leap(1)"),
        ("p,shift+tab", "leap(-1)"),
        ("enter,space", "pick"),
        ("escape", "let_go"),
        ("u", "send('undo')"),
        *(Binding(str(number), f"number({number - 1})") for number in range(1, 10)),
        ("colon,slash", "type('')"),
        ("question_mark", "help"),
        ("q", "leave"),
    ]

    cursor: str
    complaint = ""
    selection = Selection()
    latest: str | None = None
    """Where the last step ended, until the cursor moves: a board that scrolls shows it."""
    line: Input

    @property
    def board(self) -> BoardView:
        raise NotImplementedError

    @property
    def side_width(self) -> int:
        width = self.size.width
        return max(min(width - _BOARD_CELLS, width // 4 + 6), _SIDE_CELLS)

    def redraw(self) -> None:
        raise NotImplementedError

    def choose(self, choice: Choice) -> None:
        raise NotImplementedError

    def explain(self) -> None:
        """Say why no choice leads to the cursor."""
        raise NotImplementedError

    def action_send(self, line: str) -> None:
        raise NotImplementedError

    def on_key(self, event: Key) -> None:
        if not self.line.has_focus and (letter := _LATIN.get(event.character or "")):
            self.app.simulate_key(letter)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        moved, self.cursor, self.latest = event.name != self.cursor, event.name, None
        if event.clicked:
            self.action_pick(seen=False)
        elif moved:
            self.redraw()

    def on_board_wheeled(self, event: Board.Wheeled) -> None:
        self.action_move(event.east, event.south)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._stop_typing()
        if event.value.strip() not in ("", "say"):
            self.action_send(event.value)

    def action_move(self, east: int, south: int) -> None:
        self._point(f"{chr(ord(self.cursor[0]) + east)}{int(self.cursor[1:]) + south}")

    def action_leap(self, way: int) -> None:
        if self.line.has_focus:
            self.line.action_cursor_right()
        elif hexes := self.selection.inviting[::way]:
            order = sorted({*hexes, self.cursor}, key=in_board_order, reverse=way < 0)
            beyond = order[order.index(self.cursor) + 1 :]
            self._point((beyond or hexes)[0])

    def action_pick(self, seen: bool = True) -> None:
        match self.selection.pick(self.cursor, seen=seen):
            case Selection() as selection:
                self.select(selection)
            case Choice() as choice:
                self.choose(choice)
            case None if self.selection.choices:
                self.explain()
            case _:
                self.redraw()

    def action_let_go(self) -> None:
        self._stop_typing()
        self.select(self.selection.cleared())

    def select(self, selection: Selection) -> None:
        self.selection, self.complaint = selection, ""
        self.redraw()

    def start_typing(self, start: str, verbs: Iterable[str], placeholder: str) -> None:
        line = self.line
        steps = [choice.step for choice in self.selection.choices]
        line.suggester = SuggestFromList([*steps, *verbs], case_sensitive=False)
        line.placeholder = placeholder
        self.add_class("typing")
        line.value, line.disabled = start, False
        self.set_focus(line)
        line.action_end()

    def _point(self, name: str) -> None:
        if name in self.board.hexes:
            self.cursor, self.latest, self.complaint = name, None, ""
            self.redraw()

    def _stop_typing(self) -> None:
        self.remove_class("typing")
        self.line.disabled = True
        self.set_focus(None)


def typing_line() -> Input:
    return Input(compact=True, select_on_focus=False, max_length=600, disabled=True)
