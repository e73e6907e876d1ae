"""Analysis waits for the bots' processes, which may be busy. Nothing else waits with it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_protocol import limits
from iceflow_server.net.socket.session import Session
from iceflow_server.workers import WorkerPool
from tests.support.servers import ADA, started_table, wire


def held_back(monkeypatch, owner, name):
    """Make a coroutine function wait for the event that is returned."""
    real, released = getattr(owner, name), asyncio.Event()

    async def wait_and_call(*arguments):
        await released.wait()
        return await real(*arguments)

    monkeypatch.setattr(owner, name, wait_and_call)
    return released


@pytest.fixture
async def table(server):
    async with wire(server) as raw:
        return await started_table(raw, quick_start=True, hints=True)


async def test_a_player_moves_and_looks_back_while_the_bots_are_busy(server, table, monkeypatch):
    bots_free = held_back(monkeypatch, WorkerPool, "run")
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        before, count = ada.view.game, ada.view.step_count
        studies = [asyncio.create_task(each) for each in (ada.analysis(), ada.advice(count))]
        # Any round trip lets those two be sent first.
        await ada.find([table])
        await ada.play(next(choice.step for choice in ada.choices if choice.kind == "drift"))
        assert await ada.look_back(count) == before != ada.view.game
        assert not any(study.done() for study in studies)
        bots_free.set()
        analysis, advice = await asyncio.gather(*studies)
    assert (len(analysis.standings), advice[0].seat) == (1, 0)


async def test_only_a_few_studies_are_set_aside_and_each_is_answered_once(
    server, table, monkeypatch
):
    bots_free = held_back(monkeypatch, WorkerPool, "run")
    ids = [str(n) for n in range(limits.STUDIES_ASIDE + 1)]
    async with wire(server) as raw, wire(server) as other:
        for each in ids:
            await raw.settle()
            await raw.send({"type": "analyse", "id": each, "table": table})
        await raw.send({"type": "ping"})
        assert (await other.ask("analyse", table="NOSUCH"))["code"] == "no_such_table"
        bots_free.set()
        assert (await raw.next("pong", "analysis"))["type"] == "analysis"
        while len(raw.all("analysis")) < len(ids):
            await raw.answer()
        await raw.settle()
    assert [answer["id"] for answer in raw.all("analysis")] == ids


async def test_autoplay_goes_past_no_step_that_it_has_not_shown(server, table, arrive, monkeypatch):
    async with connect(server.url, token=ADA) as ada:
        # A quick start is passed over as one step, so the replay needs one more to show.
        await ada.watch(table)
        await ada.play(next(choice.step for choice in ada.choices if choice.kind == "drift"))
        await ada.play("end")
    watcher = await arrive(server, f"?table={table}&watch")
    await expect(watcher.page.get_by_role("slider")).to_be_visible()
    await watcher.page.clock.install()
    answering = held_back(monkeypatch, Session, "_handle")
    await watcher.page.get_by_role("slider").fill("0")
    await watcher.press("Replay what happened")
    for _ in range(3):
        await watcher.page.clock.run_for(1000)
    assert await watcher.page.get_by_role("slider").input_value() == "0"
    answering.set()
    await expect(watcher.prompt).to_contain_text(re.compile("Step [1-9]"))
