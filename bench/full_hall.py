"""An event of 200 on a slow disk: `python -m bench.full_hall [--beside CHECKOUT]`.

The phones and TVs send what the page does. Meanwhile, in a process of its own, somebody plays at a
table that is not the event's.
"""

import asyncio
import multiprocessing
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, pairwise
from multiprocessing.queues import Queue
from pathlib import Path
from typing import Any

import click
import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from bench.checkouts import GAME, served, steps
from iceflow_protocol import VERSION, diffs

_TELEVISIONS, _BOARDS, _SITTING_OUT = 3, 12, 20
_PAGE_ROWS = 20
_APART_SECONDS = 0.2
"""Between two results, and between two people's sitting out."""
_CALM_SECONDS = 4
_Message = dict[str, Any]
_ids = count()


class _Device:
    """It has an address of its own, as on a LAN."""

    def __init__(self, socket: ClientConnection, number: int) -> None:
        self.token = f"the secret of device {number}"
        self.role: _Message = {}
        self.view: _Message = {}
        self.event_bytes = 0
        self.drafts: list[list[list[int]]] = []
        self._socket, self._heard = socket, asyncio.Event()
        self._answers: dict[str, _Message] = {}
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def at(cls, port: int) -> "_Device":
        high, low = divmod(number := next(_ids), 250)
        socket = await connect(
            f"ws://127.0.0.1:{port}/ws",
            proxy=None,
            local_addr=(f"127.1.{high % 250}.{low + 1}", 0),
            open_timeout=None,
            ping_interval=None,
        )
        await socket.send(msgpack.packb({"type": "hello", "protocol": VERSION}))
        await socket.recv()
        return cls(socket, number)

    async def ask(self, kind: str, *, needed: bool = True, **fields: object) -> _Message:
        await self._socket.send(
            msgpack.packb({"type": kind, "id": (id := f"{next(_ids)}")} | fields)
        )
        await self.until(lambda: id in self._answers)
        if (answer := self._answers.pop(id))["type"] == "refused" and needed:
            raise click.ClickException(f"{kind}: {answer['message']}")
        return answer

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._heard.clear()
            await self._heard.wait()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for frame in self._socket:
                assert isinstance(frame, bytes)
                message = msgpack.unpackb(frame)
                self.event_bytes += len(frame) * message["type"].startswith("event_")
                match message:
                    case {"type": "event_role"}:
                        self.role = message
                    case {"type": "event_snapshot"}:
                        self.view = message["event_view"]
                    case {"type": "event_diff", "patch": patch}:
                        self.view = diffs.patch(self.view, patch)
                        self.drafts += [patch["draft"]] if "draft" in patch else []
                    case {"id": id}:
                        self._answers[id] = message
                    case _:
                        pass
                self._heard.set()


class _Evening:
    def __init__(self, port: int, organiser: _Device, code: str, phones: list[_Device]) -> None:
        self._port, self._organiser, self._code, self._phones = port, organiser, code, phones
        self._excerpts = False
        self._others: list[_Device] = []
        self.figures: dict[str, float] = {}

    async def open(self) -> None:
        asked = await self._organiser.ask("follow_event", needed=False, event=self._code, top=0)
        self._excerpts = asked["type"] == "accepted"
        self._others = [await _Device.at(self._port) for _ in range(_TELEVISIONS)]
        for each in (self._organiser, *self._others):
            await each.ask("follow_event", event=self._code)

    async def check_in(self) -> None:
        async def one(phone: _Device, name: str) -> None:
            await phone.ask("enrol", token=phone.token, name=name)
            await self._follow(phone, _PAGE_ROWS)
            await self._act(phone, "check_in", name=name)

        began = time.monotonic()
        await asyncio.gather(*(one(each, f"Guest {n}") for n, each in enumerate(self._phones)))
        self.figures["All have a name and are in, s"] = time.monotonic() - began

    async def start(self) -> None:
        async def sit(phone: _Device) -> None:
            await phone.until(lambda: "table" in phone.role)
            await phone.ask("watch", table=phone.role["table"], token=phone.token)
            await self._follow(phone, 0)

        async def show(table: str) -> None:
            self._others.append(feed := await _Device.at(self._port))
            await feed.ask("watch", table=table)
            await feed.ask("tune_in", needed=False, table=table)

        began = time.monotonic()
        await self._act(self._organiser, "start_round", round=1)
        shown = self._organiser.view["played"][0]["tables"][:_BOARDS] * _TELEVISIONS
        await asyncio.gather(*map(sit, self._phones), *map(show, shown))
        self.figures["All are at their tables, s"] = time.monotonic() - began

    async def end(self) -> None:
        async def go_back(phone: _Device) -> None:
            await phone.until(lambda: "table" not in phone.role)
            await self._follow(phone, _PAGE_ROWS)
            await phone.until(lambda: phone.view["draft"])

        before = sum(each.event_bytes for each in self._phones)
        going = asyncio.gather(*map(go_back, self._phones))
        for table in self._organiser.view["played"][0]["tables"]:
            ending = self._act(self._organiser, "end_table", table=table)
            await asyncio.gather(ending, asyncio.sleep(_APART_SECONDS))
        await going
        sent = sum(each.event_bytes for each in self._phones) - before
        self.figures["A round's standings, KB to a phone"] = sent / len(self._phones) / 1000

    async def sit_out(self) -> None:
        drafts = self._organiser.drafts
        del drafts[:-1]
        for phone in self._phones[:_SITTING_OUT]:
            rest = {"entrant": phone.role["entrant"], "presence": "resting"}
            resting = self._act(phone, "set_presence", **rest)
            await asyncio.gather(resting, asyncio.sleep(_APART_SECONDS))
        await asyncio.sleep(_CALM_SECONDS)
        # A new seating is one that leaves fewer than half of the tables as they were.
        tables = [set(map(frozenset, each)) for each in drafts]
        new = sum(len(a & b) < len(b) / 2 for a, b in pairwise(tables))
        self.figures[f"New seatings as {_SITTING_OUT} sit out"] = new

    async def _follow(self, phone: _Device, top: int) -> None:
        if self._excerpts:
            await self._act(phone, "follow_event", top=top)
        elif not phone.view:
            await self._act(phone, "follow_event")

    async def _act(self, device: _Device, kind: str, **fields: Any) -> None:
        await device.ask(kind, event=self._code, token=device.token, **fields)


@click.command()
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Measure another checkout's server too, by turns.",
)
@click.option("--entrants", default=200, show_default=True)
@click.option("--flush-ms", default=30, show_default=True)
@click.option("--runs", default=3, show_default=True)
def main(beside: Path | None, entrants: int, flush_ms: int, runs: int) -> None:
    checkouts = [None, beside] if beside else [None]
    figures: dict[Path | None, list[dict[str, float]]] = {each: [] for each in checkouts}
    for checkout in checkouts * runs:
        with served(checkout, flush_ms) as port:
            figures[checkout].append(asyncio.run(measure(port, entrants)))
    headings = " | ".join(each.name if each else "This" for each in checkouts)
    click.echo(f"| Median (least to most) | {headings} |\n|---|{'---|' * len(checkouts)}")
    for name in figures[None][0]:
        rows = (sorted(run[name] for run in each) for each in figures.values())
        cells = (
            f"{statistics.median(each):.1f} ({each[0]:.1f} to {each[-1]:.1f})" for each in rows
        )
        click.echo(f"| {name} | {' | '.join(cells)} |")


async def measure(port: int, entrants: int) -> dict[str, float]:
    organiser, *phones = [await _Device.at(port) for _ in range(entrants + 1)]
    plan = {"name": "Full hall", "rounds": 2, "seats": 4, "options": GAME}
    made = await organiser.ask("create_event", needed=True, token=organiser.token, **plan)
    evening = _Evening(port, organiser, made["event"], phones)
    await evening.open()
    phases: dict[str, Callable[[], Awaitable[None]]] = {
        "before the event": lambda: asyncio.sleep(_CALM_SECONDS),
        "as all check in": evening.check_in,
        "as a round starts": evening.start,
        "as its games end": evening.end,
        "as people sit out": evening.sit_out,
    }
    spawn = multiprocessing.get_context("spawn")
    waits: Queue[tuple[float, float]] = spawn.Queue()
    bystander = spawn.Process(target=_play_apart, args=(port, waits))
    bystander.start()
    try:
        await asyncio.to_thread(waits.get)
        for name, phase in phases.items():
            await phase()
            # Every step that began before the phase was over is that phase's.
            over, worst, began = time.monotonic(), 0.0, 0.0
            while began < over:
                began, wait = await asyncio.to_thread(waits.get)
                worst = max(worst, wait)
            evening.figures[f"A step apart {name}, slowest, ms"] = worst * 1000
    finally:
        bystander.kill()
    return evening.figures


def _play_apart(port: int, waits: "Queue[tuple[float, float]]") -> None:
    async def play() -> None:
        async for wait in steps(port, seats=2, pause=0.03):
            waits.put((time.monotonic() - wait, wait))

    asyncio.run(play())


if __name__ == "__main__":
    main()
