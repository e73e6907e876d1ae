"""Choosing the few lines to offer: the best, and then good ones that do something else."""

from random import Random

from iceflow_protocol import limits
from iceflow_protocol.guide import Idea, Suggestion
from iceflow_server.bots.guide.ideas import deeds_of, ideas_of
from iceflow_server.bots.guide.lines import Line, lines_from
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import KEEN
from iceflow_server.bots.study.coach import line_of
from iceflow_server.engine import CHANCE, Encounter, Move, Position

# These are in turns. The margin is wide enough that choosing matters, and lets in no disaster.
_MARGIN = 4.5
_DELIGHT_OF_A_BEAR = 3.0
_BOTHER_OF_A_DRAW = 1.5
# Only these make a new offer of a move that is offered already.
_WORTH_THE_SAME_MOVE = ("bear", "block", "ride_west")
# Nobody would pick these for their own sake, so they are offered only where they are the best.
_LAST_RESORTS = ("wait", "sidestep", "step_back")


def suggestions(position: Position, seed: int) -> tuple[Suggestion, ...]:
    """Return what to offer the deciding seat. The same position and seed give the same."""
    random, judge = Random(seed), Judge(KEEN)
    offered: list[Suggestion] = []
    covered: set[Idea] = set()
    moves: set[tuple[str, str] | None] = set()
    for line in _in_order_of_appeal(lines_from(position, random)):
        ideas, move = ideas_of(line, judge), _move_of(line)
        new = [idea for idea in ideas if idea not in covered]
        if move and move in moves:
            new = [idea for idea in new if idea.kind in _WORTH_THE_SAME_MOVE]
        if offered:
            new = [idea for idea in new if idea.kind not in _LAST_RESORTS]
        if not new:
            continue
        choices = line_of(position, [str(step) for step in line.steps])
        offered.append(Suggestion(new[0], choices, deeds_of(line)))
        covered.update(ideas)
        moves.add(move)
        if len(offered) == limits.SUGGESTIONS:
            break
    # Were the best always first, there would be nothing to choose.
    random.shuffle(offered)
    return tuple(offered)


def _in_order_of_appeal(lines: list[Line]) -> list[Line]:
    best, *others = lines
    if not best.start.in_setup:
        others = [line for line in others if line.worth >= best.worth - _MARGIN]
    return [best, *sorted(others, key=_appeal, reverse=True)]


def _appeal(line: Line) -> float:
    """A draw leaves the turn half chosen, and a bear is what everybody remembers."""
    bear, draw = isinstance(line.end.phase, Encounter), line.end.to_act == CHANCE
    return line.worth + _DELIGHT_OF_A_BEAR * bear - _BOTHER_OF_A_DRAW * draw


def _move_of(line: Line) -> tuple[str, str] | None:
    """Return where a line's explorer sets out from and where it stops, after any flight."""
    paths = [step.path for step in line.steps if isinstance(step, Move)]
    return (paths[0][0], paths[-1][-1]) if paths else None
