"""The board as a control: a picture, with a cursor for the keys and a target for the mouse."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from iceflow_client.terminal.screen.picture import Picture, Scene


class Board(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        name: str
        clicked: bool

    @dataclass
    class Wheeled(Message):
        east: int
        south: int

    _scene: Scene | None = None
    _picture: Picture | None = None
    _drawn: tuple[Scene, Size] | None = None

    def show(self, scene: Scene) -> None:
        if scene != self._scene:
            self._scene = scene
            self.refresh()

    def cell_of(self, name: str) -> tuple[int, int]:
        """Return the middle of a hex, as it was last drawn."""
        assert self._picture
        cells = [cell for cell, each in self._picture.hex_at.items() if each == name]
        return cells[len(cells) // 2]

    def render_line(self, y: int) -> Strip:
        """Lines go out ready made, since laying out styled text would be most of a key's cost."""
        if self._scene and self._drawn != (wanted := (self._scene, self.size)):
            scroll = self._picture.scroll if self._picture else (0, 0)
            coloured = not self.app.no_color
            self._picture = Picture(self._scene, *self.size, coloured=coloured, scroll=scroll)
            self._drawn = wanted
        strip = Strip(self._picture.line(y) if self._picture else [])
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        self._point(event, clicked=True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, clicked=False)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Wheeled(int(event.shift), int(not event.shift)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Wheeled(-event.shift, -(not event.shift)))

    def _point(self, event: events.MouseEvent, *, clicked: bool) -> None:
        if self._picture and (name := self._picture.hex_at.get((event.x, event.y))):
            self.post_message(self.Pointed(name, clicked))
