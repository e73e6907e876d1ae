"""Going through a game step by step, and naming what happens in it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import evolve, frozen

from iceflow_protocol.show import Moment, Stakes
from iceflow_protocol.view import PlayedStep
from iceflow_server.engine import (
    CHANCE,
    Drift,
    Encounter,
    End,
    Position,
    Step,
    drift_course,
    parse_step,
    play,
)
from iceflow_server.moments import race
from iceflow_server.moments.ways import threatens, way_to
from iceflow_server.puzzles import at_home
from iceflow_server.table import narrated

Exits = Mapping[int, int]
"""For each seat that can no longer win, how many steps the game had when it went out."""

LONG_RIDE = 3
"""In hexes."""
CLEAR_LEAD = 3
"""In columns. A narrower lead changes hands with nearly every move, which is no news."""
_WEIGHTS = {
    "win": 100,
    "missed": 90,
    "block win": 85,
    "airlift": 75,
    "bear": 60,
    "camp": 55,
    "block camp": 50,
    "flight": 45,
    "lead": 35,
    "ride": 25,
}
_CHASE_WEIGHTS = {
    "chase": {2: 65, 3: 70, 4: 75},
    "chase_over": {2: 78, 3: 88, 4: 97},
}
"""A chase builds, so it weighs by its `count`, up to 4. Its end outweighs every part of it."""


@frozen
class Reading:
    """A game after `step_count` steps, with what it takes to know a moment when one comes."""

    position: Position
    step_count: int
    journeys: race.Journeys
    turn_start: int
    stakes: Stakes | None = None
    """They outlast a wrong step that could be undone, or they would tell right from wrong."""
    winning_way: tuple[PlayedStep, ...] = ()
    """The first that the seat whose turn it is has had in it."""
    threats: tuple[tuple[int, str], ...] = ()
    """The rivals who had a way when this turn began, each with its goal."""
    named_leader: int | None = None
    chased: frozenset[int] = frozenset()
    """The seats that have had to answer the bear which is now at large."""

    @classmethod
    def of(cls, position: Position, step_count: int, exits: Exits) -> "Reading":
        """Begin at any position, knowing nothing of how it came about."""
        reading = cls(position, step_count, race.setting_out(position), step_count)
        reading = evolve(reading, named_leader=race.leader(position, exits, CLEAR_LEAD))
        return _turn_begun(reading, _out(exits, step_count))


def read(reading: Reading, steps: Iterable[str], exits: Exits) -> tuple[Reading, list[Moment]]:
    moments: list[Moment] = []
    for text in steps:
        reading, found = _after(reading, parse_step(text), _out(exits, reading.step_count))
        moments += found
    return reading, moments


def _out(exits: Exits, step_count: int) -> set[int]:
    return {seat for seat, out_at in exits.items() if out_at <= step_count}


def _after(was: Reading, step: Step, out: set[int]) -> tuple[Reading, list[Moment]]:
    before, position = was.position, play(was.position, step)
    now = evolve(was, position=position, step_count=was.step_count + 1)
    if before.in_setup:
        # Whoever has a head start leads from the first, and has not taken the lead.
        leader = race.leader(position, out, CLEAR_LEAD)
        now = evolve(now, journeys=race.setting_out(position), named_leader=leader)
        return _turn_begun(now, out), []
    played = narrated(before, step)
    now = evolve(now, journeys=race.carried_on(was.journeys, played))
    if isinstance(step, End):
        moments = list(_of_the_turn(now, before.turn.seat, out))
        leader = next((each.seat for each in moments if each.kind == "lead"), was.named_leader)
        return _turn_begun(evolve(now, named_leader=leader), out), moments
    moments = list(_of_the_step(before, step, played, now, out))
    if isinstance(before.phase, Encounter):
        now = evolve(now, chased=was.chased | {before.seat})
        if not _still_at_large(position):
            moments += _of_the_chase(before.phase, played, now)
            now = evolve(now, chased=frozenset())
    if at_home(position, before.seat) > at_home(before, before.seat):
        # One who is chased into a camp has no way there any more, but was hardly blocked.
        now = evolve(now, threats=tuple(each for each in now.threats if each[0] != before.seat))
    if position.to_act != before.to_act:
        return _weighed(now, out), moments
    spent = position.turn.explorer_done and not isinstance(position.phase, Encounter)
    return evolve(now, stakes=None) if spent else now, moments


def _turn_begun(reading: Reading, out: set[int]) -> Reading:
    position = reading.position
    reading = evolve(reading, turn_start=reading.step_count, winning_way=(), threats=())
    if position.in_setup or position.winner is not None:
        return reading
    seat, players = position.turn.seat, position.players
    rivals = [each for each in range(players) if each != seat and each not in out]
    threats = {each: "win" for each in rivals if threatens("win", position, each)}
    # The ice changes too much in a round for anybody else's way to a camp to mean much.
    if (next_up := (seat + 1) % players) in rivals and threatens("camp", position, next_up):
        threats.setdefault(next_up, "camp")
    return _weighed(evolve(reading, threats=tuple(threats.items())), out)


def _weighed(reading: Reading, out: set[int]) -> Reading:
    """Find the stakes for a seat to which the decision has just come."""
    position, seat = reading.position, reading.position.seat
    if position.to_act not in (None, CHANCE) and seat not in out:
        for goal in ("win", "camp"):
            if way := way_to(goal, position):
                own_win = goal == "win" and seat == position.turn.seat
                return evolve(
                    reading,
                    stakes=Stakes(goal, seat, reading.step_count, way),
                    winning_way=reading.winning_way or (way if own_win else ()),
                )
    return evolve(reading, stakes=None)


def _of_the_step(
    before: Position, step: Step, played: PlayedStep, now: Reading, out: set[int]
) -> Iterator[Moment]:
    seat, position, path = before.seat, now.position, played.path or ()
    ends = tuple(filter(None, (played.at, played.to)))
    if position.winner is not None and seat not in out:
        yield _moment(now, "win", seat, path=path)
    elif (count := at_home(position, seat)) > at_home(before, seat):
        yield _moment(now, "camp", seat, path=path, count=count)
    elif played.kind == "flee":
        yield _moment(now, "flight", seat, path=path)
    elif played.kind == "airlift":
        yield _moment(now, "airlift", seat, path=ends)
    elif played.kind == "divert" and played.to and isinstance(before.phase, Encounter):
        landing = position.board.cells[played.to]
        later = ((seat + n) % position.players for n in range(1, position.players))
        rival = next((each for each in later if landing in position.explorers[each]), None)
        if rival is not None and before.phase.driven:
            trail = _trail(before.phase, played, position)
            yield _moment(now, "chase", seat, path=trail, rival=rival, count=len(trail) - 1)
        elif rival is not None:
            yield _moment(now, "bear", seat, path=ends, rival=rival)
    elif (
        isinstance(step, Drift) and (start := before.board.cells[step.at]) in before.explorers[seat]
    ):
        cells = (start, *drift_course(before, start, step.side).cells)
        if len(cells) > LONG_RIDE:
            path = tuple(before.board.names[cell] for cell in cells)
            yield _moment(now, "ride", seat, path=path, count=len(cells) - 1)


def _still_at_large(position: Position) -> bool:
    """Tell whether a driven bear must be answered. Any other is a second, where the move ended."""
    phase = position.phase
    return isinstance(phase, Encounter) and phase.driven


def _of_the_chase(last: Encounter, played: PlayedStep, now: Reading) -> Iterator[Moment]:
    """Sum up a bear that three players had to answer, or two after it was passed on twice."""
    players, passes, position = len(now.chased), len(last.trail) - 1, now.position
    if position.winner is None and (players > 2 or (players == 2 and passes > 1)):
        trail = _trail(last, played, position)
        yield _moment(now, "chase_over", position.turn.seat, path=trail, count=players)


def _trail(encounter: Encounter, played: PlayedStep, position: Position) -> tuple[str, ...]:
    """Return each place that the bear has been on, once a step has answered it."""
    names = tuple(position.board.names[cell] for cell in encounter.trail)
    return (*names, played.to) if played.kind == "divert" and played.to else names


def _of_the_turn(now: Reading, seat: int, out: set[int]) -> Iterator[Moment]:
    position = now.position
    for rival, goal in now.threats:
        if rival not in out and not threatens(goal, position, rival):
            yield _moment(now, "block", seat, rival=rival, goal=goal)
    leader = race.leader(position, out, CLEAR_LEAD)
    if leader is not None and leader != now.named_leader:
        yield _moment(now, "lead", leader)
    if now.winning_way and seat not in out:
        yield _moment(now, "missed", seat, way=now.winning_way)


def _moment(now: Reading, kind: str, seat: int, **facts: Any) -> Moment:
    if by_count := _CHASE_WEIGHTS.get(kind):
        weight = by_count[min(facts["count"], max(by_count))]
    else:
        weight = _WEIGHTS[" ".join(filter(None, (kind, facts.get("goal"))))]
    return Moment(kind, seat, now.step_count, now.turn_start, weight, **facts)
