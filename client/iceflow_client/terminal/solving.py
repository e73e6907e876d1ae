"""Solving puzzles, for both faces of the terminal. Whoever is asked does all the judging."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from attrs import define, evolve, field

from iceflow_client.terminal.commands import Action, CommandError
from iceflow_client.terminal.words import Words
from iceflow_protocol import puzzles
from iceflow_protocol.puzzles import Attempt, Problem, Streak
from iceflow_protocol.shapes import structure
from iceflow_protocol.view import Choice, GameView, PlayedStep, View

Ask = Callable[[puzzles.Question], Awaitable[Any]]
"""It raises `RefusedError`, as `Connection.ask_puzzles` does."""


@define
class Solving:
    ask: Ask
    words: Words
    name: str
    token: str | None = None
    attempt: Attempt = field(init=False)
    view: View = field(init=False)

    async def listed(self) -> puzzles.Puzzles:
        answer: puzzles.Puzzles = await self.ask(puzzles.ListPuzzles("", self.token))
        return answer

    async def open(self, puzzle: str | None = None) -> None:
        """Begin a puzzle: by default, the day's."""
        await self._try(puzzle, (), reveal=False)

    async def open_number(self, number: str) -> None:
        problems = (await self.listed()).problems
        found = next((each.puzzle for each in problems if str(each.number) == number), None)
        if not found:
            raise CommandError(self.words("puzzle.no_number", count=len(problems)))
        await self.open(found)

    async def open_grade(self, grade: int) -> None:
        """Begin the first of a grade that is unsolved."""
        problems = [each for each in (await self.listed()).problems if each.grade == grade]
        await self.open(min(problems, key=lambda each: each.solved).puzzle)

    async def obey(self, line: str) -> None:
        """Carry out a command, or else play the line as a step."""
        attempt, steps = self.attempt, self._steps
        puzzle, revealed = attempt.problem.puzzle, attempt.solution is not None
        match line.lower().split():
            case ["next"]:
                await self.open(attempt.following)
            case ["puzzle", number]:
                await self.open_number(number)
            case ["again"]:
                await self._try(puzzle, (), reveal=revealed)
            case ["solution"]:
                await self._try(puzzle, (), reveal=True)
            case ["undo"]:
                own = (n for n, played in enumerate(attempt.steps) if played.seat == attempt.seat)
                await self._try(puzzle, steps[: max(own, default=0)], reveal=revealed)
            case _ if attempt.status == "unfinished":
                await self._try(puzzle, (*steps, line), reveal=revealed)
            case _:
                raise CommandError(self.words("puzzle.over"))

    async def explain(self, to: str, at: str | None) -> None:
        await self.ask(puzzles.ExplainPuzzle("", self.attempt.problem.puzzle, self._steps, to, at))

    @property
    def game(self) -> GameView:
        """As it is to be shown."""
        assert self.view.game
        return self.attempt.refutation.game if self.attempt.refutation else self.view.game

    @property
    def shown(self) -> tuple[Choice, ...]:
        """The refutation, or what is left of a solution that is being followed."""
        refutation, solution = self.attempt.refutation, self.attempt.solution
        if refutation:
            return refutation.line.choices if refutation.line else ()
        done = len(self._steps)
        if not solution or tuple(each.step for each in solution.steps[:done]) != self._steps:
            return ()
        return solution.choices[done:]

    def offers(self) -> list[Action]:
        t, attempt = self.words, self.attempt
        if attempt.status == "solved":
            return [Action(t("puzzle.next"), "next")]
        failed, undo = attempt.status == "failed", bool(attempt.steps)
        costs_the_day = attempt.daily and not (attempt.streak and attempt.streak.today)
        question = t("puzzle.reveal.day" if costs_the_day else "puzzle.reveal.sure")
        reveal = Action(t("puzzle.reveal"), "solution", question)
        return [
            *[Action(t("puzzle.again"), "again")] * failed,
            *[Action(t("action.undo"), "undo")] * undo,
            *[reveal] * (not attempt.solution),
        ]

    def title(self, problem: Problem) -> str:
        t = self.words
        key = "today" if problem.today else "number" if problem.number else "missed"
        return f"{t(f'puzzle.{key}', number=problem.number)} · {self.grade(problem.grade)}"

    def grade(self, grade: int) -> str:
        return self.words.word("puzzle.grade", str(grade))

    def streak(self, streak: Streak | None) -> str:
        if not streak:
            return self.words("puzzle.streak.guest")
        key = "puzzle.streak" if streak.best else "puzzle.streak.none"
        return self.words(key, count=streak.days, best=streak.best)

    def headline(self) -> str:
        t, attempt, decision = self.words, self.attempt, self.game.decision
        if attempt.status != "unfinished":
            return t.word("puzzle", attempt.status)
        if decision and decision.at:
            return t("prompt.bear", at=decision.at)
        return t.word("puzzle.goal", attempt.problem.goal)

    def verdict(self) -> str:
        """Return what there is to say beyond the headline: a refutation, a solution or a streak."""
        t, attempt = self.words, self.attempt
        if refutation := attempt.refutation:
            steps = refutation.line.steps if refutation.line else ()
            return t(
                f"puzzle.refuted.{refutation.kind}",
                name=t.name(self.view.seats[refutation.seat or 0]),
                steps=self._told(steps, refutation.seat),
                to=steps and steps[0].to,
                cost=t.counts(steps[0].cost if steps else None),
                lacking=t.counts(refutation.lacking),
            )
        if attempt.status == "solved":
            counted = self.streak(attempt.streak) if attempt.daily else ""
            idea = t(f"puzzle.idea.{attempt.idea}")
            return f"{idea} {t('puzzle.helped') if attempt.helped else counted}".strip()
        if attempt.solution and self.shown:
            rest = attempt.solution.steps[len(attempt.steps) :]
            return t("puzzle.solution", steps=self._told(rest, attempt.seat))
        return ""

    @property
    def _steps(self) -> tuple[str, ...]:
        return tuple(played.step for played in self.attempt.steps)

    def _told(self, steps: Iterable[PlayedStep], seat: int | None) -> str:
        return self.words.clauses(self.words.instruction(s) for s in steps if s.seat == seat)

    async def _try(self, puzzle: str | None, steps: tuple[str, ...], *, reveal: bool) -> None:
        attempt = await self.ask(puzzles.TryPuzzle("", puzzle, steps, self.token, reveal))
        view = structure(attempt.view, View, unknown_keys="ignore")
        if not attempt.problem.table:
            names = {True: self.name, False: self.words("tutorial.rival")}
            seats = (evolve(s, name=names[n == attempt.seat]) for n, s in enumerate(view.seats))
            view = evolve(view, seats=tuple(seats))
        self.attempt, self.view = attempt, view
