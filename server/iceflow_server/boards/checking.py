"""The bounds of a board. Every fault is found, and named by its key, its value and its bound."""

import json
import string
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from iceflow_protocol import limits
from iceflow_protocol.editor import BoardFault
from iceflow_protocol.errors import Details
from iceflow_protocol.files import plain_word
from iceflow_protocol.text import printable
from iceflow_server.boards.faults import BoardError, Data, Must
from iceflow_server.engine import SETUP_FLOES, Board, Side

T = TypeVar("T")
Path = tuple[str, ...]
"""The keys that lead to a value."""

_COLUMNS, _ROWS = range(5, 17), range(5, 15)
_FLOES, _CARDS = range(8, 61), range(4, 61)
_ARROWS, _FORK_SIDES = range(1, 6), range(1, 4)
BOUNDS = {"columns": _COLUMNS, "rows": _ROWS, "floes": _FLOES, "cards": _CARDS, "arrows": _ARROWS}
"""Those that an editor's controls need."""
_FEWEST_ON_A_SHORE = 3
# Enough ropes and fish for four starting rucksacks.
_STOCK = {"rope": range(4, 100), "fish": range(4, 100), "bear": range(100)}
_ON_A_CARD = {"rope": range(100), "fish": range(100), "bear": range(3)}
_ON_THE_MAP = ("camps", "stations", "islands", "lanes", "forks", "cards")
_READ = ("name", "columns", "rows", *_ON_THE_MAP, "floes", "stock", "setup_floes")
_MISSING = object()
_SHOWN_CHARACTERS = 40


def checked(data: Data) -> Board:
    """Build a board from a file's data. Letter case and spaces in hexes and sides are forgiven."""
    _need_room_in_a_record(data)
    check = _Check(data)
    check.whole_board()
    if check.faults:
        told = check.faults[: limits.FAULTS_TOLD]
        raise BoardError([each.placed(check.sound) for each in told], check.sound)
    return Board.from_data(data | check.sound)


def too_large() -> BoardError:
    most = limits.BOARD_BYTES // 1024
    return BoardError.of_file("too_large", f"a board has {most} KiB at most", most=most)


class _Words(NamedTuple):
    """The words that may stand somewhere, and what to say of any other."""

    allowed: Collection[str]
    must: Must
    args: Details


_SIDES = _Words(Side.__members__, Must.BE_SIDE, {"sides": ", ".join(Side.__members__)})


class _FaultError(Exception):
    def __init__(
        self, path: Path, value: object, must: Must, subject: str = "{}", /, **args: str | int
    ) -> None:
        """The `subject` is what the sentence calls the value, with {} for its path."""
        self.path, self.value, self.must, self.subject, self.bound = (
            path,
            value,
            must,
            subject,
            args,
        )

    def placed(self, sound: Data) -> BoardFault:
        missing = self.value is _MISSING
        shown = "missing" if missing else json.dumps(self.value, ensure_ascii=False)
        short = shown if len(shown) <= _SHOWN_CHARACTERS else f"{shown[:_SHOWN_CHARACTERS]}..."
        key, bound = self.subject.format(".".join(self.path)), self.must.value.format(**self.bound)
        args = self.bound if missing else self.bound | {"value": printable(short)}
        message = printable(f"{key} is {short}, and must {bound}")
        return BoardFault(self.must.name.lower(), message, args, self.path, self._hexes(sound))

    def _hexes(self, data: Data) -> tuple[str, ...]:
        """Return the hex that it names, or failing that the column that it is about."""
        columns, rows = data.get("columns", ""), range(1, data.get("rows", 0) + 1)
        key, *within = self.path
        if not columns or key not in _ON_THE_MAP:
            return ()
        words = [
            plain_word(each).upper() for each in (self.value, *within) if isinstance(each, str)
        ]
        hexes = [f"{letter}{row}" for letter in columns for row in rows]
        if named := tuple(name for name in hexes if name in words):
            return named
        lane = within[0] if within else "".join(words)
        column = {"camps": columns[0], "stations": columns[-1], "lanes": lane}.get(key)
        return tuple(name for name in hexes if name[0] == column)


class _Check:
    """Puts the tidy form of each key in `sound`, less its faulty entries.

    One fault hides no other, except that nothing on the map is checked until its size is known.
    """

    def __init__(self, data: Data) -> None:
        self._given = data
        self.sound: Data = {key: value for key, value in data.items() if key not in _READ}
        self.faults: list[_FaultError] = []

    def whole_board(self) -> None:
        sound = self.sound
        self._key("name", partial(_text, lengths=range(1, limits.NAME_CHARACTERS + 1)))
        self._key("stock", partial(self._items, bounds=_STOCK))
        self._key("floes", partial(self._numbered, bounds=_FLOES, tidy=self._jagged))
        self._key("columns", _columns)
        self._key("rows", partial(_number, bounds=_ROWS))
        if self._has_map:
            self._key("camps", partial(self._shore, column=sound["columns"][0]))
            self._key("stations", partial(self._shore, column=sound["columns"][-1]))
            self._key("islands", self._islands, optional=True)
            self._key("lanes", self._lanes)
            self._key("forks", self._forks, optional=True)
        self._key("cards", self._cards)
        if self._has_map and "floes" in sound:
            with self._noting():
                self._setup_floes()

    @property
    def _has_map(self) -> bool:
        return "columns" in self.sound and "rows" in self.sound

    def _key(self, key: str, tidy: Callable[[Path, Any], object], optional: bool = False) -> None:
        if key in self._given or not optional:
            with self._noting():
                self.sound[key] = tidy((key,), self._given.get(key, _MISSING))

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except _FaultError as fault:
            self.faults.append(fault)

    def _while_few_faults(self, entries: Iterable[T]) -> Iterator[T]:
        """A file can hold 30,000 faults, and naming them all would keep a server busy for long."""
        return takewhile(lambda _: len(self.faults) < limits.FAULTS_TOLD, entries)

    def _list(self, path: Path, given: object, words: _Words) -> list[str]:
        if not isinstance(given, list):
            raise _FaultError(path, given, Must.BE_LIST)
        found: list[str] = []
        for each in self._while_few_faults(given):
            with self._noting():
                found.append(_word(path, each, words, "an entry of {}", besides=found))
        return found

    def _map(
        self, path: Path, given: object, words: _Words, tidy: Callable[[Path, Any], T]
    ) -> dict[str, T]:
        found: dict[str, T] = {}
        for name, value in self._while_few_faults(_object(path, given).items()):
            with self._noting():
                word = _word(path, name, words, "a key of {}", besides=found)
                found[word] = tidy((*path, word), value)
        return found

    def _numbered(
        self, path: Path, given: object, bounds: range, tidy: Callable[[Path, Any], T]
    ) -> dict[str, T]:
        count = len(_object(path, given))
        if count not in bounds:
            fault = _FaultError(path, count, Must.BE_NUMBER, "the number of {}", **_ends(bounds))
            if count > bounds[-1]:
                raise fault
            self.faults.append(fault)
        numbers = _Words([str(n + 1) for n in range(count)], Must.BE_NUMBERED, {"most": count})
        return self._map(path, given, numbers, tidy)

    def _hexes(self, columns: str) -> list[str]:
        return [f"{letter}{row + 1}" for letter in columns for row in range(self.sound["rows"])]

    def _sea(self, columns: str | None = None) -> list[str]:
        hexes = self._hexes(columns or self.sound["columns"][1:-1])
        return [name for name in hexes if name not in self.sound.get("islands", ())]

    def _shore(self, path: Path, given: Any, column: str) -> list[str]:
        places = self._list(path, given, _span(self._hexes(column), Must.BE_ON_SHORE))
        if len(given) < _FEWEST_ON_A_SHORE:
            self.faults.append(_FaultError(path, given, Must.HAVE_PLACES, least=_FEWEST_ON_A_SHORE))
        return places

    def _islands(self, path: Path, given: object) -> dict[str, str]:
        def label(path: Path, given: object) -> str:
            with self._noting():
                return _text(path, given, range(limits.LABEL_CHARACTERS + 1))
            return ""

        hexes = self._hexes(self.sound["columns"][1:-1])
        return self._map(path, given, _span(hexes, Must.BE_BETWEEN_SHORES), label)

    def _lanes(self, path: Path, given: object) -> dict[str, Data]:
        columns = list(self.sound["columns"][1:-1])
        named = {plain_word(name).upper() for name in _object(path, given)}
        for column in (each for each in columns if each not in named):
            self.faults.append(_FaultError((*path, column), _MISSING, Must.HAVE_LANE))
        return self._map(path, given, _span(columns, Must.BE_SEA_COLUMN), self._lane)

    def _lane(self, path: Path, given: object) -> Data:
        sea = _Words(self._sea(path[-1]), Must.BE_IN_LANE, {"column": path[-1]})
        return self._fields(path, given, source=partial(_word, words=sea), arrows=self._arrows)

    def _fields(self, path: Path, given: object, **tidy: Callable[[Path, Any], object]) -> Data:
        """Check some keys of an object, and leave the others as they are."""
        found = dict(_object(path, given))
        for key, check in tidy.items():
            try:
                found[key] = check((*path, key), found.get(key, _MISSING))
            except _FaultError as fault:
                self.faults.append(fault)
                found.pop(key, None)
        return found

    def _forks(self, path: Path, given: object) -> dict[str, dict[str, int]]:
        return self._map(path, given, _Words(self._sea(), Must.BE_SEA, {}), self._arrows)

    def _arrows(self, path: Path, given: object) -> dict[str, int]:
        if len(_object(path, given)) not in _FORK_SIDES:
            self.faults.append(_FaultError(path, given, Must.HAVE_SIDES, **_ends(_FORK_SIDES)))
        return self._map(path, given, _SIDES, partial(_number, bounds=_ARROWS))

    def _jagged(self, path: Path, given: object) -> list[str]:
        return self._list(path, given, _SIDES)

    def _items(self, path: Path, given: object, bounds: dict[str, range]) -> dict[str, int]:
        def count(path: Path, value: object) -> int:
            return _number(path, value, bounds[path[-1]])

        named = set(map(plain_word, _object(path, given)))
        for kind in (each for each in bounds if each not in named and 0 not in bounds[each]):
            with self._noting():
                count((*path, kind), _MISSING)
        return self._map(path, given, _Words(bounds, Must.BE_ITEM, {}), count)

    def _cards(self, path: Path, given: Any) -> dict[str, Data]:
        cards = self._numbered(path, given, _CARDS, self._card)
        if given and all(isinstance(each, dict) and each.get("island") for each in given.values()):
            subject = "the number of {} without an island"
            self.faults.append(_FaultError(path, 0, Must.HAVE_FLOE_CARD, subject))
        return cards

    def _card(self, path: Path, given: object) -> Data:
        card = self._fields(path, given, items=partial(self._items, bounds=_ON_A_CARD))
        if card.get("island") is None:
            return card
        if bears := card.get("items", {}).get("bear"):
            self.faults.append(_FaultError((*path, "items", "bear"), bears, Must.HAVE_NO_BEAR))
        if not self._has_map:
            return card
        islands = _Words(self.sound.get("islands", ()), Must.BE_ISLAND, {})
        return self._fields(path, card, island=partial(_word, words=islands))

    def _setup_floes(self) -> None:
        floes = len(self._given["floes"])
        hexes = len(self._sea()) - len(self.sound["columns"][1:-1])
        given, most = self._given.get("setup_floes", SETUP_FLOES), min(floes, max(hexes, 0))
        stated = "setup_floes" in self._given
        # With too few floes, one fault says enough.
        if type(given) is not int or given < 0 or (given > most and floes in _FLOES):
            subject = "{}" if stated else "{}, being left out,"
            bound = {"most": most, "floes": floes, "hexes": hexes}
            raise _FaultError(("setup_floes",), given, Must.FIT_SETUP, subject, **bound)
        if stated:
            self.sound["setup_floes"] = given


def _need_room_in_a_record(data: Data) -> None:
    """Whatever is in a board is kept, so even the keys that are ignored must be fit to write."""
    level: list[Any] = [data]
    for _ in range(most := limits.BOARD_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, dict | list)]
    if level:
        message = f"a board is nested {most} levels deep at most"
        raise BoardError.of_file("too_deep", message, most=most)
    try:
        text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except ValueError:
        raise BoardError.of_file("not_finite", "NaN and Infinity are not numbers in JSON") from None
    if len(text.encode(errors="replace")) > limits.BOARD_BYTES:
        raise too_large()


def _object(path: Path, given: object) -> Data:
    if not isinstance(given, dict):
        raise _FaultError(path, given, Must.BE_OBJECT)
    return given


def _number(path: Path, given: object, bounds: range) -> int:
    if type(given) is not int or given not in bounds:
        raise _FaultError(path, given, Must.BE_NUMBER, **_ends(bounds))
    return given


def _text(path: Path, given: object, lengths: range) -> str:
    tidy = " ".join(given.split()) if isinstance(given, str) else None
    if tidy is None or len(tidy) not in lengths or printable(tidy) != tidy:
        raise _FaultError(path, given, Must.BE_TEXT, **_ends(lengths))
    return tidy


def _word(
    path: Path, given: object, words: _Words, subject: str = "{}", besides: Collection[str] = ()
) -> str:
    plain = plain_word(given) if isinstance(given, str) else ""
    word = plain if plain in words.allowed else plain.upper()
    if word not in words.allowed:
        raise _FaultError(path, given, words.must, subject, **words.args)
    if word in besides:
        raise _FaultError(path, given, Must.BE_GIVEN_ONCE, subject)
    return word


def _columns(path: Path, given: object) -> str:
    allowed = [string.ascii_uppercase[:count] for count in _COLUMNS]
    return _word(path, given, _Words(allowed, Must.BE_LETTERS, _ends(_COLUMNS)))


def _span(allowed: list[str], must: Must) -> _Words:
    return _Words(allowed, must, {"first": allowed[0], "last": allowed[-1]})


def _ends(bounds: range) -> Details:
    return {"least": bounds[0], "most": bounds[-1]}
