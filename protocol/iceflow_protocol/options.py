"""A table's options, each declared once.

`create` takes these fields, a table keeps them, its view shows them, and `welcome` offers them to
the clients' forms. A new option needs a field here, its words in the catalogues, and its effect.
"""

from typing import Any, Literal, get_args

from attrs import field, fields, frozen

from iceflow_protocol.errors import Reason

DEFAULT_RULES = 2
DEFAULT_BOARD = "chukchi"
"""With `DEFAULT_RULES`, the game of whatever names no other."""

Floes = Literal["free", "own"]
Starter = Literal["chosen", "random", "vote"]


class OptionRefusal(Reason):
    PROGRAM_SEATED = "{name} is a program that has sat down to these rules. Remove it first."


@frozen
class Clock:
    """Each seat starts with `seconds`, and gains `increment` for each turn that it ends."""

    seconds: int
    increment: int = 0


@frozen
class Offer:
    """A question for a form: the option's `name`, and its `values`, of which the first is usual."""

    name: str
    values: tuple[Any, ...]


def _offering(*values: object) -> dict[str, object]:
    return {"offered": values}


_CLOCKS = [Clock(minutes * 60, increment=10) for minutes in (5, 10, 20)]


@frozen
class Options:
    """A default is what a `create` means by leaving the option out."""

    floes: Floes = field(default="free", metadata=_offering(*get_args(Floes)))
    quick_start: bool = field(default=False, metadata=_offering(True, False))
    start_when_full: bool = False
    starter: Starter = field(default="chosen", metadata=_offering("random", "chosen", "vote"))
    clock: Clock | None = field(default=None, metadata=_offering(None, *_CLOCKS))
    fair_start: bool = field(default=False, metadata=_offering(False, True))
    hints: bool = False
    """No table's form asks it, since any seat may have a guide. At an event, it allows guides."""
    rules: int = DEFAULT_RULES
    board: str = DEFAULT_BOARD
    """In a `create`, a title that the server offers. At a table, the board's name."""


def options_in(source: Options) -> Options:
    """Return the options alone, of something that has more."""
    return Options(*(getattr(source, each.name) for each in fields(Options)))


OFFERS = tuple(
    Offer(each.name, each.metadata["offered"]) for each in fields(Options) if each.metadata
)
