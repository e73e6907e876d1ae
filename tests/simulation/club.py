"""A club's evening: random requests, among repeats, full disks, restarts and lost databases."""

import asyncio
import time
from collections import Counter
from random import Random

from attrs import define

from iceflow_protocol import codec
from tests.simulation import at_tables, in_events, in_the_club, picture, with_boards  # noqa: F401
from tests.simulation.devices import Device, new_id
from tests.simulation.picture import Picture
from tests.simulation.promises import PROMISES
from tests.simulation.wish import MAKERS, Wish

GUESTS = 8
HOURS_WRONG = (-30, -8, 0, 8, 30)
OPENING = (*["enrol"] * 5, "create_event", *["check_in"] * 8)


@define
class Step:
    kind: str
    wish: Wish
    before: Picture
    answer: dict
    between: Picture | None = None
    repeat: dict | None = None

    @property
    def accepted(self):
        return self.answer["type"] != "refused"


class Club:
    def __init__(self, machine, seed, length, patience):
        """A promise is broken once it has failed for `patience` seconds: some work goes on."""
        self._machine, self._random, self._patience = machine, Random(seed), patience
        self.length, self.steps, self._names = length, 0, 0
        self.kinds = [kind for kind in MAKERS if kind in codec.REQUESTS]
        self.makers, self.erased, self.barred, self.heirs = {}, set(), set(), set()
        self.sitters, self.events = {}, []
        self.counts, self.log, self.broken = Counter(), [], {}

    async def run(self):
        await self._machine.start()
        self.guests = [Device(f"device {number}") for number in range(GUESTS)]
        self.host = Device("the host", self._machine.server.host_token)
        self.devices = [*self.guests, self.host]
        self._onlookers = Device("a newcomer"), Device("a clerk")
        try:
            await self._connect()
            self.now = await self._picture(())
            for kind in OPENING:
                await self._step(kind)
            while self.steps < self.length:
                await self._step(self._next_kind())
                if self.chance(0.05):
                    await self._set_the_clock()
                if self.chance(0.03):
                    await self._restore()
            await self._restore()
        finally:
            await self._hang_up()
            await self._machine.stop()

    def chance(self, share):
        return self._random.random() < share

    def pick(self, among):
        return self._random.choice(among)

    def shuffled(self, among):
        return self._random.sample(list(among), len(among))

    def anybody(self):
        return self.pick(self.guests)

    def new_name(self):
        """Return one that is part of no other."""
        self._names += 1
        return f"Name{self._names:03}"

    def name_on(self, device):
        player = self.now.devices[device.label]
        return player["name"] if player else self.new_name()

    def concerned(self, view):
        """Return the devices that are likely to have a say at a table."""
        players = {seat.get("player") for seat in view["seats"]} - {None}
        seated = [
            device
            for device in self.guests
            if (self.now.devices[device.label] or {}).get("number") in players
            or (device.view and device.view["code"] == view["code"] and device.role["seats"])
        ]
        maker = self.makers.get(view.get("event", view["code"]), self.host)
        return [*seated, maker, *([self.host] if self.chance(0.3) else [])]

    def _next_kind(self):
        # A kind that has not been granted yet is tried harder, so that a short run has most.
        weights = [MAKERS[kind][0] + 2 * (kind not in self.counts) for kind in self.kinds]
        return self._random.choices(self.kinds, weights)[0]

    async def _step(self, kind):
        views = [(device.view or {}).get("code") for device in self.devices]
        if not (wish := await MAKERS[kind][1](self)):
            await self._look_again(views)
            return
        await self._look_again(views)
        self.steps += 1
        wish.fields["id"] = new_id()
        if filling := self.chance(0.12):
            self._machine.room = self.pick([0, 1, 1, 2])
        step = Step(kind, wish, self.now, await wish.device.ask(kind, **wish.fields))
        self._note(step, " on a filling disk" * filling)
        if self.chance(0.4 if filling else 0.03):
            await self._restart()
        self._machine.room = None
        await self._hold_to_promises(step)
        if step.accepted and self.chance(0.25):
            if self.chance(0.1):
                await self._restart()
            self.log.append("  and again")
            step.between, step.repeat = self.now, await wish.device.ask(kind, **wish.fields)
            self.counts["repeats"] += 1
            await self._hold_to_promises(step)

    async def _look_again(self, views):
        """Coming to a table can change it: a seat that was lent or awaited is taken up."""
        came = [
            device.view["code"]
            for device, was in zip(self.devices, views, strict=True)
            if device.view and device.view["code"] != was
        ]
        seats = (seat for view in self.now.tables.values() for seat in view["seats"])
        if came and any(seat.get("lent") or seat.get("awaited") for seat in seats):
            self.now = await self._picture(self.now.tables)

    def _note(self, step, circumstance):
        told = {key: value for key, value in step.wish.fields.items() if key not in ("id", "token")}
        outcome = step.answer.get("code") or step.answer.get("table") or step.answer.get("event")
        player = (self.now.devices[step.wish.device.label] or {}).get("number")
        who = f"{step.wish.device.label} (player {player})"
        self.log.append(f"{self.steps}. {who}: {step.kind} {told}{circumstance}: {outcome or 'ok'}")
        self.counts[step.kind if step.accepted else "refusals"] += 1
        self.counts["full disks"] += bool(circumstance)
        if step.accepted:
            step.wish.then(step.answer)

    async def _hold_to_promises(self, step):
        deadline = time.monotonic() + self._patience
        while True:
            found = [f"{code} does not catch up" for code in self._machine.events_behind()]
            self.now = await self._picture([step.wish.fields.get("table")])
            found += [
                f"{promise.__name__}: {way}"
                for promise in PROMISES
                for way in promise(self, self.now, step)
            ]
            fresh = [each for each in found if each not in self.broken]
            if not fresh or time.monotonic() > deadline:
                break
        self.broken |= dict.fromkeys(fresh, self.steps)
        self.log += (f"  BROKEN {each}" for each in fresh)

    async def _picture(self, also):
        return await picture.taken(
            *self._onlookers, self.devices, self.host.token, also, self.events
        )

    async def _restart(self):
        killed = self.chance(0.7)
        self.log.append("  a kill" if killed else "  a restart")
        self.counts["restarts"] += 1
        if killed:
            self._machine.room = 0
        await self._hang_up()
        await self._machine.stop(killed=killed)
        await self._machine.start()
        await self._connect()

    async def _set_the_clock(self):
        self._machine.clock.ahead = (hours := self.pick(HOURS_WRONG)) * 3600
        self.log.append(f"  the clock is {hours:+} hours out")
        self.now = await self._picture(())

    async def _restore(self):
        self.log.append("  a stop, a lost database and a restore")
        self.counts["restores"] += 1
        await self._hang_up()
        await self._machine.stop()
        for each in self._machine.lose_and_restore():
            self.broken[f"a restore gives back everything: {each}"] = self.steps
        await self._machine.start()
        await self._connect()
        self.now = await self._picture(())

    async def _connect(self):
        for device in (*self.devices, *self._onlookers):
            await device.open(self._machine.server)

    async def _hang_up(self):
        await asyncio.gather(*(device.close() for device in (*self.devices, *self._onlookers)))
