"""Reading and writing a record's JSON."""

import json
import unicodedata
from contextlib import suppress
from typing import Any, Literal

from attrs import evolve, field, frozen

from iceflow_protocol import limits
from iceflow_protocol.shapes import ShapeError, structure, unstructure
from iceflow_protocol.text import quoted
from iceflow_protocol.view import Result
from iceflow_server import boards
from iceflow_server.engine import Options
from iceflow_server.engine.position import PLAYERS
from iceflow_server.records.diagram import Diagram
from iceflow_server.records.errors import RecordError

FORMAT = "iceflow-record/1"


@frozen
class Record:
    players: tuple[str, ...]
    steps: tuple[str, ...]
    options: Options = field(factory=Options)
    rules: Literal[1] = 1
    board: str = boards.DEFAULT
    position: Diagram | None = None
    result: Result | None = None


def read_record(content: bytes) -> Record:
    """Read a record in UTF-8, UTF-16 or UTF-32. Its steps are checked by `replay`."""
    data = _parse(content)
    data |= {key: _tidy(data[key]) for key in data.keys() & {"format", "options", "board"}}
    if data.get("format") != FORMAT:
        found = quoted(str(data["format"])) if "format" in data else "missing"
        raise RecordError(f'format must be "{FORMAT}", and is {found}')
    # Readers ignore further keys, but not within these: they would change the game.
    known = data.keys() & {"players", "steps", "options", "rules", "board", "position"}
    # Before anything is built, since each wrong value would get an error of its own.
    if isinstance(steps := data.get("steps"), list) and len(steps) > limits.RECORD_STEPS:
        raise RecordError(f"a record has {limits.RECORD_STEPS:,} steps at most")
    for key in sorted(known - {"steps"}):
        if len(str(data[key])) > limits.FRAME_BYTES:
            raise RecordError(f"{key} is far too long")
    try:
        record = structure({key: data[key] for key in known}, Record, unknown_keys="refuse")
    except ShapeError as error:
        raise RecordError(str(error)) from None
    if len(record.players) not in PLAYERS:
        raise RecordError(f"players must list 2 to 4 names, not {len(record.players)}")
    if record.board not in boards.names():
        known_boards = " or ".join(boards.names())
        raise RecordError(f"board must be {known_boards}, not {quoted(record.board)}")
    return evolve(record, result=_result(data.get("result"), len(record.players)))


def write_record(record: Record) -> bytes:
    """Write a record. Its rules and board are always named, so it replays as it was played."""
    data = {
        "format": FORMAT,
        "rules": record.rules,
        "board": record.board,
        "options": {"floes": record.options.floes} | unstructure(record.options),
    }
    data |= {key: value for key, value in unstructure(record).items() if key not in data}
    return json.dumps(data, ensure_ascii=False, indent=1).encode() + b"\n"


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > limits.RECORD_BYTES:
        raise RecordError(f"a record has {limits.RECORD_BYTES // 2**20} MiB at most")
    if not content.strip():
        raise RecordError("the file is empty")
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"not JSON: {error.msg.removesuffix(' at')} at {place}") from None
    except UnicodeDecodeError:
        raise RecordError("not text in UTF-8 or UTF-16: save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise RecordError("not a record: it is nested too deeply or has a huge number") from None
    if not isinstance(data, dict):
        raise RecordError("not a record: it must be one JSON object")
    return data


def _tidy(value: object, nested: bool = False) -> object:
    """Forgive the letter case, width and spacing of a fixed word, or of an option's."""
    if isinstance(value, dict) and not nested:
        return {key: _tidy(each, nested=True) for key, each in value.items()}
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else value


def _result(data: object, players: int) -> Result | None:
    """Read a result in our own form. Other programs may put anything under that key."""
    with suppress(ShapeError):
        result = structure(data, Result, unknown_keys="ignore")
        if result.winner is None or result.winner in range(players):
            return result
    return None
