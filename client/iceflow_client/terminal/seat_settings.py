"""A seat's head start, figure and colour, as a terminal asks them."""

from collections.abc import Iterator
from typing import Any, get_args

from iceflow_client.terminal.visit import Visit
from iceflow_protocol.seats import Colour, Figure, HeadStart, Outfit
from iceflow_protocol.shapes import structure
from iceflow_protocol.text import as_seen

VERBS = ("headstart", "figure", "colour")


def wish_in(visit: Visit, verb: str, typed: str, seat: int) -> dict[str, Any] | None:
    """Read a value by its number or its word, as the fields of a `SetSeat`."""
    values = (
        n for n, (key, word) in enumerate(_values(visit, verb)) if typed in (key, as_seen(word))
    )
    if (value := next(values, None)) is None:
        return None
    if verb == "headstart":
        return {"head_start": value}
    view = visit.connection.view
    worn = {"colour": view.colours[seat], "figure": view.figures[seat]}
    return {"outfit": structure(worn | {verb: value}, Outfit, unknown_keys="refuse")}


def listed(visit: Visit, verb: str) -> str:
    """Return each value with the command that picks it."""
    title = visit.words("seat.head_start" if verb == "headstart" else f"seat.{verb}")
    return "\n".join([title, *(f"  {verb} {key}: {word}" for key, word in _values(visit, verb))])


def head_start_offers(visit: Visit) -> Iterator[tuple[int, int, str]]:
    """Yield each seat that is offered another head start, with that and the question."""
    t = visit.words
    for number, seat in enumerate(visit.connection.view.seats):
        if (offered := seat.head_start_offer) is not None:
            more = "more" if seat.head_start else "give"
            kind = more if offered > seat.head_start else "less" if offered else "take"
            yield number, offered, t(f"even.{kind}", name=t.name(seat))


def _values(visit: Visit, verb: str) -> list[tuple[str, str]]:
    t = visit.words
    if verb == "headstart":
        return [(str(n), t(f"seat.head_start.{n}")) for n in get_args(HeadStart)]
    return [
        (str(n + 1), t(f"{verb}.{n}")) for n in get_args(Figure if verb == "figure" else Colour)
    ]
