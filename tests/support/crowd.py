"""Careless players at many tables, and a ledger of all that the server has told them."""

import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count

from iceflow_client import RefusedError, connect
from iceflow_protocol import requests

_OVERTAKEN = {"stale", "not_your_decision", "finished", "nothing_to_undo"}


class Crowd:
    def __init__(self, random):
        self.random = random
        self.clients = []
        self.counts = Counter()
        self.progress = asyncio.Event()
        self._accepted = defaultdict(dict)
        self._seen = {}
        self._ids = count()
        self._resting = False

    async def play(self, until):
        """Play at every table while `until` runs, and then let each intent be answered."""
        observers = [asyncio.create_task(self._observe(client)) for client in self.clients]
        players = [asyncio.create_task(self._play(client)) for client in self.clients]
        tasks = [chaos := asyncio.create_task(until), *observers, *players]
        try:
            while not all(task.done() for task in (chaos, *players)):
                running = [task for task in tasks if not task.done()]
                for task in (await asyncio.wait(running, return_when="FIRST_COMPLETED"))[0]:
                    task.result()
                if chaos.done() and not self._resting:
                    self._resting = True
                    # Any answer at all wakes a player that is waiting for its turn.
                    tasks += (asyncio.create_task(each.find([])) for each in self.clients)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def made(self, intents):
        """Wait until so many more intents have been accepted."""
        goal = self.counts["accepted"] + intents
        while self.counts["accepted"] < goal and not all(c.view.result for c in self.clients):
            self.progress.clear()
            await self.progress.wait()

    async def check(self, address):
        """Compare the ledger, and every client, with what the server tells a newcomer."""
        async with connect(address) as newcomer:
            for client in self.clients:
                await newcomer.watch(code := client.view.code)
                truth, steps = newcomer.view, await newcomer.steps()
                assert [each.step for each in steps if each.seat is not None] == self._expected(
                    code
                ), f"an accepted step was lost or doubled at {code}"
                await client.until(lambda c=client, v=truth: c.view.revision >= v.revision)
                assert (client.view.revision, client.view.game) == (truth.revision, truth.game)
                assert await client.steps() == steps

    def _expected(self, code):
        steps = []
        for _, step in sorted(self._accepted[code].items()):
            steps.append(step) if step else steps.pop()
        return steps

    async def _observe(self, client):
        latest = 0
        async for _ in client.news():
            view = client.view
            first = self._seen.setdefault((view.code, view.revision), view.game)
            assert view.revision >= latest and view.game == first, (  # noqa: PT018
                f"what was seen at {view.code} was taken back"
            )
            latest = view.revision

    async def _play(self, client):
        random, earlier = self.random, []
        while client.seats:
            await client.until(lambda: client.choices or self._resting or client.view.result)
            if self._resting or client.view.result:
                self.progress.set()
                return
            view = client.view
            base = f"intent {next(self._ids)}", view.code, client.token, view.revision
            if view.may_undo in client.seats and random.random() < 0.1:
                intent = requests.Undo(*base)
            else:
                intent = requests.Play(*base, self._choose(client).step)
            if await self._send(client, intent):
                ledger = self._accepted[view.code]
                assert view.revision not in ledger, f"an accepted step was lost at {view.code}"
                ledger[view.revision] = getattr(intent, "step", None)
                earlier.append(intent)
                self.counts["accepted"] += 1
                self.progress.set()
            if earlier and random.random() < 0.15:
                old = random.choice(earlier[-3:])
                assert await self._send(client, old), f"an accepted step was lost at {view.code}"
                late = requests.Play(f"late {next(self._ids)}", *base[1:3], old.revision, "draw")
                assert not await self._send(client, late), f"a stale step was taken at {view.code}"
                self.counts["repeated and stale"] += 1

    def _choose(self, client):
        """Seek out bears, so that encounters come up."""
        items, choices = client.view.game.items, client.choices
        if to_bears := [c for c in choices if c.kind == "move" and "bear" in items.get(c.to, ())]:
            return self.random.choice(to_bears)
        kind = self.random.choice(sorted({choice.kind for choice in choices}))
        return self.random.choice([choice for choice in choices if choice.kind == kind])

    async def _send(self, client, intent):
        try:
            await client._do(intent)
        except RefusedError as error:
            if error.code not in _OVERTAKEN:
                raise
            return False
        return True


@asynccontextmanager
async def crowd_at(address, random, tables):
    crowd = Crowd(random)
    async with AsyncExitStack() as stack:
        for _ in range(tables):
            seats = random.randint(2, 4)
            clients = [await stack.enter_async_context(connect(address)) for _ in range(seats + 2)]
            code = await clients[0].create(
                seats, floes=random.choice(["free", "own"]), start_when_full=True
            )
            for number, client in enumerate(clients):
                await (client.join(code, "Player") if number < seats else client.watch(code))
            crowd.clients += clients
        yield crowd
