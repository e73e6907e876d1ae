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
_MARGIN_FOR_ANY_CHOICE = 9.0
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
    best, *others = lines_from(position, random)
    for line in (best, *sorted(others, key=_appeal, reverse=True)):
        margin = _MARGIN if len(offered) > 1 else _MARGIN_FOR_ANY_CHOICE
        if line.worth < best.worth - margin and not position.in_setup:
            continue
        ideas, move = ideas_of(line, judge), _move_of(line)
        new = [idea for idea in ideas if _gist(idea) not in covered]
        if move and move in moves:
            new = [idea for idea in new if idea.kind in _WORTH_THE_SAME_MOVE]
        if offered:
            new = [idea for idea in new if idea.kind not in _LAST_RESORTS]
        if not new:
            continue
        choices = line_of(position, [str(step) for step in line.steps])
        offered.append(Suggestion(new[0], choices, deeds_of(line)))
        covered.update(map(_gist, ideas))
        moves.add(move)
        if len(offered) == limits.SUGGESTIONS:
            break
    # Were the best always first, there would be nothing to choose.
    random.shuffle(offered)
    return tuple(offered)


def _gist(idea: Idea) -> Idea:
    """Whom to send a bear at is a real choice. Whom to slow a little is not."""
    return idea if idea.kind == "bear" else Idea(idea.kind)


def _appeal(line: Line) -> float:
    """A draw leaves the turn half chosen, and a bear is what everybody remembers."""
    bear, draw = isinstance(line.end.phase, Encounter), line.end.to_act == CHANCE
    return line.worth + _DELIGHT_OF_A_BEAR * bear - _BOTHER_OF_A_DRAW * draw


def _move_of(line: Line) -> tuple[str, str] | None:
    """Return where a line's explorer sets out from and where it stops, after any flight."""
    paths = [step.path for step in line.steps if isinstance(step, Move)]
    return (paths[0][0], paths[-1][-1]) if paths else None
