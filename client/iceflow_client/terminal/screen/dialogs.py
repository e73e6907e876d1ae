"""The small screens that lie over another."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Label, OptionList, Select, Static

from iceflow_client.terminal.words import Words
from iceflow_protocol.view import Clock

# Each setting's values, the usual one first. A clock's is its minutes.
_SETTINGS: dict[str, tuple[int | str, ...]] = {
    "seats": (2, 3, 4),
    "quick_start": (True, False),
    "starter": ("random", "chosen", "vote"),
    "clock": (0, 5, 10, 20),
    "floes": ("free", "own"),
    "fair_start": (False, True),
    "hints": (False, True),
}
_INCREMENT_SECONDS = 10


class Notice(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,q,question_mark", "dismiss")]

    def __init__(self, text: Text) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog"):
            yield Static(self._text)


class Menu(ModalScreen[int | None]):
    """Gives the number of what was picked."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q,n", "dismiss")]

    def __init__(self, title: str, labels: Sequence[str]) -> None:
        super().__init__()
        self._title, self._labels = title, labels

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(Text(self._title, "bold"))
            yield OptionList(*map(Text, self._labels), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.dismiss(event.option_index)


class Question(Menu):
    """Gives 1 for yes. No comes first, so that an Enter too many does no harm."""

    BINDINGS: ClassVar[list[BindingType]] = [("y", "dismiss(1)")]

    def __init__(self, t: Words, question: str) -> None:
        super().__init__(question, [f"{t('common.no')} (n)", f"{t('common.yes')} (y)"])


class NewTable(ModalScreen[dict[str, Any] | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words = words

    def compose(self) -> ComposeResult:
        t = self._words
        with Vertical(classes="dialog"):
            yield Static(Text(t("new.heading"), "bold"))
            for name, values in _SETTINGS.items():
                options = [(self._label(name, value), value) for value in values]
                with Horizontal():
                    yield Label(t(f"new.{name}"))
                    yield Select(options, allow_blank=False, compact=True, id=name)
            yield Button(t("new.create"), "warning", compact=True)

    def on_button_pressed(self) -> None:
        chosen: dict[str, Any] = {str(each.id): each.value for each in self.query(Select)}
        minutes = chosen["clock"]
        self.dismiss(
            chosen | {"clock": Clock(minutes * 60, _INCREMENT_SECONDS) if minutes else None}
        )

    def _label(self, name: str, value: int | str) -> str:
        is_count = value and type(value) is int
        return str(value) if is_count else self._words(f"new.{name}.{str(value).lower()}")
