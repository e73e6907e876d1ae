"""What a table at rest costs a phone's browser: `python -m bench.rest`."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from iceflow_client import WEB_FOLDER, connect
from iceflow_protocol.options import Clock
from iceflow_server.net import Settings, serving
from scripts.browser import HOST, PHONE, chromium, having_saved

_TOKEN = "the player who thinks for a long time"
_SETTLING_SECONDS = 8
_AWAKE = "() => document.querySelector('video')?.currentTime > 0"


@click.command()
@click.option("--seconds", default=30, show_default=True)
def main(seconds: int) -> None:
    asyncio.run(_report(seconds))


async def _report(seconds: int) -> None:
    with TemporaryDirectory() as data:
        settings = Settings(data=Path(data), web=WEB_FOLDER, host="127.0.0.1", port=0)
        async with serving(settings) as server:
            for label, clock in (("No clock", None), ("A running clock", Clock(3600))):
                click.echo(f"{label}: {await at_rest(server.port, clock, seconds):.1%} of a core")


async def at_rest(port: int, clock: Clock | None, seconds: int) -> float:
    """Return the share of a core that all of Chromium's processes take, with animation on."""
    async with connect(f"127.0.0.1:{port}", token=_TOKEN) as ada:
        code = await ada.create(2, "Ada", quick_start=True, start_when_full=True, clock=clock)
        await ada.add_bot()
    async with chromium(whole=True) as browser:
        page = await browser.new_page(**PHONE, reduced_motion="no-preference")
        await page.add_init_script(having_saved(f"token.{code}", _TOKEN))
        await page.goto(f"http://{HOST}:{port}/?table={code}")
        await page.wait_for_selector(".decision.ours")
        await page.wait_for_function(_AWAKE)
        await asyncio.sleep(_SETTLING_SECONDS)
        system = await browser.new_browser_cdp_session()

        async def spent() -> dict[int, float]:
            processes = (await system.send("SystemInfo.getProcessInfo"))["processInfo"]
            return {each["id"]: each["cpuTime"] for each in processes}

        before, start = await spent(), time.monotonic()
        await asyncio.sleep(seconds)
        used = sum(cpu - before.get(process, 0) for process, cpu in (await spent()).items())
        return used / (time.monotonic() - start)


if __name__ == "__main__":
    main()
