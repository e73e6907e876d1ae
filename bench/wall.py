"""The frames of a TV's wall of 12 boards: `python -m bench.wall [--beside CHECKOUT]`."""

import asyncio
import statistics
from pathlib import Path

import click

from bench.checkouts import served, steps
from scripts.browser import FULL_HD, HOST, chromium

_BOARDS = 12
_STEP_SECONDS = 3
"""At each table. People take several times as long."""
_LONG_FRAME_MS = 50
_FRAMES = """(seconds) => new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function frame(now) {
    times.push(now);
    if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  });
})"""


@click.command()
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Measure another checkout's page too, by turns.",
)
@click.option("--slowdown", default=4, show_default=True, help="Of the page's CPU.")
@click.option("--seconds", default=20, show_default=True)
@click.option("--runs", default=3, show_default=True)
def main(beside: Path | None, slowdown: int, seconds: int, runs: int) -> None:
    click.echo(
        f"| Page | Frames a second | Median, ms | 95th percentile, ms | Over {_LONG_FRAME_MS} ms "
        "| Main thread busy |\n|---|---|---|---|---|---|"
    )
    for checkout in ([None, beside] if beside else [None]) * runs:
        with served(checkout) as port:
            frames, busy = asyncio.run(_measure(port, slowdown, seconds))
        cuts = statistics.quantiles(frames, n=20)
        long = sum(each > _LONG_FRAME_MS + 1 for each in frames) / len(frames)
        click.echo(
            f"| {checkout.name if checkout else 'This'} | {1000 / statistics.mean(frames):.0f} "
            f"| {cuts[9]:.0f} | {cuts[18]:.0f} | {long:.1%} | {busy:.0%} |"
        )


async def _measure(port: int, slowdown: int, seconds: int) -> tuple[list[float], float]:
    """Return the milliseconds of each frame, and the share of the time that the page worked."""

    async def play(seed: int) -> None:
        async for _ in steps(port, 4, _STEP_SECONDS, seed):
            pass

    async with chromium(whole=True) as browser, asyncio.TaskGroup() as group:
        games = [group.create_task(play(seed)) for seed in range(_BOARDS)]
        page = await browser.new_page(**FULL_HD)
        await page.goto(f"http://{HOST}:{port}/?tv")
        await page.locator(".tile .board").nth(_BOARDS - 1).wait_for(timeout=0)
        tools = await page.context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        async def worked() -> float:
            metrics = (await tools.send("Performance.getMetrics"))["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

        await asyncio.sleep(_STEP_SECONDS)
        before = await worked()
        frames: list[float] = await page.evaluate(_FRAMES, seconds)
        busy = (await worked() - before) / (sum(frames) / 1000)
        for each in games:
            each.cancel()
    return frames, busy


if __name__ == "__main__":
    main()
