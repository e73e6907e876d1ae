"""A room scans the code at once, on bad Wi-Fi: `python -m bench.crowd`. It needs root and `ip`.

One Chromium opens a table alone, and what it fetches is noted. Most of the crowd then fetch just
that, with no second try, and open the socket; the rest are Chromium. A guest is in once the table's
snapshot has come, or is drawn.
"""

import asyncio
import os
import shlex
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click
import msgpack
from playwright.async_api import Error, Page
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import WebSocketException

from bench.wifi import Wifi, ip
from iceflow_client import connect
from scripts.browser import HOST, PHONE, chromium

_SERVER, _PORT = "10.77.0.1", 8765
_CROWDS = ((60, 10), (10, 2))
"""Guests, and Mbit/s."""
_PATIENCE_SECONDS = 180
_INSIDE = "ICEFLOW_BENCH_NAMESPACE"
Waves = list[list[str]]


@click.command()
@click.option("--runs", default=3, show_default=True)
@click.option("--browsers", default=2, show_default=True, help="How many guests are Chromium.")
@click.option(
    "--iceflow", default=f"{sys.executable} -m iceflow", help="The command to serve with."
)
def main(runs: int, browsers: int, iceflow: str) -> None:
    if not os.environ.get(_INSIDE):
        command = ["unshare", "--net", sys.executable, "-m", "bench.crowd", *sys.argv[1:]]
        os.execvpe("unshare", command, os.environ | {_INSIDE: "1"})
    click.echo("| Guests | Mbit/s | Got in | Median, s | Last, s | KiB each |\n" + "|---" * 6 + "|")
    if not asyncio.run(_measure(runs, browsers, shlex.split(iceflow))):
        sys.exit("Some guests did not get in.")


async def _measure(runs: int, browsers: int, iceflow: list[str]) -> bool:
    wifi, all_in = Wifi(), True
    with wifi.between("guests", "host"):
        async with _hosting(iceflow) as code, chromium(address=_SERVER, whole=True) as browser:
            async with await browser.new_page(**PHONE) as page:
                waves = await _fetched_by(page, code)
            size = await _replay(waves, code, 1)
            for guests, megabits in [crowd for crowd in _CROWDS for _ in range(runs)]:
                wifi.bits_per_second, real = megabits * 1e6, min(browsers, guests)
                async with AsyncExitStack() as stack:
                    pages = [
                        await stack.enter_async_context(await browser.new_page(**PHONE))
                        for _ in range(real)
                    ]
                    outcomes = await asyncio.gather(
                        *(_timed(_open(page, code)) for page in pages),
                        *(_timed(_replay(waves, code, n + 1)) for n in range(guests - real)),
                    )
                times = [each for each in outcomes if each is not None] or [float("nan")]
                got_in = guests - outcomes.count(None)
                all_in &= got_in == guests
                click.echo(
                    f"| {guests} | {megabits} | {got_in} | {statistics.median(times):.1f} "
                    f"| {max(times):.1f} | {size / 1024:.0f} |"
                )
    return all_in


@asynccontextmanager
async def _hosting(iceflow: list[str]) -> AsyncIterator[str]:
    """Serve from a namespace at the far end of the link, and yield the code of a game there."""
    plug_in = f"ip link set host up && ip address add {_SERVER}/16 dev host"
    with TemporaryDirectory() as data:
        server = await asyncio.create_subprocess_exec(
            *("unshare", "--net", "sh", "-c", f'echo; read -r _; {plug_in} && exec "$@"', "sh"),
            *(*iceflow, "serve", "--host", _SERVER, "--data", data, "--no-announce"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
        )
        try:
            assert server.stdin
            assert server.stdout
            await server.stdout.readline()
            ip(f"link set host netns {server.pid}")
            for command in ("link set lo up", "link set guests up"):
                ip(command)
            ip("address add 10.77.0.2/16 dev guests")
            # Each guest has an address, as the server counts its limits by those.
            ip("route add local 10.77.1.0/24 dev lo")
            server.stdin.write(b"\n")
            await server.stdout.readline()
            async with connect(f"{_SERVER}:{_PORT}") as ada:
                code = await ada.create(2, "Ada", quick_start=True, start_when_full=True)
                await ada.add_bot()
            yield code
        finally:
            server.terminate()
            await server.wait()


async def _open(page: Page, code: str) -> None:
    await page.goto(f"http://{HOST}:{_PORT}/?table={code}", wait_until="commit", timeout=0)
    await page.wait_for_selector(".explorer", timeout=0)


async def _fetched_by(page: Page, code: str) -> Waves:
    """Return a first visit's requests. Those in one wave were made before any of it had come."""
    waves: Waves = [[]]

    def asked(url: str) -> None:
        if url.startswith("http"):
            waves[-1].append(urlsplit(url)._replace(scheme="", netloc="").geturl())

    page.on("request", lambda request: asked(request.url))
    page.on("requestfinished", lambda _: waves.append([]))
    await _open(page, code)
    return [wave for wave in waves if wave]


async def _replay(waves: Waves, code: str, guest: int) -> int:
    """Get in as a page does, and return the bytes of its files."""
    here, size = (f"10.77.1.{guest}", 0), 0
    for wave in waves:
        size += sum(await asyncio.gather(*(_fetch(path, here) for path in wave)))
    url = f"ws://{_SERVER}:{_PORT}/ws"
    async with open_socket(url, local_addr=here, proxy=None, open_timeout=None) as socket:
        for request, awaited in (
            ({"type": "hello", "protocol": 1}, "welcome"),
            ({"type": "watch", "id": "1", "table": code}, "snapshot"),
        ):
            await socket.send(msgpack.packb(request))
            while msgpack.unpackb(await socket.recv(decode=False))["type"] != awaited:
                pass
        socket.transport.abort()
    return size


async def _fetch(path: str, here: tuple[str, int]) -> int:
    reader, writer = await asyncio.open_connection(_SERVER, _PORT, local_addr=here)
    try:
        writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        return len(await reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0])))
    finally:
        writer.close()


async def _timed(getting_in: Awaitable[object]) -> float | None:
    began = time.monotonic()
    try:
        await asyncio.wait_for(getting_in, _PATIENCE_SECONDS)
    except (OSError, EOFError, Error, WebSocketException) as error:
        click.echo(f"A guest did not get in: {type(error).__name__}", err=True)
        return None
    return time.monotonic() - began


if __name__ == "__main__":
    main()
