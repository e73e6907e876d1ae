"""Every moment, claim of stakes and award in whole games, against the engine.

`pytest tests/moments/test_bot_games.py --games 100 -s` is the long form, and prints the counts.
"""

from collections import Counter
from itertools import cycle, product

import pytest
from attrs import evolve

from iceflow_server import moments
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import legal_steps, parse_step, play, reach
from iceflow_server.engine.position import Acting, Encounter, Turn
from iceflow_server.engine.steps import Drift, Rotate
from tests.support.games import new_table, played_on

TABLES = list(product(("chukchi", "diomede", "bering"), ("normal", "easy", "6"), (2, 4, 3)))
LONGEST, IN_LINE = ("rider", "strider"), ("first", "second", "third", "fourth")
ANSWERS = ("divert", "flee", "airlift")


def in_camp(position, seat):
    return sum(map(position.in_camp, position.explorers[seat]))


def to_cross(position, seat):
    return sum(ord(position.board.names[cell][0]) for cell in position.explorers[seat])


def can_walk_in(position, seat):
    """By brute force: a move to a camp, with or without any drift or rotation before it."""
    position = evolve(position, turn=Turn(seat), phase=Acting())
    steerings = (step for step in legal_steps(position) if isinstance(step, Drift | Rotate))
    return any(
        position.in_camp(position.board.cells[route.move.path[-1]])
        for ready in (position, *(play(position, step) for step in steerings))
        for route in reach(ready)
    )


def arrives(position, seat, way, goal):
    after = position
    for played in way:
        after = play(after, parse_step(played.step))
    if goal == "win":
        return after.winner == seat
    return in_camp(after, seat) > in_camp(position, seat)


def due_for_a_step(before, played, after):
    """Yield the kind, seat and rival of each moment that a step must have."""
    seat, cells = played.seat, before.board.cells
    if seat is None or before.in_setup:
        return
    if in_camp(after, seat) > in_camp(before, seat):
        yield "camp" if after.winner is None else "win", seat, None
    elif played.kind in ("flee", "airlift"):
        yield {"flee": "flight"}.get(played.kind, played.kind), seat, None
    elif played.kind == "divert" and played.to:
        order = [*range(seat + 1, before.players), *range(seat)]
        rivals = [each for each in order if cells[played.to] in before.explorers[each]]
        kind = "chase" if before.phase.driven else "bear"
        yield from ((kind, seat, rival) for rival in rivals[:1])
    elif played.kind == "drift" and cells[played.at] in before.explorers[seat]:
        (x, y), (x2, y2) = (before.board.grid.centre(cells[at]) for at in (played.at, played.to))
        if round(abs(complex(x - x2, y - y2)) / 3**0.5) >= 3:
            yield "ride", seat, None


def due_for_a_chase(answers, after):
    """`answers` are all the steps that one bear forced."""
    players, places = {each.seat for each in answers}, {each.at for each in answers}
    if after.winner is None and len(players) > 1 and max(len(players), len(places)) > 2:
        yield "chase_over", answers[0].seat, None


def check_turn(start, end, told, could_win):
    seat, found = start.turn.seat, {(each.kind, each.rival): each for each in told}
    assert (("missed", None) in found) == bool(could_win)
    if could_win:
        assert arrives(could_win, seat, found["missed", None].way, "win")
    for rival in set(range(start.players)) - {seat}:
        last = in_camp(start, rival) == 2
        watched = last or rival == end.turn.seat
        same = in_camp(start, rival) == in_camp(end, rival)
        blocked = watched and same and can_walk_in(start, rival) and not can_walk_in(end, rival)
        block = found.get(("block", rival))
        assert (block and (block.seat, block.goal)) == (
            (seat, "win" if last else "camp") if blocked else None
        )
    if lead := found.get(("lead", None)):
        ahead = in_camp(end, lead.seat), -to_cross(end, lead.seat) - 3
        for other in set(range(end.players)) - {lead.seat}:
            assert ahead >= (in_camp(end, other), -to_cross(end, other))


def checked(first, steps, counts):
    """Return the moments of a game, having held each to the engine."""
    reading, story = moments.Reading.of(first, 0, {}), []
    start, could_win, answers = first, None, []
    for played in steps:
        was = reading
        reading, told = moments.read(was, [played.step], {})
        before, after, stakes = was.position, reading.position, reading.stakes
        story += told
        if played.kind == "end":
            check_turn(start, after, told, could_win)
        else:
            due = [*due_for_a_step(before, played, after)]
            answers = [*answers, played] if played.kind in ANSWERS else []
            if answers and not (isinstance(after.phase, Encounter) and after.phase.driven):
                due += due_for_a_chase(answers, after)
                answers = []
            assert [(each.kind, each.seat, each.rival) for each in told] == due
        if played.kind == "end" or (before.in_setup and not after.in_setup):
            start, could_win, seat = after, None, after.turn.seat
            counts["turns"] += 1
            if can_walk_in(after, seat):
                assert stakes.goal == ("win" if in_camp(after, seat) == 2 else "camp")
        if stakes and stakes.step_count == reading.step_count:
            counts[f"stakes: {stakes.goal}"] += 1
            assert arrives(after, stakes.seat, stakes.way, stakes.goal)
            if (stakes.goal, stakes.seat) == ("win", after.turn.seat):
                could_win = could_win or after
        if after.winner is not None:
            assert (was.stakes.goal, was.stakes.seat) == ("win", after.winner)
    names = first.board.names
    for team, journeys in zip(reading.position.explorers, reading.journeys, strict=True):
        assert sorted(each[-1] for each in journeys) == sorted(names[cell] for cell in team)
        assert all(first.board.kind(first.board.cells[way[0]]) == "station" for way in journeys)
    return story


def feats_in(before, played, after):
    """Read a step's feats from what it did to the position, and not as the awards do."""
    seat, cells, path = played.seat, before.board.cells, played.path or ()
    had, has = before.rucksacks[seat], after.rucksacks[seat]
    carried = played.kind == "drift" and before.explorers[seat] != after.explorers[seat]
    centres = [complex(*before.board.grid.centre(cells[at])) for at in (played.at, played.to) if at]
    dry = before.ice.mask | before.board.islands | before.board.stations | before.board.camps
    return {
        "tamer": isinstance(before.phase, Encounter) and played.kind == "divert",
        "escaper": played.kind == "flee",
        "swimmer": sum(not dry >> cells[at] & 1 for at in path),
        "climber": had.rope - has.rope if path else 0,
        "angler": not path and has.rope < had.rope,
        "collector": has.total > had.total and has.rope >= had.rope,
        "builder": after.ice.mask.bit_count() > before.ice.mask.bit_count(),
        "pilot": played.kind in ("drift", "rotate"),
        "walker": len(path[1:]),
        "strider": len(path[1:]),
        "rider": round(abs(centres[0] - centres[1]) / 3**0.5) if carried else 0,
    }


def check_awards(first, steps, counts):
    """A game may be stopped after any step, so its awards must be right after each turn."""
    tally, feats = moments.Tally.of(first), [Counter() for _ in first.explorers]
    for played in steps:
        before, tally = tally.position, moments.tallied(tally, [played.step])
        after = tally.position
        if played.seat is not None and not before.in_setup:
            own = feats[played.seat]
            for kind, count in feats_in(before, played, after).items():
                own[kind] = max(own[kind], count) if kind in LONGEST else own[kind] + count
            nobody = not any(in_camp(before, seat) for seat in range(before.players))
            own["pioneer"] |= nobody and in_camp(after, played.seat)
        if played.kind == "end" or played is steps[-1] or not any(feats):
            awards = moments.awards(tally)
            assert len({each.kind for each in awards}) == len(awards) == first.players
            for seat, each in enumerate(awards):
                others = max(theirs[each.kind] for theirs in feats if theirs is not feats[seat])
                if each.kind in IN_LINE:
                    assert each.kind == IN_LINE[seat]
                else:
                    assert each.count == feats[seat][each.kind] > 0
                    assert each.most == (each.count > others)
    assert not {each.kind for each in awards} & {*IN_LINE}
    counts.update(f"award: {each.kind}" for each in awards)
    counts.update(f"awards that outdo all: {each.most}" for each in awards)


@pytest.mark.slow
def test_each_moment_claim_and_award_is_true_and_no_win_comes_unannounced(request):
    games, counts, lengths = request.config.getoption("games"), Counter(), []
    for seed, (board, level, players) in zip(range(games), cycle(TABLES)):
        rules = 1 if board == "bering" else 2
        table = new_table(players, seed, bot=True, quick_start=True, board=board, rules=rules)
        steps = [s for change in played_on(table, LEVELS[level].choose, seed) for s in change.steps]
        story = checked(table.table.game.milestones[0], steps, counts)
        check_awards(table.table.game.milestones[0], steps, counts)
        leaders = [each.seat for each in story if each.kind == "lead"]
        assert all(map(int.__ne__, leaders, leaders[1:]))
        counts.update(each.kind for each in story)
        lengths.append(len(story))
    print(sorted(lengths), {name: count / games for name, count in counts.most_common()})
    assert counts["win"] >= games * 0.8
    assert 6 <= sum(lengths) / games <= 20
