"""Who is ahead, and which way each explorer has come."""

from collections.abc import Container

from iceflow_protocol.view import PlayedStep
from iceflow_server.engine import Position
from iceflow_server.puzzles import at_home

Journey = tuple[str, ...]
Journeys = tuple[tuple[Journey, ...], ...]
"""By seat and explorer. The last hex of each is where it stands."""


def leader(position: Position, out: Container[int], margin: int = 1) -> int | None:
    """Return the seat with most in camps, or among those the one `margin` columns further west."""
    if position.in_setup:
        return None
    locate = position.board.grid.locate
    race = sorted(
        (-at_home(position, seat), sum(locate(cell)[0] for cell in team), seat)
        for seat, team in enumerate(position.explorers)
        if seat not in out
    )
    match race:
        case [(camps, to_go, seat), (rivals_camps, rival_to_go, _), *_]:
            return seat if camps < rivals_camps or to_go + margin <= rival_to_go else None
        case _:
            return None


def setting_out(position: Position) -> Journeys:
    names = position.board.names
    return tuple(tuple((names[cell],) for cell in team) for team in position.explorers)


def carried_on(journeys: Journeys, played: PlayedStep) -> Journeys:
    """Follow a step after the setup. An air lift begins a journey anew."""
    if played.kind == "drift" and (to := played.to):
        return tuple(
            tuple(_through(each, (to,)) if each[-1] == played.at else each for each in team)
            for team in journeys
        )
    if played.seat is None or played.kind not in ("move", "flee", "airlift") or not played.to:
        return journeys
    team = list(journeys[played.seat])
    walker = [each[-1] for each in team].index(played.at or "")
    team[walker] = _through(team[walker], played.path[1:]) if played.path else (played.to,)
    return (*journeys[: played.seat], tuple(team), *journeys[played.seat + 1 :])


def _through(journey: Journey, hexes: tuple[str, ...]) -> Journey:
    """Loops are cut out, so no journey outgrows the board however long the game is."""
    for name in hexes:
        journey = (*journey[: journey.index(name) if name in journey else None], name)
    return journey
