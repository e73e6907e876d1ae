"""Hands out puzzles, has attempts judged, and keeps the players' streaks. It needs no socket."""

import asyncio
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import cache

from attrs import evolve, frozen

from iceflow_protocol import puzzles as wire
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.replies import Accepted
from iceflow_protocol.text import quoted
from iceflow_server import puzzles
from iceflow_server.club import attempts
from iceflow_server.club.attempts import Posed
from iceflow_server.hall import Hall
from iceflow_server.runtime import Lane
from iceflow_server.store import Store
from iceflow_server.store.club import Progress
from iceflow_server.store.club import puzzles as puzzle_rows

# Whoever began a day's puzzle just before midnight still gets that day for it.
_GRACE = timedelta(hours=1)
# A solution that was shown spoils all of that day, and not the puzzle's next turn months later.
_SPOILED = timedelta(days=1) + _GRACE

now: Callable[[], datetime] = datetime.now


@frozen
class PuzzleSetter:
    store: Store
    lane: Lane
    hall: Hall | None = None
    """Without one there are no missed wins, and no work goes to another process."""

    async def answer(self, question: wire.Question, player: int | None) -> wire.Answer | Accepted:
        shipped, moment = await asyncio.to_thread(_shipped), now()
        todays = puzzles.of_the_day(moment.date()).id
        if isinstance(question, wire.ListPuzzles):
            progress = await self._progress(player, moment.date())
            problems = (_marked(each.problem, todays, progress) for each in shipped.values())
            return wire.Puzzles(question.id, tuple(problems), progress.streak)
        name = question.puzzle or todays
        posed = shipped.get(name) or await self._missed(name)
        # Only a rival's answer to a bear takes a search of more than one turn.
        long = bool(self.hall) and any("divert" in step.lower() for step in question.steps)
        if isinstance(question, wire.ExplainPuzzle):
            async with self.lane.turn(long=long) as run:
                await run(attempts.explain, posed.puzzle, question)
            return Accepted(question.id)
        days = (moment.date(), (moment - _GRACE).date())
        day = next((day for day in days if puzzles.of_the_day(day).id == name), None)
        solver = player if name in shipped else None
        at_stake = not await self._has_counted(solver, name, day)
        seen = solver and await self.store.query(
            puzzle_rows.shown_since, solver, name, moment - _SPOILED
        )
        helped = at_stake and bool(seen or question.reveal)
        async with self.lane.turn(long=long) as run:
            shown = evolve(question, reveal=helped or question.reveal)
            attempt = await run(attempts.attempt, posed, shown)
        if solver and helped and not seen:
            await self.store.change(puzzle_rows.note_shown, solver, name, moment)
        if solver and attempt.status == "solved" and not helped:
            await self.store.change(puzzle_rows.note_solved, solver, name, day)
        progress = await self._progress(player, moment.date())
        return evolve(
            attempt,
            problem=_marked(posed.problem, todays, progress),
            streak=progress.streak,
            following=_following(posed.problem, todays, progress),
            daily=day is not None,
            helped=helped,
        )

    async def _has_counted(self, player: int | None, name: str, day: date | None) -> bool:
        """Tell whether the puzzle has given this player all that it can, so that help is free."""
        progress = await self._progress(player, day or now().date())
        return bool(progress.streak and progress.streak.today) if day else name in progress.solved

    async def _progress(self, player: int | None, today: date) -> Progress:
        return await self.store.query(puzzle_rows.progress, player, today) if player else Progress()

    async def _missed(self, name: str) -> Posed:
        code, dash, count = name.rpartition("-")
        if dash and self.hall:
            room = await self.hall.room(code)
            header = room.table.header
            for missed in await room.study.missed_wins(room.table, room.steps):
                if str(missed.steps) == count:
                    problem = wire.Problem(name, "win", missed.puzzle.grade, table=header.code)
                    seats = tuple(seat.face for seat in header.taken.values())
                    return Posed(missed.puzzle, problem, seats, header.colours, header.figures)
        raise RefusalError(Refusal.NO_SUCH_PUZZLE, puzzle=quoted(name))


@cache
def _shipped() -> dict[str, Posed]:
    return {
        puzzle.id: Posed(puzzle, wire.Problem(puzzle.id, puzzle.goal, puzzle.grade, number))
        for number, puzzle in enumerate(puzzles.shipped(), 1)
    }


def _marked(problem: wire.Problem, todays: str, progress: Progress) -> wire.Problem:
    return evolve(problem, today=problem.puzzle == todays, solved=problem.puzzle in progress.solved)


def _following(problem: wire.Problem, todays: str, progress: Progress) -> str:
    """Return the next that is unsolved. The day's may be of any grade, so after it start easy."""
    names = list(_shipped())
    start = 0 if problem.puzzle == todays else problem.number or 0
    others = [name for name in names[start:] + names[:start] if name != problem.puzzle]
    return next((name for name in others if name not in progress.solved), others[0])
