"""Takes a strip of frames from each kind of motion: `python -m scripts.strips FOLDER [KIND...]`.

The animations are held still and set to each frame's time, so a busy machine takes the same strips.
"""

import asyncio
import json
import sys
from base64 import b64encode
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Page

from iceflow_client import WEB_FOLDER, connect
from iceflow_server.net import Settings, serving
from scripts.browser import FULL_HD, HOST, PHONE, Device, chromium

_FLOES = {
    "E3": 1,
    "D2": 2,
    "C2": 8,
    "G6": 12,
    "C8": 3,
    "C7": 5,
    "F8": 9,
    "B9": 16,
    "H5": 6,
    "H4": 7,
}
RECORD = {
    "format": "iceflow-record/1",
    "players": ["Ada", "Bo", "Cy"],
    "rules": 2,
    "board": "bering",
    "position": {
        "turn": 0,
        "floes": {at: {"id": id, "turned": 3 * (at == "C8")} for at, id in _FLOES.items()},
        "items": {"C7": {"bear": 1, "fish": 1}, "H4": {"bear": 1}, "B9": {"rope": 2}},
        "explorers": [["A4", "E3", "G6"], ["A4", "C8", "H5"], ["A4", "F8", "J7"]],
        "rucksacks": [{"rope": 2, "fish": 1}, {"rope": 1, "fish": 2}, {"rope": 0, "fish": 0}],
    },
    "steps": [],
}
MOTIONS = {
    "walk": ["move E3 D2 C2 B2 A2"],
    "ride": ["drift G6 N"],
    "bear": ["end", "move C8 C7", "divert SE"],
    "airlift": ["station J4"],
    "take": ["take C7 fish"],
    "draw": ["draw"],
    "place": ["place D1 0"],
    "leaving": ["end", "drift B9 S"],
    "fishing": ["end", "fish"],
    "bear-leaving": ["rotate E3 cw", "end", "move H5 H4", "divert N"],
}
"""Each goes on from the one before, and its last step is the one to see."""
HOLD = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) {
    const animation = animate.apply(this, all);
    animation.pause();
    return animation;
  };
}"""
FINISH = """async () => {
  const finite = (each) => each.effect.getComputedTiming().endTime < Infinity;
  document.getAnimations().filter(finite).forEach((each) => each.finish());
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
_SEEK = """(share) => {
  const staged = document.querySelector(".props.under > g").getAnimations()[0];
  const ms = share * staged.effect.getComputedTiming().endTime;
  document.getAnimations().forEach((each) => (each.pause(), (each.currentTime = ms)));
  return document.querySelector(".props.over").getBoundingClientRect().toJSON();
}"""
_AROUND = """(boxes) => {
  const board = document.querySelector(".board").getBoundingClientRect();
  const reach = (side, most, least, way) =>
    least(board[side], most(...boxes.map((box) => box[side])) + (way * board.width) / 12);
  const [x, y] = ["left", "top"].map((side) => reach(side, Math.min, Math.max, -1));
  const [right, bottom] = ["right", "bottom"].map((side) => reach(side, Math.max, Math.min, 1));
  return { x, y, width: right - x, height: bottom - y };
}"""
_FRAMES = 12
_VIEWS = {
    f"{screen}-{look}": (screen, device, look)
    for screen, device in (("watch", PHONE), ("tv", FULL_HD))
    for look in ("light", "dark")
}


async def main(folder: Path, kinds: Collection[str]) -> None:
    with TemporaryDirectory() as data:
        settings = Settings(data=Path(data), web=WEB_FOLDER, host="127.0.0.1", port=0)
        async with (
            serving(settings) as server,
            connect(server.url) as players,
            chromium() as browser,
        ):
            await players.import_record(json.dumps(RECORD).encode())
            code = await players.branch(0, "Ada", 0)
            await players.join(code, "Bo", 1)
            await players.join(code, "Cy", 2)
            pages, sheet = {}, await browser.new_page(**FULL_HD)
            for name, (screen, device, look) in _VIEWS.items():
                options: Device = device | {"color_scheme": look}
                pages[name] = page = await browser.new_page(**options)
                await page.add_init_script(HOLD)
                await page.goto(f"http://{HOST}:{server.port}/?table={code}&{screen}")
                await page.wait_for_selector(".staged")
            for kind, steps in MOTIONS.items():
                for step in steps:
                    for page in pages.values():
                        await page.evaluate(FINISH)
                    await players.play(step)
                    for page in pages.values():
                        await page.wait_for_selector(
                            f'[data-revision="{players.view and players.view.revision}"]'
                        )
                for name, page in pages.items() if kind in kinds else ():
                    await _strip(page, sheet, folder / f"{kind}-{name}.png")


async def _strip(page: Page, sheet: Page, path: Path) -> None:
    shares, frames = [(number + 0.5) / _FRAMES for number in range(_FRAMES)], ""
    box = await page.evaluate(_AROUND, [await page.evaluate(_SEEK, share) for share in shares])
    for share in shares:
        await page.evaluate(_SEEK, share)
        frame = await page.screenshot(clip=box, type="jpeg", quality=90)
        frames += f'<img src="data:image/jpeg;base64,{b64encode(frame).decode()}">'
    await sheet.set_content(
        f"<style>img{{max-width:24%;max-height:440px;margin:2px}}</style><p>{frames}"
    )
    await sheet.locator("p").screenshot(path=path)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:] or MOTIONS))
