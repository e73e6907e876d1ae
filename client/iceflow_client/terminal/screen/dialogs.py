"""The small screens that lie over another."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from iceflow_client.terminal.words import Words


class MessageBox(ModalScreen[None]):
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
