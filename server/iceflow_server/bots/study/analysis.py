"""Studying a game: who was winning when."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from attrs import evolve

from iceflow_protocol.view import Standing
from iceflow_server.engine import End, Position, parse_step, play
from iceflow_server.table import Table

_TURNING_POINTS = 3
_LEAST_SWING = 0.12
# What is rounded to nothing is still something, once the favourite has resigned.
_LEAST_CHANCE = 1e-4


def standings(
    chances: Callable[[Position], list[float]],
    position: Position,
    steps: Sequence[str],
    step_count: int,
) -> list[Standing]:
    """Replay steps that follow the first `step_count`, and judge the start of each turn."""
    found = []
    for number, text in enumerate(steps, step_count + 1):
        before, position = position, play(position, step := parse_step(text))
        set_up = before.in_setup and not position.in_setup
        if set_up or isinstance(step, End) or position.winner is not None:
            seat = None if set_up else before.turn.seat
            found.append(
                Standing(number, tuple(round(each, 3) for each in chances(position)), seat)
            )
    return found


def as_it_went(story: Sequence[Standing], table: Table) -> list[Standing]:
    """Correct the estimate by what the board does not show: who is out, and how it all ended.

    Each of those gets a standing of its own, with no `seat`, so that no turn is credited with it.
    """
    last = table.game.step_count
    exits = [
        (last if seat.out_at is None else seat.out_at, number)
        for number, seat in table.header.taken.items()
        if seat.out
    ]
    timeline: list[tuple[int, Standing | int]] = [*((s.step_count, s) for s in story), *exits]
    told: list[Standing] = []
    out: set[int] = set()
    chances: Sequence[float] = ()
    for step_count, event in sorted(timeline, key=lambda each: each[0]):
        seat = None
        if isinstance(event, int):
            out.add(event)
        else:
            chances, seat = event.chances, event.seat
        odds = [(chance or _LEAST_CHANCE) * (n not in out) for n, chance in enumerate(chances)]
        if any(odds):
            standing = _standing(step_count, odds, seat)
            told.append(evolve(standing, swung=_swung(told[-1], standing)) if told else standing)
    if told and (sharing := _sharing_the_result(table)):
        verdict = _standing(last, [seat in sharing for seat in range(len(chances))], None)
        told += [verdict] * (verdict.percents != told[-1].percents)
    return told


def turning_points(story: Sequence[Standing]) -> tuple[int, ...]:
    """Return the step counts after the turns that moved somebody's chances most."""
    swings = [
        (max(abs(new - old) for old, new in zip(before.chances, now.chances, strict=True)), now)
        for before, now in pairwise(story)
        if now.seat is not None
    ]
    greatest = sorted(swings, key=lambda swing: -swing[0])[:_TURNING_POINTS]
    return tuple(sorted(now.step_count for swing, now in greatest if swing >= _LEAST_SWING))


def _sharing_the_result(table: Table) -> list[int]:
    result = table.header.result
    if result is None or result.reason in ("closed", "unfinished"):
        return []
    drawn = [number for number, seat in table.header.taken.items() if not seat.out]
    return drawn if result.winner is None else [result.winner]


def _swung(before: Standing, now: Standing) -> int:
    """Of two who moved alike, as two players always do, name the one whose turn it was."""
    moves = [abs(new - old) for old, new in zip(before.percents, now.percents, strict=True)]
    return max(range(len(moves)), key=lambda seat: (moves[seat], seat == now.seat))


def _standing(step_count: int, odds: Sequence[float], seat: int | None) -> Standing:
    shares = [each / sum(odds) for each in odds]
    percents = [int(share * 100) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda n: percents[n] - shares[n] * 100)
    for number in by_remainder[: 100 - sum(percents)]:
        percents[number] += 1
    return Standing(step_count, tuple(round(share, 3) for share in shares), seat, tuple(percents))
