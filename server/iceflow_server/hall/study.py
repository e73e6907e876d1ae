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
from iceflow_server.table import Table

Steps = Sequence[PlayedStep]

# The worker also reads the moments of live games, so no job may keep it for long.
_STEPS_AT_A_TIME = 20
_ADVICE_KEPT = 32


class Study:
    def __init__(self, services: Services) -> None:
        self._services, self._lane = services, services.workers.studies
        self._story: list[Standing] = []
        self._read = 0
        self._reading, self._reviewing = asyncio.Lock(), asyncio.Lock()
        self._missed: list[puzzles.MissedWin] | None = None
        self._advice: dict[Position, coach.Hint] = {}
        self._reviews: dict[int, tuple[Slip | None, int, wire.Luck | None]] = {}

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
        wins = await self.missed_wins(table, steps)
        missed = (
            f"{header.code}-{win.steps}" for win in wins if win.seat == seat and win.steps in own
        )
        async with self._reviewing:
            if seat not in self._reviews:
                self._reviews[seat] = await self._review(table, steps, seat, own)
        worst, turns, luck = self._reviews[seat]
        return evolve(brief, worst=worst, missed=next(missed, None), turns=turns, luck=luck)

    async def missed_wins(self, table: Table, steps: Steps) -> list[puzzles.MissedWin]:
        """There are none until the game is over, or they would be hints."""
        if not _is_reviewed(table, steps):
            return []
        if self._missed is None:
            async with self._lane.turn() as run:
                if self._missed is None:
                    record = tables.record_of(table.header, (played.step for played in steps))
                    self._missed = await run(puzzles.missed_wins, record)
        return self._missed

    async def _standings(self, table: Table, steps: Steps) -> list[Standing]:
        # What may yet be undone is left for later. No turn ends within it.
        settled = table.game
        while settled.before and not table.header.result:
            settled = settled.before
        # Looking ahead takes a fifth of a second for each turn.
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

    async def _review(
        self, table: Table, steps: Steps, seat: int, own: range
    ) -> tuple[Slip | None, int, wire.Luck | None]:
        """Return a seat's worst mistake, how many of its turns were looked at, and its luck."""
        start, texts = tables.position_after(table.game, steps, 0), [each.step for each in steps]
        run = self._lane.run
        legs, drawings = await run(review.legs_and_drawings, start, texts, seat, own)
        if not legs:
            return None, 0, None
        suspects = review.suspects(legs, [await run(review.suspicion, leg) for leg in legs])
        slips = [slip for leg in suspects if (slip := await run(review.slip, leg))]
        draws = sum([await run(review.luck, each, seat) for each in drawings])
        deal = None
        if table.header.options.quick_start and not own.start:
            deal = round(100 * await run(review.deal, start, texts, seat))
        worst = max(slips, key=lambda slip: slip.before - slip.after, default=None)
        return worst, len({leg.turn for leg in legs}), wire.Luck(round(100 * draws), deal)


def _is_reviewed(table: Table, steps: Steps) -> bool:
    return bool(table.header.result and table.started) and len(steps) <= limits.SHORT_GAME_STEPS
