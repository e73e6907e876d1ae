"""How soon a table is on screen: `python -m bench.page [--beside CHECKOUT]`."""

import asyncio
import statistics
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import click
from attrs import define
from playwright.async_api import Browser

from bench.checkouts import OPTIONS, served
from bench.person import Person
from scripts.browser import HOST, PHONE, chromium

_ROUND_TRIP_SECONDS = 0.04
_SLOWDOWNS = (1, 4)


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
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Measure another checkout's page too, by turns.",
)
@click.option("--runs", default=7, show_default=True)
def main(beside: Path | None, runs: int) -> None:
    checkouts: dict[str, Path | None] = {"This": None} | ({beside.name: beside} if beside else {})
    figures = asyncio.run(_measure(checkouts, runs))
    click.echo("| Page | CPU slowed by | Visit | Requests | Milliseconds |\n|---|---|---|---|---|")
    for row, visits in figures.items():
        requests, seconds = (statistics.median(each) for each in zip(*visits, strict=True))
        click.echo(f"| {' | '.join(map(str, row))} | {requests:.0f} | {seconds * 1000:.0f} |")


async def _measure(
    checkouts: dict[str, Path | None], runs: int
) -> dict[tuple[str, int, str], list[tuple[int, float]]]:
    figures = defaultdict(list)
    async with AsyncExitStack() as stack:
        tables = {
            name: await stack.enter_async_context(_table(each)) for name, each in checkouts.items()
        }
        browser = await stack.enter_async_context(chromium(whole=True))
        for slowdown in _SLOWDOWNS * runs:
            for name, (link, url) in tables.items():
                async for visit, figure in _visits(browser, link, url, slowdown):
                    figures[name, slowdown, visit].append(figure)
    return figures


@asynccontextmanager
async def _table(checkout: Path | None) -> AsyncIterator[tuple[_Link, str]]:
    with served(checkout) as port:
        async with Person.at(port) as ada:
            await ada.sit("create", seats=2, **OPTIONS)
            await ada.act("add_bot")
        link, code = _Link(port), ada.view["code"]
        async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as relay:
            yield link, f"http://{HOST}:{relay.sockets[0].getsockname()[1]}/?table={code}"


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
