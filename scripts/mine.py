"""Mines the shipped puzzles from the arena's records: `python -m scripts.mine FOLDER...`."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from random import Random

import click
from attrs import evolve

from iceflow_server import puzzles
from iceflow_server.bots.study.prospects import draws_that_let_in
from iceflow_server.engine import IllegalStepError, Position, Step, legal_steps, play
from iceflow_server.engine.grid import cells_of
from iceflow_server.engine.items import Items
from iceflow_server.engine.position import Turn
from iceflow_server.engine.steps import Drift, End, Move, Rotate
from iceflow_server.puzzles import GOALS, GRADES, THEMES, Goal, Puzzle, Theme, collection
from iceflow_server.puzzles.goals import Search, Steps, TooMuchWorkError, may_win
from iceflow_server.puzzles.grading import passed
from iceflow_server.puzzles.making import puzzle_of, record_at, turn_starts
from iceflow_server.puzzles.refutations import nearest_miss
from iceflow_server.records import Record, read_record

_FILE = Path(puzzles.__file__).with_name(collection.FILE)
_MOST_IDEAS = 2
# These are never the only way home, and come up only where no floe action alone stops a rival.
_OF_STOPS_ALONE = ("bear", "block")
_ALTERATIONS = 12
# A position that takes more to prove is left out, which keeps the server's judging quick too.
_BUDGET = 25_000


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--each", type=click.IntRange(1), default=90, help="How many to keep of each goal.")
@click.option("--theme", type=click.Choice(THEMES), help="Keep only puzzles that have it.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=_FILE)
def main(folders: tuple[Path, ...], each: int, theme: Theme | None, out: Path) -> None:
    """Read the records in FOLDERS: games of two on `diomede`, by the arena's default rules.

    The puzzles are added to the end of the file, since a puzzle's number is its line.
    """
    found: dict[str, Puzzle] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("*.json"))):
        record = read_record(path.read_bytes())
        played_by = (record.rules, record.board, record.options.floes, len(record.players))
        if played_by != (collection.RULES, collection.BOARD, "free", len(collection.PLAYERS)):
            raise click.UsageError(f"{path} is not a game of two on {collection.BOARD}.")
        found |= {puzzle.id: puzzle for puzzle in mined(record, theme)}
    lines = out.read_text("utf-8").splitlines() if out.exists() else []
    known = {collection.unpacked(line).id for line in lines}
    fresh = [puzzle for puzzle in found.values() if puzzle.id not in known]
    kept = [puzzle for goal in GOALS for puzzle in varied(fresh, goal, each)]
    lines += map(collection.packed, sorted(kept, key=lambda puzzle: (puzzle.grade, puzzle.id)))
    out.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    click.echo(f"Kept {len(kept)} of {len(fresh)}.")
    for goal in GOALS:
        some = [puzzle for puzzle in kept if puzzle.goal == goal]
        grades = [sum(puzzle.grade == grade for puzzle in some) for grade in GRADES]
        themes = Counter(theme for puzzle in some for theme in puzzle.themes)
        click.echo(f"{goal}: {len(some)}, by grade {grades}, {dict(themes.most_common())}")


def mined(record: Record, theme: Theme | None = None) -> Iterator[Puzzle]:
    """Yield a game's puzzles: one at most for each goal and seat, as turns in a row are alike."""
    taken: set[tuple[Goal, int]] = set()
    goals = ("stop",) if theme in _OF_STOPS_ALONE else GOALS
    for _, played in turn_starts(record):
        for position in _settings(_from_seat_0(played), theme):
            try:
                goal = _goal_in(position)
                wanted = goal in goals and (goal, played.seat) not in taken
                line = wanted and _solution(goal, position, theme)
            except TooMuchWorkError:
                break
            puzzle = line and puzzle_of(goal, record_at(position, collection.PLAYERS), line)
            if puzzle and theme in (None, *puzzle.themes):
                taken.add((goal, played.seat))
                yield puzzle
                break


def _settings(position: Position, theme: Theme | None) -> Iterator[Position]:
    """Yield a position as it was played and, for the themes that play seldom gives, altered."""
    if theme not in _OF_STOPS_ALONE:
        yield position
    elif _no_floe_action_stops(position):
        yield position
        random = Random(0)
        yield from (_altered(position, theme, random) for _ in range(_ALTERATIONS))


def _no_floe_action_stops(position: Position) -> bool:
    search = Search("stop", position)
    return bool(search.threat(passed(position))) and all(
        map(search.threat, _after_floe_actions(position).values())
    )


def _altered(position: Position, theme: Theme, random: Random) -> Position:
    """Set one of the solver's explorers on another floe, or add a bear from the supply."""
    floes = cells_of(position.ice.mask)
    free = [cell for cell in floes if not position.crowd(cell) and not position.items[cell].bear]
    cell, bear = random.choice(free), Items(bear=1)
    if theme == "bear" and position.supply.bear and random.random() < 0.7:
        items = position.items_with((cell, position.items[cell] + bear))
        return evolve(position, items=items, supply=position.supply - bear)
    team, rivals = position.explorers
    moved = list(team)
    moved[random.choice([n for n, at in enumerate(team) if not position.in_camp(at)])] = cell
    return evolve(position, explorers=(tuple(sorted(moved)), rivals))


def varied(found: list[Puzzle], goal: Goal, count: int) -> list[Puzzle]:
    """Keep picking the puzzle whose themes and grade are the rarest among those picked."""
    left = sorted((puzzle for puzzle in found if puzzle.goal == goal), key=lambda each: each.id)
    picked: list[Puzzle] = []
    seen: Counter[object] = Counter()
    while left and len(picked) < count:
        best = min(left, key=lambda p: seen[p.grade] + min(seen[theme] for theme in p.themes))
        left.remove(best)
        picked.append(best)
        seen.update([best.grade, *best.themes])
    return picked


def _from_seat_0(position: Position) -> Position:
    order = slice(None, None, -1 if position.seat else 1)
    teams, rucksacks = position.explorers[order], position.rucksacks[order]
    return evolve(
        position, turn=Turn(0), explorers=teams, rucksacks=rucksacks, discards=frozenset()
    )


def _goal_in(position: Position) -> Goal:
    """Return the goal that a good player would have: a win comes first, and then a rival's."""
    if may_win(position) and Search("win", position, _BUDGET).solution(position):
        return "win"
    return "stop" if Search("stop", position, _BUDGET).threat(passed(position)) else "home"


def _solution(goal: Goal, position: Position, theme: Theme | None) -> Steps | None:
    """Return the plainest solution, if there are few and the obvious try fails."""
    search = Search(goal, position, _BUDGET)
    if goal == "stop":
        return _stop(search, position, 0 if theme in _OF_STOPS_ALONE else _MOST_IDEAS)
    # The obvious try is to set off at once. No one floe action bridges a gap with no way at all.
    miss = nearest_miss(position, 0)
    if miss.path and not miss.lacking.total:
        return None
    lines = list(search.solutions(position))
    if not 0 < len({line[0] for line in lines}) <= _MOST_IDEAS:
        return None
    line = min(lines, key=_plainness)
    return line if goal == "win" else (*line, End())


def _stop(search: Search, position: Position, most_floe_actions: int) -> Steps | None:
    """The obvious try is a floe action. Where some do the job, others must only seem to."""
    threat = search.threat(passed(position))
    assert threat
    tries = _after_floe_actions(position)
    enough = {step for step, after in tries.items() if not search.threat(after)}
    decoys = [step for step in tries.keys() - enough if not _is_legal(tries[step], threat)]
    if len(enough) > most_floe_actions or (enough and not decoys):
        return None
    ideas: set[object] = set(enough)
    lines: list[Steps] = []
    for line in search.solutions(position):
        # A move that is thrown in with a floe action that does the job is no new idea.
        if not enough.intersection(line):
            ideas.add(next((_ends(step) for step in line if isinstance(step, Move)), line[0]))
        if len(ideas) > _MOST_IDEAS:
            return None
        lines.append(line)
    if (best := min(lines, key=_plainness, default=None)) is None:
        return None
    # It is no stop if the rival then wins by whatever floe it draws.
    return best if draws_that_let_in(reduce(play, best, position)) != "all" else None


def _after_floe_actions(position: Position) -> dict[Step, Position]:
    return {
        step: play(play(position, step), End())
        for step in legal_steps(position)
        if isinstance(step, Drift | Rotate)
    }


def _ends(move: Move) -> tuple[str, str]:
    return move.path[0], move.path[-1]


def _is_legal(position: Position, line: Steps) -> bool:
    try:
        for step in line:
            position = play(position, step)
    except IllegalStepError:
        return False
    return True


def _plainness(line: tuple[Step, ...]) -> tuple[int, int, list[str]]:
    hexes = sum(len(step.path) for step in line if isinstance(step, Move))
    return len(line), hexes, [str(step) for step in line]


if __name__ == "__main__":
    main()
