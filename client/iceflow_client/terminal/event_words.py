"""An event in lines of text: how far it has got, the standings, and what comes next for whom."""

from collections.abc import Iterable

from rich.cells import cell_len

from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol.events import EventRole, EventView

_FIGURES = ("points", "wins", "opposition")


def stage(t: Catalogue, view: EventView) -> str:
    if view.status != "playing":
        return t(f"event.{view.status}")
    if view.played[-1].final:
        return t("event.final")
    over = all(each.over for each in view.pairings.values())
    return t("event.after" if over else "event.round_of", round=len(view.played), total=view.rounds)


def standings(t: Catalogue, view: EventView) -> list[str]:
    """Return a heading, and a line for each entrant in the view's order."""
    playing = {n for each in view.pairings.values() if not each.over for n in each.entrants}
    rows = [("", "", *(t(f"event.{figure}") for figure in _FIGURES), "")]
    for number in view.order:
        entrant = view.entrants[str(number)]
        state = "playing" if number in playing else entrant.presence
        note = "" if state == "in" else t.word("event.is", state)
        figures = (f"{getattr(entrant, figure):g}" for figure in _FIGURES)
        rows.append((str(entrant.place), t.name(entrant), *figures, note))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - cell_len(text))
        return text + gap if column in (1, len(widths) - 1) else gap + text

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def outlook(t: Catalogue, view: EventView, role: EventRole) -> str:
    """Say what this viewer is waiting for."""
    if view.status == "finished":
        first = [number for number in view.order if view.entrants[str(number)].place == 1]
        return t("event.won", names=_names(t, view, first)) if view.played else t("event.unplayed")
    if role.entrant is None:
        return ""
    if role.table:
        return t("event.your_game")
    if (presence := view.entrants[str(role.entrant)].presence) != "in":
        return t.word("event.you", presence)
    for number, table in enumerate(view.draft if view.played else (), 1):
        if role.entrant in table:
            rivals = _names(t, view, (each for each in table if each != role.entrant))
            return t("event.your_next", number=number, names=rivals)
    count = sum(not each.over for each in view.pairings.values())
    return t("event.still_playing", count=count) if count else t("event.you.in")


def _names(t: Catalogue, view: EventView, numbers: Iterable[int]) -> str:
    return t("list.separator").join(t.name(view.entrants[str(number)]) for number in numbers)
