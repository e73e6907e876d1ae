"""Takes the README's picture from a seeded game: `python scripts/pictures.py`."""

import asyncio
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from iceflow_client import WEB_FOLDER
from iceflow_protocol.requests import AddBot, Create
from iceflow_protocol.view import Choice
from iceflow_server import table as tables
from iceflow_server.bots import LEVELS
from iceflow_server.net import Settings, serving
from iceflow_server.store import Store

_PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
_CODE = "KRMTW"
_TOKEN = "the player in the picture"
_SEED = 4
_TURNS = 12


async def main() -> None:
    game = _game()
    with TemporaryDirectory() as folder:
        async with Store.open(Path(folder)) as store:
            await store.commit(game, None)
        settings = Settings(data=Path(folder), web=WEB_FOLDER, host="127.0.0.1", port=0)
        async with serving(settings) as server:
            await _photograph(server.url, _crossings(game.table)[0])


def _game() -> tables.Change:
    random = Random(_SEED)
    change = tables.create(Create("1", _TOKEN, 4, "Ada", start_when_full=True), _CODE)
    for _ in range(3):
        change = tables.decide(
            change.table, AddBot("2", _CODE, _TOKEN), tables.World(random.randrange)
        )
    table, steps = change.table, change.steps
    while table.game.turns < _TURNS or not _crossings(table):
        step = LEVELS["normal"].choose(table.game.position, random)
        change = tables.play_for_seat(table, step, random.randrange)
        table, steps = change.table, steps + change.steps
    return tables.Change(table, steps)


def _crossings(table: tables.Table) -> list[Choice]:
    """Return the first seat's moves that cost something and get three columns further west."""
    return [
        choice
        for choice in tables.choices_of(table.game.position)
        if table.deciding == 0 and choice.kind == "move" and choice.cost and choice.path
        if ord(choice.path[0][0]) - ord(choice.path[-1][0]) >= 3
    ]


async def _photograph(url: str, move: Choice) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(
            viewport={"width": 1366, "height": 860}, reduced_motion="reduce"
        )
        await page.add_init_script(f"localStorage['iceflow.token.{_CODE}'] = '{_TOKEN}'")
        await page.goto(f"{url}?table={_CODE}")
        for name in (move.at, move.to):
            await page.get_by_role("button", name=name, exact=True).click()
        await page.screenshot(path=_PICTURE)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
