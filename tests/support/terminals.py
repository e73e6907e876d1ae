"""The terminal client under Textual's pilot, and `--plain` at the end of a pipe."""

import asyncio
import math
import re
from contextlib import asynccontextmanager

from iceflow_client import connect
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.screen import Terminal
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from tests.support.calls import calling

CHOICE = re.compile(r"  (\d+)\) .*?(?:\(([a-z]+)([^)]*)\).*)?$")


class Keyboard:
    def __init__(self, pilot, visit, drawn):
        self.pilot, self.app, self.connection = pilot, pilot.app, visit.connection
        self._drawn = drawn

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    async def until(self, condition):
        while not condition():
            self._drawn.clear()
            await self._drawn.wait()

    async def sees(self, text):
        await self.until(lambda: any(text in line for line in self.lines))

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def repeat(self, *keys):
        """Send keys as fast as a held one repeats, so that the board is not drawn for each."""
        for key in keys[:-1]:
            self.app.simulate_key(key)
        await self.press(keys[-1])

    async def type(self, text):
        await self.press(":", *text, "enter")

    async def ready(self):
        """Wait until the screen offers the connection's present choices."""
        await self.until(
            lambda: (
                self.connection.choices
                and getattr(self.app.screen, "revision", None) == self.connection.view.revision
                and self.app.screen.selection.choices
                and not self.app.screen.pending
            )
        )

    async def pick(self, name):
        here = self.app.screen.cursor
        east, south = ord(name[0]) - ord(here[0]), int(name[1:]) - int(here[1:])
        await self.repeat(
            *["right"] * east, *["left"] * -east, *["down"] * south, *["up"] * -south, "enter"
        )

    async def play(self, choice):
        table, revision = self.app.screen, self.connection.view.revision
        if choice.kind in ("move", "drift", "rotate", "recycle"):
            await self.pick(choice.at)
        await self.press(*["r"] * (choice.turned if choice.kind == "place" else 0))
        if choice.to:
            await self.pick(choice.to)
        if self.app.screen is table and not table.pending and table.revision == revision:
            await self.press(str(table.selection.listed.index(choice) + 1))
        if self.app.screen is not table:
            await self.press("y")


@asynccontextmanager
async def terminal(address, name="Ada", size=(80, 24), language="en", replaying=False):
    async with connect(address) as connection:
        visit = Visit(connection, Saved(name, name), Words(language), connection.address.watching)
        at_table = await visit.arrive(connection.address.table)
        app, drawn = Terminal(visit, at_table=at_table, replaying=replaying), asyncio.Event()
        app.post_display_hook = drawn.set
        async with app.run_test(size=size) as pilot:
            yield Keyboard(pilot, visit, drawn)


async def play_through_pipe(process, answers=math.inf):
    """Answer `iceflow play --plain` by number, heading west, and return all that it printed."""
    printed, listed = [], []
    while answers and (line := (await process.stdout.readline()).decode()):
        printed.append(line)
        if match := CHOICE.match(line):
            listed.append(match.groups())
        elif line.startswith("Type a number"):
            if steps := [each for each in listed if each[1]]:
                moves = [each for each in steps if each[1] == "move"]
                best = min(moves, key=lambda move: move[2].split()[-1]) if moves else steps[0]
                process.stdin.write(f"{best[0]}\n".encode())
                answers -= 1
            listed = []
    return "".join(printed)


async def converse(*arguments, lines):
    async with calling("play", *arguments, stdin=True) as player:
        player.stdin.write(lines)
        status, out, errors = await player.ended()
    assert (status, errors) == (0, "")
    return out
