"""Boards as an editor has them: whole enough to edit, whatever their faults."""

import json
import string

from iceflow_protocol import limits
from iceflow_server.boards.faults import Data
from iceflow_server.engine import SETUP_FLOES

# As many of each as the printed game has.
_COLUMNS, _ROWS, _FLOES, _CARDS = 10, 9, 24, 16
_STOCK = {"rope": 15, "fish": 15, "bear": 5}


def blank() -> Data:
    """Return open water, smooth floes and empty cards. It lacks a name, camps and stations."""
    return editable({"columns": string.ascii_uppercase[:_COLUMNS], "rows": _ROWS})


def editable(sound: Data) -> Data:
    """Fill the gaps in what a check could read of a board, which must include its size."""

    def numbered(key: str, usual: int) -> list[str]:
        return [str(n + 1) for n in range(max(map(int, sound.get(key, ())), default=usual))]

    floes, cards, lanes = (sound.get(key, {}) for key in ("floes", "cards", "lanes"))
    empty = {"name": "", "columns": "", "rows": 0, "camps": [], "stations": [], "islands": {}}
    return (
        empty
        | sound
        | {
            "lanes": {
                column: {"source": f"{column}{sound['rows']}", "arrows": {"N": 1}}
                | lanes.get(column, {})
                for column in sound["columns"][1:-1]
            },
            "forks": sound.get("forks", {}),
            # A stock that names no bears has none.
            "stock": _STOCK | {"bear": 0} | sound["stock"] if "stock" in sound else dict(_STOCK),
            "setup_floes": sound.get("setup_floes", SETUP_FLOES),
            "floes": {n: floes.get(n, []) for n in numbered("floes", _FLOES)},
            "cards": {n: {"items": {}} | cards.get(n, {}) for n in numbered("cards", _CARDS)},
        }
    )


def file_of(data: Data) -> bytes:
    """Write a board with a line for each lane, floe and card, if a file has room for that."""

    def plain(value: object, separators: tuple[str, str] = (", ", ": ")) -> bytes:
        # Half a surrogate pair, which only a key that is ignored can hold, stays an escape.
        text = json.dumps(value, ensure_ascii=False, separators=separators)
        return text.encode(errors="backslashreplace")

    def lines(entries: Data, depth: int) -> bytes:
        def value(key: str, each: Data) -> bytes:
            listed = not depth and each and key in ("lanes", "forks", "floes", "cards")
            return lines(each, 1) if listed else plain(each)

        margin = b"  " * depth
        inner = (b"%s  %s: %s" % (margin, plain(k), value(k, v)) for k, v in entries.items())
        return b"{\n%s\n%s}" % (b",\n".join(inner), margin)

    spread = lines(data, 0) + b"\n"
    return spread if len(spread) <= limits.BOARD_BYTES else plain(data, (",", ":"))
