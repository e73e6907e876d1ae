"""How long people wait for the bots and for the coach: `python -m bench.waiting`.

The games are of four. Each trial has a fresh server, whose workers are started before the clock is.
"""

import asyncio
import math
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from bench.checkouts import served
from bench.contenders import OTHER, OURS
from bench.person import Person
from iceflow_server.bots.arena import Match, recorded_outcomes
from iceflow_server.bots.play import LEVELS
from iceflow_server.records import Record, read_record, write_record

_SEATS, _TABLES, _SEED = 4, 12, 7401
_ROUNDS_BEFORE, _LEVEL = 5, "8"

Figures = dict[str, str]
Trial = Callable[[int, Sequence[Record], float], Coroutine[Any, Any, Figures]]


@click.command()
@click.option("--quick", is_flag=True, help="Give up on a crowd after 30 s, and try fewer alone.")
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Measure another checkout too, by turns.",
)
def main(quick: bool, beside: Path | None) -> None:
    checkouts: dict[str, Path | None] = {OURS: None} | ({OTHER: beside} if beside else {})
    match = Match((LEVELS["normal"],) * _SEATS, _SEED)
    games = [
        Record.of(record.variant, record.players, record.steps)
        for _, record in recorded_outcomes(match, _TABLES)
    ]
    alone, patience = (1, 30) if quick else (6, 300)
    trials: list[tuple[Trial, list[Record]]] = [
        (_bots_alone, games[:alone]),
        (_bots_in_a_crowd, games),
        (_debriefs_alone, games[:alone]),
        (_debriefs_in_a_crowd, games),
    ]
    click.echo(f"| Seconds | {' | '.join(checkouts)} |\n|-{'|-' * len(checkouts)}|")
    _show([_search(checkout, 1 if quick else 4) for checkout in checkouts.values()])
    for trial, records in trials:
        columns = []
        for checkout in checkouts.values():
            with served(checkout) as port:
                columns.append(asyncio.run(trial(port, records, patience)))
        _show(columns)


def _show(columns: list[Figures]) -> None:
    for row in columns[0]:
        click.echo(f"| {row} | {' | '.join(column[row] for column in columns)} |")


def _seconds(seconds: float, patience: float = math.inf) -> str:
    return f"{seconds:.1f}" if seconds < patience else f"Over {patience}"


def _search(checkout: Path | None, games: int) -> Figures:
    """Time a seeded arena. Its steps are counted, to show that each version played the same."""
    python = checkout / ".venv/bin/python" if checkout else sys.executable
    arena = f"arena 8 4 4 4 --games {games} --seed {_SEED} --board chukchi --rules 2 --records out"
    with TemporaryDirectory() as folder:
        before = _childrens_cpu()
        command = [str(python), "-m", "iceflow", *arena.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        cpu = _childrens_cpu() - before
        steps = sum(
            len(read_record(file.read_bytes()).steps) for file in Path(folder, "out").iterdir()
        )
    return {"CPU for level 8's games against three `normal`": f"{cpu:.1f}, for {steps} steps"}


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


async def _bots_alone(port: int, games: Sequence[Record], patience: float) -> Figures:
    await _start_the_bots(port)
    waits = [(await rounds(port, [game], patience))[0] for game in games]
    return {"Three level 8 bots, at one table": _seconds(statistics.median(waits), patience)}


async def _bots_in_a_crowd(port: int, games: Sequence[Record], patience: float) -> Figures:
    await _start_the_bots(port)
    waits = await rounds(port, games, patience)
    return {
        f"The same at {len(games)} tables: median": _seconds(statistics.median(waits), patience),
        f"The same at {len(games)} tables: longest": _seconds(max(waits), patience),
    }


async def _start_the_bots(port: int) -> None:
    async with Person.at(port) as person:
        await person.sit("create", seats=2, start_when_full=True)
        await person.act("add_bot")
        await person.until(lambda: person.choices and person.view["step_count"])


async def rounds(port: int, games: Sequence[Record], patience: float) -> list[float]:
    """End a person's turn in each game at once, and time each until their next begins."""
    waits = [math.inf] * len(games)

    async def sit_down(person: Person, game: Record) -> None:
        ends = [count for count, step in enumerate(game.steps) if step == "end"]
        table = await person.imported(write_record(game))
        await person.sit("branch", table=table, step_count=ends[_ROUNDS_BEFORE * _SEATS], seat=0)
        for _ in range(_SEATS - 1):
            await person.act("add_bot", level=_LEVEL)
        await person.until(lambda: person.choices)

    async def wait(number: int, person: Person) -> None:
        began, step = time.monotonic(), "end"
        while True:
            await person.play(step)
            await person.until(lambda: person.choices or person.view.get("result"))
            if person.view.get("result") or person.view["game"]["turn"] == 0:
                break
            # A bot has driven a bear at the person, who answers at once.
            step = person.choices[0]["step"]
        waits[number] = time.monotonic() - began

    async with AsyncExitStack() as stack:
        people = [await stack.enter_async_context(Person.at(port)) for _ in games]
        await asyncio.gather(*map(sit_down, people, games))
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(wait, range(len(games)), people)), patience)
    return waits


async def _debriefs_alone(port: int, games: Sequence[Record], patience: float) -> Figures:
    times = [(await debriefs(port, [game], patience))[0] for game in games]
    first, whole = map(statistics.median, zip(*times, strict=True))
    return {
        "One debrief: its first finding": _seconds(first, patience),
        "One debrief: the whole": _seconds(whole, patience),
    }


async def _debriefs_in_a_crowd(port: int, games: Sequence[Record], patience: float) -> Figures:
    firsts, wholes = zip(*await debriefs(port, games, patience), strict=True)
    done, label = sum(each < patience for each in wholes), f"{len(games)} debriefs"
    in_order = "in order" if list(wholes) == sorted(wholes) else "out of order"
    return {
        f"{label}: until each has a finding": _seconds(max(firsts), patience),
        f"{label}: until one is whole": _seconds(min(wholes), patience),
        f"{label}: until all are whole": _seconds(max(wholes), patience),
        f"{label}: how many were whole by then": f"{done}, {in_order}" if done else "0",
    }


async def debriefs(port: int, games: Sequence[Record], patience: float) -> list[list[float]]:
    """Ask as the page does. Return when each had its first finding, and when it was whole."""
    times = [[math.inf, math.inf] for _ in games]

    async def ask(number: int, code: str) -> None:
        # Far enough apart that the order of asking is sure.
        await asyncio.sleep(number / 50)
        async with Person.at(port) as person:
            for part in ({"early": True}, {}):
                # A version that has no early answer refuses that question.
                answer = await person.ask("review", needed=not part, table=code, seat=0, **part)
                if answer.get("luck") or answer.get("missed") or answer.get("worst"):
                    times[number][0] = min(times[number][0], time.monotonic() - began)
            times[number][1] = time.monotonic() - began

    async with Person.at(port) as host:
        codes = [await host.imported(write_record(game)) for game in games]
        # A hint on a first station starts the worker, and teaches it nothing.
        await host.ask("advise", table=codes[0], step_count=0)
    began = time.monotonic()
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*map(ask, range(len(codes)), codes)), patience)
    return times


if __name__ == "__main__":
    main()
