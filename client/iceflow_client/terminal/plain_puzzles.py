"""Puzzles line by line, with no cursor movement. Choices are numbered."""

import unicodedata
from collections.abc import Awaitable, Callable, Iterator

from iceflow_client import RefusedError
from iceflow_client.terminal import position
from iceflow_client.terminal.commands import Action, CommandError
from iceflow_client.terminal.solving import Solving


async def solve_by_lines(
    solving: Solving, read: Callable[[], Awaitable[str | None]], say: Callable[[str], object]
) -> None:
    """Go on from the puzzle that is open, until `quit` or until `read` gives `None`."""
    t = solving.words
    say("\n".join(_question(solving)))
    while (line := await read()) is not None:
        line = unicodedata.normalize("NFKC", line).strip()
        if line.lower() == "quit":
            return
        try:
            if line:
                say("\n".join(await _answer(solving, line)))
        except (RefusedError, CommandError) as error:
            say(t.refusal(error))


async def _answer(solving: Solving, line: str) -> list[str]:
    t, board, view = solving.words, solving.attempt.board, solving.view
    match line.lower().split():
        case ["help"]:
            return [t("puzzle.plain"), t("terminal.steps"), t("puzzle.commands")]
        case ["rules"]:
            return [" ".join(topic) for topic in t.help_card(view.options)]
        case ["board"]:
            return list(_position(solving))
        case ["look", name] if name.upper() in board.hexes:
            return [t.hex(board, view, solving.game, name.upper())]
        case ["choices"]:
            return list(_choices(solving))
        case ["list"]:
            return await _list(solving)
        case [number] if number.isdecimal():
            lines = {str(n): offer.line for n, offer in enumerate(_offers(solving), 1)}
            if number not in lines:
                raise CommandError(t("plain.no_such_number"))
            line = lines[number]
        case _:
            pass
    told = len(solving.attempt.steps)
    await solving.obey(line)
    deeds = (t.deed(solving.view, played, 0) for played in solving.attempt.steps[told:])
    return [*filter(None, deeds), *_question(solving)]


def _question(solving: Solving) -> Iterator[str]:
    attempt = solving.attempt
    if not attempt.steps and attempt.status == "unfinished":
        yield f"{solving.title(attempt.problem)}. {solving.words('puzzle.about')}"
        yield from _position(solving)
    yield f"{solving.headline()} {solving.verdict()}".strip()
    yield from _choices(solving)


def _position(solving: Solving) -> Iterator[str]:
    t, game = solving.words, solving.game
    yield from position.hexes(t, solving.attempt.board, solving.view, game)
    for seat, team, rucksack in zip(
        solving.view.seats, game.explorers, game.rucksacks, strict=True
    ):
        carries = t("plain.carries", items=t.counts(rucksack) or t("plain.none"))
        yield f"{t.name(seat)}: {t.clauses([t('plain.explorers', places=t.listed(team)), carries])}"


def _choices(solving: Solving) -> Iterator[str]:
    yield from (f"  {n}) {offer.label}" for n, offer in enumerate(_offers(solving), 1))
    yield solving.words("plain.ask")


def _offers(solving: Solving) -> list[Action]:
    choices = sorted(solving.attempt.choices, key=lambda each: each.kind in ("drift", "rotate"))
    return [Action(position.in_full(solving.words, c), c.step) for c in choices] + solving.offers()


async def _list(solving: Solving) -> list[str]:
    t, listed = solving.words, await solving.listed()
    lines = [solving.streak(listed.streak)]
    for grade in sorted({problem.grade for problem in listed.problems}):
        problems = [each for each in listed.problems if each.grade == grade]
        count = t("puzzle.count", count=sum(each.solved for each in problems), total=len(problems))
        lines.append(f"{solving.grade(grade)} {problems[0].number}-{problems[-1].number}: {count}")
    return [*lines, t("puzzle.commands")]
