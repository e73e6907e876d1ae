"""Reading and writing a record's JSON."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal, Self

from attrs import astuple, evolve, field, fields_dict, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.files import FileError, plain_word, read_object
from iceflow_protocol.options import DEFAULT_BOARD, DEFAULT_RULES
from iceflow_protocol.seats import Outfit
from iceflow_protocol.shapes import ShapeError, structure, unstructure
from iceflow_protocol.text import quoted
from iceflow_protocol.view import Result
from iceflow_server import boards
from iceflow_server.engine import (
    NOTHING,
    PLAYERS,
    RUCKSACK_SIZE,
    RULES,
    Board,
    Items,
    Variant,
    VariantOptions,
    are_head_starts,
)
from iceflow_server.records.diagram import Diagram
from iceflow_server.records.errors import RecordError

FORMAT = "iceflow-record/1"
# Readers of the first format ignore keys that they do not know, so they would misread these games.
HEAD_START_FORMAT = "iceflow-record/2"
# What a file means by leaving these keys out, for good: the first records had neither.
_UNNAMED_RULES, _UNNAMED_BOARD = 1, "bering"


@frozen
class Marks:
    """How a seat was shown at its table. None of it changes the game."""

    colour: int
    bot: bool = False
    level: str | None = None
    out: Literal["resigned", "time"] | None = None
    out_at: int | None = None


@frozen
class Record:
    players: tuple[str, ...]
    steps: tuple[str, ...]
    options: VariantOptions = field(factory=VariantOptions)
    rules: int = DEFAULT_RULES
    board: str | Board = DEFAULT_BOARD
    """The name of one that comes with the game, or any board itself."""
    position: Diagram | None = None
    result: Result | None = None
    rucksacks: tuple[Items, ...] | None = None
    """What each seat starts with, if not what the rules and options give."""
    seats: tuple[Marks, ...] | None = None
    places: tuple[int, ...] | None = None
    """Written for other programs. Ours works them out again from the steps."""
    ended: str | None = None
    head_starts: tuple[int, ...] = ()
    """How many of each seat's explorers begin in camps, if any do."""
    outfits: tuple[Outfit, ...] = ()
    """By seat, if anybody chose one. Earlier releases know only the colours of `seats`."""

    @classmethod
    def of(cls, variant: Variant, players: Iterable[str], steps: Iterable[str]) -> Self:
        board = variant.board.name if boards.is_built_in(variant.board) else variant.board
        record = cls(tuple(players), tuple(steps), variant.options, variant.rules, board)
        if any(variant.head_starts):
            record = evolve(record, head_starts=variant.head_starts)
        return record if record.variant == variant else evolve(record, rucksacks=variant.rucksacks)

    def shown_as(self, seats: Sequence[Marks], outfits: Sequence[Outfit]) -> Self:
        """Add how the seats looked. Their own colours go round the table in order, as ever."""
        count, first = len(seats), outfits[0].colour
        usual = [(first + seat) % count for seat in range(count)]
        chosen = any(astuple(each) != (n, n) for each, n in zip(outfits, usual, strict=True))
        marks = (evolve(each, colour=n) for each, n in zip(seats, usual, strict=True))
        return evolve(self, seats=tuple(marks), outfits=tuple(outfits) if chosen else ())

    @property
    def variant(self) -> Variant:
        board = boards.load(self.board) if isinstance(self.board, str) else self.board
        variant = Variant.of(self.rules, board, len(self.players), self.options, self.head_starts)
        return evolve(variant, rucksacks=self.rucksacks) if self.rucksacks else variant


@frozen
class _Keys:
    """Those of a file's keys that have one shape. Within them, an unknown key is refused."""

    players: tuple[str, ...]
    steps: tuple[str, ...]
    options: VariantOptions = field(factory=VariantOptions)
    rules: int = _UNNAMED_RULES
    position: Diagram | None = None
    rucksacks: tuple[Items, ...] | None = None
    head_starts: tuple[int, ...] | None = None


def read_record(content: bytes) -> Record:
    """Read a record in UTF-8, UTF-16 or UTF-32. Its steps are checked by `replay`."""
    data = _parse(content)
    data |= {key: _tidy(data[key]) for key in data.keys() & {"format", "options"}}
    if data.get("format") == FORMAT:
        data.pop("head_starts", None)
    elif data.get("format") != HEAD_START_FORMAT:
        found = quoted(str(data["format"])) if "format" in data else "missing"
        known = f'"{FORMAT}" or "{HEAD_START_FORMAT}"'
        raise RecordError(f"format must be {known}, and is {found}", "foreign")
    keys = _keys(data)
    if len(keys.players) not in PLAYERS:
        raise RecordError(f"players must list 2 to 4 names, not {len(keys.players)}", key="players")
    if keys.rules not in RULES:
        known = " or ".join(map(str, RULES))
        raise RecordError(
            f"rules must be {known}, not {quoted(str(keys.rules))}", "newer", key="rules"
        )
    board = _board(data.get("board", _UNNAMED_BOARD))
    try:
        variant = Variant.of(keys.rules, board, len(keys.players), keys.options)
    except RefusalError as error:
        raise RecordError(
            f"players lists {len(keys.players)} names. {error}", key="players"
        ) from None
    if keys.rucksacks is not None:
        variant = _with_rucksacks(variant, keys.rucksacks)
    if keys.head_starts is not None:
        if not are_head_starts(keys.head_starts, len(keys.players)):
            raise RecordError("head_starts must give 0, 1 or 2 for each player", key="head_starts")
        variant = evolve(variant, head_starts=keys.head_starts)
    return evolve(
        Record.of(variant, keys.players, keys.steps),
        position=keys.position,
        result=_result(data.get("result"), len(keys.players)),
        ended=_moment(data.get("ended")),
        seats=_seats(data.get("seats"), len(keys.players)),
        outfits=_outfits(data.get("outfits"), len(keys.players)),
    )


def write_record(record: Record) -> bytes:
    """Write a record with all of its variant, so that it replays as it was played."""
    variant, board = record.variant, record.variant.board
    head_starts = {"head_starts": variant.head_starts} if any(variant.head_starts) else {}
    data = {
        "format": HEAD_START_FORMAT if head_starts else FORMAT,
        "rules": variant.rules,
        "board": board.name if boards.is_built_in(board) else json.loads(board.text),
        "options": {"floes": variant.floes} | unstructure(variant.options),
        "rucksacks": [{"rope": each.rope, "fish": each.fish} for each in variant.rucksacks],
        **head_starts,
        "players": record.players,
        "steps": record.steps,
    }
    extras = {
        "position": record.position,
        "result": record.result,
        "seats": record.seats,
        "outfits": record.outfits,
    }
    data |= {key: unstructure(value) for key, value in extras.items() if value}
    data |= {key: value for key in ("places", "ended") if (value := getattr(record, key))}
    # Half of a surrogate pair, which UTF-8 cannot hold, comes out as JSON's own escape.
    return json.dumps(data, ensure_ascii=False, indent=1).encode(errors="backslashreplace") + b"\n"


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > limits.RECORD_BYTES:
        raise RecordError(f"a record has {limits.RECORD_BYTES // 2**20} MiB at most", "too_large")
    try:
        return read_object(content)
    except FileError as error:
        raise RecordError(str(error), error.cause, **error.details) from None


def _keys(data: dict[str, Any]) -> _Keys:
    known = data.keys() & fields_dict(_Keys)
    # Before anything is built, since each wrong value would get an error of its own.
    if isinstance(steps := data.get("steps"), list) and len(steps) > limits.RECORD_STEPS:
        raise RecordError(f"a record has {limits.RECORD_STEPS:,} steps at most", "too_large")
    for key in sorted(known - {"steps"}):
        if len(str(data[key])) > limits.FRAME_BYTES:
            raise RecordError(f"{key} is far too long", key=key)
    try:
        return structure({key: data[key] for key in known}, _Keys, unknown_keys="refuse")
    except ShapeError as error:
        raise RecordError(str(error), key=error.path) from None


def _tidy(value: object, nested: bool = False) -> object:
    if isinstance(value, dict) and not nested:
        return {key: _tidy(each, nested=True) for key, each in value.items()}
    return plain_word(value) if isinstance(value, str) else value


def _board(given: object) -> Board:
    if isinstance(given, dict):
        try:
            return boards.checked(given)
        except boards.BoardError as error:
            raise RecordError(f"board: {error}", "board") from None
    if isinstance(given, str) and plain_word(given) in boards.names():
        return boards.load(plain_word(given))
    known = ", ".join(boards.names())
    problem = f"board must be {known} or a whole board, not {quoted(str(given))}"
    raise RecordError(problem, "newer", key="board")


def _with_rucksacks(variant: Variant, rucksacks: tuple[Items, ...]) -> Variant:
    if len(rucksacks) != len(variant.rucksacks):
        raise RecordError("rucksacks must have one entry for each player", key="rucksacks")
    for each in rucksacks:
        if each.bear or min(each.rope, each.fish) < 0 or each.total > RUCKSACK_SIZE:
            problem = f"rucksacks must each hold 0 to {RUCKSACK_SIZE} ropes and fish"
            raise RecordError(problem, key="rucksacks")
    if (dealt := sum(rucksacks, NOTHING)) != dealt.capped(variant.board.stock):
        raise RecordError("rucksacks must hold no more than the board's stock", key="rucksacks")
    return evolve(variant, rucksacks=rucksacks)


def _result(data: object, players: int) -> Result | None:
    """Read a result in our own form. Other programs may put anything under that key."""
    with suppress(ShapeError):
        result = structure(data, Result, unknown_keys="ignore")
        if result.winner is None or result.winner in range(players):
            return result
    return None


def _seats(data: object, players: int) -> tuple[Marks, ...] | None:
    """Likewise. Colours go round the table in order."""
    if isinstance(data, list) and len(data) == players:
        with suppress(ShapeError):
            seats = tuple(structure(each, Marks, unknown_keys="ignore") for each in data)
            if all(each.colour == (seats[0].colour + n) % players for n, each in enumerate(seats)):
                return tuple(map(_within_a_game, seats))
    return None


def _outfits(data: object, players: int) -> tuple[Outfit, ...]:
    """Likewise. No two share a colour or a figure."""
    if isinstance(data, list) and len(data) == players:
        with suppress(ShapeError):
            outfits = tuple(structure(each, Outfit, unknown_keys="ignore") for each in data)
            if all(len({*part}) == players for part in zip(*map(astuple, outfits), strict=True)):
                return outfits
    return ()


def _within_a_game(marks: Marks) -> Marks:
    if not 0 <= (marks.out_at or 0) <= limits.RECORD_STEPS:
        found = quoted(str(marks.out_at))
        problem = f"a seat's out_at must be the count of some of the steps, not {found}"
        raise RecordError(problem, key="out_at")
    return marks


def _moment(data: object) -> str | None:
    with suppress(TypeError, ValueError, OverflowError):
        moment = datetime.fromisoformat(str(data))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat("T", "seconds")
    return None
