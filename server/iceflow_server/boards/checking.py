"""The bounds of a board. Every fault is found, and named by its key, its value and its bound."""

import json
import string
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from attrs import frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.files import plain_word
from iceflow_protocol.text import printable
from iceflow_server.engine import SETUP_FLOES, Board, Side

T = TypeVar("T")
Data = dict[str, Any]

TOO_LARGE = f"a board has {limits.BOARD_BYTES // 1024} KiB at most"
_COLUMNS, _ROWS = range(5, 17), range(5, 15)
_FLOES, _CARDS = range(8, 61), range(4, 61)
_ARROWS, _FORK_SIDES = range(1, 6), range(1, 4)
_FEWEST_ON_A_SHORE = 3
# Enough ropes and fish for four starting rucksacks.
_STOCK = {"rope": range(4, 100), "fish": range(4, 100), "bear": range(100)}
_ON_A_CARD = {"rope": range(100), "fish": range(100), "bear": range(3)}
_SIDES = tuple(side.name for side in Side)
_A_SIDE = f"a side ({', '.join(_SIDES)})"
_MISSING = object()
_SHOWN_CHARACTERS = 40
_FAULTS_IN_A_LINE = 3


@frozen
class Fault:
    text: str
    hexes: tuple[str, ...] = ()
    """Where to mark it, if it has a place on the map."""


class BoardError(IceflowError):
    def __init__(
        self, faults: list[str], placed: list[Fault] | None = None, sound: Data | None = None
    ) -> None:
        more = len(faults) - _FAULTS_IN_A_LINE
        super().__init__("; ".join(faults[:_FAULTS_IN_A_LINE]) + f"; and {more} more" * (more > 0))
        self.faults = faults
        self.placed = placed or [Fault(text) for text in faults]
        self.sound = sound or {}
        """The board's keys that could be read, less their faulty entries."""


def checked(data: Data) -> Board:
    """Build a board from a file's data. Letter case and spaces in hexes and sides are forgiven."""
    _need_room_in_a_record(data)
    check = _Check(dict(data))
    check.whole_board()
    if check.faults:
        placed = [Fault(str(each), _place_of(each, check.sound)) for each in check.faults]
        raise BoardError([each.text for each in placed], placed, check.sound)
    return Board.from_data(check.data)


class _FaultError(Exception):
    def __init__(self, key: str, value: object, bound: str) -> None:
        shown = json.dumps(value, ensure_ascii=False) if value is not _MISSING else "missing"
        short = shown if len(shown) <= _SHOWN_CHARACTERS else f"{shown[:_SHOWN_CHARACTERS]}..."
        super().__init__(printable(f"{key[: 2 * _SHOWN_CHARACTERS]} is {short}, and must {bound}"))
        self.path, self.value = key.rpartition(" of ")[2].split("."), value


def _place_of(fault: _FaultError, data: Data) -> tuple[str, ...]:
    """Return the hex that a fault names, or failing that the column that it is about."""
    columns, rows = data.get("columns", ""), range(1, data.get("rows", 0) + 1)
    key, *within = fault.path
    if not columns or key not in ("camps", "stations", "islands", "lanes", "forks", "cards"):
        return ()
    words = [plain_word(each).upper() for each in (fault.value, *within) if isinstance(each, str)]
    if named := [
        f"{letter}{row}" for letter in columns for row in rows if f"{letter}{row}" in words
    ]:
        return tuple(named)
    lane = within[0] if within else "".join(words)
    column = {"camps": columns[0], "stations": columns[-1], "lanes": lane}.get(key)
    return tuple(f"{letter}{row}" for letter in columns if letter == column for row in rows)


class _Check:
    """Puts the tidy form of each key in `data`. What rests on a faulty key is left unchecked."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self.sound: Data = {}
        self.faults: list[_FaultError] = []

    def whole_board(self) -> None:
        data = self.data
        self._key("name", partial(_text, lengths=range(1, limits.NAME_CHARACTERS + 1)))
        self._key("stock", partial(self._items, bounds=_STOCK))
        has_floes = self._key("floes", partial(self._numbered, bounds=_FLOES, tidy=self._jagged))
        has_map = self._key("columns", _columns) & self._key("rows", partial(_number, bounds=_ROWS))
        if has_map:
            self._key("camps", partial(self._shore, column=data["columns"][0]))
            self._key("stations", partial(self._shore, column=data["columns"][-1]))
        has_sea = has_map and ("islands" not in data or self._key("islands", self._islands))
        if has_sea:
            self._key("lanes", self._lanes)
            if "forks" in data:
                self._key("forks", self._forks)
        self._key("cards", partial(self._cards, has_sea=has_sea))
        if has_sea and has_floes:
            with self._noting():
                self._setup_floes()

    def _key(self, key: str, tidy: Callable[[str, Any], object]) -> bool:
        """Check a key of the board itself, and tell whether it is sound."""
        before = len(self.faults)
        with self._noting():
            self.data[key] = self.sound[key] = tidy(key, self.data.get(key, _MISSING))
        return len(self.faults) == before

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except _FaultError as fault:
            self.faults.append(fault)

    def _words(self, key: str, given: object, allowed: Collection[str], what: str) -> list[str]:
        if not isinstance(given, list):
            raise _FaultError(key, given, "be a list")
        words: list[str] = []
        for each in given:
            with self._noting():
                words.append(_word(f"an entry of {key}", each, allowed, what, besides=words))
        return words

    def _map(
        self,
        key: str,
        given: object,
        allowed: Collection[str],
        what: str,
        tidy: Callable[[str, Any], T],
    ) -> dict[str, T]:
        found: dict[str, T] = {}
        for name, value in _object(key, given).items():
            with self._noting():
                word = _word(f"a key of {key}", name, allowed, what, besides=found)
                found[word] = tidy(f"{key}.{word}", value)
        return found

    def _numbered(
        self, key: str, given: object, bounds: range, tidy: Callable[[str, Any], T]
    ) -> dict[str, T]:
        count = _number(f"the number of {key}", len(_object(key, given)), bounds)
        numbers = [str(number + 1) for number in range(count)]
        return self._map(key, given, numbers, f"a number from 1 to {count}", tidy)

    def _hexes(self, columns: str) -> list[str]:
        return [f"{letter}{row + 1}" for letter in columns for row in range(self.data["rows"])]

    def _sea(self, columns: str | None = None) -> list[str]:
        hexes = self._hexes(columns or self.data["columns"][1:-1])
        return [name for name in hexes if name not in self.data.get("islands", ())]

    def _shore(self, key: str, given: Any, column: str) -> list[str]:
        hexes = self._hexes(column)
        places = self._words(key, given, hexes, f"a hex from {hexes[0]} to {hexes[-1]}")
        if len(given) < _FEWEST_ON_A_SHORE:
            raise _FaultError(key, given, f"list {_FEWEST_ON_A_SHORE} hexes or more")
        return places

    def _islands(self, key: str, given: object) -> dict[str, str]:
        hexes, lengths = self._hexes(self.data["columns"][1:-1]), range(limits.LABEL_CHARACTERS + 1)
        what = f"a hex between the shores ({hexes[0]} to {hexes[-1]})"
        return self._map(key, given, hexes, what, partial(_text, lengths=lengths))

    def _lanes(self, key: str, given: object) -> dict[str, Data]:
        columns = list(self.data["columns"][1:-1])
        named = {plain_word(name).upper() for name in _object(key, given)}
        for column in columns:
            if column not in named:
                bound = "give that column's source and arrows"
                self.faults.append(_FaultError(f"{key}.{column}", _MISSING, bound))
        what = f"a column between the shores ({columns[0]} to {columns[-1]})"
        return self._map(key, given, columns, what, self._lane)

    def _lane(self, key: str, given: object) -> Data:
        lane, column = dict(_object(key, given)), key[-1]
        with self._noting():
            source, what = lane.get("source", _MISSING), f"a sea hex of column {column}"
            lane["source"] = _word(f"{key}.source", source, self._sea(column), what)
        return lane | {"arrows": self._arrows(f"{key}.arrows", lane.get("arrows", _MISSING))}

    def _forks(self, key: str, given: object) -> dict[str, dict[str, int]]:
        return self._map(key, given, self._sea(), "a sea hex of this board", self._arrows)

    def _arrows(self, key: str, given: object) -> dict[str, int]:
        if len(_object(key, given)) not in _FORK_SIDES:
            raise _FaultError(key, given, f"name {_span(_FORK_SIDES)} sides")
        return self._map(key, given, _SIDES, _A_SIDE, partial(_number, bounds=_ARROWS))

    def _jagged(self, key: str, given: object) -> list[str]:
        return self._words(key, given, _SIDES, _A_SIDE)

    def _items(self, key: str, given: object, bounds: dict[str, range]) -> dict[str, int]:
        def count(key: str, value: object) -> int:
            return _number(key, value, bounds[key.rpartition(".")[2]])

        named = set(map(plain_word, _object(key, given)))
        for kind in (each for each in bounds if each not in named and 0 not in bounds[each]):
            with self._noting():
                count(f"{key}.{kind}", _MISSING)
        return self._map(key, given, bounds, "rope, fish or bear", count)

    def _cards(self, key: str, given: object, has_sea: bool) -> dict[str, Data]:
        def card(key: str, given: object) -> Data:
            card = dict(_object(key, given))
            card["items"] = self._items(f"{key}.items", card.get("items", _MISSING), _ON_A_CARD)
            if (island := card.get("island")) is not None:
                if bears := card["items"].get("bear"):
                    with self._noting():
                        raise _FaultError(f"{key}.items.bear", bears, "be 0 on an island's card")
                if has_sea:
                    islands = self.data.get("islands", ())
                    card["island"] = _word(f"{key}.island", island, islands, "one of the islands")
            return card

        before, cards = len(self.faults), self._numbered(key, given, _CARDS, card)
        if len(self.faults) == before and all(each.get("island") for each in cards.values()):
            raise _FaultError(f"the number of {key} without an island", 0, "be 1 or more")
        return cards

    def _setup_floes(self) -> None:
        data = self.data
        floes, hexes = len(data["floes"]), len(self._sea()) - len(data["columns"][1:-1])
        key = "setup_floes" if "setup_floes" in data else "setup_floes, being left out,"
        given, most = data.get("setup_floes", SETUP_FLOES), min(floes, hexes)
        if type(given) is not int or not 0 <= given <= most:
            there = f"there are {floes} floes, and {hexes} sea hexes that are not sources"
            raise _FaultError(key, given, f"be a whole number from 0 to {most}: {there}")


def _need_room_in_a_record(data: Data) -> None:
    """Whatever is in a board is kept, so even the keys that are ignored must be fit to write."""
    level: list[Any] = [data]
    for _ in range(limits.BOARD_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, dict | list)]
    if level:
        raise BoardError([f"a board is nested {limits.BOARD_DEPTH} levels deep at most"])
    try:
        text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except ValueError:
        raise BoardError(["NaN and Infinity are not numbers in JSON"]) from None
    if len(text.encode(errors="replace")) > limits.BOARD_BYTES:
        raise BoardError([TOO_LARGE])


def _object(key: str, given: object) -> Data:
    if not isinstance(given, dict):
        raise _FaultError(key, given, "be an object, in { }")
    return given


def _number(key: str, given: object, bounds: range) -> int:
    if type(given) is not int or given not in bounds:
        raise _FaultError(key, given, f"be a whole number from {_span(bounds)}")
    return given


def _text(key: str, given: object, lengths: range) -> str:
    tidy = " ".join(given.split()) if isinstance(given, str) else None
    if tidy is None or len(tidy) not in lengths or printable(tidy) != tidy:
        bound = f"be text of {_span(lengths)} characters, none of them a control character"
        raise _FaultError(key, given, bound)
    return tidy


def _word(
    key: str, given: object, allowed: Collection[str], what: str, besides: Collection[str] = ()
) -> str:
    plain = plain_word(given) if isinstance(given, str) else ""
    word = plain if plain in allowed else plain.upper()
    if word not in allowed:
        raise _FaultError(key, given, f"be {what}")
    if word in besides:
        raise _FaultError(key, given, "not be given twice")
    return word


def _columns(key: str, given: object) -> str:
    allowed = [string.ascii_uppercase[:count] for count in _COLUMNS]
    what = f'{_span(_COLUMNS)} letters in order from A, as in "{allowed[0]}"'
    return _word(key, given, allowed, what)


def _span(bounds: range) -> str:
    return f"{bounds[0]} to {bounds[-1]}"
