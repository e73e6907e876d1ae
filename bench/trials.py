"""The measurements. Times are in milliseconds, and CPU in microseconds."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from math import inf
from random import Random

from attrs import define, field

from bench.contenders import Server, running
from bench.games import Game
from bench.load import Audience, Load

Figures = dict[str, float]
_WARM_UP = 15
_RUNS = 3
_STAGGER = 60
"""Tables begin up to so many moves apart. A game's first moves are its cheapest."""
_FLAT_OUT_MOVES, _FLAT_OUT_SECONDS = 25, 3
HALL_MOVES = _STAGGER + _RUNS * (5 + _FLAT_OUT_MOVES)
"""Enough for runs of five steps at each table, and those flat out."""


@define
class _Tally:
    latencies: list[float] = field(factory=list)
    cpu: list[float] = field(factory=list)
    own_cpu: list[float] = field(factory=list)
    sizes: list[int] = field(factory=list)


def fan_out(
    entries: dict[str, tuple[str, int]], games: list[Game], moves: int, runs: int
) -> dict[str, Figures]:
    """Play one table at each of some (server, spectators), all up together and taking turns."""
    tallies = {label: _Tally() for label in entries}
    for run in range(runs):
        with ExitStack() as stack:
            load = stack.enter_context(closing(Load()))
            servers = {
                label: stack.enter_context(running(name, games, load))
                for label, (name, _) in entries.items()
            }
            tables = {
                label: servers[label].table(spectators, run % len(games))
                for label, (_, spectators) in entries.items()
            }
            next(iter(servers.values())).start_counting(*tables.values())
            spent = {label: [0.0, 0.0] for label in entries}
            for move in range(_WARM_UP + moves):
                for label in Random(move).sample(list(entries), len(entries)):
                    costs = _one_move(servers[label], tables[label])
                    if move >= _WARM_UP:
                        spent[label] = [a + b for a, b in zip(spent[label], costs, strict=True)]
            for label, table in tables.items():
                deliveries, tally = moves * len(table.clients), tallies[label]
                tally.cpu.append(spent[label][0] / deliveries * 1e6)
                tally.own_cpu.append(spent[label][1] / deliveries * 1e6)
                tally.latencies += table.latencies[_WARM_UP:]
                tally.sizes += table.sizes
    return {
        label: _spread("cpu", tally.cpu)
        | _percentiles(tally.latencies)
        | {
            "generator_cpu": statistics.median(tally.own_cpu),
            "bytes": statistics.median(tally.sizes),
        }
        for label, tally in tallies.items()
    }


def halls(
    names: Sequence[str], games: list[Game], tables: int, rate: int, seconds: int, *, saturate: bool
) -> dict[str, Figures]:
    """Play so many steps a second in all at tables of six, and then as fast as they can go.

    The servers are all up together and take turns, a second at a time.
    """
    with ExitStack() as stack:
        load, entered = stack.enter_context(closing(Load())), {}
        for name in names:
            server = stack.enter_context(running(name, games, load))
            audiences = server.tables(2, [number % len(games) for number in range(tables)])
            server.start_counting(*audiences)
            _flat_out(server, {each: 1 + n * 7 % _STAGGER for n, each in enumerate(audiences)}, inf)
            entered[name] = server, audiences

        def by_turns(
            turns: int, trial: Callable[[Server, list[Audience]], Figures]
        ) -> dict[str, list[Figures]]:
            runs: dict[str, list[Figures]] = {name: [] for name in names}
            for turn in range(turns):
                for name in Random(turn).sample(names, len(names)):
                    runs[name].append(trial(*entered[name]))
            return runs

        paced = by_turns(_RUNS * seconds, partial(_paced, rate=rate))
        flat_out = by_turns(_RUNS * saturate, _saturated)
    return {
        name: _medians(paced[name], "cpu", "p50")
        | (_medians(flat_out[name], "rate") if saturate else {})
        for name in names
    }


def memory(name: str, games: list[Game], connections: int) -> float:
    """Return the KiB that one more idle spectator takes."""
    with closing(Load()) as load, running(name, games, load) as server:
        server.start_counting(server.table(100))
        before = server.resident_kib()
        server.table(connections)
        load.until_quiet(0.5)
        return (server.resident_kib() - before) / connections


def game_length(name: str, game: Game) -> tuple[float, float]:
    """Return the CPU for a step in the first tenth of a game and in the last, measured by turns."""
    tenth = len(game.moves) // 10
    with closing(Load()) as load, running(name, [game], load) as server:
        young, old = server.table(2), server.table(2)
        server.start_counting(young, old)
        for _ in range(len(game.moves) - tenth):
            old.play()
            load.until_heard(old)
        costs = [
            [_one_move(server, table)[0] * 1e6 for table in (young, old)] for _ in range(tenth)
        ]
    first, last = (statistics.median(column) for column in zip(*costs, strict=True))
    return first, last


def _one_move(server: Server, table: Audience) -> tuple[float, float]:
    """Return the CPU seconds of the server and of the generator."""
    before, own = server.cpu_seconds(), time.process_time()
    table.play()
    server.load.until_heard(table)
    own = time.process_time() - own
    # The server may not be done: the next player's choices come after the update.
    server.load.until_quiet(0.004)
    return server.cpu_seconds() - before, own


def _paced(server: Server, audiences: Sequence[Audience], rate: int) -> Figures:
    """Offer moves evenly for a second. A table that still waits for its last misses its turn."""
    for audience in audiences:
        audience.latencies.clear()
    cpu, start = server.cpu_seconds(), time.perf_counter()
    for number in range(rate):
        while (early := start + number / rate - time.perf_counter()) > 0:
            server.load.pump(early)
        if not (audience := audiences[number % len(audiences)]).waiting:
            audience.play()
        server.load.pump(0)
    for audience in audiences:
        server.load.until_heard(audience)
    server.load.until_quiet(0.05)
    latencies = [each for audience in audiences for each in audience.latencies]
    return _percentiles(latencies) | {"cpu": (server.cpu_seconds() - cpu) / len(latencies) * 1e6}


def _saturated(server: Server, audiences: list[Audience]) -> Figures:
    return _flat_out(server, dict.fromkeys(audiences, _FLAT_OUT_MOVES), _FLAT_OUT_SECONDS)


def _flat_out(server: Server, moves: dict[Audience, int], seconds: float) -> Figures:
    """Have tables play so many moves each, every one as soon as the last has reached all six."""
    audiences = list(moves)
    played = sum(each.played for each in audiences)
    lasts = {each: each.played + moves[each] for each in audiences}
    cpu, own, start = server.cpu_seconds(), time.process_time(), time.perf_counter()

    def play(audience: Audience) -> None:
        if audience.played < lasts[audience] and time.perf_counter() < start + seconds:
            audience.play()

    for audience in audiences:
        audience.on_heard = play
        audience.play()
    for audience in audiences:
        server.load.until_heard(audience)
        audience.on_heard = None
    elapsed = time.perf_counter() - start
    cpu, own = server.cpu_seconds() - cpu, time.process_time() - own
    server.load.until_quiet(0.05)
    played = sum(each.played for each in audiences) - played
    return {
        "rate": played / elapsed,
        # What the server would do with its core to itself, were the generator never in its way.
        "ceiling": played / cpu,
        "server_busy": cpu / elapsed,
        "generator_busy": own / elapsed,
    }


def _medians(runs: list[Figures], *with_spread: str) -> Figures:
    figures = {key: statistics.median(each[key] for each in runs) for key in runs[0]}
    for key in with_spread:
        figures |= _spread(key, [each[key] for each in runs])
    return figures


def _percentiles(seconds: Iterable[float]) -> Figures:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return {f"p{rank}": cuts[rank - 1] * 1000 for rank in (50, 90, 99)}


def _spread(name: str, values: list[float]) -> Figures:
    return {
        name: statistics.median(values),
        f"{name}_least": min(values),
        f"{name}_most": max(values),
    }
