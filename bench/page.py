"""How soon a table is on screen: `python -m bench.page [--beside COMMIT]`.

The other commit is served from a copy of its own sources, and the two take turns.
"""

import asyncio
import os
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from attrs import define
from playwright.async_api import Browser

from scripts.browser import HOST, PHONE, chromium

_ROOT = Path(__file__).parents[1]
_ROUND_TRIP_SECONDS = 0.04
_SLOWDOWNS = (1, 4)
# Each commit's own client runs this, since a client and a server of two releases may not agree.
_START_A_GAME = """
import asyncio, sys
from iceflow_client import connect

async def start():
    async with connect(sys.argv[1]) as ada:
        print(await ada.create(2, "Ada", quick_start=True, start_when_full=True))
        await ada.add_bot()

asyncio.run(start())
"""


@define
class _Link:
    """A relay that delays each way by half a round trip, and a new connection by a whole one."""

    target: int
    requests: int = 0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(_ROUND_TRIP_SECONDS)
        answers, onward = await asyncio.open_connection("127.0.0.1", self.target)
        await asyncio.gather(self._pipe(reader, onward), self._pipe(answers, writer))

    async def _pipe(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        later = asyncio.get_running_loop().call_later
        with suppress(OSError):
            while data := await reader.read(2**20):
                self.requests += data.startswith(b"GET ")
                later(_ROUND_TRIP_SECONDS / 2, writer.write, data)
        later(_ROUND_TRIP_SECONDS / 2, writer.close)


@click.command()
@click.option("--beside", help="A commit to compare with.")
@click.option("--runs", default=7, show_default=True)
def main(beside: str | None, runs: int) -> None:
    sources = {"This": _ROOT}
    with TemporaryDirectory() as folder:
        if beside:
            archive = subprocess.check_output(["git", "archive", beside], cwd=_ROOT)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            sources[beside] = Path(folder)
        figures = asyncio.run(_measure(sources, runs))
    click.echo(
        "| Commit | CPU slowed by | Visit | Requests | Milliseconds |\n|---|---|---|---|---|"
    )
    for row, visits in figures.items():
        requests, seconds = (statistics.median(each) for each in zip(*visits, strict=True))
        click.echo(f"| {' | '.join(map(str, row))} | {requests:.0f} | {seconds * 1000:.0f} |")


async def _measure(
    sources: dict[str, Path], runs: int
) -> dict[tuple[str, int, str], list[tuple[int, float]]]:
    figures = defaultdict(list)
    async with AsyncExitStack() as stack:
        tables = {
            name: await stack.enter_async_context(_table(root)) for name, root in sources.items()
        }
        browser = await stack.enter_async_context(chromium(whole=True))
        for slowdown in _SLOWDOWNS * runs:
            for name, (link, url) in tables.items():
                async for visit, figure in _visits(browser, link, url, slowdown):
                    figures[name, slowdown, visit].append(figure)
    return figures


@asynccontextmanager
async def _table(root: Path) -> AsyncIterator[tuple[_Link, str]]:
    paths = os.pathsep.join(str(root / each) for each in ("cli", "client", "protocol", "server"))
    environment = os.environ | {"PYTHONPATH": paths}
    with TemporaryDirectory() as data:
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "iceflow", "serve", "--host", "127.0.0.1", "--port", "0"),
            *("--data", data, "--no-announce"),
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            assert server.stdout
            (port,) = re.findall(rb":(\d+)/", await server.stdout.readline())
            link = _Link(int(port))
            start = sys.executable, "-c", _START_A_GAME, f"127.0.0.1:{link.target}"
            said = await asyncio.to_thread(subprocess.check_output, start, env=environment)
            code = said.decode().strip()
            async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as relay:
                yield link, f"http://{HOST}:{relay.sockets[0].getsockname()[1]}/?table={code}"
        finally:
            server.terminate()
            await server.wait()


async def _visits(
    browser: Browser, link: _Link, url: str, slowdown: int
) -> AsyncIterator[tuple[str, tuple[int, float]]]:
    async with await browser.new_page(**PHONE) as page:
        phone = await page.context.new_cdp_session(page)
        await phone.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await page.add_init_script(
            """window.drawn = new Promise((done) => new MutationObserver(() => {
                if (document.querySelector(".explorer"))
                    requestAnimationFrame(() => done(performance.now()));
            }).observe(document, { childList: true, subtree: true }))"""
        )
        for visit in ("first", "reload"):
            link.requests = 0
            await (page.goto(url) if visit == "first" else page.reload())
            milliseconds = await page.evaluate("drawn")
            await page.wait_for_selector(".move-list li")
            yield visit, (link.requests, milliseconds / 1000)


if __name__ == "__main__":
    main()
