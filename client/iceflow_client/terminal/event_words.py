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
        state = "playing" if number in playing and entrant.presence != "left" else entrant.presence
        note = "" if state == "in" else t.word("event.is", state)
        if entrant.final_place:
            note = t("event.in_final", place=t(f"place.{entrant.final_place}"))
        figures = (f"{getattr(entrant, figure):g}" for figure in _FIGURES)
        rows.append((str(entrant.place), t.name(entrant), *figures, note))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - cell_len(text))
        return text + gap if column in (1, len(widths) - 1) else gap + text

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def outlook(t: Catalogue, view: EventView, role: EventRole) -> str:
    """Say what this viewer is waiting for, and how any tie for the final was broken."""
    return " ".join(filter(None, (_waiting_for(t, view, role), _tie(t, view))))


def _waiting_for(t: Catalogue, view: EventView, role: EventRole) -> str:
    if view.status == "finished":
        return _winners(t, view) if view.played else t("event.unplayed")
    own = view.entrants.get(str(role.entrant))
    if role.table:
        return t("event.your_game")
    if own and own.presence != "in":
        return t.word("event.you", own.presence)
    for number, table in enumerate(view.draft if view.played else (), 1):
        if role.entrant in table:
            rivals = _names(t, view, (each for each in table if each != role.entrant))
            key = "event.your_final" if _finalists(view) else "event.your_next"
            return t(key, number=number, names=rivals)
    if (finalists := _finalists(view)) and role.entrant not in finalists:
        key = "event.you.not_in_final" if own else "event.finalists"
        return t(key, names=_names(t, view, finalists))
    count = sum(not each.over for each in view.pairings.values())
    return (t("event.still_playing", count=count) if count else t("event.you.in")) if own else ""


def _winners(t: Catalogue, view: EventView) -> str:
    first = [number for number in view.order if view.entrants[str(number)].place == 1]
    in_final = [each.final_place for each in view.entrants.values()].count(1)
    key = ("event.won", "event.won.final", "event.won.drawn_final")[min(in_final, 2)]
    return t(key, names=_names(t, view, first))


def _finalists(view: EventView) -> tuple[int, ...]:
    if view.played and view.played[-1].final:
        return view.pairings[view.played[-1].tables[0]].entrants
    return view.draft[0] if view.draft and len(view.played) == view.rounds else ()


def _tie(t: Catalogue, view: EventView) -> str:
    if not (tie := view.tie):
        return ""
    how = "both" if tie.by_games and tie.by_lot else "games" if tie.by_games else "lot"
    names, through = _names(t, view, tie.entrants), _names(t, view, tie.through)
    return t(f"event.tie.{how}", names=names, through=through)


def _names(t: Catalogue, view: EventView, numbers: Iterable[int]) -> str:
    return t("list.separator").join(t.name(view.entrants[str(number)]) for number in numbers)
