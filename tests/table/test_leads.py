"""A stuck player is told which floes are worth moving."""

from attrs import evolve

from iceflow_server.engine import Acting, Turn, parse_step, play
from iceflow_server.table import choices_of, leads
from tests.support.cases import CASES, replayed
from tests.support.positions import after, position
from tests.support.servers import started_table, wire


def test_of_several_floes_only_the_one_that_opens_a_way_west_is_named():
    now = position("I4:1 C5:2 F7:3", rucksack=(0, 0))
    (lead,) = leads(now)
    assert (lead.step, lead.at, lead.columns, lead.move.to) == ("drift I4 N", "I4", 1, "I2")
    assert leads(after(now, "rotate C5 cw")) == ()


def test_a_ride_west_is_a_lead_with_no_move():
    now = position("D3:1", "D3 J2 J2 / J7 J8 J8", (0, 0), board="chukchi")
    assert [(each.step, each.move) for each in leads(now)] == [("drift D3 SW", None)]


def test_the_leads_are_exactly_the_steps_after_which_some_explorer_gets_further_west():
    def westmost(now, start):
        moves = choices_of(evolve(now, turn=Turn(now.seat)))
        return min([start, *(m.to for m in moves if (m.kind, m.at) == ("move", start))])[0]

    found = 0
    for now in (replayed(case["record"]) for case in CASES[::9]):
        if not isinstance(now.phase, Acting):
            continue
        team, useful = [now.board.names[cell] for cell in now.explorers[now.seat]], set()
        for steer in (each for each in choices_of(now) if each.kind in ("drift", "rotate")):
            then = play(now, parse_step(steer.step))
            for start in team:
                rode = steer.to if steer.to and start == steer.at else start
                if westmost(then, rode) < westmost(now, start):
                    useful.add(steer.step)
        assert {lead.step for lead in leads(now)} == useful
        found += len(useful)
    assert found > 10


async def test_nothing_leads_anywhere_during_the_setup(server):
    async with wire(server) as raw:
        assert (await raw.ask("scout", table=await started_table(raw)))["leads"] == []
        assert (await raw.ask("scout", table="NOSUCH"))["type"] == "refused"
