"""What moving a floe would put in reach, so that a client can show it beforehand."""

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Choice
from iceflow_server.engine import Drift, Position, Rotate, Route, Turn, parse_step, play, reach


def outlook(position: Position, text: str) -> tuple[Choice, ...]:
    """Once the explorer action is spent, this is about the seat's next turn."""
    step = parse_step(text)
    if not isinstance(step, Drift | Rotate):
        raise RefusalError(Refusal.MALFORMED, problem="step must be a drift or a rotation")
    after = play(position, step)
    old = {to: route.cost.total for to, route in _cheapest(position).items()}
    if isinstance(step, Drift) and step.at in old:
        # The floe that drifts is no new place for having another name.
        moved = after.ice.mask & ~position.ice.mask
        old |= {after.board.names[moved.bit_length() - 1]: old[step.at]} if moved else {}
    return tuple(
        Choice(str(way.move), "move", way.move.path[0], to, way.move.path, cost=way.cost.counts())
        for to, way in _cheapest(after).items()
        if to not in old or way.cost.total < old[to]
    )


def _cheapest(position: Position) -> dict[str, Route]:
    routes = reach(evolve(position, turn=Turn(position.seat)))
    return {way.move.path[-1]: way for way in sorted(routes, key=lambda way: -way.cost.total)}
