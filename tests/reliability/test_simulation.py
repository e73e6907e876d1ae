"""A hall on a bad network, whose server loses power. `--seeds 0-99` runs it for longer.

The seed decides every fault and choice, but the sockets are real, so their timing differs by run.
"""

import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack
from random import Random

import pytest

from iceflow_server.store import Store
from iceflow_server.store.commits import transaction
from tests.support.crowd import crowd_at
from tests.support.relay import relay_to
from tests.support.servers import serve

TABLES = 6
FAULTS = 60


class Machine:
    """A server whose power can fail: nothing more is heard from it, or written by it."""

    def __init__(self, folder, relay, random, monkeypatch):
        self._folder, self._relay, self._random = folder, relay, random
        self._stack, self._on = AsyncExitStack(), True
        write, disk = transaction.write, Random(random.random())

        def powered_write(*arguments):
            time.sleep(disk.choice([0, 0, 0.002, 0.03]))
            if not self._on:
                raise sqlite3.OperationalError("the power is off")
            return write(*arguments)

        monkeypatch.setattr(transaction, "write", powered_write)

    async def start(self):
        self._on = True
        pick = Random(self._random.random()).randrange
        self._relay.target = (
            await self._stack.enter_async_context(serve(self._folder, pick=pick))
        ).port
        self._relay.refusing = False

    async def fail(self):
        self._on, self._relay.refusing = False, True
        self._relay.cut()
        await self._stack.aclose()


async def simulate(seed, folder, monkeypatch):
    random = Random(seed)
    async with relay_to(None) as relay:
        machine, address = Machine(folder, relay, random, monkeypatch), f"127.0.0.1:{relay.port}"
        await machine.start()
        try:
            async with crowd_at(address, random, TABLES) as crowd:
                await crowd.play(until=misfortune(crowd, relay, machine, random))
                await crowd.check(address)
        finally:
            await machine.fail()
    return crowd.counts


async def misfortune(crowd, relay, machine, random):
    relay.delay = lambda: asyncio.sleep(random.choice([0, 0, 0, 0.001, 0.005]))
    for _ in range(FAULTS):
        await crowd.made(random.randint(1, 20))
        under_way = {c.view.game.decision.kind for c in crowd.clients if c.view.game.decision}
        if random.random() < (0.6 if "bear" in under_way else 0.1):
            await machine.fail()
            await machine.start()
            crowd.counts.update(["restarts", *(f"restarts in {kind}" for kind in under_way)])
        else:
            relay.cut(random)
            crowd.counts["cuts"] += 1


@pytest.mark.slow
async def test_no_accepted_step_is_lost_or_doubled_and_all_end_equal(seed, tmp_path, monkeypatch):
    counts = await simulate(seed, tmp_path, monkeypatch)
    print(dict(counts))
    assert counts["accepted"] > FAULTS


@pytest.mark.slow
async def test_it_catches_a_server_that_answers_before_the_commit(tmp_path, monkeypatch):
    commit, forgotten = Store.commit, []

    async def hasty(store, change, *more):
        stored = asyncio.gather(commit(store, change, *more), return_exceptions=True)
        forgotten.append(stored) if change.steps else await stored

    monkeypatch.setattr(Store, "commit", hasty)
    with pytest.raises(AssertionError, match=r"lost|taken back|stale step"):
        await simulate(0, tmp_path, monkeypatch)


@pytest.mark.slow
async def test_it_catches_a_server_that_forgets_its_receipts(tmp_path, monkeypatch):
    commit = Store.commit
    monkeypatch.setattr(
        Store, "commit", lambda store, change, _, *more: commit(store, change, None, *more)
    )
    with pytest.raises(AssertionError, match="was lost"):
        await simulate(0, tmp_path, monkeypatch)
