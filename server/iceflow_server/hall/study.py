"""The study of one table: who may have what, done in a worker process, and only once."""

import asyncio
from collections.abc import Sequence

from attrs import evolve

from iceflow_protocol import limits
from iceflow_protocol import study as wire
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import PlayedStep, Slip, Standing
from iceflow_server import puzzles
from iceflow_server import table as tables
from iceflow_server.bots.study import analysis, at_a_glance, chances, coach, debrief, review
from iceflow_server.engine import CHANCE, Position
from iceflow_server.hall.services import Services
from iceflow_server.runtime import Runner
from iceflow_server.table import Table

Steps = Sequence[PlayedStep]

# The worker also reads the moments of live games, so no job may keep it for long.
_STEPS_AT_A_TIME = 20
_LEGS_AT_A_TIME = 20
_ADVICE_KEPT = 32


class Study:
    def __init__(self, services: Services) -> None:
        self._services, self._lane = services, services.workers.studies
        self._story: list[Standing] = []
        self._read = 0
        self._reading = asyncio.Lock()
        self._missed: list[puzzles.MissedWin] | None = None
        self._advice: dict[Position, coach.Hint] = {}
        self._luck: dict[int, wire.Luck | None] = {}
        self._mistakes: dict[int, tuple[Slip | None, int]] = {}

    async def chances(self, table: Table, steps: Steps, holder: str | None) -> list[Standing]:
        if not tables.may_see_chances(table.header, holder):
            tables.need_open_to_study(table.header)
        return analysis.as_it_went(await self._standings(table, steps), table)

    async def advice(self, table: Table, steps: Steps, step_count: int) -> coach.Hint:
        tables.need_open_to_study(table.header)
        tables.need_step_count(steps, step_count)
        position = tables.position_after(table.game, steps, step_count)
        if position.winner is not None:
            raise RefusalError(Refusal.FINISHED)
        if position.to_act == CHANCE:
            raise RefusalError(Refusal.CHANCE_TO_ACT)
        if position not in self._advice:
            async with self._lane.turn() as run:
                if position not in self._advice:
                    if len(self._advice) >= _ADVICE_KEPT:
                        del self._advice[next(iter(self._advice))]
                    self._advice[position] = await run(coach.hint, position)
        return self._advice[position]

    async def debrief(self, table: Table, steps: Steps, query: wire.Review) -> wire.Debrief:
        header, seat = table.header, query.seat
        tables.need_to_review(header, seat)
        offered = self._services.shelf.boards.items()
        title = next((title for title, board in offered if board == header.variant.board), None)
        brief = wire.Debrief(
            query.id,
            stand_ins=debrief.stand_ins(header, seat),
            next_level=debrief.next_level(header, seat) if title else None,
            board=title,
        )
        if query.brief or not _is_reviewed(table, steps):
            return brief
        own = debrief.own_steps(header, seat, len(steps))
        workers = self._services.workers
        # Each part keeps its lane until it is done, so debriefs come out in the order of asking.
        if seat not in self._luck:
            async with workers.early_findings.turn() as run:
                await self._find_missed_wins(run, table, steps)
                if seat not in self._luck:
                    self._luck[seat] = await _luck(run, table, steps, seat, own)
        missed = (win for win in self._missed or () if win.seat == seat and win.steps in own)
        puzzle = next((f"{header.code}-{win.steps}" for win in missed), None)
        early = evolve(brief, missed=puzzle, luck=self._luck[seat])
        if query.early:
            return early
        if seat not in self._mistakes:
            async with workers.mistakes.turn() as run:
                if seat not in self._mistakes:
                    self._mistakes[seat] = await _worst_mistake(run, table, steps, seat, own)
        worst, turns = self._mistakes[seat]
        return evolve(early, worst=worst, turns=turns)

    async def missed_wins(self, table: Table, steps: Steps) -> list[puzzles.MissedWin]:
        """There are none until the game is over, or they would be hints."""
        if self._missed is None and _is_reviewed(table, steps):
            async with self._lane.turn() as run:
                await self._find_missed_wins(run, table, steps)
        return self._missed or []

    async def _standings(self, table: Table, steps: Steps) -> list[Standing]:
        # What may yet be undone is left for later. No turn ends within it.
        settled = table.game
        while settled.before and not table.header.result:
            settled = settled.before
        # Looking ahead takes a tenth of a second for each turn.
        estimate = chances if len(steps) <= limits.SHORT_GAME_STEPS else at_a_glance
        async with self._reading:
            while self._read < settled.step_count and len(self._story) < limits.TURNS_ANALYSED:
                start, stop = self._read, min(self._read + _STEPS_AT_A_TIME, settled.step_count)
                async with self._lane.turn() as run:
                    position = tables.position_after(settled, steps, start)
                    texts = [played.step for played in steps[start:stop]]
                    self._story += await run(analysis.standings, estimate, position, texts, start)
                self._read = stop
        return self._story[: limits.TURNS_ANALYSED]

    async def _find_missed_wins(self, run: Runner, table: Table, steps: Steps) -> None:
        if self._missed is None:
            record = tables.record_of(table.header, (played.step for played in steps))
            self._missed = await run(puzzles.missed_wins, record)


async def _luck(run: Runner, table: Table, steps: Steps, seat: int, own: range) -> wire.Luck | None:
    dealt = table.header.options.quick_start and not own.start
    return await run(review.fortune, *_game(table, steps), seat, own, dealt)


async def _worst_mistake(
    run: Runner, table: Table, steps: Steps, seat: int, own: range
) -> tuple[Slip | None, int]:
    """Return a seat's worst mistake, and how many of its turns were looked at."""
    legs, _ = await run(review.legs_and_drawings, *_game(table, steps), seat, own)
    suspicions = []
    for first in range(0, len(legs), _LEGS_AT_A_TIME):
        suspicions += await run(review.suspicions, legs[first : first + _LEGS_AT_A_TIME])
    suspects = review.suspects(legs, suspicions)
    slips = [slip for leg in suspects if (slip := await run(review.slip, leg))]
    worst = max(slips, key=lambda slip: slip.before - slip.after, default=None)
    return worst, len({leg.turn for leg in legs})


def _game(table: Table, steps: Steps) -> tuple[Position, list[str]]:
    return tables.position_after(table.game, steps, 0), [played.step for played in steps]


def _is_reviewed(table: Table, steps: Steps) -> bool:
    return bool(table.header.result and table.started) and len(steps) <= limits.SHORT_GAME_STEPS
