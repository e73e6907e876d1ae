"""Steps and their notation. `str(step)` writes a step, and `parse_step` reads it."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from attrs import frozen

from iceflow_protocol.text import quoted
from iceflow_server.engine.errors import Notation, UnreadableStepError
from iceflow_server.engine.grid import Side
from iceflow_server.engine.items import Item

_SHORT = len("rotate J10 ccw")


def parse_step(text: str) -> "Step":
    """Read a step, in any letter case or width and with any spacing."""
    return _parse_short(text) if len(text) <= _SHORT else _parse(text)


# Every game on a board is made of the same few thousand, but for its longer moves.
@lru_cache(maxsize=8192)
def _parse_short(text: str) -> "Step":
    return _parse(text)


def _parse(text: str) -> "Step":
    verb, *words = unicodedata.normalize("NFKC", text).lower().split() or [""]
    if verb not in _FORMS:
        raise UnreadableStepError(Notation.UNKNOWN_STEP, text=quoted(text), verbs=", ".join(_FORMS))
    pattern, build, example = _FORMS[verb]
    if not re.fullmatch(pattern, " ".join(words)):
        raise UnreadableStepError(Notation.UNREADABLE_STEP, text=quoted(text), example=example)
    return build(*(word.upper() for word in words))


@frozen
class Station:
    """Place an explorer in setup, or air lift one away from a bear."""

    at: str

    def __str__(self) -> str:
        return f"station {self.at}"


@frozen
class FloeDrawn:
    floe: int

    def __str__(self) -> str:
        return f"floe {self.floe}"


@frozen
class CardDrawn:
    card: int

    def __str__(self) -> str:
        return f"card {self.card}"


@frozen
class Place:
    at: str
    turned: int

    def __str__(self) -> str:
        return f"place {self.at} {self.turned}"


@frozen
class Drift:
    at: str
    side: Side

    def __str__(self) -> str:
        return f"drift {self.at} {self.side.name}"


@frozen
class Rotate:
    at: str
    spin: Literal["cw", "ccw"]

    def __str__(self) -> str:
        return f"rotate {self.at} {self.spin}"


@frozen
class Draw:
    def __str__(self) -> str:
        return "draw"


@frozen
class Recycle:
    at: str
    side: Side

    def __str__(self) -> str:
        return f"recycle {self.at} {self.side.name}"


@frozen
class Move:
    """Move an explorer, or flee from a bear. The path has every hex, swum water included."""

    path: tuple[str, ...]

    def __str__(self) -> str:
        return f"move {' '.join(self.path)}"


@frozen
class Take:
    at: str
    item: Item

    def __str__(self) -> str:
        return f"take {self.at} {self.item}"


@frozen
class Fish:
    def __str__(self) -> str:
        return "fish"


@frozen
class Divert:
    side: Side

    def __str__(self) -> str:
        return f"divert {self.side.name}"


@frozen
class End:
    def __str__(self) -> str:
        return "end"


FloeAction = Drift | Rotate | Draw | Recycle
Step = Station | FloeDrawn | CardDrawn | Place | FloeAction | Move | Take | Fish | Divert | End

_HEX = "[a-z][0-9]{1,2}"
_SIDE = "(n|ne|se|s|sw|nw)"
_NUMBER = "[0-9]{1,4}"
_FORMS: dict[str, tuple[str, Callable[..., Step], str]] = {
    "station": (_HEX, Station, "station J2"),
    "floe": (_NUMBER, lambda number: FloeDrawn(int(number)), "floe 7"),
    "card": (_NUMBER, lambda number: CardDrawn(int(number)), "card 12"),
    "place": (f"{_HEX} [0-5]", lambda at, turned: Place(at, int(turned)), "place D1 2 (0 to 5)"),
    "drift": (f"{_HEX} {_SIDE}", lambda at, side: Drift(at, Side[side]), "drift D4 S"),
    "rotate": (f"{_HEX} c?cw", lambda at, spin: Rotate(at, spin.lower()), "rotate D4 cw (or ccw)"),
    "draw": ("", Draw, "draw"),
    "recycle": (f"{_HEX} {_SIDE}", lambda at, side: Recycle(at, Side[side]), "recycle D8 S"),
    "move": (f"{_HEX}( {_HEX})+", lambda *path: Move(path), "move J2 I2 H2"),
    "take": (f"{_HEX} (rope|fish)", lambda at, it: Take(at, it.lower()), "take G2 rope (or fish)"),
    "fish": ("", Fish, "fish"),
    "divert": (_SIDE, lambda side: Divert(Side[side]), "divert NE"),
    "end": ("", End, "end"),
}
