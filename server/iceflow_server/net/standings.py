"""An event's standings as files, for programs and for spreadsheets."""

import csv
import io
import json
import unicodedata

from iceflow_protocol.events import EventView

_COLUMNS = ("name", "place", "points", "wins", "opposition")


def as_json(view: EventView) -> bytes:
    standings = {
        "name": view.name,
        "status": view.status,
        "rounds": [each.tables for each in view.played],
        "standings": _rows(view),
    }
    return json.dumps(standings, ensure_ascii=False, indent=1).encode()


def as_csv(view: EventView) -> bytes:
    file = io.StringIO()
    # The name is first and quoted, so it stays one cell even where cells are split at semicolons.
    writer = csv.DictWriter(file, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(row | {"name": _as_text(str(row["name"]))} for row in _rows(view))
    # Without the byte order mark, Excel would read it in the machine's code page.
    return file.getvalue().encode("utf-8-sig")


def _rows(view: EventView) -> list[dict[str, object]]:
    entrants = (view.entrants[str(number)] for number in view.order)
    return [{column: getattr(each, column) for column in _COLUMNS} for each in entrants]


def _as_text(name: str) -> str:
    formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if formula else name
