"""Every sentence of a hint is true: each kind is held to the engine, by trying every step."""

from collections import Counter
from functools import reduce
from itertools import accumulate, pairwise

import pytest
from attrs import evolve

from iceflow_protocol.view import Merit
from iceflow_server import boards, puzzles
from iceflow_server.bots.arena import matches
from iceflow_server.bots.play import LEVELS
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import KEEN
from iceflow_server.bots.study.coach import explained
from iceflow_server.engine import CHANCE, legal_steps, parse_step, play, reach
from iceflow_server.engine import start as start_of
from iceflow_server.engine.items import Items
from iceflow_server.engine.position import Acting, Encounter, Placing, Turn
from iceflow_server.engine.steps import Divert, Draw, Drift, End, Move, Recycle, Rotate
from iceflow_server.engine.travel import price
from tests.support.positions import position


@pytest.mark.parametrize(
    ("floes", "explorers", "steps", "told"),
    [
        ("B4:1", "A2 A7 B4 / J7 J8 J8", "move B4 A4", Merit("wins")),
        ("B4:1", "J2 J2 B4 / J7 J8 J8", "move B4 A4", Merit("home", "A4")),
        ("B4:1 C4:2", "J1 J2 J2 / A2 A9 C4", "drift B4 S", Merit("stops_win", seat=1)),
        ("B4:1 C4:2", "J1 J2 J2 / A2 J8 C4", "drift B4 S", Merit("bars", seat=1)),
        ("B4:1 C4:2", "J1 J2 J2 / J7 J8 J8 / A2 J7 C4", "drift B4 S", Merit("closes", seat=2)),
        ("B2:1", "A2 J2 B2 / J7 J8 J8", "drift B2 S,move B4 A4", Merit("opens", "A4")),
        ("H4:1", "J1 J2 J2 / J7 J8 J8", "draw", Merit("new_ice")),
        ("H4:1", "J1 J2 J2 / J7 J8 J8", "rotate H4 cw", Merit("waits")),
    ],
)
def test_a_merit_is_a_fact_of_the_position(floes, explorers, steps, told):
    start, line = position(floes, explorers, (0, 0)), [*map(parse_step, steps.split(","))]
    assert explained(start, line).merits[0] == told
    assert holds(told, start, line)


@pytest.mark.parametrize(("bag", "told"), [((1, 2), []), ((1, 24), ["needs_luck"])])
def test_a_rival_is_not_said_to_be_kept_out_if_a_draw_lets_them_in(bag, told):
    # Floe 24 is too jagged to be crossed from C2 to A2, however it is laid on the source at B1.
    start = position("B2:3 C1:4:1 C2:5", "J1 J2 J2 / A4 A7 C2", (0, 0), rules=1)
    start = evolve(start, bag=frozenset(bag))
    said = explained(start, [parse_step("drift B2 S"), End()]).merits
    assert [each.kind for each in said if each.kind in ("stops_win", "needs_luck")] == told


@pytest.mark.slow
def test_every_claim_about_the_turns_of_games_and_puzzles_is_true():
    stops = [each for each in puzzles.shipped() if each.goal == "stop"]
    bears = [each for each in stops if "bear" in each.themes]
    solved = [(each.position, own_part(each)) for each in (*stops[::30], *bears[:2])]
    said = checked([*legs(2, "3", 1), *legs(3, "normal", 2)[::2], *solved])
    assert said.keys() >= {"stops_win", "opens", "prepares", "lines_up", "bear", "waits"}
    assert said[None] <= said.total() / 10


def checked(lines):
    """Hold each claim to the engine, and count them by kind. None counts lines with no merit."""
    said = Counter()
    for start, line in lines:
        merits = explained(start, line).merits
        said.update([merit.kind for merit in merits] or [None])
        for merit in merits:
            assert holds(merit, start, line), (merit, line)
    return said


def legs(players, level, seed):
    """Return each run of one seat's steps in a game, with the position before it."""
    match = matches.Match((LEVELS[level],) * players, seed, rules=2, board=boards.load("chukchi"))
    record = matches.recorded(match, 0)[1]
    return legs_of(record)


def legs_of(record):
    found, now, fresh = [], start_of(record.variant), True
    for step in map(parse_step, record.steps):
        if now.to_act != CHANCE:
            found += [(now, [])] * fresh
            found[-1][1].append(step)
        before, now = now, play(now, step)
        fresh = now.to_act != before.to_act or isinstance(step, End)
    return found


def own_part(puzzle):
    now, line = puzzle.position, []
    for step in map(parse_step, puzzle.solution):
        if now.seat == 0:
            line.append(step)
            now = play(now, step)
    return line


def holds(merit, start, line):
    end, cost = reduce(play, line, start), Items(**merit.items or {})
    if merit.kind in ("stops_win", "bars", "closes", "needs_luck"):
        return keeps_out(merit.kind, merit.seat, start, end)
    if merit.kind == "opens":
        return opens(merit.to, cost, start, line)
    if merit.kind in ("prepares", "lines_up", "cuts", "waits", "nearer", "hinders"):
        return prepares(merit, cost, start, end)
    seat, rival, cells = start.seat, merit.seat, start.board.cells
    match merit.kind:
        case "wins":
            return end.winner == seat
        case "home":
            to = cells[merit.to]
            return end.in_camp(to) and to in set(end.explorers[seat]) - set(start.explorers[seat])
        case "bear":
            facing = isinstance(end.phase, Encounter) and end.phase.at == cells[merit.to]
            return facing and end.seat == rival != seat and isinstance(line[-1], Divert)
        case "advances":
            before, now = (
                sum(ord(start.board.names[cell][0]) for cell in each.explorers[seat])
                for each in (start, end)
            )
            return now < before
        case "stocks":
            positions = list(accumulate(line, play, initial=start))
            changes = [b.rucksacks[seat] - a.rucksacks[seat] for a, b in pairwise(positions)]
            got = [sum(max(getattr(c, item), 0) for c in changes) for item in ("rope", "fish")]
            return Items(*got) == cost != Items()
        case "new_ice":
            return end.to_act == CHANCE
        case "escapes":
            bears = [end.items[cell].bear for cell in end.explorers[seat]]
            return isinstance(start.phase, Encounter) and not any(bears)
        case "starts":
            return len(end.explorers[seat]) > len(start.explorers[seat])
    raise AssertionError(merit)


def keeps_out(kind, rival, start, end):
    had, has = (any(map(is_home, turns(each, rival))) for each in (start, end))
    by_draw = draws(turn_of(end, rival))
    if kind == "needs_luck":
        return had and not has and any(map(any, by_draw)) and not any(map(all, by_draw))
    plays_next = kind == "closes" or rival == (start.seat + 1) % start.players
    last = kind != "stops_win" or sum(map(start.in_camp, start.explorers[rival])) == 2
    return had and not has and not any(map(any, by_draw)) and plays_next and last


def opens(to, cost, start, line):
    """A floe is the same place wherever it has drifted to."""

    def ends(now, move):
        floes = ((name, now.ice.floes[now.board.cells[name]]) for name in move.path)
        first, *_, last = (floe.id if floe else name for name, floe in floes)
        return first, last

    move = next(step for step in line if isinstance(step, Move) and step.path[-1] == to)
    now = reduce(play, line[: line.index(move)], start)
    old = (
        w for w in reach(evolve(start, phase=Acting())) if ends(start, w.move) == ends(now, move)
    )
    paid = price(now, [now.board.cells[name] for name in move.path]).cost
    return paid == cost and all(way.cost.total > cost.total for way in old)


def prepares(merit, cost, start, end):
    seat, rival = start.seat, merit.seat
    match merit.kind:
        case "prepares":
            ways = [(way.move.path[-1], way.cost) for way in turns(end, seat) if is_home(way)]
            return (merit.to, cost) in ways and not any(map(is_home, turns(start, seat)))
        case "lines_up":
            return merit.to in stops_of(turns(end, seat)) - stops_of(turns(start, seat))
        case "cuts":
            return merit.to in stops_of(reach(turn_of(start, rival))) - stops_of(turns(end, rival))
        case "waits":
            return stops_of(reach(turn_of(start, seat))) <= stops_of(reach(turn_of(end, seat)))
        case _:
            whose = seat if merit.kind == "nearer" else rival
            before, now = (sum(Judge(KEEN).ways_home(each, whose)) for each in (start, end))
            return now < before if merit.kind == "nearer" else now > before


def turn_of(now, seat):
    return evolve(now, turn=Turn(seat), phase=Acting())


def turns(now, seat):
    now = turn_of(now, seat)
    shifts = [play(now, step) for step in legal_steps(now) if isinstance(step, Drift | Rotate)]
    return [way for each in (now, *shifts) for way in reach(each)]


def draws(now):
    """For each way to draw, tell whether each floe in the bag gets an explorer home.

    Every floe is tried with a card that has a bear, and with one that has none, laid every way.
    """
    told = []
    for step in legal_steps(now):
        if isinstance(step, Draw | Recycle):
            drawing = play(now, step)
            held = [play(drawing, floe) for floe in legal_steps(drawing)]
            dealt = [play(each, card) for each in held for card in legal_steps(each)]
            kinds = {
                (now.board.floes[each.phase.floe], each.phase.items.bear): each
                for each in dealt
                if isinstance(each.phase, Placing)
            }
            told.append([gets_home(each) for each in kinds.values()])
    return told


def gets_home(placing):
    laid = (play(placing, step) for step in legal_steps(placing))
    return any(is_home(way) for each in laid for way in reach(each))


def is_home(way):
    return way.move.path[-1][0] == "A"


def stops_of(ways):
    return {way.move.path[-1] for way in ways}
