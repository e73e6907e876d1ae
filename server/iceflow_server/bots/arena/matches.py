"""Bots against bots, by the rules of a table, with no server."""

import math
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from random import Random
from typing import Self, TypeVar, cast

from attrs import field, frozen

from iceflow_protocol.options import DEFAULT_RULES, Floes
from iceflow_protocol.requests import AddBot, Create, SetSeat, Start
from iceflow_protocol.seats import HeadStart
from iceflow_server import boards
from iceflow_server import table as tables
from iceflow_server.bots.arena.contestants import Contestant, ForfeitError, seated
from iceflow_server.bots.arena.measures import Measures, Summary
from iceflow_server.bots.play.levels import LEVELS, Bot
from iceflow_server.engine import Board, parse_step, start
from iceflow_server.records import Record
from iceflow_server.table import STAND_IN_LEVEL, dropped_out
from iceflow_server.workers import usable_cores, workers

T = TypeVar("T")
_OWNER = "whoever runs the arena"
_Z = statistics.NormalDist().inv_cdf(0.975)


@frozen
class Match:
    bots: tuple[Bot | Contestant, ...]
    seed: int
    floes: Floes = "free"
    fair_start: bool = False
    rules: int = DEFAULT_RULES
    board: Board = field(factory=boards.load)
    quick_start: bool = False
    """Whether chance deals the opening. If not, the bots play the setup."""
    head_starts: tuple[int, ...] = ()
    """One for each bot, if any has one. It goes with that bot from seat to seat."""


@frozen
class Forfeit:
    bot: int
    """Which of the match's bots, whatever its seat."""
    problem: str


@frozen
class Outcome:
    winner: int | None
    """Which of the match's bots, whatever its seat."""
    winning_seat: int | None
    reason: str
    rounds: int
    measures: Measures
    forfeits: tuple[Forfeit, ...] = ()


@frozen
class Report:
    games: int
    wins: list[int]
    draws: int
    intervals: list[tuple[float, float]]
    wins_by_seat: list[int]
    locked: int
    """The draws in which no explorer could or would move any more."""
    rounds: dict[str, float]
    measures: Summary
    forfeits: list[int] = field(factory=list)
    """For each bot, the games that it gave up by a fault."""

    @classmethod
    def of(cls, played: Sequence[Outcome], players: int) -> Self:
        games, rounds = len(played), sorted(each.rounds for each in played)
        wins = [sum(each.winner == bot for each in played) for bot in range(players)]
        forfeited = [forfeit.bot for each in played for forfeit in each.forfeits]
        return cls(
            games=games,
            wins=wins,
            draws=games - sum(wins),
            intervals=[interval(each, games) for each in wins],
            wins_by_seat=[
                sum(each.winning_seat == seat for each in played) for seat in range(players)
            ],
            locked=sum(each.reason == "no_moves" for each in played),
            rounds={
                "least": rounds[0],
                "median": statistics.median(rounds),
                "p90": rounds[games * 9 // 10],
                "most": rounds[-1],
            },
            measures=Summary.of([each.measures for each in played]),
            forfeits=[forfeited.count(bot) for bot in range(players)],
        )


def outcome(match: Match, number: int) -> Outcome:
    return recorded(match, number)[0]


def recorded(match: Match, number: int) -> tuple[Outcome, Record]:
    """Play one game of a match."""
    steps: list[str] = []
    forfeits: list[Forfeit] = []
    for change in _changes(match, number, forfeits.append):
        steps += (played.step for played in change.steps)
    header, players = change.table.header, len(match.bots)
    result = header.result
    assert result
    winner = None if result.winner is None else bot_in(result.winner, number, players)
    rounds = change.table.game.turns // players + (winner is not None)
    measures = Measures.of(start(header.variant), map(parse_step, steps))
    record = tables.record_of(header, steps)
    return Outcome(winner, result.winner, result.reason, rounds, measures, tuple(forfeits)), record


def bot_in(seat: int, number: int, players: int) -> int:
    """Return which of a match's bots has a seat. Each later game moves the bots on by one."""
    return (seat + number) % players


def game(match: Match, number: int) -> Iterator[tables.Table]:
    """Yield a match's game as it begins, and after each decision."""
    return (change.table for change in _changes(match, number, lambda _: None))


def _changes(match: Match, number: int, note: Callable[[Forfeit], None]) -> Iterator[tables.Change]:
    players = len(match.bots)
    chance, whims = (Random(f"{match.seed} {number} {use}") for use in ("chance", "whims"))
    yield (begun := _begun(match, number, tables.World(chance.randrange)))
    table = begun.table
    with ExitStack() as stack:
        # A stack for each, so that one which hangs is stopped at once.
        stays = [stack.enter_context(ExitStack()) for _ in match.bots]
        choosers = [stay.enter_context(seated(match.bots[n])) for n, stay in enumerate(stays)]
        while (seat := table.deciding) is not None:
            bot, position = bot_in(seat, number, players), table.game.position
            try:
                if among := tables.steps_for_bot(table):
                    step = LEVELS[STAND_IN_LEVEL].choose(position, whims, among)
                else:
                    step = choosers[bot].choose(position, whims)
                change = tables.play_for_seat(table, step, chance.randrange)
            except ForfeitError as error:
                note(Forfeit(bot, str(error)))
                stays[bot].close()
                change = dropped_out(table, seat, "resigned")
            yield change
            table = change.table


def _begun(match: Match, number: int, world: tables.World) -> tables.Change:
    players = len(match.bots)
    create = Create(
        "",
        _OWNER,
        players,
        floes=match.floes,
        quick_start=match.quick_start,
        fair_start=match.fair_start,
        rules=match.rules,
        board="",
    )
    table = tables.create(create, "", boards.Shelf({"": match.board})).table
    for seat in range(players):
        table = tables.decide(table, AddBot("", "", _OWNER), world).table
        if match.head_starts:
            head_start = cast(HeadStart, match.head_starts[bot_in(seat, number, players)])
            table = tables.decide(table, SetSeat("", "", _OWNER, seat, head_start), world).table
    return tables.decide(table, Start("", "", _OWNER), world)


def outcomes(match: Match, games: int) -> Iterator[Outcome]:
    return on_all_cores(partial(outcome, match), range(games))


def recorded_outcomes(match: Match, games: int) -> Iterator[tuple[Outcome, Record]]:
    return on_all_cores(partial(recorded, match), range(games))


def on_all_cores(work: Callable[[int], T], numbers: Iterable[int]) -> Iterator[T]:
    pool = workers(usable_cores())
    try:
        yield from pool.map(work, numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share."""
    middle = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((middle - spread) / (trials + _Z**2), 0), min(
        (middle + spread) / (trials + _Z**2), 1
    )
