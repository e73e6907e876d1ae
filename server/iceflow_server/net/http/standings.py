"""An event's standings as files, for programs and for spreadsheets."""

import csv
import io
import json
import unicodedata

from attrs import asdict

from iceflow_protocol.events import EventView

_COLUMNS = ("name", "place", "points", "wins", "opposition")


def as_json(view: EventView) -> bytes:
    standings: dict[str, object] = {
        "name": view.name,
        "status": view.status,
        "rounds": [each.tables for each in view.played],
        "standings": _rows(view),
    }
    if _had_final(view):
        standings["final"] = _final(view)
    return json.dumps(standings, ensure_ascii=False, indent=1).encode()


def as_csv(view: EventView) -> bytes:
    file = io.StringIO()
    # The name is first and quoted, so it stays one cell even where cells are split at semicolons.
    writer = csv.DictWriter(file, _columns(view), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(row | {"name": _as_text(str(row["name"]))} for row in _rows(view))
    # Without the byte order mark, Excel would read it in the machine's code page.
    return file.getvalue().encode("utf-8-sig")


def _rows(view: EventView) -> list[dict[str, object]]:
    entrants = (view.entrants[str(number)] for number in view.order)
    return [{column: getattr(each, column) for column in _columns(view)} for each in entrants]


def _columns(view: EventView) -> tuple[str, ...]:
    return (*_COLUMNS, "final_place") if _had_final(view) else _COLUMNS


def _had_final(view: EventView) -> bool:
    return any(each.final for each in view.played)


def _final(view: EventView) -> dict[str, object]:
    final: dict[str, object] = {"table": view.played[-1].tables[0]}
    if tie := view.tie:
        names = [view.entrants[str(number)].name for number in tie.entrants]
        through = [view.entrants[str(number)].name for number in tie.through]
        final["tie"] = asdict(tie) | {"entrants": names, "through": through}
    return final


def _as_text(name: str) -> str:
    formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if formula else name
