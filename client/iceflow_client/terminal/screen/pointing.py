"""What a table and a puzzle have in common: a board with a cursor, panels, and a line to type."""

from collections.abc import Iterable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Key
from textual.screen import Screen
from textual.suggester import SuggestFromList
from textual.widgets import Input, OptionList, Static

from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.screen.board import Board
from iceflow_client.terminal.screen.dialogs import Question
from iceflow_client.terminal.screen.selection import Selection
from iceflow_client.terminal.words import Words, in_board_order
from iceflow_protocol.view import BoardView, Choice

_PANELS = ("heading", "players", "prompt", "detail")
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
    pending = False

    def __init__(self, words: Words, verbs: Iterable[str], keys: str, **others: Any) -> None:
        """`verbs` are suggested to whoever types, and `keys` names the text that lists the keys."""
        super().__init__(**others)
        self.words, self._verbs, self._keys = words, verbs, keys
        self.line = Input(compact=True, select_on_focus=False, max_length=600, disabled=True)
        self._board, self._side = Board(), Vertical(id="side")
        self._actions = OptionList(id="actions", compact=True)
        self._actions.can_focus = False
        self._panels = {name: Static(id=name) for name in _PANELS}

    def lay_out(self, story: Static, *beside_the_board: Static) -> ComposeResult:
        heading, players, prompt, detail = (self._panels[name] for name in _PANELS)
        with Horizontal():
            yield from (self._board, *beside_the_board)
            with self._side:
                yield from (heading, players, self._actions)
                yield VerticalScroll(story, can_focus=False)
        yield from (prompt, detail, Static(Text(self.words(self._keys)), id="keys"), self.line)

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

    def offer(self, offer: Action) -> None:
        """Send an action's line, once any question that it has is answered with yes."""

        def answered(yes: int | None) -> None:
            if yes:
                self.action_send(offer.line)

        if offer.question:
            self.app.push_screen(Question(self.words, offer.question), answered)
        else:
            self.action_send(offer.line)

    def on_resize(self) -> None:
        self._side.styles.width = self.side_width
        self.call_after_refresh(self.redraw)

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

    def action_leave(self) -> None:
        self.dismiss(False)

    def select(self, selection: Selection) -> None:
        self.selection, self.complaint = selection, ""
        self.redraw()

    def action_type(self, start: str) -> None:
        line = self.line
        steps = [choice.step for choice in self.selection.choices]
        line.suggester = SuggestFromList([*steps, *self._verbs], case_sensitive=False)
        line.placeholder = self.words("terminal.type")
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
