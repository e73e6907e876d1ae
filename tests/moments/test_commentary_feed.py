"""Commentary and reactions over real sockets."""

import asyncio
import json

import pytest
from attrs import evolve

from iceflow_client import connect
from iceflow_client.terminal.narration import Narration
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import requests, show
from iceflow_protocol.shapes import structure
from iceflow_server import table as tables
from iceflow_server.records.diagram import Diagram
from iceflow_server.workers import WorkerPool
from tests.support.games import new_table
from tests.support.moments import SCENES, played, staged
from tests.support.servers import ADA, BO, CY, put_in_store, serve, started_table, wire


@pytest.fixture(autouse=True)
def jobs(monkeypatch):
    """Does the workers' jobs in this process, which saves starting one for each test."""
    done = []

    async def run(_, work, *arguments):
        done.append(work)
        await asyncio.sleep(0)
        return work(*arguments)

    monkeypatch.setattr(WorkerPool, "run", run)
    return done


async def tuned(client, table, token=CY):
    await client.ask("watch", table=table, token=token)
    assert (await client.ask("tune_in", table=table))["type"] == "accepted"


async def told(client, condition=bool):
    """Return the first commentary, heard already or not, that meets a condition."""
    while not (found := [each for each in client.all("commentary") if condition(each)]):
        await client.next("commentary")
    client.heard.clear()
    return found[0]


async def test_a_table_is_read_only_while_somebody_is_tuned_in(server, jobs):
    async with staged(server, "lead") as players, wire(server) as sofa:
        code, (first, *rest) = players.view.code, SCENES["lead"]["steps"]
        await sofa.ask("watch", table=code)
        await players.play(first)
        await sofa.settle()
        assert (jobs, sofa.all("commentary")) == ([], [])
        await sofa.ask("tune_in", table=code)
        assert [each["kind"] for each in (await told(sofa))["moments"]] == ["camp"]
        await sofa.ask("unwatch")
        jobs.clear()
        await played(players, rest)
        assert jobs == []


async def test_an_undo_takes_a_moment_back_and_only_news_is_sent(server):
    async with staged(server, "ride") as players, wire(server) as sofa:
        camp, ride = SCENES["ride"]["steps"]
        await tuned(sofa, players.view.code)
        assert (await told(sofa))["stakes"]["goal"] == "camp"
        for act, kept, kinds in (
            (players.play(camp), 0, ["camp"]),
            (players.play(ride), 1, ["ride"]),
            (players.undo(), 1, []),
            (players.undo(), 0, []),
        ):
            await act
            news = await told(sofa)
            assert (news["kept"], [each["kind"] for each in news["moments"]]) == (kept, kinds)
        assert news["stakes"]["goal"] == "camp"


async def test_a_player_hears_no_stakes_and_sees_a_missed_way_only_when_it_is_all_over(tmp_path):
    record, table = SCENES["missed"]["record"], new_table(4, rules=2, board="diomede").table
    diagram = structure(record["position"], Diagram, unknown_keys="refuse")
    table, _ = tables.resume(evolve(table.header, position=diagram), [])
    await put_in_store(tmp_path, tables.Change(table))
    async with serve(tmp_path) as server, wire(server) as sofa, wire(server) as ada:
        await tuned(sofa, "TEST", "a spectator's token, long enough")
        await tuned(ada, "TEST", ADA)
        assert (await told(sofa))["stakes"] == {"goal": "win", "seat": 0, "step_count": 0}
        assert "stakes" not in await told(ada)
        for revision, step in enumerate(SCENES["missed"]["steps"]):
            await ada.ask("play", table="TEST", token=ADA, revision=revision, step=step)
        seen, heard = [
            (await told(each, lambda c: c["moments"]))["moments"] for each in (sofa, ada)
        ]
        assert ("way" in seen[-1], heard[-1]["kind"], "way" in heard[-1]) == (True, "missed", False)
        await ada.ask("close", table="TEST", token=ADA)
        assert (await told(ada, lambda each: each.get("over")))["moments"][-1] == seen[-1]


async def test_reactions_reach_those_tuned_in_and_are_limited_and_muted_like_chat(server):
    async with wire(server) as ada, wire(server) as tv, wire(server) as sofa:
        table = await started_table(ada)

        async def react(kind="heart"):
            return (await sofa.ask("react", table=table, kind=kind)).get("code")

        assert await react() == "not_watching"
        await tuned(tv, table, BO)
        await sofa.ask("watch", table=table, token=CY)
        assert await react("<b>") == "malformed"
        await ada.ask("mute", table=table, token=ADA)
        assert await react() == "muted"
        await ada.ask("mute", table=table, token=ADA, muted=False)
        accepted = 0
        while (refusal := await react()) is None:
            accepted += 1
        assert (refusal, accepted >= show.REACTION_BURST) == ("too_many_reactions", True)
        await tv.settle()
        assert [each["kind"] for each in tv.all("reaction")] == ["heart"] * accepted
        assert sofa.all("reaction") == []


async def test_watching_line_by_line_tells_the_stakes_and_each_moment_after_its_step(server):
    async with staged(server, "win") as players, connect(server.url) as connection:
        visit, lines = (
            Visit(connection, Saved(None, ""), Words("en"), watching=True),
            asyncio.Queue(),
        )
        await visit.open(players.view.code)
        following = asyncio.create_task(Narration(visit, lines.put_nowait).follow())
        while await lines.get() != "Ada can win this turn!":
            pass
        await played(players, SCENES["win"]["steps"])
        await following
    step, moment, *rest, result = (lines.get_nowait() for _ in range(lines.qsize()))
    assert step.startswith("1. Ada moved from C4 to A4")
    assert (moment, result[:9]) == (SCENES["win"]["captions"]["en"], "Ada wins!")
    assert "Ada: Polar swimmer. Most swims: 1." in rest


@pytest.mark.parametrize("ending", ["resign", "close"])
async def test_a_game_that_ends_before_any_feat_still_has_an_award_for_each(server, ending):
    async with wire(server) as ada:
        table = await started_table(ada, quick_start=True)
        await tuned(ada, table, ADA)
        who = {"token": ADA, "seat": 0} if ending == "resign" else {"token": server.host_token}
        assert (await ada.ask(ending, table=table, **who))["type"] == "accepted"
        last = await told(ada, lambda each: each.get("over"))
    assert last["awards"] == [{"kind": "first"}, {"kind": "second"}]


async def test_nobody_has_the_credit_for_steps_before_the_game_was_played_on_from(server):
    scene = SCENES["bear"]
    async with connect(server.url, token=ADA) as players, wire(server) as tv:
        await players.import_record(
            json.dumps(scene["record"] | {"steps": scene["steps"]}).encode()
        )
        await tuned(tv, players.view.code)
        assert (await told(tv, lambda each: each.get("over")))["awards"][2]["kind"] == "tamer"
        code = await players.branch(len(scene["steps"]), "Ada", 0)
        for seat in (1, 2, 3):
            await players.join(code, f"Heir {seat}", seat)
        await players.act(requests.Close)
        await tuned(tv, code)
        last = await told(tv, lambda each: each["table"] == code and each.get("over"))
    assert [each["kind"] for each in last["awards"]] == ["third", "fourth", "first", "second"]
