"""What is true of a line, in terms that need no coordinates. A client only words them."""

from collections.abc import Iterator

from iceflow_protocol.guide import Idea
from iceflow_server.bots.guide.lines import Line
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.engine import (
    Cell,
    Divert,
    Draw,
    Drift,
    Encounter,
    Fish,
    Move,
    Place,
    Position,
    Recycle,
    Rotate,
    Station,
    Step,
    Take,
    bear_course,
    drift_course,
    price,
)

_THIRDS = ("north", "middle", "south")
_WESTWARD = ("walk_west", "climb_west", "swim_west")
_RIDES = ("ride_north", "ride_south", "ride_east")
_PLACINGS = tuple(f"place_{where}" for where in (*_THIRDS, "west", "east"))
_LANDINGS = tuple(f"{how}_{where}" for how in ("start", "fly") for where in _THIRDS)
_TOLD = (
    *("home", "bear", "shoo", "flee", "ride_west", "sidestep", "step_back", "fish", "draw"),
    *_WESTWARD,
    *_RIDES,
    *_PLACINGS,
    *_LANDINGS,
)
DEEDS = (*_TOLD, "approach", "drift", "rotate", "take_rope", "take_fish", "end")
"""Every kind of thing that one step may do."""
IDEAS = (*_TOLD, "win", "block", "island", "set_out", "lead", "catch_up", "stock", "pave", "wait")
"""Every kind of thing that a whole line may be named for."""

# In efforts, of which a jagged side costs three: less than that is not worth a word.
_FELT = 3


def deeds_of(line: Line) -> tuple[Idea, ...]:
    return tuple(map(_deed, line.positions, line.steps))


def ideas_of(line: Line, judge: Judge) -> list[Idea]:
    """Return all that a line could be called, from the most telling."""
    if line.end.winner is not None:
        return [Idea("win")]
    deeds = deeds_of(line)
    # Nobody would forgive a name that left one of these out.
    if events := [deed for deed in deeds if deed.kind in ("home", "bear")]:
        return events
    return list(_lesser_ideas(line, deeds, judge)) or [Idea("wait")]


def _lesser_ideas(line: Line, deeds: tuple[Idea, ...], judge: Judge) -> Iterator[Idea]:
    start, end, seat = line.start, line.end, line.start.seat

    def done(*kinds: str) -> list[Idea]:
        return [deed for deed in deeds if deed.kind in kinds]

    def longer_for(each: int) -> int:
        return sum(judge.ways_home(end, each)) - sum(judge.ways_home(start, each))

    if landings := done(*_LANDINGS):
        yield from landings
        return
    if isinstance(start.phase, Encounter):
        yield from done("flee")
    yield from done("shoo", "ride_west")
    for before, step, deed in zip(line.positions, line.steps, deeds, strict=False):
        if isinstance(step, Move) and deed.kind in _WESTWARD:
            yield from _advance(before, step, deed)
    yield from done("fish", *_RIDES)
    if not done("fish") and end.rucksacks[seat].total > start.rucksacks[seat].total:
        yield Idea("stock")
    rivals = (each for each in range(start.players) if each != seat)
    if longer_for(hindered := max(rivals, key=longer_for)) >= _FELT:
        yield Idea("block", hindered)
    yield from done("draw")
    if start.explorers[seat] == end.explorers[seat] and longer_for(seat) < 0:
        yield Idea("pave")
    yield from done(*_PLACINGS, "sidestep", "step_back", "flee")


def _advance(before: Position, move: Move, deed: Idea) -> Iterator[Idea]:
    board = before.board
    origin, stop = board.cells[move.path[0]], board.cells[move.path[-1]]
    if board.islands >> stop & 1:
        yield Idea("island")
    yield deed
    team = before.explorers[before.seat]
    out = [_column(before, cell) for cell in team if not before.in_camp(cell)]
    if board.stations >> origin & 1:
        yield Idea("set_out")
    elif min(out) < max(out) == _column(before, origin):
        yield Idea("catch_up")
    elif max(out) > min(out) == _column(before, origin):
        yield Idea("lead")


def _deed(before: Position, step: Step) -> Idea:
    board = before.board
    match step:
        case Station():
            how = "fly" if isinstance(before.phase, Encounter) else "start"
            return Idea(f"{how}_{_third(before, board.cells[step.at])}")
        case Place():
            return Idea(f"place_{_region(before, board.cells[step.at])}")
        case Drift():
            return Idea(_drift(before, step))
        case Rotate():
            return Idea("rotate")
        case Draw() | Recycle():
            return Idea("draw")
        case Move():
            return Idea(_move(before, step))
        case Take():
            return Idea(f"take_{step.item}")
        case Fish():
            return Idea("fish")
        case Divert():
            return _chase(before, step)
        case _:
            return Idea("end")


def _drift(before: Position, step: Drift) -> str:
    start = before.board.cells[step.at]
    if start not in before.explorers[before.seat]:
        return "drift"
    across = _column(before, drift_course(before, start, step.side).cells[-1])
    if across != _column(before, start):
        return "ride_west" if across < _column(before, start) else "ride_east"
    return "ride_north" if step.side.name == "N" else "ride_south"


def _move(before: Position, step: Move) -> str:
    path = [before.board.cells[name] for name in step.path]
    gained = _column(before, path[0]) - _column(before, path[-1])
    if before.in_camp(path[-1]):
        return "home"
    if isinstance(before.phase, Encounter):
        return "flee"
    if gained <= 0 and before.items[path[-1]].bear:
        return "approach"
    if gained <= 0:
        return "step_back" if gained else "sidestep"
    if any(before.water >> cell & 1 for cell in path):
        return "swim_west"
    return "climb_west" if price(before, path).cost.rope else "walk_west"


def _chase(before: Position, step: Divert) -> Idea:
    assert isinstance(before.phase, Encounter)
    course = bear_course(before, before.phase.at, step.side)
    for later in range(1, before.players):
        rival = (before.seat + later) % before.players
        if not course.leaves and course.cells[-1] in before.explorers[rival]:
            return Idea("bear", rival)
    return Idea("shoo")


def _region(position: Position, cell: Cell) -> str:
    """Name the outer thirds from west to east, and divide the rest from north to south."""
    across = 3 * (2 * _column(position, cell) + 1) // (2 * position.board.grid.columns)
    return ("west", _third(position, cell), "east")[across]


def _third(position: Position, cell: Cell) -> str:
    grid = position.board.grid
    return _THIRDS[3 * (2 * grid.locate(cell)[1] + 1) // (2 * grid.rows)]


def _column(position: Position, cell: Cell) -> int:
    return position.board.grid.locate(cell)[0]
