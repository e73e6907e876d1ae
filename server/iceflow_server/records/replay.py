"""Playing a record through, and saying where it ends."""

from typing import Any

from iceflow_protocol.errors import Details, RefusalError
from iceflow_protocol.text import quoted
from iceflow_server.engine import Position, legal_steps, parse_step, play, reach, start
from iceflow_server.records.diagram import set_out, write_diagram
from iceflow_server.records.errors import RecordError
from iceflow_server.records.record import Record


def replay(record: Record) -> Position:
    """Return the position after the last step, or name the first step that is not legal."""
    position = start(record.variant)
    if record.position:
        position = set_out(record.position, position)
    for number, text in enumerate(record.steps, start=1):
        try:
            position = play(position, parse_step(text))
        except RefusalError as error:
            where: Details = {"number": number, "step": quoted(text), "rule": error.reason.code}
            problem = f"step {number}, {quoted(text)}: {error}"
            raise RecordError(problem, "step", **error.details | where) from error
    return position


def report(position: Position) -> dict[str, Any]:
    """Describe a position as `iceflow replay --json` prints it."""
    costs: dict[str, dict[str, list[list[int]]]] = {}
    for route in sorted(reach(position), key=lambda each: (each.move.path[-1], each.cost.rope)):
        origin, *_, destination = route.move.path
        prices = costs.setdefault(origin, {}).setdefault(destination, [])
        prices.append([route.cost.rope, route.cost.fish])
    return {
        "position": write_diagram(position),
        "to_act": position.to_act,
        "winner": position.winner,
        "steps": sorted(map(str, legal_steps(position))),
        "reach": dict(sorted(costs.items())),
    }
